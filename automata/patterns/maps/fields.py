"""The fields of a table: how a line is cut into them, and which are numbers or names."""

import csv
import re
from contextlib import suppress

#: A mark, or None for any run of spaces.
Separator = str | None

#: What programs write in place of a number that they do not have.
MISSING = re.compile(r"(?i)[-+]?(n/?a|nan|null|none|missing|<na>|#.*|)")
_ANY_NUMBER = re.compile(r"(?ai)[-+]?((\d+[.,]?\d*|\.\d+)(e[-+]?\d+)?|inf|true|false)")


def words_in(line: str) -> list[str]:
    """Return the start of a line, cut at every sort of separator."""
    return re.findall(r'[^\s,;|"]+', line[:2000])


def is_numbers(line: str) -> bool:
    """Say whether most of a line is numbers."""
    words = words_in(line)
    return 2 * sum(bool(_ANY_NUMBER.fullmatch(word)) for word in words) > len(words)


def is_value(field: str) -> bool:
    """Say whether a field is a number, or a mark for the lack of one."""
    return bool(_ANY_NUMBER.fullmatch(field) or MISSING.fullmatch(field))


def is_name(field: str) -> bool:
    return bool(re.search(r"(?<!\w)[^\W\d_]", field[:200])) and not is_value(field)


def separator_in(row: str) -> Separator:
    """Return what separates the values in a row. In ``0,5 1,5`` it is the space."""
    row = row.strip()
    has_decimal_commas = re.match(r"[-+]?\d+(,\d+)? +[-+]?\d+(,\d+)?( |$)", row)
    marks = ";\t|" if has_decimal_commas else ";\t|,"
    return next((mark for mark in marks if mark in row), None)


def fields_in(line: str, separator: Separator) -> list[str]:
    """Return the fields of a line, without their quotes or any empty ones at the end."""
    fields = line.split(separator)
    if '"' in line:
        with suppress(csv.Error):
            text, mark = (line, separator) if separator else (line.strip(), " ")
            fields = next(csv.reader([text], delimiter=mark, skipinitialspace=True))
    fields = [field.strip() for field in fields]
    while fields and not fields[-1]:
        del fields[-1]
    return fields
