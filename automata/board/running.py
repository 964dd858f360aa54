"""Running a controller while keeping its history."""

from __future__ import annotations

from collections.abc import Mapping

from automata.board.counting import census
from automata.board.history import History, Question, add_row
from automata.board.layers import ground_census
from automata.board.settling import until_settled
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
    finished = as_test(until)
    check_measures(game, measure)
    history = History()
    add_row(history, game, measure)
    for _ in range(n):
        if finished(game):
            break
        add_row(history, game.step(), measure)
    return history


def as_test(until: Question | str | None) -> Question:
    """Return the function that says when a run should stop."""
    if until is None:
        return lambda game: False
    if callable(until):
        return until
    if until != "settled":
        raise BadTypeError(
            'until takes "settled" or a function, such as '
            f"lambda game: game.population == 0, not {brief(until)}."
        )
    return until_settled()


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
