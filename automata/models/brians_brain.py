"""Brian Silverman's Brian's Brain: a cell fires, then must rest for a generation."""

from typing import Unpack

from automata import Controller, FastController, Options, StateCell


class BriansBrain(StateCell[str]):
    states = ("ready", "firing", "resting")
    symbols = ".*o"
    colours = ("#14171f", "#ffffff", "#3b82c4")

    def next_state(self) -> str:
        if self.state == "ready":
            return "firing" if self.count("firing") == 2 else "ready"
        return "resting" if self.state == "firing" else "ready"


def scene(
    width: int = 60,
    height: int = 40,
    rule: type[BriansBrain] = BriansBrain,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[BriansBrain]:
    options.setdefault("boundary", "torus")
    controller = FastController if fast else Controller
    return controller(rule, width, height, **options).randomise({"firing": 0.2})
