"""Taking a snapshot of a board, and going back to it."""

from automata import Life
from tests.helpers import refused
from tests.learners import forest


def test_restore_goes_back_to_the_same_future():
    game = forest().step(2)
    snapshot = game.snapshot()
    future = str(game.step(5))
    assert game.restore(snapshot).generation == 2
    assert str(game.step(5)) == future
    assert len({snapshot, game.snapshot(), game.snapshot()}) == 2
    with refused(ValueError, "14x9", "3x2"):
        Life(3, 2).restore(snapshot)
