"""Wherever Ctrl-C lands, the board is whole and its census is true."""

import gc
from collections import Counter

import pytest

from automata import Controller, Fish, Shark, WaTor
from tests.interrupts import interrupted_at_each_line
from tests.learners import Forest


def ocean(order=None):
    return WaTor(
        3, 2, {Fish(age=1): 2, Shark: 1, Shark(energy=1): 1}, order=order, seed=1
    )


def wood(order=None):
    return Controller(Forest, 3, 2, order=order, seed=1).place("T*.\n.T.")


@pytest.mark.parametrize(
    ("make", "order"),
    [(ocean, "shuffled"), (ocean, "naive-scan"), (wood, None), (wood, "shuffled")],
)
def test_a_step_is_all_or_nothing_and_the_collector_is_left_on(make, order):
    future = make(order).step(3)
    for game in interrupted_at_each_line(lambda: make(order), Controller.step):
        assert gc.isenabled()
        assert repr(game) == repr(make(order).step(game.generation))
        assert game.step(3 - game.generation).snapshot() == future.snapshot()


@pytest.mark.parametrize(
    "act",
    [
        lambda game: game.place([[Fish, Shark, Fish]]),
        lambda game: game.clear(),
        lambda game: game.set_params(Fish, breed_age=5),
    ],
)
def test_changing_an_ocean_never_spoils_its_census(act):
    for game in interrupted_at_each_line(ocean, act):
        for _ in range(3):
            counted = Counter(type(cell).__name__ for cell in game.cells)
            assert +Counter(game.census()) == counted
            game.step()
