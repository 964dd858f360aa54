"""Plaintext, LifeWiki's ``.cells`` format: comments after ``!``, then a picture."""

import re

from automata.errors import BadValueError
from automata.patterns import marks, picture, printing
from automata.patterns.cells import Cells
from automata.patterns.lines import without_margins
from automata.patterns.sketch import Sketch, numbered_lines


def is_as_saved(text: str) -> bool:
    """Say whether a text is as `write` makes it for a board, whatever its symbols are."""
    return bool(re.fullmatch(r"!Name:.*\n!Rule: .*\n(!.*\n)*+[.O\n]*", text))


def read(text: str) -> Sketch:
    """Return what a plaintext file holds. A blank line is an empty row."""
    picture.count_first(text)
    sketch = Sketch()
    rows = []
    for number, line in numbered_lines(text):
        line = line.strip()
        key, _, value = line[1:].partition(":")
        if not line.startswith("!"):
            rows.append((number, "".join(line.split())))
        elif key.strip().lower() == "name":
            sketch.name = value.strip() or None
        elif key.strip().lower() == "rule" and value.strip():
            sketch.rule = value.strip()
        else:
            sketch.comments.append(line[1:].strip())
    used = set[str]().union(*(row for _, row in rows))
    # In this format, a second live mark is a known way to point out some cells.
    is_usual = "." in used and used <= {".", *marks.ALIVE}
    states = marks.USUAL if is_usual else marks.meanings(used)
    rows = without_margins(rows)
    for y, (number, row) in enumerate(rows):
        sketch.rows[y] = dict.fromkeys(picture.live_cells(number, row, states), 1)
    sketch.drawn_in(max((len(row) for _, row in rows), default=0), len(rows))
    sketch.marks = set() if is_as_saved(text) else {*used, "!"}
    return sketch


def write(cells: Cells, about: Sketch) -> str:
    """Return the plaintext of `cells`, with the name and the rule as comments."""
    printing.check_area(cells.width, cells.height)
    if cells.highest_state() > 1:
        raise BadValueError("A .cells file holds two states. Save this as .rle.")
    lines = [f"!Name: {about.name or ''}".rstrip()]
    if about.rule:
        lines.append(f"!Rule: {about.rule}")
    lines += [f"!{comment}" for comment in about.comments]
    lines += [
        "".join(".O"[cells.get((x, y), 0)] for x in range(cells.width))
        for y in range(cells.height)
    ]
    return "\n".join(lines) + "\n"
