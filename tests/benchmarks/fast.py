"""The array controllers beside bgolly, Mesa and the cell objects."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from automata import (
    Controller,
    FastController,
    FastWaTor,
    LifeCell,
    Pattern,
    WaTor,
    save,
    sweep,
)
from automata.models.brians_brain import BriansBrain
from automata.models.forest_fire import Forest
from tests.benchmarks.in_mesa import turns_a_second, wator_rate
from tests.benchmarks.objects import Conway
from tests.benchmarks.timing import memory, report, seconds, side_by_side, without_numba


class Golly:
    """bgolly on one soup. What it takes to read the file is measured and left out."""

    def __init__(self, game, algorithm, folder, *, plane=False):
        self.source, self.result = Path(folder, "in.rle"), Path(folder, "out.rle")
        save(game.to_pattern() if plane else game, self.source)
        self.line = ["bgolly", "-q", "-q", "-a", algorithm, *["-i", "1000"] * plane]
        self.reading = seconds(partial(self.run, 0))

    def run(self, generations=1000, *more):
        line = [*self.line, "-m", str(generations), *more, self.source]
        subprocess.run(line, check=True, capture_output=True)

    def check(self, ours):
        self.run(1000, "-o", self.result)
        assert Pattern.load(self.result) == ours.step(1000).to_pattern()


def against_golly(what, rule, algorithm, threads, wrap=lambda work: work):
    """QuickLife is at its best on the endless plane, so it is run there."""
    plane = algorithm == "QuickLife"
    soups = [
        FastController(
            rule, 1024, 1024, boundary="torus", seed=1, threads=n
        ).randomise()
        for n in threads
    ]
    with tempfile.TemporaryDirectory() as folder:
        golly = Golly(soups[0], algorithm, folder, plane=plane)
        same = (
            FastController(rule, 2200, 2200).place(soups[0])
            if plane
            else soups[0].copy()
        )
        wrap(partial(golly.check, same))()
        copies = [[soup.copy() for _ in range(5)] for soup in soups]
        works = [wrap(lambda fresh=fresh: fresh.pop().step(1000)) for fresh in copies]
        *ours, theirs = side_by_side(*works, golly.run, repeats=5)
    for n, time in zip(threads, ours, strict=True):
        report(
            f"{what}, {n} thread: billion updates a second", 1024**2 / time / 1e6, ""
        )
        report("  against bgolly", (theirs - golly.reading) / time, "times as fast")
    report("  bgolly's reading, left out", golly.reading, "s")


def forest():
    slow, fast = (
        c(Forest, 512, 512, seed=1).randomise({"tree": 0.4})
        for c in (Controller, partial(FastController, threads=1))
    )
    assert abs(slow.step(5).count("tree") / fast.step(5).count("tree") - 1) < 0.01
    steps = partial(fast.step, 100)
    objects, compiled, plain = side_by_side(slow.step, steps, without_numba(steps))
    for name, time in [("fast", compiled), ("NumPy", plain)]:
        report(
            f"Forest fire 512x512, {name}: against Controller",
            100 * objects / time,
            "times",
            at_least=50,
        )


def ocean():
    FastWaTor(9, 9).step()
    rates = [
        [
            turns_a_second(
                FastWaTor(1000, 1000, seed=1, threads=n), lambda o: o.population, 100
            )
            for n in (1, 2)
        ]
        for _ in range(2)
    ]
    (one, _), (two, creatures) = map(max, zip(*rates, strict=True))
    mesa, theirs = wator_rate(ticks=100)
    assert abs(creatures / 100 / theirs - 1) < 0.1
    for threads, rate in (1, one), (2, two):
        report(
            f"FastWaTor 1000x1000, {threads} thread: million turns a second",
            rate / 1e6,
            "",
        )
        report("  against Mesa's rate", rate / mesa, "times", at_least=50)


def huge():
    def fill(side):
        return FastController(
            LifeCell, side, side, boundary="torus", seed=1
        ).randomise()

    _, peak = memory(lambda: fill(16384).scatter(True, 1000).step(20).census())
    report("Life 16384x16384: peak memory", peak / 16384**2, "bytes a cell", at_most=1)
    large, small = side_by_side(
        partial(fill(16384).step, 64), partial(fill(1024).step, 64 * 256), repeats=3
    )
    report(
        "Life 16384x16384: time a cell against 1024x1024",
        large / small,
        "times",
        at_most=2,
    )


def starting():
    for name, code in [
        (
            "FastController",
            "FastController(LifeCell, 99, 99).step(); FastController('/2/3', 99, 99).step()",
        ),
        ("FastWaTor", "FastWaTor(99, 99).step()"),
    ]:
        with tempfile.TemporaryDirectory() as cache:
            line = [
                sys.executable,
                "-c",
                f"from automata import *; {code}; import os; os._exit(0)",
            ]
            start = partial(
                subprocess.run,
                line,
                check=True,
                env={**os.environ, "NUMBA_CACHE_DIR": cache},
            )
            report(
                f"{name}: the first start, with compiling",
                seconds(start, 1),
                "s",
                at_most=10,
            )
            report(f"{name}: later starts", seconds(start), "s", at_most=1.5)


def sweeping():
    def run(workers):
        return sweep(lambda seed: WaTor(40, 40, seed=seed), {}, 40, 40, workers=workers)

    assert run(1) == run(2)
    one, two = side_by_side(partial(run, 1), partial(run, 2), repeats=2)
    report(
        "A sweep of 40 runs: two cores against one", one / two, "times", at_least=1.7
    )


def main():
    against_golly("Life, NumPy", Conway, "QuickLife", [1], wrap=without_numba)
    against_golly("Life, fast", Conway, "QuickLife", [1, 2])
    against_golly("Brian's Brain, fast", BriansBrain, "Generations", [1, 2])
    for benchmark in (forest, ocean, huge, starting, sweeping):
        benchmark()
