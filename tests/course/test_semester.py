"""The semester's assignments: its checks are used as they stand, and its figures hold."""

import re

import pytest
from attrs import frozen

import automata
from automata import Controller, FastController, Fish, LifeCell, Shark, StateCell, WaTor
from automata.models.series import period
from tests.course.teachers import marks_for
from tests.helpers import ROOT

PAGE = (ROOT / "docs/teaching/semester.md").read_text(encoding="utf-8")
CHECKS = "".join(re.findall(r"(?s)```text\n(# %% .*?)```", PAGE))
SOLUTIONS = """
from itertools import product
from attrs import frozen

class Maze(LifeCell):
    def next_state(self):
        return self.live_neighbours() in ((1, 2, 3, 4, 5) if self.alive else (3,))

class Embers(StateCell[str]):
    states = ("cold", "burning", "glowing", "smoking")

    def next_state(self):
        count = self.count("burning")
        if self.state == "cold":
            return "burning" if count == 2 else "cold"
        if self.state == "burning":
            return "burning" if count in (3, 4, 5) else "glowing"
        return "smoking" if self.state == "glowing" else "cold"

class Odd(LifeCell):
    neighbourhood = von_neumann()

    def next_state(self):
        return (self.alive + self.live_neighbours()) % 2 == 1

class OddRow(Odd):
    neighbourhood = line()

class Coral(LifeCell):
    def next_state(self):
        return self.live_neighbours() >= 4 if self.alive else self.live_neighbours() == 3

@frozen
class Ball(AgentCell):
    direction: int = 1

    def tick(self):
        ahead = self.neighbour(self.direction, 0)
        if ahead is None or isinstance(ahead, Ball):
            return Stay(self.replace(direction=-self.direction))
        return Move(ahead, self)

class Cannibal(Shark):
    symbol = "C"

    def eats(self, other):
        return isinstance(other, Fish if self.neighbours_of(Fish) else Shark)

@frozen
class Gardener(AgentCell):
    bulbs: int = 2

    def tick(self):
        ahead = self.neighbour(1, 0)
        if ahead is None:
            return Stay(self)
        if self.bulbs and ahead.ground.state == "bare":
            return Move(ahead, self.replace(bulbs=self.bulbs - 1), ground="planted")
        return Move(ahead, self)

@frozen
class Passenger(AgentCell):
    stages = ("look", "walk")
    is_crowded: bool = False

    def look(self):
        return Stay(self.replace(is_crowded=bool(self.here())))

    def walk(self):
        ahead = self.neighbour(1, 0)
        return Move(ahead, self) if ahead and self.is_crowded else Stay(self)

class Hypercube(Space):
    def __init__(self, n):
        self.n = n

    def positions(self):
        return product((0, 1), repeat=self.n)

    def neighbours(self, p):
        return [(*p[:i], 1 - p[i], *p[i + 1 :]) for i in range(self.n)]

cube = Life(space=Hypercube(6), rule="B123456/S0123456")
cube[(0,) * 6] = True
assert cube.run(6)["alive"] == [1, 7, 22, 42, 57, 63, 64]
"""


def test_every_check_passes_its_solution_and_a_slip_costs_one_mark():
    unfussy = SOLUTIONS.replace("Fish if self.neighbours_of(Fish) else", "Fish |")
    marks = marks_for({"right.py": SOLUTIONS, "unfussy.py": unfussy}, checks=CHECKS)
    assert (marks["right.py"]["total"], marks["right.py"]["feedback"]) == ("10", "")
    assert (marks["unfussy.py"]["total"], marks["unfussy.py"]["week_2: Cannibal"]) == (
        "9",
        "0",
    )


def test_each_path_has_12_weeks():
    table = re.findall(r"(?m)^\| \[\d+\. .*?\) \|(.*?)\|(.*?)\|$", PAGE)
    weeks = {"": 0, "yes": 1, "two weeks": 2}
    assert [
        sum(weeks[cell.strip()] for cell in path) for path in zip(*table, strict=True)
    ] == [12, 12]


@pytest.mark.slow
def test_week_8_the_oldest_shark():
    @frozen
    class Veteran(Shark):
        turns: int = 0

        def grows(self):
            return super().grows().replace(turns=self.turns + 1)

    def oldest(ocean):
        return max(cell.turns for cell in ocean if isinstance(cell, Veteran))

    ocean = WaTor(40, 30, {Fish: 360, Veteran: 60}, seed=2)
    history = ocean.run(300, measure={"oldest": oldest})
    assert (max(history["oldest"]), period(history["Veteran"][50:])) == (113, 48)


@pytest.mark.slow
def test_week_12_the_acorn():
    for controller in Controller, FastController:
        assert controller(LifeCell, 100, 100).place("acorn").step(100).population == 76
    for generation in 5206, 10**9:
        assert len(automata.evolve("acorn", generation).cells) == 633


@pytest.mark.slow
def test_week_14_a_fire_that_crosses_corners():
    class Wood(StateCell[str]):
        states = ("ground", "tree", "fire", "ash")

        def next_state(self):
            if self.state == "tree" and self.count("fire"):
                return "fire"
            return "ash" if self.state == "fire" else self.state

    def forest(density, seed):
        game = FastController(Wood, 50, 50, seed=seed, threads=1)
        game.randomise({"tree": density})
        for y in range(50):
            if game[0, y].state == "tree":
                game[0, y] = "fire"
        return game

    fires = automata.sweep(
        forest,
        {"density": [0.35, 0.41, 0.50]},
        seeds=20,
        generations=10_000,
        until=lambda game: game.count("fire") == 0,
        measure={
            "over": lambda game: any(game[49, y].state == "ash" for y in range(50))
        },
    )
    assert [sum(fires["over"][n : n + 20]) for n in (0, 20, 40)] == [0, 12, 20]
