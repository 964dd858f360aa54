"""Random numbers that depend only on a seed, a cell and how many it has drawn.

So they are the same for NumPy, for Numba on any number of threads, and for a cell that
is in doubt and is asked again.
"""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import numpy as np

from automata.errors import BadValueError

_ODD = np.uint64(0x9E3779B97F4A7C15)
#: A cell that has several turns in a step has this added to the seed for each new one.
STRIDE = 0x2545F4914F6CDD1D
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


def draw(seed: Any, index: Any, earlier: Any) -> Any:
    """Return a float from 0 up to 1, by Steele, Lea and Flood's SplitMix64."""
    serial = np.uint64(index) + (np.uint64(earlier) << np.uint64(32))
    bits = seed + serial * _ODD
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND
    return np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) * 2.0**-53


class Dice:
    """A cell's `rng` in a recorded rule: the commonest methods of random.Random."""

    def __init__(self, random: Callable[[], Any]) -> None:
        self.random = random

    def __getattr__(self, name: str) -> Any:
        raise BadValueError(
            f"FastController has no rng.{name}. Use Controller instead."
        )

    # Python makes these from random() and _randbelow() alone, so we can borrow them.
    uniform, triangular = Random.uniform, Random.triangular
    expovariate = Random.expovariate
    choices, sample, shuffle = Random.choices, Random.sample, Random.shuffle

    def _randbelow(self, limit: int) -> Any:
        return self.randrange(limit)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> Any:
        if stop is None:
            start, stop = 0, start
        count = -((start - stop) // step)
        if count <= 0 or not isinstance(count, int):
            raise ValueError("randrange() needs a range of ints that is not empty")
        # The remainder changes nothing, but it shows the recorder how big this can be.
        return start + step * (math.floor(self.random() * count) % count)

    def randint(self, a: int, b: int) -> Any:
        return self.randrange(a, b + 1)

    def choice(self, options: Sequence[Any]) -> Any:
        if not len(options):
            raise IndexError("Cannot choose from an empty sequence")
        return options[self.randrange(len(options))]

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> Any:
        """Return a normally distributed number, by Box and Muller's method."""
        radius = math.sqrt(-2 * math.log(1 - self.random()))
        return mu + sigma * radius * math.cos(math.tau * self.random())

    normalvariate = gauss
