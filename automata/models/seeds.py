"""Brian Silverman's Seeds: nothing survives, yet nearly every pattern explodes."""

from typing import Unpack

from automata import Controller, FastController, Life, LifeCell, Options


class Seeds(LifeCell):
    def next_state(self) -> bool:
        return not self.alive and self.live_neighbours() == 2


def scene(
    width: int = 60,
    height: int = 40,
    rule: type[Seeds] = Seeds,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[LifeCell]:
    if fast:
        return FastController(rule, width, height, **options).place("OO\nO.")
    return Life(width, height, rule, **options).place("OO\nO.")
