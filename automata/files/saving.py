"""Saving a controller or a pattern, in the format that the file's suffix names."""

from collections.abc import Callable
from numbers import Integral
from typing import Any

from attrs import evolve

from automata import environment
from automata.board.amounts import needs_states
from automata.board.showing.frames import frame_of, space_time
from automata.board.showing.text import heading
from automata.board.to_pattern import check_storable
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.core.boundary import boundary_name
from automata.core.catalogues.states import Listed, Unlimited
from automata.errors import BadTypeError, BadValueError, brief, whole_number
from automata.files.runs.writing import write_run
from automata.patterns.board import Board
from automata.patterns.maps import binary, table
from automata.patterns.maps.values import MAX_CELLS
from automata.patterns.opening import MAX_FILE
from automata.patterns.pattern import Pattern
from automata.pictures.frame import Frame
from automata.pictures.layout import layout_of
from automata.pictures.theme import theme_called
from automata.rules.naming import rule_name
from automata.rules.notation.golly import check_golly_keeps
from automata.storage import AnyPath, as_path, suffix_of, write_whole

Saveable = Controller[Any] | Pattern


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
            text. ``.csv`` and ``.npy`` hold what ``numpy.asarray(game)`` does, exactly.
            ``.png`` and ``.svg`` are pictures.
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
        _save_picture(_frame(what, theme, generations), scale, path, heading(what))
        return
    if generations is not None:
        raise BadValueError(f"A {suffix} file holds one generation. Use .png or .svg.")
    if suffix == RUN:
        data = _saved_run(what, path)
    elif suffix in _TABLES:
        _check_is_a_table(what, path)
        data = _TABLES[suffix](what)
        if len(data) > MAX_FILE:
            raise BadValueError(
                f"Cannot save {path}: it would be past the limit of {MAX_FILE // 2**20} MB "
                "for opening it again. Use .npy."
            )
    else:
        if isinstance(what, Controller):
            _check_one_to_a_cell(what, path)
        data = _TEXTS[suffix](what).encode()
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
    if suffix in _TABLES:
        _check_is_a_table(game, path)
        return
    _check_one_to_a_cell(game, path)
    catalogue = grid.catalogue
    if isinstance(catalogue, Unlimited) and not catalogue.whole:
        raise BadValueError(
            f"Cannot save {path}: it holds whole state numbers, and the states of "
            f"{catalogue.owner} are like {brief(catalogue.blank)}. Use .json, .csv or a picture."
        )
    if suffix == ".cells" and (
        isinstance(catalogue, Unlimited) or len(catalogue.values) > 2
    ):
        raise BadValueError(
            f"Cannot save {path}: it holds two states, and this board has more. Use .rle."
        )
    check_storable(grid)
    if suffix == ".rle":
        _with_board(rule_name(grid.variant, grid), game)


def _check_is_a_table(what: Saveable, path: AnyPath) -> None:
    """Refuse a board that a table of numbers could not bring back."""
    if isinstance(what, Controller):
        _check_one_to_a_cell(what, path)
        catalogue = grid_of(what).catalogue
        if isinstance(catalogue, Unlimited) and not catalogue.are_numbers:
            raise BadValueError(
                f"Cannot save {path}: it holds one number for each cell, and the states of "
                f"{catalogue.owner} are like {brief(catalogue.blank)}. Use .json, or save "
                "one field with numpy.save(path, game.values(field))."
            )
    if what.width * what.height > MAX_CELLS:
        raise BadValueError(
            f"Cannot save {path}: {what.width}x{what.height} is past the limit of "
            f"{MAX_CELLS:,} cells for a table. Use .json or .rle."
        )


def _check_one_to_a_cell(game: Controller[Any], path: AnyPath) -> None:
    """Refuse a board for a format that has just one number for each position."""
    grid = grid_of(game)
    grid.geometry.rectangle("a pattern file")
    start = (
        f"Cannot save {path}: it holds one number for each position, and this board has"
    )
    if grid.has_crowds:
        raise BadValueError(f"{start} crowds. Use .json, or a picture.")
    if grid.ground is not None:
        raise BadValueError(
            f"{start} agents on ground. Use .json, or a picture. From Python, you can "
            "also save game.to_pattern() and game.ground, each to its own file."
        )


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
    if environment.page and is_png:
        environment.page.save_png(frame, layout.scale, as_path(path).name, title)
        return
    from automata.pictures.image import png  # These need NumPy and Pillow.
    from automata.pictures.svg import svg

    write_whole(path, png(frame, layout) if is_png else svg(frame, layout, title))


def _as_csv(what: Saveable) -> bytes:
    rows = _rows_of(what)
    catalogue = grid_of(what).catalogue if isinstance(what, Controller) else None
    # Files from before version 0.2 hold state numbers, and this must not pass for one.
    as_states = (
        isinstance(catalogue, Listed)
        and needs_states(catalogue)
        and all(
            type(state) is int and 0 <= state < len(catalogue.states)
            for row in rows
            for state in set(row)
        )
    )
    return table.write(rows, as_states=as_states).encode()


def _as_npy(what: Saveable) -> bytes:
    import numpy as np

    if isinstance(what, Controller):
        return binary.npy_of(np.asarray(what))
    return binary.npy_of(np.array(_rows_of(what) or [[0]], np.int64))


def _rows_of(what: Saveable) -> list[list[float]]:
    """Return what ``numpy.asarray`` would, as Python's own ints and floats."""
    xs, ys = range(what.width), range(what.height)
    if isinstance(what, Pattern):
        return [[what.cells.get((x, y), 0) for x in xs] for y in ys]
    grid = grid_of(what)
    numbers: Any = grid.numbers()
    numbers = numbers.tolist() if hasattr(numbers, "tolist") else numbers
    if isinstance(grid.catalogue, Listed) and grid.catalogue.are_numbers:
        numbers = map(grid.catalogue.states.__getitem__, numbers)
    plain = [n if type(n) in (int, float) else _plain(n) for n in numbers]
    return [plain[y * len(xs) : (y + 1) * len(xs)] for y in ys]


def _plain(number: Any) -> float:
    if isinstance(number, Integral):
        return int(number)
    if float(number) != number:
        raise BadValueError(f"A table cannot hold {brief(number)} exactly. Use .json.")
    return float(number)


def _as_pattern(what: Saveable) -> Pattern:
    return what if isinstance(what, Pattern) else what.to_pattern()


def _as_rle(what: Saveable) -> str:
    pattern = _as_pattern(what)
    if isinstance(what, Controller):
        pattern = evolve(pattern, rule=_with_board(str(pattern.rule), what))
    return pattern.to_rle()


def _with_board(rule: str, game: Controller[Any]) -> str:
    """Return a rule as an RLE file gives it, such as ``B3/S23:T30,20``."""
    grid = grid_of(game)
    if grid.geometry.is_endless:
        return rule
    if not (boundary := boundary_name(grid.geometry.boundary)):
        return f"{rule}:custom"
    board = Board(game.width, game.height, boundary)
    check_golly_keeps(rule, board)
    return f"{rule}{board}"


_TEXTS: dict[str, Callable[[Saveable], str]] = {
    ".rle": _as_rle,
    ".cells": lambda what: _as_pattern(what).to_plaintext(),
}
_TABLES: dict[str, Callable[[Saveable], bytes]] = {".csv": _as_csv, ".npy": _as_npy}
PICTURES = (".png", ".svg")
RUN = ".json"
SUFFIXES = (RUN, *_TEXTS, *_TABLES, *PICTURES)
