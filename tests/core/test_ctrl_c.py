"""Wherever Ctrl-C lands, the board is whole and its census is true."""

import gc
from collections import Counter

import pytest

from automata import Controller, Fish, Shark, WaTor
from tests.core.test_stages import Sums
from tests.interrupts import interrupted_at_each_line
from tests.learners import Forest


def ocean(order=None):
    return WaTor(
        3, 2, {Fish(age=1): 2, Shark: 1, Shark(energy=1): 1}, order=order, seed=1
    )


def crowd(order=None):
    return WaTor(
        2, 1, {Fish(age=1): 2, Shark(energy=1): 1}, capacity=3, order=order, seed=1
    )


def staged(order=None):
    return Controller(Sums, 2, 1, boundary="torus").place([[1, 2]])


def wood(order=None):
    return Controller(Forest, 3, 2, order=order, seed=1).place("T*.\n.T.")


@pytest.mark.parametrize(
    ("make", "order"),
    [
        (ocean, "shuffled"),
        (ocean, "naive-scan"),
        (crowd, "random"),
        (wood, None),
        (wood, "shuffled"),
        (staged, None),
    ],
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


def test_a_change_to_a_crowd_is_all_or_nothing():
    def act(game):
        first, second, _ = game.agents()
        game.update({first: None, second: Shark(), game[0, 0]: Shark()})

    outcomes = {
        (str(game), game.count(Shark), game.step().population)
        for game in interrupted_at_each_line(crowd, act)
    }
    assert len(outcomes) == 2
