"""The changes that a user makes to a board of agents, between steps or after a generation.

The grid runs each of these through `all_or_nothing`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, cast

from automata.core.crowds import Crowds
from automata.core.result_checks import check_arrivals, check_update
from automata.core.results import change_others
from automata.core.unique_ids import claimed
from automata.mistakes.in_results import no_room

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid
    from automata.core.grid import Change


def overwrite(grid: AgentGrid, changes: Iterable[Change]) -> None:
    """Put an agent at each of some positions, in place of whoever is there."""
    places, given = grid.places, dict(changes)
    agents = grid.catalogue.agents_for(given.items())
    arrivals = {places.all[index]: agent for index, agent in agents.items()}
    check_arrivals(arrivals)
    leaving = {old._id_on_board for index in given for old in places.everyone_at(index)}
    ids = claimed(arrivals, leaving)
    for place, agent in arrivals.items():
        # A changed background goes under a crowd. It is the plain class that means nobody.
        is_a_class = isinstance(given[place.index], type)
        if isinstance(places, Crowds) and (
            is_a_class or not grid.catalogue.is_blank(type(agent))
        ):
            places.clear(place.index)
        places.put(place, agent, ids.get(place))


def join(grid: AgentGrid, indices: Sequence[int], values: Iterable[object]) -> None:
    """Add a newborn agent at each of some positions, if there is room."""
    # These count as coming from beyond the board, so that nobody is taken to be leaving.
    agents = grid.catalogue.agents_for(enumerate(values, grid.geometry.area))
    check_arrivals(agents)
    for index, agent in zip(indices, agents.values(), strict=True):
        if not grid.room_at(index):
            position = grid.geometry.position(index)
            raise no_room(None, position, grid.geometry.capacity)
        grid.places.put(grid.places.all[index], agent, None)


def refill(
    grid: AgentGrid,
    cells: Iterable[object],
    indices: Sequence[int],
    others: Iterable[object],
) -> None:
    """Give a board with crowds a new background, and new agents at some positions."""
    for index in range(grid.geometry.area):
        cast("Crowds", grid.places).clear(index)
    overwrite(grid, enumerate(cells))
    join(grid, indices, others)


def update(grid: AgentGrid, changes: Any) -> None:
    """Replace some agents, as a tick result's `others` does."""
    check_update(changes, grid)
    change_others(grid, changes, None, {})
