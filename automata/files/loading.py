"""Loading a controller from a file: a saved run, or a pattern on a board that suits it."""

from typing import Any, cast

from automata.board.endless.blank_space import FillsThePlane
from automata.board.filling.blocks import Block
from automata.board.filling.stamps import Stamp, in_file, of_picture
from automata.board.filling.texts import Drawn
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
from automata.patterns import opening
from automata.patterns.pattern import Pattern, corner_on, from_sketch, sheet_of
from automata.rules.families.life_cell import LifeCell
from automata.rules.notation.golly import interpret, own_rule, warn_of_b0
from automata.storage import AnyPath

#: The blank cells, at first, on each side of a pattern whose file names no board.
ROOM = 32
#: A rule string runs on arrays if the board has more cells than this.
BIG = 40_000


def load(
    path: AnyPath, classes: Classes = (), *, rule: type[Any] | str | None = None
) -> Controller[Any]:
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

    With a `rule`, a map or a board in that rule's own symbols opens at its own size.

    >>> from pathlib import Path
    >>> _ = Path("wire.txt").write_text("t H # # .")
    >>> print(load("wire.txt", rule="WireWorld").step())
    # t H # .

    Args:
        path: A saved run, a pattern in any format, or a map.
        classes: Your own classes that a saved run names: a list of them, a module that
            holds them, or ``globals()``. A file holds no code, and nothing is imported.
        rule: A class or a rule string, for a file that names none, or to run in place
            of the one that it names.
    """
    with opening.opened(path) as data:
        start = start_in(data, classes, rule)
        if not isinstance(start, Controller):
            return set_up(start, rule)
        if rule is not None:
            raise BadValueError(
                "A saved run goes on with its own rule, so leave out rule=. If it names "
                "classes of your own, give them as classes=[...]."
            )
        return start


def start_in(
    data: bytes,
    classes: Classes,
    rule: type[Any] | str | None,
    size: tuple[int, int] | None = None,
) -> Controller[Any] | Pattern | Stamp | Block:
    """Return what a file holds: a saved run, a pattern, or the cells of a whole board."""
    if opening.is_saved_run(data):
        opening.check_length(len(data))
        return read_run(opening.text_of(data), classes)
    if rule is None and isinstance(classes, type | str):
        name = classes.__name__ if isinstance(classes, type) else repr(classes)
        raise BadValueError(
            f"To run this file with {name}, write load(path, rule={name}). The second "
            "argument is only for the classes of a saved run, and this file is not one."
        )
    if rule is None:
        return Pattern.parse(opening.text_of(data))
    _, cell_type, board = interpret(Pattern({}), rule)
    grid = grid_of(Controller(cell_type, 1, 1))
    if board and not size:
        size = board.width, board.height
    found = in_file(grid, data, size)
    if not isinstance(found, Drawn):
        return found
    is_life = issubclass(cell_type, LifeCell) or "!" in found.sketch.marks
    if found.sketch.size and (found.is_in_own_symbols or not is_life):
        return of_picture(grid, found, found.sketch.size)
    return from_sketch(found.sketch)


def set_up(
    start: Pattern | Stamp | Block,
    rule: type[Any] | str | None = None,
    size: tuple[int, int] | None = None,
    room: tuple[int, int] = (ROOM, ROOM),
    **options: Any,
) -> Controller[Any]:
    """Return a controller with some cells on it. Arguments overrule a pattern."""
    pattern = start if isinstance(start, Pattern) else Pattern({})
    pattern, cell_type, board = interpret(pattern, rule)
    at, sheet = None, sheet_of(pattern)
    if board:
        options.setdefault("boundary", board.boundary)
    if not isinstance(start, Pattern):
        size = size or ((board.width, board.height) if board else start.size)
        return controller_for(cell_type, *size, **options).place(cast("Any", start))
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
    spelling = rule.__name__ if isinstance(rule, type) else rule or own_rule(pattern)
    warn_of_b0(cell_type, spelling)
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
