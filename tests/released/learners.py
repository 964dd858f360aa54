"""Classes that reach the corners of the engine which the gallery does not."""

from attrs import define, frozen

from automata import (
    AgentCell,
    Boundary,
    Die,
    Fish,
    LifeCell,
    Move,
    StateCell,
    Stay,
    moore,
)


class Cylinder(Boundary):
    def locate(self, x, y, width, height):
        return (x % width, y) if 0 <= y < height else None


class Floor(AgentCell):
    symbol = "."


class Rock(AgentCell):
    """It takes no turns, so it must not be counted in a shuffle."""


class Meadow(AgentCell):
    """A background that takes turns."""

    symbol = ","

    def tick(self):
        return Stay(Egg() if self.chance(0.05) else self)


@frozen
class Egg(AgentCell):
    days: int = 0

    def tick(self):
        return Stay(Jostler() if self.days == 2 else self.replace(days=self.days + 1))


class Jostler(AgentCell):
    """It changes places with any neighbour, who may not have had a turn yet."""

    def tick(self):
        other = self.rng.choice(self.neighbours)
        return Move(other, self, leave=other)


@frozen
class Hawk(AgentCell):
    """It hunts across the whole board, where its prey may be rare."""

    meals: int = 0

    def tick(self):
        if self.meals == 3:
            return Die()
        if self.chance(0.4) and (prey := self.pick(Jostler)):
            return Move(prey, self.replace(meals=self.meals + 1), leave=Egg())
        return Stay(self)


class Leaper(AgentCell):
    def tick(self):
        if self.neighbours_of((Rock, Egg)) and self.chance(0.3):
            return Stay(self)
        to = self.rng.choice(self.neighbours_in(moore(2)))
        is_its_own_kind = isinstance(to, Leaper) and to is not self
        return Move(to, self, others={to: None} if is_its_own_kind else None)


class Named(Fish):
    symbol = "n"

    def __init__(self, name="young"):
        super().__init__()
        self.name = name


@define
class Soil(LifeCell):
    damp: float = 0.1

    def next_state(self):
        return super().next_state() != self.chance(self.damp)


class Counter(StateCell[int]):
    blank = 0

    def next_state(self):
        return self.rng.choice(self.neighbours).state + self.generation % 2
