"""Bert Chan's Lenia: Life with smooth states, a smooth neighbourhood and small steps.

The rule, its numbers and the creature, which he named Orbium, are from his paper
"Lenia: Biology of Artificial Life" (Complex Systems 28, 2019).
"""

from math import hypot
from typing import Unpack

from automata import (
    Controller,
    FastController,
    Neighbourhood,
    Options,
    StateCell,
    moore,
)

RADIUS = 13
DISC = Neighbourhood(step for step in moore(RADIUS).offsets if hypot(*step) < RADIUS)

# The neighbours that count most are in a ring, half way to the edge of the disc.
_DISTANCES = [hypot(*step) / RADIUS for step in DISC.offsets]
_RING = [(4 * distance * (1 - distance)) ** 4 for distance in _DISTANCES]
_TOTAL = sum(_RING)
WEIGHTS = tuple(weight / _TOTAL for weight in _RING)

#: Each digit is a state, in ninths. It grew from two overlapping discs.
ORBIUM = """
..........3........
..........15.......
.......1222265.....
....11121....27....
..122321.......51..
..134431........3..
..1344322.......13.
..134333442......21
..12223456651....12
.121.1346788941..12
.12...2568999963222
.11....378988985332
112.....48997776432
.52......4998765431
..71......477665421
...81.....14555431.
....63.....2344321.
.....331..1223221..
.......22222221....
.........1111......
"""


class Lenia(StateCell[float]):
    """Every cell needs all its neighbours, so the edges must be a torus or mirrors."""

    blank = 0.0
    neighbourhood = DISC
    best = 0.15  # A cell grows fastest when the weighted mean round it is this.
    tolerance = 0.045  # This far from the best, or further, it shrinks fastest.
    pace = 0.1

    def next_state(self) -> float:
        mean = 0.0
        for weight, neighbour in zip(WEIGHTS, self.neighbours, strict=True):
            mean += weight * neighbour.state
        return min(max(self.state + self.pace * self.growth(mean), 0.0), 1.0)

    def growth(self, mean: float) -> float:
        """Return 1 at the best mean, and less on each side of it, down to -1."""
        miss = (mean - self.best) / max(self.tolerance, 1e-9)
        bump = max(1 - miss * miss, 0.0)
        return 2 * bump * bump * bump * bump - 1

    @property
    def symbol(self) -> str:
        return ".:+#@"[round(4 * min(max(self.state, 0), 1))]


def scene(
    width: int = 48,
    height: int = 40,
    rule: type[Lenia] = Lenia,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[Lenia]:
    options.setdefault("boundary", "torus")
    controller = FastController if fast else Controller
    rows = ORBIUM.replace(".", "0").split()[:height]
    creature = [[int(digit) / 9 for digit in row[:width]] for row in rows]
    return controller(rule, width, height, **options).place(creature)
