"""The engine for two-state rules that count: 64 cells in each machine word.

Bit 0 of a row, and the bit after its last cell, stand for what lies past the edge.
The rows follow each other in one long run of words, so shifting that run by one bit
lines every cell up with the neighbour beside it. The neighbours are then added up as
a circuit would add them, 64 sums at a time.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from automata.core.boundary import BlankBeyond, Mirror, Torus
from automata.core.geometry import Geometry
from automata.core.neighbourhood import Offset, moore
from automata.fast.tools import Array, bands, has_numba
from automata.fast.workers import WorkerPool

FIXED, TORUS, MIRROR = range(3)
#: A band of this many words, and its working copies, stay in the processor's cache.
BAND_WORDS = 20_000


class PackedEngine:
    """Keeps cells as bits in a [y, word] array."""

    MAX_CELLS = 2**30
    uses_chance, reach = False, 1

    def __init__(
        self, geometry: Geometry, by_count: dict[tuple[int, int], int]
    ) -> None:
        self.geometry = geometry
        #: The next state, at index 2 * count + own state.
        self.rule = tuple(by_count.get((i % 2, i // 2), 0) for i in range(18))
        self.edge = {Torus: TORUS, Mirror: MIRROR}.get(type(geometry.boundary), FIXED)
        # Most files get a small endless board, and are done before Numba could be loaded.
        is_endless = isinstance(geometry.boundary, BlankBeyond)
        self._is_worth_compiling = geometry.area > 2**20 or not is_endless
        # The rule and the neighbourhood, as the compiled loop takes them.
        flags = [offset in geometry.neighbourhood.offsets for offset in moore().offsets]
        self._changes = _as_words(_as_changes(self.rule))
        self._used = None if all(flags) else _as_words(flags)
        self.data: Array = np.zeros(
            (geometry.height, (geometry.width + 65) // 64), "<u8"
        )

    def rows(self, top: int, bottom: int) -> Array:
        bits = np.unpackbits(
            self.data[top:bottom].view(np.uint8), axis=1, bitorder="little"
        )
        return bits[:, 1 : self.geometry.width + 1]

    def set_rows(self, top: int, rows: Array) -> None:
        bits = np.zeros((len(rows), self.data.shape[1] * 64), np.uint8)
        bits[:, 1 : self.geometry.width + 1] = rows
        self.data[top : top + len(rows)] = np.packbits(
            bits, axis=1, bitorder="little"
        ).view("<u8")

    def get(self, x: int, y: int) -> int:
        return int(self.data[y, (x + 1) // 64]) >> (x + 1) % 64 & 1

    def counts(self) -> list[int]:
        parts = bands(self.data.shape[1], len(self.data))
        alive = sum(
            int(np.bitwise_count(self.data[top:end]).sum()) for top, end in parts
        )
        return [self.geometry.area - alive, alive]

    def later(self, most: int, rng: Random, pool: WorkerPool) -> tuple[Array, int]:
        """Return the cells up to `most` generations on, and how many that is.

        Each band takes spare rows from its neighbours, one for each generation, and
        then runs by itself. So threads seldom meet, and the work stays in the cache.
        """
        height, words = self.data.shape
        rows = max(min(BAND_WORDS // words, -(-height // pool.threads)), 64)
        generations, new = min(most, rows // 8), np.empty_like(self.data)
        compiled = self._is_worth_compiling and has_numba()

        def work(top: int) -> None:
            bottom = min(top + rows, height)
            new[top:bottom] = self._band(top, bottom, generations, compiled)

        pool.share(work, range(0, height, rows), stoppable=True)
        return new, generations

    def _band(self, top: int, bottom: int, generations: int, compiled: bool) -> Array:
        height, width, edge = len(self.data), self.geometry.width, self.edge
        first, last = top - generations, bottom + generations
        # At a real edge one row will do, since it is filled in afresh each generation.
        at_top, at_bottom = edge != TORUS and first < 0, edge != TORUS and last > height
        first, last = -1 if at_top else first, height + 1 if at_bottom else last
        band = self.data.take(range(first - 1, last + 1), axis=0, mode="wrap")
        if compiled:
            from automata.fast.tables.kernels import run_packed

            rule, used = self._changes, self._used
            band = run_packed(
                band, generations, width, edge, at_top, at_bottom, rule, used
            )
        else:
            for _ in range(generations):
                _fill_edges(band, width, edge, at_top, at_bottom)
                _step(band, self.geometry.neighbourhood.offsets, self.rule)
        band = band[top - first + 1 : bottom - first + 1]
        return band & _real_bits(width, band.shape[1])


def _as_changes(rule: Sequence[int]) -> list[int]:
    """Return a rule as what each binary digit of its index changes, when it is set.

    To choose between a and b by a bit is ``a ^ bit & (a ^ b)``. Working out every
    ``a ^ b`` beforehand saves a third of each choice in the compiled loop.
    """
    changes = list(rule)
    for digit in (1, 2, 4, 8, 16):
        for index in range(len(changes)):
            if index & digit:
                changes[index] ^= changes[index - digit]
    return changes


def _as_words(flags: Sequence[int]) -> Array:
    """Return a word of 64 ones for each flag that is set, and of 64 zeros if not."""
    return np.array([flag * (2**64 - 1) for flag in flags], np.uint64)


def _real_bits(width: int, words: int) -> Array:
    return np.frombuffer((2 ** (width + 1) - 2).to_bytes(words * 8, "little"), "<u8")


def _fill_edges(
    band: Array, width: int, edge: int, at_top: bool, at_bottom: bool
) -> None:
    if at_top:
        band[1] = band[2] if edge == MIRROR else 0
    if at_bottom:
        band[-2] = band[-3] if edge == MIRROR else 0
    for bit, source in [
        (0, width if edge == TORUS else 1),
        (width + 1, 1 if edge == TORUS else width),
    ]:
        column = band[:, bit // 64]
        column &= ~np.uint64(1 << bit % 64)
        if edge != FIXED:
            column |= (band[:, source // 64] >> source % 64 & 1) << bit % 64


def _step(band: Array, offsets: tuple[Offset, ...], rule: tuple[int, ...]) -> None:
    """Advance all but the two rows at each end, which are only there to be seen."""
    words, run = band.shape[1], band.ravel()
    middle = run[1:-1]
    beside = {
        0: middle,
        -1: middle << 1 | run[:-2] >> 63,
        1: middle >> 1 | run[2:] << 63,
    }
    start, stop = 2 * words - 1, len(run) - 2 * words - 1
    neighbours = [
        beside[dx][start + dy * words : stop + dy * words] for dx, dy in offsets
    ]
    own = middle[start:stop]
    own[:] = _choose(
        rule + (rule[-2:] * 7), [own, *_add(neighbours)], ~np.zeros(1, "<u8")
    )


def _add(ones: list[Array]) -> list[Array]:
    """Return the binary digits of the sum of one-bit numbers, the lowest first."""
    carries = []
    while len(ones) > 1:
        a, b, *ones = ones
        total, carry = a ^ b, a & b
        if ones:
            carry |= total & ones[-1]
            total ^= ones.pop()
        ones.append(total)
        carries.append(carry)
    return ones + _add(carries) if ones else []


def _choose(results: tuple[int, ...], digits: list[Array], all_set: Array) -> Any:
    """Return results[n] in every bit, where `digits` are those of n, the lowest first."""
    results = results[: 2 ** len(digits)]
    if len(set(results)) == 1:
        return all_set * results[0]
    *lower, highest = digits
    low, high = results[: len(results) // 2], results[len(results) // 2 :]
    if low == high:
        return _choose(low, lower, all_set)
    if not any(high):
        return ~highest & _choose(low, lower, all_set)
    if not any(low):
        return highest & _choose(high, lower, all_set)
    unset = _choose(low, lower, all_set)
    return unset ^ (highest & (unset ^ _choose(high, lower, all_set)))
