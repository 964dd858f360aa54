"""The generators that `random` and `numpy.random` share with the whole program.

A board's seed does not reach them, so a rule that uses one cannot be repeated.
"""

import pickle
import random
import sys
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from automata.mistakes.whose_code import warn


class SharedGenerators:
    """Remembers where the two generators stand now, or Python's alone."""

    def __init__(self, *, with_numpy: bool = True) -> None:
        self._python = random.getstate()
        self._numpy = _numpy_state() if with_numpy else None

    def have_moved(self) -> bool:
        """Say whether a number has been drawn from either of them since."""
        numpy_has_moved = self._numpy is not None and self._numpy != _numpy_state()
        return numpy_has_moved or self._python != random.getstate()

    def put_back(self) -> None:
        """Make both stand where they stood."""
        random.setstate(self._python)
        if self._numpy:
            sys.modules["numpy.random"].set_state(pickle.loads(self._numpy))


def _numpy_state() -> bytes:
    """Return the state of NumPy's generator, without loading NumPy to find out."""
    module = sys.modules.get("numpy.random")
    return pickle.dumps(module.get_state(legacy=False)) if module else b""


def watch_for_other_chances(grid: Any) -> AbstractContextManager[object]:
    """Warn if the steps in a ``with`` block draw numbers that seed= does not decide."""
    return _OtherChances(grid) if grid.was_given_a_seed else nullcontext()


class _OtherChances:
    def __init__(self, grid: Any) -> None:
        self._name = grid.cell_type.__name__
        # Asking NumPy takes longer than a step of a small board, so do not always ask.
        self._with_numpy = grid.generation < 4 or grid.generation % 15 == 0

    def __enter__(self) -> None:
        self._generators = SharedGenerators(with_numpy=self._with_numpy)

    def __exit__(self, error_type: object, *details: object) -> None:
        if error_type is None and self._generators.have_moved():
            warn(
                f"A rule on this {self._name} board draws from the random module or from "
                "numpy.random, so seed= will not repeat the run. Use self.chance(p), or "
                "self.rng, which has the functions of the random module."
            )
