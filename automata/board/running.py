"""Running a controller while keeping its history."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice

from automata.board.counting import census
from automata.board.history import History, Question, add_row
from automata.board.layers import ground_census
from automata.board.settling import Settling
from automata.core.base_controller import BaseController, grid_of
from automata.errors import BadTypeError, BadValueError, brief, whole_number


def run(
    game: BaseController,
    n: int,
    until: Question | str | None,
    measure: Mapping[str, Question] | None,
) -> History:
    """Return the history of up to `n` steps."""
    n = whole_number(n, "The number of steps", least=0)
    measure = {} if measure is None else measure
    check_until(until)
    check_measures(game, measure)
    history = History()
    add_row(history, game, measure)
    for _ in islice(steps_until(game, until), n):
        add_row(history, game, measure)
    return history


def steps_until(game: BaseController, until: Question | str | None) -> Iterator[bool]:
    """Take a step and yield True each time that one is asked for, until the run is over."""
    if isinstance(until, str):
        settling = Settling(game)
        while not settling.period:
            settling.step()
            yield True
    else:
        while until is None or not until(game):
            game.step()
            yield True


def check_until(until: object) -> None:
    """Refuse what cannot say when a run should stop."""
    if not (until is None or callable(until) or until == "settled"):
        raise BadTypeError(
            'until takes "settled" or a function, such as '
            f"lambda game: game.population == 0, not {brief(until)}."
        )


def check_measures(game: BaseController, measure: Mapping[str, Question]) -> None:
    """Refuse measures that are not functions, or whose names are already in use."""
    if not isinstance(measure, Mapping) or not all(
        isinstance(name, str) and callable(function)
        for name, function in measure.items()
    ):
        raise BadTypeError(
            'measure takes {name: function}, such as {"left": lambda game: '
            f"game[0, 0].state}}, not {brief(measure)}."
        )
    grid = grid_of(game)
    names = census(grid) | ground_census(grid)
    if taken := measure.keys() & {"generation", *names}:
        raise BadValueError(
            f"The history already has {min(taken)!r}. Rename that measure."
        )
