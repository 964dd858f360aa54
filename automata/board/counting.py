"""Counting the cells of a board, and finding those that are not blank."""

from collections.abc import Mapping, Sequence
from functools import singledispatch
from typing import Any

from automata.core.agent_cell import AgentCell
from automata.core.agent_grid import AgentGrid
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.cell import Cell
from automata.core.clues import UNIQUE_IDS
from automata.core.fields import place_of
from automata.core.grid import Grid
from automata.errors import BadTypeError, whole_number


def census(grid: Grid[Cell]) -> dict[str, int]:
    """Return the number of cells of each state or kind, by name."""
    return grid.catalogue.census(tally(grid))


def population(grid: Grid[Cell]) -> int:
    """Return the number of cells that are not blank."""
    counts = tally(grid).items()
    return sum(count for value, count in counts if not grid.catalogue.is_blank(value))


def agents(grid: Grid[Cell], kind: Any) -> list[Cell]:
    """Return the agents of a kind that are not background, row by row."""
    if not isinstance(grid.catalogue, KindCatalogue):
        raise BadTypeError(
            f"This board's cells are {grid.cell_type.__name__}, which are not agents. "
            "For all of them, use game.cells."
        )
    classes = [
        c for c in grid.catalogue.classes_of(kind) if not grid.catalogue.is_blank(c)
    ]
    return grid.cells_of(classes)


def agents_by_id(grid: Grid[Cell]) -> dict[Any, Any]:
    """Return the agents that are not background, by the ids that the board gave them."""
    everyone: list[Any] = agents(grid, AgentCell)
    return {place_of(agent).id_of(agent): agent for agent in everyone}


def agent_with_id(grid: Grid[Cell], unique_id: object) -> Any:
    """Return the agent that has an id, or None."""
    if unique_id is None:
        return None
    unique_id = whole_number(unique_id, "A unique_id")
    grid.note(UNIQUE_IDS)
    if isinstance(grid, AgentGrid):
        return grid.places.with_id(unique_id)
    return agents_by_id(grid).get(unique_id)  # This says why it has no ids.


def is_blank(grid: Grid[Cell], cell: Cell) -> bool:
    """Say whether a cell is in the blank state, or of the background kind."""
    return grid.catalogue.is_blank(grid.catalogue.value_of(cell))


# With @singledispatch, a class of grid can have its own version of a function.
# The array grids have theirs in fast/.


@singledispatch
def count(grid: Any, given: object) -> int:
    """Return the number of cells in a state, or of a kind and its subclasses."""
    return int(grid.catalogue.count(given, grid.counts()))


@singledispatch
def tally(grid: Any) -> Mapping[Any, int]:
    """Return the grid's counts. States that have one name may be counted as one."""
    counts: Mapping[Any, int] = grid.counts()
    return counts


@singledispatch
def filled(grid: Any) -> Sequence[int]:
    """Return the indices of the cells that are not blank, in order."""
    blank = grid.catalogue.number(grid.catalogue.blank)
    return [index for index, number in enumerate(grid.numbers()) if number != blank]


@singledispatch
def extent(grid: Any) -> tuple[int, int, int, int]:
    """Return the left, top, width and height of the box round those cells."""
    indices, width = filled(grid), grid.geometry.width
    if not indices:
        return 0, 0, 0, 0
    columns = {index % width for index in indices}
    left, top = min(columns), indices[0] // width
    return left, top, max(columns) - left + 1, indices[-1] // width - top + 1
