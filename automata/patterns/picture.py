"""Reading text pictures: what the REPL prints, and what people type."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import partial

from automata.patterns import marks
from automata.patterns.cells import MAX_LISTED, check_population
from automata.patterns.lines import (
    Line,
    below_titles,
    without_comments,
    without_margins,
)
from automata.patterns.size import Marks, NumberedRows, below_size
from automata.patterns.sketch import Sketch, broken


def read(text: str) -> Sketch:
    """Return what a picture holds, such as ``.O.`` or ``□ ■ □``."""
    count_first(text)
    lines = without_margins(below_titles(without_comments(text)))
    rows, has_size = below_size(lines, partial(_rows, strictly=True))
    rows = rows or _rows(lines, strictly=False) or []
    used = set[str]().union(*(row for _, row in rows))
    is_clean = used <= marks.USUAL.keys()  # If it is not, drawing will say where.
    states = marks.meanings(used if is_clean else set())
    dead = [mark for mark in used if states.get(mark) == 0]
    if is_clean and not dead:
        refuse_spaces_as_cells(lines[-len(rows) :])
    sketch = Sketch(states_its_size=has_size)
    draw(without_spacing(rows, dead), sketch, states)
    return sketch


def _rows(lines: list[Line], *, strictly: bool) -> NumberedRows[str] | None:
    """Return the marks in each row or, `strictly`, None if some are not cells."""
    rows = [(n, packed(line)) for n, line in without_margins(below_titles(lines))]
    if strictly and any(set(row) - marks.USUAL.keys() for _, row in rows):
        return None
    return rows


def packed(line: str) -> str:
    """Return a row without the spaces between its cells."""
    return line.replace(" ", "").replace("\t", "")


def count_first(text: str) -> None:
    """Refuse too many live cells before any is listed."""
    if len(text) > MAX_LISTED:
        comments = "".join(re.findall(r"\n[!#][^\n]*", "\n" + text[:100_000]))
        alive = sum(text.count(mark) - comments.count(mark) for mark in marks.ALIVE)
        check_population(alive, at_least=True)


def refuse_spaces_as_cells(lines: list[Line]) -> None:
    """Refuse a picture with no dead cells if its spaces do more than separate cells."""
    shapes = {re.sub(r"\S", "O", line.rstrip()) for _, line in lines if line.strip()}
    indents = {shape.index("O") for shape in shapes}
    gaps = {gap for shape in shapes for gap in re.findall(r"(?<=O)\s*(?=O)", shape)}
    if len(indents) > 1 or len(gaps) > 1:
        raise broken(
            lines[0][0],
            "the spaces could be dead cells, or only gaps between cells. "
            "Write each dead cell out, as a full stop or as the board prints it.",
        )


def without_spacing(
    rows: NumberedRows[Marks], dead: Collection[str]
) -> NumberedRows[Marks]:
    """Return the rows without the empty lines of a picture that is double-spaced.

    Any other empty line is a row of dead cells. That is in doubt if the writer has
    troubled to put dead cells at the ends of rows.
    """
    filled = [(number, row) for number, row in rows if row]
    if len(filled) == len(rows) or len({len(row) for _, row in filled}) != 1:
        return rows
    is_written_out = any(row[-1] in dead for _, row in filled)
    is_regular = len(filled) > 2 and filled == rows[::2]
    if is_written_out and is_regular:
        return filled
    if is_written_out or is_regular:
        raise broken(
            next(number for number, row in rows if not row),
            "this empty line could be a row of dead cells, or only a gap. "
            "Write out its dead cells, or remove it.",
        )
    return rows


def draw(rows: NumberedRows[str], sketch: Sketch, states: Mapping[str, int]) -> None:
    """Draw rows of marks on `sketch`. Short rows end in blank cells."""
    for y, (number, row) in enumerate(rows):
        for x in live_cells(number, row, states):
            sketch.put(x, y, 1)
    sketch.drawn_in(max((len(row) for _, row in rows), default=0), len(rows))


def live_cells(number: int, row: str, states: Mapping[str, int]) -> Iterator[int]:
    """Yield the x of each live cell in a row of marks."""
    for x, mark in enumerate(row):
        if mark not in states:
            raise broken(
                number, f"{mark!r} is not a cell; use . for dead and O for alive."
            )
        if states[mark]:
            yield x
