"""An SIR epidemic: the susceptible catch it from their neighbours, then recover."""

from enum import Enum, auto
from typing import Unpack

from automata import Controller, FastController, Options, StateCell


class Health(Enum):
    SUSCEPTIBLE = auto()
    INFECTED = auto()
    RECOVERED = auto()


class Person(StateCell[Health]):
    states = Health
    colours = ("#e8eef2", "#d55e00", "#56b4e9")
    infection = 0.06  # The chance of catching it from each infected neighbour.
    recovery = 0.15

    def next_state(self) -> Health:
        if self.state is Health.SUSCEPTIBLE:
            escape = (1 - self.infection) ** self.count(Health.INFECTED)
            return Health.INFECTED if self.chance(1 - escape) else self.state
        if self.state is Health.INFECTED and self.chance(self.recovery):
            return Health.RECOVERED
        return self.state


def scene(
    width: int = 60,
    height: int = 40,
    rule: type[Person] = Person,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[Person]:
    controller = FastController if fast else Controller
    return controller(rule, width, height, **options).scatter(
        Health.INFECTED, min(5, width)
    )
