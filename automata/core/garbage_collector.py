"""A trick for speed, for code that makes a great many small objects."""

import gc
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def collector_paused(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Return a function that does `work` with Python's garbage collector turned off.

    A generation keeps all that it replaces, in case of an error. To the collector that
    looks like runaway growth, so it searches the whole board for cycles, again and
    again, in vain. Objects are still freed as usual meanwhile, and any cycles that a
    rule makes are collected between generations.
    """

    @wraps(work)
    def paused(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        if not gc.isenabled():
            return work(*args, **kwargs)
        # Ctrl-C can land at the start of a `finally`, or between a `with` and its
        # block. Written this way, the collector is turned on wherever it lands.
        try:
            gc.disable()
            result = work(*args, **kwargs)
            gc.enable()
        except BaseException:
            gc.enable()
            raise
        return result

    return paused
