"""What a player has to say: an error, or a cell's answer to "why?"."""

import re
from traceback import TracebackException, walk_tb
from typing import Literal

from automata.display.players.advice import advice_for
from automata.errors import AutomataError
from automata.mistakes.finding_the_line import line_that_went_on
from automata.mistakes.whose_code import learners_line

#: How whose_code.quote() and explain() say where a line of code is.
_QUOTE = re.compile(r"\S, line \d+")
_INTRODUCTION = re.compile(r"It \w+ at line \d+")
_WORD = re.compile(r"[^\W\d_]{3}")

#: Code is to be marked, and a row of a picture must not be wrapped. A row of cells that
#: are ■ and □ also needs the board's colours, or it would be a negative on a dark page.
Role = Literal["words", "code", "picture", "cells"]


def describe(error: BaseException) -> str:
    """Return an error as text, with a line of the learner's own code in it."""
    if isinstance(error, KeyboardInterrupt):
        cause = "It was interrupted."
    elif isinstance(error, AutomataError):
        cause = str(error)
    else:
        # From Python 3.12, this adds Python's own "Did you mean" to a wrong name.
        cause = f"{type(error).__name__}: {TracebackException.from_exception(error)}"
    notes = getattr(error, "__notes__", [])
    # A line that the error itself points at is nearer the mistake than its traceback is.
    has_a_line = any(map(_QUOTE.search, [cause, *notes]))
    line = "" if has_a_line else _line_to_blame(error)
    # An error in a rule comes with its own note about a missing self.
    advice = "" if "needs self" in "".join(notes) else advice_for(cause)
    return "\n".join(filter(None, [cause, line, advice, *notes]))


def _line_to_blame(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return line_that_went_on(walk_tb(error.__traceback__))
    return learners_line(error)


def lines_of(message: str) -> list[tuple[Role, str]]:
    """Return each line of a message, with the role that says how to show it."""
    found: list[tuple[Role, str]] = []
    last = ""
    for line in re.sub(r"\. (See .*, line \d)", r".\n\1", message).splitlines():
        if _QUOTE.search(line) or _INTRODUCTION.match(last):
            found.append(("code", line))
        elif _WORD.search(line):
            found.append(("words", line))
        else:
            found.append(("picture" if {"■", "□"}.isdisjoint(line) else "cells", line))
        last = line
    return found
