"""Loading a controller from a file, and saving by suffix."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from automata import hosts, looks
from automata.core.boundary import boundary_name
from automata.core.controller import Controller
from automata.core.neighbourhood import Neighbourhood
from automata.errors import BadTypeError, BadValueError, brief, whole_number
from automata.fast.controller import FastController
from automata.guards import grid_of
from automata.guards.geometry import MAX_CELLS
from automata.legends.states import Unlimited
from automata.models.life import Life
from automata.models.life_cell import LifeCell
from automata.models.notation.golly import interpret, warn_of_b0
from automata.origins import is_ours, warn
from automata.patterns import reading, table
from automata.patterns.board import Board
from automata.patterns.pattern import Pattern, corner_on, sheet_of
from automata.patterns.printing import check_area
from automata.records import check_storable
from automata.saving import Classes, read_run, write_run
from automata.spelling import names_its_arguments
from automata.storage import AnyPath, as_path, suffix_of, write_whole
from automata.view.frame import Frame, frame_of, space_time
from automata.view.layout import layout_of
from automata.view.theme import theme_called

#: The blank cells on each side of a pattern whose file names no board.
ROOM = 32
#: A rule string runs on arrays if the board has more cells than this.
BIG = 40_000

Saveable = Controller[Any] | Pattern


@names_its_arguments
def load(path: AnyPath, classes: Classes = ()) -> Controller[Any]:
    """Return a controller that goes on with a saved run, or runs the pattern in a file.

    A saved run is just as it was, down to its random numbers.

    >>> ocean = WaTor(20, 10).step(5)
    >>> save(ocean, "ocean.json")
    >>> load("ocean.json").step(5).snapshot() == ocean.step(5).snapshot()
    True

    A pattern has its file's rule, generation and board. If the file gives no board or
    size, there are 32 blank cells on each side of the pattern, inside a fixed edge.
    A big board gets a `FastController`.

    >>> save(Life(5, 3).place("blinker"), "blinker.rle")
    >>> load("blinker.rle").step()
    Life 5x3, generation 1, 3 alive
    □ □ ■ □ □
    □ □ ■ □ □
    □ □ ■ □ □

    Args:
        path: A saved run, or a pattern in any format.
        classes: Your own classes that a saved run names: a list of them, a module that
            holds them, or ``globals()``. A file holds no code, and nothing is imported.
    """
    with reading.opened(path) as text:
        if reading.is_saved_run(text):
            return read_run(text, classes)
        return set_up(Pattern.parse(text))


def set_up(
    pattern: Pattern,
    rule: type[Any] | str | None = None,
    size: tuple[int, int] | None = None,
    room: tuple[int, int] = (ROOM, ROOM),
    **options: Any,
) -> Controller[Any]:
    """Return a controller with a pattern on it. Arguments overrule the pattern."""
    pattern, cell_type, board = interpret(pattern, rule)
    warn_of_b0(cell_type)
    at, sheet = None, sheet_of(pattern)
    if board:
        options.setdefault("boundary", board.boundary)
    if board and not size:
        size = board.width, board.height
        at = corner_on(pattern, *size)
    elif sheet and sheet.is_board and not size and ":" not in (pattern.rule or ""):
        size = sheet.size
    elif not size:
        # Larger than Life needs room in proportion to its range.
        if is_ours(cell_type):
            least = 4 * (cell_type.neighbourhood.radius - 1)
            room = max(room[0], least), max(room[1], least)
        rows = 0 if _is_one_row(cell_type.neighbourhood) else room[1]
        size = pattern.width + 2 * room[0], max(pattern.height + 2 * rows, 1)
    game = controller_for(cell_type, *size, **options).place(pattern, at)
    grid_of(game).generation = pattern.generation
    return game


def is_big(cell_type: type[Any], width: int, height: int) -> bool:
    """Say whether a board is too much for objects. A wide neighbourhood counts extra."""
    return width * height * max(len(cell_type.neighbourhood) // 8, 1) > BIG


def controller_for(
    cell_type: type[Any], width: int, height: int, **options: Any
) -> Controller[Any]:
    """Return the controller that suits a rule."""
    if is_big(cell_type, width, height) and is_ours(cell_type):
        try:
            return FastController(cell_type, width, height, **options)
        except BadValueError:  # Its table may be too big, where objects would do.
            if width * height > MAX_CELLS:
                raise
    if issubclass(cell_type, LifeCell):
        return Life(width, height, cell_type, **options)
    return Controller(cell_type, width, height, **options)


def _is_one_row(neighbourhood: Neighbourhood) -> bool:
    return not any(dy for _, dy in neighbourhood.offsets)


@names_its_arguments
def save(
    what: Saveable,
    path: AnyPath,
    *,
    scale: int | None = None,
    theme: str = "default",
    generations: int | None = None,
) -> None:
    """Write a controller or a pattern to a file, in the format that the suffix names.

    The file is written whole or not at all, and the controller is not changed.

    >>> save(Pattern.named("glider"), "glider.cells")
    >>> save(Elementary(30, 99).place("O"), "rule30.png", generations=49, scale=4)

    Args:
        what: A controller or a pattern.
        path: ``.json`` keeps the whole run, so that `load` can go on with it. ``.rle``
            keeps the cells, the rule, the generation and the board. ``.cells`` is plain
            text, ``.csv`` is state numbers, ``.png`` and ``.svg`` are pictures.
        scale: Pixels a cell, in a picture.
        theme: "default", "dots", "mono" or "lagoon", for a picture.
        generations: For a picture of a one-row board: draw this many more
            generations below it.
    """
    if not isinstance(what, Controller | Pattern):
        raise BadTypeError(
            f"save() takes a controller or a pattern, then a file's name, not {brief(what)}."
        )
    if as_path(path).suffix.lower() == ".gif":
        raise BadValueError(
            f"For {path}, use animate(). save() writes {' '.join(SUFFIXES)}"
        )
    suffix = suffix_of(path, SUFFIXES)
    if suffix in PICTURES:
        _save_picture(
            _frame(what, theme, generations), scale, path, looks.heading(what)
        )
        return
    if generations is not None:
        raise BadValueError(f"A {suffix} file holds one generation. Use .png or .svg.")
    if suffix == RUN:
        data = _saved_run(what, path)
    else:
        data = _TEXTS[suffix](what).encode()
        if isinstance(what, Controller) and grid_of(what).ground is not None:
            warn(
                f"A {suffix} file holds one layer, so {path} has the agents and not their "
                "ground. A .json file keeps both, and a picture shows both. From Python, "
                "you can also save game.to_pattern() and game.ground, each to its own file."
            )
    write_whole(path, data)


def check_can_save(
    game: Controller[Any],
    path: AnyPath,
    scale: int | None = None,
    theme: str = "default",
) -> None:
    """Find out before a long run, not after it, that a format cannot hold a board."""
    suffix, grid = suffix_of(path, SUFFIXES), grid_of(game)
    if suffix in PICTURES:
        layout_of(frame_of(game, theme_called(theme)), scale)
        return
    if suffix == RUN:
        _saved_run(game, path)
        return
    legend = grid.legend
    if isinstance(legend, Unlimited) and not legend.whole:
        raise BadValueError(
            f"Cannot save {path}: it holds whole state numbers, and the states of "
            f"{legend.owner} are like {brief(legend.blank)}. Use .json, .png or .svg."
        )
    if suffix == ".cells" and (isinstance(legend, Unlimited) or len(legend.values) > 2):
        raise BadValueError(
            f"Cannot save {path}: it holds two states, and this board has more. Use .rle."
        )
    check_storable(grid)
    if suffix == ".csv":
        check_area(game.width, game.height)


def _saved_run(what: Saveable, path: AnyPath) -> bytes:
    try:
        if isinstance(what, Pattern):
            raise BadValueError(
                "a .json file holds a run, and a pattern has no board to run on. Use .rle."
            )
        return write_run(what)
    except BadValueError as error:
        raise BadValueError(f"Cannot save {path}: {error}") from None


def _frame(what: Saveable, theme: str, generations: int | None) -> Frame:
    if generations is None:
        return frame_of(what, theme_called(theme))
    if not isinstance(what, Controller):
        raise BadTypeError("Only a controller has generations to draw, not a pattern.")
    generations = whole_number(generations, "The number of generations", least=0)
    return space_time(what, generations, theme_called(theme))


def _save_picture(frame: Frame, scale: int | None, path: AnyPath, title: str) -> None:
    layout, is_png = layout_of(frame, scale), suffix_of(path, PICTURES) == ".png"
    if hosts.page and is_png:
        hosts.page.save_png(frame, layout.scale, as_path(path).name, title)
        return
    from automata.view.image import png  # These need NumPy and Pillow.
    from automata.view.svg import svg

    write_whole(path, png(frame, layout) if is_png else svg(frame, layout, title))


def _as_csv(what: Saveable) -> str:
    check_area(what.width, what.height)
    if isinstance(what, Controller):
        check_storable(grid_of(what))
        numbers, width = list(map(int, grid_of(what).numbers())), what.width
        rows = [numbers[y * width : (y + 1) * width] for y in range(what.height)]
    else:
        rows = [
            [what.cells.get((x, y), 0) for x in range(what.width)]
            for y in range(what.height)
        ]
    return table.write(rows)


def _as_pattern(what: Saveable) -> Pattern:
    return what if isinstance(what, Pattern) else what.to_pattern()


def _as_rle(what: Saveable) -> str:
    pattern = _as_pattern(what)
    if isinstance(what, Controller):
        name = boundary_name(grid_of(what).geometry.boundary)
        board = Board(what.width, what.height, name) if name else ":custom"
        pattern = evolve(pattern, rule=f"{pattern.rule}{board}")
    return pattern.to_rle()


_TEXTS: dict[str, Callable[[Saveable], str]] = {
    ".rle": _as_rle,
    ".cells": lambda what: _as_pattern(what).to_plaintext(),
    ".csv": _as_csv,
}
PICTURES = (".png", ".svg")
RUN = ".json"
SUFFIXES = (RUN, *_TEXTS, *PICTURES)
