"""evolve and classify, against published figures and against Golly."""

import random
import re
import subprocess
from pathlib import Path

import pytest

from automata import (
    Life,
    LifeCell,
    Pattern,
    StateCell,
    classify,
    evolve,
    load,
    moore,
    save,
)
from automata.fast.endless import hashlife
from automata.models.highlife import HighLife
from automata.patterns.named import NAMED
from tests.helpers import command, golly, refused, warned
from tests.learners import Forest


@pytest.mark.parametrize(
    ("name", "n", "population"),
    [
        ("r-pentomino", 1103, 116),
        pytest.param("acorn", 5206, 633, marks=pytest.mark.slow),
        ("diehard", 129, 2),
        ("diehard", 130, 0),
        ("b-heptomino", 148, 28),
        ("gosper-glider-gun", 10**9, 166_666_713),
    ],
)
def test_published_populations(name, n, population):
    assert evolve(Pattern.named(name), n).population == population


@pytest.mark.parametrize(
    ("before", "rule", "after"),
    [
        ("2o!", "B2/S", "2o2$2o!"),
        ("BACC!", "WireWorld", "CBAC!"),
        ("2A!", "/2/3", "2A$2B$2A!"),
        ("o!", "W30", "3o!"),
    ],
)
def test_small_cases(before, rule, after):
    assert evolve(Pattern.parse(before), 1, rule) == Pattern.parse(after)


def test_a_huge_result_has_a_size_and_goes_on_without_being_listed():
    far = evolve(evolve(Pattern.named("gosper-glider-gun"), 10**9 - 7), 7)
    assert (far.population, far.width // 1000, far.generation) == (
        166_666_713,
        250_000,
        10**9,
    )
    assert "166,666,713 cells" in repr(far)
    with refused(ValueError, "5,000,000"):
        list(far.cells)


def test_forgetting_costs_only_time(monkeypatch):
    expected = Life(120, 110).place("r-pentomino").step(100).to_pattern()
    monkeypatch.setattr(hashlife, "MAX_REMEMBERED", 2000)
    assert evolve(Pattern.named("r-pentomino"), 100) == expected


def test_a_learners_class_with_many_states():
    class Drift(StateCell):
        states = range(12)

        def next_state(self):
            return [n.state for n in self.neighbours][3]

    found = classify(Pattern.parse("KA!"), Drift)
    assert (found.kind, found.period, found.shift) == ("spaceship", 1, (1, 0))


class FarEast(LifeCell):
    def next_state(self):
        return self.x > 9


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("B0/S", "fills empty space"),
        (Forest, "chance"),
        (LifeCell.with_params(neighbourhood=moore(2)), "further than one"),
        (FarEast, "position"),
        ("B3/S23:T9,9", "load()"),
    ],
)
def test_what_the_plane_cannot_run(rule, words):
    with refused(ValueError, words):
        evolve(Pattern.named("glider"), 5, rule)


@pytest.mark.parametrize("name", NAMED)
def test_a_named_pattern_is_what_its_description_says(name):
    pattern = Pattern.named(name)
    found, says = classify(pattern, limit=200), pattern.description
    claim = re.search(
        r"(still life|oscillator|spaceship|dies out)(?:, period (\d+))?", says
    )
    assert found.kind == (claim[1] if claim else "unsettled")
    if claim and claim[1] != "dies out":
        assert (found.period, found.start > 0) == (
            int(claim[2] or 1),
            "becomes an" in says,
        )


def test_the_commands():
    assert "spaceship, period 4, shift (-2, 0)" in command("info", "lwss").stdout
    far = command("run", "gosper-glider-gun", "--unbounded", "-n", "1000000000").stdout
    assert "166,666,713 cells" in far


def random_rule(family, rng):
    def digits(first, last):
        return "".join(str(n) for n in range(first, last + 1) if rng.random() < 0.4)

    def lettered():
        letters = {1: "ce", 2: "aceikn", 3: "aceijknqry", 4: "aceijknqrtwyz"}
        choices = [(n, rng.sample(letters[min(n, 8 - n)], 2)) for n in range(2, 8)]
        return "".join(
            f"{n}{rng.choice(['', '-'])}{a}{b * (n < 7)}" for n, (a, b) in choices
        )

    return {
        "counts": (f"B{digits(1, 8)}/S{digits(0, 8)}", 2, "QuickLife"),
        "von Neumann": (f"B{digits(1, 4)}/S{digits(0, 4)}V", 2, "QuickLife"),
        "hexagonal": (f"B{digits(1, 6)}/S{digits(0, 6)}H", 2, "QuickLife"),
        "Hensel": (f"B{lettered()}/S{lettered()}", 2, "QuickLife"),
        "Generations": (f"{digits(0, 8)}/{digits(1, 8)}/5", 5, "Generations"),
        "Hensel Generations": (f"{lettered()}/{lettered()}/3", 3, "Generations"),
        "WireWorld": ("WireWorld", 4, "RuleLoader"),
    }[family]


@pytest.mark.parametrize("board", ["", ":T14,11", ":P13,12"])
@pytest.mark.parametrize(
    "family",
    [
        "counts",
        "von Neumann",
        "hexagonal",
        "Hensel",
        "Generations",
        "Hensel Generations",
        "WireWorld",
    ],
)
def test_golly_agrees_on_random_rules_and_soups(family, board):
    rng = random.Random(family + board)
    for _ in range(4):
        rule, states, algorithm = random_rule(family, rng)
        soup = {(x, y): rng.randrange(states) for x in range(9) for y in range(8)}
        save(Pattern(soup, rule + board), "in.rle")
        ours = (
            load("in.rle").step(7).to_pattern()
            if board
            else evolve(Pattern(soup), 7, rule)
        )
        assert ours == golly("in.rle", 7, algorithm), rule


@pytest.mark.parametrize("number", [30, 54, 110, 150])
def test_golly_agrees_on_elementary_rules(number):
    Path("in.rle").write_text(f"x = 4, y = 1, rule = W{number}\n2obo!")
    assert evolve(golly("in.rle", 9, "QuickLife"), 0) == evolve(
        Pattern.load("in.rle"), 9
    )


@pytest.mark.parametrize("boundary", ["fixed", "torus"])
def test_golly_carries_on_a_learners_saved_board(boundary):
    game = Life(14, 9, HighLife, boundary=boundary, seed=1).randomise().step(3)
    save(game, "in.rle")
    assert golly("in.rle", 12, "QuickLife") == game.step(9).to_pattern()


def test_golly_reads_our_plaintext():
    save(Pattern.named("acorn"), "in.cells")
    assert golly("in.cells", 20, "QuickLife") == evolve(Pattern.named("acorn"), 20)


@pytest.mark.parametrize("rule", ["B2-3/S", "B2a2c/S2-", "B3/S2-3"])
def test_golly_agrees_on_unusual_spellings(rule):
    Path("in.rle").write_text(f"x = 4, y = 3, rule = {rule}\n2obo$b2o$o2bo!")
    assert golly("in.rle", 3, "QuickLife") == evolve(Pattern.load("in.rle"), 3)


def test_golly_differs_as_the_formats_page_says():
    Path("in.rle").write_text("x = 3, y = 3, rule = B0123478/S01234678\nbo$2bo$3o!")
    # Golly runs the dual rule, which is Life.
    assert golly("in.rle", 20, "QuickLife") == Pattern.named("glider")
    with refused(ValueError, "blank space to stay blank", "B0/S8:T60,40"):
        load("in.rle")
    Path("in.rle").write_text(
        "x = 3, y = 3, rule = B0123478/S01234678:P67,67\nbo$2bo$3o!"
    )
    with warned("dual rule"):
        assert load("in.rle").step().population > 4000
    Path("in.cells").write_text("!Rule: B2/S\nOO\n")
    assert golly("in.cells", 1, "QuickLife").population == 0
    assert load("in.cells").step().population == 4
    Path("in.rle").write_text("x = 1, y = 1, rule = W31\no!")
    with pytest.raises(subprocess.CalledProcessError):
        golly("in.rle", 1, "QuickLife")
