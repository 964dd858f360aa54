"""The size that may stand above a board: ``5 4``, ``5x4``, or a number on each line."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from automata.errors import BadValueError
from automata.patterns.lines import Line
from automata.patterns.sketch import broken

Marks = TypeVar("Marks", bound=Sequence[str])
NumberedRows = list[tuple[int, Marks]]  # Each row has the number of its line.

SIZE = re.compile(r"\s*([1-9]\d{0,8})(?:\s*[,;xX×\s]\s*([1-9]\d{0,8}))?[,;\s]*")


def below_size(
    lines: list[Line], split: Callable[[list[Line]], NumberedRows[Marks] | None]
) -> tuple[NumberedRows[Marks] | None, bool]:
    """Return the rows of cells in some lines, and whether their size is above them.

    `split` turns lines into rows. It returns None if they are not cells.
    """
    whole = split(lines)
    # A spreadsheet pads a size with commas, so that it is as long as the rows.
    if whole and _is_rectangle(whole) and not lines[0][1].endswith((",", ";", "\t")):
        return whole, False
    sized = [
        (numbers, rows)
        for count in (1, 2)
        if (numbers := _size_in(lines[:count])) and (rows := split(lines[count:]))
    ]
    if fitting := [rows for numbers, rows in sized if _fits(numbers, rows)]:
        return fitting[0], True
    for numbers, rows in sized:
        if whole is None or (_is_rectangle(rows) and _is_nearly(numbers, rows, whole)):
            raise _wrong_size(lines[0][0], numbers, rows)
    return whole, False


def _size_in(lines: list[Line]) -> list[int]:
    """Return the one or two numbers that are all there is in some lines, or none."""
    found = [SIZE.fullmatch(line[:200]) for _, line in lines]
    numbers = [int(n) for match in found if match for n in match.groups() if n]
    return numbers if all(found) and len(numbers) <= 2 and set(numbers) != {1} else []


def _is_rectangle(rows: NumberedRows[Marks]) -> bool:
    return len({len(cells) for _, cells in rows}) == 1


def _fits(numbers: list[int], rows: NumberedRows[Marks]) -> bool:
    """Say whether the numbers are the sides, in either order. One number is one side."""
    sides = [len(rows[0][1]), len(rows)]
    agree = numbers in (sides, sides[::-1], sides[:1], sides[1:])
    return agree and _is_rectangle(rows)


def _is_nearly(
    numbers: list[int], rows: NumberedRows[Marks], whole: NumberedRows[Marks]
) -> bool:
    """Say whether numbers that could also be a short row are more like a wrong size."""
    one_side_agrees = bool({*numbers} & {len(rows[0][1]), len(rows)} - {1})
    bits = {"0", "1"} if any({"0", "1"} & {*cells} for _, cells in rows) else set()
    not_just_bits = not set("".join(map(str, numbers))) <= bits
    is_odd_one_out = len(rows) > 1 and not _is_rectangle(whole)
    return is_odd_one_out and (one_side_agrees or not_just_bits)


def _wrong_size(
    line: int, numbers: list[int], rows: NumberedRows[Marks]
) -> BadValueError:
    widths = " or ".join(map(str, sorted({len(cells) for _, cells in rows})[:4]))
    return broken(
        line,
        f"this could be a size, {' by '.join(map(str, numbers))}, or a row of cells. "
        f"Below it are {len(rows)} rows of {widths} cells. Make them agree, or remove it.",
    )
