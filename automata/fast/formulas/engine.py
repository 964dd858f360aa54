"""The engine for a recorded rule: an array for each part of the states."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import Any

import numpy as np

from automata.core.clues import CHANCE, GENERATION
from automata.core.geometry import Geometry
from automata.core.orders import Order
from automata.fast.array_grid import ArrayGrid
from automata.fast.formulas import terms
from automata.fast.formulas.ask_one_cell import CellAsker
from automata.fast.formulas.codings import Coding
from automata.fast.formulas.dice import STRIDE
from automata.fast.formulas.programs import ONE_BY_ONE, Program
from automata.fast.formulas.recording import Recording, record
from automata.fast.formulas.runner import Runner
from automata.fast.margin import Arrays, Margin
from automata.fast.tables.lookup import count_values
from automata.fast.tools import Array, why_no_numba
from automata.rules.probing.situation import Refusal

#: Now and then, this many cells are asked as objects, to check the formula.
CHECKED_CELLS = 6


class FormulaEngine:
    """Keeps each part of the states in a [y, x] array that has a margin."""

    MAX_CELLS = 2**28

    def __init__(
        self,
        cell_type: type,
        coding: Coding,
        geometry: Geometry,
        order: Order | None,
        stage: str,
    ) -> None:
        if order != "synchronous" and (reason := why_no_numba()):
            raise Refusal(
                f"the order {order!r} needs Numba, which 'pip install -U numba' "
                f"installs ({reason})"
            )
        self.geometry, self._order, self.coding = geometry, order, coding
        self.recording = _record_rule(cell_type, coding, geometry, stage)
        self.reach, self._width = self.recording.reach, geometry.width
        self.uses_chance = order in ("shuffled", "random") or self.recording.uses(
            terms.DRAW
        )
        if order == "synchronous":
            self._runner = Runner(self.recording, geometry, may_compile=True)
        else:
            self._in_turn = Program(self.recording.anywhere, ONE_BY_ONE)
        self._margin = Margin(geometry, self.recording.reach, self.coding.nothing)
        self.data: Arrays = self._margin.arrays(self.coding.dtypes)
        blank = self.coding.numbers_of(coding.catalogue.blank)
        for array, number in zip(self.data, blank, strict=True):
            array.fill(number)
        self._asker, self._steps, self._last_to_draw = CellAsker(coding, stage), 0, 0

    @property
    def parts(self) -> list[Array]:
        """The arrays without their margins. Writing to them changes the board."""
        return [array[self._margin.board] for array in self.data]

    def state_at(self, index: int) -> Any:
        numbers = self._numbers_in(self.data, index)
        if self._asker.shows_ints:
            numbers = [
                int(n) if type(n) is float and n.is_integer() else n for n in numbers
            ]
        return self.coding.state_of(numbers)

    # For listed states there is one part, and this engine is used as a table's is.

    def rows(self, top: int, bottom: int) -> Array:
        return self.parts[0][top:bottom]

    def set_rows(self, top: int, rows: Array) -> None:
        self.parts[0][top : top + len(rows)] = rows

    def get(self, x: int, y: int) -> int:
        return int(self.data[0][y + self._margin.reach, x + self._margin.reach])

    def counts(self) -> list[int]:
        return count_values(self.parts[0], len(self.coding.catalogue.states))

    # Stepping.

    def step(self, grid: ArrayGrid[Any], seed: int) -> None:
        """Put the next generation in new arrays. The old ones still hold the old one."""
        self._margin.fill(self.data)
        self._steps += 1
        is_checked = self._steps.bit_count() == 1  # In steps 1, 2, 4, 8 and so on.
        run = self._all_at_once if self._order == "synchronous" else self._one_by_one
        before = None if grid.clues is None else self.parts
        run(grid, seed, CHECKED_CELLS if is_checked else 0)
        if before is not None:
            self._leave_clues(grid, before, seed)

    def _leave_clues(
        self, grid: ArrayGrid[Any], before: list[Array], seed: int
    ) -> None:
        """A formula draws for every cell. Only the cells know whether they needed to."""
        if self.recording.uses("generation"):
            grid.note(GENERATION)
        elif self._order == "random" or (
            self.uses_chance and not all(map(np.array_equal, before, self.parts))
        ):
            grid.note(CHANCE)
        elif self.recording.uses(terms.DRAW):
            # The cell that drew last time is the likeliest to draw again.
            for index in chain([self._last_to_draw], range(self.geometry.area)):
                self._asker.answer(grid, index, seed)
                if CHANCE in (grid.clues or ()):
                    self._last_to_draw = index
                    break

    def _all_at_once(self, grid: ArrayGrid[Any], seed: int, checks: int) -> None:
        new = self._margin.arrays(self.coding.dtypes)
        in_doubt = self._runner.run(self.data, new, seed, grid.generation, grid.pool)
        for asked, index in enumerate(in_doubt):
            self._asker.warn_if_slow(grid, asked)
            self._put(new, index, self._asker.answer(grid, index, seed))
        for index in self._sample(new, checks) if checks else ():
            expected = self._asker.answer(grid, index, seed)
            self._asker.compare(grid, index, expected, self._numbers_in(new, index))
        self.data = new

    def _sample(self, new: Arrays, size: int) -> list[int]:
        """Return some cells at random: if any have changed, some of those."""
        changed = np.flatnonzero(new[0][self._margin.board] != self.parts[0])
        rng = np.random.default_rng(self._steps)
        chosen = rng.choice(changed if len(changed) else self.geometry.area, size)
        return list(map(int, chosen))

    def _one_by_one(self, grid: ArrayGrid[Any], seed: int, checks: int) -> None:
        from automata.fast.formulas.kernels import turns_of

        size, margin, asker = self.geometry, self._margin, self._asker
        self.data = data = tuple([array.copy() for array in self.data])
        is_shuffled, is_random = self._order == "shuffled", self._order == "random"
        turns = turns_of(
            size.width, size.height, is_shuffled, is_random, np.uint64(seed)
        )
        given = data, data, margin.reach, np.uint64(seed), grid.generation

        def ask(turn: int) -> tuple[int, Sequence[float]]:
            x, y, repeat = turns[turn].tolist()
            index = y * self._width + x
            return index, asker.answer(grid, index, (seed + repeat * STRIDE) % 2**64)

        def take_turns(first: int, end: int) -> None:
            run = partial(
                self._in_turn, *given, margin.rows, margin.columns, turns[:end]
            )
            asked = 0
            while (doubted := run(first)) >= 0:
                self._put(data, *ask(doubted))
                asker.warn_if_slow(grid, asked)
                first, asked = doubted + 1, asked + 1

        for turn in range(min(checks, size.area)):
            index, expected = ask(turn)
            take_turns(turn, turn + 1)
            asker.compare(grid, index, expected, self._numbers_in(data, index))
        take_turns(checks, size.area)

    def _numbers_in(self, arrays: Arrays, index: int) -> list[Any]:
        y, x = divmod(index, self._width)
        reach = self._margin.reach
        return [array.item(y + reach, x + reach) for array in arrays]

    def _put(self, arrays: Arrays, index: int, numbers: Sequence[float]) -> None:
        y, x = divmod(index, self._width)
        for array, number in zip(arrays, numbers, strict=True):
            array[self._margin.board][y, x] = number


def _record_rule(
    cell_type: type, coding: Coding, geometry: Geometry, stage: str
) -> Recording:
    """Return the record of one stage: a recent one if that is still true."""
    kept = _recent(cell_type, tuple(coding.dtypes), coding.is_exact, geometry, stage)
    if not kept or kept[0].watch.has_changed():
        kept[:] = [
            record(cell_type, coding, geometry, partial(_answer_of, coding, stage))
        ]
    return kept[0]


def _answer_of(coding: Coding, stage: str, cell: Any) -> list[terms.Term]:
    answer = getattr(cell, stage)()
    if answer is None:
        # A return was forgotten, and this says so as a Controller would.
        coding.catalogue.as_answer(answer)
    return coding.terms_of(answer)


@lru_cache(maxsize=8)
def _recent(*key: Hashable) -> list[Recording]:
    """Return a list in which to keep a recording, so that a copy need not make it again."""
    return []
