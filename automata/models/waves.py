"""Waves on a pond: each cell is pulled towards the height of its neighbours."""

from typing import Unpack

from attrs import frozen

from automata import Controller, FastController, Options, StateCell, von_neumann


@frozen
class Water:
    height: float = 0.0
    speed: float = 0.0


class Pond(StateCell[Water]):
    """It has no colours of its own, so crests are drawn blue and troughs brown."""

    blank = Water()
    neighbourhood = von_neumann()
    tension = 0.2  # Above 0.5, the waves grow for ever.
    friction = 0.002

    def next_state(self) -> Water:
        height, pull = self.state.height, 0.0
        for neighbour in self.neighbours:
            pull += neighbour.state.height - height
        speed = (self.state.speed + self.tension * pull) * (1 - self.friction)
        return Water(height + speed, speed)

    @property
    def symbol(self) -> str:
        return (
            "+" if self.state.height > 0.1 else "-" if self.state.height < -0.1 else "."
        )


def scene(
    width: int = 60,
    height: int = 40,
    rule: type[Pond] = Pond,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[Pond]:
    """Drop two stones, each of which leaves a dip with a rim round it."""
    controller = FastController if fast else Controller
    pond = controller(rule, width, height, **options)
    for x, y in (width // 3, height // 2), (2 * width // 3, height // 3):
        for cell in [pond[x, y], *pond[x, y].neighbours_in(von_neumann(8))]:
            far = ((cell.x - x) ** 2 + (cell.y - y) ** 2) / 36
            fade = max(1 - far, 0)
            pond[cell.x, cell.y] = Water(4 * (4 * far - 1) * fade * fade)
    return pond
