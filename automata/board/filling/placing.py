"""Putting a pattern, a picture or an array at a place on the board."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from automata.board.endless.growing import taking_in
from automata.board.filling.adding import is_background
from automata.board.filling.blocks import Block, copy_in
from automata.board.filling.crowded_texts import Crowd, thinned_out
from automata.board.filling.stamps import Field, Stamp, stamp_of
from automata.board.layers import BareGround
from automata.core import between_steps
from automata.core.agent_grid import AgentGrid
from automata.core.cell import Cell
from automata.core.grid import Change, Grid
from automata.core.records import parts_of, with_parts
from automata.core.spaces.rectangle import Rectangle
from automata.errors import BadValueError
from automata.mistakes.in_geometry import as_position
from automata.patterns.cells import Position


def place(grid: Grid[Cell], what: object, at: object, field: Field = None) -> None:
    """Put `what` on the grid, with its top left corner `at`, or else centred."""
    grid.geometry.rectangle("a pattern")
    what, crowds = thinned_out(grid, what)
    stamp = stamp_of(grid, what, at, field)
    if field is not None and stamp.part is None:
        raise BadValueError(
            "field= takes an array, a list of rows or a map. A pattern has whole states."
        )
    if at is None and isinstance(stamp, Stamp):
        at = stamp.corner
    width, height = stamp.size
    with _room_for(grid, width, height, at) as (left, top):
        rows = [(top + y) % grid.geometry.height for y in range(height)]
        columns = [(left + x) % grid.geometry.width for x in range(width)]
        if not (isinstance(stamp, Block) and copy_in(grid, stamp, rows, columns)):
            _put_down(grid, stamp, crowds, rows, columns)


def _put_down(
    grid: Grid[Cell],
    stamp: Stamp | Block,
    crowds: list[Crowd],
    rows: list[int],
    columns: list[int],
) -> None:
    width = grid.geometry.width

    def index_of(x: int, y: int) -> int:
        return rows[y] * width + columns[x]

    changes = [(index_of(x, y), value) for (x, y), value in stamp.values()]
    if stamp.part is not None:
        changes = [(i, _with_part(grid.cell_at(i), stamp.part, v)) for i, v in changes]
    joining = [
        (index_of(x, len(rows) - 1 - up), value)
        for x, up, symbols in crowds
        for value in _agents_for(grid, symbols)
    ]
    # Where a picture shows the ground, set it and take away whoever stands there.
    states = {
        index: grid.layers[-1].catalogue.accept(value.state)
        for index, value in changes
        if isinstance(value, BareGround)
    }
    changes = [(i, grid.catalogue.blank if i in states else v) for i, v in changes]
    if joining and isinstance(grid, AgentGrid):
        grid.all_or_nothing(_write_with_crowds, changes, joining)
    else:
        grid.write(changes)
    if grid.ground is not None:
        grid.ground.write(states.items())


def _with_part(cell: Any, part: int, value: object) -> object:
    """Return a cell's state with another value for one of its parts."""
    parts = list(parts_of(cell.state))
    parts[part] = value
    return with_parts(cell.state, parts)


def _agents_for(grid: Grid[Cell], symbols: list[str]) -> list[object]:
    """Return what each symbol of a crowd stands for."""
    values = {s: dict(stamp_of(grid, s).values())[0, 0] for s in set(symbols)}
    for symbol, value in values.items():
        if isinstance(value, BareGround) or is_background(grid, value):
            raise BadValueError(f"A crowd is made of agents, and {symbol} is not one.")
    return [values[symbol] for symbol in symbols]


def _write_with_crowds(
    grid: AgentGrid, changes: list[Change], joining: list[Change]
) -> None:
    between_steps.overwrite(grid, changes)
    between_steps.join(grid, *zip(*joining, strict=True))


@contextmanager
def _room_for(
    grid: Grid[Cell], width: int, height: int, at: object
) -> Iterator[Position]:
    """Give the column and the row for the top left of something of that size, if it fits.

    An endless board grows until it does.
    """
    board, corners = grid.geometry.rectangle("a pattern"), []
    is_too_tall = grid.geometry.is_a_line and height > 1
    if grid.geometry.is_endless and width and height and not is_too_tall:
        x, y = board.origin
        middle = x + (board.width - width) // 2, y + (board.height - height) // 2
        x, y = at = middle if at is None else as_position(at, board.axes)
        corners = [(x, y), (x + width - 1, y + height - 1)]
    with taking_in(grid, corners):
        yield _corner(grid.geometry.rectangle("a pattern"), width, height, at)


def _corner(board: Rectangle, width: int, height: int, at: object) -> Position:
    left, top = (board.width - width) // 2, (board.height - height) // 2
    across, down, where = width, height, ""
    if at is not None:
        top, left = divmod(board.index(at), board.width)
        if not board.wraps:
            across, down, where = left + width, top + height, f" at ({left}, {top})"
    if across > board.width or down > board.height:
        raise BadValueError(
            f"A {width}x{height} pattern{where} does not fit this "
            f"{board.width}x{board.height} board. It needs at least {across}x{down}."
        )
    return left, top
