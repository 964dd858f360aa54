"""Finding when a board starts to repeat."""

from typing import Any

from attrs import frozen

from automata.board.settling import Settling
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.errors import BadValueError, whole_number


@frozen
class Cycle:
    """From generation `start`, a board repeats every `period` generations."""

    #: The first generation that comes round again.
    start: int
    #: 1 for a board that has stopped changing.
    period: int


def find_cycle(game: Controller[Any], limit: int = 10_000) -> Cycle:
    """Return when a board starts to repeat, and how often. It runs a copy.

    It is an error if the board has not repeated after `limit` generations. A repeat
    counts only if it proves a cycle, as for ``run(until="settled")``.

    >>> find_cycle(Life(20, 16).place("OOO\\nOOO\\nOOO"))
    Cycle(start=5, period=2)
    """
    grid_of(game, "find_cycle()")
    limit = whole_number(limit, "The limit", least=1)
    settling = Settling(game.copy())
    for _ in range(limit):
        settling.step()
        if settling.period:
            return Cycle(
                settling.first_generation(), settling.generations_in_a_period()
            )
    if not settling.doubt:
        raise BadValueError(
            f"The board has not repeated after {limit:,} generations. Give a higher limit."
        )
    raise BadValueError(
        f"The board came round again within {limit:,} generations, but that need "
        f"not be a cycle: {settling.doubt}."
    )
