"""Each beginner's mistake gets an error that names the class and the fix."""

import dataclasses
from typing import ClassVar

import attrs
import pytest

from automata import (
    Cell,
    Controller,
    Fish,
    Life,
    LifeCell,
    Pattern,
    Shark,
    StateCell,
    moore,
    parse_rule,
)
from tests.helpers import refused
from tests.learners import Forest, Soil


def mine(**members):
    return type("Mine", (LifeCell,), members)


@pytest.mark.parametrize(
    ("next_state", "builtin", "words"),
    [
        (lambda self: True if self.x < 3 else None, TypeError, "returned None"),
        (lambda self: 2, ValueError, "False or True"),
        (lambda self: [], ValueError, "False or True"),
        (lambda self: self.chance(30), ValueError, "write 0.3"),
        (lambda self: setattr(self, "alive", True), AttributeError, "Return the new"),
        (
            lambda self: setattr(self.neighbours[0], "state", 1),
            AttributeError,
            "Return",
        ),
        (lambda self: setattr(self, "age", 1), AttributeError, "in the state"),
        (lambda self: self.count("alive"), ValueError, "'alive' is not a state"),
    ],
)
def test_a_faulty_rule_leaves_the_board_as_it_was(next_state, builtin, words):
    game = Life(6, 5, mine(next_state=next_state)).place("glider")
    before = game.snapshot()
    with refused(builtin, "Mine", words):
        game.step()
    assert (game.snapshot(), game.generation) == (before, 0)
    game[0, 0].alive = True  # And it is not stuck in the middle of a step.
    assert game.population == 6


def test_a_rule_cannot_go_through_the_controller_either():
    game = Life(3, 2, mine(next_state=lambda self: game.clear()))
    with refused(AttributeError, "middle of a step"):
        game.step()


def test_0_and_1_are_fine_for_life():
    game = Life(2, 1, mine(next_state=lambda self: self.x)).step()
    assert [cell.state for cell in game.cells] == [False, True]
    assert game[1, 0].state is True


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


@pytest.mark.parametrize(
    "decorate", [attrs.define, attrs.frozen, attrs.define(slots=False)]
)
def test_a_plain_decorator_keeps_identity_and_the_guards(decorate):
    @decorate
    class Mine(LifeCell):
        age: int = attrs.field(default=0, validator=attrs.validators.ge(0))

        def next_state(self):
            self.age = 1

    game = Life(3, 3, Mine, boundary="torus")
    assert game[0, 0] != game[1, 0]
    assert len(set(game.cells)) == 9
    assert repr(game[0, 0]) == "<Mine at (0, 0): dead, age=0>"
    game[0, 0].alive = True
    with refused(AttributeError, "Return the new state"):
        game.step()


def test_a_required_field():
    @attrs.define
    class Needy(LifeCell):
        age: int

    assert Needy(age=3).age == 3
    with refused(TypeError, "Needy", "needs a default", "age"):
        Life(3, 2, Needy)


def unstated(**members):
    return Controller(type("Mine", (StateCell,), members), 3, 2)


@pytest.mark.parametrize(
    ("attempt", "builtin", "words"),
    [
        (lambda: Life(3, 2, LifeCell()), TypeError, "no brackets"),
        (lambda: Controller("B3/S23", 3, 2), TypeError, "parse_rule"),
        (lambda: Controller(Cell, 3, 2), TypeError, "StateCell"),
        (unstated, TypeError, "states ="),
        (lambda: unstated(states="ab").step(), TypeError, "def next_state"),
        (
            lambda: unstated(states="abc", symbols=".#"),
            ValueError,
            "one symbol for each",
        ),
        (lambda: unstated(states=(0, False)), ValueError, "differ"),
        (lambda: unstated(blank=[]), TypeError, "frozen"),
        (lambda: Life(0, 2), ValueError, "width"),
        (lambda: Life(3, -2), ValueError, "height"),
        (lambda: Life(2.5, 2), TypeError, "whole"),
        (lambda: Life(2001, 2000), ValueError, "4,000,000"),
        (lambda: Life(10**12, 10**12), ValueError, "4,000,000"),
        (lambda: Life(900, 900, neighbourhood=moore(30)), ValueError, "links"),
        (lambda: Life(3, 2, boundary="tours"), ValueError, "'torus'"),
        (lambda: Life(3, 2, neighbourhood=moore), TypeError, "brackets"),
        (lambda: Life(3, 2, order="shufled"), ValueError, "'shuffled'"),
        (lambda: Life(3, 2, seed="x"), TypeError, "seed"),
        (lambda: Forest.with_params(grwth=1), TypeError, "'growth'"),
        (lambda: Forest.with_params(growth="high"), TypeError, "number"),
        (lambda: parse_rule("B9/S23"), ValueError, "8 neighbours"),
        (lambda: Pattern.named("glidr"), ValueError, "'glider'"),
        (lambda: Pattern.named("gun"), ValueError, "'gosper-glider-gun'"),
        (lambda: Pattern.parse("999999999999o!"), ValueError, "5,000,000"),
        (lambda: mine(grow=False).with_params(grow="no"), TypeError, "True or False"),
        (lambda: Pattern.named("lwss").rotated(90), ValueError, "quarter turns"),
        (lambda: LifeCell().x, ValueError, "not on a board"),
    ],
)
def test_a_wrong_start(attempt, builtin, words):
    with refused(builtin, words):
        attempt()


@pytest.mark.parametrize(
    ("attempt", "builtin", "words"),
    [
        (lambda game: game[6, 0], IndexError, "0 to 5"),
        (lambda game: game[0, -1], IndexError, "0 to 4"),
        (lambda game: game[3], TypeError, "game.cells[index]"),
        (lambda game: game.__setitem__((0, 0), "yes"), ValueError, "False or True"),
        (lambda game: setattr(game[0, 0], "alve", True), AttributeError, "'alve'"),
        (lambda game: game.place("pulsar"), ValueError, "at least 13x13"),
        (lambda game: game.place("glider", at=(4, 1)), ValueError, "at least 7x4"),
        (lambda game: game.place("glider", at=(-1, 1)), IndexError, "off this"),
        (lambda game: game.place("glidder"), ValueError, "'glider'"),
        (lambda game: game.place("gun.rle"), ValueError, "Pattern.load"),
        (lambda game: game.place([[1, 1], [1, 7]]), ValueError, "7"),
        (lambda game: game.place("AB!"), ValueError, "state number 2"),
        (lambda game: game.place(" O\n  O\nOOO"), ValueError, "spaces"),
        (lambda game: game.place([(0, 0), (1, 1)]), ValueError, "give a set"),
        (lambda game: setattr(game, "rule", "B2/S"), AttributeError, "new controller"),
        (lambda game: game.place(5), TypeError, "game[x, y] ="),
        (lambda game: game.scatter(True, 26), ValueError, "only 25"),
        (lambda game: game.randomise(30), ValueError, "0.3"),
        (lambda game: game.step(-1), ValueError, "at least 0"),
        (lambda game: game.run(5, until=True), TypeError, "lambda"),
        (lambda game: game.run(5, measure={"alive": len}), ValueError, "Rename"),
    ],
)
def test_a_wrong_request_changes_nothing(attempt, builtin, words):
    game = Life(6, 5).place("glider")
    before = repr(game)
    with refused(builtin, words):
        attempt(game)
    assert repr(game) == before
