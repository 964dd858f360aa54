"""A change that would spoil a board is refused."""

from automata import Fish, Life, WaTor
from tests.helpers import refused
from tests.learners import mine


def test_a_rule_cannot_go_through_the_controller_either():
    game = Life(3, 2, mine(next_state=lambda self: game.clear()))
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
