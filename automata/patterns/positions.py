"""Lists of positions: Life 1.06, and pairs of numbers under a header such as ``x,y``."""

import re

from automata.errors import BadValueError
from automata.patterns.cells import MAX_LISTED, check_population
from automata.patterns.lines import SPREADSHEET_ERROR, is_prompt
from automata.patterns.sketch import Sketch, broken, numbered_lines

_WHOLE = r'"?([-+]?\d{1,18})(?:\.0*)?"?'
_PAIR = re.compile(rf"{_WHOLE}(?:\s*[,;]\s*|\s+){_WHOLE}[,;]*")
_ACROSS, _DOWN = "x|cols?|columns?", "y|rows?"
HEADER = re.compile(
    rf'(?i)"?(?:(?:{_ACROSS})[",;\s]+(?:{_DOWN})'
    rf'|(?P<y_first>{_DOWN})[",;\s]+(?:{_ACROSS}))[",;]*'
)


def read(text: str) -> Sketch:
    """Return what a list of positions holds."""
    lines = text.strip().count("\n") + 1
    if lines > MAX_LISTED:
        check_population(
            lines - 1 - text.count("\n#") - text.count("\n\n"), at_least=True
        )
    sketch, x, y = Sketch(), 1, 2
    for number, line in numbered_lines(text):
        line = line.strip()
        if pair := _PAIR.fullmatch(line):
            sketch.put(int(pair[x]), int(pair[y]), 1)
        elif line.startswith("#R "):
            sketch.rule = line[3:].strip()
        elif header := HEADER.fullmatch(line):
            x, y = (2, 1) if header["y_first"] else (1, 2)
        elif not _is_only_a_remark(line):
            raise broken(number, f"{line[:30]!r} is not two whole numbers, x and y.")
    return sketch


def _is_only_a_remark(line: str) -> bool:
    """Say whether a line is a comment, a fence, or an empty row of a spreadsheet."""
    is_comment = line.startswith("#") and not SPREADSHEET_ERROR.match(line)
    return is_comment or is_prompt(line) or not line.strip(",;")


def may_be_positions(line: int) -> BadValueError:
    """Return the error for two columns of numbers that have no header."""
    return broken(
        line,
        "these numbers could be a grid or a list of positions. For positions, write one "
        "pair on each line below a first line of 'x,y' or 'row,column', with no count or "
        "size. For a grid, use a first line of 'c0,c1'.",
    )
