"""Running a controller while keeping its history."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice

from automata.board.agent_table import PerAgent
from automata.board.history import History, Recorder
from automata.board.readings import Question, check_measures
from automata.board.settling import Settling
from automata.core.base_controller import BaseController
from automata.errors import BadTypeError, brief, whole_number


def run(
    game: BaseController,
    n: int,
    until: Question | str | None,
    measure: Mapping[str, Question] | None,
    per_agent: PerAgent | None,
) -> History:
    """Return the history of up to `n` steps."""
    n = whole_number(n, "The number of steps", least=0)
    measure = {} if measure is None else measure
    check_until(until)
    check_measures(game, measure)
    recorder = Recorder(game, measure, per_agent)
    try:
        recorder.record()
        for _ in islice(steps_until(game, until), n):
            recorder.record()
    except BaseException as error:  # Unlike Exception, this includes Ctrl-C.
        kept = recorder.history.generations
        what = f"The history up to generation {kept[-1]}" if kept else ""
        keep_on_error(error, recorder.history, what)
        raise
    return recorder.history


def keep_on_error(error: BaseException, table: object, what: str) -> None:
    """Make a table the error's `history` and, unless there is no `what`, say so in it."""
    vars(error)["history"] = table
    if what:
        error.add_note(
            f"{what} is kept as error.history. At a prompt, that is "
            "sys.last_value.history."
        )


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
