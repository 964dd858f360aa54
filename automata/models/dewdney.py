"""Wa-Tor as A. K. Dewdney described it in 1984.

Creatures have four neighbours. All the fish move, then all the sharks. Ages start
at random. A shark has no energy: it counts its turns since it last ate.
"""

from typing import ClassVar, Self, Unpack

from attrs import frozen

from automata import AgentCell, Creature, Fish, Options, WaTor, von_neumann


@frozen
class Shark(Creature):
    """It can go `starve_time` turns without food, and dies on the turn after."""

    symbol = "S"
    colour = "#f0841c"
    breed_age = 10
    starve_time: ClassVar[int] = 3

    hunger: int = 0

    def eats(self, other: AgentCell) -> bool:
        return isinstance(other, Fish)

    def grows(self) -> Self:
        return self.replace(age=self.age + 1, hunger=self.hunger + 1)

    def survives(self) -> bool:
        return self.hunger <= self.starve_time

    def fed(self, meal: AgentCell) -> Self:
        return self.replace(hunger=0)


SlowFish = Fish.with_params(breed_age=3)


def scene(
    width: int = 32,
    height: int = 14,
    fish: type[Fish] = SlowFish,
    shark: type[Shark] = Shark,
    **options: Unpack[Options],
) -> WaTor:
    """Return his 200 fish and 20 sharks on 32x14, or as dense an ocean of any size."""
    options.setdefault("neighbourhood", von_neumann())
    options.setdefault("order", (fish, shark))
    area = width * height
    ocean = WaTor(
        width, height, {fish: area * 200 // 448, shark: area * 20 // 448}, **options
    )
    for cell in ocean.cells:
        if isinstance(cell, Creature):
            age = int(ocean.rng.random() * cell.breed_age)
            ocean[cell.x, cell.y] = cell.replace(age=age)
    return ocean
