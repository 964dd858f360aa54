"""A learner's classes, with every sort of value that a saved run can hold."""

import dataclasses
import enum
import math
from collections import Counter, defaultdict, deque
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import NamedTuple

import attrs
import numpy as np

from automata import (
    AgentCell,
    Boundary,
    Controller,
    Die,
    Move,
    Neighbourhood,
    StateCell,
    Stay,
)


class Light(enum.Enum):
    OFF = 0
    AMBER = 1
    RED = 2


class Sense(enum.Flag):
    SIGHT = enum.auto()
    SMELL = enum.auto()


@attrs.frozen(cache_hash=True)
class Genes:
    speed: float = 1.0
    light: Light = Light.OFF


@dataclasses.dataclass(frozen=True)
class Note:
    text: str = ""


class Point(NamedTuple):
    x: int
    y: int = 0


# fmt: off
VALUES = [
    None, True, 0, 1, 1.0, 0.0, -0.0, 0.1 + 0.2, 5e-324, -7, 2**64, -(7**400),
    math.inf, -math.inf, math.nan, -math.nan, 1.5 - 2j, Fraction(1, 3), Decimal("1.10"),
    np.float32(0.1), np.float64(0.1), np.int8(-3), np.uint64(2**63), np.True_,
    "", "nan", "é\n\"🐟\\", "\ufffd\ud800", (), (1,), (1.0, ("a", None)),
    range(2, 9, 3), frozenset({1, "a"}), Light.RED, Sense(0), Sense.SIGHT | Sense.SMELL,
    Genes(math.nan, Light.AMBER), Note("hello"), Point(1, 2), Light,
    Neighbourhood([(2, 1)]),
]
# fmt: on


class Signal(StateCell[Light]):
    states = Light
    fault = 0.1

    def next_state(self):
        if self.chance(self.fault):
            return Light.OFF
        return Light((self.state.value + 1 + self.count(Light.RED)) % 3)


@attrs.define
class Soil(StateCell[float]):
    blank = 0.0
    rain = 0.25

    depth: float = 1.0

    def next_state(self):
        around = math.fsum(cell.state for cell in self.neighbours) / 9
        return (
            self.state / 2 + around / 2 + self.rain * self.rng.random()
        ) / self.depth


class Empty(AgentCell):
    pass


@attrs.frozen
class Box(AgentCell):
    holds: object = None


@attrs.frozen
class Animal(AgentCell):
    fertility = 0.1

    age: int = 0
    genes: Genes = Genes()

    def tick(self):
        room = self.neighbours_of(Empty)
        if self.age > 6 + self.unique_id % 3:
            return Die()
        if not room:
            return Stay(self)
        older, young = self.replace(age=self.age + 1), None
        if self.chance(self.fertility):
            young = self.young(Genes(self.genes.speed * self.rng.random(), Light.RED))
        return Move(self.rng.choice(room), older, young)

    def young(self, genes):
        return type(self)(genes=genes)


class Hare(Animal):
    def __init__(self, nickname="", **fields):
        super().__init__(**fields)
        if nickname:
            self.nickname = nickname


class Frog(Animal):
    def young(self, genes):
        return Tadpole(genes=genes)


class Tadpole(Animal):
    pass


class Twisted(Boundary):
    def __init__(self, twist):
        self.twist = twist

    def locate(self, x, y, width, height):
        return x % width, (y + self.twist * (x // width)) % height


class Reserve(Controller):
    """Its __init__ takes other arguments, and it keeps things for itself."""

    threshold = 0

    def __init__(self, hares, width=9, height=6, **options):
        options.setdefault("ground", Soil)
        super().__init__(Empty, width, height, **options)
        self.kind, self.weather = Hare.with_params(fertility=0.3), Random(5)
        self.log, self.recent, self.tally = [], deque(maxlen=2), Counter()
        self.by_size, self.heights = defaultdict(list), np.eye(2, dtype="float32") / 3
        self.visits = {(0, 0): {Light.RED}}
        self.scatter(self.kind, hares)

    def after_generation(self):
        self.log.append(self.population)
        self.recent.append(self.weather.random() - 0.5)
        self.by_size[self.population].append(self.generation)
        self.tally[self.population % 2] += 1
        if sum(self.recent) > self.threshold and self.population < len(self.cells):
            self.scatter(self.kind(nickname=f"no. {len(self.log)}"), 1)
