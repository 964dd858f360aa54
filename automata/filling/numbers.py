"""From the state numbers of a pattern or an array to a board's own values."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from automata.errors import BadValueError
from automata.legends.states import Unlimited

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid


def value_of(grid: Grid[Cell], number: Any) -> Any:
    """Return the state or the kind that a state number stands for."""
    if holds_numbers(grid):
        return type(grid.legend.blank)(number) if isinstance(number, int) else number
    known = grid.legend.values
    if number >= len(known):
        raise BadValueError(
            f"This {grid.cell_type.__name__} board has no state number {number}; its "
            f"highest is {len(known) - 1}. Use a rule with more states, or give the "
            "states or kinds themselves."
        )
    return known[int(number)]


def holds_numbers(grid: Grid[Cell]) -> bool:
    """Say whether any number is a state, and so is its own state number."""
    return isinstance(grid.legend, Unlimited) and grid.legend.numeric
