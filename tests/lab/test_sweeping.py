"""sweep, in one process, in several, and on a Dask cluster."""

from pathlib import Path
from statistics import mean

import pytest
from matplotlib.figure import Figure

from automata import Life, plot, sweep
from tests.helpers import package, python, refused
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


@pytest.mark.parametrize(
    ("arguments", "builtin", "words"),
    [
        ((soup(0.5, 1), {}, 1, 1), TypeError, "function"),
        ((soup, {"density": 0.5}, 1, 1), TypeError, "name: values"),
        ((soup, {"density": []}, 1, 1), ValueError, "from 1 to"),
        ((soup, {"density": range(10**12)}, 10**12, 1), ValueError, "1,000,000"),
        ((soup, {"seed": [1]}, 1, 1), ValueError, "Rename"),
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


def test_on_a_dask_cluster():
    package("distributed")
    code = """
import joblib
from dask.distributed import Client
with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None):
    with joblib.parallel_config(backend="dask"):
        print(table() == (alone, False, False))
"""
    result = python("-c", AT_THE_PROMPT + code)
    assert result.stdout == "True\n", result.stderr
