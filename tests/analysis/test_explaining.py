"""explain says why a cell will do what it does."""

import pytest

from automata import Controller, Life, WaTor, explain
from tests.learners import Forest, Impatient, forest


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
    game = Life(3, 2, Impatient)
    assert "It failed with ReadOnlyError" in explain(game, 0, 0)
    assert game.population == 0
