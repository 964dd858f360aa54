"""rule_string names a rule by what it does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automata import (
    check_rule,
    hexagonal,
    line,
    moore,
    parse_rule,
    rule_string,
    von_neumann,
)
from tests.learners import rule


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
