"""A beginner's error comes with a sentence that says what to change."""

import sys

import pytest

from automata.display.players.messages import describe

START = """
from attrs import frozen
from automata import *

@frozen
class Log:
    fuel: int = 0
"""
RULE = """
class Rule(LifeCell):
    def next_state(self):
        return {}
Life(5, 4, Rule).place("OOO").step()
"""


def message_of(code):
    with pytest.raises(Exception) as caught:  # noqa: PT011
        exec(START + code, {"__name__": "__main__"})
    return describe(caught.value)


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        (RULE.format("self.alive()"), "with no () after its name"),
        (RULE.format("self.state()"), "with no () after its name"),
        (RULE.format("len(self.neighbours()) > 3"), "with no () after its name"),
        ("Life(5, 4).population()", "with no () after its name"),
        ("Life(5, 4).generation()", "with no () after its name"),
        (RULE.format("self.live_neighbours() in (2)"), "write (2,)"),
        (RULE.format("self.live_neighbours() not in (3)"), "write (2,)"),
        (RULE.format("super.next_state()"), "Write super().next_state()"),
        (RULE.format("super()"), "as in super().next_state()"),
        (RULE.format("self.live_neighbours() == 1 or 3"), "'n in (1, 3)'"),
        ("class Vote(LifeCell):\n    self.needed = 6", "A class attribute is written"),
        ("class A:\n    def say(): pass\nA().say()", "'def say(self):'"),
        ("Log.fuel + 1", "Read it from an instance"),
        ("Log.fuel > 0", "Read it from an instance"),
    ],
)
def test_a_usual_mistake_gets_advice(code, advice):
    assert advice in message_of(code)


def test_advice_is_given_once_and_only_where_it_applies():
    selfless = RULE.format("self.helper()\n    def helper():\n        pass")
    assert message_of(selfless).count("needs self") == 1
    assert "self" not in message_of("def plain(): pass\nplain(1)")


@pytest.mark.skipif(sys.version_info < (3, 12), reason="Python 3.11 suggests no names")
def test_pythons_own_suggestions_are_kept():
    assert "Did you mean: 'True'?" in message_of("true")
    assert "'self.live_neighbours'" in message_of(RULE.format("live_neighbours() == 2"))
