"""Each mistake in a class gets an error that names the class and the fix."""

import dataclasses
from typing import ClassVar

import attrs
import pytest

from automata import Controller, Fish, Life, LifeCell, Shark
from tests.helpers import refused
from tests.learners import Forest, Soil, mine


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        *[
            (n, "next_state")
            for n in ("next_sate", "nextState", "next_states", "update", "tick")
        ],
        ("live_neighbors", "live_neighbours"),
        ("color", "colour"),
        ("neighborhood", "neighbourhood"),
    ],
)
def test_a_misspelt_override(name, meant):
    with refused(TypeError, "Mine", name, meant):
        Life(3, 2, mine(**{name: lambda self: True}))


class Backwards:
    def next_state(self):
        return True


@pytest.mark.parametrize(
    ("cell_type", "words"),
    [
        (
            mine(next_state=lambda self: self.live_neighbours == 3),
            "Write live_neighbours()",
        ),
        (mine(next_state=property(lambda self: True)), "no @property"),
        (mine(rule="B36/S23"), "rule=..."),
        (mine(__init__=lambda self: None), "super().__init__()"),
        (dataclasses.dataclass(mine()), "@attrs.define"),
        (type("Mine", (LifeCell, Backwards), {}), "Put Backwards first"),
        (type("Mine", (Shark,), {"eats": Fish}), "def eats"),
        (type("Mine", (Shark,), {"survives": lambda self: None}), "never returns"),
        (type("Mine", (Fish,), {"breeding_age": 1}), "breed_age"),
        (type("Mine", (Fish,), {"__init__": lambda self: None}), "super().__init__()"),
    ],
)
def test_a_class_that_would_quietly_do_something_else(cell_type, words):
    with refused(TypeError, words):
        Controller(cell_type, 3, 2)


def test_a_helper_with_a_similar_name_is_fine():
    class Mine(LifeCell):
        def next_state(self):
            return self.next_states()[0] and self.dead_neighbours() > 0

        def next_states(self):
            return [True]

        def dead_neighbours(self):
            return self.count(False)

    assert Life(3, 2, Mine).step().population == 6


def test_a_class_attribute_over_a_field():
    class Wet(Soil):
        damp = 9.0

    @attrs.define
    class Properly(Soil):
        damp: float = 9.0

    with refused(TypeError, "Wet.damp", "@attrs.define", "damp: float"):
        Life(3, 2, Wet)
    assert Life(3, 2, Properly)[0, 0].damp == 9.0


def test_a_field_over_a_class_attribute():
    @attrs.define
    class Typed(Forest):
        growth: float = 0.5

    with refused(TypeError, "Typed.growth", "ClassVar"):
        Controller(Typed, 3, 2)


def test_a_field_with_no_decorator():
    class Bare(LifeCell):
        age: int

    class Fine(LifeCell):
        limit: int = 3
        other: ClassVar[int] = 4

    with refused(TypeError, "Bare.age", "@attrs.define"):
        Life(3, 2, Bare)
    with refused(TypeError, "Fine", "@attrs.define"):
        Fine(limit=2)
    assert Life(3, 2, Fine.with_params(limit=5))[0, 0].limit == 5


def test_a_required_field():
    @attrs.define
    class Needy(LifeCell):
        age: int

    assert Needy(age=3).age == 3
    with refused(TypeError, "Needy", "needs a default", "age"):
        Life(3, 2, Needy)
