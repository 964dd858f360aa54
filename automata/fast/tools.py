"""What the array engines share: Numba if it is installed, and bands of rows."""

import sys
from collections.abc import Iterator
from functools import cache
from importlib.machinery import PathFinder
from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]

#: Big boards are worked on in bands of about this many cells, to keep memory low.
BAND_CELLS = 2**18


def has_numba() -> bool:
    return sys.modules.get("numba", _numba_on_disk()) is not None


@cache  # Searching the disk takes longer than a step of a small board.
def _numba_on_disk() -> object:
    return PathFinder.find_spec("numba")


def thread_count(asked: int | None) -> int:
    """Return how many threads to use. Plain NumPy gains nothing from more than one."""
    if not has_numba():
        return 1
    from numba.core import config

    return asked or int(vars(config)["NUMBA_NUM_THREADS"])


def bands(width: int, height: int) -> Iterator[tuple[int, int]]:
    """Yield the first row of each band, and the row after its last."""
    rows = max(BAND_CELLS // width, 1)
    return ((top, min(top + rows, height)) for top in range(0, height, rows))
