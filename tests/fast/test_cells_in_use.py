"""A FastController's cells behave as a Controller's do, though they are made on demand."""

import numpy as np
import pytest

from automata import Controller, FastController, LifeCell, StateCell


class Drift(StateCell[int]):
    blank = 0

    def next_state(self):
        right = self.neighbour(1, 0)
        return right.state if type(right) is Drift else 1


class Fails(Drift):
    def next_state(self):
        return self.state + 1 // (1 - self.generation)


CHANGES = {
    "step": lambda game: game.step(3),
    "assign": lambda game: game.__setitem__((2, 1), 1 - game[2, 1].state),
    "state": lambda game: setattr(game[4, 3], "state", 1 - game[4, 3].state),
    "array": lambda game: game.place(np.ones((2, 3), int), at=(1, 1)),
    "clear": lambda game: game.clear(),
    "scatter": lambda game: game.scatter(1, 5),
    "restore": lambda game: game.restore(game.copy().step().snapshot()),
}


@pytest.mark.parametrize("rule", [LifeCell, Drift])
@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_cells_that_are_held_keep_up_with_the_board(rule, change):
    fast, slow = (
        c(rule, 7, 5, seed=1).randomise() for c in (FastController, Controller)
    )
    held, before = list(fast), [cell.state for cell in slow]
    change(fast)
    change(slow)
    assert [cell.state for cell in held] == [cell.state for cell in slow] != before
    assert held[9] is fast[2, 1]
    assert {type(cell) for cell in held} == {rule}


def test_and_go_back_with_it_after_an_error():
    game = FastController(Fails, 3, 2)
    held = game[1, 1]
    with pytest.raises(ZeroDivisionError):
        game.step(2)
    assert (game.generation, held.state) == (1, 1)


def test_neighbours_act_as_a_tuple():
    game = FastController(LifeCell, 3, 2)
    corner, around = game[0, 0], (game[1, 0], game[0, 1], game[1, 1])
    assert corner.neighbours == around == corner.neighbours
    assert (len(corner.neighbours), corner.neighbours[1:]) == (3, around[1:])
    assert corner.neighbours + around == around + corner.neighbours == around * 2
    assert (repr(corner.neighbours), hash(corner.neighbours)) == (
        repr(around),
        hash(around),
    )
    assert corner.neighbours[0].neighbours[0] is corner
