"""check_rule and assert_becomes pass a right rule and show what a wrong one does."""

import signal

import pytest

from automata import (
    FastController,
    Life,
    LifeCell,
    WaTor,
    assert_becomes,
    check_rule,
    explain,
    moore,
    rule_string,
    von_neumann,
)
from automata.models.highlife import HighLife
from tests.helpers import refused
from tests.learners import AssumesEightNeighbours, Forest, Impatient, conway


class SumsTheLiving(LifeCell):
    def next_state(self):
        return conway(self, sum(n.alive for n in self.neighbours))


class SubtractsTheDead(LifeCell):
    def next_state(self):
        return conway(self, len(self.neighbours) - self.count(False))


class ListsTheStates(LifeCell):
    def next_state(self):
        states = [n.state for n in self.neighbours_in(moore())]
        return conway(self, states.count(True))


class TakesASureChance(LifeCell):
    def next_state(self):
        return conway(self, self.count(True)) and self.chance(1)


@pytest.mark.parametrize(
    "cell_type", [SumsTheLiving, SubtractsTheDead, ListsTheStates, TakesASureChance]
)
def test_any_way_of_writing_life_passes(cell_type):
    check_rule(cell_type, "B3/S23")
    assert rule_string(cell_type) == "B3/S23"


def test_a_single_wrong_arrangement_is_found():
    class NearlyLife(LifeCell):
        def next_state(self):
            odd_one = [n.alive for n in self.neighbours] == [1, 0, 0, 1, 1, 0, 1, 0]
            return odd_one or conway(self, self.live_neighbours())

    with refused(
        AssertionError, " ■  □  □\n   ■ [□] ■\n   □  ■  □", "NearlyLife gives alive"
    ):
        check_rule(NearlyLife, LifeCell)


class NoneForDead(LifeCell):
    def next_state(self):
        return conway(self, self.live_neighbours()) or None


@pytest.mark.parametrize(
    ("mine", "words"),
    [
        (HighLife, " ■  ■  ■\n   ■ [□] ■\n   ■  □  □"),
        (LifeCell.with_params(neighbourhood=von_neumann()), "LifeCell gives dead"),
        (AssumesEightNeighbours, "at a fixed edge"),
        (NoneForDead, "returned None"),
        (Forest, "3 states"),
    ],
)
def test_a_wrong_rule_fails(mine, words):
    with refused(AssertionError, words):
        check_rule(mine, "B3/S23")


def test_assert_becomes_with_a_controller_and_with_own_symbols():
    assert_becomes(WaTor(2, 1, {}, order="scan"), "S f", ". S")
    assert_becomes(Forest, "T*T", "*.*")
    with refused(AssertionError, "2 cells are not as expected", "expected   got"):
        assert_becomes("B3/S23", "OO", "OO")
    with refused(ValueError, "one size"):
        assert_becomes(LifeCell, "OO", "...")


class IndexesEight(LifeCell):
    def next_state(self):
        return conway(self, sum(self.neighbours[i].alive for i in range(8)))


class TrustsItsNeighbours(LifeCell):
    def next_state(self):
        return conway(self, sum(self.neighbour(*at).alive for at in moore().offsets))


@pytest.mark.parametrize(
    ("cell_type", "error"),
    [(IndexesEight, "IndexError"), (TrustsItsNeighbours, "AttributeError")],
)
def test_a_rule_that_crashes_only_at_an_edge(cell_type, error):
    words = ("fixed edge", error, "test_checking.py, line", "return conway(self, sum(")
    with refused(AssertionError, "edges=False", *words):
        check_rule(cell_type, "B3/S23")
    check_rule(cell_type, "B3/S23", edges=False)
    check_rule(SumsTheLiving, "B3/S23")


class Divides(LifeCell):
    def next_state(self):
        return 1 / self.live_neighbours() > 9


class ForgetsOneReturn(LifeCell):
    def next_state(self):  # noqa: RET503
        if self.alive:
            return self.live_neighbours() in (2, 3)
        self.live_neighbours() == 3  # noqa: B015


class ReturnsACell(LifeCell):
    def next_state(self):
        return self


class AssignsToANeighbour(LifeCell):
    def next_state(self):
        self.neighbours[0].state = True


class SpellsItTheOtherWay(LifeCell):
    def next_state(self):
        return self.live_neighbors() == 3


@pytest.mark.parametrize(
    ("cell_type", "source"),
    [
        (Divides, "return 1 / self"),
        (ForgetsOneReturn, "self.live_neighbours() == 3"),
        (Impatient, "self.alive = True"),
        (AssignsToANeighbour, "self.neighbours[0].state = True"),
        (SpellsItTheOtherWay, "return self.live_neighbors()"),
    ],
)
def test_the_message_is_that_of_a_step_at_the_learners_line(cell_type, source):
    with pytest.raises((ArithmeticError, TypeError, AttributeError)) as in_a_step:
        Life(3, 2, cell_type).step()
    with refused(AssertionError, str(in_a_step.value).rstrip("."), source):
        check_rule(cell_type, "B3/S23")


def test_a_rule_that_returns_its_cell_is_shown_a_real_one():
    with refused(AssertionError, "returned <ReturnsACell at", "return self"):
        check_rule(ReturnsACell, "B3/S23")


class Endless(LifeCell):
    def next_state(self):
        while True:
            pass


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="Windows has no alarms.")
@pytest.mark.parametrize("error", [TimeoutError, RuntimeError, AssertionError])
@pytest.mark.parametrize(
    "attempt",
    [
        lambda: check_rule(Endless, "B3/S23"),
        lambda: rule_string(Endless),
        lambda: FastController(Endless, 3, 2),
        lambda: Life(3, 2, Endless).to_pattern(),
        lambda: explain(Life(3, 2, Endless), 0, 0),
    ],
)
def test_a_time_limit_is_never_swallowed(attempt, error):
    def out_of_time(number, frame):
        raise error("out of time")

    previous = signal.signal(signal.SIGVTALRM, out_of_time)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
        with pytest.raises(error, match=r"^out of time$"):
            attempt()
    finally:
        signal.signal(signal.SIGVTALRM, previous)
