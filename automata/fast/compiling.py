"""Compiling a function with Numba. Import this only where Numba is known to be there."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache

F = TypeVar("F", bound=Callable[..., Any])


class _OptionalCache(FunctionCache):  # type: ignore[misc]
    """Numba's files of compiled code only save time, so a full disk must not stop a run."""

    def load_overload(self, *details: object) -> Any:
        with suppress(Exception):  # A file that was cut short can raise any error.
            return super().load_overload(*details)

    def save_overload(self, *details: object) -> None:
        with suppress(Exception):
            super().save_overload(*details)


def compiled(function: F) -> F:
    """Compile a function so that other threads can run beside it."""
    dispatcher = numba.njit(nogil=True)(function)
    with suppress(RuntimeError):  # There may be no folder for the cache.
        # This is what Numba's cache=True does, but with our class.
        dispatcher._cache = _OptionalCache(function)  # noqa: SLF001
    return cast("F", dispatcher)
