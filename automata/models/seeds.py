"""Brian Silverman's Seeds: nothing survives, yet nearly every pattern explodes."""

from typing import Unpack

from automata import Life, LifeCell, Options


class Seeds(LifeCell):
    def next_state(self) -> bool:
        return not self.alive and self.live_neighbours() == 2


def scene(
    width: int, height: int, rule: type[Seeds], **options: Unpack[Options]
) -> Life:
    return Life(width, height, rule, **options).place("OO\nO.")
