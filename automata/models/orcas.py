"""A third species for Wa-Tor: orcas, which hunt the sharks."""

from typing import Unpack

from automata import AgentCell, Fish, Options, Shark, WaTor


class Orca(Shark):
    """It breeds slowly and can go a long time between meals."""

    symbol = "O"
    colour = "#cc3377"
    breed_age = 50
    birth_energy = 40
    energy_per_fish = 2

    def eats(self, other: AgentCell) -> bool:
        return isinstance(other, Shark) and not isinstance(other, Orca)


def scene(
    width: int = 50,
    height: int = 50,
    fish: type[Fish] = Fish,
    shark: type[Shark] = Shark,
    orca: type[Orca] = Orca,
    **options: Unpack[Options],
) -> WaTor:
    area = width * height
    population = {fish: area * 3 // 10, shark: area // 20, orca: area // 200}
    return WaTor(width, height, population, **options)
