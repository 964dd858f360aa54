"""A change that would spoil a board is refused."""

import pytest

from automata import Fish, Life, LifeCell, WaTor
from tests.helpers import refused


def test_a_rule_cannot_go_through_the_controller_either():
    class ClearsTheBoard(LifeCell):
        def next_state(self):
            return game.clear()

    game = Life(3, 2, ClearsTheBoard)
    with refused(AttributeError, "middle of a step"):
        game.step()


def test_one_object_cannot_be_in_two_places():
    ocean, fish = WaTor(4, 3, {}), Fish()
    ocean[0, 0] = fish
    for other in (ocean, WaTor(4, 3, {})):
        with refused(ValueError, "Fish", "two places"):
            other[1, 0] = fish
    with refused(ValueError, "two places"):
        ocean.place([[Fish()] * 2])
    assert ocean.count(Fish) == 1


def test_an_agent_cannot_be_assigned_to():
    fish = Fish()
    with refused(AttributeError, "replace"):
        fish.age = 3


def assign_a_word(game):
    game[0, 0] = "yes"


def misspell_alive(game):
    game[0, 0].alve = True


def change_the_rule(game):
    game.rule = "B2/S"


@pytest.mark.parametrize(
    ("attempt", "builtin", "words"),
    [
        (assign_a_word, ValueError, "False or True"),
        (misspell_alive, AttributeError, "'alve'"),
        (change_the_rule, AttributeError, "new controller"),
    ],
)
def test_a_wrong_assignment_changes_nothing(attempt, builtin, words):
    game = Life(6, 5).place("glider")
    before = repr(game)
    with refused(builtin, words):
        attempt(game)
    assert repr(game) == before
