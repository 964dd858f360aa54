"""Wolves eat sheep, sheep eat grass, and the grass grows back."""

from typing import Unpack

from attrs import frozen

from automata import (
    AgentCell,
    Controller,
    Die,
    Move,
    Options,
    StateCell,
    Stay,
    TickResult,
)


class Grass(StateCell[str]):
    states = ("bare", "green")
    symbols = '."'
    colours = ("#e3d5b8", "#6fae5a")
    growth = 0.04

    def next_state(self) -> str:
        return "green" if self.state == "green" or self.chance(self.growth) else "bare"


class Empty(AgentCell):
    pass


@frozen
class Animal(AgentCell):
    """Each turn costs one energy. A parent gives half of its energy to its young."""

    meal = 0  # The energy that eating gives.
    fertility = 0.0  # The chance of breeding, on a turn when it moves.

    energy: int = 10

    def go(self, to: AgentCell, energy: int, ground: str | None = None) -> Move:
        if not self.chance(self.fertility):
            return Move(to, self.replace(energy=energy), ground=ground)
        young = self.replace(energy=energy // 2)
        return Move(
            to, self.replace(energy=energy - young.energy), young, ground=ground
        )


class Sheep(Animal):
    colour = "#ffffff"
    meal = 5
    fertility = 0.1

    def tick(self) -> TickResult:
        if self.energy <= 0:
            return Die()
        room = self.neighbours_of(Empty)
        if not room:
            return Stay(self.replace(energy=self.energy - 1))
        to = self.rng.choice(room)
        meal = self.meal if to.ground.state == "green" else 0
        return self.go(to, self.energy - 1 + meal, ground="bare")


class Wolf(Animal):
    colour = "#3b2f2f"
    meal = 5
    fertility = 0.05

    def tick(self) -> TickResult:
        if self.energy <= 0:
            return Die()
        if prey := self.neighbours_of(Sheep):
            return self.go(self.rng.choice(prey), self.energy - 1 + self.meal)
        if room := self.neighbours_of(Empty):
            return self.go(self.rng.choice(room), self.energy - 1)
        return Stay(self.replace(energy=self.energy - 1))


def scene(
    width: int = 60,
    height: int = 60,
    sheep: type[Sheep] = Sheep,
    wolf: type[Wolf] = Wolf,
    grass: type[Grass] = Grass,
    **options: Unpack[Options],
) -> Controller[AgentCell]:
    options.setdefault("boundary", "torus")
    options.setdefault("ground", grass)
    meadow: Controller[AgentCell] = Controller(Empty, width, height, **options)
    meadow.ground.randomise(0.5)
    area = width * height
    return meadow.scatter(sheep, area // 12).scatter(wolf, area // 100)
