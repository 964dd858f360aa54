"""Seasons for Wa-Tor: fish breed sooner where, and when, the water is warm."""

from math import sin, tau
from typing import Unpack

from automata import Fish, Options, Shark, WaTor


class SeasonalFish(Fish):
    """It waits up to `cold_delay` turns longer to breed in cold water."""

    year = 100  # Generations from one summer to the next.
    rows = 50  # The height of the ocean: north is the top half.
    cold_delay = 8

    def temperature(self) -> float:
        """Return 0 to 1. When it is summer in the north, it is winter in the south."""
        season = sin(tau * self.generation / self.year)
        latitude = sin(tau * self.y / self.rows)
        return (1 + season * latitude) / 2

    def breeds(self, age: int) -> bool:
        return age >= self.breed_age + self.cold_delay * (1 - self.temperature())

    @classmethod
    def check_params(cls) -> None:
        super().check_params()
        if not (cls.year and cls.rows):
            raise ValueError("Neither the year nor the number of rows can be 0.")


def scene(
    width: int = 50,
    height: int = 50,
    fish: type[SeasonalFish] = SeasonalFish,
    shark: type[Shark] = Shark,
    **options: Unpack[Options],
) -> WaTor:
    area = width * height
    population = {fish.with_params(rows=height): area * 3 // 10, shark: area // 20}
    return WaTor(width, height, population, **options)
