"""The order in which the agents of a grid take their turns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import chain, islice
from random import Random
from typing import TYPE_CHECKING

from automata.core.agent_cell import AgentCell
from automata.core.cell import Cell
from automata.parameters import kind_of

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid


def queue(grid: AgentGrid) -> Iterable[AgentCell]:
    """Return the agents in the order of their turns."""
    # A kind that does not override tick(), such as Water, needs no turns.
    classes = [cls for cls in grid._indices if cls.tick is not AgentCell.tick]
    for cls in classes:  # A set that was once large stays slow until it is copied.
        grid._indices[cls] = grid._indices[cls].copy()
    indices = sorted(chain.from_iterable(grid._indices[cls] for cls in classes))
    if grid.order == "naive-scan":
        return _whoever_the_scan_finds(grid, indices)
    if grid.order == "scan":  # Sort by x and then by y, to go down each column.
        indices.sort(key=grid.geometry.position)
    agents = [grid._places[index].occupant for index in indices]
    if grid.order != "scan":
        _shuffle(agents, grid.rng)
    if isinstance(grid.order, tuple):
        ranks = {cls: _rank(cls, grid.order) for cls in classes}
        agents.sort(key=lambda agent: ranks[type(agent)])
    return agents


def _shuffle(agents: list[AgentCell], rng: Random) -> None:
    """Do just what ``rng.shuffle(agents)`` does, in a third of the time.

    It is Fisher and Yates's shuffle. The library's calls a method for each number.
    """
    random_bits = rng.getrandbits
    for last in range(len(agents) - 1, 0, -1):
        bits = (last + 1).bit_length()
        while (chosen := random_bits(bits)) > last:
            pass  # That is past the end, so draw again.
        agents[last], agents[chosen] = agents[chosen], agents[last]


def _rank(cls: type[Cell], order: tuple[type[Cell], ...]) -> int:
    """Return when a class goes: with its nearest ancestor in `order`, or else last."""
    kinds = [kind_of(kind) for kind in order]
    for ancestor in cls.__mro__:  # The class, its parent, its parent's parent, ...
        if ancestor in kinds:
            return kinds.index(ancestor)
    return len(kinds)


def _whoever_the_scan_finds(
    grid: AgentGrid, indices: Iterable[int]
) -> Iterator[AgentCell]:
    """Go down each column. An agent that moves ahead of the scan is met again.

    Only the "naive-scan" order uses this, so you can skip it on a first reading.
    It visits just the places that held an agent at first, or have changed since.
    """
    position = grid.geometry.position
    waiting = sorted(map(position, indices))  # A heap, which keeps the least first.
    reached = (-1, -1)
    while waiting:
        x, y = heappop(waiting)
        if (x, y) > reached:
            reached, changed_so_far = (x, y), len(grid._replaced)
            yield grid.cell_at(y * grid.geometry.width + x)
            newly_changed = len(grid._replaced) - changed_so_far
            for place in islice(reversed(grid._replaced), newly_changed):
                heappush(waiting, position(place.index))
