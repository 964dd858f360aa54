"""The grid of agents. It joins up the places, the turns and the ground."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from typing import Any

from attrs import evolve

from automata.core import between_steps
from automata.core.agent_cell import AgentCell
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.crowds import Crowds
from automata.core.garbage_collector import collector_paused
from automata.core.geometry import Geometry
from automata.core.grid import Change, Grid
from automata.core.ground_grid import GroundGrid
from automata.core.neighbourhood import Neighbourhood
from automata.core.orders import Order
from automata.core.parameters.in_force import context_for, in_force
from automata.core.parameters.of_a_board import Parameters
from automata.core.places import Places
from automata.core.spaces.lattice import Lattice
from automata.core.stages import has_written, stages_of_agents
from automata.core.turns import take_turns
from automata.mistakes.with_ground import check_ground_is_not_tested


class AgentGrid(Grid[AgentCell]):
    """A board of places, which keep their neighbours while the agents come and go.

    Every place holds an agent. Where there is nobody, it is one of the *background*
    kind, such as Water. If a position may hold several agents, the places are `Crowds`.
    """

    catalogue: KindCatalogue
    #: The class of its ground's grid. A FastController has another.
    ground_type = GroundGrid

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
        self.has_crowds = geometry.capacity != 1
        self.places = context_for(self).run(Crowds if self.has_crowds else Places, self)

    def lay_ground(self, cell_type: type[Any]) -> None:
        self.ground = self.ground_type(cell_type, self)
        self.places.meet_the_ground()
        check_ground_is_not_tested(self.cell_type)

    def advance(self, max_generations: int) -> int:
        """Run one generation: give each agent its turn, and then step the ground."""
        for stage in self.stages():
            self.run_stage(stage)
        if self.ground is not None and self.ground.has_a_rule:
            self.ground.advance(1)
        self.places.start_a_log()  # From here on, only `undo` needs the old log.
        return 1

    def stages(self) -> Sequence[str]:
        return stages_of_agents(self.catalogue.classes)

    def run_stage(self, stage: str) -> None:
        self.stage = stage
        take_turns(self, stage)

    def room_at(self, index: int) -> float:
        """Return how many more agents a position can hold."""
        capacity, places = self.geometry.capacity, self.places
        if capacity is None:
            return inf
        there = places.spots if isinstance(places, Crowds) else None
        return capacity - len(there[index] if there else places.agents_at(index))

    # The rest of what a grid must do.

    @property
    def cells(self) -> Sequence[AgentCell]:
        return tuple([place.occupant for place in self.places.all])

    def cell_at(self, index: int) -> AgentCell:
        return self.places.all[index].occupant

    def neighbours_in(
        self, index: int, neighbourhood: Neighbourhood
    ) -> tuple[AgentCell, ...]:
        around = self.places.tables.row(index, neighbourhood)
        return tuple([place.occupant for place in around])

    def agents_at(self, index: int) -> Sequence[AgentCell]:
        return self.places.agents_at(index)

    def cells_of(self, classes: Iterable[type]) -> list[AgentCell]:
        return self.places.in_order(classes)

    def checkpoint(self) -> Callable[[], None]:
        parameters, log = self.parameters, self.places.start_a_log()
        undo_ground = self.ground.checkpoint() if self.ground else lambda: None

        def undo() -> None:
            log.undo()
            undo_ground()
            self.places.highest_id = log.highest_id
            self.adopt(parameters)

        return undo

    def all_or_nothing(self, change: Callable[..., None], *arguments: object) -> None:
        """Call ``change(grid, ...)`` between steps, and undo it if it does not finish."""
        undo = self.checkpoint()
        try:
            change(self, *arguments)
        except BaseException:  # Ctrl-C must not leave the places half changed.
            undo()
            raise
        self.places.start_a_log()
        self.places.forget_the_extinct()

    def write(self, changes: Iterable[Change]) -> None:
        self.all_or_nothing(between_steps.overwrite, changes)

    @in_force
    @collector_paused
    def reshaping(self, space: Lattice) -> Callable[[], None]:
        geometry = evolve(self.geometry, space=space)
        geometry.check_fits_objects()
        reshape_ground = self.ground.reshaping(space) if self.ground else lambda: None
        move = self.places.moving(space.indices_in(self.geometry.lattice()))

        def reshape() -> None:
            reshape_ground()
            self.geometry = geometry
            move()

        return reshape

    def indices_in_use(self) -> Sequence[int]:
        kinds = (c for c in self.catalogue.classes if not self.catalogue.is_blank(c))
        keys = self.places.sorted_keys(frozenset(kinds))
        return [a._index for a in self.places.at(keys)] if self.has_crowds else keys

    def askers(self) -> int:
        stages, keys = self.stages(), self.places.keys
        return sum(len(keys[c]) for c in keys if any(has_written(c, s) for s in stages))

    def adopt(self, parameters: Parameters) -> None:
        if self.ground is not None:
            self.ground.adopt(parameters)
        try:
            self.parameters = parameters
            self.places.find_everyone()
        except BaseException:  # Ctrl-C must not leave them half found.
            self.places.find_everyone()
            raise

    def counts(self) -> Mapping[type[AgentCell], int]:
        return {cls: len(keys) for cls, keys in self.places.keys.items()}

    def numbers(self) -> Sequence[int]:
        numbers = {cls: self.catalogue.number(cls) for cls in self.places.keys}
        if not self.has_crowds:
            return [numbers[type(agent)] for agent in self.cells]
        everyone = map(self.places.everyone_at, range(self.geometry.area))
        return [numbers[type(there[-1])] for there in everyone]

    def indices_of(self, cls: type) -> Iterable[int]:
        keys = self.places.keys.get(cls, ())
        return (agent._index for key in keys for agent in self.places.at([key]))
