"""A pattern as it is printed."""

import pytest

from automata import Pattern


@pytest.mark.parametrize("text", ["glider", "2.A$.B12C$pA!", "BA$2.C!", "B$.C!"])
def test_a_printed_pattern_can_be_pasted_back(text):
    pattern = Pattern.named(text) if text == "glider" else Pattern.parse(text)
    assert Pattern.parse(repr(pattern)) == pattern
