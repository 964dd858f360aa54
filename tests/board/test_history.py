"""The table of counts and measures that a run returns."""

import csv
import pickle
from ast import literal_eval
from collections import Counter
from pathlib import Path
from types import MappingProxyType

import attrs
import numpy as np
import pytest

from automata import (
    Controller,
    FastController,
    Fish,
    Life,
    LifeCell,
    StateCell,
    WaTor,
    sweep,
)
from tests.board.test_agent_table import room
from tests.helpers import package, refused


def test_history_with_measures_and_an_end():
    history = (
        Life(9, 1, "B1/S")
        .place("O")
        .run(
            50,
            until=lambda game: game.generation == 2,
            measure={"=mid": lambda g: g[4, 0].alive},
        )
    )
    assert history.to_dict() == {
        "generation": [0, 1, 2],
        "dead": [8, 7, 7],
        "alive": [1, 2, 2],
        "=mid": [True, False, False],
    }
    history.to_csv("run.csv")
    with open("run.csv", newline="") as file:
        assert list(csv.reader(file))[:2] == [
            ["generation", "dead", "alive", "'=mid"],
            ["0", "8", "1", "True"],
        ]
    with refused(KeyError, "'alive'"):
        history["alve"]


@attrs.define
class Books:
    days: list


class Logged(Life):
    def __init__(self):
        super().__init__(3, 1)
        self.log, self.tally, self.heat = [0], Counter(a=0), np.zeros((2, 2))
        self.books = Books(self.log)

    def after_generation(self):
        self.log[0] = self.tally["a"] = self.heat[0, 0] = self.generation


@pytest.mark.parametrize(
    ("measure", "number_in"),
    [
        (lambda g: g.log, sum),
        (lambda g: g.tally, lambda kept: kept["a"]),
        (lambda g: g.heat, np.sum),
        (lambda g: g.heat[0], np.sum),
        (lambda g: (1, {"log": g.log}), lambda kept: kept[1]["log"][0]),
        (lambda g: g.books, lambda kept: kept.days[0]),
        (lambda g: g.tally.values(), sum),
        (lambda g: [g.tally.items()], lambda kept: dict(kept[0])["a"]),
        (lambda g: MappingProxyType(g.tally), lambda kept: kept["a"]),
        (lambda g: (n for n in g.log), sum),
        (lambda g: map(abs, g.log), sum),
        (lambda g: g, lambda kept: kept.generation),
        (lambda g: g.snapshot(), lambda kept: kept.generation),
    ],
)
def test_a_measure_is_kept_as_it_was(measure, number_in):
    kept = Logged().run(2, measure={"m": measure})["m"]
    assert list(map(number_in, kept)) == [0, 1, 2]


@pytest.mark.parametrize("make", [Controller, FastController])
@pytest.mark.parametrize(
    ("measure", "cell_in"),
    [
        (lambda g: g[1, 2], lambda kept: kept),
        (lambda g: g.cells, lambda kept: kept[11]),
        (lambda g: g[2, 2].neighbours, lambda kept: kept[3]),
        (lambda g: {g[1, 2]}, lambda kept: kept.pop()),
        (lambda g: {g[1, 2]: 1}, lambda kept: next(iter(kept))),
        (lambda g: g[1, 2], lambda kept: pickle.loads(pickle.dumps(kept))),
    ],
)
def test_a_cell_keeps_its_state_and_its_position(make, measure, cell_in):
    game = make(LifeCell, 5, 5).place("blinker")
    cells = list(map(cell_in, game.run(2, measure={"m": measure})["m"]))
    assert [(c.x, c.y, c.generation, c.symbol) for c in cells] == [
        (1, 2, 0, "■"),
        (1, 2, 1, "□"),
        (1, 2, 2, "■"),
    ]
    with refused(ValueError, "a copy that a measure kept"):
        cells[0].live_neighbours()
    with refused(ValueError, "a copy that a measure kept"):
        cells[0].state = False


def test_an_agent_that_moves_unchanged_keeps_its_position():
    walkers = room().run(2, measure={"m": lambda game: game.agent(2)})["m"]
    assert (
        repr(walkers) == "[<Walker at (0, 0)>, <Walker at (1, 0)>, <Walker at (2, 0)>]"
    )
    assert [(walker.unique_id, walker.symbol) for walker in walkers] == [(2, "W")] * 3


class Heat(StateCell[float]):
    blank = 0.0

    def next_state(self):
        return self.state / 2


def test_the_means_are_in_the_file_and_give_way_to_a_measure():
    Controller(Heat, 2, 1).place([[8.0, 2.0]]).run(1).to_csv("heat.csv")
    lines = ["generation,blank,other,mean", "0,0,2,5.0", "1,0,2,2.5"]
    assert Path("heat.csv").read_text().split() == lines
    assert Controller(Heat, 2, 1).run(1, measure={"mean": lambda g: 7})["mean"] == [
        7,
        7,
    ]


THIRDS = np.arange(1200).reshape(30, 40) / 3


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (THIRDS, THIRDS.tolist()),
        ({"a": [THIRDS]}, {"a": [THIRDS.tolist()]}),
        ((np.float64(0.5), np.int64(2), np.True_), (0.5, 2, True)),
        (Counter({np.int64(1): 2}), {1: 2}),
        (Life(2, 1).run(0), {"generation": [0], "dead": [2], "alive": [0]}),
    ],
)
def test_a_file_has_the_whole_of_each_value(value, expected):
    Life(1, 1).run(0, measure={"m": lambda game: value}).to_csv("run.csv")
    with open("run.csv", newline="") as file:
        assert literal_eval(next(csv.DictReader(file))["m"]) == expected


def test_an_array_in_a_learners_object_is_written_whole():
    Life(1, 1).run(0, measure={"m": lambda g: Books(np.arange(2000))}).to_csv("run.csv")
    assert " 1000," in Path("run.csv").read_text()


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt, SystemExit])
@pytest.mark.parametrize("where", ["rule", "after_generation", "until", "measure"])
def test_an_error_keeps_what_had_been_recorded(error, where):
    def fail(place, generation):
        if (place, generation) == (where, 3):
            raise error

    class Rule(LifeCell):
        def next_state(self):
            return fail("rule", self.generation + 1) or not self.alive

    class Game(Life):
        def after_generation(self):
            fail("after_generation", self.generation)

    with pytest.raises(error) as caught:
        Game(2, 1, Rule).run(
            9,
            until=lambda game: fail("until", game.generation + 1),
            measure={"m": lambda game: fail("measure", game.generation)},
        )
    assert caught.value.history.to_dict() == {
        "generation": [0, 1, 2],
        "dead": [2, 0, 2],
        "alive": [0, 2, 0],
        "m": [None] * 3,
    }
    assert "up to generation 2 is kept as error.history" in caught.value.__notes__[-1]


def test_each_table_goes_into_pandas():
    pandas = package("pandas")
    history = WaTor(4, 1, {Fish: 1}).run(1, per_agent={"age": lambda fish: fish.age})
    table = sweep(lambda seed: Life(3, 2), {}, 2, 1, every=1, workers=1)
    assert pandas.DataFrame(history.to_dict())["generation"].tolist() == [0, 1]
    for each in (history, history.agents, table):
        assert pandas.DataFrame(each).to_dict("list") == dict(each)
    assert pandas.DataFrame(history.agents)["age"].tolist() == [0, 1]
    frame = pandas.DataFrame({"n": range(100)})
    kept = Life(1, 1).run(0, measure={"m": lambda game: frame})
    frame["n"] = 0
    kept.to_csv("run.csv")
    assert "50: 50" in Path("run.csv").read_text()
