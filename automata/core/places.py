"""Places: the positions on a board of agents, which stay put while they come and go."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from automata.core.agent_cell import AgentCell, set_id, stand_on
from automata.core.cell_classes import make_cell
from automata.core.fields import NOWHERE, set_field
from automata.core.geometry import NeighbourTables
from automata.core.immutable import check_fields
from automata.core.undo_log import UndoLog

if TYPE_CHECKING:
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

    def id_of(self, agent: AgentCell) -> int | None:
        """Return an agent's id. A FastWaTor's places keep none, and refuse."""
        return agent._id_on_board


class Places:
    """Who is where on one board. Every change to that goes through `put`."""

    def __init__(self, grid: AgentGrid) -> None:
        """Make the places, fill them with the background, and join them up."""
        self._grid, geometry, background = grid, grid.geometry, grid.cell_type
        #: Every place, row by row.
        self.all = [Place(grid, i, make_cell(background)) for i in range(geometry.area)]
        check_fields(self.all[0].occupant)
        self.tables = NeighbourTables(geometry, self.all, background)
        for index, neighbours in enumerate(self.tables.of(geometry.neighbourhood)):
            self.all[index].neighbours = neighbours
        #: Where the agents of each class are, so that a step never searches the board.
        self.indices: dict[type[AgentCell], set[int]] = {}
        #: The last unique id that was given out.
        self.highest_id = 0
        self.log = UndoLog()
        self.find_everyone()

    def put(self, place: Place, agent: AgentCell, unique_id: int | None) -> None:
        """Put an agent on a place, with that id or else a new one. The old one is gone."""
        old, cls = place.occupant, type(agent)
        self.log.occupants.setdefault(place, old)
        place.occupant = agent
        if agent._standing_on is not place:
            # replace() checks its copies, and most backgrounds have nothing to check.
            is_new = agent._standing_on is NOWHERE
            if is_new and (cls is not self._grid.cell_type or agent._fields):
                check_fields(agent)
            stand_on(agent, place)
        if cls is not type(old):
            if cls not in self.indices:
                cls = self._register(agent)
            self.indices[type(old)].remove(place.index)
            self.indices[cls].add(place.index)
        if unique_id is not None and unique_id == agent._id_on_board:
            return  # It is the same agent, or a changed copy.
        if cls is not self._grid.cell_type and not self._grid.catalogue.is_blank(cls):
            self.give_id(agent, unique_id)

    def give_id(self, agent: AgentCell, unique_id: int | None) -> None:
        """Give an agent that id or, if it is None, one that nobody has had."""
        if unique_id is None:
            unique_id = self.highest_id = self.highest_id + 1
        if agent._id_on_board is not None:
            self.log.ids.append((agent, agent._id_on_board))
        set_id(agent, unique_id)

    def find_everyone(self) -> None:
        """Tell every agent where it is, and work out `indices` afresh."""
        self.indices = {}
        for place in self.all:
            agent = place.occupant
            stand_on(agent, place)
            self.indices.setdefault(type(agent), set()).add(place.index)

    def forget_the_extinct(self) -> None:
        """Have the catalogue asked again if they return. Their names may be taken by then."""
        self.indices = {cls: where for cls, where in self.indices.items() if where}

    def _register(self, agent: AgentCell) -> type[AgentCell]:
        """Take in an agent whose class is not in `indices`, and return its kind."""
        grid = self._grid
        grid.catalogue.admit([grid.catalogue.as_given(type(agent))])
        kind = grid.parameters.kind_for(type(agent))
        set_field(agent, "__class__", kind)  # If it brought values, the board has them.
        self.forget_the_extinct()
        self.indices.setdefault(kind, set())
        return kind
