"""Asking single cells as objects: those in doubt, and a few to check on the formula."""

from collections.abc import Sequence
from itertools import count
from math import isclose, isnan
from typing import Any

import numpy as np

from automata.board.listening import heard
from automata.errors import BadValueError, brief
from automata.fast.array_grid import ArrayGrid
from automata.fast.cells_in_use import CellsInUse
from automata.fast.formulas.codings import ByParts, Coding, kind_of_number
from automata.fast.formulas.dice import Dice, draw
from automata.mistakes.whose_code import warn

_draw_quietly = np.errstate(over="ignore")(draw)  # It is meant to overflow.


class TooNarrow(Exception):
    """A cell has answered with a float, say, where the arrays have held only ints."""

    def __init__(self, kinds: Sequence[type]) -> None:
        #: What each array must hold from now on.
        self.kinds = kinds


class CellAsker:
    """Has the last word on what a cell does."""

    def __init__(self, coding: Coding, stage: str) -> None:
        self._coding, self._stage = coding, stage
        self._has_warned = False
        #: While this is true, cells show a state such as 3.0 as an int.
        self.shows_ints = False

    def answer(self, grid: ArrayGrid[Any], index: int, seed: int) -> Sequence[float]:
        """Run one cell's next_state(), with the random numbers that the formula gave it."""
        grid.pool.stop_if_asked()
        coding = self._coding
        try:
            numbers = coding.numbers_of(self._ask(grid, index, seed))
        except Exception as error:
            grid.note_whose_turn(error, grid.cell_at(index))
            raise
        if isinstance(coding, ByParts):
            kinds = coding.widened([kind_of_number(number) for number in numbers])
            if kinds != coding.kinds:
                raise TooNarrow(kinds)
        if np.float64 in coding.dtypes:
            self._check_ints_would_agree(grid, index, seed, numbers)
        return numbers

    def _ask(self, grid: Any, index: int, seed: int) -> object:
        if _is_in_the_rim(grid, index):
            return self._coding.catalogue.blank
        rng, in_use, earlier = grid.rng, grid.in_use, count()
        key = np.uint64(seed), index
        dice = Dice(heard(grid, lambda: float(_draw_quietly(*key, next(earlier)))))
        try:
            # The cells that a user holds do not catch up until the step is over.
            grid.rng, grid.in_use = dice, CellsInUse(grid)
            answer = getattr(grid.cell_at(index), self._stage)()
            return self._coding.catalogue.as_answer(answer)
        finally:
            grid.rng, grid.in_use = rng, in_use

    def _check_ints_would_agree(
        self, grid: ArrayGrid[Any], index: int, seed: int, numbers: Sequence[float]
    ) -> None:
        """An array of floats holds 3.0 where a cell object might hold 3. Does it matter?"""
        try:
            self.shows_ints = True
            with_ints = self._coding.numbers_of(self._ask(grid, index, seed))
        except Exception:  # Then the rule is not meant for ints.
            return
        finally:
            self.shows_ints = False
        if not _are_close(numbers, with_ints):
            raise BadValueError(
                f"{grid.cell_type.__name__} answers differently for an int, such as 3, and "
                "for the float 3.0. This FastController keeps floats. Let the blank and "
                "every answer be an int, or use Controller."
            )

    def compare(
        self,
        grid: ArrayGrid[Any],
        index: int,
        expected: Sequence[float],
        found: Sequence[float],
    ) -> None:
        """Raise an error if the formula's answer is further from a cell's own than by rounding."""
        if not _are_close(expected, found):
            grid.has_met_the_edge |= _is_in_the_rim(grid, index)
            real, ours = (brief(self._coding.state_of(n)) for n in (expected, found))
            raise BadValueError(
                f"The {grid.cell_type.__name__} at {grid.geometry.position(index)} answers "
                f"{real}, but FastController worked out {ours}. The rule does something "
                "that cannot be recorded, or a rounding error has tipped a comparison. "
                "Use Controller instead."
            )

    def warn_if_slow(self, grid: ArrayGrid[Any], asked: int) -> None:
        """Warn, just once, if too many cells have been asked so far in this step."""
        if asked >= max(grid.geometry.area // 10, 1000) and not self._has_warned:
            self._has_warned = True
            warn(
                f"FastController is asking many cells of {grid.cell_type.__name__} one at "
                "a time, which is right but slow. It does that where a rule catches an "
                "error, meets infinity, needs more than 64 bits, makes a text from a "
                "number, looks something up by a number above 255, or has a helper "
                "that could give a float on a board of ints."
            )


def _is_in_the_rim(grid: ArrayGrid[Any], index: int) -> bool:
    """There, on an endless board, a cell lacks neighbours and must stay blank."""
    geometry = grid.geometry
    return geometry.is_endless and not geometry.inside(geometry.rim)(index)


def _are_close(these: Sequence[float], those: Sequence[float]) -> bool:
    return all(
        a == b if type(a) is type(b) is int else _is_nearly(a, b)
        for a, b in zip(these, those, strict=True)
    )


def _is_nearly(a: float, b: float) -> bool:
    return isclose(a, b, rel_tol=1e-9, abs_tol=1e-9) or (isnan(a) and isnan(b))
