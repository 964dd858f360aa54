"""Compiling a function with Numba. Import this only where Numba is known to be there."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile a function so that other threads can run beside it."""
    try:
        return cast("F", numba.njit(cache=True, nogil=True)(function))
    except RuntimeError:  # There is no folder in which Numba may keep its cache.
        return cast("F", numba.njit(nogil=True)(function))
