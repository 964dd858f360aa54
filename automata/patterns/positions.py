"""Lists of positions: Life 1.06, and pairs of numbers under a header such as ``x,y``."""

import re

from automata.patterns.cells import MAX_LISTED, check_population
from automata.patterns.fields import Row, state_of, trimmed
from automata.patterns.lines import SPREADSHEET_ERROR, is_prompt
from automata.patterns.sketch import Sketch, broken, numbered_lines

_WHOLE = r'"?([-+]?\d{1,18})(?:\.0*)?"?'
_PAIR = re.compile(rf"{_WHOLE}(?:\s*[,;]\s*|\s+){_WHOLE}[,;]*")
_ACROSS, _DOWN = "x|cols?|columns?", "y|rows?"
HEADER = re.compile(
    rf'(?i)"?(?:(?:{_ACROSS})[",;\s]+(?:{_DOWN})'
    rf'|(?P<y_first>{_DOWN})[",;\s]+(?:{_ACROSS}))[",;]*'
)
_ADVICE = (
    "For positions, write one pair on each line below a first line of 'x,y' or "
    "'row,column', with no count or size. For a grid, use a first line of 'c0,c1'."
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


def refuse_as_grid(rows: list[Row], header: list[str], *, surely: bool = False) -> None:
    """Refuse rows that may be positions: by their header, or as pairs with a 2 or more."""
    names = [name.lower() for name in header or (rows[0][1] if rows else [])]
    is_named = all(
        any(re.fullmatch(axis, name) for name in names) for axis in (_ACROSS, _DOWN)
    ) and not _is_alphabet(names)
    if rows and (is_named or (are_pairs(rows) and (surely or _goes_past_1(rows)))):
        cause = "these numbers could be a grid or a list of positions."
        raise broken(rows[0][0], f"{cause} {_ADVICE}")


def are_different_pairs(rows: list[list[str]]) -> bool:
    return all(map(_is_pair, rows)) and len(set(map(tuple, rows))) == len(rows) > 2


def are_pairs(rows: list[Row]) -> bool:
    """Say whether rows are pairs of numbers, perhaps among a size and some counts."""
    filled = [trimmed(fields) for _, fields in rows if any(fields)]
    rest = filled[1:] or filled  # The first may have a size and a count together.
    return (
        all(_is_pair(fields) or len(fields) == 1 for fields in rest)
        and any(map(_is_pair, rest[-2:]))
        and all(filled[0])
    )


def _is_pair(fields: list[str]) -> bool:
    fields = trimmed(fields)
    return len(fields) == 2 and all(re.match(r"[-+]?\d", field) for field in fields)


def _goes_past_1(rows: list[Row]) -> bool:
    return any(state_of(field) not in (0, 1) for _, row in rows for field in row)


def _is_alphabet(names: list[str]) -> bool:
    """Say whether a header is a spreadsheet's letters, among which are X and Y."""
    return {"t", "u", "v", "w"} <= set(names)
