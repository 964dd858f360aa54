"""Gray and Scott's reaction: u feeds v, both spread, and spots and stripes appear."""

from typing import Unpack

from attrs import frozen

from automata import Colour, Controller, FastController, Options, StateCell, von_neumann


@frozen
class Mixture:
    u: float = 1.0
    v: float = 0.0


class Reactor(StateCell[Mixture]):
    blank = Mixture()
    neighbourhood = von_neumann()
    feed = 0.04
    kill = 0.06

    def next_state(self) -> Mixture:
        u, v = self.state.u, self.state.v
        u_flow = v_flow = 0.0
        for neighbour in self.neighbours:
            u_flow += neighbour.state.u - u
            v_flow += neighbour.state.v - v
        reaction = u * v * v
        return Mixture(
            u + 0.16 * u_flow - reaction + self.feed * (1 - u),
            v + 0.08 * v_flow + reaction - (self.feed + self.kill) * v,
        )

    @property
    def level(self) -> float:
        return min(max(self.state.v / 0.4, 0), 1)

    @property
    def symbol(self) -> str:
        return ".:+#@"[round(4 * self.level)]

    @property
    def colour(self) -> Colour:
        shade = round(self.level * 50)
        return 250 - 5 * shade, 245 - 3 * shade, 230 - 2 * shade


def scene(
    width: int = 60,
    height: int = 40,
    rule: type[Reactor] = Reactor,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[Reactor]:
    options.setdefault("boundary", "torus")
    controller = FastController if fast else Controller
    dish = controller(rule, width, height, **options)
    drop = [[Mixture(0.5, 0.25)] * min(width, 5)] * min(height, 5)
    for _ in range(1 + width * height // 400):
        dish.place(drop, at=(dish.rng.randrange(width), dish.rng.randrange(height)))
    return dish
