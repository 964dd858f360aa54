"""The grid of agents: give each a turn, and carry out what it asks for."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from automata.core.agent_cell import AgentCell
from automata.core.cell import as_cell_type, force, rebuild, set_grid, set_index
from automata.core.collector import collector_paused
from automata.core.grid import Change, Grid, Picker
from automata.core.mistakes import check_made
from automata.core.order import scanned
from automata.core.parameters import kind_of
from automata.core.tick import Die, Move, Stay
from automata.errors import BadTypeError, BadValueError, brief


class AgentGrid(Grid):
    """A board whose positions keep their neighbours while the agents come and go."""

    sort = "agents"
    cells: list[AgentCell]
    #: For each position, picks its neighbours out of `cells`.
    nearby: list[Picker]
    built = (*Grid.built, "nearby")

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        #: Each class seen here, and the one used for it (`retune` changes that).
        self.classes: dict[type[AgentCell], type[AgentCell]] = {}
        #: A class for each name in the census, with the background first.
        self.kinds: dict[str, type[AgentCell]] = {}
        #: The classes here that are of each kind that has been asked about.
        self.families: dict[Any, set[type]] = {}
        self.enrol(self.cell_type)

    def build(self) -> None:
        self.nearby = self.pickers_for(self.geometry.neighbourhood)
        self.cells = [self._agent(self.cell_type)] * self.geometry.area
        self.clear()

    def enrol(self, cls: type[AgentCell]) -> type[AgentCell]:
        """Note that a class lives here, and return the class to use for it."""
        if cls not in self.classes:
            self.classes[cls] = cls
            self.kinds.setdefault(cls.__name__, cls)
            self.families.clear()
        return self.classes[cls]

    def family_of(self, kind: Any) -> set[type]:
        """Return the classes here that are of a kind, or of any in a tuple."""
        kinds = tuple(
            map(kind_of, map(as_cell_type, kind if isinstance(kind, tuple) else [kind]))
        )
        self.families[kind] = {cls for cls in self.classes if issubclass(cls, kinds)}
        return self.families[kind]

    # Turns.

    def advance(self, generations: int) -> None:
        for _ in range(generations):
            with collector_paused():
                self.take_turns()

    def take_turns(self) -> None:
        before, known = self.cells.copy(), (self.classes.copy(), self.kinds.copy())

        def undo() -> None:
            self.classes, self.kinds = known
            self.families.clear()
            self._put_all(enumerate(before))

        self.all_or_nothing(self._one_by_one, undo)

    def _one_by_one(self) -> None:
        cells, carry_out = self.cells, self._carry_out
        for agent in self._queue():
            if cells[agent._index] is agent:  # Or it has been eaten.
                try:
                    carry_out(agent, agent.tick())
                except Exception as error:
                    self.blame(error, agent)
                    raise

    def _queue(self) -> Iterable[AgentCell]:
        """Return the agents in the order of their turns."""
        width = self.geometry.width
        if self.order == "naive-scan":  # Whoever is there when the scan arrives.
            return (self.cells[i] for i in scanned(range(len(self.cells)), width))
        active = {cls for cls in self.classes if cls.tick is not AgentCell.tick}
        cells = scanned(self.cells, width) if self.order == "scan" else self.cells
        agents = [cell for cell in cells if type(cell) in active]
        if self.order != "scan":
            self.rng.shuffle(agents)
        if isinstance(self.order, tuple):
            rank = {cls: _rank(cls, self.order) for cls in active}
            agents.sort(key=lambda agent: rank[type(agent)])
        return agents

    def _carry_out(self, agent: AgentCell, result: object) -> None:
        here, cells = agent._index, self.cells
        if type(result) is Stay:
            self._arrive(here, result.cell, agent)
        elif type(result) is Move:
            to, leave = result.to, result.leave
            if not (isinstance(to, AgentCell) and cells[to._index % len(cells)] is to):
                raise BadValueError(
                    f"{type(agent).__name__}.tick() returned a Move to {brief(to)}, which "
                    "is not a cell of this board. Move to one that is, such as a neighbour."
                )
            there = to._index
            if leave is to:  # A swap.
                cells[here] = to
                set_index(to, here)
            else:
                cells[there] = agent  # So that `to` is free to be used again.
                self._arrive(
                    here, self._new(self.cell_type) if leave is None else leave, agent
                )
            self._arrive(there, result.cell, agent)
        elif type(result) is Die:
            self._put(here, self._new(self.cell_type))
        else:
            raise BadTypeError(
                f"{type(agent).__name__}.tick() returned {brief(result)}. Every way "
                "through it must return Stay(cell), Move(to, cell) or Die()."
            )

    def _arrive(self, index: int, cell: Any, sender: AgentCell) -> None:
        """Put what a tick result gave on the board, if it is an agent that is free."""
        if self.classes.get(type(cell)) is not type(cell) or cell._grid is not self:
            if not isinstance(cell, AgentCell):
                raise BadTypeError(
                    f"{type(sender).__name__}.tick() asked to put {brief(cell)} on the "
                    f"board. Give an agent, such as self or {type(sender).__name__}()."
                )
            if cell._is_placed():
                raise _in_two_places(cell)
            return self._put(index, cell)
        if cell._index != index:  # The usual case: a copy that was made just now.
            if self.cells[cell._index] is cell:
                raise _in_two_places(cell)
            set_index(cell, index)
        self.cells[index] = cell
        return None

    def _put(self, index: int, agent: AgentCell) -> None:
        if self.classes.get(type(agent)) is not type(agent):
            force(agent, "__class__", self.enrol(type(agent)))
        set_grid(agent, self)
        set_index(agent, index)
        self.cells[index] = agent

    def _put_all(self, changes: Iterable[tuple[int, AgentCell]]) -> None:
        for index, agent in changes:
            self._put(index, agent)

    def _new(self, cls: type[AgentCell]) -> AgentCell:
        try:
            return self.classes.get(cls, cls)()
        except TypeError as error:
            raise BadTypeError(
                f"{cls.__name__}() failed with: {error} Give every field a default, "
                "or give an agent in place of the class."
            ) from error

    # Values.

    def known_values(self) -> Sequence[type[AgentCell]]:
        return list(self.kinds.values())

    def accept(self, value: Any) -> Any:
        self.enrol(_class_of(value))
        return value if isinstance(value, type) else _Copies(value)

    def write(self, changes: Iterable[Change]) -> None:
        arrivals = {index: self._agent(value) for index, value in changes}
        seen = set()
        for index, agent in arrivals.items():
            if id(agent) in seen or (
                agent._is_placed() and self.cells[index] is not agent
            ):
                raise _in_two_places(agent)
            seen.add(id(agent))
        self._put_all(arrivals.items())

    def _agent(self, value: Any) -> AgentCell:
        if isinstance(value, _Copies):
            return value.model.replace()
        cls = _class_of(value)
        agent: AgentCell = self._new(cls) if value is cls else value
        check_made(agent)
        return agent

    def is_blank(self, cell: AgentCell) -> bool:
        return type(cell).__name__ == self.cell_type.__name__

    def number_of(self, cls: type[AgentCell]) -> int:
        return [*self.kinds, cls.__name__].index(cls.__name__)

    def numbers(self) -> Sequence[int]:
        numbers = {cls: self.number_of(cls) for cls in self.classes}
        return list(map(numbers.__getitem__, map(type, self.cells)))

    def counts(self) -> Mapping[type[AgentCell], int]:
        """Return how many agents there are of each exact class."""
        return Counter(map(type, self.cells))

    def count(self, value: Any) -> int:
        value = self.kinds.get(value, value) if isinstance(value, str) else value
        if not isinstance(value, type):
            raise BadTypeError(
                f"count() takes a kind, such as {self.cell_type.__name__} with no "
                f"brackets, not {brief(value)}."
            )
        # By name, as in the census: so a with_params class counts as its parent.
        return sum(
            count
            for cls, count in self.counts().items()
            if any(parent.__name__ == value.__name__ for parent in cls.__mro__)
        )

    def population(self) -> int:
        return self.geometry.area - self.census()[self.cell_type.__name__]

    def census(self) -> dict[str, int]:
        census = dict.fromkeys(self.kinds, 0)
        for cls, count in self.counts().items():
            census[cls.__name__] += count
        return census

    def one_colour_each(self) -> bool:
        colours = [
            (cls.colour, self.kinds[cls.__name__].colour)
            for cls in self.classes.values()
        ]
        usual = vars(AgentCell)["colour"]
        return all(
            own is usual or (own == first and not isinstance(own, property))
            for own, first in colours
        )

    def specimens(self) -> dict[str, Any]:
        present = dict(zip(map(type, self.cells), self.cells, strict=True))
        return {
            name: present.get(cls) or self._specimen(cls)
            for name, cls in self.kinds.items()
        }

    def _specimen(self, cls: type[AgentCell]) -> AgentCell:
        try:
            agent = cls()
        except TypeError:  # It has a field with no default, so there is no typical one.
            agent = rebuild(cls, dict.fromkeys(cls._fields, 0))
        set_grid(agent, self)
        return agent

    def dump(self) -> Any:
        return tuple((type(cell), tuple(cell._values().items())) for cell in self.cells)

    def load(self, dumped: Any) -> None:
        self._put_all(enumerate([rebuild(cls, dict(values)) for cls, values in dumped]))

    def retune(self, kind: type[Any], values: Mapping[str, object]) -> None:
        kind = kind_of(kind)
        if kind not in map(kind_of, self.classes):
            raise BadValueError(
                f"This board has no {kind.__name__}. Its kinds are {', '.join(self.kinds)}."
            )
        retuned = {
            seen: used.with_params(**values)
            for seen, used in self.classes.items()
            if kind_of(seen) is kind
        }
        self.classes |= retuned | {used: used for used in retuned.values()}
        self.kinds = {name: self.classes[cls] for name, cls in self.kinds.items()}
        self.cell_type = self.classes[self.cell_type]
        self.families.clear()
        self.convert()

    def convert(self) -> None:
        """Make every agent an instance of the class that is now used for it."""
        self._put_all(list(enumerate(self.cells)))


class _Copies:
    """Stands for a fresh copy of one agent at every position that it fills."""

    def __init__(self, model: AgentCell) -> None:
        self.model = model


def _class_of(value: object) -> type[AgentCell]:
    cls = value if isinstance(value, type) else type(value)
    if not issubclass(cls, AgentCell):
        raise BadTypeError(
            f"This board holds agents, and {brief(value)} is not one. "
            "Give an AgentCell, or its class."
        )
    return as_cell_type(cls)


def _rank(cls: type, kinds: tuple[type, ...]) -> int:
    """Return when a class goes: with its nearest listed ancestor, or else last."""
    listed: list[type] = [kind_of(kind) for kind in kinds]
    return next((listed.index(k) for k in cls.__mro__ if k in listed), len(listed))


def _in_two_places(agent: AgentCell) -> BadValueError:
    name = type(agent).__name__
    return BadValueError(
        f"One {name} object cannot be in two places. Make a new {name}() for each, "
        "or copy this one with its replace() method."
    )
