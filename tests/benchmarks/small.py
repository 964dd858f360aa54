"""Small jobs, where the time goes on getting ready: tiny boards, refusals and saving."""

import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from automata import (
    Controller,
    FastController,
    Life,
    check_rule,
    save,
)
from automata.models.sandpile import Sand
from tests.benchmarks.objects import Conway
from tests.benchmarks.timing import report, seconds, side_by_side
from tests.learners import Majority, Total

STEPS = 300


def topple(grains):
    """Take one step of a sandpile, as a textbook would, and count the piles of four."""
    falls = grains >= 4
    grains -= 4 * falls
    grains[1:] += falls[:-1]
    grains[:-1] += falls[1:]
    grains[:, 1:] += falls[:, :-1]
    grains[:, :-1] += falls[:, 1:]
    return np.count_nonzero(grains == 4)


def sandpile():
    game = FastController(Sand.with_params(rain=0), 50, 50, seed=1)
    game.randomise({3: 0.3, 5: 0.3, 7: 0.4})
    grains = np.array([cell.state for cell in game.cells]).reshape(50, 50)

    def ours():
        return [game.step().count(4) for _ in range(STEPS)]

    def theirs():
        return [topple(grains) for _ in range(STEPS)]

    counts = ours()
    assert counts == theirs()
    assert all(counts)
    table, plain = side_by_side(ours, theirs, repeats=15)
    report("Sandpile 50x50: step() and count()", table / STEPS * 1e6, "µs")
    report("Sandpile 50x50: against NumPy", table / plain, "times as long", at_most=2)


class Logged(Life):
    def __init__(self):
        super().__init__(5, 4)
        self.log = []

    def after_generation(self):
        self.log.append(self.census())


def long_log():
    for name, run in {
        "step": lambda n: Logged().step(n),
        'until="settled"': lambda n: Logged().run(n, until="settled"),
    }.items():
        short, long = side_by_side(partial(run, 2000), partial(run, 20_000), repeats=3)
        what = f"A controller with a log, {name}: ten times the generations"
        report(what, long / short, "times as long", at_most=13)


def refusal(attempt):
    with suppress(ValueError):
        attempt()
        raise AssertionError("It was not refused.")


def refusals():
    longest = max(
        seconds(partial(refusal, partial(check_rule, rule, rule)), 1)
        for rule in (Majority, Total)
    )
    report("check_rule: refusing a rule for its size", longest, "s", at_most=1.5)


def saving():
    games = [
        Life(20, 20, Conway),
        Controller(Majority, 20, 20),
        Controller(Total, 20, 20),
    ]
    with tempfile.TemporaryDirectory() as folder:
        longest = max(
            seconds(partial(save, game.randomise(), Path(folder, "board.rle")), 1)
            for game in games
        )
    report("Saving a 20x20 board of a learner's class", longest, "s", at_most=0.2)


def main():
    for benchmark in (sandpile, long_log, refusals, saving):
        benchmark()
