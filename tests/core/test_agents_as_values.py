"""An agent's fields cannot change in place, and replace() does what constructing does."""

from collections import deque
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import NamedTuple

import attrs
import numpy as np
import pytest

from automata import AgentCell, Controller, Life, LifeCell, Stay, moore
from tests.helpers import refused


class Floor(AgentCell):
    pass


@attrs.frozen
class Carrier(AgentCell):
    load: object = 0


@dataclass
class Purse:
    coins: int = 0


class Brain:
    def __init__(self):
        self.weight = 0.5

    def __call__(self, signal):
        return self.weight * signal


@attrs.frozen
class Genes:
    traits: object = ()


class Pair(NamedTuple):
    left: object


class Colour(Enum):
    RED = (255, 0, 0)


class Greedy:
    def choose(self, options):
        return max(options)


WAYS_IN = [
    lambda game, value: game.scatter(Carrier(value), 2),
    lambda game, value: game.place([[Carrier(value)]]),
    lambda game, value: game.randomise({Carrier(value): 1}),
    lambda game, value: Carrier().replace(load=value),
]


@pytest.mark.parametrize("bring_in", WAYS_IN)
@pytest.mark.parametrize(
    ("value", "fix"),
    [
        ([], "replace(load=(*self.load, item))"),
        ({}, "pairs"),
        (set(), "frozenset"),
        (deque(), "a tuple"),
        (np.zeros(2), "a tuple"),
        (np.ma.array([1]), "a tuple"),
        (Random(1), "self.rng"),
        (Purse(), "@attrs.frozen"),
        (Brain(), "@attrs.frozen"),
        ((1, [2]), "holds a list"),
        (Genes([1]), "holds a list"),
        (Pair({1}), "holds a set"),
    ],
)
def test_a_mutable_value_is_refused(bring_in, value, fix):
    game = Controller(Floor, 3, 2)
    with refused(TypeError, "Carrier.load", fix, "load: object = 0"):
        bring_in(game, value)
    assert game.population == 0


@pytest.mark.parametrize("bring_in", WAYS_IN)
@pytest.mark.parametrize(
    "value",
    [
        ((1, 2), frozenset("a")),
        Genes(Pair(Fraction(1, 2))),
        Colour.RED,
        Greedy(),
        Floor,
        moore(2),
        np.float32(2),
        np.broadcast_to(1, 3),
        Life(3, 2),
        len,
    ],
    ids=lambda value: type(value).__name__,
)
def test_any_other_value_is_kept(bring_in, value):
    made = bring_in(Controller(Floor, 3, 2), value)
    assert (made if isinstance(made, Carrier) else made.agents()[0]).load is value


def test_a_list_from_init_or_in_a_newborn_or_a_state_cell():
    class Tracker(AgentCell):
        def __init__(self):
            super().__init__()
            self.trail = []

    class Mother(AgentCell):
        def tick(self):
            return Stay(Carrier([1]))

    @attrs.define
    class Remembers(LifeCell):
        past: list = attrs.Factory(list)

    with refused(TypeError, "Tracker.trail"):
        Controller(Floor, 3, 2).scatter(Tracker, 1)
    with refused(TypeError, "Tracker.trail"):
        Controller(Tracker, 3, 2)
    with refused(TypeError, "Carrier.load"):
        Controller(Floor, 3, 2).scatter(Mother, 1).step()
    with refused(TypeError, "Carrier.load"):
        Controller(Carrier, 3, 2).place([[Carrier([1])]])
    with refused(TypeError, "Remembers.past"):
        Life(3, 2, Remembers)


@pytest.fixture(params=[attrs.frozen, attrs.define, attrs.define(slots=False)])
def define(request):
    return request.param


def test_a_cached_property_is_worked_out_again(define):
    @define
    class Rabbit(AgentCell):
        age: int = 0

        @cached_property
        def years(self):
            return list(range(self.age))

        def tick(self):
            return Stay(self.replace(age=len(self.years) + 1))

    game = Controller(Floor, 1, 1).scatter(Rabbit, 1).step(3)
    assert (game[0, 0].years, game[0, 0].unique_id) == ([0, 1, 2], 1)
    assert game.copy().step()[0, 0].age == 4


def test_converters_and_validators_are_run(define):
    @define
    class Cow(AgentCell):
        energy: int = attrs.field(default=1, validator=attrs.validators.ge(0))
        trail: tuple = attrs.field(default=(), converter=tuple)
        grams: int = attrs.field(default=1, converter=lambda kilos: kilos * 1000)

    assert repr(Cow().replace(trail=[1])) == repr(Cow(trail=[1]))
    assert Controller(Floor, 1, 1).scatter(Cow(grams=2), 1)[0, 0].grams == 2000
    with pytest.raises(ValueError, match="energy"):
        Cow().replace(energy=-1)
    with refused(TypeError, "no field 'enrgy'"):
        Cow().replace(enrgy=1)


def test_what_is_worked_out_from_the_fields_is_worked_out_again(define):
    @define
    class Blob(AgentCell):
        side: int = 1
        area: int = attrs.field(init=False)
        rim: int = attrs.field(init=False)
        meals: int = attrs.field(init=False, default=0)

        @rim.default
        def _rim(self):
            return 4 * self.side

        def __attrs_post_init__(self):
            self.area = self.side**2

    blob = Blob().replace(meals=2).replace(side=3)
    assert (blob.area, blob.rim, blob.meals) == (9, 12, 2)
