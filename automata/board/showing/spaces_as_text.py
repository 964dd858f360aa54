"""Each sort of space as lines of text, given the symbol for each index."""

import shutil
from collections.abc import Callable, Iterator
from itertools import islice

from automata.core.neighbourhood import moore
from automata.core.spaces.box import Box
from automata.core.spaces.lattice import Lattice
from automata.core.spaces.space import NumberedSpace
from automata.core.spaces.triangles import Triangles, points_up
from automata.patterns import printing
from automata.patterns.printing import CUT, columns_in, printable

Symbol = Callable[[int], str]
#: Returns the box round the cells that are not blank, if the text has to be cut.
Focus = Callable[[], printing.Box]
#: The layers of a box are printed side by side, in lines of up to this length.
USUAL_COLUMNS = 80


def lines_of(space: NumberedSpace, symbol: Symbol, focus: Focus | None) -> list[str]:
    """Return all of a board or, if there is a `focus`, as much as fits the terminal."""
    if isinstance(space, Box):
        return _layers(space, symbol, must_fit=focus is not None)
    if not isinstance(space, Lattice):
        return _nodes(space, symbol, must_fit=focus is not None)
    (left, top), width = space.origin, space.width
    side = _slope if isinstance(space, Triangles) else None

    def at(x: int, y: int) -> str:
        return symbol((y - top) * width + x - left)

    board = left, top, width, space.height
    if focus is None:
        return printing.render(at, board, side)
    return printing.render_to_fit(at, board, focus, side)


def _slope(x: int, y: int) -> str:
    return "/" if points_up((x, y)) else "\\"


def _nodes(space: NumberedSpace, symbol: Symbol, *, must_fit: bool) -> list[str]:
    """Return a line for each node: its name, its symbol and its neighbours."""
    room = shutil.get_terminal_size()
    is_cut = must_fit and space.area > max(room.lines - 2, 3)
    indices = range(max(room.lines - 3, 2) if is_cut else space.area)

    def name(index: int) -> str:
        return printable(str(space.position(index)))

    names = printing.render(lambda _, index: name(index), (0, 0, 1, len(indices)))
    symbols = printing.render(lambda _, index: symbol(index), (0, 0, 1, len(indices)))
    lines = []
    for index in indices:
        others = map(name, space.around(index, moore()))
        listed = ", ".join(islice(others, room.columns if must_fit else None))
        line = f"{names[index]} {symbols[index]}{' → ' if listed else ''}{listed}"
        is_long = must_fit and len(line) > room.columns
        lines.append(line[: room.columns - 1] + "…" if is_long else line)
    return [*lines, f"{CUT} to the first {len(lines)} nodes"] if is_cut else lines


def _layers(space: Box, symbol: Symbol, *, must_fit: bool) -> list[str]:
    """Return the layers side by side. If they do not all fit, the middle ones are shown."""
    width, height, first, depth = space.width, space.height, 0, space.depth
    columns, cut = USUAL_COLUMNS, ""
    if must_fit:
        room = shutil.get_terminal_size()
        columns, rows = room.columns, max(room.lines - 3, 3)
        width, height = min(width, (columns + 1) // 2), min(height, rows - 1)
        in_a_row = max((columns + 3) // max(2 * width + 2, 10), 1)
        depth = min(depth, in_a_row * ((rows + 1) // (height + 2)))
        first = (space.depth - depth) // 2
    if (width, height, depth) != space.sizes:
        start = space.position(first * space.width * space.height)
        cut = f"{CUT} to {width}x{height}x{depth} from {start}"

    def at(x: int, row: int) -> str:
        z, y = divmod(row, height)
        return symbol(((first + z) * space.height + y) * space.width + x)

    lines = printing.render(at, (0, 0, width, height * depth))
    layers = [
        [f"z = {space.origin[2] + first + z}", *lines[z * height : (z + 1) * height]]
        for z in range(depth)
    ]
    return [*side_by_side(layers, columns), *filter(None, [cut])]


def side_by_side(pictures: list[list[str]], columns: int) -> Iterator[str]:
    """Yield the lines of some pictures of one height, with as many in a row as fit."""
    widest = max(columns_in(line) for picture in pictures for line in picture)
    in_a_row = max((columns + 3) // (widest + 3), 1)
    for start in range(0, len(pictures), in_a_row):
        if start:
            yield ""
        for parts in zip(*pictures[start : start + in_a_row], strict=True):
            padded = (part + " " * (widest - columns_in(part)) for part in parts)
            yield "   ".join(padded).rstrip()
