"""Putting a pattern, a picture or an array at a place on the board."""

from automata.board.filling.stamps import stamp_of
from automata.board.layers import BareGround
from automata.core.cell import Cell
from automata.core.geometry import Geometry
from automata.core.grid import Change, Grid
from automata.errors import BadValueError
from automata.patterns.cells import Position


def place(grid: Grid[Cell], what: object, at: object) -> None:
    """Put `what` on the grid, with its top left corner `at`, or else centred."""
    stamp, board = stamp_of(grid, what, at), grid.geometry
    at = stamp.corner if at is None else at
    left, top = corner(board, stamp.width, stamp.height, at)
    changes = [
        ((top + y) % board.height * board.width + (left + x) % board.width, value)
        for (x, y), value in stamp.values
    ]
    if grid.ground is None:
        grid.write(changes)
    else:
        _write_both_layers(grid, grid.ground, changes)


def _write_both_layers(
    grid: Grid[Cell], ground: Grid[Cell], changes: list[Change]
) -> None:
    """Where a picture shows the ground, set it and take away whoever stands there."""
    states = {
        index: ground.catalogue.accept(value.state)
        for index, value in changes
        if isinstance(value, BareGround)
    }
    grid.write(
        (i, grid.catalogue.blank if i in states else value) for i, value in changes
    )
    ground.write(states.items())


def corner(board: Geometry, width: int, height: int, at: object) -> Position:
    """Return where the top left of something of that size goes, if it fits there."""
    left, top = (board.width - width) // 2, (board.height - height) // 2
    across, down, where = width, height, ""
    if at is not None:
        left, top = board.position(board.index(at))
        if not board.wraps:
            across, down, where = left + width, top + height, f" at ({left}, {top})"
    if across > board.width or down > board.height:
        raise BadValueError(
            f"A {width}x{height} pattern{where} does not fit this "
            f"{board.width}x{board.height} board. It needs at least {across}x{down}."
        )
    return left, top
