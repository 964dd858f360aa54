"""The symbol and the colour that one cell has on its board."""

from typing import cast

from automata.board.counting import is_blank
from automata.core.catalogues.states import StateCatalogue
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.core.state_cell import StateCell
from automata.pictures.palette import Colour


def symbol_of(grid: Grid[Cell], cell: Cell) -> object:
    """Return a cell's symbol. One symbol for a whole rule is for its non-blank cells."""
    if not isinstance(type(cell).symbol, property) and (
        catalogue := _if_blank(grid, cell)
    ):
        return catalogue.symbol(catalogue.value_of(cell))
    return cell.symbol


def colour_of(grid: Grid[Cell], cell: Cell) -> Colour:
    """Return a cell's colour. One colour for a whole rule is for its non-blank cells."""
    if not isinstance(type(cell).colour, property) and (
        catalogue := _if_blank(grid, cell)
    ):
        return catalogue.colour(catalogue.value_of(cell))
    return cell.colour


def _if_blank(grid: Grid[Cell], cell: Cell) -> StateCatalogue | None:
    """Return the catalogue of a state cell that is blank, and None for any other cell."""
    if isinstance(cell, StateCell) and is_blank(grid, cell):
        return cast("StateCatalogue", grid.catalogue)
    return None
