"""MCell: settings such as ``#RULE``, and run-length coded cells on ``#L`` lines."""

import re

from automata.patterns import runs
from automata.patterns.board import Board
from automata.patterns.cells import Cells
from automata.patterns.sketch import Sketch, broken, numbered_lines

_PREFIXES = "abcdefghij"  # aA is state 25.
#: The families whose rules are spelt as ours are.
_FAMILIES = ("", "life", "generations", "larger than life")


def read(text: str) -> Sketch:
    """Return what an MCell file holds."""
    sketch = Sketch()
    settings: dict[str, str] = {}
    body: list[tuple[int, str]] = []
    for number, line in numbered_lines(text):
        key, _, rest = line.strip().partition(" ")
        if key == "#L":
            body.append((number, line.replace("#L", "  ", 1).removesuffix("!")))
        elif key == "#D":
            sketch.comments.append(rest.strip())
        elif key == "#BOARD" and not re.fullmatch(r"\d{1,18}x\d{1,18}", rest.strip()):
            raise broken(number, "#BOARD takes a size, as in '#BOARD 60x40'.")
        elif key.startswith("#"):
            earlier = settings.get(key, "") if key == "#RULE" else ""
            settings[key] = earlier + rest.strip()
        elif key:
            raise broken(number, "in an MCell file, every line starts with #.")
    runs.decode(body, sketch, _PREFIXES)
    sketch.rule = _rule(settings)
    if "#BOARD" in settings and ":" not in (sketch.rule or ""):
        width, height = map(int, settings["#BOARD"].split("x"))
        board = Board(
            width, height, "torus" if settings.get("#WRAP") == "1" else "fixed"
        )
        sketch.rule = f"{sketch.rule or 'B3/S23'}{board}"
        cells = Cells(sketch.rows)
        sketch.origin = (
            (width + 1 - cells.width) // 2 - width // 2 - cells.left,
            (height + 1 - cells.height) // 2 - height // 2 - cells.top,
        )
    return sketch


def _rule(settings: dict[str, str]) -> str | None:
    """Return Golly's name for the rule if that comes first, or else MCell's own."""
    for key, value in settings.items():
        if key == "#GOLLY":
            return value
        if key == "#RULE":
            break
    family, rule = settings.get("#GAME", ""), settings.get("#RULE")
    if family.lower() in _FAMILIES:
        return rule
    return settings.get("#GOLLY") or f"{family} {rule or ''}".strip()
