"""Turns: who goes when on a board of agents, and who has lost the right to go."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from typing import TYPE_CHECKING

from automata.core.agent_cell import AgentCell
from automata.core.cell import Cell
from automata.core.clues import CHANCE, SHUFFLING
from automata.core.fields import is_placed, values_of
from automata.core.orders import Order, order_of_agents
from automata.core.parameters.descriptor import are_equal
from automata.core.results import Changed, carry_out, carry_out_if_plain
from automata.core.stages import TICK, takes_part
from automata.core.tick import Stay, TickResult

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid


def take_turns(grid: AgentGrid, stage: str) -> None:
    """Ask each agent what it wants, and carry that out before the next is asked."""
    changed: Changed = {}  # Each keeps its turn, and takes it as what it now is.
    order = order_of_agents(grid)
    queue = _queue(grid, order, stage)
    # For until="settled", it matters whether another shuffle could have ended elsewhere.
    is_shuffled = order != "scan" and isinstance(queue, list) and len(queue) > 1
    is_watched = is_shuffled and grid.clues is not None
    for agent in queue:
        here = agent._standing_on
        if here.occupant is not agent:  # It was replaced before its turn came.
            agent = changed.get(agent._id_on_board or here, agent)
            here = agent._standing_on
            if here.occupant is not agent:
                continue  # It was eaten.
        try:
            if stage == TICK:
                result = agent.tick()
            elif takes_part(type(agent), stage):
                result = getattr(agent, stage)()
            else:
                continue  # Another has changed it into a kind that lacks this stage.
            if is_watched and not keeps_still(agent, result):
                grid.note(SHUFFLING)
            if not carry_out_if_plain(result, here):  # That is only a short cut.
                carry_out(result, here, changed)
            if order == "random":  # It may be drawn again, and must then be found.
                _remember(result, changed)
        except Exception as error:
            grid.note_whose_turn(error, agent)
            raise


def keeps_still(agent: AgentCell, result: TickResult) -> bool:
    """Say whether a result changes nothing. If none does, their order cannot matter."""
    ground = agent._standing_on.ground
    return (
        isinstance(result, Stay)
        and type(result.cell) is type(agent)
        and (
            result.cell is agent or are_equal(values_of(result.cell), values_of(agent))
        )
        and (
            result.ground is None
            or (ground is not None and result.ground == ground.state)
        )
        and not (result.others or result.born)
    )


def _remember(result: TickResult, changed: Changed) -> None:
    """Add the agents that a result has put down to those that have been changed."""
    for name in ("cell", "leave"):
        if (agent := getattr(result, name, None)) is not None and is_placed(agent):
            changed[agent._id_on_board or agent._standing_on] = agent


def _queue(grid: AgentGrid, order: Order, stage: str) -> Iterable[AgentCell]:
    """Return the agents in the order of their turns."""
    places = grid.places
    places.forget_the_order()
    # A kind that does not override tick(), such as Water, needs no turns.
    classes = [cls for cls in places.keys if takes_part(cls, stage)]
    for cls in classes:  # A set that was once large stays slow until it is copied.
        places.keys[cls] = places.keys[cls].copy()
    agents, eldest = places.in_order(classes), places.log.highest_id
    if grid.geometry.is_endless and any(map(grid.catalogue.is_blank, classes)):
        is_asked = grid.geometry.inside(grid.geometry.rim)
        agents = [a for a in agents if a._id_on_board or is_asked(a._index)]
    if order == "naive-scan":
        return _whoever_the_scan_finds(grid, agents)
    if places.highest_id > eldest:  # Some were born in an earlier stage.
        agents = [agent for agent in agents if (agent._id_on_board or 0) <= eldest]
    if order == "scan":
        agents.sort(key=lambda agent: grid.geometry.space.scan_rank(agent._index))
    elif order == "random" and agents:
        agents = grid.rng.choices(agents, k=len(agents))
        grid.note(CHANCE)
    else:
        grid.rng.shuffle(agents)
    if isinstance(order, tuple):
        ranks = {cls: _rank(cls, order) for cls in classes}
        agents.sort(key=lambda agent: ranks[type(agent)])
    return agents


def _rank(cls: type[Cell], order: tuple[type[Cell], ...]) -> int:
    """Return when a class goes: with its nearest ancestor in `order`, or else last."""
    for ancestor in cls.__mro__:  # The class, its parent, its parent's parent, ...
        if ancestor in order:
            return order.index(ancestor)
    return len(order)


def _whoever_the_scan_finds(
    grid: AgentGrid, agents: Iterable[AgentCell]
) -> Iterator[AgentCell]:
    """Go down each column. An agent that moves ahead of the scan is met again.

    Only the "naive-scan" order uses this, so you can skip it on a first reading.
    It visits just the places that held an agent at first, or have changed since.
    """
    # Every second item of the log is a place.
    rank, changed = grid.geometry.space.scan_rank, grid.places.log.changes
    indices = [
        *(agent._index for agent in agents),
        *(place.index for place in changed[::2]),
    ]
    # This is a heap, which keeps the least first.
    waiting = sorted((rank(index), index) for index in indices)
    reached = -1
    while waiting:
        turn, index = heappop(waiting)
        if turn > reached:
            reached, changed_so_far = turn, len(changed)
            yield from grid.places.everyone_at(index)
            for place in changed[changed_so_far::2]:
                heappush(waiting, (rank(place.index), place.index))
