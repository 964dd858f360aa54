"""The endless plane, and reading big files."""

import contextlib
from functools import partial

from automata import AutomataError, Life, Pattern, evolve
from tests.benchmarks.timing import report, seconds, side_by_side


def refuse(text):
    with contextlib.suppress(AutomataError):
        Pattern.parse(text)
        raise AssertionError("It was not refused.")


def main():
    for name, n in [
        ("r-pentomino", 1103),
        ("acorn", 5206),
        ("diehard", 130),
        ("gosper-glider-gun", 10**9),
    ]:
        time = seconds(lambda name=name, n=n: evolve(Pattern.named(name), n))
        report(f"evolve: {name} to generation {n:,}", time, "s", at_most=5)
    small, large = (
        Life(300, rows, seed=1).randomise().to_pattern() for rows in (200, 2000)
    )
    for write in (Pattern.to_rle, Pattern.to_plaintext):
        readers = [partial(Pattern.parse, write(pattern)) for pattern in (small, large)]
        short, long = side_by_side(*readers, repeats=3)
        report(
            f"Reading ten times the {write.__name__[3:]}",
            long / short,
            "times as long",
            at_most=13,
        )
    for name, text in [
        ("RLE", "2ob" * 20_000_000 + "!"),
        ("CSV", ("1,0," * 2000 + "\n") * 7000),
    ]:
        report(
            f"Refusing about 60 MB of {name}", seconds(lambda t=text: refuse(t)), "s"
        )
