"""Wolfram's 256 elementary rules: one row, two states, two neighbours."""

from typing import Unpack

from automata import BadValueError, Controller, FastController, LifeCell, Options, line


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


class Elementary(Controller[ElementaryCell]):
    """One row of cells under Wolfram's rule `number`. It starts blank.

    >>> row = Elementary(30, 9).place("O")
    >>> for _ in range(3):
    ...     print(row.step())
    □ □ □ ■ ■ ■ □ □ □
    □ □ ■ ■ □ □ ■ □ □
    □ ■ ■ □ ■ ■ ■ ■ □
    """

    def __init__(self, number: int, width: int, **options: Unpack[Options]) -> None:
        super().__init__(ElementaryCell.with_params(number=number), width, 1, **options)


def scene(
    width: int,
    height: int,
    rule: type[ElementaryCell],
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[ElementaryCell]:
    controller = FastController if fast else Controller
    return controller(rule, width, height, **options).place("O")
