"""Finding when a board starts to repeat."""

from typing import Any

from attrs import frozen

from automata.board.settling import Repeats
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.errors import BadValueError, whole_number
from automata.mistakes.whose_code import warn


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
    does not count if chance could break it, or if the rule reads the generation.

    >>> find_cycle(Life(20, 16).place("OOO\\nOOO\\nOOO"))
    Cycle(start=5, period=2)
    """
    grid_of(game, "find_cycle()")
    limit = whole_number(limit, "The limit", least=1)
    runner, repeats = game.copy(), Repeats()
    generations = []  # A subclass may take several generations in one step.
    for _ in range(limit + 1):
        generations.append(runner.generation)
        if repeats(runner):
            break
        runner.step()
    verdict = repeats.verdict
    if verdict is None:
        raise BadValueError(
            f"The board has not repeated after {limit:,} generations. Give a higher limit."
        )
    if not verdict.settled:
        raise BadValueError(
            f"The board came round again within {limit:,} generations, but that need "
            f"not be a cycle: {verdict.reason}."
        )
    if not verdict.is_certain:
        warn(
            f"The board has repeated, but {verdict.reason}, so it may yet leave this cycle."
        )
    start = generations[-1 - repeats.period]
    return Cycle(start, runner.generation - start)
