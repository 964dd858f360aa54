"""Life: a controller that runs Conway's rule unless it is given another."""

from typing import Unpack

from automata import Controller, LifeCell, Options, parse_rule


class Life(Controller[LifeCell]):
    """A board for the Game of Life, or for any `rule`: a class or a rule string.

    It takes the options of `Controller`, and has all of its methods.

    >>> Life(6, 5).place("glider", at=(0, 0)).step(4)
    Life 6x5, generation 4, 5 alive
    □ □ □ □ □ □
    □ □ ■ □ □ □
    □ □ □ ■ □ □
    □ ■ ■ ■ □ □
    □ □ □ □ □ □
    >>> Life(5, 1, rule="B1/S").place("O").step()
    B1/S 5x1, generation 1, 2 alive
    □ ■ □ ■ □
    """

    def __init__(
        self,
        width: int | None = None,
        height: int | None = None,
        rule: type[LifeCell] | str = LifeCell,
        **options: Unpack[Options],
    ) -> None:
        cell_type = parse_rule(rule) if isinstance(rule, str) else rule
        super().__init__(cell_type, width, height, **options)
