"""Changing a parameter: with_params for a class, and set_params for a board."""

import collections
import dataclasses
import enum
from collections import Counter
from functools import cache
from typing import ClassVar

import pytest

from automata import (
    Controller,
    Creature,
    FastController,
    FastWaTor,
    Fish,
    Life,
    LifeCell,
    Shark,
    StateCell,
    Water,
    WaTor,
    sweep,
)
from automata.display.players.player import Player
from tests.copying import COPIERS
from tests.helpers import package, refused, warned
from tests.learners import Forest


def test_with_params_changes_only_the_subclass():
    fast = Forest.with_params(growth=1)
    assert (fast.growth, Forest.growth, fast.__name__) == (1, 0.2, "Forest")
    assert Controller(fast, 4, 3).step().count("tree") == 12


def test_set_params_changes_only_this_board():
    game, other = Controller(Forest, 9, 8, seed=1), Controller(Forest, 9, 8, seed=1)
    assert game.set_params(growth=1).step().count("tree") == 72
    assert other.step().count("tree") < 40


def test_set_params_reaches_the_living_and_their_young_on_one_board():
    ocean = WaTor(30, 20, {Fish: 1}, seed=1).set_params(Fish, breed_age=1)
    assert ocean.run(3)["Fish"] == [1, 2, 4, 8]
    assert ocean.set_params(Fish, breed_age=50).step(3).count(Fish) == 8
    assert ocean.set_params(Fish, breed_age=1).step().count(Fish) > 8
    assert WaTor(30, 20, {Fish: 1}).step().count(Fish) == 1


class Meadow(LifeCell):
    growth = 0.0

    def next_state(self):
        return self.chance(Meadow.growth)


def sprouts(cell):
    return any(cell.chance(Lawn.growth) for _ in range(2))


class Lawn(LifeCell):
    growth = 0.0

    def next_state(self):
        return sprouts(self)


@pytest.mark.parametrize(
    ("rule", "source"),
    [(Meadow, "chance(Meadow.growth)"), (Lawn, "chance(Lawn.growth)")],
)
@pytest.mark.parametrize("controller", [Controller, FastController])
def test_a_parameter_that_is_read_by_its_class_name(controller, rule, source):
    words = ("self.growth", "test_parameters.py, line", source)
    with refused(ValueError, *words):
        controller(rule.with_params(growth=1.0), 3, 2)
    game = controller(rule, 3, 2).set_params(growth=0.0)
    with refused(ValueError, *words):
        game.set_params(growth=1.0)
    assert (game.cell_type, game.step().population) == (rule, 0)


def test_so_every_other_run_of_a_sweep_fails():
    def meadow(growth, seed):
        return Life(3, 2, Meadow.with_params(growth=growth))

    with warned("1 of 2 runs failed", "self.growth"):
        sweep(meadow, {"growth": [0.0, 1.0]}, 1, 1, workers=1)


def test_where_the_class_name_may_be_meant_it_is_a_warning():
    class Heath(LifeCell):
        growth = 0.5

        @classmethod
        def rate(cls):
            return cls.growth

        def next_state(self):
            return self.chance(Heath.rate())

    class Moor(Meadow):
        growth = 1.0

    class Poacher(Shark):
        symbol = "P"

        def eats(self, other):
            return isinstance(other, Fish) and other.age >= Fish.breed_age

    with warned("self.rate", "Heath.rate()"):
        Life(3, 2, Heath).set_params(growth=1.0)
    with warned("Moor has growth=1.0"):
        Life(3, 2, Moor)
    with warned("other.age >= Fish.breed_age"):
        WaTor(3, 2, {Poacher: 1}).set_params(Fish, breed_age=5)
    with warned("other.age >= Fish.breed_age"):
        WaTor(3, 2, {}).set_params(Fish, breed_age=5).scatter(Poacher, 1)


class Picky(Shark):
    symbol = "P"

    def eats(self, other):
        return type(other) is Fish


class HasAMenu(Shark):
    symbol = "M"
    menu = (Fish,)

    def eats(self, other):
        return other.__class__ in self.menu


class TakesTwoLines(Shark):
    symbol = "T"

    def eats(self, other):
        kind = type(other)
        return kind == Fish


class CountsTypes(Shark):
    symbol = "C"

    def eats(self, other):
        kinds = Counter(type(cell) for cell in self.neighbours)
        return kinds[Fish] > 1 and isinstance(other, Fish)


DIET = {"winter": [Fish]}


class HasADiet(Shark):
    symbol = "D"

    def eats(self, other):
        return type(other) in DIET["winter"]


class UsesTypesWell(Shark):
    symbol = "U"

    def eats(self, other):
        if type(other) is type(self) or type(other).__name__ == "Rock":
            return False
        if type(other) is Water or other.__class__.symbol == "#":
            return False
        assert type(other.age) is int
        return issubclass(type(other), Fish) and type(other)().age == 0


def test_a_use_of_the_type_that_parameters_do_not_spoil():
    ocean = WaTor(2, 1, {UsesTypesWell: 0}, order="scan").place("Uf")
    assert ocean.set_params(Fish, breed_age=5).step().count(Fish) == 0


def _sprouts(cell):
    return cell.chance(InATable.growth)


class InATable(LifeCell):
    growth = 0
    rules: ClassVar = {False: _sprouts, True: lambda cell: True}

    def next_state(self):
        return self.rules[self.alive](self)


class Gardener:
    def rate(self):
        return InAnObject.growth


GARDENER = Gardener()


class InAnObject(LifeCell):
    growth = 0

    def next_state(self):
        return self.chance(GARDENER.rate())


@cache
def _cached_rate():
    return InACache.growth


class InACache(LifeCell):
    growth = 0

    def next_state(self):
        return self.chance(_cached_rate())


@pytest.mark.parametrize("cls", [InATable, InAnObject, InACache])
def test_a_read_by_class_name_in_a_distant_helper(cls):
    with refused(ValueError, "self.growth", f"{cls.__name__}.growth"):
        Life(3, 2, cls.with_params(growth=1))


class CopiedToATable(LifeCell):
    growth = 0
    odds = (growth, 1)

    def next_state(self):
        return self.chance(self.odds[self.alive])


class CopiedToADefault(LifeCell):
    growth = 0

    def next_state(self, odds=growth):
        return self.chance(odds)


@pytest.mark.parametrize("cls", [CopiedToATable, CopiedToADefault])
def test_a_parameter_that_was_copied_when_the_class_was_made(cls):
    with warned("reads self.growth", "work that out in a method"):
        Life(3, 2, cls).set_params(growth=1)


@pytest.mark.parametrize(
    "hunter", [Picky, HasAMenu, TakesTwoLines, CountsTypes, HasADiet]
)
def test_a_test_of_the_exact_type(hunter):
    def ocean(fish=Fish):
        return WaTor(9, 7, {fish: 30, hunter: 9}, seed=1)

    same = ocean().set_params(Fish, breed_age=Fish.breed_age)
    assert same.step(4).snapshot() == ocean().step(4).snapshot()
    with warned("isinstance(cell, Fish)", "test_parameters.py, line"):
        ocean().set_params(Fish, breed_age=5)
    with warned("isinstance(cell, Fish)"):
        ocean(Fish.with_params(breed_age=5))


Slow = Fish.with_params(breed_age=5)


@pytest.mark.parametrize("copier", COPIERS)
def test_an_agent_stays_an_instance_of_the_class_that_it_came_as(copier):
    ocean = WaTor(1, 1, {Slow: 1}).set_params(Slow, breed_age=6)
    for fish in (ocean[0, 0], copier(ocean).set_params(Fish, breed_age=7)[0, 0]):
        assert isinstance(fish, Slow)
    assert (ocean[0, 0].breed_age, fish.breed_age) == (6, 7)


class Minnow(Fish):
    symbol = "m"


class Carp(Fish):
    symbol = "c"
    breed_age = 9


@pytest.fixture(params=[WaTor, FastWaTor])
def sea(request):
    if request.param is FastWaTor:
        package("numba")
    return request.param(4, 1, {}, seed=1)


def breed_ages(ocean):
    return [getattr(cell, "breed_age", None) for cell in ocean]


def test_set_params_reaches_the_subclasses_that_inherit_the_value(sea):
    sea.place([[Fish, Minnow, Carp, Shark]])
    assert breed_ages(sea.set_params(Fish, breed_age=5)) == [5, 5, 9, 12]
    assert breed_ages(sea.set_params(Minnow, breed_age=6)) == [5, 6, 9, 12]
    assert breed_ages(sea.set_params(Fish, breed_age=2)) == [2, 6, 9, 12]
    assert type(sea[0, 0]) is Fish
    assert (Fish.breed_age, Minnow.breed_age) == (2, 2)


def test_and_those_that_come_later(sea):
    sea.set_params(Creature, breed_age=4).place([[Fish, Minnow(), Carp, Shark]])
    assert breed_ages(sea) == [4, 4, 9, 12]
    sea[0, 0] = Minnow
    assert breed_ages(sea.set_params(Creature, breed_age=7)) == [7, 7, 9, 12]


def test_a_value_that_nobody_would_inherit_is_refused():
    ocean = Controller(WaTor(1, 1).cell_type, 3, 2).scatter(Carp, 1)
    with refused(ValueError, "of its own", "Carp"):
        ocean.set_params(Fish, breed_age=3)


def test_a_snapshot_from_before_gets_the_present_parameters(sea):
    before = sea.place([[Fish]], (0, 0)).set_params(Fish, breed_age=4).snapshot()
    assert sea.set_params(Fish, breed_age=5).restore(before)[0, 0].breed_age == 5


def test_set_params_does_no_more_work_after_much_use(monkeypatch):
    ocean = WaTor(5, 4, seed=1)
    for n in range(50):
        ocean.set_params(Fish, breed_age=3 + n)
    checked = []
    monkeypatch.setattr(Fish, "check_params", classmethod(checked.append))
    ocean.set_params(Fish, breed_age=99)
    assert len(checked) == 1


@pytest.mark.parametrize(
    "make",
    [
        lambda: enum.Enum("Mood", "CALM CROSS").CALM,
        lambda: enum.IntFlag("Sense", "SIGHT SMELL").SIGHT,
        lambda: enum.StrEnum("Word", "yes no").yes,
        lambda: collections.namedtuple("Point", "x y")(0, 0),
        lambda: dataclasses.make_dataclass("Tag", ["text"], frozen=True, order=True)(
            "a"
        ),
    ],
)
def test_pythons_own_code_in_a_learners_value_gets_no_warning(make):
    class Moody(LifeCell):
        usual = make()
        rate = 0.5

        def next_state(self):
            return self.chance(self.rate) and self.usual is not None

    assert Life(3, 2, Moody.with_params(rate=1)).step().population == 6


@pytest.mark.parametrize("layer", ["objects", "arrays", "ground", "agents"])
def test_going_back_to_the_values_of_a_class_that_was_never_used_itself(layer):
    class Moss(StateCell[int]):
        states = (0, 1)
        growth = 1.0

        def next_state(self):
            return int(self.chance(self.growth))

    class Slug(Fish):
        breed_age = 7

    dormant = Moss.with_params(growth=0.0)
    if layer == "agents":
        game = WaTor(4, 3, {Slug.with_params(breed_age=1): 2})
        game.set_params(Slug, breed_age=7)
    elif layer == "ground":
        game = WaTor(4, 3, {}, ground=dormant).set_params(growth=1.0)
    else:
        controller = Controller if layer == "objects" else FastController
        game = controller(dormant, 4, 3).set_params(growth=1.0)
    Player(game).frame_and_legend()
    later = game.copy().step()
    board = later.ground if layer == "ground" else later
    assert board.population == (2 if layer == "agents" else 12)
