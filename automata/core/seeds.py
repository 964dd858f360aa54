"""The seed of a board that was not given one."""

import os
from collections.abc import Iterator
from contextvars import ContextVar

#: In a run of a sweep, the seeds to give out, so that the run's own seed repeats it.
SEEDS_TO_GIVE: ContextVar[Iterator[int]] = ContextVar("SEEDS_TO_GIVE")


def new_seed() -> int:
    """Return a seed from the operating system, unless a sweep has one ready."""
    seeds = SEEDS_TO_GIVE.get(None)
    return int.from_bytes(os.urandom(4)) if seeds is None else next(seeds)
