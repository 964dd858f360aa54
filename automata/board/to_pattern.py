"""A board as a pattern, which holds state numbers and nothing else."""

from automata.board.counting import filled, population
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.catalogues.states import Unlimited
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.errors import BadValueError, brief
from automata.patterns import notes
from automata.patterns.cells import Cells, Rows, check_population
from automata.patterns.pattern import Pattern
from automata.rules.naming import rule_name


def pattern_of(grid: Grid[Cell]) -> Pattern:
    """Return the non-blank cells of a grid, with where they are and the rule's name."""
    check_storable(grid)
    check_population(population(grid))
    board, numbers = grid.geometry.rectangle("a pattern"), grid.numbers()
    rows: Rows = {}
    for index in filled(grid):
        x, y = board.position(int(index))
        rows.setdefault(y, {})[x] = int(numbers[index])
    cells = Cells(rows)
    origin = (cells.left, cells.top)
    if not grid.geometry.is_endless:  # Golly counts from the middle of a finite board.
        origin = (cells.left - board.width // 2, cells.top - board.height // 2)
    rule = rule_name(grid.variant, grid)
    note = _note(grid, rule)
    return Pattern(
        cells, rule, description=note, generation=grid.generation, origin=origin
    )


def _note(grid: Grid[Cell], rule: str) -> str:
    """Return the comment that a pattern needs, to be put back as it was."""
    if isinstance(grid.catalogue, KindCatalogue):
        return notes.about_kinds(grid.catalogue.by_name)
    has_rows = notes.is_elementary(rule) and grid.geometry.height > 1
    return notes.SEPARATE_ROWS if has_rows else ""


def check_storable(grid: Grid[Cell]) -> None:
    """Refuse states that whole numbers from 0 could not bring back."""
    catalogue = grid.catalogue
    grid.geometry.rectangle("a pattern")
    if grid.has_crowds:
        raise BadValueError(
            "A pattern holds one number for each position, and this board has crowds. "
            "Save it as .json, or take what you need from game.agents()."
        )
    if isinstance(catalogue, Unlimited):
        for state in grid.counts():
            if not (
                catalogue.are_numbers
                and catalogue.blank == 0 <= state < 10**9
                and state % 1 == 0
            ):
                raise BadValueError(
                    f"A pattern holds whole state numbers, with 0 for blank, and this "
                    f"{catalogue.owner} board has {brief(state)}. Save it as .json or, if "
                    "its states are numbers, as .csv or .npy."
                )
