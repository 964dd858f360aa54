"""Finding when a board starts to repeat."""

from typing import Any

from attrs import frozen

from automata.core.controller import Controller
from automata.errors import BadValueError, whole_number
from automata.guards import grid_of


@frozen
class Cycle:
    """From generation `start`, a board repeats every `period` generations."""

    #: The first generation that comes round again.
    start: int
    #: 1 for a board that has stopped changing.
    period: int


def find_cycle(game: Controller[Any], limit: int = 10_000) -> Cycle:
    """Return when a board starts to repeat, and how often. It runs a copy.

    It is an error if the board has not repeated after `limit` generations.

    >>> find_cycle(Life(20, 16).place("OOO\\nOOO\\nOOO"))
    Cycle(start=5, period=2)
    """
    grid_of(game, "find_cycle()")
    limit = whole_number(limit, "The limit", least=1)
    runner = game.copy()
    seen: dict[int, list[int]] = {}  # Hashes, since whole boards would fill memory.
    for steps in range(limit + 1):
        board = runner.snapshot()
        earlier = seen.setdefault(hash(board), [])
        for start in earlier:
            first = game.copy().step(start)
            if first.snapshot() == board:
                return _confirmed(first, runner)
        earlier.append(steps)
        runner.step()
    raise BadValueError(
        f"The board has not repeated after {limit:,} generations. Give a higher limit."
    )


def _confirmed(first: Controller[Any], again: Controller[Any]) -> Cycle:
    """Return the cycle between two equal boards, unless it was only luck."""
    cycle = Cycle(first.generation, again.generation - first.generation)
    # A rule may use chance or read the generation, so go round a few more times.
    for _ in range(max(cycle.period, 20)):
        if first.step().snapshot() != again.step().snapshot():
            raise BadValueError(
                f"The board of generation {cycle.start} came round again, but did not "
                "carry on as before: the rule uses chance, or the generation. To stop "
                'at a repeat anyway, use run(n, until="settled").'
            )
    return cycle
