"""Pace: whether a board is playing, how fast, and how many generations a frame takes."""

import time
from collections.abc import Callable
from math import inf

from automata.errors import positive_number

#: More generations a second than any computer manages, so it means "as fast as you can".
TOP_SPEED = 1e9
SPEEDS = (1, 2, 3, 5, 10, 20, 30, 60, 200, 1000, TOP_SPEED)
#: A frame starts no more steps after this long, so that the controls stay lively.
SECONDS_OF_STEPS = 0.04
#: If a frame is late, the next ones come sooner, but they make up no more than this.
SECONDS_TO_MAKE_UP = 0.1


class Pace:
    """A clock for playing. It gives each generation a frame, up to `frames` a second."""

    def __init__(self, speed: float, frames: int = 60) -> None:
        self.frames = frames
        self.playing = False
        self.set_speed(speed)

    def set_speed(self, speed: float) -> None:
        #: Generations a second.
        self.speed = positive_number(speed, "The speed")
        self.restart()

    def faster(self) -> None:
        self.set_speed(min((s for s in SPEEDS if s > self.speed), default=self.speed))

    def slower(self) -> None:
        self.set_speed(max((s for s in SPEEDS if s < self.speed), default=self.speed))

    def restart(self) -> None:
        """Make one step due now. Nothing is owed for the time that was spent paused."""
        self._last_frame = -inf
        self._owed = 0.0

    @property
    def _interval(self) -> float:
        return 1 / min(self.speed, self.frames)

    def seconds_to_wait(self) -> float:
        """Return how long it is until the next frame is due."""
        return max(self._last_frame + self._interval - time.monotonic(), 0)

    def run_frame(self, step: Callable[[int], object], most: float = inf) -> None:
        """Call ``step(n)`` until the generations that are due are done, or time is up."""
        now, last = time.monotonic(), self._last_frame
        is_first = last == -inf
        on_time = now if is_first else last + self._interval
        self._last_frame = max(on_time, now - SECONDS_TO_MAKE_UP)
        if is_first or self.speed <= self.frames:
            step(1)
            return
        owed = self._owed + (self._last_frame - last) * self.speed
        due, self._owed = int(min(owed, most)), owed % 1
        batch = 1  # It doubles, because arrays are quicker when they take many at once.
        while due and time.monotonic() < now + SECONDS_OF_STEPS:
            step(batch)
            due -= batch
            batch = min(2 * batch, due)


def speed_in_words(speed: float) -> str:
    return "top speed" if speed >= TOP_SPEED else f"{speed:g} a second"


def run_at_pace(
    pace: Pace,
    generations: int | None,
    step: Callable[[int], object],
    draw: Callable[[], object],
) -> None:
    """Take some steps, or go on for ever if given None, and draw every frame."""
    left = inf if generations is None else generations

    def step_and_count(n: int) -> None:
        nonlocal left
        step(n)
        left -= n

    if left:
        time.sleep(1 / pace.speed)  # The first board is to be seen too.
    while left:
        time.sleep(pace.seconds_to_wait())
        pace.run_frame(step_and_count, left)
        draw()
