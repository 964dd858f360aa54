"""What the array engines share: Numba if it is installed, and bands of rows."""

import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]

#: Big boards are worked on in bands of about this many cells, to keep memory low.
BAND_CELLS = 2**18
#: On a board of up to this many cells, a compiled loop gains too little over NumPy.
TINY_CELLS = 4096


def has_numba() -> bool:
    """Say whether Numba is installed, and can be imported."""
    return not why_no_numba()


def why_no_numba() -> str:
    """Return why Numba cannot be used, or an empty text if it can."""
    is_hidden = sys.modules.get("numba", True) is None
    return "It is set to None in sys.modules." if is_hidden else _import_error()


@cache
def _import_error() -> str:
    try:
        import_module("numba.core.config")
    except Exception as error:  # One that does not suit NumPy can raise anything.
        return f"{type(error).__name__}: {error}"
    return ""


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
