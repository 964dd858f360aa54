"""Rules that are like Life. The numbers of a rule string are their parameters."""

from collections.abc import Collection
from typing import Any, ClassVar

from automata.core.state_cell import StateCell
from automata.rules.families.life_cell import LifeCell
from automata.rules.notation import hensel


def arrangement(cell: StateCell[Any]) -> str:
    """Return Hensel's name for the way that a cell's live neighbours stand."""
    around = (cell.neighbour(dx, dy) for dx, dy in hensel.COMPASS)
    return hensel.NAMES[
        frozenset(i for i, n in enumerate(around) if n and n.state == 1)
    ]


class LifeLike(LifeCell):
    """Birth and survival depend on the number of live neighbours."""

    born: ClassVar[Collection[object]] = (3,)
    survives: ClassVar[Collection[object]] = (2, 3)

    def next_state(self) -> bool:
        return self.live_neighbours() in (self.survives if self.state else self.born)


class Isotropic(LifeLike):
    """Birth and survival depend on how the live neighbours are arranged."""

    def next_state(self) -> bool:
        return arrangement(self) in (self.survives if self.state else self.born)


class Generations(StateCell[int]):
    """As LifeLike, but a cell that fails to survive fades through the other states."""

    states: ClassVar[range] = range(3)
    born: ClassVar[Collection[object]] = (2,)
    survives: ClassVar[Collection[object]] = ()

    def next_state(self) -> int:
        if self.state == 0:
            return int(self.surroundings() in self.born)
        if self.state == 1 and self.surroundings() in self.survives:
            return 1
        return (self.state + 1) % len(self.states)

    def surroundings(self) -> object:
        return self.count(1)


class IsotropicGenerations(Generations):
    """Generations, with Hensel's letters in place of plain counts."""

    def surroundings(self) -> object:
        return arrangement(self)
