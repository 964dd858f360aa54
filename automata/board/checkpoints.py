"""A way back from any change to a board, however it is made."""

from collections.abc import Callable

from automata.core.cell import Cell
from automata.core.copying.contents import dump, load
from automata.core.grid import Grid


def full_checkpoint(grid: Grid[Cell]) -> Callable[[], None]:
    """Return a function that puts back a board's cells, parameters and random numbers.

    A grid's own checkpoint is quicker, but undoes only what its rules do.
    """
    contents, parameters, random_state = (
        dump(grid),
        grid.parameters,
        grid.rng.getstate(),
    )

    def undo() -> None:
        load(grid, contents)
        grid.adopt(parameters)
        grid.rng.setstate(random_state)

    return undo
