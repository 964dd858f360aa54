"""A row of cells under one of Wolfram's 256 elementary rules."""

from typing import Unpack

from automata import Controller, FastController, Options
from automata.rules.families.elementary import ElementaryCell

__all__ = ["Elementary", "ElementaryCell", "scene"]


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
    width: int = 201,
    height: int = 1,
    rule: type[ElementaryCell] = ElementaryCell,
    *,
    fast: bool = False,
    **options: Unpack[Options],
) -> Controller[ElementaryCell]:
    controller = FastController if fast else Controller
    return controller(rule, width, height, **options).place("O")
