"""The errors that a user can cause, and small checks that raise them."""

import difflib
import math
import operator
from collections.abc import Iterable
from numbers import Real
from typing import Any


class AutomataError(Exception):
    """The base of every error that says what was given and what to do.

    Each one is also the fitting built-in error, so either can be caught.

    >>> try:
    ...     Life(0, 5)
    ... except AutomataError as error:
    ...     print(isinstance(error, ValueError), error)
    True The width must be at least 1, not 0.
    """


class BadValueError(AutomataError, ValueError):
    """An `AutomataError` and a ValueError: the right sort of thing, but unusable."""


class BadTypeError(AutomataError, TypeError):
    """An `AutomataError` and a TypeError: the wrong sort of thing was given."""


class OffBoardError(AutomataError, IndexError):
    """A position is not on the board."""


class ReadOnlyError(AutomataError, AttributeError, TypeError):
    """Something was assigned to that must not change now."""


class NoAttributeError(AutomataError, AttributeError):
    """An attribute is missing, for a reason that can be put right."""


class UnknownNameError(AutomataError, KeyError):
    """A name was looked up in a table that lacks it."""

    __str__ = Exception.__str__  # KeyError would put the message in quotes.


class FileError(AutomataError, OSError):
    """A file could not be read or written."""


class MissingFileError(FileError, FileNotFoundError):
    """A file or its folder does not exist."""


class CheckError(AutomataError, AssertionError):
    """A rule did not pass a check."""


class MissingToolError(AutomataError, RuntimeError):
    """A feature needs something that this computer lacks."""


def whole_number(value: Any, what: str, *, least: int | None = None) -> int:
    """Return `value` as an int, or say why `what` cannot be that."""
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        raise BadTypeError(f"{what} must be a whole number, not {brief(value)}.")
    number = operator.index(value)
    if least is not None and number < least:
        raise BadValueError(f"{what} must be at least {least}, not {number}.")
    return number


def positive_number(value: Any, what: str) -> float:
    """Return `value` as a float above 0, or say why `what` cannot be that."""
    if not isinstance(value, Real):
        raise BadTypeError(f"{what} must be a number, not {brief(value)}.")
    if not 0 < float(value) < math.inf:
        raise BadValueError(f"{what} must be more than 0, not {value}.")
    return float(value)


def suggestion(name: str, known: Iterable[str]) -> str:
    """Return a sentence with the near matches to `name`, or else what is known."""
    names = list(known)
    if near := difflib.get_close_matches(name[:100], names):
        return f"Did you mean {' or '.join(map(repr, near))}?"
    if not names:
        return "There are none."
    more = ", ..." if len(names) > 8 else "."
    return f"Choose from {', '.join(map(repr, names[:8]))}{more}"


def brief(value: object) -> str:
    """Return a description of `value` that is short enough for a message."""
    if isinstance(value, type):
        return f"the class {value.__name__}"
    text = repr(value).partition("\n")[0]
    return text if len(text) <= 70 else text[:67] + "..."
