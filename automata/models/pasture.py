"""Wolves, sheep and grass as they are usually specified: any number may share a cell."""

from typing import Any, Unpack

from attrs import frozen

from automata import AgentCell, Controller, Die, Move, Options, StateCell, TickResult


class Turf(StateCell[int]):
    """Its state is the number of steps until the grass has grown, so 0 is ready to eat."""

    blank = 0
    regrowth = 20

    def next_state(self) -> int:
        return max(self.state - 1, 0)

    @property
    def colour(self) -> str:
        return "#e3d5b8" if self.state else "#6fae5a"


class Air(AgentCell):
    pass


@frozen
class Animal(AgentCell):
    meal = 0  # The energy that eating gives.
    fertility = 0.0  # The chance of breeding, on each turn that it survives.

    energy: float = 5.0

    def arrive(self, to: AgentCell, energy: float, **effects: Any) -> Move:
        if not self.chance(self.fertility):
            return Move(to, self.replace(energy=energy), **effects)
        parent, young = self.replace(energy=energy / 2), type(self)(energy=energy / 2)
        return Move(to, parent, born=[young], **effects)


class Sheep(Animal):
    colour = "#ffffff"
    meal = 5
    fertility = 0.2

    def tick(self) -> TickResult:
        to, energy = self.rng.choice(self.neighbours or [self]), self.energy - 1
        turf: Any = to.ground
        if turf.state == 0:
            return self.arrive(to, energy + self.meal, ground=turf.regrowth)
        return Die() if energy < 1 else self.arrive(to, energy)


class Wolf(Animal):
    colour = "#3b2f2f"
    meal = 13
    fertility = 0.1

    def tick(self) -> TickResult:
        to, energy = self.rng.choice(self.neighbours or [self]), self.energy - 1
        if flock := to.here(Sheep):
            eaten = {self.rng.choice(flock): None}
            return self.arrive(to, energy + self.meal, others=eaten)
        return Die() if energy < 0 else self.arrive(to, energy)


def scene(
    width: int = 25,
    height: int = 25,
    sheep: type[Sheep] = Sheep,
    wolf: type[Wolf] = Wolf,
    turf: type[Turf] = Turf,
    *,
    flock: int = 60,
    pack: int = 40,
    **options: Unpack[Options],
) -> Controller[AgentCell]:
    usual: Options = {"capacity": None, "ground": turf, "order": (sheep, wolf)}
    pasture: Controller[AgentCell] = Controller(Air, width, height, **usual | options)
    # Half of the grass starts grown, and the rest part-way.
    for cell in pasture.ground:
        is_grown = pasture.rng.random() < 0.5
        cell.state = 0 if is_grown else pasture.rng.randint(1, turf.regrowth)
    for kind, count in [(sheep, flock), (wolf, pack)]:
        pasture.scatter(kind, 0)
        for _ in range(count):
            pasture.add(kind(energy=float(pasture.rng.randint(1, 2 * kind.meal))))
    return pasture
