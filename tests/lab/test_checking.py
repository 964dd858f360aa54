"""explain, check_rule, assert_becomes, rule_string and find_cycle."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automata import (
    Controller,
    Life,
    LifeCell,
    Pattern,
    WaTor,
    assert_becomes,
    check_rule,
    explain,
    find_cycle,
    hexagonal,
    line,
    load,
    moore,
    parse_rule,
    rule_string,
    save,
    von_neumann,
)
from automata.models.highlife import HighLife
from tests.helpers import refused
from tests.learners import Forest, conway, forest, rule
from tests.untriable import UNTRIABLE


@pytest.mark.parametrize(
    ("picture", "verdict"),
    [
        ("OOO\n...\n...", "It will be alive: birth."),
        ("OO.\n.O.\n...", "It will stay alive: survival."),
        ("O..\n.O.\n...", "It will be dead: underpopulation."),
        ("OOO\nOO.\n...", "It will be dead: overcrowding."),
        ("OO.\n...\n...", "It will stay dead."),
    ],
)
def test_explain_names_what_happens_in_life(picture, verdict):
    assert explain(Life(3, 3).place(picture), 1, 1).endswith(verdict)


def test_explain_shows_the_questions_and_the_line_that_returned():
    told = explain(Controller(Forest, 3, 2).place(".T.\n..*"), 1, 0)
    assert " . [T] .\n   .  .  *" in told
    assert "count('fire') → 1" in told
    assert 'return "fire" if self.count("fire")' in told
    assert "possible outcome" not in told


@pytest.mark.parametrize("make", [forest, lambda: WaTor(14, 9, seed=1)])
def test_explain_changes_nothing_and_admits_to_chance(make):
    game = make()
    assert any(
        "one possible outcome" in told
        for told in [explain(game, x, 2) for x in range(14)]
    )
    assert game.step(3).snapshot() == make().step(3).snapshot()


def test_explain_reports_a_rule_that_fails_or_assigns():
    game = Life(3, 2, rule(lambda self: setattr(self, "alive", True)))
    assert "It failed with ReadOnlyError" in explain(game, 0, 0)
    assert game.population == 0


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


@pytest.mark.parametrize(
    ("why", "mine"),
    [*UNTRIABLE.items(), ("chance", rule(lambda self: self.chance(1e-9)))],
)
def test_a_rule_that_cannot_be_tried_in_full_never_passes(why, mine):
    with refused(ValueError, "Cannot check Mine", why):
        check_rule(mine, "B/S")
    with refused(ValueError, "Mine has no rule string", why):
        rule_string(mine)


@given(
    st.sets(st.integers(0, 4)),
    st.sets(st.integers(0, 4)),
    st.sampled_from(["", "V", "H"]),
)
def test_rule_string_comes_from_behaviour(born, survives, letter):
    shape = {"": moore(), "V": von_neumann(), "H": hexagonal()}[letter]
    mine = rule(
        lambda self: self.count(True) in (survives if self.alive else born),
        neighbourhood=shape,
    )
    b, s = ("".join(map(str, sorted(side))) for side in (born, survives))
    assert rule_string(mine) == f"B{b}/S{s}{letter}"


@pytest.mark.parametrize(
    "text", ["B2-a/S12", "B2k3/S23-a4eitz", "345/2/4", "1e/2a/5", "W110", "WireWorld"]
)
def test_other_families_keep_their_strings(text):
    assert rule_string(parse_rule(text)) == text


def test_a_learners_one_row_rule_has_a_wolfram_number():
    xor = rule(
        lambda self: self.neighbours[0].alive != self.neighbours[1].alive,
        neighbourhood=line(),
    )
    check_rule(xor, "W90")
    assert rule_string(xor) == "W90"


@pytest.mark.parametrize("suffix", ["rle", "cells"])
@pytest.mark.parametrize(
    "game",
    [
        Life(4, 3, rule(lambda self: self.x > 1, name="Life")),
        Life(4, 3, order="scan"),
        Life(4, 3, neighbourhood=moore(2)),
        Life(4, 3, rule(lambda self: conway(self, 8 - self.count(False)))),
    ],
)
def test_a_rule_with_no_string_is_never_saved_as_life(game, suffix):
    save(game.place("block"), f"odd.{suffix}")
    assert "B3/S23" not in Path(f"odd.{suffix}").read_text()
    assert Pattern.load(f"odd.{suffix}") == Pattern.named("block")
    with refused(
        ValueError,
        "custom-Life" if game.cell_type.__name__ != "Mine" else "custom-Mine",
    ):
        load(f"odd.{suffix}")


def test_assert_becomes_with_a_controller_and_with_own_symbols():
    assert_becomes(WaTor(2, 1, {}, order="scan"), "S f", ". S")
    assert_becomes(Forest, "T*T", "*.*")
    with refused(AssertionError, "2 cells are not as expected", "expected   got"):
        assert_becomes("B3/S23", "OO", "OO")
    with refused(ValueError, "one size"):
        assert_becomes(LifeCell, "OO", "...")


def test_find_cycle_leaves_the_game_alone():
    game = Life(7, 5, boundary="torus").place("glider").step(3)
    cycle = find_cycle(game)
    assert (cycle.start, cycle.period, game.generation) == (3, 4 * 7 * 5, 3)
    with refused(ValueError, "higher limit"):
        find_cycle(game, limit=100)
    with refused(ValueError, "chance"):
        find_cycle(Controller(Forest, 2, 1, seed=1))
