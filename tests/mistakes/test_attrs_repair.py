"""An attrs decorator on a learner's class does not undo what a cell needs."""

import attrs
import pytest

from automata import Life, LifeCell
from tests.helpers import refused


@pytest.mark.parametrize(
    "decorate", [attrs.define, attrs.frozen, attrs.define(slots=False)]
)
def test_a_plain_decorator_keeps_identity_and_the_guards(decorate):
    @decorate
    class Ageing(LifeCell):
        age: int = attrs.field(default=0, validator=attrs.validators.ge(0))

        def next_state(self):
            self.age = 1

    game = Life(3, 3, Ageing, boundary="torus")
    assert game[0, 0] != game[1, 0]
    assert len(set(game.cells)) == 9
    assert repr(game[0, 0]) == "<Ageing at (0, 0): dead, age=0>"
    game[0, 0].alive = True
    with refused(AttributeError, "Return the new state"):
        game.step()
