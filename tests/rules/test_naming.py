"""rule_string names a rule by what it does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automata import (
    LifeCell,
    check_rule,
    hexagonal,
    line,
    moore,
    parse_rule,
    rule_string,
    von_neumann,
)


@given(
    st.sets(st.integers(0, 4)),
    st.sets(st.integers(0, 4)),
    st.sampled_from(["", "V", "H"]),
)
def test_rule_string_comes_from_behaviour(born, survives, letter):
    shape = {"": moore(), "V": von_neumann(), "H": hexagonal()}[letter]

    class Counting(LifeCell):
        neighbourhood = shape

        def next_state(self):
            return self.count(True) in (survives if self.alive else born)

    b, s = ("".join(map(str, sorted(side))) for side in (born, survives))
    assert rule_string(Counting) == f"B{b}/S{s}{letter}"


@pytest.mark.parametrize(
    "text", ["B2-a/S12", "B2k3/S23-a4eitz", "345/2/4", "1e/2a/5", "W110", "WireWorld"]
)
def test_other_families_keep_their_strings(text):
    assert rule_string(parse_rule(text)) == text


def test_a_learners_one_row_rule_has_a_wolfram_number():
    class Xor(LifeCell):
        neighbourhood = line()

        def next_state(self):
            return self.neighbours[0].alive != self.neighbours[1].alive

    check_rule(Xor, "W90", edges=False)
    assert rule_string(Xor) == "W90"
