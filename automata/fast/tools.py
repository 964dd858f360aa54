"""What the array engines share: Numba if it is installed, and bands of rows."""

import importlib.util
from collections.abc import Iterator
from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]

#: Big boards are worked on in bands of about this many cells, to keep memory low.
BAND_CELLS = 2**18


def has_numba() -> bool:
    return importlib.util.find_spec("numba") is not None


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
