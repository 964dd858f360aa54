"""Rows of fields, such as "0", "1.0" or "TRUE": what tables and lists have in common."""

import re
from functools import lru_cache

from automata.errors import BadValueError
from automata.patterns import marks
from automata.patterns.cells import MAX_LISTED, check_population
from automata.patterns.sketch import Sketch, broken

Row = tuple[int, list[str]]  # A line's number and its fields.

_NUMBER = re.compile(r"\+?(0|[1-9]\d{0,8})(?:[.,]0*)?(?:e\+?0+)?")
_WORDS = {
    **dict.fromkeys(["", "false", "no", "dead", "off"], 0),
    **dict.fromkeys(["true", "yes", "alive", "on"], 1),
    **{symbol.lower(): state for symbol, state in marks.USUAL.items()},
}


@lru_cache(maxsize=1000)
def state_of(field: str) -> int | None:
    """Return the state number that a field spells, if it spells one."""
    number = _NUMBER.fullmatch(field.lower())
    return int(number[1]) if number else _WORDS.get(field.lower())


def count_first(text: str) -> None:
    """Refuse too many live cells before any is listed."""
    if len(text) > MAX_LISTED:
        ones = sum(map(text.count, [*marks.ALIVE, "rue", "RUE"]))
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
    states = _states(rows)
    sketch = Sketch()
    population = 0
    for y, (_, fields) in enumerate(rows):
        for x, field in enumerate(fields):
            if states[field]:
                sketch.put(x, y, states[field])
                population += 1
        check_population(population, at_least=True)
    widths = [len(fields) for _, fields in without_final_separators(rows)]
    is_written_out = "" not in states or spells_out_dead_cells(rows)
    if max(states.values(), default=0) > 1 and is_written_out and len(set(widths)) > 1:
        odd = next(n for n, width in enumerate(widths) if width != widths[-1])
        cause = f"this row has {widths[odd]} cells and the last has {widths[-1]}."
        raise broken(rows[odd][0], f"{cause} If it is a title or a size, remove it.")
    sketch.drawn_in(max(widths), len(rows))
    return sketch


def _states(rows: list[Row]) -> dict[str, int]:
    """Return the state number of every field that there is in some rows."""
    states = {}
    for number, fields in rows:
        for field in dict.fromkeys(fields):
            if (state := state_of(field)) is None:
                cause = f"{field[:30]!r} is not a cell; use 0 for dead and 1 for alive."
                raise broken(number, cause)
            states[field] = state
    has_others = not states.keys() <= marks.USUAL.keys()
    usual = marks.meanings(states.keys(), has_gaps=has_others)
    return {field: usual.get(field, state) for field, state in states.items()}


def without_final_separators(rows: list[Row]) -> list[Row]:
    """A comma at the end of each row adds no column, where dead cells are written out."""
    if spells_out_dead_cells(rows):
        return [(number, trimmed(fields)) for number, fields in rows]
    return rows


def spells_out_dead_cells(rows: list[Row]) -> bool:
    return any(
        field and state_of(field) == 0 for _, fields in rows for field in set(fields)
    )
