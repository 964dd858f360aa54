"""Checking a rule by an example: one picture must become another."""

from itertools import zip_longest
from typing import Any

from automata import looks
from automata.core.controller import Controller
from automata.errors import BadValueError, CheckError, whole_number
from automata.guards import grid_of
from automata.models.notation.strings import as_rule
from automata.patterns import picture, printing, reading
from automata.spelling import names_its_arguments


@names_its_arguments
def assert_becomes(
    rule: type[Any] | str | Controller[Any], before: str, after: str, steps: int = 1
) -> None:
    """Fail, with the difference side by side, unless one picture becomes another.

    With a class or a rule string, the board is the size of the pictures, with a
    fixed edge. For anything else, such as agents or a torus, give a controller of
    that size. It is copied, not changed.

    >>> try:
    ...     assert_becomes(LifeCell, "... \\n OOO \\n ...", ".O. \\n .O. \\n ...")
    ... except AssertionError as difference:
    ...     print(difference)
    After 1 step, 1 cell is not as expected (marked x).
    before   expected   got
    □ □ □    □ ■ □      □ ■ □   . . .
    ■ ■ ■    □ ■ □      □ ■ □   . . .
    □ □ □    □ □ □      □ ■ □   . x .
    """
    __tracebackhide__ = True
    steps = whole_number(steps, "The number of steps", least=0)
    size = _size(before)
    if size != _size(after):
        raise BadValueError(
            f"The pictures must be of one size, not {size} and {_size(after)}."
        )
    if isinstance(rule, Controller):
        board = rule.copy().clear()
    else:
        board = Controller(as_rule(rule), *size, seed=0)
    start, expected = board.copy().place(before), board.place(after)
    got = start.copy().step(steps)
    wrong = [
        _look(got, ours) != _look(expected, theirs)
        for ours, theirs in zip(got.cells, expected.cells, strict=True)
    ]
    if count := sum(wrong):
        marks = printing.render(
            lambda x, y: ".x"[wrong[y * got.width + x]], (0, 0, got.width, got.height)
        )
        columns = {
            "before": str(start),
            "expected": str(expected),
            "got": str(got),
            "": "\n".join(marks),
        }
        raise CheckError(
            f"After {steps} {'step' if steps == 1 else 'steps'}, {count} "
            f"{'cell is' if count == 1 else 'cells are'} not as expected (marked x).\n"
            + _side_by_side(columns)
        )


def _size(source: str) -> tuple[int, int]:
    rows = [line.split() for _, line in picture.rows_of(reading.tidy(source))]
    if not rows:
        raise BadValueError(
            "assert_becomes() takes two text pictures, and one is empty."
        )
    spaced = any(len(words) > 1 for words in rows)
    width = max(len(words) if spaced else len("".join(words)) for words in rows)
    return width, len(rows)


def _look(game: Controller[Any], cell: Any) -> str:
    return looks.printed_symbol(grid_of(game), cell)


def _side_by_side(pictures: dict[str, str]) -> str:
    columns = [[title, *rows.splitlines()] for title, rows in pictures.items()]
    widths = [max(map(len, column)) for column in columns]
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
