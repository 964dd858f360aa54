"""Schelling's town: a mild wish for neighbours like oneself divides the whole map."""

from typing import Unpack

from automata import AgentCell, Controller, Move, Options, Stay, TickResult


class Vacant(AgentCell):
    pass


class Household(AgentCell):
    wish = 0.3  # It moves if a smaller share of its neighbours is of its own kind.

    def alike(self) -> float:
        others = self.neighbours_of(Household)
        return len(self.neighbours_of(type(self))) / len(others) if others else 1

    def tick(self) -> TickResult:
        if self.alike() < self.wish and (house := self.pick(Vacant)):
            return Move(house, self, leave=house)
        return Stay(self)


class Blue(Household):
    colour = "#0072b2"


class Gold(Household):
    colour = "#e69f00"


def scene(
    width: int = 60,
    height: int = 40,
    blue: type[Blue] = Blue,
    gold: type[Gold] = Gold,
    **options: Unpack[Options],
) -> Controller[AgentCell]:
    options.setdefault("boundary", "torus")
    town: Controller[AgentCell] = Controller(Vacant, width, height, **options)
    return town.randomise({blue: 0.45, gold: 0.45})
