"""Stamps: what a user gave to place(), as values by their position in a box."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence, Set
from numbers import Real
from typing import TYPE_CHECKING, Any

from attrs import frozen

from automata.errors import BadTypeError, BadValueError, brief
from automata.filling.numbers import holds_numbers, value_of
from automata.filling.own_symbols import in_own_symbols, unreadable
from automata.parameters import is_number
from automata.patterns import named, reading
from automata.patterns.cells import Cells, Position
from automata.patterns.pattern import Pattern, cells_of

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid


@frozen
class Stamp:
    """Values to put down, by their position in a box."""

    width: int
    height: int
    values: Iterable[tuple[Position, Any]]


def stamp_of(grid: Grid[Cell], what: Any) -> Stamp:
    """Return the stamp for a pattern, a file, a text, positions, rows or an array."""
    if isinstance(what, Pattern):
        return _of_cells(grid, cells_of(what))
    if isinstance(what, os.PathLike):
        return stamp_of(grid, Pattern.load(what))
    if isinstance(what, str):
        return _of_text(grid, reading.tidy(what))
    if isinstance(what, Set):
        return stamp_of(grid, Pattern(dict.fromkeys(what, 1)))
    is_array = hasattr(what, "__array__")
    rows = what.__array__().tolist() if is_array else what
    if isinstance(rows, Sequence) and rows:
        if all(isinstance(row, str) for row in rows):
            return stamp_of(grid, "\n".join(rows))
        if isinstance(rows, list) and all(
            isinstance(row, tuple) and len(row) == 2 for row in rows
        ):
            raise BadValueError(
                f"{brief(rows)} could be positions or rows. For positions, give a set "
                "of them; for rows, use lists."
            )
        if all(isinstance(row, Sequence) for row in rows):
            return _of_array(grid, rows, is_array=is_array)
    raise BadTypeError(
        "place() takes a pattern, a pattern's name, a text picture or a list of rows, "
        f"not {brief(what)}. To set one cell, write game[x, y] = value."
    )


def _of_cells(grid: Grid[Cell], cells: Cells) -> Stamp:
    def values() -> Iterable[tuple[Position, Any]]:  # Not until it is known to fit.
        for y, row in cells.by_row():
            yield from (((x, y), value_of(grid, number)) for x, number in row)

    return Stamp(cells.width, cells.height, values())


def _of_array(
    grid: Grid[Cell], rows: Sequence[Sequence[Any]], *, is_array: bool
) -> Stamp:
    if len(set(map(len, rows))) > 1:
        lengths = sorted(set(map(len, rows)))
        raise BadValueError(f"The rows must be of one length, not {brief(lengths)}.")
    known = grid.legend.values
    numbers = range(len(known))
    as_numbers = all(
        isinstance(item, Real) and item in numbers for row in rows for item in row
    )
    if (
        not holds_numbers(grid)
        and all(map(is_number, known))
        and list(known) != list(numbers)
    ):
        # With states such as (-1, 0, 1), a 1 could be either. The container decides.
        if is_array and not as_numbers:
            raise BadValueError(
                f"An array holds state numbers, from 0 to {numbers[-1]}. For the states "
                f"of {grid.cell_type.__name__} themselves, give array.tolist()."
            )
        as_numbers = is_array
    if as_numbers:
        rows = [[value_of(grid, item) for item in row] for row in rows]
    return _of_rows(grid, rows)


def _of_rows(grid: Grid[Cell], rows: Sequence[Sequence[Any]]) -> Stamp:
    width, blank = max(map(len, rows)), grid.legend.blank
    values = (
        ((x, y), row[x] if x < len(row) else blank)
        for y, row in enumerate(rows)
        for x in range(width)
    )
    return Stamp(width, len(rows), values)


def _of_text(grid: Grid[Cell], source: str) -> Stamp:
    """Read a name, a picture in the board's own symbols, or any pattern format."""
    if named.is_named(source):
        return stamp_of(grid, Pattern.named(source))
    if rows := in_own_symbols(grid, source):
        return _of_rows(grid, rows)
    try:
        sketch = reading.read(source)
    except BadValueError as error:
        raise unreadable(grid, source.strip(), error) from None
    if sketch.size is None:
        return _of_cells(grid, Cells(sketch.rows))
    width, height = sketch.size
    values = (
        ((x, y), value_of(grid, sketch.rows.get(y, {}).get(x, 0)))
        for y in range(height)
        for x in range(width)
    )
    return Stamp(width, height, values)
