"""Measuring and reporting, for every benchmark."""

import sys
import time
import tracemalloc
from unittest import mock


def seconds(work, repeats=3):
    """Return the shortest time that `work()` takes."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def side_by_side(*works, repeats=5):
    """Return the shortest time of each, taking turns so that all share any noise."""
    rounds = [[seconds(work, 1) for work in works] for _ in range(repeats)]
    return [min(times) for times in zip(*rounds, strict=True)]


def without_numba(work):
    def run():
        with mock.patch.dict(sys.modules, numba=None):
            return work()

    return run


def memory(work):
    """Return the bytes that the result of `work()` holds, and the peak on the way."""
    tracemalloc.start()
    kept = work()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del kept
    return held, peak


def report(what, value, unit, at_least=None, at_most=None):
    target, met = "", True
    if at_least is not None:
        target, met = f"at least {at_least}", value >= at_least
    if at_most is not None:
        target, met = f"at most {at_most}", value <= at_most
    verdict = f"({target}: {'met' if met else 'MISSED'})" if target else ""
    print(f"{what:66}{value:10,.2f} {unit} {verdict}", flush=True)
