"""A step of state cells: its order, and what is left if it fails."""

import pytest

from automata import Controller, Life, LifeCell
from tests.learners import Forest


def test_scan_sees_new_states_and_synchronous_does_not():
    class Spread(LifeCell):
        def next_state(self):
            return self.alive or self.live_neighbours() > 0

    def after(order, seed=0):
        return (
            Life(6, 1, Spread, order=order, seed=seed)
            .place("O", at=(0, 0))
            .step()
            .population
        )

    assert (after("synchronous"), after("scan")) == (2, 6)
    assert {2, 3} <= {after("shuffled", seed) for seed in range(20)}


@pytest.mark.parametrize("order", ["synchronous", "scan", "shuffled"])
@pytest.mark.parametrize("problem", [ZeroDivisionError, KeyboardInterrupt])
def test_a_failed_step_leaves_the_last_whole_generation(order, problem):
    trouble = [problem]

    class Fragile(Forest):
        def next_state(self):
            if (self.x, self.y, self.generation) == (5, 3, 2) and trouble:
                raise trouble.pop()
            return super().next_state()

    game, sound = (Controller(c, 9, 6, order=order, seed=1) for c in (Fragile, Forest))
    with pytest.raises(problem) as caught:
        game.step(5)
    assert (game.generation, str(game)) == (2, str(sound.step(2)))
    assert str(game.step(3)) == str(sound.step(3))
    assert caught.traceback[-1].name == "next_state"
    if problem is ZeroDivisionError:
        assert "Fragile at (5, 3)" in caught.value.__notes__[0]
        assert "generation 2" in caught.value.__notes__[0]
