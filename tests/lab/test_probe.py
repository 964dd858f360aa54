"""A rule that cannot be tried in every situation is refused, with the reason."""

import pytest

from automata import check_rule, rule_string
from tests.helpers import refused
from tests.learners import rule
from tests.untriable import UNTRIABLE


@pytest.mark.parametrize(
    ("why", "mine"),
    [*UNTRIABLE.items(), ("chance", rule(lambda self: self.chance(1e-9)))],
)
def test_a_rule_that_cannot_be_tried_in_full_never_passes(why, mine):
    with refused(ValueError, "Cannot check Mine", why):
        check_rule(mine, "B/S")
    with refused(ValueError, "Mine has no rule string", why):
        rule_string(mine)
