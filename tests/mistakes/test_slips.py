"""Slips that Python would run in silence are refused, and correct code is left alone."""

import dataclasses
import queue
import random
import threading
from types import SimpleNamespace

import attrs
import numpy as np
import pytest

import automata
from automata import (
    AgentCell,
    Controller,
    Die,
    FastController,
    Fish,
    Life,
    LifeCell,
    Shark,
    StateCell,
    Stay,
    WaTor,
    explain,
    find_cycle,
    moore,
)
from tests.helpers import python, refused
from tests.learners import Forest, conway


@pytest.mark.parametrize("controller", [Controller, FastController])
@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda cell: cell == "fire", "cell.state"),
        (lambda cell: cell != "fire", "cell.state"),
        (lambda cell: cell in ("tree", "fire"), "cell.state"),
        (lambda cell: "fire" in cell.neighbours, "self.count('fire')"),
        (lambda cell: cell.neighbours.count("fire"), "self.count('fire')"),
        (lambda cell: cell.neighbours == 3, "count(state)"),
        (lambda cell: cell.neighbours != 0, "count(state)"),
        (lambda cell: cell.neighbours_in(moore(2)) in (2, 3), "count(state)"),
    ],
)
def test_a_cell_is_taken_for_its_state(controller, slip, words):
    with refused(TypeError, words):
        slip(controller(Forest, 3, 2)[0, 0])


def test_an_agent_is_taken_for_its_kind():
    ocean = WaTor(3, 2, {}).place("f S")
    with refused(TypeError, "isinstance(cell, Fish)"):
        assert Fish not in ocean[1, 0].neighbours


def test_cells_are_still_compared_with_cells_and_with_none():
    game = Life(3, 2)
    cell = game[0, 0]
    assert (cell == game[0, 0], cell == game[1, 0], cell in (None, "x")) == (
        True,
        False,
        False,
    )
    assert cell.neighbours == (game[1, 0], game[0, 1], game[1, 1])
    assert {cell: 1, cell.neighbours: 2}[tuple(cell.neighbours)] == 2


@attrs.define
class Mayfly(AgentCell):
    energy: int = 2

    def tick(self):
        self.replace(energy=self.energy - 1)
        return Die() if self.energy <= 0 else Stay(self)


@attrs.define
class Trader(AgentCell):
    wealth: int = 1

    def tick(self):
        for other in self.neighbours_of(Trader):
            other.replace(
                wealth=other.wealth + 1 if other.wealth < 9 else max(other.wealth, 0),
            )
        return Stay(self)


def reset(fish):
    fish.replace(age=0)


class Forgetful(Fish):
    def tick(self):
        reset(self)
        return Stay(self)


class Ageless(Shark):
    def tick(self):
        self.grows()
        return Stay(self)


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        (Mayfly, "self.replace(energy"),
        (Trader, "other.replace("),
        (Forgetful, "fish.replace(age=0)"),
        (Ageless, "self.grows()"),
    ],
)
def test_a_changed_copy_is_thrown_away(kind, source):
    with refused(TypeError, "throws away", "test_slips.py, line", source):
        kind()


def test_a_class_with_new_parameters_is_thrown_away():
    with refused(TypeError, "returns a new class"):
        Fish.with_params(breed_age=3)


def test_a_copy_that_is_used_is_in_order():
    class Careful(Fish):
        def tick(self):
            options = []
            options.append(self.replace(age=1))
            self.replace(age=2).survives()
            return Stay(options[0])

    assert WaTor(1, 1, {Careful: 1}).step()[0, 0].age == 1


class Coin(LifeCell):
    def next_state(self):
        return random.random() < 0.5


class NumPyCoin(LifeCell):
    def next_state(self):
        return bool(np.random.rand() < 0.5)


class Wanderer(Fish):
    def choose(self, options):
        return random.choice(options)


@pytest.mark.parametrize(
    "make",
    [
        lambda **seed: Life(3, 2, Coin, **seed),
        lambda **seed: Life(3, 2, NumPyCoin, **seed),
        lambda **seed: WaTor(3, 1, {}, **seed).place([[Wanderer]]),
    ],
)
def test_random_beside_a_seed(make):
    assert make().step().generation == 1
    with refused(ValueError, "seed=", "self.rng", "test_slips.py, line", "random."):
        (game := make(seed=1)).step(5)
    assert game.generation == 0
    assert "one possible outcome" in explain(game, 1, 0)


def test_random_between_steps_is_in_order():
    game = Life(3, 2, seed=1)
    assert len(game.run(3, measure={"luck": lambda _: random.random()})["luck"]) == 4


class Sea(WaTor):
    def __init__(self, size):
        self.size = size


@pytest.mark.parametrize(
    "use", [Sea.step, str, Sea.census, lambda sea: sea.width, find_cycle]
)
def test_a_controller_without_super(use):
    with refused(AttributeError, "Sea.__init__", "super().__init__("):
        use(Sea(3))


@pytest.mark.parametrize(
    ("name", "ours"),
    [("randomize", "randomise"), ("neighbor_counts", "neighbour_counts")],
)
def test_an_american_spelling_on_a_game(name, ours):
    with pytest.raises(AttributeError, match=f"spelling here is {ours}"):
        getattr(Life(3, 2), name)


@pytest.mark.parametrize(
    ("parent", "name", "ours"),
    [
        (LifeCell, "neighbors", "neighbours"),
        (LifeCell, "live_neighbors", "live_neighbours"),
        (LifeCell, "neighborhood", "neighbourhood"),
        (Fish, "neighbors_of", "neighbours_of"),
        (Fish, "color", "colour"),
    ],
)
def test_an_american_spelling_in_a_rule(parent, name, ours):
    rule = "tick" if parent is Fish else "next_state"
    kind = type("American", (parent,), {rule: lambda self: getattr(self, name)})
    game = WaTor(3, 2, {kind: 1}) if parent is Fish else Life(3, 2, kind)
    with pytest.raises(AttributeError, match=f"spelling here is {ours}"):
        game.step()


def test_an_american_spelling_of_a_field_or_a_parameter():
    with refused(TypeError, "has no field 'color'"):
        Fish(color="red")
    with refused(TypeError, "'color'", "'colour'"):
        Fish.with_params(color="red")


@pytest.mark.parametrize("cls", [LifeCell, Fish, Life])
def test_the_methods_of_a_class_can_be_listed(cls):
    methods = [name for name in dir(cls) if callable(getattr(cls, name))]
    assert {"step", "chance"} & set(methods)


def test_an_american_import():
    with pytest.raises(ImportError, match="Neighbourhood"):
        automata.Neighborhood  # noqa: B018


def test_a_learners_own_american_names_still_work():
    class Painted:
        def neighbors(self):
            return self.color

    @attrs.define
    class Car(AgentCell, Painted):
        color: str = "red"

    class Mine(Life):
        def __init__(self):
            super().__init__(3, 2)
            self.randomize = True

    assert Car().replace(color="blue").neighbors() == "blue"
    assert Mine().randomize


class KeepsTheMethod(LifeCell):
    def next_state(self):
        count = self.live_neighbours
        return count() == 3 or (count() == 2 and self.alive)


class CountsAsAProperty(LifeCell):
    @property
    def live_neighbours(self):
        return self.count(True)

    def next_state(self):
        return conway(self, self.live_neighbours)


class HasItsOwnInit(LifeCell):
    born: int

    def __init__(self):
        super().__init__()
        self.born = 3


class HasAChance(LifeCell):
    chance = 0.3


@pytest.mark.parametrize(
    "cell_type", [KeepsTheMethod, CountsAsAProperty, HasItsOwnInit, HasAChance]
)
def test_correct_code_runs(cell_type):
    assert str(Life(3, 3, cell_type).place("blinker").step()).split()[1::3] == ["■"] * 3


def test_a_method_kept_in_a_variable_and_then_compared_is_refused():
    class Forgets(LifeCell):
        def next_state(self):
            count = self.live_neighbours
            return count in (2, 3)

    class Unsure(LifeCell):
        born = (3,)

        def next_state(self):
            return self.live_neighbours in self.born

    with refused(TypeError, "no brackets", "return count in (2, 3)"):
        Life(3, 2, Forgets)
    with refused(TypeError, "no brackets"):
        Life(3, 2, Unsure)


@pytest.mark.parametrize("options", [{}, {"frozen": True}, {"slots": True}])
def test_a_dataclass_species_is_told_what_to_write(options):
    @dataclasses.dataclass(**options)
    class Cod(Fish):
        spots: int = 0

    for attempt in (Cod, lambda: WaTor(3, 2, {Cod: 1}), lambda: Cod(spots=1)):
        with refused(TypeError, "@attrs.define in place of @dataclass"):
            attempt()


def tidy_up(path):
    path.replace("old.txt")


SETTINGS = SimpleNamespace(ground=True)


class Honest(Fish):
    """Each of its members is near to a slip, and is correct."""

    feed, status, breed_rate, neighbourhood_size = 3, "wild", 0.5, 8

    def update(self):
        tidy_up(self.path)

    def counts(self):
        return SETTINGS.ground and (self.ground and self.ground.state)

    def neighbors(self):
        return self.neighbours

    def changes_the_ground(self, result):
        return 1 if result.ground else 0


def test_a_class_that_only_looks_wrong_runs():
    class Soil(StateCell):
        states = (0, 1)

        def get_state(self):
            return self.state

    assert WaTor(3, 2, {Honest: 1}, ground=Soil).step().population == 1


def test_testing_the_ground_before_the_parents_turn():
    class Wary(Fish):
        def tick(self):
            return Die() if self.ground else super().tick()

    with refused(TypeError, "ground.state", "if self.ground"):
        WaTor(3, 2, {Wary: 1}, ground=LifeCell)


LOADS_NUMPY_LATE = """
import numpy as np
from automata import Life

class Late(Life):
    def after_generation(self):
        if self.generation == 10:
            self.luck = np.random.{}

print(Late(3, 2, seed=1).step(20).generation)
"""


def test_loading_numpys_generator_is_not_drawing_from_it():
    own = LOADS_NUMPY_LATE.format("default_rng(self.rng.getrandbits(32)).random()")
    assert python("-c", own).stdout == "20\n"
    assert "seed=" in python("-c", LOADS_NUMPY_LATE.format("rand()")).stderr


def test_another_thread_may_use_the_random_module():
    class Waits(LifeCell):
        def next_state(self):
            asked.put(None)
            asked.join()
            return True

    def serve():
        asked.get()
        random.random()
        asked.task_done()
        is_over.wait()

    asked, is_over = queue.Queue(), threading.Event()
    threading.Thread(target=serve, daemon=True).start()
    assert Life(1, 1, Waits, seed=1).step().population == 1
    is_over.set()


@pytest.mark.parametrize("when", [1, 7, 10])
def test_random_is_refused_whenever_it_is_drawn_from(when):
    class Late(Life):
        def after_generation(self):
            if self.generation == when:
                self[random.randrange(3), 0] = True

    class Later(LifeCell):
        def next_state(self):
            return self.generation + 1 == when and random.random() < 0.5

    class ByNumPy(Life):
        def after_generation(self):
            self.luck = self.generation == when and np.random.rand()

    for game in Late(3, 2, seed=1), ByNumPy(3, 2, seed=1), Life(3, 2, Later, seed=1):
        with refused(ValueError, "seed=", "random.r"):
            game.step(10)
