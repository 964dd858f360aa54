"""Clusters: groups of like cells, in which each is joined to the rest through neighbours.

It uses *union-find*. Each cell points to another of its group, and following the pointers
leads to one cell that stands for the whole group. That needs no recursion, and it is right
even where a cell is not its neighbour's neighbour.
"""

from collections.abc import Hashable
from typing import Any

from automata.core.catalogues.states import Unlimited
from automata.core.grid import Grid
from automata.errors import BadValueError

MAX_CELLS = 10_000_000


def clusters(grid: Grid[Any], value: object) -> list[set[Hashable]]:
    """Return the positions in each cluster of `value`, or of anything, largest first."""
    geometry = grid.geometry
    if geometry.area > MAX_CELLS:
        raise BadValueError(
            f"A {geometry.space.in_words()} board is past the limit for "
            f"clusters(): {MAX_CELLS:,} cells."
        )
    labels = _labels(grid, value)
    members = [index for index, label in enumerate(labels) if label is not None]
    pointers = list(range(geometry.area))
    for index in members:
        leader = _leader(pointers, index)
        for other in geometry.around(index, geometry.neighbourhood):
            if labels[other] == labels[index]:
                pointers[_leader(pointers, other)] = leader
    groups: dict[int, set[Hashable]] = {}
    for index in members:
        groups.setdefault(_leader(pointers, index), set()).add(geometry.position(index))
    return sorted(groups.values(), key=len, reverse=True)


def _leader(pointers: list[int], index: int) -> int:
    """Return the cell that stands for a cell's group, and shorten the way to it."""
    while pointers[index] != index:
        pointers[index] = pointers[pointers[index]]
        index = pointers[index]
    return index


def _labels(grid: Grid[Any], value: object) -> list[Hashable]:
    """Return a label for each cell. Like cells have equal ones, and None is for no cluster."""
    catalogue = grid.catalogue
    if grid.has_crowds:
        return _labels_of_crowds(grid, value)
    if isinstance(catalogue, Unlimited) and not catalogue.are_numbers:
        found = [cell.state for cell in grid.cells]
    else:
        numbers: Any = grid.numbers()
        found = numbers if isinstance(numbers, list) else numbers.tolist()
    if value is None:
        return found
    if isinstance(catalogue, Unlimited):
        wanted = {catalogue.accept(value)}
    else:  # Whatever count() would count is wanted: for a kind, its subclasses too.
        listed = enumerate(catalogue.values)
        wanted = {
            number for number, each in listed if catalogue.count(value, {each: 1})
        }
    return [True if each in wanted else None for each in found]


def _labels_of_crowds(grid: Grid[Any], value: object) -> list[Hashable]:
    """A position is known by the kinds that are there, or by the background if it is empty."""
    catalogue = grid.catalogue
    crowds = map(grid.agents_at, range(grid.geometry.area))
    found = [
        frozenset(map(type, agents)) or frozenset([catalogue.blank])
        for agents in crowds
    ]
    if value is None:
        return list(found)
    wanted = {kind for kind in catalogue.values if catalogue.count(value, {kind: 1})}
    return [True if kinds & wanted else None for kinds in found]
