"""Programs that have their own ground, occupant, unique_id, agents or after_generation.

Each of these tests passes on release 71f167f, which had none of those names.
"""

from dataclasses import dataclass

import pytest
from attrs import define, field, frozen, make_class

from automata import AgentCell, Controller, Life, LifeCell, Stay, WaTor, explain
from automata.live.player import Player

NAMES = ["ground", "occupant", "unique_id", "agents"]


class Floor(AgentCell):
    pass


def ways_to_have(name, parent):
    """Yield subclasses of `parent` whose instances all have 7 under that name."""

    def init(self, *arguments):
        parent.__init__(self, *arguments)
        if parent is Life or not hasattr(self, name):
            setattr(self, name, 7)

    yield type("Own", (parent,), {name: 7})
    yield type("Own", (parent,), {name: property(lambda self: 7)})
    yield type("Own", (parent,), {"__init__": init})
    yield type("Own", (parent, type("Mixin", (), {name: 7})), {})
    if parent is not Life:
        for slots in (False, True):
            yield make_class("Own", {name: field(default=7)}, (parent,), slots=slots)


@pytest.mark.parametrize("name", NAMES)
def test_an_agent_has_its_own(name):
    for cls in ways_to_have(name, AgentCell):
        game = Controller(Floor, 3, 1).place([[cls]]).step().copy()
        assert getattr(game[1, 0].replace(), name) == 7
        assert [hasattr(cell, name) for cell in game] == [False, True, False]
        assert "Stay" in explain(game, 1, 0)


@pytest.mark.parametrize("name", NAMES)
def test_a_state_cell_has_its_own(name):
    for cls in ways_to_have(name, LifeCell):
        game = Life(3, 3, cls).place("blinker").step().copy()
        assert (getattr(game[1, 0], name), game.population) == (7, 3)


@pytest.mark.parametrize("name", [*NAMES, "after_generation"])
def test_a_controller_has_its_own(name):
    for cls in ways_to_have(name, Life):
        game = cls(3, 3).place("blinker")
        Player(game).step()
        assert game.run(1)["alive"] == [3, 3]
        assert getattr(game.copy(), name) == 7


def test_fields_of_those_names_change_as_any_others_do():
    @frozen
    class Digger(AgentCell):
        ground: int = 0
        unique_id: str = "Ada"

        def tick(self):
            return Stay(self.replace(ground=self.ground + 1))

    @define
    class House(LifeCell):
        occupant: str = ""

    game, street = Controller(Floor, 1, 1).scatter(Digger, 1).step(2), Life(2, 1, House)
    street[0, 0].occupant = "Ada"
    assert repr(game[0, 0]) == "<Digger at (0, 0): ground=2, unique_id='Ada'>"
    assert [house.occupant for house in street.step()] == ["Ada", ""]


def test_a_mixins_parameter_can_be_set_and_near_names_get_no_warning():
    class Heavy:
        ground = 1

    class Cart(AgentCell, Heavy):
        uniqueid = unique_ids = 0

        def tick(self):
            return Stay(self if self.ground == 1 else Floor())

    game = Controller(Floor, 1, 1).scatter(Cart, 1)
    assert game.step().population == 1
    assert game.set_params(Cart, ground=2).step().population == 0


class Counting(WaTor):
    calls = 0

    def after_generation(self):
        self.calls += 1


class OwnStep(Counting):
    def step(self, n=1):
        super().step(n)
        self.after_generation()
        return self

    advance = step


class OwnLoop(Counting):
    def advance(self):
        self.step()
        self.tidy_up()

    def tidy_up(self):
        self.after_generation()


class NeedsArguments(Counting):
    def after_generation(self, by):
        self.calls += by

    def advance(self):
        type(self).__dict__["after_generation"](self.step(), 1)


@pytest.mark.parametrize("cls", [OwnStep, OwnLoop, NeedsArguments])
def test_a_method_that_its_class_calls_is_not_called_twice(cls):
    game = cls(4, 3)
    game.advance()
    assert (game.generation, game.calls) == (1, 1)


def test_a_dataclass_field_and_a_look_ahead():
    @dataclass
    class Zoo(WaTor):
        agents: list
        size: int

        def __post_init__(self):
            super().__init__(self.size, 2)

        @property
        def after_generation(self):
            return self.copy().step().generation

    zoo = Zoo(["Ada"], 3).step()
    assert (zoo.agents, zoo.after_generation) == (["Ada"], 2)
