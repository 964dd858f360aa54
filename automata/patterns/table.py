"""Grids of numbers, as a spreadsheet saves them or as people type them."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile, pairwise

from automata.errors import BadValueError
from automata.patterns import fields, picture, positions
from automata.patterns.fields import Row, state_of, trimmed
from automata.patterns.labels import (
    is_one_short,
    is_word,
    names_every_column,
    without_labels,
)
from automata.patterns.lines import HEADING, Line, without_comments, without_margins
from automata.patterns.size import below_size
from automata.patterns.sketch import Sketch, broken


def read(text: str, states: float = 2) -> Sketch:
    """Return what a grid holds. Titles, headers and row labels are left out.

    It is meant for a board with that number of `states`.
    """
    fields.count_first(text)
    lines = [
        (number, line)
        for number, line in without_comments(text)
        if not re.match(r"(?i)\s*sep=.\s*$", line)
    ]
    lines = list(dropwhile(lambda line: HEADING.match(line[1].strip()), lines))
    rows = list(_split(lines))
    top = _top(rows)
    header = trimmed(rows[top - 1][1]) if top else []
    has_corner = header[:1] == [""] or is_one_short(header, rows[top:])
    if names_every_column(header) and not has_corner:
        return fields.draw(_without_blank_lines(rows[top:]))
    positions.refuse_as_grid(rows[top:], header)
    lines = without_margins(lines[top:])
    below, has_size = below_size(lines, _cells)
    if has_size and below:
        sketch = fields.draw(below)
        sketch.states_its_size = True
        return sketch
    rows = _without_blank_lines(rows[top:])
    is_indented = bool(lines) and lines[0][1][0] == " " != lines[-1][1][0]
    rows = without_labels(rows, states, has_corner=has_corner, is_indented=is_indented)
    positions.refuse_as_grid(rows, header)
    sketch = fields.draw(rows)
    separator = _separator(lines)
    is_drawn = all(len(field) == 1 for _, row in rows for field in row)
    if is_drawn and not fields.spells_out_dead_cells(rows) and not separator.strip(" "):
        picture.refuse_spaces_as_cells(lines)
    return sketch


def write(rows: Sequence[Sequence[int]]) -> str:
    """Return rows as CSV, with a header only if they could pass for something else."""
    is_one_column = all(len(row) == 1 for row in rows)
    end = "," if is_one_column else ""  # Without it, 10 would be read as two cells.
    text = "".join(",".join(map(str, row)) + end + "\r\n" for row in rows) or "0\r\n"
    if _needs_a_header(rows):
        return ",".join(f"c{x}" for x in range(len(rows[0]))) + end + "\r\n" + text
    return text


def _needs_a_header(rows: Sequence[Sequence[int]]) -> bool:
    """Say whether some states could be taken for labels, a size or positions."""
    has_many_states = any(max(row) > 1 for row in rows)
    if not rows or not (has_many_states or len(rows[0]) == 2):
        return False
    numbered = [(0, list(map(str, row))) for row in rows]
    if not has_many_states:
        return positions.are_different_pairs([row for _, row in numbered])
    return len(rows[0]) <= 2 or without_labels(numbered) != numbered


def _cells(lines: list[Line]) -> list[Row] | None:
    """Return the rows of cells in some lines, or None if they are not all cells."""
    with suppress(BadValueError):
        rows = list(_split(lines))
        rows = _without_blank_lines(rows[_top(rows) :])
        if None not in {state_of(field) for _, row in rows for field in set(row)}:
            return fields.without_final_separators(rows)
    return None


def _separator(lines: list[Line]) -> str:
    """Return what separates the cells in the last rows: a mark, a space or nothing."""
    sample = [
        line
        for _, line in lines[-200:]
        if line.strip()
        and not _is_words(re.split(r'[\s,;|"]+', line[:999]), has_labels=False)
    ]
    inner = [line.strip() for line in sample]
    for mark in ";\t,| ":
        if any(mark in line for line in inner):
            return mark
    if len(set(inner)) <= 1 and any("\t" in line for line in sample):
        return "\t"  # Tabs round lone marks are empty cells, not indentation.
    return " " if {"□", "■"} & set(inner) else ""  # A printed pattern of one column.


def _split(lines: list[Line]) -> Iterator[Row]:
    """Yield each line's fields."""
    separator = _separator(lines)
    for number, line in lines:
        if separator.strip(" ") and line.strip(" "):
            line = line if separator == "\t" else line.strip()
            try:
                row = next(
                    csv.reader([line], delimiter=separator, skipinitialspace=True)
                )
            except (csv.Error, StopIteration):
                raise broken(number, "this is not a row of cells.") from None
            yield number, [field.strip() for field in row]
        elif not separator and re.fullmatch(r'"?[0-9]+"?', line.strip()):
            yield number, list(line.strip().strip('"'))
        else:
            yield number, [word.strip('"') for word in line.split()]


def _top(rows: list[Row]) -> int:
    """Return how many rows there are down to the last title or header."""
    last = next((row for _, row in reversed(rows) if any(row)), [""])
    top = 0
    for index, (_, row) in enumerate(rows):
        if _is_words(row, has_labels=is_word(last[0])):
            top = index + 1
        elif any(row):
            break
    return top


def _is_words(row: list[str], *, has_labels: bool) -> bool:
    """Say whether a row is a title or a header, and not cells with a slip in them."""
    filled = [field for field in row[:1000] if field]
    words = sum(map(is_word, filled))
    cells = sum(state_of(field) is not None for field in filled)
    if not words or not cells:
        return words > 0
    begins_with_a_word = is_word(filled[0]) and len(filled[0]) > 1
    return words > cells or (words == cells and begins_with_a_word and not has_labels)


def _without_blank_lines(rows: list[Row]) -> list[Row]:
    """Return the rows without the lines that are only spacing."""
    explicit = fields.spells_out_dead_cells(rows)
    gapless = explicit and all(all(trimmed(row)) for _, row in rows)
    kept = [n for n, (_, row) in enumerate(rows) if (any(row) if gapless else row)]
    steps = {later - earlier for earlier, later in pairwise(kept)}
    if steps <= {1} or (steps == {2} and not rows[kept[0] + 1][1] and len(kept) > 2):
        return [rows[n] for n in kept]
    if not explicit:
        return rows[kept[0] : kept[-1] + 1]
    gap = next(earlier + 1 for earlier, later in pairwise(kept) if later - earlier > 1)
    cause = "an empty line could be a row of dead cells, or only a gap."
    raise broken(rows[gap][0], f"{cause} Fill it with zeros, or remove it.")
