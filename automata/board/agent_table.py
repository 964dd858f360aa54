"""AgentTable: a row for each agent, in each generation of a run."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from automata.board.columns import Columns, in_short
from automata.board.counting import agents_by_id
from automata.board.readings import check_functions
from automata.core.copying.remembering import remembered
from automata.core.fields import place_of
from automata.core.garbage_collector import collector_paused
from automata.core.grid import Grid
from automata.core.spaces.lattice import Lattice
from automata.errors import BadValueError

#: A name, and a function that is given one agent, for each column of a user's own.
PerAgent = Mapping[str, Callable[[Any], object]]


class AgentTable(Columns):
    """What ``history.agents`` is: a list for each column, with a row for each agent.

    The rows are in order of generation, and then of `unique_id`. In a box there is a "z"
    too, and on a network "position" takes the place of "x" and "y".

    >>> ocean = WaTor(4, 1, {}, seed=1).place("f . . .")
    >>> ocean.run(2, per_agent={"age": lambda fish: fish.age}).agents
    Table of agents, with 4 rows
      generation  unique_id  kind  x  y  age
               0          1  Fish  0  0    0
               1          1  Fish  3  0    1
               2          1  Fish  0  0    0
               2          2  Fish  3  0    0
    """

    _noun = "table of agents"

    def __repr__(self) -> str:
        size = len(self["kind"])
        columns = []
        for name, column in self.items():
            ends = column if size <= 10 else [*column[:6], ..., *column[-3:]]
            texts = [name, *(v if type(v) is str else in_short(v) for v in ends)]
            columns.append([text.rjust(max(map(len, texts))) for text in texts])
        rows = ["  " + "  ".join(row) for row in zip(*columns, strict=True)]
        return "\n".join([f"Table of agents, with {size:,} rows", *rows])


def new_agent_table(grid: Grid[Any], per_agent: PerAgent) -> AgentTable:
    """Return a table that has no rows yet."""
    check_functions(per_agent, "per_agent", '{"age": lambda agent: agent.age}')
    ours = "generation", "unique_id", "kind", *grid.geometry.space.axes
    if taken := per_agent.keys() & ours:
        raise BadValueError(
            f"The table of agents already has {min(taken)!r}. Take it out of per_agent, "
            "or rename it."
        )
    return AgentTable({name: [] for name in [*ours, *per_agent]})


@collector_paused  # Or it would search the whole of a long table, again and again.
def add_agents(table: AgentTable, grid: Grid[Any], per_agent: PerAgent) -> None:
    """Add a row for each agent that is on the board now."""
    by_id = agents_by_id(grid)
    ids = sorted(by_id)
    agents = [by_id[unique_id] for unique_id in ids]
    positions = [grid.geometry.position(place_of(agent).index) for agent in agents]
    table["generation"] += [grid.generation] * len(ids)
    table["unique_id"] += ids
    table["kind"] += [type(agent).__name__ for agent in agents]
    if isinstance(space := grid.geometry.space, Lattice):
        for axis, name in enumerate(space.axes):
            table[name] += [_shared(position[axis]) for position in positions]
    else:
        table["position"] += positions
    for name, function in per_agent.items():
        column = table[name]
        for agent in agents:
            try:
                column.append(remembered(function(agent)))
            except Exception as error:
                error.add_note(_where(error, name, agent))
                raise


@cache
def _shared(coordinate: int) -> int:
    """Return one object for equal ints. A new one in each row would double the memory."""
    return coordinate


def _where(error: Exception, name: str, agent: object) -> str:
    note = f"It happened in per_agent's {name!r}, for {agent!r}."
    if isinstance(error, AttributeError) and error.obj is agent:
        note += f" If only some kinds have that, write getattr(agent, {error.name!r}, None)."
    return note
