"""Rows of fields, such as "0", "1.0" or "TRUE": what tables and lists have in common."""

import re
from functools import lru_cache

from automata.errors import BadValueError
from automata.patterns import picture
from automata.patterns.cells import MAX_LISTED, check_population
from automata.patterns.sketch import Sketch, broken

Row = tuple[int, list[str]]  # A line's number and its fields.

_NUMBER = re.compile(r"\+?(0|[1-9]\d{0,8})(?:[.,]0*)?(?:e\+?0+)?")
_WORDS = {
    **dict.fromkeys(["", "false", "no", "dead", "off"], 0),
    **dict.fromkeys(["true", "yes", "alive", "on"], 1),
    **{symbol.lower(): state for symbol, state in picture.SYMBOLS.items()},
}


@lru_cache(maxsize=1000)
def state_of(field: str) -> int | None:
    """Return the state number that a field spells, if it spells one."""
    number = _NUMBER.fullmatch(field.lower())
    return int(number[1]) if number else _WORDS.get(field.lower())


def count_first(text: str) -> None:
    """Refuse too many live cells before any is listed."""
    if len(text) > MAX_LISTED:
        ones = sum(map(text.count, [*picture.ALIVE, "rue", "RUE"]))
        others = sum(map(text.count, "23456789"))
        # Where there are many states, one cell may take three digits.
        check_population(
            (ones + others) // 3 if others > 9999 else ones - 9999, at_least=True
        )


def trimmed(fields: list[str]) -> list[str]:
    """Return the fields without any empty ones at the end."""
    end = len(fields)
    while end and not fields[end - 1]:
        end -= 1
    return fields[:end]


def draw(rows: list[Row]) -> Sketch:
    """Return the sketch of rows of fields. Short rows end in blank cells."""
    if not rows:
        raise BadValueError("There is no pattern here: no line is a row of cells.")
    sketch = Sketch()
    population = highest = 0
    for y, (number, fields) in enumerate(rows):
        for x, state in enumerate(map(state_of, fields)):
            if state is None:
                raise broken(
                    number,
                    f"{fields[x][:30]!r} is not a cell; use 0 for dead and 1 for alive.",
                )
            if state:
                sketch.put(x, y, state)
                population, highest = population + 1, max(highest, state)
        check_population(population, at_least=True)
    # A comma at the end of each row adds no column, where dead cells are written out.
    explicit = spells_out_dead_cells(rows)
    widths = [len(trimmed(fields) if explicit else fields) for _, fields in rows]
    if highest > 1 and explicit and len(set(widths)) > 1:
        odd = next(n for n, width in enumerate(widths) if width != widths[-1])
        cause = f"this row has {widths[odd]} cells and the last has {widths[-1]}."
        raise broken(rows[odd][0], f"{cause} If it is a title or a size, remove it.")
    sketch.drawn_in(max(widths), len(rows))
    return sketch


def spells_out_dead_cells(rows: list[Row]) -> bool:
    return any(
        field and state_of(field) == 0 for _, fields in rows for field in set(fields)
    )


def refuse_positions(rows: list[Row], *, suspect: bool = False) -> None:
    """Two columns of larger numbers are as likely a list of positions as a grid."""
    if rows and all(len(trimmed(fields)) == 2 for _, fields in rows):
        larger = (
            re.fullmatch(r"-\d+|[2-9]|\d\d+", f) for _, fields in rows for f in fields
        )
        if suspect or any(larger):
            raise broken(
                rows[0][0],
                "pairs of numbers could be a grid or a list of positions. For positions, "
                "write one pair on each line, below a first line of 'x,y'.",
            )
