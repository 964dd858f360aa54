"""Telling the lines that hold cells from the titles, comments and prompts around them.

Each function is given the `symbols` that cells may be written in, besides the usual
marks. A line that has nothing else in it is always a row.
"""

import re

from automata.patterns.marks import USUAL
from automata.patterns.printing import CUT
from automata.patterns.sketch import broken, numbered_lines

Line = tuple[int, str]  # A line's number and its text.

#: What the REPL prints above a board or a pattern.
HEADING = re.compile(r"\S.{0,200} \d+x\d+, (generation \d|[\d,]+ cells?\b)")
_PROMPT_OR_FENCE = re.compile(r">>>$|>>> +[^\W\d].*|```\w*$")
_WORD = re.compile(r"(?<![\w.·□])[^\W\d_]{2,}")
_SETTING = re.compile(r"([^\W\d_]) ?[=:]")
SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]{3,}[!?])")


def is_title(line: str, symbols: str = "") -> bool:
    """Say whether a line is words: they have two different letters that are not cells.

    A setting such as ``t = 0`` counts too.
    """
    line, cells = line[:200].strip(), {*USUAL, *symbols}
    if setting := _SETTING.match(line):
        return not cells & {setting[1], setting[0][-1]}
    return len(set("".join(_WORD.findall(line))) - cells) >= 2


def is_comment(line: str, symbols: str = "") -> bool:
    """Say whether a line is a comment, and not a row that begins with ``#`` or ``!``."""
    line = line[:200].strip()
    if line[:1] not in ("#", "!") or SPREADSHEET_ERROR.match(line):
        return False
    if line[0] not in {*USUAL, *symbols} or is_title(line, symbols):
        return True
    # Otherwise it must be like "#C 3x3" or "# 3 3", where a row would be like "# . #".
    is_row = set(line) <= {*USUAL, *symbols, *" \t,;|"}
    has_long_word = any(len(word) > 1 for word in line.split())
    if re.fullmatch(r"#( +[1-9]\d*){1,2}", line):
        return not is_row or (has_long_word and "#" not in symbols)
    return not is_row and has_long_word and bool(re.match(r".[A-Z]?(\s|$)", line))


def is_prompt(line: str, symbols: str = "") -> bool:
    """Say whether a line is the REPL's prompt, or the fence round some quoted code."""
    line = line[:200].strip()
    return bool(_PROMPT_OR_FENCE.match(line)) and not set(line) <= {*symbols, " "}


def without_comments(text: str, symbols: str = "") -> list[Line]:
    """Return the numbered lines of a text, apart from its comments and prompts."""
    lines, comments = [], set()
    for number, line in numbered_lines(text):
        if line.lstrip().startswith((CUT, "... cut", "\ufffd cut")):
            cause = "this picture was cut to fit the terminal; print() shows all of it."
            raise broken(number, cause)
        if is_comment(line, symbols):
            comments.add(number)
        elif not is_prompt(line, symbols):
            lines.append((number, line))
    return _without_empty_comments(lines, comments) if comments else lines


def _without_empty_comments(lines: list[Line], comments: set[int]) -> list[Line]:
    """Leave out a lone ``#`` beside a comment, if all the rows have another length."""
    lengths = {len(line.strip()) for _, line in lines if line.strip() not in ("", "#")}
    if len(lengths) != 1 or lengths == {1}:
        return lines
    return [
        (number, line)
        for number, line in lines
        if line.strip() != "#" or not comments & {number - 1, number + 1}
    ]


def below_titles(lines: list[Line], symbols: str = "") -> list[Line]:
    """Return the lines that follow the titles at the top, if there are any."""
    top = 0
    for index, (_, line) in enumerate(lines):
        if HEADING.match(line.strip()) or is_title(line, symbols):
            top = index + 1
        elif line.strip():
            if top and _may_be_a_row(lines[top - 1][1], line, symbols):
                top -= 1  # It is kept, so that the reader points at what is odd in it.
            break
    return lines[top:]


def _may_be_a_row(title: str, first_row: str, symbols: str) -> bool:
    """Say whether a title is like the row below it with a slip, or with a remark."""
    words, row = title.split(), first_row.split()
    cells, shape = {*USUAL, *symbols}, list(map(len, row))
    if len(words) == len(row) and len(marks := "".join(words)) == sum(shape):
        known = sum(mark in cells or mark.swapcase() in cells for mark in marks)
        is_usual_title = (marks.istitle() and marks.isalpha()) or _SETTING.match(marks)
        return known > len(marks) / 2 if is_usual_title else known >= len(marks) / 3

    def is_a_row(part: list[str]) -> bool:
        alike = (cells - {"0", "1"}) | {*first_row}  # "Level 001" is no row of stars.
        return list(map(len, part)) == shape and set("".join(part)) <= alike

    # A title with such marks at both ends, as in "*** Glider ***", is only decorated.
    start, end = words[: len(row)], words[-len(row) :]
    return sum(shape) > 2 and is_a_row(start) != is_a_row(end)


def without_margins(lines: list[Line], spaces: str | None = None) -> list[Line]:
    """Return `lines` without those at the start and the end that have only `spaces`."""
    filled = [index for index, (_, line) in enumerate(lines) if line.strip(spaces)]
    return lines[filled[0] : filled[-1] + 1] if filled else []
