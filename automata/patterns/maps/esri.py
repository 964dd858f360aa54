"""ESRI's ASCII grid, in which elevation maps are usually handed out::

ncols 3
nrows 2
xllcorner 100.0
yllcorner 200.0
cellsize 30
NODATA_value -9999
12 14 15
11 -9999 13
"""

import re
from itertools import groupby

from automata.errors import BadValueError
from automata.patterns.lines import Line, is_prompt
from automata.patterns.maps import values
from automata.patterns.maps.table import Table
from automata.patterns.sketch import broken

START = re.compile(r"(?i)\s*n(cols|rows)[ \t,;]+\d")
_SETTING = re.compile(
    r"(?i)\s*(n(?:cols|rows)|[xy]ll\w+|cellsize|d[xy]|nodata\w*)\s+(\S+)\s*"
)
#: The format's own default, for a file with no NODATA_value.
_NO_DATA = "-9999"


def read(lines: list[Line]) -> Table:
    """Return the numbers of a grid, with the north at the top and no data masked."""
    import numpy as np

    lines = [(n, line) for n, line in lines if line.strip() and not is_prompt(line)]
    header = {}
    while lines and (setting := _SETTING.fullmatch(lines[0][1][:200])):
        header[setting[1].lower().partition("_")[0]] = setting[2].replace(",", ".")
        del lines[0]
    no_data = header.get("nodata", _NO_DATA).lower()
    sizes = [header.get(key, "") for key in ("ncols", "nrows")]
    if not (
        all(re.fullmatch(r"[1-9]\d{0,17}", size) for size in sizes)
        and (values.NUMBER.fullmatch(no_data) or no_data == "nan")
    ):
        raise broken(
            1, "an ESRI grid begins with lines such as 'ncols 3' and 'nrows 2'."
        )
    width, height = map(int, sizes)
    values.check_size(width, height)
    if no_data == "nan":
        no_data = "-inf"
        lines = [(n, re.sub("(?i)-?nan", no_data, line)) for n, line in lines]
    lines = [(number, line.replace(",", ".")) for number, line in lines]
    # A row may run over several lines, so the lines need not be of one length.
    groups = groupby(lines, key=lambda line: len(line[1].split()))
    parts = [values.array_of(list(group), None).ravel() for _, group in groups]
    if (count := sum(map(len, parts))) != width * height:
        raise BadValueError(
            f"This grid's header says {width} columns and {height} rows, which is "
            f"{width * height:,} values, but it has {count:,}."
        )
    numbers, mark = np.concatenate(parts).reshape(height, width), float(no_data)
    # The lowest float32 is a usual mark, and programs round it in different ways.
    is_missing = numbers <= -3.4e38 if mark <= -3.4e38 else numbers == mark
    return Table(np.ma.masked_array(numbers, is_missing))
