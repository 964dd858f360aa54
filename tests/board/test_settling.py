"""until="settled" and find_cycle stop when a board is bound to repeat, and only then."""

import itertools
import random
import threading
import time
import tracemalloc
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import attrs
import pytest
from matplotlib.figure import Figure

from automata import (
    AgentCell,
    Controller,
    Cycle,
    FastController,
    Life,
    LifeCell,
    Move,
    StateCell,
    Stay,
    WaTor,
    find_cycle,
    load,
    save,
    sweep,
)
from automata.models.sandpile import Sand
from automata.models.schelling import Blue, Gold, Vacant
from tests.helpers import refused


class Drip(StateCell):
    states = (".", "v")

    def next_state(self):
        return self.neighbour(0, -1).state if self.generation % 2 else self.state


class Seasons(LifeCell):
    def next_state(self):
        return self.generation % 50 >= 25


class Late(LifeCell):
    def next_state(self):
        return self.is_late()

    def is_late(self):
        return self.neighbours[0].generation > 10**6


class FromTheModule(LifeCell):
    def next_state(self):
        return self.alive or random.random() < 1e-12


@pytest.mark.parametrize(
    ("cell_type", "why"),
    [
        (Drip, "generation"),
        (Seasons, "generation"),
        (Late, "generation"),
        (FromTheModule, "random module"),
    ],
)
def test_a_repeat_proves_nothing_if_the_rule_reads_more_than_the_board(cell_type, why):
    game = Controller(cell_type, 3, 5, boundary="torus").scatter(cell_type.states[1], 1)
    with refused(ValueError, why):
        find_cycle(game, limit=60)
    game.run(60, until="settled")
    assert game.generation == 60


class Rare(LifeCell):
    def next_state(self):
        return self.alive or self.chance(1e-8)


class RareByRng(LifeCell):
    def next_state(self):
        return self.alive or self.rng.random() > 1 - 1e-8


class RareByDice(LifeCell):
    def next_state(self):
        return self.alive or self.rng.randint(1, 10**8) == 10**8


@pytest.mark.parametrize(
    ("controller", "cell_type"),
    [
        (Controller, Rare),
        (FastController, Rare),
        (Controller, RareByRng),
        (Controller, RareByDice),
    ],
)
def test_a_board_that_chance_could_change_has_not_settled(controller, cell_type):
    game = controller(cell_type, 4, 3, seed=1)
    with refused(ValueError, "chance"):
        find_cycle(game, limit=30)
    assert game.run(30, until="settled").generations[-1] == 30
    assert game.population == 0
    assert find_cycle(game.randomise(1)) == Cycle(30, 1)


@pytest.mark.parametrize("controller", [Controller, FastController])
def test_an_epidemic_settles_when_nobody_is_ill(controller):
    game = controller(Outbreak, 6, 5, seed=1).scatter("ill", 2)
    ill = game.run(1000, until="settled")["ill"]
    assert ill[-2:] == [0, 0]
    assert all(ill[:-2])


class Outbreak(StateCell):
    states = ("well", "ill", "immune")

    def next_state(self):
        if self.state == "well" and self.count("ill") and self.chance(0.2):
            return "ill"
        return "immune" if self.state == "ill" and self.chance(0.05) else self.state


def test_a_chance_of_nought_is_no_chance():
    game = Controller(Sand.with_params(rain=0), 5, 3, seed=1)
    game[2, 1] = 4
    assert game.run(100, until="settled").generations == [0, 1, 2]


class Voter(LifeCell):
    def next_state(self):
        return self.rng.choice(self.neighbours).alive


def test_a_draw_is_no_proof_even_if_it_changed_nothing():
    game = Life(4, 1, Voter, order="shuffled", seed=1).place("OOOO")
    assert game.run(20, until="settled").generations[-1] == 20


class Noisy(LifeCell):
    noise = 0.0

    def next_state(self):
        return super().next_state() != self.chance(self.noise)


@pytest.mark.parametrize("controller", [Controller, FastController])
def test_a_cycle_with_a_chance_of_nought(controller):
    game = controller(Noisy, 5, 4).place("blinker")
    assert find_cycle(game) == Cycle(0, 2)
    assert game.set_params(noise=1e-9).run(9, until="settled").generations[-1] == 9


@pytest.mark.parametrize("share", [0.4, 0.5])
def test_a_town_settles_when_nobody_moves_or_nobody_can(share):
    town = Controller(Vacant, 9, 7, seed=1).randomise({Blue: share, Gold: share})
    twin = town.copy()
    town.run(200, until="settled")
    boards = [str(twin), *(str(twin.step()) for _ in range(60))]
    assert town.generation == boards.index(boards[-1]) + 1
    assert str(town) == boards[-1]


class Floor(AgentCell):
    symbol = "."


class Sitter(AgentCell):
    def tick(self):
        return Stay(self.replace())


class Walker(AgentCell):
    def tick(self):
        ahead = self.neighbour(1, 0)
        return Move(ahead, self) if isinstance(ahead, Floor) else Stay(self)


def test_shuffled_turns_matter_only_if_someone_moves():
    assert find_cycle(Controller(Floor, 5, 3).scatter(Sitter, 4)) == Cycle(0, 1)
    assert find_cycle(WaTor(5, 3, {})) == Cycle(0, 1)
    ring = Controller(Floor, 5, 2, boundary="torus", seed=1)
    ring[0, 0] = Walker()
    assert find_cycle(ring) == Cycle(0, 5)
    ring[0, 1] = Walker()  # They never meet, but that cannot be proved by trying.
    with refused(ValueError, "shuffled"):
        find_cycle(ring, limit=20)


def test_a_queue_in_shuffled_order_has_no_cycle():
    ring = Controller(Floor, 4, 1, boundary="torus", seed=1).scatter(Walker, 3)
    with refused(ValueError, "chance"):
        find_cycle(ring, limit=100)


class Refilled(Life):
    def step(self, n=1):
        super().step(n)
        return self.place("blinker") if self.generation % 20 == 0 else self


class Logged(Life):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.log = []

    def step(self, n=1):
        print("stepping")
        self.log.append(self.population)
        return super().step(n)


def test_a_subclass_that_changes_the_board_later():
    assert Refilled(5, 5).run(21, until="settled")["alive"][-1] == 3


def test_a_log_that_grows_never_repeats_and_is_true(capsys):
    game = Logged(5, 5).place("blinker")
    game.run(6, until="settled")
    assert game.log == [3] * 6
    assert capsys.readouterr().out == "stepping\n" * 6


def test_a_run_that_only_writes_settles_and_its_files_agree_with_it():
    class Saved(Life):
        def after_generation(self):
            with open("log.txt", "a") as log:
                print(self.population, file=log)
            save(self, "auto.json")

    game = Saved(7, 6).place("blinker")
    game.run(50, until="settled")
    assert Path("log.txt").read_text().split() == ["3", "3"]
    assert load("auto.json", [Saved]).generation == game.generation == 2


DAYS = [0]


def counts_in_an_attribute(game):
    game.days = getattr(game, "days", 0) + 1
    return game.days == 9


def counts_in_a_global(game):
    DAYS[0] += 1
    return DAYS[0] % 9 == 0


def counts_in_a_file(game):
    with open("days", "a") as file:
        file.write("x")
    return len(Path("days").read_text()) == 9


def counts_with_an_iterator(game):
    return next(game.clock) == 8


def throws_a_die(game):
    return game.rng.gauss(0, 1) > 1.5


@pytest.mark.parametrize("parent", [Controller, FastController])
@pytest.mark.parametrize(
    "is_time",
    [
        counts_in_an_attribute,
        counts_in_a_global,
        counts_in_a_file,
        counts_with_an_iterator,
        throws_a_die,
        lambda game: game[0, 0].generation == 9,
        lambda game: game[0, 0].chance(0.1),
    ],
)
def test_a_controller_that_is_waiting_has_not_settled(parent, is_time):
    class Waits(parent):
        def after_generation(self):
            if is_time(self):
                self.place("block")

    game = Waits(LifeCell, 6, 5, seed=1)
    game.clock = itertools.count()
    game.run(40, until="settled")
    assert game.population == 4


def test_attributes_that_come_round_are_part_of_the_cycle():
    class Seasonal(Life):
        def __init__(self):
            super().__init__(5, 4)
            self.started, self.map = time.time(), [[0.5] * 40 for _ in range(40)]
            self.season, self.warming = 0, 5

        def after_generation(self):
            self.season, self.warming = (self.season + 1) % 3, max(self.warming - 1, 0)

    assert find_cycle(Seasonal().place("blinker")) == Cycle(5, 6)


BIRTHS = []


class Tallied(LifeCell):
    def next_state(self):
        alive = super().next_state()
        if alive and not self.alive:
            BIRTHS.append((self.x, self.y))
        return alive


def test_a_rule_is_run_just_once_for_each_cell_and_settles_when_its_tally_does():
    BIRTHS.clear()
    game = Life(4, 4, Tallied).place("OO\nO.")
    assert game.run(50, until="settled").generations[-1] < 5
    assert BIRTHS == [(2, 2)]


def test_equipment_does_not_keep_a_run_from_settling():
    game = Life(5, 4).place("blinker")
    with open("log.txt", "w") as game.file:
        game.axes, game.lock = Figure().subplots(), threading.Lock()
        assert game.run(9, until="settled").generations == [0, 1, 2]


def test_a_measure_may_read_what_it_likes():
    measure = {"when": lambda game: game.generation + random.random()}
    assert Life(3, 2).run(9, "settled", measure).generations == [0, 1]


@attrs.frozen
class Egg:
    age: int = attrs.field(default=0, eq=False)
    has_hatched: bool = False


def test_a_field_that_is_not_compared_still_counts():
    class Nest(StateCell):
        blank = Egg()

        def next_state(self):
            return Egg(min(self.state.age + 1, 5), self.state.age == 5)

    assert find_cycle(Controller(Nest, 2, 1)) == Cycle(6, 1)


@attrs.frozen
class Depth:
    metres: int = 0


class Sinks(StateCell):
    blank = 0

    def next_state(self):
        return max(self.state - 1, -3)


class SinksAsARecord(StateCell):
    blank = Depth()

    def next_state(self):
        return Depth(max(self.state.metres - 1, -3))


@pytest.mark.parametrize("cell_type", [Sinks, SinksAsARecord])
def test_boards_with_one_hash_are_told_apart(cell_type):
    assert hash(-1) == hash(-2)
    assert find_cycle(Controller(cell_type, 2, 1)) == Cycle(3, 1)
    assert Controller(cell_type, 2, 1).run(9, until="settled").generations[-1] == 4


def test_a_sweep_goes_by_the_same_proof():
    def build(rule, seed):
        return Life(3, 2, rule)

    table = sweep(
        build, {"rule": [Seasons, LifeCell]}, 1, 5, until="settled", workers=1
    )
    assert table["generation"] == [5, 1]


def test_a_long_run_does_not_keep_its_boards():
    game = FastController(LifeCell, 300, 200, boundary="torus", seed=1).randomise()
    game.run(2, until="settled")
    tracemalloc.start()
    game.run(200, until="settled")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert game.generation == 202
    assert peak < 20 * 300 * 200


class Scales(StateCell):
    blank = 0
    factor = 2

    def next_state(self):
        return self.state * self.factor


@pytest.mark.parametrize(
    ("start", "factor"),
    [(1, 2), (100.0, 0.5), (Fraction(1), Fraction(1, 2))],
)
def test_numbers_that_python_hashes_alike_are_not_a_repeat(start, factor):
    game = Controller(Scales.with_params(factor=factor), 1, 1)
    game[0, 0] = start
    assert game.run(130, until="settled").generations[-1] == 130


class Calendar(Life):
    def __init__(self):
        super().__init__(6, 5)
        self.weather = SimpleNamespace(days={"passed": 0})

    def step(self, n=1):
        self.weather.days["passed"] += 1
        if self.weather.days["passed"] == 5:
            self.place("block")
        return super().step(n)


class Ice(LifeCell):
    heat = 0

    def next_state(self):
        return self.heat > 5


class Warming(Life):
    def __init__(self):
        super().__init__(2, 2, Ice)

    def step(self, n=1):
        self.set_params(heat=self.cell_type.heat + 1)
        return super().step(n)


@pytest.mark.parametrize("controller", [Calendar, Warming])
def test_a_controller_that_changes_a_helper_or_a_parameter(controller):
    game = controller()
    game.run(30, until="settled")
    assert game.population == 4
