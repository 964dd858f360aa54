"""Apgcodes, the names in the Catagolue census: ``xq4_153`` is a glider.

The cells follow the underscore, in strips five rows high with a ``z`` between strips.
Each character is a column: a number in base 32, whose lowest bit is the top cell.
"""

import re

from automata.errors import BadValueError
from automata.patterns.cells import check_population
from automata.patterns.sketch import Sketch

CODE = re.compile(r"\s*(x[spq]\d+|yl\d+|ov|zz)_(\w+)\s*", re.ASCII)
_BLANK_COLUMNS = {"w": 2, "x": 3}  # For more, y0 is 4 of them, y1 is 5, and so on.
_ITEM = re.compile(r"y[0-9a-z]|.")


def read(text: str) -> Sketch:
    """Return the cells of a still life, an oscillator or a spaceship."""
    sketch = Sketch(name=text.strip())
    sort, _, body = text.strip().partition("_")
    if sort[0] != "x" or not re.fullmatch(r"(?:y[0-9a-z]|[0-9a-xz])++", body):
        raise BadValueError(
            f"The apgcode {text.strip()[:40]!r} does not spell out a pattern of two "
            "states, as xq4_153 does. Use the pattern's RLE."
        )
    # A y is counted twice, as the character after it is not a column of cells either.
    check_population(len(body) - sum(map(body.count, "0wxyyz")), at_least=True)
    x = top = 0
    for item in _ITEM.findall(body):
        if item == "z":
            x, top = 0, top + 5
        elif item[0] in "wxy":
            x += _BLANK_COLUMNS.get(item) or 4 + int(item[1], 36)
        else:
            for bit in range(5):
                if int(item, 32) >> bit & 1:
                    sketch.put(x, top + bit, 1)
            x += 1
    population = sum(map(len, sketch.rows.values()))
    if sort[1] == "s" and sort[2:] != str(population):  # A still life's size is given.
        raise BadValueError(
            f"The apgcode begins {sort[:20]} but has {population} cells, so it may be "
            "cut short."
        )
    return sketch
