"""The labels that pandas, R and spreadsheets put beside the rows and above the columns."""

from collections.abc import Sequence

from attrs import evolve

from automata.patterns.lines import Line
from automata.patterns.maps.fields import Separator, fields_in, is_name
from automata.patterns.maps.table import Table, names_every_column


def first_labelled_row(
    rows: list[Line], header: Sequence[str], separator: Separator
) -> int | None:
    """Return the row at which a first column of labels begins, if there surely is one."""
    starts = _starts(rows, separator)
    first = fields_in(rows[0][1], separator)
    width = len(fields_in(rows[-1][1], separator))
    is_headed = len(header) == width > 1 and all(header[1:])
    if is_headed and separator and not header[0] and (width > 2 or _counts_up(starts)):
        return 0
    if len(rows) == 1:
        return None
    if _are_names(starts):
        return 0
    # Above the labels is a corner. It is empty or a name, or is left out of a printed table.
    is_indented = separator is None and rows[0][1].startswith(" ")
    has_corner = len(first) == width and (not first[0] or is_name(first[0]))
    numbers = first[1:] if has_corner else first if is_indented else []
    if len(numbers) == width - 1 > 0 and _counts_up(numbers):
        return 1 if _counts_up(starts[1:]) or _are_names(starts[1:]) else None
    names = list(filter(None, header))
    is_one_short = len(names) == width - 1 and names_every_column(names)
    return 0 if is_one_short and _counts_up(starts) else None


def other_readings(table: Table, rows: list[Line], separator: Separator) -> list[Table]:
    """Return a table without its first row, and without its first column, if they count up.

    With no corner to show it, such numbers may be labels or values. pandas writes them so
    with index=False or header=False, and R does below a header that is one name short.
    """
    numbers, (width, height) = table.numbers, table.size
    header = table.above[-1] if table.above else []
    if table.states_its_size or (len(header) == width and names_every_column(header)):
        return []

    def as_from_pandas(labels: list[str]) -> bool:
        # Among ints, 0 and 1 say too little.
        least = 2 if numbers.dtype.kind == "f" else 3
        is_long = len(labels) >= least and (labels[0] == "0" or table.labels > 0)
        return separator is not None and is_long and _counts_up(labels)

    readings, starts = [], _starts(rows, separator)
    has_no_header = height > 1 and len(header) != table.labels + width
    if has_no_header and as_from_pandas(fields_in(rows[0][1], separator)):
        below = evolve(table, numbers=numbers[1:], lines=table.lines[1:])
        readings.append(evolve(below, reading="with labels in the first row"))
    is_one_short = height > 1 and len(list(filter(None, header))) == width - 1
    is_labelled = is_one_short and (header[:1] == [""] or _counts_up(starts))
    if width > 2 and not table.labels and (is_labelled or as_from_pandas(starts)):
        beside = evolve(table, numbers=numbers[:, 1:], labels=1)
        readings.append(evolve(beside, reading="with labels in the first column"))
    return readings


def _starts(rows: list[Line], separator: Separator) -> list[str]:
    """Return the first field of each row."""
    return [(line.split(separator, 1) or [""])[0].strip() for _, line in rows]


def _are_names(labels: list[str]) -> bool:
    return all(map(is_name, labels)) and len(set(labels)) == len(labels)


def _counts_up(labels: list[str]) -> bool:
    """Say whether some labels go up from 0 or from 1."""
    return any(
        all(label == str(n) for n, label in enumerate(labels, start))
        for start in (0, 1)
    )
