"""From lines of numbers to an array. NumPy reads them, and we say where it could not."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from automata.errors import BadValueError
from automata.patterns.lines import Line
from automata.patterns.maps.fields import MISSING, Separator, is_name
from automata.patterns.sketch import broken

if TYPE_CHECKING:
    from numpy.typing import NDArray

MAX_CELLS = 25_000_000
NUMBER = re.compile(r"(?ai)[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf(inity)?)")
#: A comma in a number, where it cannot be the mark between thousands.
_DECIMAL_COMMA = re.compile(r",(?!\d{3}(?!\d))|(?<!\d)0,|\d{4},")
_IN_THOUSANDS = re.compile(r"( *-?(0|[1-9]\d{0,2}(\.\d{3})*) *(;|$))*+")
_MAY_BE_THOUSANDS = (
    "could mark decimals or thousands, in a table such as this. Save it with a point for "
    "decimals, nothing between thousands, and commas between the columns."
)


def check_size(width: int, height: int) -> None:
    if width * height > MAX_CELLS:
        raise BadValueError(
            f"This map is at least {width}x{height}, and the limit is {MAX_CELLS:,} cells."
        )


def _with_decimal_points(lines: list[Line], separator: Separator) -> list[Line]:
    """Return lines in which 0,5 has become 0.5, if that is what their commas mean."""
    if separator == "," or not any("," in line for _, line in lines):
        return lines
    if any("." in s or re.search(r",\d+,", s[:200]) for _, s in lines) or not (
        separator == ";" or any(_DECIMAL_COMMA.search(line) for _, line in lines)
    ):
        return lines  # The first number with a comma will be refused.
    return [(number, line.replace(",", ".")) for number, line in lines]


def _refuse_thousands(lines: list[Line]) -> None:
    """Refuse such as ``950;1.200``. Where the decimal mark is a comma, that is 1200."""
    pointed = [(number, line) for number, line in lines if "." in line]
    some_have_none = any(line.count(".") <= line.count(";") for _, line in lines)
    if (
        pointed
        and some_have_none
        and all(_IN_THOUSANDS.fullmatch(s) for _, s in pointed)
    ):
        number, line = pointed[0]
        field = next(field.strip() for field in line.split(";") if "." in field)
        raise broken(number, f"the point in {field!r} {_MAY_BE_THOUSANDS}")


def array_of(lines: list[Line], separator: Separator, labels: int = 0) -> NDArray[Any]:
    """Return the numbers in some lines, as ints if they are all written as ints.

    `labels` is how many columns have been taken off the start of each line.
    """
    import numpy as np

    if separator == ";":
        _refuse_thousands(lines)
    lines = _with_decimal_points(lines, separator)
    if re.search("(?i)true|false", lines[0][1][:2000]):
        lines = [
            (n, s.lower().replace("true", "1").replace("false", "0")) for n, s in lines
        ]
    texts = [line for _, line in lines]
    are_whole = not any(mark in text for text in texts for mark in ".eEnN")
    dtype = np.int64 if are_whole else np.float64
    with suppress(ValueError):
        # NumPy would skip an empty line, and take some letters beyond ASCII for digits.
        if all(text and text.isascii() for text in texts):
            numbers = np.loadtxt(
                texts, dtype, comments=None, delimiter=separator, ndmin=2
            )
            if len(numbers) == len(texts) and (
                are_whole or not np.isnan(numbers).any()
            ):
                return numbers
    _check_each_value(lines, separator, labels)
    # Nothing is wrong, so some whole number must be too big for 64 bits.
    number = int if are_whole else float
    return np.array(
        [list(map(number, text.split(separator))) for text in texts], object
    )


def _check_each_value(lines: list[Line], separator: Separator, labels: int) -> None:
    """Refuse the first value that is missing, that is not a number or that is one too many."""
    widths = Counter(len(line.split(separator)) for _, line in lines[:1000])
    width = max(widths, key=lambda width: (widths[width], width))
    for number, line in lines:
        fields = [field.strip() for field in line.split(separator)]
        fields += [""] * (width - len(fields))
        if len(fields) == width and all(map(NUMBER.fullmatch, set(fields))):
            continue
        x = next((x for x, f in enumerate(fields) if not NUMBER.fullmatch(f)), width)
        cause = _what_is_wrong(fields[x][:30], width if x >= width else 0)
        if number == lines[0][0] and is_name(fields[0]):
            cause += " If this line is a title or a header, begin it with #."
        raise BadValueError(f"Line {number}, column {labels + x + 1}: {cause}")


def _what_is_wrong(field: str, too_many: int) -> str:
    if too_many:
        return f"this row is too long. The others have {too_many} values."
    if not field:
        return (
            "a value is missing. Each cell needs a number, so none may be left empty."
        )
    if MISSING.fullmatch(field):
        return f"{field!r} marks a missing value. Each cell needs a number."
    if re.fullmatch(r"[-+]?[\d.]*,[\d.,]+", field):
        return f"the comma in {field!r} {_MAY_BE_THOUSANDS}"
    return f"{field!r} is not a number."
