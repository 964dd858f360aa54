"""The grid of agents: give each a turn, and carry out what it asks for."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import chain, islice

from automata import guards
from automata.collector import collector_paused
from automata.core.agent_cell import AgentCell, stand_on
from automata.core.cell import Cell
from automata.core.geometry import Geometry, NeighbourTables
from automata.core.grid import Change, Grid, Order
from automata.core.neighbourhood import Neighbourhood
from automata.core.place import Place
from automata.core.tick import Die, Move, Stay, TickResult
from automata.fields import set_field
from automata.legends.kinds import KindLegend
from automata.parameters import kind_of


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
        self._settle_all()

    @collector_paused  # For speed, Python's garbage collector waits until the end.
    def advance(self, max_generations: int) -> int:
        """Run one generation: give each agent its turn."""
        for agent in self._queue():
            here = agent._standing_on
            if here.occupant is not agent:
                continue  # It was eaten before its turn came.
            try:
                self._carry_out(here, agent.tick())
            except Exception as error:
                guards.add_context(error, agent)
                raise
        self._replaced = {}  # From here on, only `undo` needs the old dictionary.
        return 1

    def _carry_out(self, here: Place, result: TickResult) -> None:
        """Change the board as the agent that is `here` asks."""
        match result:
            case Stay():
                guards.check_stay(here, result)
                self._put(here, result.cell)
            case Move():
                guards.check_move(here, result)
                there, leave = result.to._standing_on, result.leave
                self._put(here, self.cell_type() if leave is None else leave)
                self._put(there, result.cell)
            case Die():
                self._put(here, self.cell_type())
            case _:
                raise guards.not_a_tick_result(here, result)

    def _put(self, place: Place, agent: AgentCell) -> None:
        """Put an agent on a place. Whoever was there is gone."""
        old = place.occupant
        self._replaced.setdefault(place, old)
        place.occupant = agent
        if agent._standing_on is not place:
            stand_on(agent, place)
        if type(agent) is not type(old):
            if type(agent) not in self._indices:
                self._register(agent)
            self._indices[type(old)].remove(place.index)
            self._indices[type(agent)].add(place.index)

    def _register(self, agent: AgentCell) -> None:
        """Take in an agent whose class is new here, or was replaced by set_params()."""
        cls = self.legend.register(type(agent))
        # Parameters belong to the class, so the way to change them is to change that.
        set_field(agent, "__class__", cls)
        self._indices.setdefault(cls, set())

    def _settle_all(self) -> None:
        """Tell every agent where it is, and work out `_indices` afresh."""
        self._indices = {}
        for place in self._places:
            agent = place.occupant
            stand_on(agent, place)
            if type(agent) not in self._indices:
                self._register(agent)
            self._indices[type(agent)].add(place.index)

    # The order of the turns.

    def _queue(self) -> Iterable[AgentCell]:
        """Return the agents in the order of their turns."""
        # A kind that does not override tick(), such as Water, needs no turns.
        classes = [cls for cls in self._indices if cls.tick is not AgentCell.tick]
        for cls in classes:  # A set that was once large stays slow until it is copied.
            self._indices[cls] = self._indices[cls].copy()
        indices = sorted(chain.from_iterable(self._indices[cls] for cls in classes))
        if self.order == "naive-scan":
            return self._whoever_the_scan_finds(indices)
        if self.order == "scan":  # Sort by x and then by y, to go down each column.
            indices.sort(key=self.geometry.position)
        agents = [self._places[index].occupant for index in indices]
        if self.order != "scan":
            self.rng.shuffle(agents)
        if isinstance(self.order, tuple):
            ranks = {cls: _rank(cls, self.order) for cls in classes}
            agents.sort(key=lambda agent: ranks[type(agent)])
        return agents

    def _whoever_the_scan_finds(self, indices: Iterable[int]) -> Iterator[AgentCell]:
        """Go down each column. An agent that moves ahead of the scan is met again.

        Only the "naive-scan" order uses this, so you can skip it on a first reading.
        It visits just the places that held an agent at first, or have changed since.
        """
        position = self.geometry.position
        waiting = sorted(map(position, indices))  # A heap, which keeps the least first.
        reached = (-1, -1)
        while waiting:
            x, y = heappop(waiting)
            if (x, y) > reached:
                reached, changed_so_far = (x, y), len(self._replaced)
                yield self.cell_at(y * self.geometry.width + x)
                newly_changed = len(self._replaced) - changed_so_far
                for place in islice(reversed(self._replaced), newly_changed):
                    heappush(waiting, position(place.index))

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

        def undo() -> None:
            for place, agent in replaced.items():
                place.occupant = agent
            self.legend = legend
            self._settle_all()

        return undo

    def write(self, changes: Iterable[Change]) -> None:
        arrivals = {self._places[i]: self.legend.agent_for(what) for i, what in changes}
        guards.check_arrivals(arrivals)
        undo = self.checkpoint()
        try:
            for place, agent in arrivals.items():
                self._put(place, agent)
        except BaseException:  # Ctrl-C must not leave `_indices` half changed.
            undo()
            raise
        self._replaced = {}

    def set_params(self, kind: type[Cell], values: Mapping[str, object]) -> None:
        self.legend.set_params(kind, values)
        try:
            self.cell_type = self.legend.blank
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


def _rank(cls: type[Cell], order: tuple[type[Cell], ...]) -> int:
    """Return when a class goes: with its nearest ancestor in `order`, or else last."""
    kinds = [kind_of(kind) for kind in order]
    for ancestor in cls.__mro__:  # The class, its parent, its parent's parent, ...
        if ancestor in kinds:
            return kinds.index(ancestor)
    return len(kinds)
