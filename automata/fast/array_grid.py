"""What every grid on arrays does alike: filling, counting and measuring, by bands."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from automata.board.amounts import array_of
from automata.board.counting import extent, filled
from automata.board.endless.growing import corners_in_use
from automata.board.filling.whole_board import clear, fill_by_chance, fill_free
from automata.core.copying.contents import Column
from automata.core.copying.description import fill
from automata.core.copying.packed import Packed
from automata.core.grid import C, Grid
from automata.core.neighbourhood import Neighbourhood, as_neighbourhood
from automata.fast.tools import Array, bands, thread_count
from automata.fast.workers import WorkerPool
from automata.mistakes.slips import Neighbours

#: A board of up to this many cells is stepped in less time than threads take to start.
SMALL_CELLS = 20_000


class OnDemand(Sequence[Any]):
    """A sequence whose items are made when they are asked for."""

    def __init__(self, length: int, make: Callable[[int], Any]) -> None:
        self._indices, self._make = range(length), make

    def __len__(self) -> int:
        return len(self._indices)

    def __getitem__(self, index: int | slice) -> Any:
        chosen = self._indices[index]
        return (
            tuple(map(self._make, chosen))
            if isinstance(chosen, range)
            else self._make(chosen)
        )

    def __repr__(self) -> str:
        return f"<{len(self):,} cells, each made when it is asked for>"


class ThreadedGrid(Grid[C]):
    """A grid with a limit on its threads, which a copy of it keeps."""

    #: The most threads that it may use, or None for one on each core.
    threads: int | None = None

    def __reduce__(self) -> tuple[object, ...]:
        cls, arguments, description = super().__reduce__()
        return cls, arguments, (description, self.threads)

    def __setstate__(self, state: Any) -> None:
        description, self.threads = state
        fill(self, description)


class ArrayGrid(ThreadedGrid[C]):
    """A grid with no object for each cell. It is worked on in bands of rows."""

    #: The threads that `advance` shares its work between. `running` starts them.
    pool = WorkerPool(1)

    @property
    def cells(self) -> Sequence[C]:
        return OnDemand(self.geometry.area, self.cell_at)

    @abstractmethod
    def cell_at(self, index: int) -> C:
        """Make an object that stands for one cell."""

    @abstractmethod
    def rows(self, top: int, bottom: int) -> Array:
        """Return the state numbers of some rows."""

    @abstractmethod
    def paint(self, top: int, choices: Array, values: Sequence[Any]) -> None:
        """Set each cell from row `top` to values[choice], or leave it if that is -1."""

    @abstractmethod
    def catch_up(self) -> None:
        """Take in any change that has been made to the classes since the last step."""

    def running(self) -> AbstractContextManager[object]:
        """Look at the classes again, and start the threads."""
        self.catch_up()
        is_small = self.geometry.area <= SMALL_CELLS
        self.pool = WorkerPool(1 if is_small else thread_count(self.threads))
        return self.pool

    def seed_check(self) -> None:
        """A rule that draws from another generator never gets as far as arrays."""

    def bands(self) -> Iterator[tuple[int, int]]:
        return bands(self.geometry.width, self.geometry.height)

    def numbers(self) -> Any:
        return np.concatenate([self.rows(*band).ravel() for band in self.bands()])

    def neighbours_in(self, index: int, neighbourhood: Neighbourhood) -> tuple[C, ...]:
        """Work out the neighbours afresh: a table of them would not fit in memory."""
        neighbourhood = as_neighbourhood(neighbourhood, self.cell_type)
        around = self.geometry.around(index, neighbourhood)
        self.has_met_the_edge |= len(around) < len(neighbourhood)
        return Neighbours(map(self.cell_at, around))


def as_array(column: Column) -> Array:
    """Return a column of numbers as an array, without copying it if it is packed."""
    if isinstance(column, Packed):
        return np.frombuffer(column.data, column.typecode)
    return array_of(tuple(column))


# The versions, for arrays, of the functions that go over a whole board.


@filled.register(ArrayGrid)
def _filled(grid: ArrayGrid[Any]) -> Any:
    width = grid.geometry.width
    return np.concatenate(
        [np.flatnonzero(grid.rows(top, end)) + top * width for top, end in grid.bands()]
    )


@extent.register(ArrayGrid)
def _extent(grid: ArrayGrid[Any]) -> tuple[int, int, int, int]:
    in_columns = np.zeros(grid.geometry.width, bool)
    in_rows = np.zeros(grid.geometry.height, bool)
    for top, bottom in grid.bands():
        rows = grid.rows(top, bottom)
        in_columns |= rows.any(axis=0)
        in_rows[top:bottom] = rows.any(axis=1)
    if not in_rows.any():
        return 0, 0, 0, 0
    left, right = np.flatnonzero(in_columns)[[0, -1]].tolist()
    top, bottom = np.flatnonzero(in_rows)[[0, -1]].tolist()
    return left, top, right - left + 1, bottom - top + 1


@corners_in_use.register(ArrayGrid)
def _corners_in_use(grid: ArrayGrid[Any]) -> list[tuple[int, ...]]:
    left, top, width, height = extent(grid)
    x, y = grid.geometry.position(top * grid.geometry.width + left)
    return [(x, y), (x + width - 1, y + height - 1)] if width else []


@clear.register(ArrayGrid)
def _clear(grid: ArrayGrid[Any]) -> None:
    for top, bottom in grid.bands():
        choices = np.zeros((bottom - top, grid.geometry.width), np.int8)
        grid.paint(top, choices, [grid.catalogue.blank])


@fill_by_chance.register(ArrayGrid)
def _fill_by_chance(
    grid: ArrayGrid[Any], values: Sequence[object], limits: list[float]
) -> None:
    # NumPy's older generator is the same as Python's, so it can stand in for it.
    version, (*key, position), spare = grid.rng.getstate()
    twin = np.random.RandomState()
    twin.set_state(("MT19937", np.array(key, np.uint32), position, 0, 0.0))
    for top, bottom in grid.bands():
        draws = twin.random_sample((bottom - top, grid.geometry.width))
        choices = np.zeros(draws.shape, np.int32)
        for limit in limits:
            choices += draws >= limit
        grid.paint(top, choices, values)
    _, words, position, *_ = twin.get_state()
    grid.rng.setstate((version, (*map(int, words), position), spare))


@fill_free.register(ArrayGrid)
def _fill_free(grid: ArrayGrid[Any], ranks: Sequence[int], value: object) -> None:
    waiting, passed = np.sort(np.array(ranks, np.int64)), 0
    for top, bottom in grid.bands():
        rows = grid.rows(top, bottom)
        free, choices = np.flatnonzero(rows == 0), np.full(rows.shape, -1, np.int8)
        here, waiting = np.split(
            waiting, [np.searchsorted(waiting, passed + len(free))]
        )
        choices.flat[free[here - passed]] = 0
        grid.paint(top, choices, [value])
        passed += len(free)
