"""Sugarscape: foragers with unequal luck live on two hills of sugar.

It is Epstein and Axtell's model, with the figures of Downey's Think Complexity.
"""

from math import dist
from typing import Unpack

from attrs import define, frozen

from automata import AgentCell, Controller, Move, Options, StateCell, Stay, TickResult


@define
class Sugar(StateCell[int]):
    """The state is the sugar that is here now."""

    states = range(5)
    colours = ("#f6f5f0", "#fbeab5", "#f7d774", "#efb939", "#d9950b")
    growth = 1

    capacity: int = 0

    def next_state(self) -> int:
        return min(self.state + self.growth, self.capacity)


class Empty(AgentCell):
    pass


@frozen
class Forager(AgentCell):
    colour = "#a4243b"
    mortal = False  # If so, it dies of old age too, and the dead are replaced.

    vision: int = 3
    metabolism: float = 2.5
    sugar: float = 15
    turns_left: float = 80

    def free_in_sight(self) -> list[AgentCell]:
        """Return the free cells along the axes, the nearest first."""
        seen = []
        for d in range(1, self.vision + 1):
            steps = self.rng.sample([(0, -d), (-d, 0), (d, 0), (0, d)], 4)
            seen += [self.neighbour(dx, dy) for dx, dy in steps]
        return [cell for cell in seen if isinstance(cell, Empty)]

    def tick(self) -> TickResult:
        to = max(self.free_in_sight() or [self], key=lambda cell: cell.ground.state)
        sugar = self.sugar + to.ground.state - self.metabolism
        older = self.replace(sugar=sugar, turns_left=self.turns_left - 1)
        dies = sugar < 0 or (self.mortal and older.turns_left < 0)
        after = Empty() if dies else older  # Even one that dies has eaten.
        return Stay(after, ground=0) if to is self else Move(to, after, ground=0)


class Sugarscape(Controller[AgentCell]):
    def __init__(
        self,
        width: int,
        height: int,
        forager: type[Forager],
        **options: Unpack[Options],
    ) -> None:
        super().__init__(Empty, width, height, **options)
        self.forager = forager
        for cell in self.ground:
            assert isinstance(cell, Sugar)
            at = (cell.x * 50 / width, cell.y * 50 / height)  # As on a 50x50 board.
            away = min(dist(at, (15, 15)), dist(at, (35, 35)))
            cell.state = cell.capacity = sum(away < r for r in (21, 16, 11, 6))
        self.wanted = width * height * (10 if forager.mortal else 16) // 100
        self.top_up()

    def top_up(self) -> None:
        """Put new foragers on free cells, until there are as many as are wanted."""
        rng, free = self.rng, [cell for cell in self if isinstance(cell, Empty)]
        for cell in rng.sample(free, max(self.wanted - self.population, 0)):
            self[cell.x, cell.y] = self.forager(
                vision=rng.randint(1, 6),
                metabolism=rng.uniform(1, 4),
                sugar=rng.uniform(5, 25),
                turns_left=rng.uniform(60, 100),
            )

    def after_generation(self) -> None:
        if self.forager.mortal:
            self.top_up()


def scene(
    width: int = 50,
    height: int = 50,
    forager: type[Forager] = Forager,
    sugar: type[Sugar] = Sugar,
    **options: Unpack[Options],
) -> Sugarscape:
    options.setdefault("boundary", "torus")
    options.setdefault("ground", sugar)
    return Sugarscape(width, height, forager, **options)
