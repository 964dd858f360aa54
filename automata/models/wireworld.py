"""A circuit for Wireworld, in which diodes let electrons pass one way only."""

from typing import Unpack

from automata import Controller, FastController, Options
from automata.rules.families.wireworld import Part, Wireworld

__all__ = ["DIODES", "Part", "Wireworld", "scene"]


# Two clocks, each feeding a diode. The lower diode faces the other way.
DIODES = """
    .tH##........##.........
    #....#########.#########
    .####........##.........
    ........................
    .tH##........##.........
    #....########.##########
    .####........##.........
"""


def scene(
    width: int = 26,
    height: int = 9,
    rule: type[Wireworld] = Wireworld,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[Wireworld]:
    controller = FastController if fast else Controller
    return controller(rule, width, height, **options).place(DIODES)
