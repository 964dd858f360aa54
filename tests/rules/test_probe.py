"""A rule that cannot be tried in every situation is refused, with the reason."""

import cProfile
import random
import sys
from collections.abc import Collection
from typing import ClassVar
from unittest.mock import Mock

import numpy as np
import pytest

from automata import (
    Controller,
    FastController,
    Life,
    LifeCell,
    check_rule,
    evolve,
    line,
    rule_string,
)
from automata.rules.probing.stand_in_cells import StandIns
from tests.helpers import refused
from tests.learners import Majority, Total
from tests.untriable import UNTRIABLE, DrawsFromTheModule


class TakesASlimChance(LifeCell):
    def next_state(self):
        return self.chance(1e-9)


@pytest.mark.parametrize(
    ("why", "cell_type"), [*UNTRIABLE, ("chance", TakesASlimChance)]
)
def test_a_rule_that_cannot_be_tried_in_full_never_passes(why, cell_type):
    with refused(ValueError, f"Cannot check {cell_type.__name__}", why):
        check_rule(cell_type, "B/S")
    with refused(ValueError, f"{cell_type.__name__} has no rule string", why):
        rule_string(cell_type)


@pytest.mark.parametrize(("why", "cell_type"), UNTRIABLE)
def test_nor_is_it_named_in_a_file(why, cell_type):
    if why != "list its states":
        name = Controller(cell_type, 4, 3).to_pattern().rule
        assert name == f"custom-{cell_type.__name__}"


@pytest.mark.parametrize("cell_type", [rule for _, rule in UNTRIABLE])
def test_nor_does_it_evolve(cell_type):
    with refused(ValueError, f"Cannot run {cell_type.__name__}"):
        evolve("OOO\nOOO\nOOO", 4, cell_type)


class NotMe(LifeCell):
    def next_state(self):
        return sum(n.alive for n in self.neighbours if n is not self) in (2, 3)


class AsASet(LifeCell):
    def next_state(self):
        return len({n for n in self.neighbours if n.alive}) in (2, 3)


class ByIndex(LifeCell):
    def next_state(self):
        live = [self.neighbours.index(n) for n in self.neighbours if n.alive]
        return len(set(live)) in (2, 3)


@pytest.mark.parametrize("cell_type", [NotMe, AsASet, ByIndex])
def test_a_rule_that_tells_cells_apart_runs_only_where_none_is_seen_twice(cell_type):
    for size, boundary in [((9, 7), "mirror"), ((9, 1), "torus")]:
        with refused(ValueError, "which cell is which"):
            FastController(cell_type, *size, boundary=boundary)
    assert "custom" in Life(9, 7, cell_type, boundary="mirror").to_pattern().rule
    for boundary in ("fixed", "torus"):
        slow, fast = (
            cls(cell_type, 9, 7, boundary=boundary, seed=1).randomise().step(3)
            for cls in (Controller, FastController)
        )
        assert np.array_equal(fast, slow)
        assert slow.to_pattern().rule == "B23/S23"


def test_a_rule_that_takes_the_edge_for_alive_has_no_name_on_a_fixed_board():
    class WallsAreAlive(LifeCell):
        neighbourhood = line()

        def next_state(self):
            beside = [self.neighbour(dx, 0) for dx in (-1, 1)]
            left, right = (cell is None or cell.alive for cell in beside)
            return left != right

    assert Life(9, 1, WallsAreAlive, boundary="torus").to_pattern().rule == "W90"
    assert Life(9, 1, WallsAreAlive).to_pattern().rule == "custom-WallsAreAlive"


def test_trying_a_rule_leaves_the_random_module_and_the_profiler_as_they_were():
    before = random.getstate()
    with cProfile.Profile() as profile:
        with refused(ValueError, "random module"):
            rule_string(DrawsFromTheModule)
        assert rule_string(LifeCell) == "B3/S23"
    assert (random.getstate(), sys.getprofile()) == (before, None)
    assert any("spell" in str(entry.code) for entry in profile.getstats())


def test_a_rule_may_print_as_it_is_tried(capsys):
    class Chatty(LifeCell):
        def next_state(self):
            print(self, self.live_neighbours())
            return super().next_state()

    assert rule_string(Chatty) == "B3/S23"
    assert "Chatty" in capsys.readouterr().out


Counts = list[int]


class Hinted(LifeCell):
    born: ClassVar[Collection[int]] = (3,)

    def next_state(self):
        counts = Counts([self.live_neighbours()])
        return counts[0] in self.born or (self.alive and counts == [2])


def test_type_hints_are_not_taken_for_side_effects():
    assert rule_string(Hinted) == "B3/S23"


def test_a_refusal_for_size_comes_after_few_situations(runs):
    with refused(ValueError, "too many situations"):
        check_rule(Total, Total)
    assert 0 < len(runs) < 8000


@pytest.mark.parametrize(
    "mine", [Majority, Majority.with_params(states=range(7)), Total]
)
def test_a_table_that_is_too_big_is_given_up_after_few_situations(runs, mine):
    fast, slow = (
        c(mine, 9, 7, seed=1).randomise() for c in (FastController, Controller)
    )
    assert 0 < len(runs) < 8000
    assert fast.step(3).snapshot() == slow.step(3).snapshot()


def test_naming_gives_up_as_soon_as_no_name_could_fit(runs):
    game = Controller(Total.with_params(states=range(4)), 9, 7)
    assert game.to_pattern().rule == "custom-Total"
    assert 0 < len(runs) < 100


@pytest.fixture
def runs(monkeypatch):
    """Return the list of the times that a rule is run on stand-ins."""
    spy = Mock(side_effect=StandIns.result)
    monkeypatch.setattr(StandIns, "result", lambda cells: spy(cells))
    return spy.call_args_list
