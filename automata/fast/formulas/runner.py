"""Running a recording over a board, whose arrays have a margin for what lies past it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from automata.core.geometry import Geometry
from automata.fast.formulas.programs import WITH_NUMBA, WITH_NUMPY, Program
from automata.fast.formulas.recording import Formula, Recording
from automata.fast.formulas.terms import FALSE
from automata.fast.margin import Arrays
from automata.fast.tools import BAND_CELLS, TINY_CELLS, has_numba
from automata.fast.workers import WorkerPool
from automata.rules.probing.situation import Refusal

#: NumPy is given this many cells at a time, so that its arrays stay in the cache.
NUMPY_CELLS = 2**14


class Box(NamedTuple):
    """Some rows and columns of the arrays. `bottom` and `right` are past the last."""

    top: int
    bottom: int
    left: int
    right: int


class Runner:
    """Works out a recording's results for all the cells at once."""

    def __init__(
        self, recording: Recording, geometry: Geometry, *, may_compile: bool
    ) -> None:
        self._recording, self._geometry = recording, geometry
        self._is_compiled = may_compile and geometry.area > TINY_CELLS and has_numba()
        self._jobs = self._divide_the_work()
        formulas = recording.inside, recording.anywhere
        self._has_doubts = any(formula.doubt is not FALSE for formula in formulas)

    def run(
        self, old: Arrays, new: Arrays, seed: int, generation: int, pool: WorkerPool
    ) -> Sequence[int]:
        """Fill `new`, and return the indices of the cells that are in doubt."""
        reach, size = self._recording.reach, self._geometry
        doubts = np.zeros(old[0].shape if self._has_doubts else (0, 0), bool)

        def work(job: tuple[Program, Box]) -> None:
            program, box = job
            near = np.s_[
                box.top - reach : box.bottom + reach,
                box.left - reach : box.right + reach,
            ]
            sums = [
                total.over(old[total.part][near], reach, self._is_compiled)
                for total in program.sums.values()
            ]
            given = old, new, reach, np.uint64(seed), np.int64(generation)
            program(*given, doubts, tuple(sums), *box)

        pool.share(work, self._jobs, stoppable=True)
        if not (self._has_doubts and doubts.any()):
            return ()
        on_the_board = doubts[reach : reach + size.height, reach : reach + size.width]
        return np.flatnonzero(on_the_board).tolist()

    def _divide_the_work(self) -> list[tuple[Program, Box]]:
        """Return the inside of the board and the strips along its edges, cut into bands."""
        recording, size = self._recording, self._geometry
        reach, inside = recording.reach, self._program(recording.inside)
        top, bottom, left, right = reach, reach + size.height, reach, reach + size.width
        if recording.anywhere is recording.inside:
            return list(_in_bands(inside, Box(top, bottom, left, right)))
        upper, near = min(top + reach, bottom), min(left + reach, right)
        lower, far = max(bottom - reach, upper), max(right - reach, near)
        jobs = list(_in_bands(inside, Box(upper, lower, near, far)))
        anywhere = self._program(recording.anywhere)
        for strip in [
            Box(top, upper, left, right),
            Box(upper, lower, left, near),
            Box(upper, lower, far, right),
            Box(lower, bottom, left, right),
        ]:
            jobs += _in_bands(anywhere, strip)
        return jobs

    def _program(self, formula: Formula) -> Program:
        if self._is_compiled:
            with suppress(Refusal):  # One that is too long to compile is left to NumPy.
                return Program(formula, WITH_NUMBA)
        return Program(formula, WITH_NUMPY)


def _in_bands(program: Program, box: Box) -> Iterator[tuple[Program, Box]]:
    if width := box.right - box.left:
        rows = max(
            (NUMPY_CELLS if program.style is WITH_NUMPY else BAND_CELLS) // width, 1
        )
        for top in range(box.top, box.bottom, rows):
            yield program, box._replace(top=top, bottom=min(top + rows, box.bottom))
