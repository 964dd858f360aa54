"""What the cells of a board hold, as a value that can be kept and compared.

With @singledispatch, a class of grid can have its own version of a function. The array
grids in fast/ have their own `dump` and `load`, for the same two sorts of contents.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import singledispatch
from itertools import chain
from typing import TYPE_CHECKING, Any

from attrs import field, frozen

from automata.core.between_steps import refill
from automata.core.catalogues.catalogue import typecode_for
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.catalogues.states import Listed
from automata.core.copying.packed import Packed, PackedStates
from automata.core.fields import field_names, id_of, rebuild, set_field, values_of
from automata.core.immutable import is_cached
from automata.errors import BadValueError, brief

if TYPE_CHECKING:
    from automata.core.agent_cell import AgentCell
    from automata.core.agent_grid import AgentGrid
    from automata.core.cell import Cell
    from automata.core.grid import Grid

#: One value for each of some cells, which come row by row.
Column = tuple[Any, ...] | Packed | PackedStates
#: The name of each field, with its column.
Fields = tuple[tuple[str, Column], ...]


class Gap(Enum):
    """Fills a column where one cell lacks an attribute that others have."""

    UNSET = "unset"


@frozen
class States:
    """The contents of a board of state cells."""

    #: The states that have a number.
    listed: tuple[object, ...]
    #: Each cell's state number, packed; or its state, if they are unlimited.
    cells: Column
    #: The fields that the cells have besides the state.
    fields: Fields = ()


@frozen
class Group:
    """The agents of one class. Their ids play no part in a comparison."""

    cls: type[AgentCell]
    size: int
    fields: Fields
    #: It is empty if they have none, as the background does not.
    ids: Column = field(default=(), eq=False)


@frozen
class Agents:
    """The contents of a board of agents."""

    groups: tuple[Group, ...]
    #: For each position, the number of the group that its agent is in.
    cells: Packed
    ground: States | None = None
    highest_id: int = field(default=0, eq=False)
    #: With crowds, `cells` are the background. This has the group, and then the index, of
    #: each other agent: row by row, and at each position in order of arrival.
    crowd: tuple[Packed, Packed] | None = None

    @property
    def ids(self) -> list[Column]:
        return [group.ids for group in self.groups]


def as_columns(rows: Sequence[Mapping[str, object]]) -> Fields:
    """Return a column for each name, given each cell's values by name."""
    return tuple(
        (name, tuple([row.get(name, Gap.UNSET) for row in rows]))
        for name in dict.fromkeys(chain.from_iterable(rows))
    )


def as_rows(
    fields: Iterable[tuple[str, Column]], size: int
) -> Iterator[dict[str, Any]]:
    """Yield each cell's values by name. It is the reverse of `as_columns`."""
    columns = [(name, iter(column)) for name, column in fields]
    for _ in range(size):
        yield {
            name: value
            for name, column in columns
            if (value := next(column)) is not Gap.UNSET
        }


@singledispatch
def dump(grid: Any) -> Any:
    """Return what the cells of a grid hold."""
    catalogue, cells = grid.catalogue, grid.cells
    if isinstance(catalogue, KindCatalogue):
        return _dump_agents(grid)
    fields: Fields = ()
    if len(field_names(cells[0])) > 1:
        columns = as_columns([values_of(cell) for cell in cells])
        fields = tuple((name, column) for name, column in columns if name != "state")
    if isinstance(catalogue, Listed):
        return States(
            catalogue.states, Packed.of(catalogue.typecode, grid.numbers()), fields
        )
    return States(catalogue.states, tuple(cell.state for cell in cells), fields)


def _dump_agents(grid: AgentGrid) -> Agents:
    cells, indices = grid.cells, range(grid.geometry.area if grid.has_crowds else 0)
    others = [agent for index in indices for agent in grid.agents_at(index)]
    by_class: dict[type[AgentCell], list[AgentCell]] = {}
    for agent in chain(cells, others):
        by_class.setdefault(type(agent), []).append(agent)
    numbers = {cls: number for number, cls in enumerate(by_class)}
    in_cells, in_crowd = (
        Packed.of(typecode_for(len(numbers)), [numbers[type(a)] for a in agents])
        for agents in (cells, others)
    )
    positions = Packed.of("i", [agent._index for agent in others])
    return Agents(
        tuple(_group_of(agents) for agents in by_class.values()),
        in_cells,
        None if grid.ground is None else dump(grid.ground),
        grid.places.highest_id,
        (in_crowd, positions) if grid.has_crowds else None,
    )


def _group_of(agents: list[AgentCell]) -> Group:
    fields = as_columns([values_of(agent) for agent in agents])
    ids = tuple(map(id_of, agents))
    return Group(type(agents[0]), len(agents), fields, ids if any(ids) else ())


@singledispatch
def load(grid: Any, contents: Any) -> None:
    """Make the cells of a grid hold what `dump` returned."""
    catalogue = grid.catalogue
    if isinstance(catalogue, KindCatalogue):
        _load_agents(grid, contents)
        return
    check_same_states(grid, contents)
    states = contents.cells
    if isinstance(catalogue, Listed):
        states = [catalogue.states[number] for number in states]
    grid.write(enumerate(states))
    for name, column in contents.fields:
        is_an_answer = is_cached(grid.cell_type, name)
        for cell, value in zip(grid.cells, column, strict=True):
            if (is_an_answer or name in field_names(cell)) and value is not Gap.UNSET:
                set_field(cell, name, value)


def _load_agents(grid: AgentGrid, contents: Agents) -> None:
    if (grid.ground is None) != (contents.ground is None):
        which = "This snapshot" if grid.ground is None else "This board"
        raise BadValueError(
            f"{which} has ground and the other has none. Restore a snapshot on a "
            "controller of the sort that it came from."
        )
    if grid.ground is not None:
        load(grid.ground, contents.ground)
    members = [
        [rebuild(group.cls, values) for values in as_rows(group.fields, group.size)]
        for group in contents.groups
    ]
    queues = [iter(agents) for agents in members]
    cells = [next(queues[number]) for number in contents.cells]
    if contents.crowd is None:
        grid.write(enumerate(cells))
    else:
        groups, indices = contents.crowd
        others = [next(queues[number]) for number in groups]
        grid.all_or_nothing(refill, cells, list(indices), others)
    grid.places.highest_id = contents.highest_id
    for group, agents in zip(contents.groups, members, strict=True):
        ids = group.ids or [None] * group.size
        for agent, unique_id in zip(agents, ids, strict=True):
            if id_of(agent) is not None:
                grid.places.give_id(agent, unique_id)


def check_same_states(grid: Grid[Cell], contents: States) -> None:
    """Refuse contents whose state numbers would mean something else on this grid."""
    if contents.listed != grid.catalogue.values:
        raise BadValueError(
            f"This snapshot has the states {brief(contents.listed)}, which are not those "
            f"of {grid.cell_type.__name__}. Restore it on a board of its own rule."
        )
