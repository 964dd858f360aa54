"""Stamps: what a user gave to place(), as values by their position in a box."""

import os
from collections.abc import Callable, Iterable, Sequence, Set
from numbers import Real
from typing import Any

from attrs import frozen

from automata.board.amounts import part_for
from automata.board.endless.beyond import positions_beyond
from automata.board.filling import maps, texts
from automata.board.filling.blocks import Block, block_of, takes_any_number
from automata.board.filling.numbers import holds_numbers, value_of, values_for
from automata.board.filling.texts import Drawn
from automata.core.base_controller import BaseController, grid_of
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.errors import BadTypeError, BadValueError, brief
from automata.patterns import named, opening
from automata.patterns.cells import Position
from automata.patterns.cutting import Size
from automata.patterns.maps import binary
from automata.patterns.pattern import (
    Pattern,
    cells_of,
    corner_on,
    from_sketch,
    sheet_of,
)

Field = str | int | None


@frozen
class Stamp:
    """Values to put down, by their position in a box. A `Block` is one that is an array."""

    size: Size
    #: It is not called until the box is known to fit.
    values: Callable[[], Iterable[tuple[Position, Any]]]
    #: Where the box was, if it is from a board of this very size.
    corner: Position | None = None
    #: The part of each state that is to be set, or None for all of it.
    part: int | None = None


def stamp_of(
    grid: Grid[Cell], what: Any, at: object = None, field: Field = None
) -> Stamp | Block:
    """Return the stamp for a pattern, a file, a text, positions, rows or an array."""
    part = part_for(grid, field)
    if isinstance(what, Stamp | Block):
        return what
    if isinstance(what, Pattern):
        return _of_pattern(grid, what, values_for(grid, what.description.splitlines()))
    if isinstance(what, os.PathLike):
        return _of_file(grid, what, at, field)
    if isinstance(what, str):
        return _of_text(grid, what, field)
    if isinstance(what, Set):
        return stamp_of(grid, Pattern(dict.fromkeys(what, 1)))
    if isinstance(what, BaseController) and grid_of(what).has_crowds:
        raise BadValueError(
            "place() would take only the top agent of each crowd on that board. Use its "
            "copy(), or add() a copy of each of its agents, from agent.replace()."
        )
    rows = what
    if hasattr(what, "__array__"):
        import numpy as np

        array = what if np.ma.isMaskedArray(what) else np.asarray(what)
        if array.ndim == 2 and array.size and array.dtype.kind in "biuf":
            return block_of(grid, array, part)
        rows = array.tolist()
    if isinstance(rows, Sequence) and rows:
        if all(isinstance(row, str) for row in rows):
            return _of_text(grid, "\n".join(rows), field)
        if isinstance(rows, list) and all(
            isinstance(row, tuple) and len(row) == 2 for row in rows
        ):
            raise BadValueError(
                f"{brief(rows)} could be positions or rows. For positions, give a set "
                "of them; for rows, use lists."
            )
        if all(isinstance(row, Sequence) for row in rows):
            return _of_rows(grid, rows, part)
    raise BadTypeError(
        "place() takes a pattern, a pattern's name, a text picture or a list of rows, "
        f"not {brief(what)}. To set one cell, write game[x, y] = value."
    )


def in_file(
    grid: Grid[Cell], data: bytes, board: Size | None, field: Field = None
) -> Drawn | Stamp | Block:
    """Return what a file holds for a board that has the cells of `grid`, and that size."""
    if binary.NPY.match(data):
        return stamp_of(grid, binary.array_in(data), field=field)
    if binary.PICTURE.match(data):
        return maps.of_pixels(grid, binary.pixels_in(data), part_for(grid, field))
    return texts.read(grid, opening.text_of(data), board, field)


def of_picture(grid: Grid[Cell], drawn: Drawn, size: Size) -> Stamp:
    """Return the stamp that sets every cell of a picture, the blank ones too."""

    def values() -> Iterable[tuple[Position, Any]]:
        blank = grid.catalogue.blank
        for y in range(size[1]):
            row = drawn.sketch.rows.get(y, {})
            for x in range(size[0]):
                yield (x, y), drawn.value(row[x]) if x in row else blank

    return Stamp(size, values)


def _of_pattern(
    grid: Grid[Cell], pattern: Pattern, value: Callable[[int], Any]
) -> Stamp:
    def values() -> Iterable[tuple[Position, Any]]:
        for y, row in cells_of(pattern).by_row():
            yield from (((x, y), value(number)) for x, number in row)

    sheet = sheet_of(pattern)
    is_at_home = sheet is not None and sheet.size == _size(grid)
    is_at_home &= not any(grid.geometry.lattice().origin)
    corner = corner_on(pattern, *_size(grid)) if is_at_home else None
    return Stamp((pattern.width, pattern.height), values, corner)


def _of_rows(
    grid: Grid[Cell], rows: Sequence[Sequence[Any]], part: int | None
) -> Stamp:
    if len(set(map(len, rows))) > 1:
        lengths = sorted(set(map(len, rows)))
        raise BadValueError(f"The rows must be of one length, not {brief(lengths)}.")
    items = [item for row in rows for item in row]
    numbers = range(len(grid.catalogue.values))
    if part is not None:
        others = [item for item in items if not isinstance(item, Real) or item != item]
        if others and takes_any_number(grid, part):
            raise BadValueError(
                f"That field holds numbers, and {brief(others[0])} is not one."
            )
    elif (holds_numbers(grid) or not grid.catalogue.are_numbers) and all(
        isinstance(item, Real) and item in numbers for item in items
    ):
        items = [value_of(grid, item) for item in items]
    width = len(rows[0])
    values = [((n % width, n // width), item) for n, item in enumerate(items)]
    return Stamp((width, len(rows)), lambda: values, part=part)


def _of_text(grid: Grid[Cell], text: str, field: Field) -> Stamp | Block:
    """Return the stamp for a pattern's name, a picture, a table or any pattern format."""
    if (
        len(text) < 100
        and named.is_named(text)
        and not texts.is_spelt_in_cells(grid, text)
    ):
        return stamp_of(grid, Pattern.named(text))
    found = texts.read(grid, text, _size(grid), field, is_typed=True)
    if not isinstance(found, Drawn):
        return found
    if found.sketch.size:
        return of_picture(grid, found, found.sketch.size)
    return _of_pattern(grid, from_sketch(found.sketch), found.value)


def _of_file(
    grid: Grid[Cell], path: os.PathLike[str], at: object, field: Field
) -> Stamp | Block:
    """Return the stamp for a file. A picture is a pattern, unless it shows the whole board."""
    with opening.opened(path) as data:
        found = in_file(grid, data, _size(grid), field)
        if not isinstance(found, Drawn):
            return found
        is_moved = at is not None and (
            bool(positions_beyond(grid, at)) or grid.geometry.index(at) != 0
        )
        if found.sketch.size == _size(grid) and not is_moved:
            return of_picture(grid, found, _size(grid))
        return _of_pattern(grid, from_sketch(found.sketch), found.value)


def _size(grid: Grid[Cell]) -> Size:
    return grid.geometry.width, grid.geometry.height
