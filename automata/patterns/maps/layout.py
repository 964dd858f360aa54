"""Reading a table as spreadsheets, pandas, NumPy and MATLAB write it.

Above the numbers there may be titles, comments, a size and a header, and beside them a
column of labels. All the rest is values.
"""

import re
from collections import Counter
from itertools import islice

from attrs import evolve

from automata.errors import BadValueError
from automata.patterns.lines import (
    HEADING,
    SPREADSHEET_ERROR,
    Line,
    is_prompt,
    without_margins,
)
from automata.patterns.maps import labels, values
from automata.patterns.maps.fields import (
    Separator,
    fields_in,
    is_name,
    is_numbers,
    is_value,
    separator_in,
)
from automata.patterns.maps.table import Table, names_every_column
from automata.patterns.size import SIZE, below_size

Above = list[list[str]]  # The fields of each line above the numbers.

_NO_TABLE = "There is no table here: no line is a row of numbers."
_COMMENT = re.compile(r'"?[#%](?![,;]\s*[-\d])')


def read(lines: list[Line], *, may_be_a_column: bool = False) -> list[Table]:
    """Return each way in which a table can be read. Usually there is only one.

    Lines such as 548 have a cell for each digit, unless they `may_be_a_column` too.
    """
    body = without_margins([line for line in lines if not _is_remark(line[1])], " \t,;")
    model = _typical_row(body)
    separator, is_packed = separator_in(model), model.strip(' \t"').isdecimal()
    most = values.MAX_CELLS // len(body)  # A huge line is cut only as far as the limit.
    values.check_size(len(model.strip(",; \t").split(separator, most)), len(body))

    def cut(line: str) -> list[str]:
        return list(line.strip(' \t"')) if is_packed else fields_in(line, separator)

    width = len(cut(model))
    top = next(
        index
        for index, (_, line) in enumerate(body)
        if line is model or SIZE.fullmatch(line[:200]) or _is_row(cut(line), width)
    )
    above = [
        fields_in(line.lstrip("#% "), separator)
        for number, line in lines[: body[top][0]]
        if number < body[top][0] and line.strip(" \t,;#%")
    ]
    is_indented = top and body[top - 1][1].startswith(" ") and body[top][1][0] != " "
    if is_indented and separator is None:  # A header may leave room for labels.
        above[-1].insert(0, "")
    if is_packed:
        return _digits_or_a_column(body[top:], above, may_be_a_column=may_be_a_column)
    # In a single column an empty line is a missing value, and so are bare tabs.
    spaces = "" if width == 1 else " " if separator == "\t" else None
    rows = [row for row in body[top:] if spaces == "" or row[1].strip(spaces)]
    return _readings(rows, above, separator)


def _is_remark(line: str) -> bool:
    start = line[:200].strip()
    is_comment = _COMMENT.match(start) and not SPREADSHEET_ERROR.match(
        start.lstrip('"')
    )
    return bool(
        is_comment or is_prompt(start) or (" " in start and HEADING.match(start))
    )


def _typical_row(body: list[Line]) -> str:
    """Return the last row of numbers, or the one above it if the last seems cut short."""
    rows = list(islice((line for _, line in reversed(body) if is_numbers(line)), 2))
    if not body:
        raise BadValueError(_NO_TABLE)
    rows = rows or [body[-1][1]]
    is_cut = rows[0].strip().isdecimal() and not SIZE.fullmatch(rows[-1][:200])
    return rows[-1] if is_cut else rows[0]


def _is_row(fields: list[str], width: int) -> bool:
    """Say whether a line is values, even with a bad one among them, and not a title."""
    counts = Counter(filter(None, fields))
    names = sum(n for field, n in counts.items() if is_name(field))
    numbers = sum(n for field, n in counts.items() if is_value(field))
    if not names:
        return bool(counts)
    if numbers:
        return len(fields) == width or numbers + is_value(fields[0]) > names
    # No header gives every column one name, so this is such as err,err,err.
    return names == width > 1 and len(counts) == 1


def _digits_or_a_column(
    rows: list[Line], above: Above, *, may_be_a_column: bool
) -> list[Table]:
    """Return the readings of lines that have no separator in them."""
    rows = [(number, line.strip(' \t"')) for number, line in rows]
    if any(len(fields) == 1 and names_every_column(fields) for fields in above):
        return [_table(rows, above, None)]
    readings = []
    if may_be_a_column and not any(re.match(r"0\d|\S+\s", line) for _, line in rows):
        readings = [_table(rows, above, None)]
        lengths = {len(line) * line.isdecimal() for _, line in rows}
        if len(lengths) > 1 or max(lengths) <= 1:
            return readings
    rows, has_size = below_size(rows, lambda line: len(line) * line.isdecimal())
    values.check_size(max((len(line) for _, line in rows), default=0), len(rows))
    spaced = [(number, ";".join(line)) for number, line in rows if line]
    table = _table(spaced, above, ";", has_size=has_size)
    return [*readings, evolve(table, reading="with a cell for each digit")]


def _readings(rows: list[Line], above: Above, separator: Separator) -> list[Table]:
    """Return the table without its labels or, if they are in doubt, both with and without."""
    if any('"' in line for _, line in rows):
        rows = [
            (number, "\t".join(fields_in(line, separator))) for number, line in rows
        ]
        separator = "\t"
    start = labels.first_labelled_row(rows, above[-1] if above else [], separator)
    if start is not None:
        rows = [(n, "".join(line.split(separator, 1)[1:])) for n, line in rows[start:]]
        table = _table(rows, above, separator, labels=1)
        return (
            [table]
            if start
            else [table, *labels.other_readings(table, rows, separator)]
        )
    has_size = False
    # A first row with a gap at its end is not a size.
    if not (separator and rows[0][1].rstrip(" ").endswith(separator)):
        rows, has_size = below_size(
            rows, lambda line: len(fields_in(line, separator)) * is_numbers(line)
        )
    table = _table(rows, above, separator, has_size=has_size)
    return [table, *labels.other_readings(table, rows, separator)]


def _table(
    rows: list[Line],
    above: Above,
    separator: Separator,
    *,
    labels: int = 0,
    has_size: bool = False,
) -> Table:
    """Return the table in some rows that are known to be values alone."""
    if not rows:
        raise BadValueError(_NO_TABLE)
    first, header = rows[0][1], above[-1] if above else []
    # A separator at the end of each row adds no column, unless the header names one there.
    is_named = separator and len(header) == labels + first.count(separator) + 1 > 1
    if not (is_named and first.rstrip(" ").endswith(separator or " ")):
        rows = [(number, line.rstrip(f" {separator or ''}")) for number, line in rows]
    numbers = values.array_of(rows, separator, labels)
    is_plain = bool(re.fullmatch(r"\d+(,\d*)*", first[:2000])) and not labels
    return Table(
        numbers,
        [number for number, _ in rows],
        labels,
        above,
        states_its_size=has_size,
        is_plain=is_plain and not has_size and all(map(names_every_column, above)),
    )
