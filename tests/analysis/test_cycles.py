"""find_cycle says when a board starts to repeat."""

from automata import Controller, Life, find_cycle
from tests.helpers import refused
from tests.learners import Forest


def test_find_cycle_leaves_the_game_alone():
    game = Life(7, 5, boundary="torus").place("glider").step(3)
    cycle = find_cycle(game)
    assert (cycle.start, cycle.period, game.generation) == (3, 4 * 7 * 5, 3)
    with refused(ValueError, "higher limit"):
        find_cycle(game, limit=100)
    with refused(ValueError, "chance"):
        find_cycle(Controller(Forest, 2, 1, seed=1), limit=500)
