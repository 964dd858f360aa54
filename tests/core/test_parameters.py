"""Parameters belong to the board: every way of spelling one gives that board's value."""

import sys
from abc import ABC, abstractmethod
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import Barrier
from typing import ClassVar, Protocol

import attrs
import numpy as np
import pytest

from automata import (
    AgentCell,
    Controller,
    Creature,
    Die,
    FastController,
    FastWaTor,
    Fish,
    Life,
    LifeCell,
    Move,
    Shark,
    StateCell,
    Stay,
    Water,
    WaTor,
    assert_becomes,
    check_rule,
    evolve,
    explain,
    rule_string,
    sweep,
    von_neumann,
)
from automata.display.players.player import Player
from tests.copying import COPIERS
from tests.files.runs.seeing import reloaded
from tests.helpers import package, refused


class Floor(AgentCell):
    pass


class Plant(StateCell[int]):
    """It grows by its rate in each generation. A subclass says how it finds the rate."""

    blank = 0
    rate = 1

    def next_state(self):
        return self.state + self.found_rate()

    @classmethod
    def class_rate(cls):
        return cls.rate


def rate_of(kind):
    return kind.rate


SPELLINGS = {
    "self": lambda self: self.rate,
    "type": lambda self: type(self).rate,
    "__class__": lambda self: self.__class__.rate,
    "class name": lambda self: Herb.rate,
    "parent's name": lambda self: Plant.rate,
    "helper": lambda self: rate_of(Herb),
    "class method": lambda self: Herb.class_rate(),
    "neighbour": lambda self: self.neighbours[0].rate,
    "new cell": lambda self: Herb().rate,
    "super": lambda self: super(Herb, self).rate,
}


class Herb(Plant):
    spelling = "self"

    def found_rate(self):
        return SPELLINGS[self.spelling](self)


@pytest.mark.parametrize("controller", [Controller, FastController])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_boards_value(controller, spelling):
    herb = Herb.with_params(spelling=spelling)
    given = controller(herb.with_params(rate=5), 3, 2)
    changed = controller(herb, 3, 2).set_params(rate=7)
    untouched = controller(herb, 3, 2)
    games = given, changed, untouched
    assert [game.step()[2, 1].state for game in games] == [5, 7, 1]
    assert [(type(g[0, 0]), g[0, 0].rate) for g in games] == [
        (Herb, n) for n in (5, 7, 1)
    ]
    assert [game.cell_type.rate for game in games] == [5, 7, 1]
    assert [game[0, 0].next_state() for game in games] == [10, 14, 2]
    assert (Herb.rate, Plant.rate, Herb().rate) == (1, 1, 1)


def by_name():
    return Herb.with_params(spelling="class name")


@pytest.mark.parametrize("controller", [Controller, FastController])
@pytest.mark.parametrize("copier", [*COPIERS, lambda game: reloaded(game, [Herb])])
def test_a_copy_has_the_values_and_then_goes_its_own_way(controller, copier):
    game = controller(by_name(), 3, 2).set_params(rate=5)
    twin = copier(game)
    assert twin.step().set_params(rate=2).step()[0, 0].state == 7
    assert game.step()[0, 0].state == 5


def test_on_the_ground_and_from_the_agents_above_it():
    class Grazer(AgentCell):
        def tick(self):
            return Die() if Herb.rate == self.ground.rate == 5 else Stay(self)

    for tune in (lambda g: g, lambda g: g.ground):
        game = Controller(Floor, 3, 2, ground=by_name()).scatter(Grazer, 2)
        assert game.step().population == 2
        tune(game).set_params(rate=5)
        assert (game.step().population, game.ground[0, 0].state) == (0, 6)
        assert type(game.ground[0, 0]) is Herb


def test_in_a_measure_a_test_and_after_generation():
    class Warming(Controller):
        def after_generation(self):
            self.set_params(rate=2 * Herb.rate)

    game = Warming(by_name().with_params(rate=3), 3, 2)
    history = game.run(9, lambda g: Herb.rate > 20, {"rate": lambda g: Herb.rate})
    assert (history["rate"], game[0, 0].state) == ([3, 6, 12, 24], 21)


def test_in_a_controllers_own_step():
    class Logged(Controller):
        def step(self, n=1):
            self.seen = Herb.rate
            return super().step(n)

    assert Logged(Herb.with_params(rate=3), 3, 2).step().seen == 3


def test_a_measure_of_one_board_may_look_at_another():
    control = Controller(by_name(), 3, 2)
    plain = Controller(Herb, 3, 2)
    measure = {
        "cell": lambda g: control[0, 0].rate,
        "class": lambda g: plain.cell_type.rate,
        "stepped": lambda g: control.step()[0, 0].state,
        "own": lambda g: Herb.rate,
    }
    history = Controller(Herb.with_params(rate=5), 3, 2).run(0, measure=measure)
    assert [history[name] for name in measure] == [[1], [1], [1], [5]]


def test_two_boards_on_two_threads():
    both_are_in_a_turn = Barrier(2, timeout=20)

    class Waiting(Plant):
        def found_rate(self):
            both_are_in_a_turn.wait()
            return Waiting.rate

    games = [Controller(Waiting.with_params(rate=n), 3, 2) for n in (2, 3)]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda game: game.step(4), games))
    assert [{cell.state for cell in game} for game in games] == [{8}, {12}]


@pytest.mark.parametrize("controller", [Controller, FastController])
def test_a_new_default_reaches_only_the_boards_with_no_value(controller, monkeypatch):
    tuned = controller(by_name(), 3, 2).set_params(rate=5).step()
    plain = controller(by_name(), 3, 2).step()
    monkeypatch.setattr(Plant, "rate", 2)
    assert (tuned[0, 0].rate, plain[0, 0].rate, Plant.rate) == (5, 2, 2)
    monkeypatch.setattr(Herb, "rate", 3, raising=False)
    assert (tuned.step()[0, 0].state, plain.step()[0, 0].state) == (10, 4)


def test_under_a_slider():
    game = Controller(by_name(), 3, 2)
    player = Player(game, measure={"rate": lambda game: Herb.rate})
    player.slide("Herb.rate", 4)
    player.step()
    assert (game[0, 0].state, player.readings.charts()[1].labels) == (4, ["rate 4"])
    player.back()
    player.back()
    assert [slider.value for slider in player.sliders()] == [1]
    assert game.step()[0, 0].state == 1


def test_how_a_board_looks_and_what_explain_says():
    class Lamp(LifeCell):
        on = False

        @property
        def symbol(self):
            return "*" if Lamp.on else "-"

        def next_state(self):
            return Lamp.on

    game = Life(3, 1, Lamp.with_params(on=True))
    assert (str(game), str(Life(3, 1, Lamp))) == ("* * *", "- - -")
    assert "It will be alive" in explain(game, 0, 0)
    assert str(Life(3, 1, Lamp.with_params(symbol="x")).step()) == "□ □ □"


class Threshold(LifeCell):
    least = 3

    def next_state(self):
        return self.live_neighbours() >= Threshold.least


def test_a_rule_that_is_tried_in_every_situation():
    seven = Threshold.with_params(least=7)
    assert (rule_string(seven), rule_string(Threshold)[:4]) == ("B78/S78", "B345")
    check_rule(seven, "B78/S78")
    with pytest.raises(AssertionError):
        check_rule(seven, Threshold)
    assert_becomes(Threshold.with_params(least=1), "O..", ".O.")
    assert evolve("block", 1, rule=seven).population == 0
    assert Life(3, 2, Threshold).set_params(least=8).to_pattern().rule == "B8/S8"


def test_states_and_a_neighbourhood_may_be_given():
    class Cyclic(StateCell[int]):
        def next_state(self):
            return (self.state + len(self.neighbours)) % len(Cyclic.states)

    rule = Cyclic.with_params(states=(2, 1, 0), neighbourhood=von_neumann())
    assert [cell.state for cell in Controller(rule, 3, 2).step()] == [1, 2, 1] * 2


# Agents.


@attrs.frozen
class Bug(AgentCell):
    fertile: ClassVar[bool] = False
    size_at_birth: ClassVar[int] = 1
    size: int = attrs.Factory(lambda self: self.size_at_birth, takes_self=True)

    def tick(self):
        room = self.neighbours_of(Floor)
        return Move(room[0], self, Bug()) if self.fertile else Stay(self)


def bugs(fertile, seed=1):
    game = Controller(Floor, 30, 20, seed=seed)
    game[15, 10] = Bug.with_params(fertile=fertile, size_at_birth=4)
    return game


def test_a_newborn_that_is_made_by_name():
    game = bugs(fertile=True).step(3)
    assert [(type(bug), bug.size) for bug in game.agents()] == [(Bug, 4)] * 8
    assert game.agents()[0].tick().leave.size == 4


@pytest.mark.parametrize("workers", [1, 2])
def test_in_a_sweep(workers):
    measure = {"fertile": lambda game: Bug.fertile, "Bugs": lambda g: g.count(Bug)}
    table = sweep(
        lambda f, seed: bugs(f, seed),
        {"f": [True, False, True]},
        seeds=1,
        generations=3,
        measure=measure,
        workers=workers,
    )
    assert (table["Bugs"], table["fertile"]) == ([8, 1, 8], [True, False, True])


Slow = Fish.with_params(breed_age=5)


class Minnow(Fish):
    symbol = "m"


class Carp(Fish):
    symbol = "c"
    breed_age = 9


@pytest.fixture(params=[WaTor, FastWaTor])
def ocean_type(request):
    if request.param is FastWaTor:
        package("numba")
    return request.param


@pytest.fixture
def sea(ocean_type):
    return ocean_type(4, 1, {}, seed=1)


def breed_ages(ocean):
    return [getattr(cell, "breed_age", None) for cell in ocean]


@pytest.mark.parametrize("copier", [*COPIERS, reloaded])
def test_agents_are_of_their_own_class(ocean_type, copier):
    ocean = copier(ocean_type(9, 7, {Slow: 2}, seed=1).set_params(Slow, breed_age=1))
    assert [type(fish) for fish in ocean.step(2).agents()] == [Fish] * 8
    assert all(isinstance(fish, Slow) for fish in ocean.agents())


def test_with_params_is_for_that_class_alone(sea):
    assert breed_ages(sea.place([[Slow, Minnow, Carp, Shark]])) == [5, 2, 9, 12]


def test_set_params_reaches_the_subclasses_that_inherit_the_value(sea):
    sea.place([[Fish, Minnow, Carp, Shark]])
    assert breed_ages(sea.set_params(Fish, breed_age=5)) == [5, 5, 9, 12]
    assert breed_ages(sea.set_params(Minnow, breed_age=6)) == [5, 6, 9, 12]
    assert breed_ages(sea.set_params(Fish, breed_age=2)) == [2, 6, 9, 12]
    assert (Fish.breed_age, Minnow.breed_age) == (2, 2)


def test_and_those_that_come_later(sea):
    sea.set_params(Creature, breed_age=4).place([[Fish, Minnow(), Carp, Shark]])
    assert breed_ages(sea) == [4, 4, 9, 12]
    sea[0, 0] = Minnow
    assert breed_ages(sea.set_params(Creature, breed_age=7)) == [7, 7, 9, 12]


def test_a_value_that_nobody_would_inherit_is_refused():
    ocean = Controller(Water, 3, 2).scatter(Carp, 1)
    with refused(ValueError, "of its own", "Carp"):
        ocean.set_params(Fish, breed_age=3)


def test_a_parent_stands_for_the_kind_whose_rule_is_asking():
    class Animal(AgentCell):
        lifespan = 9

        def tick(self):
            return Die() if self.generation >= Animal.lifespan else Stay(self)

    class Ram(Animal):
        pass

    class Ewe(Animal):
        pass

    class Tortoise(Animal):
        @property
        def lifespan(self):
            return 2 * Animal.lifespan

    def flock(rams, ewes):
        kinds = [Ram.with_params(lifespan=rams), Ewe.with_params(lifespan=ewes)]
        return Controller(Floor, 3, 1).place([kinds], at=(0, 0))

    measure = {"lifespan": lambda game: Animal.lifespan}
    assert flock(1, 1).run(2, measure=measure)["lifespan"] == [1, 1, 1]
    history = flock(0, 2).run(3)
    assert (history["Ram"], history["Ewe"]) == ([1, 0, 0, 0], [1, 1, 1, 0])
    assert flock(1, 1).scatter(Tortoise, 1)[2, 0].lifespan == 18
    with refused(ValueError, "0 for Ram, 2 for Ewe"):
        flock(0, 2).run(1, measure=measure)


def test_the_class_from_with_params_follows_its_board():
    ocean = WaTor(3, 2, {Slow: 1}).set_params(Fish, breed_age=8)
    assert ocean.run(0, measure={"age": lambda g: Slow.breed_age})["age"] == [8]
    assert Slow.breed_age == 5


def test_a_snapshot_has_what_its_kinds_brought_and_gets_what_was_set_since(sea):
    before = sea.place([[Slow]], (0, 0)).snapshot()
    assert type(sea)(4, 1, {}).restore(before)[0, 0].breed_age == 5
    assert sea.set_params(Fish, breed_age=6).restore(before)[0, 0].breed_age == 6


def test_a_players_randomise_keeps_the_values():
    ocean = WaTor(5, 4, {Slow: 3})
    Player(ocean).randomise()
    assert [fish.breed_age for fish in ocean.agents()] == [5, 5, 5]


# One set of values for each kind, and one kind for each name.

Quick = Fish.with_params(breed_age=1)


@pytest.mark.parametrize(("one", "other"), [(Fish, Slow), (Slow, Fish), (Slow, Quick)])
@pytest.mark.parametrize(
    "give",
    [
        lambda sea, a, b: type(sea)(4, 3, {a: 2, b: 1}),
        lambda sea, a, b: sea.scatter(a, 1).scatter(b, 1),
        lambda sea, a, b: sea.randomise({a: 0.2, b: 0.2}),
        lambda sea, a, b: sea.place([[a, b]]),
        lambda sea, a, b: sea.place([[a(), b()]]),
    ],
)
def test_two_sorts_of_one_kind_are_refused(sea, give, one, other):
    with refused(ValueError, f"class OtherFish(Fish): breed_age = {other.breed_age}"):
        give(sea, one, other)
    assert set(breed_ages(sea)) <= {None, one.breed_age}


def test_and_so_is_a_birth_of_another_sort():
    class Mutant(Fish):
        def young(self):
            return Mutant.with_params(breed_age=7)()

    ocean = WaTor(3, 2, {Mutant: 1}).step()
    with refused(ValueError, "subclass", "a field"):
        ocean.step()
    assert (ocean.generation, ocean.population) == (1, 1)


def test_more_of_the_same_sort(sea):
    sea.place([[Slow]], at=(0, 0)).set_params(Fish, breed_age=6)
    sea[1, 0] = Fish(age=1)
    assert breed_ages(sea.scatter(Slow, 1).scatter(Fish, 1)) == [6, 6, 6, 6]


def test_in_a_run_the_plain_class_means_the_boards():
    class Fed(WaTor):
        def after_generation(self):
            self.scatter(Fish, 1)

    assert {fish.breed_age for fish in Fed(5, 3, {Slow: 1}).step(2).agents()} == {5}


def test_a_kind_with_no_agents_takes_the_next_values(sea):
    plain = sea.scatter(Fish, 4).snapshot()
    assert set(breed_ages(sea.clear().scatter(Slow, 4))) == {5}
    assert set(breed_ages(sea.randomise({Quick: 1}))) == {1}
    with refused(ValueError, "For more of the first sort", "set_params(Fish"):
        sea.clear().scatter(Fish, 4)  # It could mean either.
    assert set(breed_ages(sea.restore(plain))) == {2}


def species(age):
    class Eel(Fish):
        breed_age = age

    return Eel


def test_two_kinds_of_one_name(sea):
    first, second = species(3), species(4)
    with refused(ValueError, "another class called Eel", "make the board again"):
        sea.scatter(first, 1).scatter(second, 1)
    sea.clear().scatter(second, 4)
    assert (sea.census()["Eel"], set(breed_ages(sea))) == (4, {4})
    with refused(ValueError, "another class called Eel"):
        sea[0, 0] = first


# The values themselves.


class Mixed(LifeCell):
    share = 0.5
    size = 3
    is_on = False


@pytest.mark.parametrize(
    ("name", "given", "kept"),
    [
        ("share", 0, 0.0),
        ("share", np.int64(1), 1.0),
        ("size", 4.0, 4),
        ("size", 4.5, 4.5),
        ("size", float("inf"), float("inf")),
        ("is_on", 1, True),
    ],
)
def test_a_parameter_keeps_its_type(name, given, kept):
    values = {name: given}
    for game in Life(3, 2, Mixed.with_params(**values)), Life(3, 2, Mixed):
        for cell in game.set_params(**values)[0, 0], Mixed.with_params(**values)():
            assert repr(getattr(cell, name)) == repr(kept)


def test_a_slider_that_reaches_zero_can_leave_it_in_small_steps():
    player = Player(Life(3, 2, Mixed))
    player.slide("Mixed.share", 0)
    player.slide("Mixed.share", 0.25)
    assert player.game[0, 0].share == 0.25


class Scored(Protocol):
    def score(self): ...


class Abstract(ABC):
    @abstractmethod
    def score(self): ...


@pytest.mark.parametrize("base", [Abstract, Scored])
@pytest.mark.parametrize("controller", [Controller, FastController])
def test_a_rule_with_an_abstract_base(base, controller):
    class Counting(LifeCell, base):
        least = 9

        def score(self):
            return self.live_neighbours()

        def next_state(self):
            return self.score() >= self.least

    one = Counting.with_params(least=1)
    assert controller(one, 5, 4).place("O").step().population == 8
    assert controller(Counting, 5, 4).set_params(least=0).step().population == 20
    assert (isinstance(Counting(), one), isinstance(3, Counting)) == (True, False)


def test_a_class_may_leave_a_value_for_its_board_to_give():
    class Unfinished(LifeCell):
        least = None

        @classmethod
        def check_params(cls):
            if cls.least is None:
                raise ValueError("Give least.")

    assert Life(3, 2, Unfinished.with_params(least=2)).step()[0, 0].least == 2
    with pytest.raises(ValueError, match="Give least"):
        Life(3, 2, Unfinished)


def test_values_that_are_refused_change_nothing():
    ocean = WaTor(1, 1, {Slow: 1})
    with refused(ValueError, "0 or more"):
        ocean.set_params(Fish, breed_age=-1)
    assert ocean[0, 0].breed_age == 5


def test_a_class_from_with_params_cannot_be_assigned_to():
    ocean = WaTor(1, 1, {Fish: 1}).set_params(Slow)
    with refused(TypeError, "set_params(breed_age=...)"):
        Slow.breed_age = 7
    assert (ocean[0, 0].breed_age, Slow.breed_age) == (5, 5)


def test_a_value_that_init_subclass_works_out_from_another():
    class Base(LifeCell):
        size, other = 1, 0

        def __init_subclass__(cls):
            cls.area = cls.size**2

    class Square(Base):
        pass

    game = Life(3, 2, Square.with_params(other=1))
    with refused(TypeError, "area", "make it a property"):
        game.set_params(size=3)
    assert (game[0, 0].size, game[0, 0].area) == (1, 1)


def test_equal_arrays_are_one_set_of_values():
    class Mapped(AgentCell):
        heights = None

    game = Controller(Floor, 3, 2)
    for _ in range(2):
        game.scatter(Mapped.with_params(heights=np.arange(3)), 1)
    assert game.population == 2
    with refused(ValueError, "subclass"):
        game.scatter(Mapped.with_params(heights=np.arange(4)), 1)


def test_a_parameter_that_no_board_has_changed_stays_a_plain_value():
    class Fresh(LifeCell):
        one, other = 1, 2

    Life(3, 2, Fresh.with_params(one=5)).step()
    assert vars(Fresh)["other"] == 2


# Assigning to a class during a step.


class Sheep(AgentCell):
    meals = 0

    def tick(self):
        Sheep.meals += 1
        return Die()


@pytest.mark.parametrize("kind", [Sheep, Sheep.with_params(meals=4)])
def test_a_tally_in_a_class_is_undone_and_refused(kind):
    game = Controller(Floor, 3, 2).scatter(kind, 2)
    with refused(TypeError, "To keep a tally", "line", "Sheep.meals += 1"):
        game.step()
    assert "To keep a tally" in explain(game, game.agents()[0].x, game.agents()[0].y)
    assert (Sheep.meals, game.generation, game.population) == (0, 0, 2)
    assert game.agents()[0].meals == kind.meals


@pytest.mark.parametrize(
    ("assign", "fix"),
    [
        (lambda game: setattr(Herb, "rate", 3), "self.set_params(Herb, rate=...)"),
        (lambda game: setattr(Plant, "rate", np.ones(3)), "Plant.rate"),
        (lambda game: setattr(type(game), "days", 1), "assign to self.days"),
    ],
)
def test_and_so_is_one_in_after_generation(assign, fix):
    class Garden(Controller):
        after_generation = assign

    game = Garden(Herb, 3, 2)
    with refused(TypeError, fix):
        game.step()
    assert (Herb.rate, hasattr(Garden, "days"), game[0, 0].state) == (1, False, 0)


def test_an_assignment_before_another_error_is_undone_too():
    class Quitter(Sheep):
        def tick(self):
            super().tick()
            sys.exit()

    with pytest.raises(SystemExit):
        Controller(Floor, 3, 2).scatter(Quitter, 1).step()
    assert Sheep.meals == 0


# Caches, which every board shares.


def test_a_private_cache_is_allowed_unless_it_might_keep_a_boards_value():
    class Cached(Plant):
        _double = None

        def found_rate(self):
            Cached._double = Cached._double or 2 * self.rate
            return Cached._double

    with refused(TypeError, "functools.cache", "Cached._double = Cached._double or"):
        Controller(Cached.with_params(rate=5), 3, 2).step()
    assert Controller(Cached, 3, 2).step()[0, 0].state == 2


@cache
def cached_rate(kind):
    return rate_of(kind)


class InAHelper(Plant):
    def found_rate(self):
        return cached_rate(type(self))


class InAClassMethod(Plant):
    @classmethod
    @cache
    def found_rate(cls):
        return cls.class_rate()


class InACheck(Plant):
    @classmethod
    def check_params(cls):
        cls._rate = cls.rate

    def found_rate(self):
        return self._rate


@pytest.mark.parametrize("rule", [InAHelper, InAClassMethod, InACheck])
def test_a_value_that_a_cache_would_keep_is_refused(rule):
    game = Controller(rule, 3, 2).step()
    with refused(Exception, "functools.cache", "test_parameters.py, line"):
        game.set_params(rate=5)
    with refused(Exception, "functools.cache"):
        Controller(rule.with_params(rate=5), 3, 2)
    assert game.step()[0, 0].state == 2


@cache
def doubled(rate):
    return 2 * rate


def test_a_cache_that_is_given_the_value():
    class Sound(Plant):
        def found_rate(self):
            return doubled(self.rate)

    game = Controller(Sound.with_params(rate=3), 3, 2).step()
    assert game.set_params(rate=5).step()[0, 0].state == 16
