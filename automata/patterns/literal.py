"""A list of rows as Python, JavaScript or NumPy writes it: ``[[0, 1], [1, 0]]``."""

import re
from itertools import groupby
from operator import itemgetter

from automata.errors import BadValueError
from automata.patterns import fields, marks, positions
from automata.patterns.fields import Row
from automata.patterns.sketch import Sketch, broken

#: A bracket and a first item, perhaps after "name =" and a call such as "np.array(".
START = re.compile(
    r"""\s* ([\w \t.:\[\],]{1,60} =)? \s*
        ( ([\w.]{1,30} \( \s*)? [\[({] [\s\[({'"\dTFtf.] | \[.\]\[ | [\w.]*matrix\(['"] )""",
    re.VERBOSE,
)
MAX_DEPTH = 10
_COMMENT = re.compile(r"(?m)(//|^```|(?<!\S)[#%]\s)[^'\"\n]*$|^>>>[^\[\n]*$")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


def read(text: str) -> Sketch:
    """Return what a list literal holds. It is read as text, and never run."""
    fields.count_first(text)
    text = re.sub(r",\s*dtype=[\w.]+", "", without_comments(text))
    if sum(map(text.count, "[({")) != sum(map(text.count, "])}")):
        raise BadValueError(
            "The brackets of this list do not match: it may be cut short."
        )
    start = text.find("=", 0, 200) + 1
    rows: list[Row] = []
    number, end = 1, 0
    for found in _INNERMOST.finditer(text, start):
        between = text[end : found.start()]
        number += between.count("\n")
        if sum(map(between.count, "[({")) > MAX_DEPTH:
            raise broken(
                number, "the brackets are nested too deeply for a list of rows."
            )
        if rows and between.strip(", \t\n"):
            raise broken(
                number, f"expected the next row here, not {between.strip()[:30]!r}."
            )
        is_alone = not rows and not _INNERMOST.search(text, found.end())
        rows += (_matrix if is_alone else _rows)(number, found[1])
        number, end = number + found[0].count("\n"), found.end()
    if rest := text[end:].strip("])},; \t\n"):
        raise broken(number, f"the list is followed by {rest[:30]!r}.")
    if "," not in text and len(rows) > 1 and all(len(items) < 2 for _, items in rows):
        rows = _boxes(rows)
    pairs_in_a_list = re.search(r"[\[{]\s*\(", text[: start + 200])
    positions.refuse_as_grid(rows, [], surely=bool(pairs_in_a_list))
    return fields.draw(rows)


def _boxes(boxes: list[Row]) -> list[Row]:
    """Return the rows of a picture that has brackets round each cell: ``[ ][X][ ]``."""
    return [
        (number, ["".join(items) for _, items in line])
        for number, line in groupby(boxes, key=itemgetter(0))
    ]


def _matrix(number: int, inside: str) -> list[Row]:
    """Return the rows in a lone pair of brackets, as MATLAB and Julia write them."""
    if re.fullmatch(r"""\s*(['"])[^'"]*;[^'"]*\1\s*""", inside):
        inside = inside.strip()[1:-1]  # As in numpy.matrix("0 1; 1 0").
    if re.match(r"""\s*['"][^'"]{2}""", inside):
        return _rows(number, inside)
    inside = re.sub(r"\.\.\. *\n", " ", inside)  # MATLAB's line goes on after "...".
    rows = [
        row
        for line, part in enumerate(inside.split("\n"), number)
        for piece in part.split(";")
        if piece.strip(", \t")
        for row in _rows(line, piece)
    ]
    if len({len(items) for _, items in rows}) <= 1 and rows:
        return rows
    if ";" in inside:
        raise broken(number, "the rows of this matrix are of different lengths.")
    if rows:
        raise broken(
            number,
            "the lines of this list are of different lengths. They could be rows, or one "
            "long row. Give each row its own brackets, or put the one row on one line.",
        )
    return _rows(number, inside)


def _rows(number: int, inside: str) -> list[Row]:
    """Return one row of items, or a row for each text such as "010"."""
    items = [
        item.strip("'\"") for item in re.findall(r"'[^']*'|\"[^\"]*\"|[^\s,]+", inside)
    ]
    if (
        re.match(r"\s*['\"]", inside)
        and all(
            len(item) > 1 and not item.isalpha() for item in items if item.strip("OoXx")
        )
        and max(map(len, items)) > 1
    ):
        if set("".join(items)) & set(marks.DEAD):  # Then a space is not a dead cell.
            items = [item.replace(" ", "") for item in items]
        return [(number, [mark.strip() for mark in item]) for item in items]
    return [(number, [item.strip() for item in items])]
