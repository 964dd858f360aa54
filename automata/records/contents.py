"""What the cells of a board hold, as a value that can be kept and compared.

Snapshots, copies and pickles are all made from it. With @singledispatch, a class of
grid can have its own version of a function, and the array grids in fast/ do.
"""

from __future__ import annotations

from array import array
from functools import singledispatch
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import field, frozen

from automata.errors import BadValueError, brief
from automata.fields import field_names, id_of, rebuild, set_field, values_of
from automata.legends.kinds import KindLegend
from automata.legends.states import Listed

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid
    from automata.core.cell import Cell
    from automata.core.grid import Grid

#: The fields of one cell, as (name, value) pairs.
Fields = tuple[tuple[str, object], ...]


class States(NamedTuple):
    """The contents of a board of state cells."""

    #: The states that have a number.
    listed: tuple[object, ...]
    #: Each cell's state number, packed into bytes; or its state, if they are unlimited.
    cells: Any
    #: Each cell's fields, if there are others besides the state.
    fields: tuple[Fields, ...] = ()


@frozen
class Agents:
    """The contents of a board of agents. Their ids play no part in a comparison."""

    #: The class and the fields of each agent.
    cells: tuple[tuple[type[Cell], Fields], ...]
    ground: States | None
    ids: tuple[int | None, ...] = field(eq=False)
    highest_id: int = field(eq=False)


@singledispatch
def dump(grid: Any) -> Any:
    """Return what the cells of a grid hold."""
    legend, cells = grid.legend, grid.cells
    if isinstance(legend, KindLegend):
        return Agents(
            tuple((type(agent), _fields_of(agent)) for agent in cells),
            None if grid.ground is None else dump(grid.ground),
            tuple(map(id_of, cells)),
            grid.ids.highest,
        )
    fields = tuple(map(_fields_of, cells)) if len(field_names(cells[0])) > 1 else ()
    if isinstance(legend, Listed):
        packed = array(legend.typecode, grid.numbers()).tobytes()
        return States(legend.states, packed, fields)
    return States(legend.states, tuple(cell.state for cell in cells), fields)


def _fields_of(cell: Cell) -> Fields:
    return tuple(values_of(cell).items())


@singledispatch
def load(grid: Any, contents: Any) -> None:
    """Make the cells of a grid hold what `dump` returned."""
    legend = grid.legend
    if isinstance(legend, KindLegend):
        _load_agents(grid, contents)
        return
    check_same_states(grid, contents)
    states = contents.cells
    if isinstance(legend, Listed):
        states = [legend.states[number] for number in array(legend.typecode, states)]
    grid.write(enumerate(states))
    for cell, fields in zip(grid.cells, contents.fields, strict=False):
        for name, value in fields:
            if name in field_names(cell):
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
    agents = [rebuild(cls, dict(fields)) for cls, fields in contents.cells]
    grid.write(enumerate(agents))
    grid.ids.highest = contents.highest_id
    for agent, unique_id in zip(grid.cells, contents.ids, strict=True):
        if id_of(agent) is not None:
            grid.ids.give(agent, unique_id)


def check_same_states(grid: Grid[Cell], contents: States) -> None:
    """Refuse contents whose state numbers would mean something else on this grid."""
    if contents.listed != grid.legend.values:
        raise BadValueError(
            f"This snapshot has the states {brief(contents.listed)}, which are not those "
            f"of {grid.cell_type.__name__}. Restore it on a board of its own rule."
        )
