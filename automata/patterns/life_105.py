"""Life 1.05: small pictures in ``.`` and ``*``, each at the position after ``#P``."""

import re

from automata.patterns import marks, picture
from automata.patterns.sketch import Sketch, broken, numbered_lines


def read(text: str) -> Sketch:
    """Return what a Life 1.05 file holds. Here a blank line is not a row."""
    picture.count_first(text)
    sketch = Sketch()
    left = y = 0
    for number, line in numbered_lines(text):
        line = line.strip()
        kind, rest = line[:2], line[2:].strip()
        if kind == "#P":
            corner = re.fullmatch(r"([-+]?\d{1,18})\s+([-+]?\d{1,18})", rest or "0 0")
            if not corner:
                raise broken(number, "#P takes two whole numbers, as in '#P -1 -1'.")
            left, y = int(corner[1]), int(corner[2])
        elif kind == "#R":
            sketch.rule = rest or None
        elif kind in ("#D", "#C"):
            sketch.comments.append(rest)
        elif line and line[0] != "#":
            for x in picture.live_cells(number, line, marks.USUAL):
                sketch.put(left + x, y, 1)
            y += 1
    return sketch
