"""Stamps: what a user gave to place(), as values by their position in a box."""

import os
from collections.abc import Callable, Iterable, Sequence, Set
from numbers import Real
from typing import Any

from attrs import frozen

from automata.board.endless.beyond import positions_beyond
from automata.board.filling import texts
from automata.board.filling.numbers import holds_numbers, value_of, values_for
from automata.board.filling.texts import Drawing
from automata.core.base_controller import BaseController, grid_of
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.core.parameters.of_a_class import is_number
from automata.errors import BadTypeError, BadValueError, brief
from automata.patterns import named, reading
from automata.patterns.cells import Position
from automata.patterns.pattern import (
    Pattern,
    cells_of,
    corner_on,
    from_sketch,
    sheet_of,
)


@frozen
class Stamp:
    """Values to put down, by their position in a box."""

    width: int
    height: int
    values: Iterable[tuple[Position, Any]]
    #: Where the box was, if it is from a board of this very size.
    corner: Position | None = None


def stamp_of(grid: Grid[Cell], what: Any, at: object = None) -> Stamp:
    """Return the stamp for a pattern, a file, a text, positions, rows or an array."""
    if isinstance(what, Pattern):
        return _of_pattern(grid, what, values_for(grid, what.description.splitlines()))
    if isinstance(what, os.PathLike):
        return _of_file(grid, what, at)
    if isinstance(what, str):
        return _of_text(grid, what)
    if isinstance(what, Set):
        return stamp_of(grid, Pattern(dict.fromkeys(what, 1)))
    if isinstance(what, BaseController) and grid_of(what).has_crowds:
        raise BadValueError(
            "place() would take only the top agent of each crowd on that board. Use its "
            "copy(), or add() a copy of each of its agents, from agent.replace()."
        )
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


def _of_pattern(
    grid: Grid[Cell], pattern: Pattern, value: Callable[[int], Any]
) -> Stamp:
    def values() -> Iterable[tuple[Position, Any]]:  # Not until it is known to fit.
        for y, row in cells_of(pattern).by_row():
            yield from (((x, y), value(number)) for x, number in row)

    sheet = sheet_of(pattern)
    is_at_home = sheet is not None and sheet.size == _size(grid)
    is_at_home &= not any(grid.geometry.lattice().origin)
    corner = corner_on(pattern, *_size(grid)) if is_at_home else None
    return Stamp(pattern.width, pattern.height, values(), corner)


def _of_array(
    grid: Grid[Cell], rows: Sequence[Sequence[Any]], *, is_array: bool
) -> Stamp:
    if len(set(map(len, rows))) > 1:
        lengths = sorted(set(map(len, rows)))
        raise BadValueError(f"The rows must be of one length, not {brief(lengths)}.")
    known = grid.catalogue.values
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
    values = (((x, y), v) for y, row in enumerate(rows) for x, v in enumerate(row))
    return Stamp(len(rows[0]), len(rows), values)


def _of_text(grid: Grid[Cell], text: str) -> Stamp:
    """Return the stamp for a pattern's name, a picture or any pattern format."""
    if named.is_named(text) and not texts.is_spelt_in_cells(grid, text):
        return stamp_of(grid, Pattern.named(text))
    drawing = texts.read(grid, text, _size(grid))
    if drawing.sketch.size:
        return _of_picture(grid, drawing, *drawing.sketch.size)
    return _of_pattern(grid, from_sketch(drawing.sketch), drawing.value)


def _of_file(grid: Grid[Cell], path: os.PathLike[str], at: object) -> Stamp:
    """Return the stamp for a file. It is a pattern, unless it shows the whole board."""
    with reading.opened(path) as text:
        drawing = texts.read(grid, text, _size(grid), is_file=True)
        is_moved = at is not None and (
            bool(positions_beyond(grid, at)) or grid.geometry.index(at) != 0
        )
        if drawing.sketch.size == _size(grid) and not is_moved:
            return _of_picture(grid, drawing, *_size(grid))
        return _of_pattern(grid, from_sketch(drawing.sketch), drawing.value)


def _of_picture(grid: Grid[Cell], drawing: Drawing, width: int, height: int) -> Stamp:
    def values() -> Iterable[tuple[Position, Any]]:
        for y in range(height):
            row = drawing.sketch.rows.get(y, {})
            for x in range(width):
                yield (
                    (x, y),
                    drawing.value(row[x]) if x in row else grid.catalogue.blank,
                )

    return Stamp(width, height, values())


def _size(grid: Grid[Cell]) -> tuple[int, int]:
    return grid.geometry.width, grid.geometry.height
