"""Nathan Thompson's HighLife: Life, with births from six neighbours too."""

from typing import Unpack

from automata import Controller, FastController, Life, LifeCell, Options


class HighLife(LifeCell):
    def next_state(self) -> bool:
        return self.live_neighbours() in ((2, 3) if self.alive else (3, 6))


REPLICATOR = """
    ..OOO
    .O..O
    O...O
    O..O.
    OOO..
"""


def scene(
    width: int = 60,
    height: int = 40,
    rule: type[HighLife] = HighLife,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[LifeCell]:
    if fast:
        return FastController(rule, width, height, **options).place(REPLICATOR)
    return Life(width, height, rule, **options).place(REPLICATOR)
