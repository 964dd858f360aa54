"""Life 1.06: the x and y of one live cell on each line."""

import re

from automata.patterns.cells import MAX_LISTED, check_population
from automata.patterns.sketch import Sketch, broken, numbered_lines

_POSITION = re.compile(r"([-+]?\d{1,18})(?:\s*[,;]\s*|\s+)([-+]?\d{1,18})[,;]*")
HEADER = re.compile(r'(?i)"?x"?[,;\s]+"?y"?[,;]*')


def read(text: str) -> Sketch:
    """Return what a list of positions holds."""
    lines = text.strip().count("\n") + 1
    if lines > MAX_LISTED:
        check_population(
            lines - 1 - text.count("\n#") - text.count("\n\n"), at_least=True
        )
    sketch = Sketch()
    for number, line in numbered_lines(text):
        line = line.strip()
        if position := _POSITION.fullmatch(line):
            sketch.put(int(position[1]), int(position[2]), 1)
        elif line.startswith("#R "):
            sketch.rule = line[3:].strip()
        elif line and line[0] != "#" and not HEADER.fullmatch(line):
            raise broken(number, f"{line[:30]!r} is not two whole numbers, x and y.")
    return sketch
