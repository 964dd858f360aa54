"""Place: a position on a board of agents, which stays put while they come and go."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell
    from automata.core.agent_grid import AgentGrid
    from automata.core.state_cell import StateCell


class Place:
    """Where an agent stands.

    A state cell never moves, so it can keep a list of its neighbours. An agent does
    move, so it is its place that keeps the list, and the list is of other places.
    """

    # Listing the attributes saves memory.
    __slots__ = ("grid", "ground", "index", "neighbours", "occupant")

    def __init__(self, grid: AgentGrid, index: int, occupant: AgentCell) -> None:
        self.grid = grid
        self.index = index
        #: The agent that is here now.
        self.occupant = occupant
        #: The state cell that lies under this place, if the board has ground.
        self.ground: StateCell[Any] | None = None
        #: The places around this one, row by row from the north-west.
        self.neighbours: tuple[Place, ...] = ()
