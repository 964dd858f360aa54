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
#: What a spreadsheet writes for a value that it cannot work out, or has no room for.
#: It is in capitals, in any language, as in #N/A, #¡DIV/0! and #####.
SPREADSHEET_ERROR = re.compile(
    r"#(¡?[^\W\da-z][^\s,;a-z]*[/!?]|[^\s\d,;a-z.]{2,}[,;\t])"
)
_PROMPT_OR_FENCE = re.compile(r">>>$|>>> +[^\W\d].*|```\w*$")
_WORD = re.compile(r"(?<![\w.·□])[^\W\d_]{2,}")


def is_title(line: str, symbols: str = "") -> bool:
    """Say whether a line is words: they have two different letters that are not cells."""
    return len(set("".join(_WORD.findall(line[:200]))) - {*USUAL, *symbols}) >= 2


def is_comment(line: str, symbols: str = "") -> bool:
    """Say whether a line is a comment, and not a row that begins with ``#`` or ``!``."""
    line = line[:200].strip()
    if line[:1] not in ("#", "!") or SPREADSHEET_ERROR.match(line):
        return False
    return line[0] not in {*USUAL, *symbols} or is_title(line, symbols)


def is_prompt(line: str, symbols: str = "") -> bool:
    """Say whether a line is the REPL's prompt, or the fence round some quoted code."""
    line = line[:200].strip()
    return bool(_PROMPT_OR_FENCE.match(line)) and not set(line) <= {*symbols, " "}


def all_lines(text: str) -> list[Line]:
    """Return the numbered lines of a text, unless it is a board that the REPL has cut."""
    lines = list(numbered_lines(text))
    for number, line in lines[-20:]:
        if line.lstrip().startswith((CUT, "... cut", "\ufffd cut")):
            cause = "this picture was cut to fit the terminal; print() shows all of it."
            raise broken(number, cause)
    return lines


def rows_of_a_picture(lines: list[Line], symbols: str = "") -> list[Line]:
    """Return some lines without their comments, their prompts and the titles at the top."""
    comments = {number for number, line in lines if is_comment(line, symbols)}
    lengths = {len(line.strip()) for n, line in lines if n not in comments} - {0, 1}
    if len(lengths) == 1:  # Then a lone # beside a comment is too short to be a row.
        lone = (number for number, line in lines if line.strip() == "#")
        comments |= {number for number in lone if comments & {number - 1, number + 1}}
    kept = [
        (n, line)
        for n, line in lines
        if not (n in comments or is_prompt(line, symbols))
    ]
    return _below_titles(kept, symbols)


def _below_titles(lines: list[Line], symbols: str) -> list[Line]:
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
    if HEADING.match(title.strip()):
        return False
    cells = {*USUAL, *symbols}
    marks, width = "".join(title.split()), len("".join(first_row.split()))
    if len(marks) == width:
        return 3 * sum(bool({m, m.swapcase()} & cells) for m in marks) >= width
    ends = set(marks[:width]), set(marks[-width:])
    return width > 2 and any(end <= (cells - {"0", "1"}) | {*first_row} for end in ends)


def without_margins(lines: list[Line], spaces: str | None = None) -> list[Line]:
    """Return `lines` without those at the start and the end that have only `spaces`."""
    filled = [index for index, (_, line) in enumerate(lines) if line.strip(spaces)]
    return lines[filled[0] : filled[-1] + 1] if filled else []
