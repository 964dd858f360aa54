"""The generators that `random` and `numpy.random` share with the whole program.

A board's seed does not reach them, so a rule that uses one cannot be repeated.
"""

import pickle
import random
import sys
import threading
from functools import lru_cache
from typing import Any

from automata.errors import BadValueError
from automata.mistakes.functions import functions_of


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


class SeedCheck:
    """Refuses steps that draw numbers which a board's seed= does not decide."""

    def __init__(self, grid: Any) -> None:
        self._grid = grid
        # Asking NumPy takes longer than a step of a small board, so there must be cause.
        self._had_numpy = "numpy.random" in sys.modules
        with_numpy = not self._had_numpy or grid.generation < 4 or bool(self._line())
        self._generators = SharedGenerators(with_numpy=with_numpy)

    def _line(self) -> str:
        classes = tuple(self._grid.parameters.classes)
        return _line_that_draws(classes, "numpy.random" in sys.modules)

    def check(self) -> None:
        if not self._generators.have_moved():
            return
        # With no line to blame, it may be another thread, or NumPy being loaded.
        is_newly_loaded = not self._had_numpy and "numpy.random" in sys.modules
        if (line := self._line()) or (
            threading.active_count() == 1 and not is_newly_loaded
        ):
            raise BadValueError(
                f"This {self._grid.cell_type.__name__} board was given a seed, but its "
                "code draws from the random module or from numpy.random, so seed= would "
                "not repeat the run. Use self.chance(p), or self.rng, which has the "
                f"functions of the random module.{line}"
            )


@lru_cache(maxsize=4)  # It looks again once NumPy is there to be found.
def _line_that_draws(classes: tuple[type, ...], has_numpy: bool) -> str:
    """Return " See " and a line that names a function of either generator, or else ""."""
    functions = sorted(
        functions_of(classes), key=lambda f: f.code.co_name == "__init__"
    )
    for function in functions:
        for step, value, _ in function.values():
            generator = type(getattr(value, "__self__", None))
            if generator.__module__ in ("random", "numpy.random.mtrand"):
                return f" See {function.quote(step)}"
    return ""
