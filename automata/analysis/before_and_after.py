"""Checking a rule by an example: one picture must become another."""

from itertools import zip_longest
from typing import Any

from automata.board.endless.growing import reshape
from automata.board.filling import texts
from automata.board.filling.crowded_texts import thinned_out
from automata.board.showing.text import full_symbol
from automata.controller import Controller
from automata.core.base_controller import grid_of
from automata.core.parameters.in_force import in_force
from automata.errors import BadValueError, CheckError, brief, whole_number
from automata.patterns import printing
from automata.rules.notation.strings import as_rule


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
    model = rule if isinstance(rule, Controller) else Controller(as_rule(rule), 1, 1)
    grid_of(model).geometry.rectangle("a pattern")
    size, size_after = _size(model, before), _size(model, after)
    if size != size_after:
        raise BadValueError(
            f"The pictures must be of one size, not {size} and {size_after}."
        )
    board = model if model is rule else Controller(model.cell_type, *size, seed=0)
    start, expected = (_showing(board, picture) for picture in (before, after))
    got = start.copy().step(steps)
    for game in start, expected:  # An endless board may have grown.
        reshape(grid_of(game), grid_of(got).geometry.space)
    wrong = [
        _symbol(got, ours) != _symbol(expected, theirs)
        for ours, theirs in zip(got, expected, strict=True)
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


def _size(game: Controller[Any], text: str) -> tuple[int, int]:
    """Return the width and height of a picture in a board's symbols, or the usual ones."""
    text, _ = thinned_out(grid_of(game), text)
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if not rows:
        raise BadValueError(
            "assert_becomes() takes two text pictures, and one is empty."
        )
    # This settles it if the picture could be read in two ways, as 12 could.
    spaced = any(len(words) > 1 for words in rows)
    width = max(len(words) if spaced else len(words[0]) for words in rows)
    found = texts.read(grid_of(game), text, (width, len(rows)), is_typed=True)
    size = found.sketch.size if isinstance(found, texts.Drawn) else found.size
    if size is None:
        raise BadValueError(f"assert_becomes() takes pictures, not {brief(text)}.")
    return size


def _showing(board: Controller[Any], picture: str) -> Controller[Any]:
    return board.copy().clear().place(picture)


@in_force
def _symbol(game: Controller[Any], cell: Any) -> str:
    return full_symbol(grid_of(game), cell)


def _side_by_side(pictures: dict[str, str]) -> str:
    columns = [[title, *rows.splitlines()] for title, rows in pictures.items()]
    widths = [max(map(len, column)) for column in columns]
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
