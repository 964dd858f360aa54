"""Sorted lists of indices, in which the nth cell of some sort is found without a search."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence


def keep_in_order(numbers: list[int], number: int, *, is_wanted: bool) -> None:
    """Put a number into a sorted list, or take it out."""
    start = bisect_left(numbers, number)
    numbers[start : bisect_right(numbers, number, start)] = [number] * is_wanted


def nth_missing(numbers: Sequence[int], n: int) -> int:
    """Return the nth whole number, counting from 0, that a sorted list lacks.

    >>> [nth_missing([0, 2, 3], n) for n in range(3)]
    [1, 4, 5]
    """
    # Below numbers[i], there are numbers[i] - i that are missing.
    return n + bisect_right(range(len(numbers)), n, key=lambda i: numbers[i] - i)
