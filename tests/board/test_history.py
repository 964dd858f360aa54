"""The table of counts and measures that a run returns."""

import csv

from automata import Life
from tests.helpers import refused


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
