"""The engine for any table: a byte a cell, and one look-up for each."""

from random import Random
from typing import Any

import numpy as np

from automata.core.boundary import Mirror, Torus
from automata.core.geometry import Geometry
from automata.fast.table import Table
from automata.fast.tools import Array, bands, has_numba
from automata.fast.workers import WorkerPool
from automata.lab.situation import Question


class LookupEngine:
    """Keeps state numbers in a [y, x] array."""

    MAX_CELLS = 2**28

    def __init__(self, geometry: Geometry, table: Table) -> None:
        self.geometry, self.table = geometry, table
        self.data: Array = np.zeros(
            (geometry.height, geometry.width), table.outcomes.dtype
        )

    def rows(self, top: int, bottom: int) -> Array:
        return self.data[top:bottom]

    def set_rows(self, top: int, rows: Array) -> None:
        self.data[top : top + len(rows)] = rows

    def get(self, x: int, y: int) -> int:
        return int(self.data[y, x])

    def counts(self) -> list[int]:
        states, size = len(self.table.starts), self.geometry
        tallies = (
            count_values(self.rows(*band), states)
            for band in bands(size.width, size.height)
        )
        return list(map(sum, zip(*tallies, strict=True)))

    def later(self, most: int, rng: Random, pool: WorkerPool) -> tuple[Array, int]:
        """Return the cells one generation on, and 1 for that generation."""
        table, size = self.table, self.geometry
        padded, new = self._padded(), np.empty_like(self.data)
        seed = rng.getrandbits(64) if len(table.limits) else 0
        look_up = _compiled if has_numba() else _look_up

        def work(band: tuple[int, int]) -> None:
            top, bottom = band
            draws = (
                _draws(seed, top, new[top:bottom].shape)
                if len(table.limits)
                else _NO_DRAWS
            )
            look_up(table, padded, top, draws, new[top:bottom])

        pool.share(work, list(bands(size.width, size.height)), stoppable=True)
        return new, 1

    def _padded(self) -> Array:
        """Return the cells with what lies past each edge. Nothing is a state too high."""
        reach, boundary = self.table.reach, self.geometry.boundary
        if isinstance(boundary, Torus | Mirror):
            return np.pad(
                self.data, reach, "wrap" if isinstance(boundary, Torus) else "symmetric"
            )
        return np.pad(self.data, reach, constant_values=len(self.table.starts))


_NO_DRAWS = np.zeros((0, 0), np.uint32)


def count_values(values: Array, how_many: int) -> list[int]:
    """Return how often each number from 0 occurs."""
    if how_many <= 12:  # Comparing bytes is far quicker than bincount.
        return [int(np.count_nonzero(values == number)) for number in range(how_many)]
    return [int(count) for count in np.bincount(values.ravel(), minlength=how_many)]


def _draws(seed: int, top: int, shape: tuple[int, ...]) -> Array:
    """Return random 32-bit numbers that do not depend on which thread asks."""
    cells = shape[0] * shape[1]
    raw = np.random.SFC64([seed, top]).random_raw((cells + 1) // 2)
    return raw.view(np.uint32)[:cells].reshape(shape)


def _look_up(table: Table, padded: Array, top: int, draws: Array, new: Array) -> None:
    """Fill `new` with the next states of the rows from `top`."""
    reach, (rows, width) = table.reach, new.shape
    around = padded[top : top + rows + 2 * reach]
    own = around[reach : reach + rows, reach : reach + width]
    small = np.min_scalar_type(table.outcomes.shape[1])  # Narrow numbers add faster.

    def by_state(values: Array) -> Any:
        return (
            small.type(values[0])
            if values.min() == values.max()
            else values.astype(small).take(own)
        )

    gaps = np.diff(table.starts)
    even = len(gaps) and gaps.min() == gaps.max()
    entry = own * small.type(gaps[0]) if even else table.starts.astype(small).take(own)
    for question, strides in zip(table.questions, table.strides, strict=True):
        entry += _answers(question, table, around, top, len(padded) - 2 * reach).astype(
            entry.dtype
        ) * by_state(strides)
    entry = entry.astype(np.intp)
    table.outcomes[0].take(entry, out=new, mode="clip")
    for limits, outcomes in zip(table.limits, table.outcomes[1:], strict=True):
        unlikely = np.flatnonzero(draws > limits.take(entry, mode="clip"))
        new.flat[unlikely] = outcomes[entry.flat[unlikely]]


def _answers(
    question: Question, table: Table, around: Array, top: int, height: int
) -> Any:
    """Return every cell's answer to one question."""
    (sort, about), reach = question, table.reach
    rows, width = (side - 2 * reach for side in around.shape)

    def shifted(cells: Array, dx: int, dy: int) -> Array:
        return cells[reach + dy : reach + dy + rows, reach + dx : reach + dx + width]

    if sort == "state":  # Past an edge the answer is not used, but must be in range.
        return np.minimum(shifted(around, *about), len(table.starts) - 1)
    if sort == "count":
        matches = (around == about).view(np.uint8)
        total = np.zeros((rows, width), np.min_scalar_type(len(table.offsets)))
        for dx, dy in table.offsets:
            total += shifted(matches, dx, dy)
        return total
    places, length = (
        (np.arange(width), width)
        if sort == "column"
        else (np.arange(top, top + rows)[:, None], height)
    )
    return (places + about >= 0) & (places + about < length)


def _compiled(table: Table, padded: Array, top: int, draws: Array, new: Array) -> None:
    from automata.fast.kernels import SORTS, look_up

    questions = [
        (SORTS.index(sort), *(about if sort == "state" else (about, 0)))
        for sort, about in table.questions
    ]
    look_up(
        np.array(questions, np.int64).reshape(-1, 3),
        np.array(table.offsets, np.int64).reshape(-1, 2),
        *(table.starts, table.strides, table.outcomes, table.limits),
        *(padded, top, draws, new),
    )
