"""sweep, in one process, in several, and on a Dask cluster."""

import enum
import os
import random
import sys
import threading
from importlib import import_module
from itertools import count
from pathlib import Path
from statistics import mean

import numpy as np
import pytest
from matplotlib.figure import Figure

from automata import Controller, Fish, Life, StateCell, WaTor, plot, sweep
from tests.helpers import package, python, refused, warned
from tests.terminals import terminal


def soup(density, seed, width=9):
    return Life(width, 7, seed=seed).randomise(density)


def test_every_combination_and_seed():
    table = sweep(soup, {"density": [0.3, 0.5], "width": [8, 9]}, [4, 7], 3, workers=1)
    cases = [(d, w, s) for d in (0.3, 0.5) for w in (8, 9) for s in (4, 7)]
    assert (
        list(zip(table["density"], table["width"], table["seed"], strict=True)) == cases
    )
    assert table["alive"] == [soup(d, s, w).step(3).population for d, w, s in cases]


def test_a_failed_run_is_reported_and_the_rest_are_kept():
    with pytest.warns(
        UserWarning, match="1 of 2 runs failed.*density=2, seed=0: BadValueError"
    ):
        table = sweep(soup, {"density": [1, 2]}, 1, 50, until="settled", workers=1)
    table.to_csv("runs.csv")
    lines = Path("runs.csv").read_text().splitlines()
    assert lines[:2] == ["density,seed,generation,dead,alive,error", "1,0,3,63,0,"]
    assert lines[2].startswith('2,0,,,,"BadValueError')


def test_the_plot_shows_the_mean_and_the_spread():
    table = sweep(soup, {"density": [0.5, 0.2]}, 4, 0, workers=1)
    ax = plot(table, ax=Figure().subplots())
    assert ax.lines[0].get_xydata().tolist() == [
        [0.2, mean(table["alive"][4:])],
        [0.5, mean(table["alive"][:4])],
    ]
    band = ax.collections[0].get_paths()[0].vertices[:, 1]
    assert band.max() > mean(table["alive"][:4])


def test_chosen_combinations_and_the_defaults_that_they_leave():
    chosen = [{"density": 0.3}, {"width": 4, "density": 1}]
    table = sweep(soup, chosen, [5, 6], 0, workers=1)
    assert (table["density"], table["width"]) == ([0.3, 0.3, 1, 1], [9, 9, 4, 4])
    assert table["alive"] == [soup(0.3, 5).population, soup(0.3, 6).population, 28, 28]


@pytest.mark.parametrize(
    ("generations", "end", "expected"),
    [
        (7, None, [0, 3, 6, 7]),
        (6, None, [0, 3, 6]),
        (0, None, [0]),
        (10**12, 4, [0, 3, 4]),
        (9, 3, [0, 3]),
        (9, 0, [0]),
    ],
)
def test_every_gives_the_start_the_rows_on_the_way_and_the_end(
    generations, end, expected
):
    until = None if end is None else lambda game: game.generation == end
    measure = {"cells": lambda game: game.cells}
    options = {"until": until, "every": 3, "measure": measure, "workers": 1}
    table = sweep(soup, {"density": [0.4]}, 2, generations, **options)
    assert table["generation"] == expected * 2
    alive = [soup(0.4, seed).step(n).population for seed in (0, 1) for n in expected]
    assert table["alive"] == alive
    assert [sum(cell.alive for cell in cells) for cells in table["cells"]] == alive


def test_a_run_that_fails_on_the_way_keeps_its_rows():
    measure = {"m": lambda game: 1 / (game.generation - 2 - game.seed * 9)}
    with warned("1 of 2 runs failed", "seed=0", "ZeroDivisionError"):
        table = sweep(soup, [{"density": 0}], 2, 2, measure=measure, every=1, workers=1)
    assert table["generation"] == [0, 1, None, 0, 1, 2]
    assert repr(table).startswith("<Sweep of 2 runs in 6 rows, 1 failed: density, seed")


class Countdown(StateCell[int]):
    blank = 0

    def next_state(self):
        return max(self.state - 1, 0)


def countdown(start, seed):
    return Controller(Countdown, 1, 1, seed=seed).place([[start + 2 * seed]])


def test_the_plot_over_time_counts_a_run_that_has_ended_as_it_ended():
    options = {"until": lambda game: game[0, 0].state == 1, "every": 2, "workers": 1}
    table = sweep(countdown, {"start": [4, 2]}, 2, 99, **options)
    ax = plot(table, ax=Figure().subplots())
    assert {line.get_label(): line.get_xydata().tolist() for line in ax.lines} == {
        "mean, start=4": [[0, 5], [2, 3], [4, 1.5], [5, 1]],  # 4 2 1 1, and 6 4 2 1
        "mean, start=2": [[0, 3], [2, 1.5], [3, 1]],
    }
    band = ax.collections[0].get_paths()[0].vertices
    assert {y for x, y in band if x == 0} == {4, 6}
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("generation", "mean")
    ends = plot(table, "generation", against="start", ax=Figure().subplots())
    assert ends.lines[0].get_xydata().tolist() == [[2, 2], [4, 4]]


def test_a_parameter_may_be_called_mean():
    table = sweep(
        lambda mean, seed: countdown(mean, seed), {"mean": [5]}, 1, 2, workers=1
    )
    assert (table["mean"], table["3"]) == ([5], [1])


def test_ctrl_c_keeps_the_runs_that_had_ended():
    def build(seed):
        if seed == 2:
            raise KeyboardInterrupt
        return soup(1, seed)

    with pytest.raises(KeyboardInterrupt) as caught:
        sweep(build, {}, 5, 0, workers=1)
    assert caught.value.history["alive"] == [63, 63]
    assert "2 runs that had ended is kept as error.history" in caught.value.__notes__[0]


@pytest.mark.parametrize(
    ("arguments", "builtin", "words"),
    [
        ((soup(0.5, 1), {}, 1, 1), TypeError, "function"),
        ((soup, {"density": 0.5}, 1, 1), TypeError, "name: values"),
        ((soup, {"density": []}, 1, 1), ValueError, "from 1 to"),
        ((soup, {"density": range(10**12)}, 10**12, 1), ValueError, "1,000,000"),
        ((soup, {"seed": [1]}, 1, 1), ValueError, "seeds="),
        ((soup, [{"error": 1}], 1, 1), ValueError, "Rename"),
        ((soup, [], 1, 1), ValueError, "none"),
        ((soup, [0.1, 0.2], 1, 1), TypeError, "list of combinations"),
        ((soup, {1: [2]}, 1, 1), TypeError, "name is a text"),
        ((soup, ({"density": 0} for _ in count()), 999, 1), ValueError, "1,000,000"),
        ((soup, {"density": [iter([1])]}, 1, 1), TypeError, "Make it a list"),
    ],
)
def test_a_wrong_request(arguments, builtin, words):
    with refused(builtin, words):
        sweep(*arguments)


AT_THE_PROMPT = """
import attrs, os
from automata import *

@attrs.define
class Minnow(Fish):
    spots: int = 3

Quick = Minnow.with_params(breed_age=1)

def ocean(meal, seed):
    return WaTor(12, 9, {Quick: 20, Shark.with_params(energy_per_fish=meal): 9}, seed=seed)

def table(**options):
    measure = {"pid": lambda game: os.getpid()}
    found = sweep(ocean, {"meal": [1, 2]}, 6, 9, measure=measure, **options).to_dict()
    return found, os.getpid() in found.pop("pid"), any(found["error"])

alone = table(workers=1)[0]
"""


def test_classes_from_the_prompt_give_the_same_table_on_any_number_of_workers():
    code = AT_THE_PROMPT + "print('same:', table(workers=2) == (alone, False, False))"
    with terminal("-c", code) as screen:
        shown = screen.wait_for()
    assert "same: True" in shown
    assert "Sweeping" in shown


def test_on_a_dask_cluster_whose_workers_have_several_threads():
    package("distributed")
    code = """
import joblib
from dask.distributed import Client

def sea(age, seed):
    Fish.breed_age = age
    return WaTor(20, 20, seed=seed)

def seas(**options):
    return sweep(sea, {"age": [1, 3, 9, 20]}, seeds=2, generations=25, **options)

seas_alone = seas(workers=1)
# The first has Dask's defaults. On a small computer, those give only one thread to each.
for options in [{}, {"n_workers": 1, "threads_per_worker": 4}, {"processes": False}]:
    with Client(host="127.0.0.1", protocol="tcp", dashboard_address=None, **options):
        with joblib.parallel_config(backend="dask"):
            print(table() == (alone, "processes" in options, False), seas() == seas_alone)
"""
    result = python("-c", AT_THE_PROMPT + code)
    assert result.stdout.split() == ["True"] * 6, result.stderr


RULES = """
from automata import LifeCell

LIMIT = 0

class Rule(LifeCell):
    extra = 0

    def next_state(self):
        return self.live_neighbours() == LIMIT + self.extra + %d
"""

SWEEPS_AFTER_EACH_CHANGE = """
import importlib, os, pathlib, sys, warnings
from automata import *
import rules

def life(seed):
    return Life(9, 7, rules.Rule, seed=seed).randomise()

def ocean(seed):
    return WaTor(9, 7, seed=seed)

def lazily(seed):
    import rules
    return Life(9, 7, rules.Rule, seed=seed).randomise()

seen = []

def check(build, *, elsewhere=True):
    measure = {"pid": lambda game: os.getpid()}
    with warnings.catch_warnings(record=True) as caught:
        one, two = (sweep(build, {}, 4, 3, measure=measure, workers=n).to_dict() for n in (1, 2))
    assert (one.pop("pid") != two.pop("pid")) == elsewhere == (not caught), caught
    assert one == two and not any(one["error"]), (one, two)
    assert one not in seen
    seen.append(one)

check(life)
rules.LIMIT = 1
check(life)
rules.Rule.extra = 1
check(life)
pathlib.Path("rules.py").write_text(sys.argv[1])
importlib.reload(rules)
check(life)
rules.LIMIT = 1
check(lazily, elsewhere=False)

check(ocean)
Fish.breed_age = 99
check(ocean)
del Fish.breed_age
seen.clear()
check(ocean)
Shark.eats = lambda self, other: False
check(ocean, elsewhere=False)
print(len(seen))
"""


def test_the_table_is_the_same_on_any_number_of_workers_after_any_change():
    Path("rules.py").write_text(RULES % 0)
    result = python("-B", "-c", SWEEPS_AFTER_EACH_CHANGE, RULES % 3)
    assert result.stdout == "2\n", result.stderr


@pytest.mark.parametrize("workers", [1, 2])
def test_what_one_run_assigns_to_a_class_does_not_reach_the_next(workers):
    def ocean(barren, seed):
        if barren:
            Fish.breed_age = 99
        return WaTor(9, 7, {Fish: 1}, seed=seed)

    table = sweep(ocean, {"barren": [True, False] * 3}, 1, 2, workers=workers)
    assert (table["Fish"], Fish.breed_age) == ([1, 2] * 3, 2)


@pytest.mark.parametrize(
    ("workers", "fail", "words"),
    [
        (1, sys.exit, "SystemExit"),
        (2, sys.exit, "SystemExit"),
        (2, os._exit, "crashed"),
    ],
)
def test_one_bad_run_never_loses_the_others(workers, fail, words):
    def row(width, seed):
        return fail(1) if width == 2 else Life(width, 1)

    with warned("1 of 5 runs failed", "width=2", words):
        table = sweep(row, {"width": range(1, 6)}, 1, 1, workers=workers)
    assert table["dead"] == [1, None, 3, 4, 5]


class Mood(enum.Enum):
    CALM = 0

    def twice(self):
        return self, self


def test_a_measure_may_be_of_a_learners_class_or_of_one_that_cannot_be_pickled():
    twice = Mood.twice
    table = sweep(
        soup, {"density": [1]}, 2, 0, measure={"m": lambda _: Mood.CALM}, workers=2
    )
    assert (table["m"], Mood.twice) == ([Mood.CALM] * 2, twice)
    measure = {"lock": lambda game: threading.Lock()}
    with warned("take their turns in this process", "lock"):
        table = sweep(soup, {"density": [1]}, 2, 0, measure=measure, workers=2)
    assert [lock.locked() for lock in table["lock"]] == [False, False]


@pytest.mark.parametrize("workers", [1, 2])
def test_a_measure_may_be_an_agent_or_a_board_with_values_of_its_own(workers):
    def ocean(seed):
        return WaTor(3, 1, {}).scatter(Fish.with_params(breed_age=7), 3)

    measure = {"fish": lambda game: game[2, 0], "ocean": lambda game: game}
    table = sweep(ocean, {}, 1, 1, measure=measure, workers=workers)
    (fish,), (game,) = table["fish"], table["ocean"]
    assert (type(fish), fish.x, fish.age, fish.breed_age) == (Fish, 2, 1, 7)
    assert (game.generation, game[0, 0].breed_age) == (1, 7)


def test_a_build_that_cannot_be_pickled_runs_here():
    lock = threading.Lock()
    with warned("2 runs", "this process"):
        table = sweep(lambda seed: lock and Life(3, 2), {}, 2, 1, workers=2)
    assert table["dead"] == [6, 6]


GARDEN = """
import functools
from automata import LifeCell
GROWTH = 0
{decorator}
def growth():
    return GROWTH
class Plant(LifeCell):
    def next_state(self):
        return self.chance(growth())
"""


@pytest.fixture
def garden(tmp_path, monkeypatch):
    """Return a function that writes a learner's module, and imports it."""
    monkeypatch.syspath_prepend(tmp_path)

    def imported(decorator=""):
        (tmp_path / "garden.py").write_text(GARDEN.format(decorator=decorator))
        return import_module("garden")

    yield imported
    del sys.modules["garden"]


def test_a_run_sees_what_it_assigns_to_a_module(garden):
    module = garden()

    def build(growth, seed):
        module.GROWTH = growth
        return Life(3, 2, module.Plant)

    where = {"process": lambda game: os.getpid()}
    table = sweep(build, {"growth": [0, 1]}, 1, 1, measure=where, workers=2)
    assert table["alive"] == [0, 6]
    assert os.getpid() not in table["process"]


def test_a_cached_helper_sees_a_changed_global(garden):
    module = garden("@functools.cache")
    module.GROWTH = 1
    with warned("take their turns in this process", "garden"):
        table = sweep(lambda seed: Life(3, 2, module.Plant), {}, 2, 1, workers=2)
    assert table["alive"] == [6, 6]


@pytest.mark.parametrize("module", [random, np.random])
def test_a_function_imported_from_random_keeps_its_generator(module):
    draw = module.random

    def build(seed):
        module.seed(seed)
        return Life(30, 20).scatter(True, int(600 * draw()))

    expected = [build(seed).population for seed in range(3)]
    assert sweep(build, {}, 3, 0, workers=2)["alive"] == expected
