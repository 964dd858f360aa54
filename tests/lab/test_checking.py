"""check_rule and assert_becomes pass a right rule and show what a wrong one does."""

import pytest

from automata import (
    LifeCell,
    WaTor,
    assert_becomes,
    check_rule,
    moore,
    rule_string,
    von_neumann,
)
from automata.models.highlife import HighLife
from tests.helpers import refused
from tests.learners import AssumesEightNeighbours, Forest, conway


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
