"""A faulty next_state or tick is reported, and the board is left as it was."""

import pytest

from automata import Die, Fish, Life, LifeCell, Move, Shark, Stay, Water, WaTor
from tests.helpers import refused
from tests.learners import Impatient


class ForgetsACase(LifeCell):
    def next_state(self):  # noqa: RET503
        if self.x < 3:
            return True


class AnswersTwo(LifeCell):
    def next_state(self):
        return 2


class AnswersAList(LifeCell):
    def next_state(self):
        return []


class GivesAPercentage(LifeCell):
    def next_state(self):
        return self.chance(30)


class SetsANeighbour(LifeCell):
    def next_state(self):
        self.neighbours[0].state = 1


class SetsANewAttribute(LifeCell):
    def next_state(self):
        self.age = 1


class CountsAWord(LifeCell):
    def next_state(self):
        return self.count("alive")


@pytest.mark.parametrize(
    ("cell_type", "builtin", "words"),
    [
        (ForgetsACase, TypeError, "returned None"),
        (AnswersTwo, ValueError, "False or True"),
        (AnswersAList, ValueError, "False or True"),
        (GivesAPercentage, ValueError, "write 0.3"),
        (Impatient, AttributeError, "Return the new"),
        (SetsANeighbour, AttributeError, "Return"),
        (SetsANewAttribute, AttributeError, "in the state"),
        (CountsAWord, ValueError, "'alive' is not a state"),
    ],
)
def test_a_faulty_rule_leaves_the_board_as_it_was(cell_type, builtin, words):
    game = Life(6, 5, cell_type).place("glider")
    before = game.snapshot()
    with refused(builtin, cell_type.__name__, words):
        game.step()
    assert (game.snapshot(), game.generation) == (before, 0)
    game[0, 0].alive = True  # And it is not stuck in the middle of a step.
    assert game.population == 6


class GivesNoResult(Shark):
    def tick(self):
        pass


class GivesItself(Shark):
    def tick(self):
        return self


class DiesWithoutBrackets(Shark):
    def tick(self):
        return Die


class StaysAsAClass(Shark):
    def tick(self):
        return Stay(Fish)


class SetsItsAge(Shark):
    def tick(self):
        self.age = 1


class MovesToAPosition(Shark):
    def tick(self):
        return Move((1, 1), self)


class MovesToNewWater(Shark):
    def tick(self):
        return Move(Water(), self)


class MovesToAnotherOcean(Shark):
    def tick(self):
        return Move(WaTor(9, 7)[0, 0], self)


class LeavesItselfBehind(Shark):
    def tick(self):
        return Move(self.neighbours[0], self, self)


class ReplacesAMissingField(Shark):
    def tick(self):
        return Stay(self.replace(size=1))


class Interrupted(Shark):
    def tick(self):
        raise KeyboardInterrupt


@pytest.mark.parametrize(
    "order", ["shuffled", "scan", (Fish, Shark), (Shark,), "naive-scan"]
)
@pytest.mark.parametrize(
    ("kind", "builtin", "words"),
    [
        (GivesNoResult, TypeError, "returned None"),
        (GivesItself, TypeError, "Stay(cell)"),
        (DiesWithoutBrackets, TypeError, "Die()"),
        (StaysAsAClass, TypeError, "Give an agent"),
        (SetsItsAge, AttributeError, "self.replace(age="),
        (MovesToAPosition, ValueError, "not a cell of this board"),
        (MovesToNewWater, ValueError, "not a cell of this board"),
        (MovesToAnotherOcean, ValueError, "this board"),
        (LeavesItselfBehind, ValueError, "two places"),
        (ReplacesAMissingField, TypeError, "no field 'size'"),
        (Interrupted, KeyboardInterrupt, ""),
    ],
)
def test_a_faulty_tick_leaves_the_ocean_whole(kind, builtin, words, order):
    ocean = WaTor(9, 7, {Fish: 20, Shark: 5, kind: 1}, order=order, seed=1)
    twin, cells = ocean.copy(), ocean.cells
    with (
        pytest.raises(builtin)
        if kind is Interrupted
        else refused(builtin, kind.__name__, words)
    ):
        ocean.step()
    assert (ocean.cells, ocean.generation) == (cells, 0)
    assert [cell.y * 9 + cell.x for cell in cells] == list(range(63))
    assert ocean.rng.random() == twin.rng.random()


class GivesUpEarly(LifeCell):
    def next_state(self):
        if self.alive:
            return True
        return None


class AnswersMinusOne(LifeCell):
    def next_state(self):
        if self.alive:
            return None
        return -1


@pytest.mark.parametrize(
    ("rule", "line"), [(GivesUpEarly, "return None"), (AnswersMinusOne, "return -1")]
)
def test_a_wrong_answer_is_traced_to_the_line_that_gave_it(rule, line):
    with refused(Exception, "next_state() returned") as caught:
        Life(3, 2, rule).step()
    assert caught.value.__notes__[-1].endswith(f": {line}")
