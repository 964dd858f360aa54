"""The engine for any table: a byte a cell, and one look-up for each."""

from collections.abc import Callable
from functools import cached_property, partial
from random import Random

import numpy as np

from automata.core.geometry import Geometry
from automata.fast.margin import Margin
from automata.fast.tables.indexer import Indexer
from automata.fast.tables.table import CERTAIN, Table
from automata.fast.tools import TINY_CELLS, Array, bands, has_numba
from automata.fast.workers import WorkerPool


class LookupEngine:
    """Keeps state numbers in a [y, x] array."""

    MAX_CELLS = 2**28

    def __init__(self, geometry: Geometry, table: Table) -> None:
        self.geometry, self.table, self.reach = geometry, table, table.reach
        self.data: Array = np.zeros(
            (geometry.height, geometry.width), table.outcomes.dtype
        )
        self._bands = list(bands(geometry.width, geometry.height))
        self.uses_chance = len(table.limits) > 0
        # Past a fixed edge is a number that is too high to be a state.
        self._margin = Margin(geometry, table.reach, nothing=[len(table.starts)])
        self._indexer = Indexer(table, geometry)

    def rows(self, top: int, bottom: int) -> Array:
        return self.data[top:bottom]

    def set_rows(self, top: int, rows: Array) -> None:
        self.data[top : top + len(rows)] = rows

    def get(self, x: int, y: int) -> int:
        return int(self.data[y, x])

    def counts(self) -> list[int]:
        states = len(self.table.starts)
        if len(self._bands) == 1:
            return count_values(self.data, states)
        tallies = (count_values(self.rows(*band), states) for band in self._bands)
        return list(map(sum, zip(*tallies, strict=True)))

    def later(self, most: int, rng: Random, pool: WorkerPool) -> tuple[Array, int]:
        """Return the cells one generation on, and 1 for that generation."""
        seed = rng.getrandbits(64) if self.uses_chance else None
        padded, new = self._margin.around([self.data])[0], np.empty_like(self.data)
        is_compiled = new.size > TINY_CELLS and has_numba()
        look_up = self._kernel if is_compiled else self._look_up

        def work(band: tuple[int, int]) -> None:
            top, rows = band[0], new[band[0] : band[1]]
            draws = _NO_DRAWS if seed is None else _draws(seed, top, rows.shape)
            look_up(padded, top, draws, rows)

        pool.share(work, self._bands, stoppable=True)
        return new, 1

    def meets_chance(self) -> bool:
        """Say whether chance will decide the next state of any cell."""
        if not self.uses_chance:
            return False
        padded, limits = self._margin.around([self.data])[0], self.table.limits[0]
        entries = (self._indexer.entries(padded, *band) for band in self._bands)
        return any((limits.take(each) < CERTAIN - 1).any() for each in entries)

    def _look_up(self, padded: Array, top: int, draws: Array, new: Array) -> None:
        """Fill `new` with the next states of the rows from `top`."""
        table, entries = self.table, self._indexer.entries(padded, top, top + len(new))
        table.outcomes[0].take(entries, out=new, mode="clip")
        for k in range(len(table.limits)):
            unlikely = np.flatnonzero(
                draws > table.limits[k].take(entries, mode="clip")
            )
            new.flat[unlikely] = table.outcomes[k + 1][entries.flat[unlikely]]

    @cached_property
    def _kernel(self) -> Callable[..., None]:
        """`_look_up` once more, for Numba."""
        from automata.fast.tables.kernels import SORTS, look_up

        table = self.table
        questions = [
            (SORTS.index(sort), *(about if sort == "state" else (about, 0)))
            for sort, about in table.questions
        ]
        return partial(
            look_up,
            np.array(questions, np.int64).reshape(-1, 3),
            np.array(table.offsets, np.int64).reshape(-1, 2),
            *(table.starts, table.strides, table.outcomes, table.limits),
        )


_NO_DRAWS = np.zeros((0, 0), np.uint32)


def count_values(values: Array, how_many: int) -> list[int]:
    """Return how often each number from 0 occurs."""
    if how_many <= 12 and values.size > 4000:  # Then this is far quicker than bincount.
        return [int(np.count_nonzero(values == number)) for number in range(how_many)]
    counts: list[int] = np.bincount(values.ravel(), minlength=how_many).tolist()
    return counts


def _draws(seed: int, top: int, shape: tuple[int, ...]) -> Array:
    """Return random 32-bit numbers that do not depend on which thread asks."""
    cells = shape[0] * shape[1]
    raw = np.random.SFC64([seed, top]).random_raw((cells + 1) // 2)
    return raw.view(np.uint32)[:cells].reshape(shape)
