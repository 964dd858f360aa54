"""Running a controller while keeping its history."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from automata.core.history import History
from automata.errors import BadTypeError, BadValueError, brief

if TYPE_CHECKING:
    from automata.core.controller import Controller

Question = Callable[[Any], object]


def record(
    game: Controller[Any],
    n: int,
    until: Question | str | None,
    measure: Mapping[str, Question],
) -> History:
    """Return the history of up to `n` steps."""
    finished = as_test(until)
    check_measures(game, measure)
    history = History()
    note(history, game, measure)
    for _ in range(n):
        if finished(game):
            break
        note(history, game.step(), measure)
    return history


def note(
    history: History, game: Controller[Any], measure: Mapping[str, Question]
) -> None:
    """Add the board as it is now to a history."""
    grid, census = game._grid, game.census()
    if not census.keys() <= history._colours.keys():
        history._colours |= dict.fromkeys(census, "grey")
        history._colours |= {k: grid.colour(c) for k, c in grid.specimens().items()}
    history._measured = list(measure)
    measured = {name: function(game) for name, function in measure.items()}
    history._record(game.generation, census | measured)


def as_test(until: Question | str | None) -> Question:
    if until is None:
        return lambda game: False
    if callable(until):
        return until
    if until != "settled":
        raise BadTypeError(
            'until takes "settled" or a function, such as '
            f"lambda game: game.population == 0, not {brief(until)}."
        )
    seen: set[object] = set()

    def repeats(game: Controller[Any]) -> bool:
        before = len(seen)
        seen.add(game._grid.dump())
        return len(seen) == before

    return repeats


def check_measures(game: Controller[Any], measure: Mapping[str, Question]) -> None:
    if not isinstance(measure, Mapping) or not all(
        isinstance(name, str) and callable(function)
        for name, function in measure.items()
    ):
        raise BadTypeError(
            'measure takes {name: function}, such as {"left": lambda game: '
            f"game[0, 0].state}}, not {brief(measure)}."
        )
    for name in measure.keys() & {"generation", *game.census()}:
        raise BadValueError(f"The history already has {name!r}. Rename that measure.")
