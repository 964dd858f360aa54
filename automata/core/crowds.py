"""Crowds: who is where, on a board whose positions can hold several agents.

The background stays on the `Place` of each position. Every other agent has a `Spot` of its
own there, which is a place too. So each place still has just one occupant, and the turns,
the tick results and the undo log work as they do on any other board.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import count
from operator import attrgetter
from typing import TYPE_CHECKING, Any, cast

from automata.core.agent_cell import AgentCell, stand_on
from automata.core.cell_classes import make_cell
from automata.core.fields import is_placed
from automata.core.places import Place, Places
from automata.core.undo_log import UndoLog

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid

#: A key is a position's index times this, plus a number that goes up with each arrival.
KEYS_AT_A_POSITION = 2**48


class Spot(Place):
    """Where one agent of a crowd stands. It is made when the agent comes to a position."""

    __slots__ = ("position",)

    def __init__(self, position: Place, arrival: int, occupant: AgentCell) -> None:
        self.grid, self.position, self.occupant = position.grid, position, occupant
        self.ground, self.key = position.ground, position.key + arrival
        self.kind = type(occupant)

    # These change when an endless board grows, even for a spot that has been left.
    index = property(attrgetter("position.index"))
    neighbours = property(attrgetter("position.neighbours"))

    def put_back(self, agent: AgentCell) -> None:
        self.occupant = agent
        cast("Crowds", self.grid.places).spots[self.index][self.key] = self


class Crowds(Places):
    """An agent that is put on a position joins the others there, on a new spot."""

    def __init__(self, grid: AgentGrid) -> None:
        #: For each position, its spots by their keys, in order of arrival.
        self.spots: list[dict[int, Place]] = [{} for _ in range(grid.geometry.area)]
        self._arrivals = count(1)
        #: The occupant of every spot that has been left.
        self._nobody = make_cell(grid.cell_type)
        super().__init__(grid)
        self.nobody = lambda: self._nobody

    def start_a_log(self) -> UndoLog:
        #: The ids of the agents, and of some that have since gone, once they are wanted.
        self._roll: list[Any] | None = None
        return super().start_a_log()

    def moving(self, indices: Sequence[int | None]) -> Callable[[], None]:
        move_places = super().moving(indices)
        spots = [{} if index is None else self.spots[index] for index in indices]

        def move() -> None:
            self.spots = spots.copy()
            move_places()

        return move

    def put(self, place: Place, agent: AgentCell, unique_id: int | None) -> None:
        """Put an agent on a spot, or among those at a position. The background stays."""
        is_a_spot, cls = type(place) is Spot, type(agent)
        if cls is self._grid.cell_type or self._grid.catalogue.is_blank(cls):
            if is_a_spot:
                self._leave(place)
            if agent is not self._nobody and not (is_a_spot and is_placed(agent)):
                super().put(self.all[place.index], agent, None)
            elif not is_a_spot:
                super().put(place, self._grid.cell_type(), None)
            return
        if not is_a_spot or place.occupant is self._nobody:
            place = Spot(self.all[place.index], next(self._arrivals), self._nobody)
            self.spots[place.index][place.key] = place
        super().put(place, agent, unique_id)
        if unique_id is None and self._roll is not None:
            self._roll.append(agent._id_on_board)

    def move(self, here: Place, there: Place, agent: AgentCell, leave: Any) -> None:
        """Take a copy of an agent from its spot to a new one, at the position `there`."""
        spot = Spot(there, next(self._arrivals), agent)
        self.log.changes += here, here.occupant, spot, self._nobody
        here.occupant = self._nobody
        stand_on(agent, spot)
        del self.spots[here.index][here.key]
        self.spots[there.index][spot.key] = spot
        keys = self.keys[type(agent)]
        keys.remove(here.key)
        keys.add(spot.key)
        if self._sorted:
            self._keep_sorted(here, None)
            self._keep_sorted(spot, type(agent))
        if self._by_id is not None:
            self._by_id[agent._id_on_board] = spot

    def _leave(self, spot: Place) -> None:
        if spot.occupant is not self._nobody:
            self.log.changes += spot, spot.occupant
            self.keys[type(spot.occupant)].remove(spot.key)
            spot.occupant = self._nobody
            del self.spots[spot.index][spot.key]
            self._keep_sorted(spot, None)

    def clear(self, index: int) -> None:
        """Take every agent away from a position."""
        for spot in list(self.spots[index].values()):
            self._leave(spot)

    def agents_at(self, index: int) -> list[AgentCell]:
        return [spot.occupant for spot in self.spots[index].values()]

    def at(self, keys: Iterable[int]) -> list[AgentCell]:
        spots, places, size = self.spots, self.all, KEYS_AT_A_POSITION
        return [
            (spots[key // size][key] if key % size else places[key // size]).occupant
            for key in keys
        ]

    def everyone_at(self, index: int) -> list[AgentCell]:
        return [self.all[index].occupant, *self.agents_at(index)]

    def among(
        self, backgrounds: Iterable[AgentCell], classes: Container[type]
    ) -> list[Any]:
        """Return those of some classes at some positions. A background counts if there is room."""
        found, wants_room = [], self._grid.cell_type in classes
        for background in backgrounds:
            index = background._standing_on.index
            if wants_room and self._grid.room_at(index):
                found.append(background)
            for spot in self.spots[index].values():
                if type(spot.occupant) in classes:
                    found.append(spot.occupant)
        return found

    def roll(self) -> list[int]:
        """Return a list with the id of every agent in it, and perhaps some that have gone."""
        if self._roll is None:
            everyone = self.in_order(self.keys)
            self._roll = [
                a._id_on_board for a in everyone if a._id_on_board is not None
            ]
        return self._roll

    def _every_place(self) -> Iterator[Place]:
        """Yield the places. After an undo, spots may be out of order, or have nobody."""
        self._roll = None
        for index, position in enumerate(self.all):
            position.key = index * KEYS_AT_A_POSITION
            spots = [spot for _, spot in sorted(self.spots[index].items())]
            for spot in spots:
                spot.key = position.key + spot.key % KEYS_AT_A_POSITION
            self.spots[index] = {
                spot.key: spot for spot in spots if spot.occupant is not self._nobody
            }
            yield position
            yield from self.spots[index].values()
