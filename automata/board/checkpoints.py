"""A way back from any change to a board, however it is made."""

from collections.abc import Callable

from automata.core.cell import Cell
from automata.core.copying.contents import dump, load
from automata.core.grid import Grid


def full_checkpoint(grid: Grid[Cell]) -> Callable[[], None]:
    """Return a function that puts back a board's cells, parameters and random numbers.

    A grid's own checkpoint is quicker, but undoes only what its rules do.
    """
    contents, random_state = dump(grid), grid.rng.getstate()
    undo_parameters = checkpoint_parameters(grid)

    def undo() -> None:
        load(grid, contents)
        undo_parameters()
        grid.rng.setstate(random_state)

    return undo


def checkpoint_parameters(grid: Grid[Cell]) -> Callable[[], None]:
    """Return a function that puts back a board's parameters, and the kinds it has seen."""
    catalogues = [
        (layer, layer.cell_type, layer.catalogue.copy()) for layer in grid.layers
    ]

    def undo() -> None:
        for layer, cell_type, catalogue in catalogues:
            layer.adopt(cell_type, catalogue)

    return undo
