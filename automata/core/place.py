"""Place: a position on a board of agents, which stays put while they come and go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import define

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell
    from automata.core.grid import Grid


@define(eq=False, repr=False, weakref_slot=False)
class Place:
    """Where an agent stands.

    A state cell never moves, so it can keep a list of its neighbours. An agent does
    move, so it is its place that keeps the list, and the list is of other places.
    """

    grid: Grid[AgentCell]
    index: int
    #: The agent that is here now.
    occupant: AgentCell
    #: The places around this one, row by row from the north-west.
    neighbours: tuple[Place, ...] = ()
