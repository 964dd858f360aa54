"""Rules that calculate: a FastController must do what the cell objects do."""

import math
import random
import sys
from functools import partial

import attrs
import numpy as np
import pytest

from automata import (
    Controller,
    FastController,
    StateCell,
    find_cycle,
    load,
    moore,
    save,
    von_neumann,
)
from automata.core.records import is_made_of_parts, parts_of
from automata.fast.formulas import programs, runner
from automata.models import gray_scott, lenia
from automata.models.ising import Spin
from tests.copying import COPIERS
from tests.fast.calculating_rules import RULES, Blur, Floats, Herds, Ints
from tests.helpers import package, python, refused, warned

BOUNDARIES = ["fixed", "torus", "mirror"]


@pytest.fixture
def compiled(monkeypatch):
    """Use Numba, however small the board is."""
    package("numba")
    monkeypatch.setattr(runner, "TINY_CELLS", 0)


def rule(next_state, parent=Ints, **parameters):
    return type("Mine", (parent,), {"next_state": next_state, **parameters})


def twins(cell_type, make_state, width=9, height=7, **options):
    rng, slow = random.Random(1), Controller(cell_type, width, height, **options)
    for cell in slow:
        slow[cell.x, cell.y] = make_state(rng)
    fast = FastController(cell_type, width, height, **options)
    return slow, fast.restore(slow.snapshot())


def numbers(game):
    states = [cell.state for cell in game]
    return [n for s in states for n in (parts_of(s) if is_made_of_parts(s) else [s])]


def assert_alike(slow, fast, steps=3):
    for _ in range(steps):
        for ours, real in zip(numbers(fast.step()), numbers(slow.step()), strict=True):
            is_close = isinstance(real, float) and math.isclose(
                ours, real, abs_tol=1e-12
            )
            assert ours == real or is_close


@pytest.mark.parametrize(("cell_type", "make_state"), RULES)
def test_learners_rules_on_every_boundary(cell_type, make_state):
    for boundary in BOUNDARIES:
        assert_alike(*twins(cell_type, make_state, boundary=boundary))


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (1, 3), (3, 2)])
@pytest.mark.parametrize("boundary", BOUNDARIES)
def test_boards_smaller_than_the_rules_reach(size, boundary):
    for cell_type, make_state in RULES:
        if cell_type.__name__ in ("FlowsToTheLowest", "LooksTwice", "Turing"):
            assert_alike(*twins(cell_type, make_state, *size, boundary=boundary))


# Random rules.

LEAVES = [
    "s.state",
    "s.x",
    "s.y",
    "s.generation",
    "len(s.neighbours)",
    "2",
    "-3",
    "True",
]
FORMS = [
    *(f"(@ {sign} @)" for sign in ["+", "-", "*", "<", "==", ">=", "!=", "and", "or"]),
    *("(@ // (@ or 7))", "(@ % (@ or -5))", "(@ if @ > @ else @)", "(not @)", "-@"),
    *("min(@, @)", "max(@, @, @)", "abs(@)", "int(@)", "round(@)", "math.floor(@)"),
    "(s.neighbour(1, -1) or s).state",
    "(s.neighbour(-2, 0) or s).state",
    "sum(n.state > @ for n in s.neighbours)",
    "sum(1 for n in s.neighbours if n.state < s.state)",
    "max([s.state, *(n.state for n in s.neighbours)])",
]
FLOAT_FORMS = ["(@ / (@ or 0.3))", "(@ * 0.37)", "math.sqrt(abs(@))", "float(@)"]


def expression(rng, forms, depth):
    if depth == 0:
        return rng.choice(LEAVES)
    first, *pieces = rng.choice(forms).split("@")
    return first + "".join(expression(rng, forms, depth - 1) + rest for rest in pieces)


def random_twins(seed, **options):
    """The rule has no source file, as if it had been typed at the prompt."""
    rng, is_whole = random.Random(seed), seed % 2
    forms = FORMS if is_whole else FORMS + FLOAT_FORMS * 2
    text = " + ".join(expression(rng, forms, depth) for depth in (3, 2, 1))
    next_state = eval(f"lambda s: ({text} + s.state) % 23 - 9", {"math": math})
    mine = rule(next_state, Ints if is_whole else Floats, neighbourhood=von_neumann())
    start = (lambda r: r.randint(-9, 9)) if is_whole else (lambda r: r.uniform(-9, 9))
    size = rng.randint(1, 11), rng.randint(1, 8)
    return twins(mine, start, *size, boundary=BOUNDARIES[seed % 3], **options)


@pytest.mark.parametrize("seed", range(60))
def test_random_rules_with_numpy(seed):
    slow, fast = random_twins(seed)
    assert fast.step(4).snapshot() == slow.step(4).snapshot()


@pytest.mark.parametrize("seed", range(100, 106))
@pytest.mark.parametrize("order", ["synchronous", "scan"])
def test_random_rules_with_numba(compiled, seed, order):
    slow, fast = random_twins(seed, order=order)
    assert fast.step(4).snapshot() == slow.step(4).snapshot()


# Where arrays and Python differ.


@pytest.mark.parametrize("order", ["synchronous", "scan"])
def test_whole_numbers_may_outgrow_64_bits_on_the_way(compiled, order):
    mine = rule(lambda s: (s.state * 2**61 + s.state**17 + s.x) % 1009)
    assert_alike(*twins(mine, lambda rng: rng.randrange(5), order=order))


@pytest.mark.parametrize(
    ("next_state", "error", "words"),
    [
        (lambda s: 12 // (s.state - 5), ZeroDivisionError, ""),
        (lambda s: 12 / (s.state - 5), ZeroDivisionError, ""),
        (lambda s: 12 % (s.state - 5), ZeroDivisionError, ""),
        (lambda s: math.log(5 - s.state), ValueError, ""),
        (lambda s: math.exp(200 * s.state), OverflowError, ""),
        (lambda s: [1, 2][s.state], IndexError, ""),
        (lambda s: s.state * 2**62, ValueError, "64 bits"),
        (lambda s: s.state << 61, ValueError, "64 bits"),
        (lambda s: s.state**30, ValueError, "64 bits"),
        (lambda s: s.state * 1e308 - s.state * 1e308, ValueError, "returned nan"),
        (lambda s: None if s.state else 0, TypeError, "returned None"),
        (lambda s: s.chance(6 * s.state) + 0, ValueError, "write 0.3"),
    ],
)
def test_an_error_names_its_cell_and_leaves_the_board(next_state, error, words):
    game = FastController(rule(next_state), 9, 7, seed=1).step(0)
    game[6, 2] = 5
    before, luck = game.snapshot(), game.rng.getstate()
    with pytest.raises(error, match=words or None) as caught:
        game.step(2)
    assert "Mine at (6, 2)" in caught.value.__notes__[0]
    assert "generation 0" in caught.value.__notes__[0]
    assert (game.snapshot(), game.generation, game.rng.getstate()) == (before, 0, luck)


def test_an_error_that_chance_leads_to_is_not_lost():
    mine = rule(lambda s: 1 // s.state if s.chance(0.01) else s.state)
    with pytest.raises(ZeroDivisionError):
        FastController(mine, 40, 30, seed=1).step()


@pytest.mark.parametrize("stop", [ZeroDivisionError, KeyboardInterrupt])
def test_cells_that_took_their_turns_are_put_back(compiled, monkeypatch, stop):
    game = FastController(rule(lambda s: 1 // (s.x - 7) + 2), 9, 7, order="scan")
    if stop is KeyboardInterrupt:
        monkeypatch.setattr("automata.core.grid.add_context", partial(_raise, stop))
    with pytest.raises(stop):
        game.step()
    assert (game.population, game.generation) == (0, 0)


def _raise(error, *ignored):
    raise error


def test_ints_become_floats_when_one_is_placed():
    slow, fast = twins(rule(lambda s: s.state * 2), lambda rng: rng.randrange(5))
    assert fast.values().dtype == np.int64
    slow[1, 2] = fast[1, 2] = 0.25
    assert_alike(slow, fast)
    with refused(ValueError, "2**53"):
        fast[0, 0] = 2**60 + 1


def test_a_float_that_the_rule_cannot_take_changes_nothing():
    game = FastController(rule(lambda s: s.state ^ 1), 3, 2)
    with refused(ValueError, "may be a float"):
        game[0, 0] = 0.5
    assert game.step().values().tolist() == [[1, 1, 1], [1, 1, 1]]


def test_it_stops_if_an_int_would_have_given_another_answer():
    mine = rule(lambda s: (s.state * 1103515245 + 12345) % 2**31, Floats)
    with refused(ValueError, "an int, such as 3"):
        FastController(mine, 9, 7).step(4)


def test_it_stops_if_real_cells_disagree_with_the_record():
    mine = rule(
        lambda s: 1.0 if isinstance(np.exp(s.state), np.floating) else 2.0, Floats
    )
    with refused(ValueError, "answers 1.0", "worked out 2.0"):
        FastController(mine, 9, 7).step()


def test_it_warns_if_most_cells_must_be_asked():
    with warned("one at a time"):
        FastController(rule(lambda s: (s.x + 9) ** 30 % 7), 50, 30).step()


# Refusals.

LOG, SCRATCH, HOT = [], [], 0


def halves(self):
    value = self.state
    while value > 1:
        value /= 2
    return value


def counts_in_a_global(self):
    global HOT
    for neighbour in self.neighbours:
        if neighbour.state > 0.9:
            HOT += 1
    count, HOT = HOT, 0
    return count


def uses_a_scratch_list(self):
    for neighbour in self.neighbours:
        if neighbour.state > 0.9:
            SCRATCH.append(1)
    count = len(SCRATCH)
    SCRATCH.clear()
    return count


def swallows(self):
    try:
        return math.erf(self.state)
    except:  # noqa: E722
        return 0.0


@pytest.mark.parametrize(
    ("next_state", "reason", "line"),
    [
        (halves, "decisions for one cell", "while value > 1"),
        (counts_in_a_global, "changes something", "HOT += 1"),
        (uses_a_scratch_list, "changes something", "SCRATCH.append"),
        (swallows, "only real numbers", "math.erf"),
        (lambda s: {0.5: 1}.get(s.state, 0), "as an index or a key", ".get("),
        (lambda s: (s.state > 1) is True, "'is'", "is True"),
        (lambda s: (s.state > 1) is False, "'is'", "is False"),
        (lambda s: 1 if (s.state > 1) is not True else 0, "'is'", "is not True"),
        (lambda s: any(n.state > 1 for n in s.neighbours) is False, "'is'", "is False"),
        (lambda s: 1 if (True is (s.state > 1)) else 0, "'is'", "True is"),
        (lambda s: s.state is s.blank, "'is'", "s.blank"),
        (lambda s: (np.exp(s.state) > 1) + (s.state > 0), "True + True", "np.exp"),
        (lambda s: ~(s.state > 0), "'not' is meant", "~("),
        (lambda s: s.state * 1j, "a complex", "1j"),
        (lambda s: s.x % 2**70, "64 bits", "2**70"),
        (lambda s: s.nieghbours, "AttributeError", "nieghbours"),
        (lambda s: s.neighbour(501, 0), "500 cells away", "501"),
        (lambda s: s.rng.betavariate(1, 2), "rng.betavariate", "(1, 2)"),
        (lambda s: random.random(), "random module", "random.random()"),
        (lambda s: LOG.append(1) or 0, "changes something", "LOG.append"),
        (
            lambda s: len([n for n in s.neighbours_in(moore(2)) if n.state > 1]),
            "too many ways",
            "moore(2)",
        ),
    ],
)
def test_a_refusal_gives_the_reason_and_the_line(next_state, reason, line):
    with refused(ValueError, reason, line, "test_formulas.py, line", "Use Controller"):
        FastController(rule(next_state, Floats), 9, 7, boundary="mirror")


@attrs.frozen
class Labelled:
    word: str = "dry"


@pytest.mark.parametrize("blank", ["dry", Labelled(), ((0, 0), 0), 2**70])
def test_states_that_are_not_numbers_are_refused(blank):
    with refused(ValueError, "FastController cannot run Mine: its state"):
        FastController(rule(lambda s: s.state, blank=blank), 9, 7)


def test_a_forgotten_return_is_explained_as_on_objects():
    with refused(ValueError, "returned None", "ends with a return of a number"):
        FastController(rule(lambda s: None, Floats), 9, 7)


def test_taking_turns_needs_numba(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    with refused(ValueError, "'shuffled' needs Numba"):
        FastController(Spin, 9, 7, order="shuffled")


def test_recording_leaves_every_variable_as_it_was():
    before = dict(globals()), dict(vars(math))
    FastController(rule(lambda s: max(int(math.exp(s.state)), 0) % 3), 9, 7)
    with refused(ValueError):
        FastController(rule(swallows, Floats), 9, 7)
    assert (dict(globals()), dict(vars(math))) == before


# Chance.


def test_chance_has_the_right_odds_and_each_call_is_independent():
    def next_state(self):
        first = self.lucky(0.5)  # The number of draws in it depends on its path.
        return first + 2 * self.chance(0.25) + 4 * self.rng.randint(0, 1)

    mine = rule(next_state, lucky=lambda s, p: s.chance(p) and s.chance(p))
    counts = np.bincount(FastController(mine, 64, 64, seed=1).step().values().ravel())
    assert counts / 4096 == pytest.approx(np.array([9, 3, 3, 1] * 2) / 32, abs=0.02)


def test_the_other_random_numbers():
    def next_state(self):
        rng = self.rng
        return (
            rng.gauss(3, 2),
            rng.uniform(1, 5),
            rng.choice([1, 2, 6]),
            rng.expovariate(2),
        )

    game = FastController(rule(next_state, blank=(0.0,) * 4), 64, 64, seed=1).step()
    means = [game.values(n).mean() for n in range(4)]
    assert means == pytest.approx([3, 3, 3, 0.5], rel=0.05)
    assert game.values(0).std() == pytest.approx(2, rel=0.05)


def test_a_seed_gives_one_run_with_or_without_numba_on_any_threads(monkeypatch):
    package("numba")
    mine = rule(lambda s: s.state + s.chance(0.3) * s.x)

    def run(seed=1, threads=1):
        return (
            FastController(mine, 700, 400, seed=seed, threads=threads).step(3).values()
        )

    with_numba = run(threads=3)
    monkeypatch.setitem(sys.modules, "numba", None)
    assert (with_numba == run()).all()
    assert (with_numba != run(seed=2)).any()


def test_a_shuffle_gives_every_cell_one_turn_and_no_side_goes_first():
    package("numba")
    mine = rule(lambda s: 1 + s.neighbour(1, 0).state.__bool__())
    game = FastController(
        mine, 80, 50, boundary="torus", order="shuffled", seed=1
    ).step()
    assert game.population == 4000
    assert game.count(2) == pytest.approx(2000, abs=60)


def test_onsagers_magnetisation():
    package("numba")
    cool = Spin.with_params(temperature=2.0)
    game = FastController(
        cool, 96, 64, boundary="torus", order="shuffled", seed=1
    ).step(99)
    found = np.mean([abs(game.step(3).values().mean()) for _ in range(150)])
    assert found == pytest.approx((1 - math.sinh(1) ** -4) ** (1 / 8), abs=0.01)


# The rest of the controller.


@pytest.mark.parametrize("boundary", ["torus", "mirror"])
def test_a_long_sum_is_added_in_the_rules_own_order(compiled, boundary):
    slow, fast = (
        lenia.scene(29, 23, lenia.Lenia, fast=fast, boundary=boundary)
        for fast in (False, True)
    )
    assert fast.step(2).snapshot() == slow.step(2).snapshot()


def test_other_parameters_are_used_without_compiling_again(compiled):
    slow, fast = (
        gray_scott.scene(30, 20, gray_scott.Reactor, fast=fast, seed=1).step()
        for fast in (False, True)
    )
    programs_made = programs._compiled.cache_info().misses
    for feed in (0.03, 0.08, 0, 0.16):
        assert_alike(slow.set_params(feed=feed), fast.set_params(feed=feed), steps=1)
    assert programs._compiled.cache_info().misses == programs_made


def test_a_changed_variable_is_noticed():
    rates = [0.5]
    mine = rule(lambda s: s.state * rates[0] + s.extra, Floats, extra=0.1)
    slow, fast = twins(mine, random.Random.random)
    assert_alike(slow, fast)
    rates[0], mine.extra = 0.7, 0.2
    assert_alike(slow, fast.copy())


class Noisy(StateCell):
    blank = gray_scott.Mixture()

    def next_state(self):
        return gray_scott.Mixture(self.state.u + self.rng.random(), self.generation)


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_goes_on_as_the_original_does(copier):
    game = FastController(Noisy, 9, 7, seed=1).step(2)
    assert copier(game).step(3).snapshot() == game.step(3).snapshot()


@pytest.mark.parametrize("mine", [Noisy, Blur, Herds])
def test_a_saved_run_goes_on_as_the_original_does(mine):
    game = FastController(mine, 120, 90, seed=1)
    save((game if mine is Noisy else game.randomise()).step(3), "run.json")
    again = load("run.json", [mine])
    assert type(again) is FastController
    assert again.step(3).snapshot() == game.step(3).snapshot()


@pytest.mark.parametrize("blank", [0, 0.0, 3])
def test_a_board_of_numbers_has_the_whole_interface(blank):
    mine = rule(lambda s: min(s.state + (s.x % 3 == 0), 12), blank=blank)

    def use(game):
        game.randomise(0.3).scatter(11, 4).place([[5, 6]], at=(1, 1))[3, 4] = 7
        seen = [
            game.census(),
            game.population,
            game.count(7),
            np.asarray(game).tolist(),
        ]
        history = game.run(30, until="settled")
        seen += [history, history["mean"], repr(game), game.snapshot()]
        return [*seen, hash(game.snapshot()), game.clear().population]

    slow, fast = (use(c(mine, 9, 7, seed=1)) for c in (Controller, FastController))
    if isinstance(blank, float):
        # Objects keep an int that they are given, and print it so.
        del slow[6], fast[6]
    assert fast == slow


def test_it_has_not_settled_while_chance_or_the_generation_can_change_it():
    rare = rule(lambda s: s.state + s.chance(1e-9))
    assert len(FastController(rare, 9, 7).run(5, until="settled").generations) == 6
    late = rule(lambda s: int(s.generation > 99))
    assert len(FastController(late, 9, 7).run(5, until="settled").generations) == 6
    never = rule(lambda s: s.chance(0.5) if s.state else 0)
    assert len(FastController(never, 9, 7).run(5, until="settled").generations) == 2


def test_minus_zero_is_the_same_state_as_zero():
    assert (
        find_cycle(FastController(rule(lambda s: -s.state, Floats), 5, 4)).period == 1
    )


def test_a_class_typed_at_the_prompt_runs_with_numpy_alone():
    typed = """
import sys; sys.modules["numba"] = None
from math import exp
from automata import *
class Cooling(StateCell):
    blank = 1.0
    def next_state(self):
        return self.state * exp(-self.x)

print("got", FastController(Cooling, 99, 99).step(2).values()[5, 1].round(6))
"""
    assert f"got {round(math.exp(-2), 6)}" in python("-i", input=typed).stdout
