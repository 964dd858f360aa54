"""A board as a pattern, which holds state numbers and nothing else."""

from __future__ import annotations

from typing import TYPE_CHECKING

from automata import looks
from automata.errors import BadValueError, brief
from automata.legends.kinds import KindLegend
from automata.legends.states import Unlimited
from automata.patterns import notes
from automata.patterns.cells import Cells, Rows, check_population
from automata.patterns.pattern import Pattern

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid


def pattern_of(grid: Grid[Cell], rule: str) -> Pattern:
    """Return the non-blank cells of a grid, and where on it they are."""
    check_storable(grid)
    check_population(looks.population(grid))
    board, numbers = grid.geometry, grid.numbers()
    rows: Rows = {}
    for index in looks.filled(grid):
        x, y = board.position(int(index))
        rows.setdefault(y, {})[x] = int(numbers[index])
    cells = Cells(rows)
    origin = (cells.left - board.width // 2, cells.top - board.height // 2)
    note = _note(grid, rule)
    return Pattern(
        cells, rule, description=note, generation=grid.generation, origin=origin
    )


def _note(grid: Grid[Cell], rule: str) -> str:
    """Return the comment that a pattern needs, to be put back as it was."""
    if isinstance(grid.legend, KindLegend):
        return notes.about_kinds(grid.legend.by_name)
    has_rows = notes.is_elementary(rule) and grid.geometry.height > 1
    return notes.SEPARATE_ROWS if has_rows else ""


def check_storable(grid: Grid[Cell]) -> None:
    """Refuse states that whole numbers from 0 could not bring back."""
    legend = grid.legend
    if isinstance(legend, Unlimited):
        for state in grid.counts():
            if not (
                legend.numeric and legend.blank == 0 <= state < 10**9 and state % 1 == 0
            ):
                raise BadValueError(
                    f"A pattern holds whole state numbers, with 0 for blank, and this "
                    f"{legend.owner} board has {brief(state)}. Save it as .json, or take "
                    "what you need from game.cells or numpy.asarray(game)."
                )
