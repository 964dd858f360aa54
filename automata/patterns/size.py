"""The size that may stand above a board: ``5 4``, ``5x4``, or a number on each line."""

import re
from collections.abc import Callable
from itertools import takewhile

from automata.patterns.lines import Line, is_title, without_margins
from automata.patterns.sketch import broken

SIZE = re.compile(r"\s*([1-9]\d{0,8})(?:\s*[,;xX×\s]\s*([1-9]\d{0,8}))?[,;\s]*")


def below_size(
    lines: list[Line], width_of: Callable[[str], int]
) -> tuple[list[Line], bool]:
    """Return the rows among some lines, and whether their size is given above them.

    `width_of` counts the cells in a line, and returns 0 if the line is not a row. What
    follows the rows that a size counts is notes, and is left out.
    """
    sizes = {count: size for count in (1, 2) if (size := _size_in(lines[:count]))}
    at_the_top = [width_of(line) for _, line in lines[:3]] if sizes else []
    if not sizes or (all(at_the_top) and len(set(at_the_top)) == 1):
        return lines, False
    for count, size in sizes.items():
        rest = without_margins(lines[count:], " \t,;")
        widths = _widths_of_rows(rest, width_of)
        is_rectangle, is_all = len(set(widths)) == 1, len(widths) == len(rest)
        sides = [*widths[:1], len(widths)]
        is_one_side = is_all and len(size) == 1 and size[0] in sides
        fits = is_rectangle and (size in (sides, sides[::-1]) or is_one_side)
        if fits and set(at_the_top[:count]) != set(widths):
            return rest[: len(widths)], True
    if all(at_the_top[:count]) and not (is_rectangle and is_all and len(rest) > 1):
        return lines, False  # They are only short rows.
    after = "" if is_all else rest[len(widths)][1]
    if not widths or (after.strip() and not is_title(after)):
        return rest, False  # A row has a slip, and the reader will point at it.
    raise broken(
        lines[0][0],
        f"this could be a size, {' by '.join(map(str, size))}, or a row of cells. Below it "
        f"are {len(widths)} rows of {' or '.join(map(str, sorted(set(widths))[:4]))} "
        "cells. Make them agree, or remove it.",
    )


def _widths_of_rows(lines: list[Line], width_of: Callable[[str], int]) -> list[int]:
    """Return the width of each row, down to a line that is not one or is ruled across."""
    widths = list(takewhile(bool, (width_of(line) for _, line in lines)))
    is_too_wide = len(widths) > 1 and widths[-1] > widths[0]
    is_ruled = is_too_wide and not lines[len(widths) - 1][1].strip("-_*# ")
    return widths[:-1] if is_ruled else widths


def _size_in(lines: list[Line]) -> list[int]:
    """Return the one or two numbers that are all there is in some lines, or none."""
    found = [SIZE.fullmatch(line[:200]) for _, line in lines]
    numbers = [int(n) for match in found if match for n in match.groups() if n]
    return numbers if all(found) and len(numbers) <= 2 and set(numbers) != {1} else []
