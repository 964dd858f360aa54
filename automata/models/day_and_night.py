"""Nathan Thompson's Day & Night: swap the living and the dead, and nothing changes."""

from typing import Unpack

from automata import Life, LifeCell, Options


class DayAndNight(LifeCell):
    def next_state(self) -> bool:
        count = self.live_neighbours()
        return count in (3, 6, 7, 8) or (count == 4 and self.alive)


def scene(
    width: int, height: int, rule: type[DayAndNight], **options: Unpack[Options]
) -> Life:
    options.setdefault("boundary", "torus")
    return Life(width, height, rule, **options).randomise()
