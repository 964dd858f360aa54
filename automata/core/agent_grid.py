"""The grid of agents: give each a turn, and carry out what it asks for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, cast

from automata import guards
from automata.collector import collector_paused
from automata.core import turn_order
from automata.core.agent_cell import AgentCell, stand_on
from automata.core.cell import Cell
from automata.core.geometry import Geometry, NeighbourTables
from automata.core.grid import Change, Grid, Order
from automata.core.ground_grid import GroundGrid
from automata.core.neighbourhood import Neighbourhood
from automata.core.place import Place
from automata.core.state_cell import StateCell
from automata.core.tick import Die, Move, Stay, TickResult
from automata.core.unique_ids import Id, UniqueIds, after_a_move, after_others, claimed
from automata.fields import field_names, set_field
from automata.legends.kinds import KindLegend


class AgentGrid(Grid[AgentCell]):
    """A board of places, which keep their neighbours while the agents come and go.

    Every place holds an agent. Where there is nobody, it is one of the *background*
    kind, such as Water. The grid remembers where the agents of each class are, so a
    step never has to search the board.
    """

    legend: KindLegend
    storage_kind = "agents"

    def __init__(
        self, cell_type: type[AgentCell], geometry: Geometry, order: Order, seed: int
    ) -> None:
        """Make the places, fill them with the background, and join them up."""
        super().__init__(cell_type, geometry, order, seed)
        guards.check_size(geometry)
        self.legend = KindLegend(cell_type)
        self._places = [
            Place(self, index, guards.make_cell(cell_type))
            for index in range(geometry.area)
        ]
        self._tables = NeighbourTables(geometry, self._places, cell_type)
        for index, neighbours in enumerate(self._tables.of(geometry.neighbourhood)):
            self._places[index].neighbours = neighbours
        #: For each class, the indices at which its agents are.
        self._indices: dict[type[AgentCell], set[int]] = {}
        #: Each place that this generation has changed, and who was there before.
        self._replaced: dict[Place, AgentCell] = {}
        #: What others= has changed in this generation: by id, or by place if it has none.
        self._changed_by_others: dict[int | Place, AgentCell] = {}
        self.ids = UniqueIds()
        self._settle_all()

    def lay_ground(self, cell_type: type[Any]) -> None:
        self.ground = GroundGrid(cell_type, self)
        for place, cell in zip(self._places, self.ground.cells, strict=True):
            place.ground = cell
        self.legend.note_ground(cell_type)

    @collector_paused  # For speed, Python's garbage collector waits until the end.
    def advance(self, max_generations: int) -> int:
        """Run one generation: give each agent its turn, and then step the ground."""
        self._changed_by_others = {}
        for agent in turn_order.queue(self):
            here = agent._standing_on
            if here.occupant is not agent:  # It was replaced before its turn came.
                agent = self._changed_by_others.get(agent._id_on_board or here, agent)
                here = agent._standing_on
                if here.occupant is not agent:
                    continue  # It was eaten.
            try:
                self._carry_out(here, agent.tick())
            except Exception as error:
                guards.add_context(error, agent)
                raise
        if self.ground is not None:
            self.ground.advance(1)
        self._replaced = {}  # From here on, only `undo` needs the old dictionary.
        return 1

    def _carry_out(self, here: Place, result: TickResult) -> None:
        """Change the board as the agent that is `here` asks."""
        mover, displaced = here.occupant, None
        end = here  # This is where the agent ends its turn.
        match result:
            case Stay():
                cell = result.cell
                if (  # A short cut for speed: most turns change only the agent's fields.
                    type(cell) is type(mover)
                    and cell._standing_on is here
                    and cell._id_on_board is mover._id_on_board
                    and result.ground is None
                    and result.others is None
                ):
                    self._replaced.setdefault(here, mover)
                    here.occupant = cell
                    return
                guards.check_stay(here, result)
                self._put(here, cell, mover._id_on_board)
            case Move():
                guards.check_move(here, result)
                target, cell, end = result.to, result.cell, result.to._standing_on
                leave = self.cell_type() if result.leave is None else result.leave
                cell_id, leave_id, displaced = after_a_move(mover, target, cell, leave)
                self._put(here, leave, leave_id)
                self._put(end, cell, cell_id)
            case Die():
                guards.check_die(here, result)
                self._put(here, self.cell_type(), None)
            case _:
                raise guards.not_a_tick_result(here, result)
        if result.ground is not None:
            state = guards.as_ground_state(mover, result.ground)
            cast("GroundGrid", self.ground).change(end.index, state)
        if result.others:
            self._change_others(result.others, displaced)

    def _change_others(
        self, others: Mapping[AgentCell, AgentCell], displaced: Id
    ) -> None:
        """Replace some agents. One that the turn has `displaced` may come back as well."""
        arrivals = {old._standing_on: new for old, new in others.items()}
        free = {displaced, *(old._id_on_board for old in others)}
        ids = after_others(arrivals, free)
        for place, agent in arrivals.items():
            self._put(place, agent, ids.get(place))
            self._changed_by_others[agent._id_on_board or place] = agent

    def _put(self, place: Place, agent: AgentCell, unique_id: Id) -> None:
        """Put an agent on a place, with that id or else a new one. The old one is gone."""
        old, cls = place.occupant, type(agent)
        self._replaced.setdefault(place, old)
        place.occupant = agent
        if agent._standing_on is not place:
            stand_on(agent, place)
        if cls is not type(old):
            if cls not in self._indices:
                cls = self._register(agent)
            self._indices[type(old)].remove(place.index)
            self._indices[cls].add(place.index)
        # A copy shares the very int object of its original, so `is` will do, and is quick.
        if unique_id is not None and unique_id is agent._id_on_board:
            return  # It is the same agent, or a changed copy.
        if cls is not self.cell_type and not self.legend.is_blank(cls):
            self.ids.give(agent, unique_id)

    def _register(self, agent: AgentCell) -> type[AgentCell]:
        """Take in an agent whose class is new here, or was replaced by set_params()."""
        cls = self.legend.register(type(agent))
        # Parameters belong to the class, so the way to change them is to change that.
        set_field(agent, "__class__", cls)
        self._indices.setdefault(cls, set())
        if guards.has_its_own(cls, "unique_id") or "unique_id" in field_names(agent):
            self.legend.kind_with_own_ids = cls.__name__
        return cls

    def _settle_all(self) -> None:
        """Tell every agent where it is, and work out `_indices` afresh."""
        self._indices = {}
        for place in self._places:
            agent = place.occupant
            stand_on(agent, place)
            if type(agent) not in self._indices:
                self._register(agent)
            self._indices[type(agent)].add(place.index)

    # The rest of what a grid must do.

    @property
    def cells(self) -> Sequence[AgentCell]:
        return tuple([place.occupant for place in self._places])

    def cell_at(self, index: int) -> AgentCell:
        return self._places[index].occupant

    def neighbours_in(
        self, index: int, neighbourhood: Neighbourhood
    ) -> tuple[AgentCell, ...]:
        places = self._tables.of(neighbourhood)[index]
        return tuple([place.occupant for place in places])

    def checkpoint(self) -> Callable[[], None]:
        legend = self.legend.copy()
        replaced = self._replaced = {}  # `_put` fills this, and `undo` reads it.
        undo_ids = self.ids.checkpoint()
        undo_ground = self.ground.checkpoint() if self.ground else lambda: None

        def undo() -> None:
            for place, agent in replaced.items():
                place.occupant = agent
            undo_ids()
            undo_ground()
            self.adopt(self.cell_type, legend)

        return undo

    def write(self, changes: Iterable[Change]) -> None:
        arrivals = {self._places[i]: self.legend.agent_for(what) for i, what in changes}
        guards.check_arrivals(arrivals)
        free = {place.occupant._id_on_board for place in arrivals}
        ids, undo = claimed(arrivals, free), self.checkpoint()
        try:
            for place, agent in arrivals.items():
                self._put(place, agent, ids.get(place))
        except BaseException:  # Ctrl-C must not leave `_indices` half changed.
            undo()
            raise
        self._replaced = {}

    def set_params(self, kind: type[Cell], values: Mapping[str, object]) -> None:
        if self.ground is not None and issubclass(kind, StateCell):
            self.ground.set_params(kind, values)
        else:
            self.legend.set_params(kind, values)
            self.adopt(self.legend.blank, self.legend)

    def adopt(self, cell_type: type[Any], legend: KindLegend) -> None:
        try:
            self.cell_type, self.legend = cell_type, legend
            self._settle_all()
        except BaseException:  # Ctrl-C must not leave `_indices` half made.
            self._settle_all()
            raise

    def counts(self) -> Mapping[type[AgentCell], int]:
        return {cls: len(indices) for cls, indices in self._indices.items()}

    def numbers(self) -> Sequence[int]:
        numbers = {cls: self.legend.number(cls) for cls in self._indices}
        return [numbers[type(agent)] for agent in self.cells]

    def indices_of(self, cls: type) -> Iterable[int]:
        return self._indices.get(cls, ())
