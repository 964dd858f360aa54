"""From the state numbers of a pattern to a board's own values."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from automata.core.catalogues.kinds import KindCatalogue
from automata.core.catalogues.states import Unlimited
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.errors import BadValueError
from automata.patterns import notes


def value_of(grid: Grid[Cell], number: Any) -> Any:
    """Return the state or the kind that a state number stands for."""
    if holds_numbers(grid):
        return type(grid.catalogue.blank)(number) if isinstance(number, int) else number
    known = grid.catalogue.values
    if number >= len(known):
        raise BadValueError(
            f"This {grid.cell_type.__name__} board has no state number {number}; its "
            f"highest is {len(known) - 1}. Use a rule with more states, or give the "
            "states or kinds themselves."
        )
    return known[int(number)]


def values_for(grid: Grid[Cell], comments: list[str]) -> Callable[[int], Any]:
    """Return the way from a pattern's numbers to values: by name, if it names kinds."""
    catalogue, names = grid.catalogue, notes.kinds_in(comments)
    if not names or not isinstance(catalogue, KindCatalogue):
        return partial(value_of, grid)

    @cache
    def kind(number: int) -> Any:
        if number not in names:
            return value_of(grid, number)
        if names[number] not in catalogue.by_name:
            raise BadValueError(
                f"The pattern has {names[number]}, and this board knows only "
                f"{', '.join(catalogue.by_name)}. To introduce that kind first, write "
                f"scatter({names[number]}, 0)."
            )
        return catalogue.by_name[names[number]]

    return kind


def holds_numbers(grid: Grid[Cell]) -> bool:
    """Say whether any number is a state, and so is its own state number."""
    return isinstance(grid.catalogue, Unlimited) and grid.catalogue.are_numbers
