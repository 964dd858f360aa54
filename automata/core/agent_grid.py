"""The grid of agents. It joins up the places, the turns and the ground."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from automata.core.agent_cell import AgentCell
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.garbage_collector import collector_paused
from automata.core.geometry import Geometry
from automata.core.grid import Change, Grid
from automata.core.ground_grid import GroundGrid
from automata.core.neighbourhood import Neighbourhood
from automata.core.orders import Order
from automata.core.parameters.in_force import context_for
from automata.core.parameters.of_a_board import Parameters
from automata.core.places import Places
from automata.core.result_checks import check_arrivals
from automata.core.turns import take_turns
from automata.core.undo_log import UndoLog
from automata.core.unique_ids import claimed
from automata.mistakes.with_ground import check_ground_is_not_tested


class AgentGrid(Grid[AgentCell]):
    """A board of places, which keep their neighbours while the agents come and go.

    Every place holds an agent. Where there is nobody, it is one of the *background*
    kind, such as Water.
    """

    catalogue: KindCatalogue
    #: Each agent by its id, from when someone asks for one until the board changes.
    by_id: dict[int, AgentCell] | None = None

    def __init__(
        self,
        cell_type: type[AgentCell],
        parameters: Parameters,
        geometry: Geometry,
        order: Order | None,
        seed: int,
    ) -> None:
        super().__init__(cell_type, parameters, geometry, order, seed)
        geometry.check_fits_objects()
        self.catalogue = KindCatalogue(self)
        self.places = context_for(self).run(Places, self)

    def lay_ground(self, cell_type: type[Any]) -> None:
        self.ground = GroundGrid(cell_type, self)
        for place, cell in zip(self.places.all, self.ground.cells, strict=True):
            place.ground = cell
        check_ground_is_not_tested(self.cell_type)

    @collector_paused  # For speed, Python's garbage collector waits until the end.
    def advance(self, max_generations: int) -> int:
        """Run one generation: give each agent its turn, and then step the ground."""
        take_turns(self)
        if self.ground is not None and self.ground.has_a_rule:
            self.ground.advance(1)
        self.places.log = UndoLog()  # From here on, only `undo` needs the old log.
        return 1

    # The rest of what a grid must do.

    @property
    def cells(self) -> Sequence[AgentCell]:
        return tuple([place.occupant for place in self.places.all])

    def cell_at(self, index: int) -> AgentCell:
        return self.places.all[index].occupant

    def neighbours_in(
        self, index: int, neighbourhood: Neighbourhood
    ) -> tuple[AgentCell, ...]:
        around = self.places.tables.of(neighbourhood)[index]
        return tuple([place.occupant for place in around])

    def checkpoint(self) -> Callable[[], None]:
        parameters, highest_id = self.parameters, self.places.highest_id
        log = self.places.log = UndoLog()
        self.by_id = None
        undo_ground = self.ground.checkpoint() if self.ground else lambda: None

        def undo() -> None:
            log.undo()
            undo_ground()
            self.places.highest_id = highest_id
            self.adopt(parameters)

        return undo

    def write(self, changes: Iterable[Change]) -> None:
        places, undo = self.places, self.checkpoint()
        try:
            agents = self.catalogue.agents_for(changes)
            arrivals = {places.all[index]: agent for index, agent in agents.items()}
            check_arrivals(arrivals)
            ids = claimed(arrivals, {place.occupant._id_on_board for place in arrivals})
            for place, agent in arrivals.items():
                places.put(place, agent, ids.get(place))
        except BaseException:  # Ctrl-C must not leave the places half changed.
            undo()
            raise
        places.log = UndoLog()
        places.forget_the_extinct()

    def adopt(self, parameters: Parameters) -> None:
        if self.ground is not None:
            self.ground.adopt(parameters)
        try:
            self.parameters, self.by_id = parameters, None
            self.places.find_everyone()
        except BaseException:  # Ctrl-C must not leave them half found.
            self.places.find_everyone()
            raise

    def counts(self) -> Mapping[type[AgentCell], int]:
        return {cls: len(indices) for cls, indices in self.places.indices.items()}

    def numbers(self) -> Sequence[int]:
        numbers = {cls: self.catalogue.number(cls) for cls in self.places.indices}
        return [numbers[type(agent)] for agent in self.cells]

    def indices_of(self, cls: type) -> Iterable[int]:
        return self.places.indices.get(cls, ())
