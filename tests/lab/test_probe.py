"""A rule that cannot be tried in every situation is refused, with the reason."""

import pytest

from automata import LifeCell, check_rule, rule_string
from tests.helpers import refused
from tests.untriable import UNTRIABLE


class TakesASlimChance(LifeCell):
    def next_state(self):
        return self.chance(1e-9)


@pytest.mark.parametrize(
    ("why", "cell_type"), [*UNTRIABLE.items(), ("chance", TakesASlimChance)]
)
def test_a_rule_that_cannot_be_tried_in_full_never_passes(why, cell_type):
    with refused(ValueError, f"Cannot check {cell_type.__name__}", why):
        check_rule(cell_type, "B/S")
    with refused(ValueError, f"{cell_type.__name__} has no rule string", why):
        rule_string(cell_type)
