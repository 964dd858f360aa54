"""A table or a formula is never made from something that could change behind its back."""

import weakref
from functools import cache
from pathlib import Path

import pytest

from automata import FastController, LifeCell, StateCell, check_rule
from tests.helpers import refused


def with_open():
    with open("limit.txt") as file:
        return int(file.read())


def with_a_path():
    return int(Path("limit.txt").read_text())


def rules(limit):
    class Listed(LifeCell):
        def next_state(self):
            return self.live_neighbours() >= limit()

    class Numbers(StateCell):
        blank = 0

        def next_state(self):
            return int(self.state >= limit())

    return Listed, Numbers


@pytest.mark.parametrize("limit", [with_open, with_a_path])
def test_a_rule_that_reads_a_file_is_refused_unless_that_is_cached(limit):
    Path("limit.txt").write_text("0")
    for rule in rules(limit):
        with refused(ValueError, "uses a file"):
            FastController(rule, 3, 2)
    with refused(ValueError, "Cannot check", "uses a file"):
        check_rule(rules(limit)[0], "B012345678/S012345678")
    for rule in (rules(cache(limit))[n] for n in (0, 1)):
        assert FastController(rule, 3, 2).step().population == 6


class Settings:
    def __init__(self):
        self.limit = 9


def test_a_value_behind_a_weak_reference():
    settings = Settings()
    reference, proxy = weakref.ref(settings), weakref.proxy(settings)
    games = [FastController(rule, 3, 2) for rule in rules(lambda: reference().limit)]
    settings.limit = 0
    assert [game.step().population for game in games] == [6, 6]
    with refused(ValueError, "weak proxy"):
        FastController(rules(lambda: proxy.limit)[0], 3, 2)
