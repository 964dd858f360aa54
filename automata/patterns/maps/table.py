"""Table: the numbers that a text holds, and the ways from them to a pattern and to CSV."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from attrs import frozen

from automata.errors import BadValueError
from automata.patterns.cells import check_population
from automata.patterns.positions import may_be_positions
from automata.patterns.sketch import Sketch

if TYPE_CHECKING:
    from numpy.typing import NDArray

#: A line above a table, to say that its numbers are states and not state numbers.
STATES = "# states"
AS_A_MAP = (
    "As a map it needs a rule: use load(path, rule=...) or the command's --rule, or give "
    "its Path to place()"
)


@frozen(eq=False)
class Table:
    """The numbers of a table, in one of the ways in which its text can be read."""

    #: They are [y, x]. Where a map has no data, they are masked.
    numbers: NDArray[Any]
    #: The line of the text that each row is on, if the rows are its lines.
    lines: Sequence[int] = ()
    #: How many columns of labels stand before the numbers.
    labels: int = 0
    #: The fields of each title, comment and header above the numbers.
    above: Sequence[Sequence[str]] = ()
    #: Completes "This table could be 3x2, ...", if there is another way to read it.
    reading: str = "with every number a cell"
    states_its_size: bool = False
    #: Whether it is digits and commas alone, as state numbers are saved.
    is_plain: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.numbers.shape[1], self.numbers.shape[0]

    @property
    def holds_states(self) -> bool:
        """Whether a line above the numbers says that they are the states themselves."""
        return any(list(fields) == [STATES[2:]] for fields in self.above)

    def where(self, x: int, y: int) -> str:
        """Return how an error begins, if it is about one of the numbers."""
        if not self.lines:
            return f"At ({x}, {y})"
        return f"Line {self.lines[y]}, column {self.labels + x + 1}"

    def refuse_positions(self) -> None:
        """Refuse two columns of state numbers that could be the x and y of live cells."""
        is_a_grid = any(map(names_every_column, self.above)) or not self.lines
        if self.size[0] == 2 and not is_a_grid:
            are_bits = self.numbers.min() >= 0 and self.numbers.max() <= 1
            if self.states_its_size or not are_bits:
                raise may_be_positions(self.lines[0])


def names_every_column(header: Sequence[str]) -> bool:
    """Say whether a header is such as ``c0, c1, c2``, which names no column of labels."""
    stems = {name.rstrip("0123456789") for name in header}
    return len(stems) == 1 and all(
        re.fullmatch(r"[^\W\d]+\d+", name) for name in header
    )


def the_one(
    readings: list[Table], suits: Callable[[Table], bool], board: tuple[int, int] | None
) -> Table:
    """Return the reading that is the size of a board, or else the only one that suits it."""
    fitting = [table for table in readings if table.size == board] or readings
    if len(fitting) > 1:
        fitting = list(filter(suits, fitting)) or fitting[:1]
    if len(fitting) == 1:
        return fitting[0]
    ways = ", or ".join("{}x{}, {}".format(*way.size, way.reading) for way in fitting)
    raise BadValueError(
        f"This table could be {ways}. Remove any labels, or place it on a board of the "
        "size that is meant. To say that every number is a cell, add a first line that "
        "names each column, such as '# c0,c1,c2'."
    )


def first_place(marked: NDArray[Any]) -> tuple[int, int]:
    """Return the x and y of the first True in an array, row by row."""
    y, x = divmod(int(marked.argmax()), marked.shape[1])
    return x, y


def sketch_of(readings: list[Table]) -> Sketch:
    """Return a table of state numbers as a pattern's sketch."""
    import numpy as np

    table = the_one(readings, lambda way: bool(way.numbers.max() <= 1), None)
    if table.holds_states:
        raise BadValueError(
            "This table holds states, and a pattern holds state numbers. Give its Path to "
            "place(), or open it with load(path, rule=...)."
        )
    table.refuse_positions()
    numbers = np.ma.filled(table.numbers, 0)
    if (wrong := (numbers != abs(numbers).clip(0, 10**9) // 1)).any():
        x, y = first_place(wrong)
        raise BadValueError(
            f"{table.where(x, y)}: {numbers[y, x]} is not a state number, such as 0 for dead "
            f"or 1 for alive. {AS_A_MAP}."
        )
    check_population(int(np.count_nonzero(numbers)))
    sketch = Sketch(states_its_size=table.states_its_size)
    for y, row in enumerate(numbers.astype(np.int64).tolist()):
        sketch.rows[y] = {x: number for x, number in enumerate(row) if number}
    sketch.drawn_in(*table.size)
    return sketch


def is_as_saved(text: str) -> bool:
    """Say whether a text begins with one of the comments that `write` may add."""
    return text.startswith((STATES, "# c0"))


def write(rows: Sequence[Sequence[float]], *, as_states: bool = False) -> str:
    """Return rows of ints or floats as CSV, which gives them back exactly.

    Comments come first if the numbers could pass for something else.
    """
    rows = rows or [[0]]
    lines = [",".join(map(repr, row)) for row in rows]
    edges = rows[0], [row[0] for row in rows]
    like_labels = any(list(map(repr, edge[:3])) == ["0", "1", "2"] for edge in edges)
    like_positions = len(rows[0]) == 2 and not all(
        re.fullmatch("[01],[01]", s) for s in lines
    )
    if like_labels or like_positions or len(rows[0]) == 1:
        lines.insert(0, "# " + ",".join(f"c{x}" for x in range(len(rows[0]))))
    return "\r\n".join([STATES] * as_states + lines) + "\r\n"
