"""Filling a board by chance, with randomise and scatter."""

import pytest

from automata import Controller
from tests.learners import Forest


def test_randomise_by_shares_and_scatter():
    census = (
        Controller(Forest, 100, 60, seed=1)
        .randomise({"tree": 0.5, "fire": 0.1})
        .census()
    )
    assert census == pytest.approx({"empty": 2400, "tree": 3000, "fire": 600}, abs=120)
    game = Controller(Forest, 5, 4).scatter("tree", 15).scatter("fire", 5)
    assert (game.count("tree"), game.count("fire"), game.population) == (15, 5, 20)
