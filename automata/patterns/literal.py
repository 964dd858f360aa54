"""A list of rows as Python, JavaScript, NumPy or MATLAB writes it: ``[[0, 1], [1, 0]]``.

It is read as text, and never run. Each row becomes a line, for another reader to read.
"""

import re

from automata.errors import BadValueError
from automata.patterns import positions
from automata.patterns.lines import Line
from automata.patterns.sketch import broken

#: A bracket and a first item, perhaps after "name =" and a call such as "np.array(".
START = re.compile(
    r"""\s* ([\w \t.:\[\],]{1,60} =)? \s* ([\w.]{1,30} \( \s*)? [\[({] [-\s\[({'"\dTFtf.]""",
    re.VERBOSE,
)
_COMMENT = re.compile(r"(?m)(//|^```|(?<!\S)[#%]\s)[^'\"\n]*$|^>>>[^\[\n]*$")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


def lines_in(text: str) -> list[Line]:
    """Return a line for each row of a list."""
    text = re.sub(r",\s*dtype=[\w.]+", "", without_comments(text))
    if sum(map(text.count, "[({")) != sum(map(text.count, "])}")):
        raise BadValueError(
            "The brackets of this list do not match: it may be cut short."
        )
    start = text.find("=", 0, 200) + 1
    if re.match(r"\s*[\[{]\s*\(", text[start : start + 200]):
        raise positions.may_be_positions(1)
    lines: list[Line] = []
    number, end = 1, 0
    for found in _INNERMOST.finditer(text, start):
        between = text[end : found.start()]
        number += between.count("\n")
        if lines and not re.fullmatch(r" *[,\n][,\s]*", between):
            cause = (
                f"expected a comma and the next row here, not {between.strip()[:30]!r}."
            )
            raise broken(number, cause)
        is_alone = not lines and not _INNERMOST.search(text, found.end())
        lines += _rows(number, found[1], is_alone=is_alone)
        number, end = number + found[0].count("\n"), found.end()
    if rest := text[end:].strip("])},; \t\n"):
        raise broken(number, f"the list is followed by {rest[:30]!r}.")
    return lines


def _rows(number: int, inside: str, *, is_alone: bool) -> list[Line]:
    """Return the rows in one pair of brackets, which may be the only pair."""
    if texts := [quoted[1:-1] for quoted in _QUOTED.findall(inside)]:
        if rest := _QUOTED.sub("", inside).strip(", \t\n"):
            raise broken(number, f"{rest[:30]!r} is not in quotes, as the others are.")
        are_rows = is_alone and max(map(len, texts)) > 1  # As in ["010", "001"].
        return [(number, text) for text in (texts if are_rows else [",".join(texts)])]
    inside = re.sub(r"\.\.\. *\n", " ", inside)  # MATLAB's line goes on after "...".
    parts = inside.split("\n") if is_alone else [inside]
    return [
        # The final comma says that a lone 10 is one cell.
        (line, ",".join(row.strip(", \t\n").replace(",", " ").split()) + ",")
        for line, part in enumerate(parts, number)
        for row in part.split(";")
        if row.strip(", \t\n")
    ]
