"""Changing a parameter: with_params for a class, and set_params for a board."""

from automata import Controller, Fish, WaTor
from tests.learners import Forest


def test_with_params_changes_only_the_subclass():
    fast = Forest.with_params(growth=1)
    assert (fast.growth, Forest.growth, fast.__name__) == (1, 0.2, "Forest")
    assert Controller(fast, 4, 3).step().count("tree") == 12


def test_set_params_changes_only_this_board():
    game, other = Controller(Forest, 9, 8, seed=1), Controller(Forest, 9, 8, seed=1)
    assert game.set_params(growth=1).step().count("tree") == 72
    assert other.step().count("tree") < 40


def test_set_params_reaches_the_living_and_their_young_on_one_board():
    ocean = WaTor(30, 20, {Fish: 1}, seed=1).set_params(Fish, breed_age=1)
    assert ocean.run(3)["Fish"] == [1, 2, 4, 8]
    assert ocean.set_params(Fish, breed_age=50).step(3).count(Fish) == 8
    assert ocean.set_params(Fish, breed_age=1).step().count(Fish) > 8
    assert WaTor(30, 20, {Fish: 1}).step().count(Fish) == 1
