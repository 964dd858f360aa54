"""A parameter that a file cannot hold must be the same when the run is loaded."""

import json
import re
from dataclasses import dataclass
from functools import partial
from math import cos, sin
from pathlib import Path
from types import MappingProxyType

import numpy as np
import pytest

from automata import Controller, Life, Pattern, StateCell, load, save
from tests.helpers import python, refused, warned


@dataclass
class Settings:
    rate: object = 1


class Helper:
    def __init__(self, size):
        self.sizes = {"a", "b", size}


def plant(value):
    body = {"blank": 0, "settings": value, "next_state": lambda self: self.state + 1}
    return type("Plant", (StateCell,), body)


@pytest.mark.parametrize(
    ("make", "other"),
    [
        (lambda: Settings(5), Settings()),
        (lambda: Settings([1, {2: np.ones(2)}]), Settings([1, {2: np.zeros(2)}])),
        (lambda: Helper(1), Helper(2)),
        (lambda: {"wave": sin}, {"wave": cos}),
        (lambda: Path("a.csv"), Path("b.csv")),
        (lambda: Pattern.parse("OO.O"), Pattern.parse("O.OO")),
        (lambda: MappingProxyType({"a": 1}), MappingProxyType({"a": 2})),
        (lambda: [partial(max, 1)], [partial(max, 2)]),
        (lambda: re.compile("a"), re.compile("b")),
        (lambda: Life(3, 2), Life(3, 2).place("O")),
        (lambda: b"abc", b"abd"),
        (lambda: [[0] * 3] * 3, [[1] * 3] * 3),
        (lambda: "x" * 3_000_000, "x" * 2_999_999 + "y"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_another_value_is_refused_with_the_ways_out(make, other):
    save(Controller(plant(make()), 2, 1).step(), "run.json")
    assert load("run.json", [plant(make())]).step()[0, 0].state == 2
    with refused(ValueError, "Plant.settings", "delete states.parameters.settings"):
        load("run.json", [plant(other)])
    run = json.loads(Path("run.json").read_text())
    del run["states"]["parameters"]["settings"]
    Path("run.json").write_text(json.dumps(run))
    assert load("run.json", [plant(other)]).generation == 1


def test_a_map_of_250_by_250_is_stored_whole():
    heights = np.random.default_rng(1).random((250, 250))
    save(Controller(plant(heights), 2, 1), "run.json")
    with warned("goes on with the saved value"):
        game = load("run.json", [plant(heights / 2)])
    assert np.array_equal(game[0, 0].settings, heights)


def test_a_fingerprint_is_the_same_in_another_process():
    code = (
        "from tests.files.runs.test_fingerprints import *\n"
        "rule = plant([Helper('c'), Settings(sin)])\n"
    )
    root = {"PYTHONPATH": str(Path(__file__).parents[3])}
    saving = code + "save(Controller(rule, 2, 1).step(), 'run.json')"
    python("-c", saving, env=root | {"PYTHONHASHSEED": "1"})
    loading = code + "print(load('run.json', [rule]).generation)"
    assert python("-c", loading, env=root | {"PYTHONHASHSEED": "2"}).stdout == "1\n"


def every_sort():
    return [
        Settings({"map": np.arange(6.0).reshape(2, 3), "wave": sin}),
        Helper(2**70),
        Pattern.parse("OO.O"),
        Life(3, 2).place("O"),
        Path("maps/a.csv"),
        re.compile("a"),
    ]


def test_a_stored_fingerprint_still_matches():
    stored = Path(__file__).parent / "version_2" / "fingerprint.json"
    assert load(stored, [plant(every_sort())]).step()[0, 0].state == 2
