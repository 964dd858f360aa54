"""Stages, the order "random", and a cell's controller."""

from collections import Counter

import attrs
import numpy as np
import pytest

from automata import (
    AgentCell,
    Controller,
    FastController,
    Fish,
    Life,
    LifeCell,
    StateCell,
    Stay,
    check_rule,
    evolve,
    explain,
    load,
    rule_string,
    save,
)
from automata.fast.formulas import runner
from tests.helpers import package, refused

ENGINES = [Controller, FastController]


class Floor(AgentCell):
    pass


class Sums(StateCell[int]):
    blank = 0
    stages = ("from_the_west", "double", "from_the_west")
    factor = 2

    def from_the_west(self):
        return self.state + self.neighbour(-1, 0).state

    def double(self):
        return self.state * self.factor


@pytest.mark.parametrize("make", ENGINES)
def test_each_stage_sees_all_of_the_last_and_none_of_itself(make):
    game = make(Sums, 5, 1, boundary="torus").place([[1, 0, 0, 0, 0]])
    assert (str(game.step()), game.generation) == ("2 4 2 0 0", 1)
    game.set_params(factor=0.5).step()
    assert game.values().tolist() == [[1, 4, 6, 4, 1]]


class Mixed(StateCell[int]):
    """On arrays, its stages are a table, a packed table and a formula."""

    states = (0, 1)
    stages = ("median", "life", "stripes")

    def median(self):
        near = [self.neighbour(0, -1) or self, self, self.neighbour(1, 1) or self]
        return sorted(cell.state for cell in near)[1]

    def life(self):
        return int(self.count(1) == 3 or (self.count(1) == 2 and self.state == 1))

    def stripes(self):
        return 1 - self.state if (self.x + self.generation) % 5 == 0 else self.state


@pytest.mark.parametrize("boundary", ["fixed", "torus", "mirror"])
def test_arrays_agree_with_cells(boundary):
    slow, fast = (
        make(Mixed, 70, 9, boundary=boundary, seed=1).randomise() for make in ENGINES
    )
    assert str(fast.step(4)) == str(slow.step(4))
    save(fast, "run.json")
    assert str(load("run.json", [Mixed]).copy().step(2)) == str(slow.step(2))


@pytest.mark.parametrize("make", ENGINES)
def test_a_generation_is_undone_as_a_whole(make):
    class Failing(StateCell[int]):
        blank = 0
        stages = ("count_down", "halve", "invert")

        def count_down(self):
            return self.state - 1

        def halve(self):
            return self.state / 2 if self.generation else self.state

        def invert(self):
            return self.state // self.state

    game = make(Failing, 3, 1).place([[5, 6, 7]]).step()
    with pytest.raises(ZeroDivisionError) as caught:
        game.step()
    assert (str(game), game.generation) == ("1 1 1", 1)
    assert "in the stage invert" in caught.value.__notes__[0]


def logging(kind, *methods, parent=AgentCell, **body):
    def method(name):
        def stage(self):
            self.controller.log.append(f"{kind}.{name}")
            return Stay(self)

        return stage

    return type(kind, (parent,), {name: method(name) for name in methods} | body)


def log_of(*kinds, background=Floor, **options):
    game = Controller(background, len(kinds), 1, order="scan", **options)
    game.log = []
    return " ".join(game.place([list(kinds)]).step().log)


@pytest.mark.parametrize("capacity", [1, None])
def test_the_kinds_of_a_board_share_their_stages(capacity):
    animal = logging("Animal", "move", stages=("move", "hunt", "rest"))
    sheep, wolf = (
        logging("S", "rest", parent=animal),
        logging("W", "hunt", parent=animal),
    )
    plant = logging("P", "tick")
    bird = logging("B", "sing", "rest", "move", stages=("sing", "rest"))
    assert log_of(plant, sheep, wolf, bird, capacity=capacity) == (
        "Animal.move Animal.move W.hunt B.sing S.rest B.rest P.tick"
    )
    assert log_of(sheep, capacity=capacity) == "Animal.move S.rest"


def test_the_background_may_name_the_stages_for_all():
    hall = type("Hall", (AgentCell,), {"stages": ("tick", "pay")})
    kinds = logging("A", "pay"), logging("B", "tick", "pay")
    assert log_of(*kinds, background=hall) == "B.tick A.pay B.pay"


def test_a_newborn_has_no_turn_in_a_later_stage_and_the_ground_comes_last():
    @attrs.frozen
    class Parent(AgentCell):
        stages = ("breed", "age")
        years: int = 0

        def breed(self):
            return Stay(self, born=[Parent()], ground=1)

        def age(self):
            return Stay(self.replace(years=self.years + 1))

    game = Controller(Floor, 1, 1, capacity=None, ground=Sums, boundary="torus")
    assert [each.years for each in game.add(Parent).step().agents()] == [1, 0]
    assert game.ground[0, 0].state == 8
    before = game.snapshot(), game.rng.getstate()
    text = explain(game, 0, 0, unique_id=1)
    assert "<Parent: years=0> will be born." in text
    assert "Stage 2 is age. By then it is <Parent at (0, 0): years=1>." in text
    assert "  unique_id 2: <Parent at (0, 0): years=0>" in text
    assert (game.snapshot(), game.rng.getstate(), game.population) == (*before, 2)
    with refused(ValueError, "No agent at (0, 0) has the unique_id 7"):
        explain(game, 0, 0, unique_id=7)


@pytest.mark.parametrize("make", ENGINES)
def test_explain_shows_each_stage_and_changes_nothing(make):
    game = make(Sums, 3, 1, boundary="torus").place([[1, 2, 4]])
    lines = [
        line
        for line in explain(game, 1, 0).splitlines()
        if line[:5] in ("Stage", "It wi")
    ]
    assert lines == [
        "Stage 1 is from_the_west.",
        "It will be 3.",
        "Stage 2 is double. By then it is 3.",
        "It will be 6.",
        "Stage 3 is from_the_west. By then it is 6.",
        "It will be 16.",
    ]
    assert str(game) == "1 2 4"
    assert game.step()[1, 0].state == 16


@pytest.mark.parametrize(
    ("body", "builtin", "words"),
    [
        ({"stages": ("go", "stpo")}, ValueError, "Did you mean 'stop'"),
        ({"stages": ("egg", "larva")}, ValueError, "rename it"),
        ({"stages": ("go", "chance")}, ValueError, "has 'chance'"),
        ({"stages": "go"}, TypeError, '("move",) for just one'),
        ({"stages": {"go", "stop"}}, TypeError, "tuple of the methods' names"),
        ({"stages": (lambda self: 0,)}, TypeError, "tuple of the methods' names"),
        ({"stage": ("go", "stop")}, TypeError, "Did you mean stages"),
        ({"stages": ("stop",)}, TypeError, "Mine.stop() returned None"),
    ],
)
@pytest.mark.parametrize("parent", [LifeCell, AgentCell])
def test_wrong_stages(parent, body, builtin, words):
    go = Stay if parent is AgentCell else bool
    mine = type(
        "Mine", (parent,), {"go": lambda s: go(s), "stop": lambda s: None, **body}
    )
    with refused(builtin, words):
        Controller(mine, 2, 1).step()


def test_kinds_that_disagree_and_stages_that_mean_something_else():
    one, other = (
        logging(n, "a", "b", stages=tuple(s)) for n, s in [["X", "ab"], ["Y", "ba"]]
    )
    with refused(ValueError, "Y has the stages ('b', 'a')", "make them agree"):
        log_of(one, other)
    assert (
        log_of(logging("A", "tick", stages=3), logging("B", "tick", stages=(1, 2)))
        == "A.tick B.tick"
    )


def test_a_staged_rule_is_not_taken_for_its_next_state():
    twice = type("Twice", (LifeCell,), {"stages": ("next_state",) * 2})
    assert str(Life(9, 7, twice).place("glider").step(2)) == str(
        Life(9, 7).place("glider").step(4)
    )
    assert Life(9, 7, twice).to_pattern().rule == "custom-Twice"
    for attempt in [
        lambda: rule_string(twice),
        lambda: check_rule(twice, "B3/S23"),
        lambda: evolve("glider", 4, rule=twice),
    ]:
        with refused(ValueError, "it has stages"):
            attempt()


def test_a_fast_ocean_refuses_stages():
    package("numba")
    from automata import FastWaTor

    with refused(ValueError, "stages", "Use WaTor"):
        FastWaTor(3, 2, {type("Twice", (Fish,), {"stages": ("tick", "tick")}): 1})


# The order "random".


def assert_like_poisson(turns):
    assert sum(turns) == len(turns)
    shares = [Counter(turns)[n] / len(turns) for n in range(3)]
    assert shares == pytest.approx([0.368, 0.368, 0.184], abs=0.025)


@pytest.mark.parametrize("capacity", [1, None])
def test_agents_are_drawn_with_replacement(capacity):
    @attrs.frozen
    class Counting(AgentCell):
        turns: int = 0

        def tick(self):
            return Stay(self.replace(turns=self.turns + 1))

    game = Controller(Floor, 80, 50, order="random", capacity=capacity, seed=1)
    assert_like_poisson(
        [each.turns for each in game.scatter(Counting, 4000).step().agents()]
    )


@pytest.mark.parametrize("make", ENGINES)
def test_state_cells_are_drawn_with_replacement_and_have_new_luck_each_time(
    make, monkeypatch
):
    if make is FastController:
        package("numba")
        monkeypatch.setattr(runner, "TINY_CELLS", 0)

    class Counting(StateCell):
        blank, order = (0, 0), "random"

        def next_state(self):
            return self.state[0] + 1, self.state[1] + self.chance(0.5)

    game = make(Counting, 80, 50, seed=1).step()
    turns, heads = game.values(0), game.values(1)
    assert_like_poisson(turns.ravel().tolist())
    assert np.mean(heads[turns == 2] == 1) == pytest.approx(0.5, abs=0.06)


def test_a_quiet_generation_at_random_is_no_proof_of_settling():
    for seed in range(8):
        game = Life(2, 1, order="random", seed=seed).place("O.")
        assert game.run(30, until="settled")["alive"][-1] == 0


# cell.controller


class Tolled(Controller):
    def __init__(self, rule):
        super().__init__(rule, 3, 1)
        self.tolls, self.log = [2, 5], list(range(50))


class Payer(StateCell[int]):
    blank = 0

    def next_state(self):
        self.controller.log.append(self.x)
        return self.state + 10 // self.controller.tolls[-1]


def test_a_rule_reads_its_own_controller_and_a_change_to_it_is_undone():
    game = Tolled(Payer)
    twin = game.copy()
    twin.tolls.append(1)
    assert (str(game.step()), str(twin.step())) == ("2 2 2", "10 10 10")
    explain(game, 0, 0)
    game.tolls.append(0)
    with pytest.raises(ZeroDivisionError):
        game.step()
    assert game.log[50:] == [0, 1, 2]
    with refused(ValueError, "reaches the board", "Use Controller"):
        FastController(Payer, 3, 1)
    with refused(ValueError, "not on a board"):
        Payer().controller  # noqa: B018


def test_a_learners_own_here_and_controller():
    @attrs.frozen
    class Robot(AgentCell):
        controller: str = "remote"
        here: int = 3

    robot = Controller(Floor, 1, 1).add(Robot).step()[0, 0]
    assert (robot.controller, robot.here) == ("remote", 3)
