"""The forest fire of Drossel and Schwabl: trees grow, lightning strikes, fire spreads."""

from typing import Unpack

from automata import Controller, FastController, Options, StateCell, von_neumann


class Forest(StateCell[str]):
    states = ("empty", "tree", "fire")
    symbols = ".T*"
    colours = ("#f1e9d8", "#00795c", "#ff8c1a")
    neighbourhood = von_neumann()
    growth = 0.01
    lightning = 0.0001

    def next_state(self) -> str:
        if self.state == "empty":
            return "tree" if self.chance(self.growth) else "empty"
        if self.state == "tree":
            return (
                "fire" if self.count("fire") or self.chance(self.lightning) else "tree"
            )
        return "empty"


def scene(
    width: int = 60,
    height: int = 40,
    rule: type[Forest] = Forest,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[Forest]:
    controller = FastController if fast else Controller
    return controller(rule, width, height, **options).randomise({"tree": 0.5})
