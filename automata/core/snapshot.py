"""Snapshot: a board at one moment, as a value."""

from typing import Any, Self

from attrs import field, frozen

from automata.core.grid import Grid
from automata.errors import BadValueError


@frozen(repr=False)
class Snapshot:
    """A board at one moment. `Controller.restore` goes back to it.

    Snapshots are equal when their cells are, whatever the generation, and they
    can be kept in a set.

    >>> game = Life(5, 4).place("blinker")
    >>> start = game.snapshot()
    >>> start
    <Snapshot of Life 5x4, generation 0, 3 alive>
    >>> game.step().snapshot() == start, game.step().snapshot() == start
    (False, True)
    """

    #: The number of columns.
    width: int
    #: The number of rows.
    height: int
    #: The generation at which it was taken.
    generation: int = field(eq=False)
    _cells: Any
    _sort: str = field(eq=False)
    _random_state: Any = field(eq=False)
    _heading: str = field(eq=False)

    @classmethod
    def _of(cls, grid: Grid, heading: str) -> Self:
        size, random_state = grid.geometry, grid.rng.getstate()
        return cls(
            size.width,
            size.height,
            grid.generation,
            grid.dump(),
            grid.sort,
            random_state,
            heading,
        )

    def _restore(self, grid: Grid) -> None:
        size = grid.geometry
        if (self.width, self.height, self._sort) != (
            size.width,
            size.height,
            grid.sort,
        ):
            raise BadValueError(
                f"{self!r} does not fit this {size.width}x{size.height} board. "
                "Restore it on a controller of the size and sort that it came from."
            )
        grid.load(self._cells)
        grid.generation = self.generation
        grid.rng.setstate(self._random_state)

    def __repr__(self) -> str:
        return f"<Snapshot of {self._heading}>"
