"""Loading a controller from a file: a saved run, or a pattern on a board that suits it."""

from typing import Any

from automata.board.endless.blank_space import FillsThePlane
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.core.neighbourhood import Neighbourhood
from automata.errors import BadValueError
from automata.fast.controller import FastController
from automata.files.runs.names import Classes
from automata.files.runs.reading import read_run
from automata.mistakes.in_geometry import MAX_CELLS
from automata.mistakes.whose_code import is_ours
from automata.models.life import Life
from automata.patterns import reading
from automata.patterns.pattern import Pattern, corner_on, sheet_of
from automata.rules.families.life_cell import LifeCell
from automata.rules.notation.golly import interpret, own_rule, warn_of_b0
from automata.storage import AnyPath

#: The blank cells, at first, on each side of a pattern whose file names no board.
ROOM = 32
#: A rule string runs on arrays if the board has more cells than this.
BIG = 40_000


def load(path: AnyPath, classes: Classes = ()) -> Controller[Any]:
    """Return a controller that goes on with a saved run, or runs the pattern in a file.

    A saved run is just as it was, down to its random numbers.

    >>> ocean = WaTor(20, 10).step(5)
    >>> save(ocean, "ocean.json")
    >>> load("ocean.json").step(5).snapshot() == ocean.step(5).snapshot()
    True

    A pattern has its file's rule, generation and board. If the file gives no board or
    size, the board is endless, and starts with 32 blank cells on each side of the
    pattern. A big board or an endless one gets a `FastController`.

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
    at, sheet = None, sheet_of(pattern)
    if board:
        options.setdefault("boundary", board.boundary)
    if board and not size:
        size = board.width, board.height
        at = corner_on(pattern, *size)
    elif sheet and sheet.is_board and not size and ":" not in (pattern.rule or ""):
        size = sheet.size
    elif not size:
        options.setdefault("boundary", "endless")
        # Larger than Life needs room in proportion to its range.
        if is_ours(cell_type):
            least = 4 * (cell_type.neighbourhood.radius - 1)
            room = max(room[0], least), max(room[1], least)
        rows = 0 if _is_one_row(cell_type.neighbourhood) else room[1]
        size = pattern.width + 2 * room[0], max(pattern.height + 2 * rows, 1)
    try:
        game = controller_for(cell_type, *size, **options).place(pattern, at)
    except FillsThePlane as error:
        raise BadValueError(
            f"{error} In a file, name a board after the rule, as in B0/S8:T60,40. "
            "Or give the command --size or --torus."
        ) from None
    warn_of_b0(cell_type, getattr(rule, "__name__", rule) or own_rule(pattern))
    grid_of(game).generation = pattern.generation
    return game


def is_big(cell_type: type[Any], width: int, height: int) -> bool:
    """Say whether a board is too much for objects. A wide neighbourhood counts extra."""
    return width * height * max(len(cell_type.neighbourhood) // 8, 1) > BIG


def controller_for(
    cell_type: type[Any], width: int, height: int, **options: Any
) -> Controller[Any]:
    """Return the controller that suits a rule."""
    may_be_big = options.get("boundary") == "endless" or is_big(
        cell_type, width, height
    )
    if may_be_big and is_ours(cell_type):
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
