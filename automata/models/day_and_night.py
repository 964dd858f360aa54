"""Nathan Thompson's Day & Night: swap the living and the dead, and nothing changes."""

from typing import Unpack

from automata import Controller, FastController, Life, LifeCell, Options


class DayAndNight(LifeCell):
    def next_state(self) -> bool:
        count = self.live_neighbours()
        return count in (3, 6, 7, 8) or (count == 4 and self.alive)


def scene(
    width: int = 60,
    height: int = 40,
    rule: type[DayAndNight] = DayAndNight,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[LifeCell]:
    options.setdefault("boundary", "torus")
    if fast:
        return FastController(rule, width, height, **options).randomise()
    return Life(width, height, rule, **options).randomise()
