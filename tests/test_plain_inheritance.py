"""A learner's class may use one of our names. It overrides ours, or gets a clear error."""

import functools

import attrs
import pytest

from automata import (
    Controller,
    FastController,
    Fish,
    Life,
    LifeCell,
    Stay,
    WaTor,
    animate,
    load,
    save,
    watch,
)
from tests.helpers import refused


def feed(game, portion=1):
    game.scatter(Fish, portion)


def logged(method):
    @functools.wraps(method)
    def wrapper(*arguments):
        return method(*arguments)

    return wrapper


class WithADefault(WaTor):
    def after_generation(self, portion=1):
        feed(self, portion)


class WithAnyArguments(WaTor):
    def after_generation(self, *arguments, **options):
        feed(self)


class WithADecorator(WaTor):
    @logged
    def after_generation(self):
        feed(self)


class WithAFunction(WaTor):
    after_generation = feed


class SetInInit(WaTor):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.after_generation = lambda: feed(self)


class CallsSuper(WithADefault):
    def after_generation(self):
        super().after_generation()


@pytest.mark.parametrize(
    "ocean_type",
    [
        WithADefault,
        WithAnyArguments,
        WithADecorator,
        WithAFunction,
        SetInInit,
        CallsSuper,
    ],
)
def test_after_generation_is_called_however_it_is_written(ocean_type):
    assert ocean_type(5, 3, {}).step(2).count(Fish) == 2


@pytest.mark.parametrize("value", [3, lambda self, portion: None])
def test_an_after_generation_that_cannot_be_called_is_an_error(value):
    ocean = type("Fed", (WaTor,), {"after_generation": value})(5, 3)
    with pytest.raises(TypeError, match="after_generation"):
        ocean.step()
    assert ocean.generation == 0


@pytest.mark.parametrize("name", ["ground", "agents", "census", "population", "count"])
@pytest.mark.parametrize("parent", [Controller, FastController])
def test_a_controller_may_take_the_name_of_a_convenience(parent, name):
    game = type("Mine", (parent,), {name: "mine"})(LifeCell, 5, 3).place("blinker")
    assert game.run(2)["alive"] == [3, 3, 3]
    assert repr(game.copy()).splitlines()[0].endswith("generation 2, 3 alive")
    watch(game, 1), animate(game, generations=1)
    assert getattr(game, name) == "mine"


@pytest.mark.parametrize("name", ["ground", "unique_id"])
def test_an_agent_may_have_a_field_of_one_of_our_names(name):
    kind = attrs.make_class(
        "Tagged", {name: attrs.field(default=7)}, bases=(Fish,), slots=True
    )
    ocean = WaTor(5, 3, {kind: 2}, seed=1).step(4)
    assert {getattr(fish, name) for fish in ocean.agents()} == {7}


def test_a_cell_may_have_its_own_occupant():
    class House(LifeCell):
        occupant = "nobody"

    assert Life(5, 3, House).place("blinker").step()[2, 0].occupant == "nobody"


class Farm(WaTor):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.ground = "clay"


class FarmThatOverrides(Farm):
    ground = None


def test_assigning_to_one_of_our_properties_says_how_to_override_it():
    with refused(AttributeError, "cannot assign to ground", "ground = None"):
        Farm(5, 3)
    save(FarmThatOverrides(5, 3, seed=1).step(), "farm.json")
    assert load("farm.json", classes=[FarmThatOverrides]).step().ground == "clay"


@pytest.mark.parametrize(
    ("parent", "name"),
    [(Life, "width"), (Life, "generation"), (LifeCell, "x"), (LifeCell, "rng")],
)
def test_a_property_that_the_package_reads_must_not_be_overridden(parent, name):
    class Mine(parent):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            setattr(self, name, 3)

    with refused(AttributeError, f"cannot assign to {name}") as caught:
        Mine(5, 3) if parent is Life else Life(5, 3, Mine)
    assert str(caught.value).endswith("Give your own attribute another name.")


def test_a_parent_whose_method_ours_would_hide_is_refused():
    class Lazy:
        def tick(self):
            return Stay(self)

    class Sloth(Fish, Lazy):
        pass

    with refused(TypeError, "Put Lazy first"):
        WaTor(5, 3, {Sloth: 1})
