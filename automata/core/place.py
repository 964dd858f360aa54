"""Place: a position on a board of agents, which stays put while they come and go."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell
    from automata.core.grid import Grid


class Place:
    """Where an agent stands.

    A state cell never moves, so it can keep a list of its neighbours. An agent does
    move, so it is its place that keeps the list, and the list is of other places.
    """

    __slots__ = ("grid", "index", "neighbours", "occupant")  # This saves memory.

    def __init__(self, grid: Grid[AgentCell], index: int, occupant: AgentCell) -> None:
        self.grid = grid
        self.index = index
        #: The agent that is here now.
        self.occupant = occupant
        #: The places around this one, row by row from the north-west.
        self.neighbours: tuple[Place, ...] = ()
