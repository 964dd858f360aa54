"""The generators that `random` and `numpy.random` share with the whole program.

A board's seed does not reach them, so a rule that uses one cannot be repeated.
"""

import pickle
import random
import sys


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
