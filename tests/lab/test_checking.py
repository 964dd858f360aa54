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
from tests.learners import Forest, conway, rule


@pytest.mark.parametrize(
    "next_state",
    [
        lambda self: conway(self, sum(n.alive for n in self.neighbours)),
        lambda self: conway(self, len(self.neighbours) - self.count(False)),
        lambda self: conway(
            self, [n.state for n in self.neighbours_in(moore())].count(True)
        ),
        lambda self: conway(self, self.count(True)) and self.chance(1),
    ],
)
def test_any_way_of_writing_life_passes(next_state):
    check_rule(rule(next_state), "B3/S23")
    assert rule_string(rule(next_state)) == "B3/S23"


def test_a_single_wrong_arrangement_is_found():
    def next_state(self):
        odd_one = [n.alive for n in self.neighbours] == [1, 0, 0, 1, 1, 0, 1, 0]
        return odd_one or conway(self, self.live_neighbours())

    with refused(
        AssertionError, " ■  □  □\n   ■ [□] ■\n   □  ■  □", "Mine gives alive"
    ):
        check_rule(rule(next_state), LifeCell)


@pytest.mark.parametrize(
    ("mine", "words"),
    [
        (HighLife, " ■  ■  ■\n   ■ [□] ■\n   ■  □  □"),
        (LifeCell.with_params(neighbourhood=von_neumann()), "LifeCell gives dead"),
        (rule(lambda self: conway(self, 8 - self.count(False))), "at a fixed edge"),
        (
            rule(lambda self: conway(self, self.live_neighbours()) or None),
            "returned None",
        ),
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
