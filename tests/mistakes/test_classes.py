"""Each mistake in a class gets an error or a warning that names the class and the fix."""

import dataclasses
from typing import ClassVar

import attrs
import pytest

from automata import Controller, Fish, Life, LifeCell, Shark, StateCell, von_neumann
from tests.helpers import refused
from tests.learners import Forest, Soil


class DropsALetter(LifeCell):
    def next_sate(self):
        return True


class UsesCamelCase(LifeCell):
    def nextState(self):  # noqa: N802
        return True


class AddsALetter(LifeCell):
    def next_states(self):
        return True


class UsesAnotherWord(LifeCell):
    def update(self):
        return True


class UsesTheAgentsWord(LifeCell):
    def tick(self):
        return True


class AmericanCount(LifeCell):
    def live_neighbors(self):
        return True


class AmericanLook(LifeCell):
    color = "red"


class AmericanShape(LifeCell):
    neighborhood = von_neumann()


@pytest.mark.parametrize(
    ("cell_type", "name", "meant"),
    [
        (DropsALetter, "next_sate", "next_state"),
        (UsesCamelCase, "nextState", "next_state"),
        (AddsALetter, "next_states", "next_state"),
        (UsesAnotherWord, "update", "next_state"),
        (UsesTheAgentsWord, "tick", "next_state"),
        (AmericanCount, "live_neighbors", "live_neighbours"),
        (AmericanLook, "color", "colour"),
        (AmericanShape, "neighborhood", "neighbourhood"),
    ],
)
def test_a_misspelt_override(cell_type, name, meant):
    with refused(TypeError, cell_type.__name__, name, meant, "test_classes.py, line"):
        Life(3, 2, cell_type)


class ForgetsTheBrackets(LifeCell):
    def next_state(self):
        return self.live_neighbours == 3


class RuleAsAProperty(LifeCell):
    @property
    def next_state(self):
        return True


class RuleAsAString(LifeCell):
    rule = "B36/S23"


class CellWithoutSuper(LifeCell):
    def __init__(self):
        pass


@dataclasses.dataclass
class WrongDecorator(LifeCell):
    pass


class Backwards:
    def next_state(self):
        return True


class ParentsInTheWrongOrder(LifeCell, Backwards):
    pass


class DietAsAClass(Shark):
    eats = Fish


class HookWithNoAnswer(Shark):
    def survives(self):
        pass


class NearlyAParameter(Fish):
    breeding_age = 1


class FishWithoutSuper(Fish):
    def __init__(self):
        pass


@pytest.mark.parametrize(
    ("cell_type", "words"),
    [
        (ForgetsTheBrackets, "Write live_neighbours()"),
        (RuleAsAProperty, "no @property"),
        (CellWithoutSuper, "super().__init__()"),
        (WrongDecorator, "@attrs.define"),
        (DietAsAClass, "def eats"),
        (ParentsInTheWrongOrder, "Put Backwards first"),
        (FishWithoutSuper, "super().__init__()"),
    ],
)
def test_a_class_that_would_quietly_do_something_else(cell_type, words):
    with refused(TypeError, words):
        Controller(cell_type, 3, 2)


@pytest.mark.parametrize(
    ("cell_type", "words"),
    [
        (RuleAsAString, "rule=..."),
        (HookWithNoAnswer, "never returns"),
        (NearlyAParameter, "breed_age"),
    ],
)
def test_a_class_that_would_not_do_what_it_says_is_refused(cell_type, words):
    with refused(TypeError, words, "test_classes.py, line"):
        Controller(cell_type, 3, 2)


def test_a_helper_with_a_similar_name_is_fine():
    class WithHelpers(LifeCell):
        def next_state(self):
            return self.next_states()[0] and self.dead_neighbours() > 0

        def next_states(self):
            return [True]

        def dead_neighbours(self):
            return self.count(False)

    assert Life(3, 2, WithHelpers).step().population == 6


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

        def next_state(self):
            return self.live_neighbours() > self.limit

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


class NoStates(StateCell):
    pass


class TooFewSymbols(StateCell):
    states = "abc"
    symbols = ".#"


class EqualStates(StateCell):
    states = (0, False)


class ListAsAState(StateCell):
    blank = []  # noqa: RUF012


@pytest.mark.parametrize(
    ("cell_type", "builtin", "words"),
    [
        (NoStates, TypeError, "states ="),
        (TooFewSymbols, ValueError, "one symbol for each"),
        (EqualStates, ValueError, "differ"),
        (ListAsAState, TypeError, "frozen"),
    ],
)
def test_a_mistake_in_the_states(cell_type, builtin, words):
    with refused(builtin, words):
        Controller(cell_type, 3, 2)


def test_a_class_with_no_rule():
    class NoRule(StateCell):
        states = "ab"

    with refused(TypeError, "def next_state"):
        Controller(NoRule, 3, 2).step()


class NegativeAge(Fish):
    breed_age = -1


class MisspeltAge(Fish):
    bred_age = 1


def test_a_misspelt_parameter_is_found_when_an_agent_is_made():
    with refused(TypeError, "MisspeltAge", "breed_age"):
        MisspeltAge()


class HidesAField(Shark):
    energy = 9


@pytest.mark.parametrize(
    ("kind", "builtin", "words"),
    [
        (NegativeAge, ValueError, "NegativeAge.breed_age"),
        (HidesAField, TypeError, "HidesAField.energy"),
    ],
)
def test_a_mistake_in_a_species_is_found_when_one_is_made(kind, builtin, words):
    with refused(builtin, words):
        kind()
