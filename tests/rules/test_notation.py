"""The many ways to write a rule string."""

import pytest

from automata import LifeCell, parse_rule, rule_string
from tests.helpers import refused


@pytest.mark.parametrize(
    "text",
    [
        "B3/S23",
        "b3s23",
        "S23/B3",
        "s23b3",
        "23/3",
        "B3/23",
        "23/B3",
        "B33/S32",
        "B3_S23",
        "life",
        "23/3/2",
    ],
)
def test_the_spellings_of_life(text):
    assert parse_rule(text) is LifeCell


@pytest.mark.parametrize(
    ("text", "proper"),
    [
        ("3/23", "B23/S3"),
        ("/2", "B2/S"),
        ("B3", "B3/S"),
        ("B/S", "B/S"),
        ("b2/s34h", "B2/S34H"),
        ("B2cekin/S12", "B2-a/S12"),
        *[
            (text, "/2/3")
            for text in ("B2/S/3", "B2/S/C3", "B2/S/G3", "g3b2s", "brians brain")
        ],
        ("B2-3/S", "B23/S"),
        ("B2a2c/S2-", "B2ac/S2"),
        ("/2/3v", "/2/3V"),
        ("Day & Night", "B3678/S34678"),
        ("Rule 110", "W110"),
    ],
)
def test_other_spellings(text, proper):
    assert rule_string(parse_rule(text)) == proper


@pytest.mark.parametrize(
    "text", ["23", "", "B5/S2V", "B1a/S", "B2a/SH", "/2/1", "/2/300", "W256", "B2a-/S"]
)
def test_what_is_not_a_rule(text):
    with refused(ValueError):
        parse_rule(text)


@pytest.mark.parametrize(
    "text", ["B2a2/S", "B22a/S", "B2-a2a/S", "B3/S2-a32-c", "2a2/3/4"]
)
def test_a_count_given_twice_is_refused_where_golly_would_read_it_otherwise(text):
    with refused(ValueError, "count 2 is given twice"):
        parse_rule(text)


def test_a_minus_between_counts_is_not_a_range():
    with refused(ValueError, "2-4 is not a range"):
        parse_rule("B3/S2-4")
