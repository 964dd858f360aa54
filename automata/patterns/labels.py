"""The names and numbers that label the rows and columns of a grid."""

import re
from collections.abc import Iterable

from automata.errors import BadValueError
from automata.patterns.fields import Row, state_of, trimmed
from automata.patterns.size import SIZE

#: What a program writes for a missing number, and packed cells with a slip in them.
_NOT_A_WORD = re.compile(r"(?i)#.*|n/?a|nan|inf(inity)?|null|none|[a-z][01]{2,}")


def is_word(field: str) -> bool:
    """Say whether a field is a name, and not a cell or a bad attempt at one."""
    return (
        bool(re.search(r"(?<!\w)[^\W\d_]", field[:200]))
        and state_of(field) is None
        and not SIZE.fullmatch(field)
        and not _NOT_A_WORD.fullmatch(field.lstrip("+-"))
    )


def names_every_column(header: list[str]) -> bool:
    """Say whether a header is such as ``c0, c1, c2``, so that no column holds labels."""
    stems = {name.rstrip("0123456789") for name in header}
    return len(stems) == 1 and all(
        re.fullmatch(r"[^\W\d]\w*\d", name) for name in header
    )


def is_one_short(header: list[str], rows: list[Row]) -> bool:
    """Say whether a header has left out the corner above a column of row numbers."""
    return (
        len(header) > 1
        and all(len(trimmed(row)) == len(header) + 1 for _, row in rows if any(row))
        and _counts_up([row[0] for _, row in rows if any(row)], 2)
    )


def has_numbered_edges(rows: list[Row], *, is_indented: bool = False) -> bool:
    """Say whether both the rows and the columns are numbered, with no corner.

    Small labels look like cells, as in "0 1" above "0 0 1" and "1 1 1". So there must
    be three one way, unless the first line `is_indented` to stand above its columns.
    """
    first = trimmed(rows[0][1])
    is_plain = is_indented or max(len(first), len(rows) - 1) > 2
    return is_plain and _counts_up(first, 2) and is_one_short(first, rows[1:])


def without_labels(
    rows: list[Row],
    states: float = 2,
    *,
    has_corner: bool = False,
    is_indented: bool = False,
) -> list[Row]:
    """Return the rows without their labels, for a board with that number of `states`."""
    if len(rows) > 1:
        first, labels = trimmed(rows[0][1]), [row[0] for _, row in rows[1:] if row]
        is_corner = bool(first) and (not first[0] or is_word(first[0]))
        are_labels = _counts_up(labels, 2) or all(map(is_word, labels))
        if has_numbered_edges(rows, is_indented=is_indented) or (
            is_corner and are_labels and _counts_up(first[1:], 2)
        ):
            has_corner, rows = True, rows[1:]
        elif _label_two_states(first, (row for _, row in rows[1:]), states):
            rows = rows[1:]
    labels = [row[0] if row else "" for _, row in rows]
    named = len(rows) > 1 and all(
        state_of(label) is None and label[:1].isalpha() for label in labels
    )
    if any(len(row) > 1 for _, row in rows) and (
        named
        or (has_corner and _counts_up(labels, 1))
        or _label_two_states(labels, (row[1:] for _, row in rows), states)
    ):
        return [(number, row[1:]) for number, row in rows]
    return rows


def _label_two_states(
    labels: list[str], rest: Iterable[list[str]], states: float
) -> bool:
    """Say whether some numbers count up beside two states, and are not states too."""
    if not _counts_up(labels, 3) or any(
        state_of(field) not in (0, 1) for row in rest for field in set(row)
    ):
        return False
    if int(labels[-1]) < states:
        raise BadValueError(
            f"The numbers {', '.join(labels[:3])} along the edge of this grid could be "
            "labels or cells. Remove them or, to say that they "
            "are cells, add a first line such as 'c0,c1,c2'."
        )
    return True


def _counts_up(labels: list[str], least: int) -> bool:
    """Say whether there are at least `least` labels, going up from 0 or from 1."""
    return len(labels) >= least and any(
        all(label == str(n) for n, label in enumerate(labels, start))
        for start in (0, 1)
    )
