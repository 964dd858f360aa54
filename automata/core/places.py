"""Places: the positions on a board of agents, which stay put while they come and go."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from automata.core.agent_cell import AgentCell, set_id, stand_on
from automata.core.cell_classes import make_cell
from automata.core.fields import NOWHERE, set_field
from automata.core.garbage_collector import collector_paused
from automata.core.immutable import check_fields
from automata.core.neighbour_tables import NeighbourTables
from automata.core.sorted_lists import keep_in_order
from automata.core.undo_log import UndoLog
from automata.mistakes.whose_code import owner_of

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid
    from automata.core.state_cell import StateCell


class Place:
    """Where an agent stands.

    A state cell never moves, so it can keep a list of its neighbours. An agent does
    move, so it is its place that keeps the list, and the list is of other places.
    """

    # Listing the attributes saves memory.
    __slots__ = ("grid", "ground", "index", "key", "kind", "neighbours", "occupant")

    def __init__(self, grid: AgentGrid, index: int, occupant: AgentCell) -> None:
        self.grid = grid
        self.index = index
        #: Sorting by this puts the agents row by row. Only in a crowd is it not the index.
        self.key = index
        #: The agent that is here now.
        self.occupant = occupant
        #: Its class. To read this is quicker than to go to the agent for it.
        self.kind = type(occupant)
        #: The state cell that lies under this place, if the board has ground.
        self.ground: StateCell[Any] | None = None
        #: The places around this one, row by row from the north-west.
        self.neighbours: tuple[Place, ...] = ()

    def id_of(self, agent: AgentCell) -> int | None:
        """Return an agent's id. A FastWaTor's places keep none, and refuse."""
        return agent._id_on_board

    def put_back(self, agent: AgentCell) -> None:
        """Undo every change to who is here."""
        self.occupant = agent


class Places:
    """Who is where on one board. Each change is written in `log`, so that it can be undone."""

    @collector_paused
    def __init__(self, grid: AgentGrid) -> None:
        """Make the places, fill them with the background, and join them up."""
        self._grid, geometry, new = grid, grid.geometry, _maker_of(grid.cell_type)
        #: Every place, row by row.
        self.all = [Place(grid, i, new()) for i in range(geometry.area)]
        check_fields(self.all[0].occupant)
        self._join_up()
        #: The keys of each class's places, so that a step never searches the board.
        self.keys: dict[type[AgentCell], set[int]] = {}
        #: Returns what to put on a place that an agent has left.
        self.nobody: Callable[[], AgentCell] = new
        #: The last unique id that was given out.
        self.highest_id = 0
        self.start_a_log()
        self.find_everyone()

    def _join_up(self) -> None:
        """Tell each place its index and its neighbours."""
        geometry = self._grid.geometry
        self.tables = NeighbourTables(self._grid, geometry, self.all)
        for index, neighbours in enumerate(self.tables.every_row()):
            place = self.all[index]
            place.grid, place.neighbours = self._grid, neighbours
            place.index = place.key = index

    def meet_the_ground(self) -> None:
        if self._grid.ground is not None:
            for place, cell in zip(self.all, self._grid.ground.cells, strict=True):
                place.ground = cell

    def moving(self, indices: Sequence[int | None]) -> Callable[[], None]:
        """Return a function that puts the places of those indices in that order.

        For each None there is a new place. It is how an endless board grows.
        """
        grid, old = self._grid, self.all
        new = [
            Place(grid, 0, make_cell(grid.cell_type)) if index is None else old[index]
            for index in indices
        ]

        def move() -> None:
            for place in old:  # Those that are kept get their grid back in a moment.
                place.grid = NOWHERE
            self.all = new
            self._join_up()
            self.meet_the_ground()
            self.find_everyone()

        return move

    def start_a_log(self) -> UndoLog:
        """Begin a generation, or another change that can be undone."""
        self.log = UndoLog(self.highest_id)
        #: Where each id was last. It is kept up only once it is wanted.
        self._by_id: dict[int | None, Place] | None = None
        return self.log

    def put(self, place: Place, agent: AgentCell, unique_id: int | None) -> None:
        """Put an agent on a place, with that id or else a new one. The old one is gone."""
        old, cls = place.occupant, type(agent)
        self.log.changes += place, old
        place.occupant = agent
        if agent._standing_on is not place:
            # replace() checks its copies, and most backgrounds have nothing to check.
            is_new = agent._standing_on is NOWHERE
            if is_new and (cls is not self._grid.cell_type or agent._fields):
                check_fields(agent)
            stand_on(agent, place)
        if cls is not type(old):
            if cls not in self.keys:
                cls = self._register(agent)
            self.keys[type(old)].discard(place.key)
            self.keys[cls].add(place.key)
            place.kind = cls
            if self._sorted:
                self._keep_sorted(place, cls)
        # A mere copy has its id already.
        if unique_id is None or unique_id != agent._id_on_board:
            if cls is self._grid.cell_type or self._grid.catalogue.is_blank(cls):
                return
            self.give_id(agent, unique_id)
        if self._by_id is not None:
            self._by_id[agent._id_on_board] = place

    def move(self, here: Place, there: Place, agent: AgentCell, leave: Any) -> None:
        """As two calls of `put`, for an agent that changes places with the background."""
        self.log.changes += here, here.occupant, there, there.occupant
        if leave is None:
            leave = self.nobody()
            if leave._fields:
                check_fields(leave)
        here.occupant, there.occupant = leave, agent
        stand_on(leave, here)
        stand_on(agent, there)
        agents, backgrounds = self.keys[here.kind], self.keys[there.kind]
        here.kind, there.kind = there.kind, here.kind
        agents.remove(here.key)
        agents.add(there.key)
        backgrounds.remove(there.key)
        backgrounds.add(here.key)
        if self._sorted:
            self._keep_sorted(here, here.kind)
            self._keep_sorted(there, there.kind)
        if self._by_id is not None:
            self._by_id[agent._id_on_board] = there

    def put_newborns(self, index: int, children: Iterable[AgentCell]) -> None:
        for child in children:
            self.put(self.all[index], child, None)

    def agents_at(self, index: int) -> list[AgentCell]:
        """Return whoever is at a position, apart from the background."""
        agent = self.all[index].occupant
        return [] if self._grid.catalogue.is_blank(type(agent)) else [agent]

    def everyone_at(self, index: int) -> list[AgentCell]:
        """As `agents_at`, but with the background, if it is there."""
        return [self.all[index].occupant]

    def in_order(self, classes: Iterable[type[Any]]) -> list[AgentCell]:
        """Return the agents of exactly those classes, row by row."""
        keys = sorted(chain.from_iterable(self.keys.get(cls, ()) for cls in classes))
        return self.at(keys)

    def at(self, keys: Iterable[int]) -> list[AgentCell]:
        """Return the agent that has each key."""
        places = self.all
        return [places[key].occupant for key in keys]

    def sorted_keys(self, classes: frozenset[type]) -> list[int]:
        """Return the keys of those classes in order. The list is kept up until the next step."""
        if classes not in self._sorted:
            keys = chain.from_iterable(self.keys.get(cls, ()) for cls in classes)
            self._sorted[classes] = sorted(keys)
        return self._sorted[classes]

    def _keep_sorted(self, place: Place, cls: type | None) -> None:
        if not self._grid.stepping and len(self.log.changes) > 200:
            self.forget_the_order()  # For a big change, it is quicker to sort afresh.
        for classes, keys in self._sorted.items():
            keep_in_order(keys, place.key, is_wanted=cls in classes)

    def forget_the_order(self) -> None:
        """Stop keeping up the lists of `sorted_keys`, which would slow every move."""
        self._sorted: dict[frozenset[type], list[int]] = {}

    def with_id(self, unique_id: int) -> AgentCell | None:
        """Return the agent that has an id, if it is still on the board."""
        if self._by_id is None:
            blank = self._grid.catalogue.is_blank
            everyone = self.in_order(cls for cls in self.keys if not blank(cls))
            self._by_id = {agent._id_on_board: agent._standing_on for agent in everyone}
        place = self._by_id.get(unique_id)
        is_there = place is not None and place.occupant._id_on_board == unique_id
        return place.occupant if place and is_there else None

    def give_id(self, agent: AgentCell, unique_id: int | None) -> None:
        """Give an agent that id or, if it is None, one that nobody has had."""
        if unique_id is None:
            unique_id = self.highest_id = self.highest_id + 1
        if agent._id_on_board is not None:
            self.log.ids.append((agent, agent._id_on_board))
        set_id(agent, unique_id)

    def find_everyone(self) -> None:
        """Tell every agent where it is, and work out `keys` afresh."""
        self.keys, self._by_id = {}, None
        self.forget_the_order()
        for place in self._every_place():
            agent = place.occupant
            stand_on(agent, place)
            place.kind = type(agent)
            self.keys.setdefault(place.kind, set()).add(place.key)

    def _every_place(self) -> Iterable[Place]:
        return self.all

    def forget_the_extinct(self) -> None:
        """Have the catalogue asked again if they return. Their names may be taken by then."""
        self.keys = {cls: where for cls, where in self.keys.items() if where}

    def _register(self, agent: AgentCell) -> type[AgentCell]:
        """Take in an agent whose class is not in `keys`, and return its kind."""
        grid = self._grid
        grid.catalogue.admit([grid.catalogue.as_given(type(agent))])
        kind = grid.parameters.kind_for(type(agent))
        set_field(agent, "__class__", kind)  # If it brought values, the board has them.
        self.forget_the_extinct()
        self.keys.setdefault(kind, set())
        return kind


def _maker_of(background: type[AgentCell]) -> Callable[[], AgentCell]:
    """Return a function that makes a background. If all are alike, to copy one is quicker."""
    is_generated = "__attrs_attrs__" in vars(owner_of(background, "__init__"))
    has_own_init = not is_generated or hasattr(background, "__attrs_init__")
    if has_own_init or background._setters is None or background._fields:
        return partial(make_cell, background)
    return partial(AgentCell.replace, make_cell(background))
