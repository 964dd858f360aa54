"""Filling the whole board: clear, randomise and scatter.

With @singledispatch, a class of grid can have its own version of a function. The array
grids have theirs in fast/array_grid.py, and those draw the same random numbers as these.
"""

from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import singledispatch
from itertools import accumulate
from typing import Any

from automata.board.counting import population
from automata.board.filling.adding import drawn_with_room, scatter_in_crowds
from automata.board.filling.numbers import value_of
from automata.core import between_steps
from automata.core.agent_grid import AgentGrid
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.core.parameters.of_a_class import is_number
from automata.core.sorted_lists import nth_missing
from automata.core.state_grid import StateGrid
from automata.errors import BadTypeError, BadValueError, brief, whole_number


@singledispatch
def clear(grid: Any) -> None:
    """Make every cell blank."""
    blank = grid.catalogue.blank
    grid.write((index, blank) for index in range(grid.geometry.area))


def randomise(grid: Grid[Cell], density: object) -> None:
    """Fill the board afresh, given one density or ``{value: share}``."""
    shares: list[Any] = (
        list(density.values()) if isinstance(density, Mapping) else [density]
    )
    if not all(is_number(share) for share in shares):
        raise BadTypeError(
            f"The density is a number or {{state: share}}, not {brief(density)}."
        )
    if not (all(share >= 0 for share in shares) and sum(shares) <= 1 + 1e-9):
        raise BadValueError(
            f"The density {brief(density)} must come to between 0 and 1: "
            "for three cells in ten, use 0.3."
        )
    if isinstance(density, Mapping):
        values = grid.catalogue.accept_all(density, range(grid.geometry.area))
    else:
        values = list(grid.catalogue.values[1:]) or [value_of(grid, 1)]
        shares = [shares[0] / len(values)] * len(values)
    fill_by_chance(grid, [*values, grid.catalogue.blank], list(accumulate(shares)))


@singledispatch
def fill_by_chance(grid: Any, values: Sequence[object], limits: list[float]) -> None:
    """Draw a number for each cell, and give it the first value whose limit is higher.

    The last value has no limit.
    """
    draws = (grid.rng.random() for _ in range(grid.geometry.area))
    grid.write(enumerate(values[bisect(limits, draw)] for draw in draws))


def scatter(grid: Grid[Cell], value: object, count: int) -> None:
    """Put a value on exactly `count` blank cells, chosen at random."""
    count = whole_number(count, f"The count for {brief(value)}", least=0)
    if isinstance(grid, AgentGrid) and grid.has_crowds:
        scatter_in_crowds(grid, value, count)
        return
    is_on_objects = isinstance(grid, AgentGrid | StateGrid)
    in_use = len(grid.indices_in_use()) if is_on_objects else population(grid)
    free = grid.geometry.area - in_use
    if count > free:
        raise BadValueError(
            f"Cannot scatter {count} of {brief(value)}: only {free} cells "
            "are free. Use fewer, or a bigger board."
        )
    value = grid.catalogue.accept(value)
    fill_free(grid, grid.rng.sample(range(free), count), value)


def scatter_afresh(grid: Grid[Cell], agents: Sequence[object]) -> None:
    """Clear the board, and put each of some agents at a position that is chosen at random."""
    clear(grid)
    if isinstance(grid, AgentGrid) and grid.has_crowds:
        indices = drawn_with_room(grid, len(agents))
        grid.all_or_nothing(between_steps.join, indices, agents)
    else:
        indices = grid.rng.sample(range(grid.geometry.area), len(agents))
        grid.write(zip(indices, agents, strict=True))


@singledispatch
def fill_free(grid: Any, ranks: Sequence[int], value: object) -> None:
    """Put a value on some blank cells: rank 0 is the first of them, row by row."""
    in_use = grid.indices_in_use()
    grid.write([(nth_missing(in_use, rank), value) for rank in ranks])
