"""Langton's ant: turn right on white and left on black, flip the tile, and step."""

from typing import Unpack

from attrs import frozen

from automata import AgentCell, Controller, Die, Move, Options, Stay, TickResult


class White(AgentCell):
    symbol = "□"


class Black(AgentCell):
    symbol = "■"
    colour = "#1d3557"


@frozen
class Ant(AgentCell):
    """A position holds one agent, so the ant remembers the tile that it hides."""

    symbol = "A"
    colour = "#d55e00"

    heading: tuple[int, int] = (0, -1)
    on_black: bool = False

    def tick(self) -> TickResult:
        dx, dy = self.heading
        heading = (dy, -dx) if self.on_black else (-dy, dx)
        ahead = self.neighbour(*heading)
        if ahead is None:
            return Die()
        if isinstance(ahead, Ant):  # Its way is blocked, so it only turns and flips.
            return Stay(self.replace(heading=heading, on_black=not self.on_black))
        moved = self.replace(heading=heading, on_black=isinstance(ahead, Black))
        return Move(ahead, moved, White() if self.on_black else Black())


def scene(
    width: int = 80, height: int = 80, ant: type[Ant] = Ant, **options: Unpack[Options]
) -> Controller[AgentCell]:
    options.setdefault("boundary", "torus")
    floor: Controller[AgentCell] = Controller(White, width, height, **options)
    floor[width // 2, height // 2] = ant()
    return floor.scatter(Black, 0)  # So that the census lists them from the start.
