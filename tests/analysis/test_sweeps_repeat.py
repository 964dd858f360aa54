"""The rows of a sweep are independent, and its seeds repeat them."""

import itertools
import random
import time
from types import SimpleNamespace

import numpy as np
import pytest

from automata import Controller, FastController, Life, LifeCell, sweep
from tests.helpers import package, refused, warned

pytestmark = pytest.mark.parametrize("workers", [1, 2])


def alive(build, workers, parameters=None, seeds=3, generations=0):
    return sweep(build, parameters or {}, seeds, generations, workers=workers)["alive"]


def filled(count):
    return Life(30, 20).scatter(True, count)


class Coin(LifeCell):
    def next_state(self):
        return random.random() < 0.5


PYTHONS, NUMPYS, OLD_NUMPYS = (
    random.Random(),
    np.random.default_rng(),
    np.random.RandomState(),
)


@pytest.mark.parametrize(
    "build",
    [
        lambda seed: Life(30, 20).randomise(),
        lambda **ignored: FastController(LifeCell, 30, 20).randomise(),
        lambda seed: Life(30, 20, Coin),
        lambda seed: filled(random.randrange(600)),
        lambda seed: filled(np.random.randint(600)),
        lambda seed: filled(PYTHONS.randrange(600)),
        lambda seed: filled(NUMPYS.integers(600)),
        lambda seed: filled(OLD_NUMPYS.randint(600)),
    ],
)
def test_the_seed_decides_a_run_that_drops_it(build, workers):
    table = alive(build, workers, generations=1)
    random.random(), np.random.random(), PYTHONS.random(), NUMPYS.random()
    before = random.getstate(), PYTHONS.getstate()
    assert table == alive(build, 1, generations=1)
    assert len(set(table)) == 3
    assert before == (random.getstate(), PYTHONS.getstate())


def test_a_board_with_no_seed_gets_the_runs_and_a_second_board_another(workers):
    def build(seed):
        game, other = Life(30, 20).randomise(), Life(30, 20).randomise()
        assert str(game) != str(other)
        return game

    expected = [Life(30, 20, seed=seed).randomise().population for seed in (4, 9)]
    assert alive(build, workers, seeds=[4, 9]) == expected
    assert Life(3, 2).seed != Life(3, 2).seed


TEMPLATE = Life(30, 20, seed=1)


@pytest.mark.parametrize(
    "build",
    [
        lambda seed: Life(30, 20, seed=42).randomise(),
        lambda seed: Life(30, 20, seed=0).randomise(),
        lambda seed: Life(30, 20, seed=seed // 10).randomise(),
        lambda seed: TEMPLATE.copy().randomise(),
        lambda seed: TEMPLATE.randomise(),
    ],
)
def test_a_build_that_ignores_its_seed_is_refused(build, workers):
    with refused(ValueError, "two seeds", "seed=seed", "test_sweeps_repeat.py, line"):
        alive(build, workers, seeds=2)


class Noisy(Life):
    def __init__(self, seed, noise):
        super().__init__(3, 2, seed=seed)
        self.noise, self.started = noise, time.perf_counter()


@pytest.mark.parametrize(
    "build",
    [
        lambda seed: Life(30, 20, seed=time.perf_counter_ns()),
        lambda seed: Life(30, 20).place(
            np.random.default_rng().integers(2, size=(9, 9))
        ),
        lambda seed: Life(30, 20, seed=random.Random().getrandbits(64)),
        lambda seed: Noisy(seed, np.random.default_rng()),
    ],
)
def test_a_build_that_does_not_repeat_is_refused(build, workers):
    with refused(ValueError, "called twice with seed=0", "default_rng(seed)"):
        alive(build, workers)


def reseeding(seed):
    PYTHONS.seed(seed)
    return filled(PYTHONS.randrange(600))


@pytest.mark.parametrize(
    "build",
    [
        lambda seed: Life(30, 20, seed=seed + 1000).randomise(),
        lambda seed: Life(30, 20, seed=7).scatter(
            True, random.Random(seed).randrange(9)
        ),
        lambda seed: Life(30, 20, seed=7).place("O", at=(seed, 0)),
        lambda seed: Life(30, 20).place("glider"),
        lambda seed: Noisy(seed, np.random.default_rng(seed)),
        reseeding,
    ],
)
def test_other_ways_to_use_the_seed_are_left_alone(build, workers):
    assert alive(build, workers) == [build(seed).population for seed in range(3)]


class Stock:
    def __init__(self):
        self.places = [1, 2, 3]


@pytest.mark.parametrize(
    ("make", "take"),
    [
        (lambda: [1, 2, 3], lambda x: x.pop()),
        (lambda: {"a": 3}, lambda x: x.pop("a")),
        (lambda: ([3], 1), lambda x: x[0].pop()),
        (lambda: {3}, lambda x: x.pop()),
        (lambda: np.array([4]), lambda x: np.subtract(x, 1, out=x)[0]),
        (Stock, lambda x: x.places.pop()),
        (lambda: filled(2), lambda x: x.scatter(True, 1).population),
        (lambda: random.Random(5), lambda x: x.randrange(9) - 1),
        (
            lambda: package("networkx").path_graph(2),
            lambda g: g.add_node(len(g)) or len(g),
        ),
    ],
)
def test_a_parameter_is_as_it_was_given_in_each_run_and_in_the_table(
    make, take, workers
):
    given = make()
    table = sweep(
        lambda x, seed: filled(take(x)), {"x": [given]}, 3, 0, workers=workers
    )
    assert table["alive"] == [3, 3, 3]
    assert take(table["x"][0]) == 3


def test_a_parameter_is_still_the_very_object(workers):
    first, second = Stock(), Stock()

    def build(stock, seed):
        return filled(1 if stock is first else 0)

    assert alive(build, workers, {"stock": [first, second]}, seeds=1) == [1, 0]


COUNT, LOG, SETTINGS = 0, [], SimpleNamespace(runs=0)


def by_a_global():
    global COUNT
    COUNT += 1
    return COUNT


def by_a_new_global():
    global NEW
    NEW = globals().get("NEW", 0) + 1
    return NEW


def by_a_list():
    LOG.append(1)
    return len(LOG)


def by_an_attribute():
    SETTINGS.runs += 1
    return SETTINGS.runs


def by_a_default(seen=[]):  # noqa: B006
    seen.append(1)
    return len(seen)


class Tally:
    _made = 0

    def __call__(self):
        Tally._made += 1
        return Tally._made


def by_a_function_attribute():
    by_a_function_attribute.calls = getattr(by_a_function_attribute, "calls", 0) + 1
    return by_a_function_attribute.calls


def by_a_closure():
    count = 0

    def next_count():
        nonlocal count
        count += 1
        return count

    return next_count


def by_a_board():
    return TEMPLATE.step().generation


@pytest.mark.parametrize(
    "count",
    [
        by_a_global,
        by_a_new_global,
        by_a_list,
        by_an_attribute,
        by_a_default,
        Tally(),
        by_a_function_attribute,
        by_a_closure(),
        by_a_board,
    ],
)
def test_no_run_sees_what_another_changed(count, workers):
    class Counting(Controller):
        def after_generation(self):
            self.count = count()

    def build(seed):
        return Counting(LifeCell, 3, 2)

    measure = {"count": lambda game: game.count}
    table = sweep(build, {}, 6, 2, measure=measure, workers=workers)
    assert table["count"] == [2] * 6


def test_runs_that_share_an_iterator_take_their_turns_here(workers):
    tags = itertools.count()
    measure = {"tag": lambda game: next(tags)}

    def table():
        return sweep(lambda seed: filled(0), {}, 3, 0, measure=measure, workers=workers)

    if workers == 1:
        assert table()["tag"] == [0, 1, 2]
    else:
        with warned("in this process", "iterator"):
            assert table()["tag"] == [0, 1, 2]


def test_a_subclass_keeps_a_value_of_its_own_that_equals_its_parents(workers):
    class Parent(LifeCell):
        odds = 0

        def next_state(self):
            return self.chance(self.odds)

    class Child(Parent):
        odds = 0

    def build(seed):
        Parent.odds = 1
        return Life(3, 2, Child)

    assert alive(build, workers, generations=1) == [0, 0, 0]
