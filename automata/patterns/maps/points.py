"""Tables with a line for each cell, under a header such as ``x,y,height``."""

import re

from automata.errors import BadValueError
from automata.patterns.maps.table import Table, first_place
from automata.patterns.maps.values import check_size
from automata.patterns.sketch import broken

_ACROSS = re.compile(
    r"(?i)(x|cols?|columns?|lon|long|lng|longitude|easting)(?![a-z\d])"
)
_DOWN = re.compile(r"(?i)(y|rows?)(?![a-z\d])")
_UP = re.compile(r"(?i)(lat|latitude|northing)(?![a-z\d])")
#: A spreadsheet's letters have an X and a Y too, so a header as wide as that is not ours.
_MOST_COLUMNS = 24


def arranged(readings: list[Table], field: object = None) -> list[Table]:
    """Return a table of x, y and values as the map that it lists, and any other as it is.

    If there are several columns of values, `field` names the one that is wanted.
    """
    table = readings[0]
    width = table.size[0]
    for fields in table.above if width <= _MOST_COLUMNS else ():
        names = (
            list(fields[-width:]) if len(fields) - width in (0, table.labels) else []
        )
        xs = [n for n, name in enumerate(names) if _ACROSS.match(name)]
        ys = [n for n, name in enumerate(names) if _DOWN.match(name) or _UP.match(name)]
        if len(xs) == len(ys) == 1:
            return [_as_a_map(table, names, xs[0], ys[0], str(field))]
    return readings


def _as_a_map(table: Table, names: list[str], x: int, y: int, field: str) -> Table:
    import numpy as np

    others = [name for n, name in enumerate(names) if n not in (x, y)]
    if len(others) != 1 and field not in others:
        raise BadValueError(
            f"A map has one column of values beside {names[x]} and {names[y]}, and this table "
            f"has {others or 'none'}. Leave just one or, if the states have a field of "
            "that name, choose it with place(..., field=...)."
        )
    wanted = names.index(field if field in others else others[0])
    (xs, columns), (ys, rows) = (
        np.unique(table.numbers[:, n], return_inverse=True) for n in (x, y)
    )
    check_size(len(xs), len(ys))
    for name, found in (names[x], xs), (names[y], ys):
        steps = np.diff(found)
        if len(steps) and not steps.max() < 1.1 * steps.min():
            raise BadValueError(
                f"The values of {name} do not go up in equal steps: after "
                f"{found[steps.argmax()]} comes {found[steps.argmax() + 1]}. A map needs a "
                "line for each cell."
            )
    # Mapping programs list the north first, where y is greatest. Our own y goes down.
    are_positions = ys[0] % 1 == 0 and ys[-1] - ys[0] == len(ys) - 1 and ys[0] <= 1
    if _UP.match(names[y]) or (rows[0] > rows[-1] == 0 and not are_positions):
        ys, rows = ys[::-1], len(ys) - 1 - rows
    places = rows * len(xs) + columns
    counts = np.bincount(places, minlength=len(xs) * len(ys)).reshape(len(ys), -1)
    if (counts != 1).any():
        across, down = first_place(counts != 1)
        cell = f"{names[x]} = {xs[across]}, {names[y]} = {ys[down]}"
        if not counts[down, across]:
            raise BadValueError(
                f"No line gives {cell}. A map needs a line for each cell."
            )
        again = np.flatnonzero(places == down * len(xs) + across)[1]
        raise broken(table.lines[again], f"{cell} has been given already.")
    return Table(table.numbers[places.argsort(), wanted].reshape(counts.shape))
