"""How one cell looks: its symbol, its colour and its repr."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, cast

from automata import guards
from automata.errors import brief
from automata.fields import grid_under, is_placed, values_of
from automata.legends import palette
from automata.legends.palette import Colour
from automata.legends.states import StateLegend
from automata.looks.counting import is_blank

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid


def symbol_of(grid: Grid[Cell], cell: Cell) -> object:
    """Return a cell's symbol. One symbol for a whole rule is for its non-blank cells."""
    if not isinstance(type(cell).symbol, property) and (
        legend := _if_blank(grid, cell)
    ):
        return legend.symbol(legend.value_of(cell))
    return cell.symbol


def colour_of(grid: Grid[Cell], cell: Cell) -> Colour:
    """Return a cell's colour. One colour for a whole rule is for its non-blank cells."""
    if not isinstance(type(cell).colour, property) and (
        legend := _if_blank(grid, cell)
    ):
        return legend.colour(legend.value_of(cell))
    return cell.colour


def _if_blank(grid: Grid[Cell], cell: Cell) -> StateLegend | None:
    """Return the legend of a state cell that is blank, and None for any other cell."""
    if isinstance(cell, guards.GuardedStateCell) and is_blank(grid, cell):
        return cast("StateLegend", grid.legend)
    return None


def default_symbol(agent: Cell) -> str:
    """Return a dot for the background, and otherwise the first letter of the class."""
    return "." if _kind_number(agent) == 0 else type(agent).__name__[0]


def default_colour(agent: Cell) -> Colour:
    """Return a pale colour for the background, and a different one for each kind."""
    number = _kind_number(agent)
    if number == 0:
        return palette.BLANK
    grid = grid_under(agent)
    if grid is not None and grid.ground is not None:
        number += 4  # The ground's own states take their colours from the start.
    return palette.DISTINCT[(number - 1) % len(palette.DISTINCT)]


def _kind_number(agent: Cell) -> int:
    grid = grid_under(agent)
    return int(grid.legend.number(type(agent))) if grid else 1


def describe(cell: Cell) -> str:
    """Return a text such as ``<Shark at (4, 3): age=0, energy=3>``."""
    values, details = values_of(cell), []
    if isinstance(cell, guards.GuardedStateCell):
        details.append(_state_name(values.pop("state")))
        on_a_board = grid_under(cell) is not None
    else:
        # A copy of an agent is not on a board, until it is put there.
        on_a_board = is_placed(cell)
    details += [f"{name}={brief(value)}" for name, value in values.items()]
    where = f" at ({cell.x}, {cell.y})" if on_a_board else ""
    return (
        f"<{type(cell).__name__}{where}{': ' if details else ''}{', '.join(details)}>"
    )


def _state_name(state: object) -> str:
    if isinstance(state, bool):
        return "alive" if state else "dead"
    return state.name if isinstance(state, Enum) else brief(state)
