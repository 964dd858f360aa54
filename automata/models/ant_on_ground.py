"""Langton's ant, on tiles that lie under it: turn, step, and flip the tile."""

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


class Tile(StateCell[str]):
    """It has no next_state, so only an ant changes it."""

    states = ("white", "black")


class Empty(AgentCell):
    pass


@frozen
class Ant(AgentCell):
    """It flips each tile as it arrives, and turns right if that tile was white."""

    heading: tuple[int, int] = (0, -1)

    def tick(self) -> TickResult:
        ahead, (dx, dy) = self.neighbour(*self.heading), self.heading
        if ahead is None:
            return Die()
        if isinstance(ahead, Ant):  # Its way is blocked, so it turns round.
            return Stay(self.replace(heading=(-dx, -dy)))
        if ahead.ground.state == "white":
            return Move(ahead, self.replace(heading=(-dy, dx)), ground="black")
        return Move(ahead, self.replace(heading=(dy, -dx)), ground="white")


def scene(
    width: int = 80,
    height: int = 80,
    ant: type[Ant] = Ant,
    tile: type[Tile] = Tile,
    **options: Unpack[Options],
) -> Controller[AgentCell]:
    options.setdefault("boundary", "torus")
    options.setdefault("ground", tile)
    floor: Controller[AgentCell] = Controller(Empty, width, height, **options)
    floor[width // 2, height // 2] = ant()
    return floor
