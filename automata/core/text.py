"""A grid as text."""

from collections.abc import Callable
from typing import Any

from automata.core.grid import Grid
from automata.errors import BadTypeError, brief
from automata.patterns import printing


class Printed(str):
    """A text that the REPL shows as it is, without quotes."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


def symbol_of(grid: Grid, cell: Any) -> str:
    """Return a cell's symbol in a form that can be seen, and so pasted back."""
    symbol = grid.symbol(cell)
    if not isinstance(symbol, str):
        raise BadTypeError(
            f"The symbol of {type(cell).__name__} is {brief(symbol)}. Use a text such "
            'as "x", or a method with @property above it that returns one.'
        )
    if not symbol.isprintable():  # It must not steer the terminal.
        symbol = "".join(c if c.isprintable() or c == "\u200d" else "?" for c in symbol)
    return symbol.replace(" ", "·") or "·"


def heading(title: str, grid: Grid) -> str:
    """Return a line such as ``Life 6x5, generation 4, 5 alive``."""
    size = f"{grid.geometry.width}x{grid.geometry.height}"
    return printing.printable(
        f"{title} {size}, generation {grid.generation}, {tally(grid)}"
    )


def tally(grid: Grid) -> str:
    """Return the counts of what is not blank, or one total if they are too many."""
    counts = list(grid.census().items())[1:]
    if 0 < len(counts) <= 5 and all(
        name[:1].isalpha() and name != "other" for name, _ in counts
    ):
        return ", ".join(f"{count} {name}" for name, count in counts)
    return f"population {grid.population()}"


def whole(grid: Grid, show: Callable[[Grid, Any], str] = symbol_of) -> str:
    """Return every row of the grid."""
    box = (0, 0, grid.geometry.width, grid.geometry.height)
    return "\n".join(printing.render(_by_position(grid, show), box))


def fitted(grid: Grid) -> str:
    """Return as many rows and columns as fit the terminal."""
    symbol, size = _by_position(grid, symbol_of), grid.geometry
    return "\n".join(
        printing.render_to_fit(symbol, size.width, size.height, grid.extent)
    )


def filled_neighbours(grid: Grid, cell: Any) -> str:
    return str(sum(not grid.is_blank(neighbour) for neighbour in cell.neighbours))


def _by_position(
    grid: Grid, show: Callable[[Grid, Any], str]
) -> Callable[[int, int], str]:
    return lambda x, y: show(grid, grid.cells[y * grid.geometry.width + x])
