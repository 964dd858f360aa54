"""Grids of numbers, as a spreadsheet saves them or as people type them."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from automata.patterns import fields, picture
from automata.patterns.fields import Row, state_of, trimmed
from automata.patterns.sketch import Sketch, broken, numbered_lines


def read(text: str) -> Sketch:
    """Return what a grid holds. Titles, headers and row labels are left out."""
    fields.count_first(text)
    rows = list(_split(text))
    top = next(
        (n for n, (_, row) in enumerate(rows) if any(row) and not _is_words(row)),
        len(rows),
    )
    words = [n for n in range(top) if any(rows[n][1])]
    header = trimmed(rows[words[-1]][1]) if words else []
    rows = _without_blank_lines(rows[words[-1] + 1 if words else 0 :])
    if not _names_every_column(header):
        rows = _without_labels(rows, has_corner=header[:1] == [""])
        fields.refuse_positions(rows)
    return fields.draw(rows)


def write(rows: Sequence[Sequence[int]]) -> str:
    """Return rows as CSV, with a header only if some states could pass for labels."""
    is_one_column = all(len(row) == 1 for row in rows)
    end = "," if is_one_column else ""  # Without it, 10 would be read as two cells.
    text = "".join(",".join(map(str, row)) + end + "\r\n" for row in rows) or "0\r\n"
    if any(max(row) > 1 for row in rows):
        numbered = [(0, list(map(str, row))) for row in rows]
        if len(rows[0]) <= 2 or _without_labels(numbered, has_corner=False) != numbered:
            return ",".join(f"c{x}" for x in range(len(rows[0]))) + end + "\r\n" + text
    return text


def _split(text: str) -> Iterator[Row]:
    """Yield each line's fields. The last rows show what separates them."""
    lines = [
        (number, line)
        for number, line in numbered_lines(text)
        if not re.match(r"(?i)\s*(sep=.\s*$|```)", line) and not picture.is_remark(line)
    ]
    sample = [
        line
        for _, line in lines[-200:]
        if not _is_words(re.split(r"[\s,;|\"]+", line[:999]))
    ]
    inner = [line.strip() for line in sample]
    separator = next(
        (mark for mark in ";\t,|" if any(mark in line for line in inner)), ""
    )
    if (
        not separator
        and any("\t" in line for line in sample)
        and len(set(inner) - {""}) <= 2
    ):
        separator = "\t"  # Tabs round lone marks are empty cells, not indentation.
    spaced = any(re.search(r"\d +\d", line) for line in inner)
    for number, line in lines:
        if separator and line.strip(" "):
            line = line if separator == "\t" else line.strip()
            try:
                row = next(
                    csv.reader([line], delimiter=separator, skipinitialspace=True)
                )
            except (csv.Error, StopIteration):
                raise broken(number, "this is not a row of cells.") from None
            yield number, [field.strip() for field in row]
        elif not spaced and re.fullmatch(r'"?[0-9]+"?', line.strip()):
            yield number, list(line.strip().strip('"'))
        else:
            yield number, [word.strip('"') for word in line.split()]


def _is_words(row: list[str]) -> bool:
    """Say whether a row is a title or a header, and not cells with a slip in them."""
    filled = [field for field in row if field]
    words = [
        field
        for field in filled
        if state_of(field) is None
        and re.search(r"[^\W\d_]", field)
        and not re.fullmatch(
            r"(?i)#.*|n/?a|nan|-?inf(inity)?|null|none|[-+\d.]+e[-+\d]+|[01]*[a-z][01]{2,}|[01]+[a-z][01]*",
            field,
        )
    ]
    prose = words and words[0] == filled[0] and sum(map(str.isalpha, words[0])) > 3
    return 2 * len(words) > len(filled) or bool(
        prose and len(filled) <= 2 * len(words) and not words[0][-1].isdigit()
    )


def _names_every_column(header: list[str]) -> bool:
    """Say whether a header is such as ``c0, c1, c2``, so that no column holds labels."""
    stems = {name.rstrip("0123456789") for name in header}
    return len(stems) == 1 and all(
        re.fullmatch(r"[^\W\d]\w*\d", name) for name in header
    )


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


def _without_labels(rows: list[Row], *, has_corner: bool) -> list[Row]:
    """Return the rows without the numbers or names that label rows and columns."""
    if len(rows) > 1:
        first, labels = trimmed(rows[0][1]), [row[0] for _, row in rows[1:] if row]
        if first[:1] == [""] and _counts_up(first[1:], 2) and _counts_up(labels, 2):
            has_corner, rows = True, rows[1:]
        elif _counts_up(first, 3) and _two_states(row for _, row in rows[1:]):
            rows = rows[1:]
    labels = [row[0] if row else "" for _, row in rows]
    named = len(rows) > 1 and all(
        state_of(label) is None and label[:1].isalpha() for label in labels
    )
    numbered = _counts_up(labels, 1 if has_corner else 3) and (
        has_corner or _two_states(row[1:] for _, row in rows)
    )
    if (named or numbered) and any(len(row) > 1 for _, row in rows):
        return [(number, row[1:]) for number, row in rows]
    return rows


def _counts_up(labels: list[str], least: int) -> bool:
    """Say whether there are at least `least` labels, going up from 0 or from 1."""
    return len(labels) >= least and any(
        all(label == str(n) for n, label in enumerate(labels, start))
        for start in (0, 1)
    )


def _two_states(rows: Iterable[list[str]]) -> bool:
    return all(state_of(field) in (0, 1) for row in rows for field in set(row))
