"""The sandpile of Bak, Tang and Wiesenfeld: four grains topple, one to each side."""

from typing import Unpack

from automata import Controller, FastController, Options, StateCell, von_neumann


class Sand(StateCell[int]):
    """The state is the number of grains. Those that topple off the edge are lost."""

    states = range(8)
    colours = ("#fbf3dd", "#e9cf94", "#c39a4e", "#7d5a23", *["#d1244a"] * 4)
    neighbourhood = von_neumann()
    rain = 0.0005  # The chance that a grain lands on a pile that has room.

    def next_state(self) -> int:
        kept = self.state - 4 if self.state >= 4 else self.state
        # A rule that counts meets far fewer situations than one that reads each
        # neighbour, so a FastController is quicker to make its table.
        at_rest = self.count(0) + self.count(1) + self.count(2) + self.count(3)
        toppling = len(self.neighbours) - at_rest
        grains = kept + toppling
        return grains + 1 if grains < 7 and self.chance(self.rain) else grains


def scene(
    width: int = 50,
    height: int = 50,
    rule: type[Sand] = Sand,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[Sand]:
    controller = FastController if fast else Controller
    return controller(rule, width, height, **options).randomise(
        {1: 0.1, 2: 0.4, 3: 0.5}
    )
