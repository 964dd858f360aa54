"""What every grid on arrays does alike: filling, counting and measuring, by bands."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from automata.core.grid import Grid
from automata.core.neighbourhood import Neighbourhood, as_neighbourhood
from automata.fast.tools import Array, bands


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


class BandedGrid(Grid):
    """A grid with no object for each cell. Its random fills match those of objects."""

    #: The most threads to use, or None for one on each core.
    threads: int | None = None

    @abstractmethod
    def rows(self, top: int, bottom: int) -> Array:
        """Return the state numbers of some rows."""

    @abstractmethod
    def paint(self, top: int, choices: Array, values: Sequence[Any]) -> None:
        """Set each cell from row `top` to values[choice], or leave it if that is -1."""

    def bands(self) -> Iterator[tuple[int, int]]:
        return bands(self.geometry.width, self.geometry.height)

    def numbers(self) -> Any:
        return np.concatenate([self.rows(*band).ravel() for band in self.bands()])

    def filled(self) -> Any:
        width = self.geometry.width
        return np.concatenate(
            [np.flatnonzero(self.rows(*b)) + b[0] * width for b in self.bands()]
        )

    def extent(self) -> tuple[int, int, int, int]:
        in_columns, in_rows = (
            np.zeros(self.geometry.width, bool),
            np.zeros(self.geometry.height, bool),
        )
        for top, bottom in self.bands():
            rows = self.rows(top, bottom)
            in_columns |= rows.any(axis=0)
            in_rows[top:bottom] = rows.any(axis=1)
        if not in_rows.any():
            return 0, 0, 0, 0
        (left, right), (top, bottom) = (
            np.flatnonzero(a)[[0, -1]].tolist() for a in (in_columns, in_rows)
        )
        return left, top, right - left + 1, bottom - top + 1

    def around(self, index: int, neighbourhood: Neighbourhood) -> tuple[Any, ...]:
        as_neighbourhood(neighbourhood, self.cell_type.__name__)
        return tuple(self.cells[i] for i in self.geometry.around(index, neighbourhood))

    def clear(self) -> None:
        for top, bottom in self.bands():
            self.paint(
                top,
                np.zeros((bottom - top, self.geometry.width), np.int8),
                self.known_values()[:1],
            )

    def randomise(self, values: Sequence[Any], shares: Sequence[float]) -> None:
        # NumPy's older generator is the same as Python's, so it can stand in for it.
        version, (*key, position), spare = self.rng.getstate()
        twin = np.random.RandomState()
        twin.set_state(("MT19937", np.array(key, np.uint32), position, 0, 0.0))
        values = [*values, self.known_values()[0]]
        for top, bottom in self.bands():
            draws = twin.random_sample((bottom - top, self.geometry.width))
            choices = np.zeros(draws.shape, np.int32)
            for limit in accumulate(shares):
                choices += draws >= limit
            self.paint(top, choices, values)
        _, words, position, *_ = twin.get_state()
        self.rng.setstate((version, (*map(int, words), position), spare))

    def fill_free(self, ranks: Sequence[int], value: Any) -> None:
        waiting, passed = np.sort(np.array(ranks, np.int64)), 0
        for top, bottom in self.bands():
            rows = self.rows(top, bottom)
            free, choices = np.flatnonzero(rows == 0), np.full(rows.shape, -1)
            here, waiting = np.split(
                waiting, [np.searchsorted(waiting, passed + len(free))]
            )
            choices.flat[free[here - passed]] = 0
            self.paint(top, choices, [value])
            passed += len(free)
