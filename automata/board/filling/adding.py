"""Adding agents to a board, and changing them, without disturbing any others."""

from collections.abc import Sequence
from typing import Any

from automata.board.counting import population
from automata.core import between_steps
from automata.core.agent_cell import AgentCell
from automata.core.agent_grid import AgentGrid
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.cell import Cell
from automata.core.fields import grid_under, id_of
from automata.core.grid import Grid
from automata.core.parameters.in_force import in_force
from automata.errors import BadTypeError, BadValueError, brief
from automata.mistakes.in_geometry import MAX_AGENTS
from automata.mistakes.in_results import no_room, not_to_be_added


def add(grid: Grid[Cell], agent: Any, at: object) -> None:
    """Put an agent, or a new one of a kind, at a position or at random where there is room."""
    _check_has_agents(grid, "add", "game[x, y] = state")
    if is_background(grid, agent):
        raise not_to_be_added(grid.cell_type)
    if at is not None:
        _put(grid, agent, grid.geometry.index(at))
        return
    random_state = grid.rng.getstate()
    try:
        _put(grid, agent, _anywhere(grid))
    except BaseException:  # What is refused must not change the run.
        grid.rng.setstate(random_state)
        raise


def assign(grid: Grid[Cell], index: int, value: Any) -> None:
    """Do ``game[x, y] = value``. In a crowd, an agent replaces nobody but its own original."""
    if not grid.has_crowds or is_background(grid, value):
        grid.write([(index, value)])
        return
    is_from_here = isinstance(value, AgentCell) and grid_under(value) is grid
    there = grid.agents_at(index) if is_from_here else ()
    if originals := [agent for agent in there if id_of(agent) == id_of(value)]:
        update(grid, {originals[0]: value})
    else:
        _put(grid, value, index)


def _put(grid: Grid[Cell], agent: object, index: int) -> None:
    if isinstance(grid, AgentGrid):
        grid.all_or_nothing(between_steps.join, [index], [agent])
    elif _has_room(grid, index):
        grid.write([(index, agent)])
    else:
        raise no_room(None, grid.geometry.position(index), 1)


def is_background(grid: Grid[Cell], value: object) -> bool:
    """Say whether a value is the background kind, or one of its cells."""
    cls = value if isinstance(value, type) else type(value)
    return issubclass(cls, AgentCell) and grid.catalogue.is_blank(cls)


def _has_room(grid: Grid[Cell], index: int) -> bool:
    return bool(
        grid.room_at(index)
        if isinstance(grid, AgentGrid)
        else not grid.agents_at(index)
    )


def _anywhere(grid: Grid[Cell]) -> int:
    """Return a position that has room. Guessing is quicker than listing, unless few have."""
    for _ in range(30):
        if _has_room(grid, index := grid.rng.randrange(grid.geometry.area)):
            return index
    free = [index for index in range(grid.geometry.area) if _has_room(grid, index)]
    if not free:
        raise BadValueError(
            "Every position of this board is full. Use a bigger board, or give the "
            "controller a higher capacity=."
        )
    return grid.rng.choice(free)


def scatter_in_crowds(grid: AgentGrid, value: object, count: int) -> None:
    """Add agents one by one, each at a position that is drawn from those with room."""
    if count and is_background(grid, value):
        raise not_to_be_added(grid.cell_type)
    capacity, area = grid.geometry.capacity, grid.geometry.area
    room = min(MAX_AGENTS, (capacity or MAX_AGENTS) * area) - population(grid)
    if count > max(room, 0):
        raise BadValueError(
            f"Cannot scatter {count:,} of {brief(value)}: there is room for {room:,}. "
            f"A board holds its capacity at each position, and {MAX_AGENTS:,} in all."
        )
    values = [grid.catalogue.accept(value)] * count
    grid.all_or_nothing(between_steps.join, drawn_with_room(grid, count), values)


def drawn_with_room(grid: AgentGrid, count: int) -> Sequence[int]:
    positions = range(grid.geometry.area)
    if grid.geometry.capacity is None:
        return grid.rng.choices(positions, k=count)
    room = list(map(grid.room_at, positions))
    free, drawn = [index for index in positions if room[index]], []
    for _ in range(count):
        ticket = grid.rng.randrange(len(free))
        drawn.append(index := free[ticket])
        room[index] -= 1
        if not room[index]:  # The last takes its place, which saves moving the rest.
            free[ticket] = free[-1]
            free.pop()
    return drawn


@in_force
def update(grid: Grid[Cell], changes: object) -> None:
    """Replace some agents, or take them away."""
    _check_has_agents(grid, "update", "cell.state = state")
    if not isinstance(grid, AgentGrid):
        raise BadTypeError("A FastWaTor has no update(). Write game[x, y] = agent.")
    grid.all_or_nothing(between_steps.update, changes)


def _check_has_agents(grid: Grid[Cell], method: str, instead: str) -> None:
    if not isinstance(grid.catalogue, KindCatalogue):
        raise BadTypeError(
            f"{method}() is for agents, and this board's cells are "
            f"{grid.cell_type.__name__}. Write {instead}."
        )
