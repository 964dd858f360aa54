"""Measuring cycles in population series, by sliding one series along another."""

from collections.abc import Sequence
from statistics import correlation

from automata import BadValueError


def period(series: Sequence[float]) -> int:
    """Return the number of generations from one peak to the next.

    Slid along itself, a cycle first falls out of step and then back into step.

    >>> period([0, 1, 2, 1, 0, -1] * 5)
    6
    """
    likeness = [
        _likeness(series, series, shift) for shift in range(len(series) // 2 + 1)
    ]
    trough = next((s for s, value in enumerate(likeness) if value < 0), len(likeness))
    for shift in range(trough, len(likeness) - 1):
        if likeness[shift] > 0 and likeness[shift] == max(
            likeness[trough : shift + trough + 1]
        ):
            return shift
    raise BadValueError("The series shows no cycle. Give it at least three whole ones.")


def lag(leader: Sequence[float], follower: Sequence[float]) -> int:
    """Return how many generations the peaks of `follower` come after `leader`'s.

    >>> lag([2, 1, 0, -1, 0, 1] * 5, [0, 1, 2, 1, 0, -1] * 5)
    2
    """
    if len(leader) != len(follower):
        raise BadValueError(
            f"The two series must be of one length, not {len(leader)} and {len(follower)}."
        )
    return max(range(period(leader)), key=lambda s: _likeness(leader, follower, s))


def _likeness(first: Sequence[float], second: Sequence[float], shift: int) -> float:
    """Return the correlation of `first` with `second` as it is `shift` steps later."""
    early, late = first[: len(first) - shift], second[shift:]
    if len(set(early)) < 2 or len(set(late)) < 2:
        return 0  # What never varies is like nothing.
    return correlation(early, late)
