"""A faulty next_state or tick is reported, and the board is left as it was."""

import pytest

from automata import Die, Fish, Life, Move, Shark, Stay, Water, WaTor
from tests.helpers import refused
from tests.learners import mine


@pytest.mark.parametrize(
    ("next_state", "builtin", "words"),
    [
        (lambda self: True if self.x < 3 else None, TypeError, "returned None"),
        (lambda self: 2, ValueError, "False or True"),
        (lambda self: [], ValueError, "False or True"),
        (lambda self: self.chance(30), ValueError, "write 0.3"),
        (lambda self: setattr(self, "alive", True), AttributeError, "Return the new"),
        (
            lambda self: setattr(self.neighbours[0], "state", 1),
            AttributeError,
            "Return",
        ),
        (lambda self: setattr(self, "age", 1), AttributeError, "in the state"),
        (lambda self: self.count("alive"), ValueError, "'alive' is not a state"),
    ],
)
def test_a_faulty_rule_leaves_the_board_as_it_was(next_state, builtin, words):
    game = Life(6, 5, mine(next_state=next_state)).place("glider")
    before = game.snapshot()
    with refused(builtin, "Mine", words):
        game.step()
    assert (game.snapshot(), game.generation) == (before, 0)
    game[0, 0].alive = True  # And it is not stuck in the middle of a step.
    assert game.population == 6


def interrupt(self):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    "order", ["shuffled", "scan", (Fish, Shark), (Shark,), "naive-scan"]
)
@pytest.mark.parametrize(
    ("tick", "builtin", "words"),
    [
        (lambda self: None, TypeError, "returned None"),
        (lambda self: self, TypeError, "Stay(cell)"),
        (lambda self: Die, TypeError, "Die()"),
        (lambda self: Stay(Fish), TypeError, "Give an agent"),
        (lambda self: setattr(self, "age", 1), AttributeError, "self.replace(age="),
        (lambda self: Move((1, 1), self), ValueError, "not a cell of this board"),
        (lambda self: Move(Water(), self), ValueError, "not a cell of this board"),
        (lambda self: Move(WaTor(9, 7)[0, 0], self), ValueError, "this board"),
        (lambda self: Move(self.neighbours[0], self, self), ValueError, "two places"),
        (lambda self: Stay(self.replace(size=1)), TypeError, "no field 'size'"),
        (interrupt, KeyboardInterrupt, ""),
    ],
)
def test_a_faulty_tick_leaves_the_ocean_whole(tick, builtin, words, order):
    odd = type("Odd", (Shark,), {"tick": tick})
    ocean = WaTor(9, 7, {Fish: 20, Shark: 5, odd: 1}, order=order, seed=1)
    twin, cells = ocean.copy(), ocean.cells
    with (
        pytest.raises(builtin) if tick is interrupt else refused(builtin, "Odd", words)
    ):
        ocean.step()
    assert (ocean.cells, ocean.generation) == (cells, 0)
    assert [cell.y * 9 + cell.x for cell in cells] == list(range(63))
    assert ocean.rng.random() == twin.rng.random()
