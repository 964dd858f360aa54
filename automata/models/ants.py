"""Ants that carry food home leave a scent, which leads the others to the food."""

from math import dist
from typing import Unpack

from attrs import frozen

from automata import AgentCell, Controller, Move, Options, StateCell, Stay, TickResult


class Scent(StateCell[float]):
    """The state is its strength. It spreads to the neighbours, and fades."""

    blank = 0.0
    spread = 0.1
    fading = 0.03

    def next_state(self) -> float:
        inflow = sum(cell.state - self.state for cell in self.neighbours) / 8
        scent = (self.state + self.spread * inflow) * (1 - self.fading)
        return scent if scent > 0.001 else 0.0

    @property
    def symbol(self) -> str:
        return "." if self.state < 0.05 else "+"


class Empty(AgentCell):
    pass


@frozen
class Food(AgentCell):
    colour = "#e69f00"

    crumbs: int = 5


@frozen
class Nest(AgentCell):
    colour = "#8c510a"

    crumbs: int = 0


@frozen
class Ant(AgentCell):
    colour = "#d7191c"
    marking = 0.5  # The scent that it leaves at each step home.

    home: tuple[int, int] = (0, 0)
    crumbs: int = 0

    def tick(self) -> TickResult:
        if self.crumbs and (nests := self.neighbours_of(Nest)):
            fuller = nests[0].replace(crumbs=nests[0].crumbs + self.crumbs)
            return Stay(self.replace(crumbs=0), others={nests[0]: fuller})
        if not self.crumbs and (foods := self.neighbours_of(Food)):
            food = foods[0]
            rest = food.replace(crumbs=food.crumbs - 1) if food.crumbs > 1 else Empty()
            return Stay(self.replace(crumbs=1), others={food: rest})
        room = self.neighbours_of(Empty)
        if not room:
            return Stay(self)
        if self.crumbs:
            to = min(room, key=lambda cell: self.from_home(cell) + self.rng.random())
            return Move(to, self, ground=to.ground.state + self.marking)
        return Move(self.rng.choices(room, [self.appeal(c) for c in room])[0], self)

    def from_home(self, cell: AgentCell) -> float:
        return dist((cell.x, cell.y), self.home)

    def appeal(self, cell: AgentCell) -> float:
        """Return how likely a step is. It follows a scent only away from home."""
        leads_out = self.from_home(cell) > self.from_home(self)
        return 1 + (20 * float(cell.ground.state)) ** 2 if leads_out else 1


def scene(
    width: int = 60,
    height: int = 40,
    ant: type[Ant] = Ant,
    scent: type[Scent] = Scent,
    **options: Unpack[Options],
) -> Controller[AgentCell]:
    options.setdefault("ground", scent)
    lawn: Controller[AgentCell] = Controller(Empty, width, height, **options)
    home = (width // 2, height // 2)
    piles = [(width * 0.2, height * 0.25), (width * 0.85, height * 0.7)]
    for cell in lawn:
        if dist((cell.x, cell.y), home) < 1.5:
            lawn[cell.x, cell.y] = Nest()
        elif any(dist((cell.x, cell.y), pile) < height / 12 for pile in piles):
            lawn[cell.x, cell.y] = Food()
    return lawn.scatter(ant(home=home), width * height // 40)
