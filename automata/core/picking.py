"""Picking a cell of some classes at random, from anywhere on a board of agents.

It guesses first, which is quickest unless the classes are rare. Then it draws from a list.
"""

from collections.abc import Callable
from random import Random
from typing import Any

GUESSES = 30


def pick(grid: Any, classes: frozenset[type], rng: Random) -> object:
    """Return a cell of one of some classes, or None if there is none."""
    places = getattr(grid, "places", None)  # A FastWaTor has none.
    if places is None or grid.has_crowds or grid.geometry.is_endless:
        return _pick_on_any_board(grid, classes, rng)
    for _ in range(GUESSES):
        if (place := rng.choice(places.all)).kind in classes:
            return place.occupant
    indices = places.sorted_keys(classes)
    return grid.cell_at(rng.choice(indices)) if indices else None


def _pick_on_any_board(grid: Any, classes: frozenset[type], rng: Random) -> object:
    size, cell_for = _tickets(grid, classes)
    may_be = _may_be_picked(grid)
    for _ in range(GUESSES if size else 0):
        cell = cell_for(rng.randrange(size))
        if type(cell) in classes and may_be(cell):
            return cell
    cells = list(filter(may_be, grid.cells_of(classes)))
    if grid.has_crowds:
        cells = [c for c in cells if c._id_on_board or grid.room_at(c._index)]
    return rng.choice(cells) if cells else None


def _tickets(
    grid: Any, classes: frozenset[type]
) -> tuple[int, Callable[[int], object]]:
    """Return how many tickets there are in a draw of cells, and the way to each one's cell."""
    if not grid.has_crowds:
        return grid.geometry.area, grid.cell_at
    ids = grid.places.roll()

    def cell_for(ticket: int) -> object:
        if ticket < len(ids):
            return grid.places.with_id(ids[ticket])
        index = ticket - len(ids)
        return grid.cell_at(index) if grid.room_at(index) else None

    return len(ids) + grid.geometry.area * (grid.cell_type in classes), cell_for


def _may_be_picked(grid: Any) -> Callable[[Any], bool]:
    """The blank margin of an endless board is left out, or each pick could make it grow."""
    if not grid.geometry.is_endless:
        return lambda cell: True
    is_inside = grid.geometry.inside(grid.margin_for_a_step(grid.geometry.rim))
    return lambda cell: bool(cell._id_on_board) or is_inside(cell._index)
