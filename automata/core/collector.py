"""A trick for speed, for code that makes a great many small objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Rest the garbage collector for a while.

    A step replaces every agent, and keeps the old ones in case of an error. To the
    collector that looks like runaway growth, so it searches the whole board for
    cycles, again and again, in vain. Objects are still freed as usual meanwhile.
    """
    was_running = gc.isenabled()
    try:
        gc.disable()
        yield
    finally:
        if was_running:
            gc.enable()
