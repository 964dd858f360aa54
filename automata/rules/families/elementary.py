"""Wolfram's 256 elementary rules: one row, two states, two neighbours."""

from automata.core.neighbourhood import line
from automata.errors import BadValueError
from automata.rules.families.life_cell import LifeCell


class ElementaryCell(LifeCell):
    """A cell whose rule is the eight binary digits of `number`."""

    neighbourhood = line()
    number = 30

    def next_state(self) -> bool:
        left, right = self.neighbour(-1, 0), self.neighbour(1, 0)
        digit = (
            4 * bool(left and left.alive) + 2 * self.alive + bool(right and right.alive)
        )
        return bool(self.number >> digit & 1)

    @classmethod
    def check_params(cls) -> None:
        if not hasattr(cls.number, "__index__") or not 0 <= cls.number <= 255:
            raise BadValueError(
                f"An elementary rule's number is whole and from 0 to 255, not {cls.number}."
            )
