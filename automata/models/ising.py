"""The Ising model of a magnet: spins copy their neighbours, unless heat jolts them."""

from math import tanh
from typing import Unpack

from automata import Controller, Options, StateCell, von_neumann


class Spin(StateCell[int]):
    """A spin points down or up."""

    states = (-1, 1)
    symbols = "-+"
    neighbourhood = von_neumann()
    order = "shuffled"  # All at once, the spins would chase each other.
    temperature = 2.27

    def next_state(self) -> int:
        pull = self.count(1) - self.count(-1)
        return (
            1 if self.chance((1 + tanh(pull / max(self.temperature, 1e-9))) / 2) else -1
        )


def scene(
    width: int = 60,
    height: int = 40,
    rule: type[Spin] = Spin,
    **options: Unpack[Options],
) -> Controller[Spin]:
    options.setdefault("boundary", "torus")
    return Controller(rule, width, height, **options).randomise()
