"""What a table of numbers, or a picture with a pixel for each cell, means on one board."""

from contextlib import suppress
from typing import Any

from automata.board.amounts import needs_states, part_for
from automata.board.filling.blocks import Block, blank_of, block_of
from automata.board.layers import BareGround
from automata.board.showing.specimens import colours_by_name
from automata.core.catalogues.states import Listed, Unlimited
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.errors import BadValueError, brief
from automata.patterns.maps import points
from automata.patterns.maps.binary import Pixels
from automata.patterns.maps.table import STATES, Table, first_place, the_one


def of_table(
    grid: Grid[Cell],
    readings: list[Table],
    board: tuple[int, int] | None,
    field: str | int | None,
) -> Block:
    """Return the block for a table, in the one reading that suits a board of that size."""
    part = part_for(grid, field)

    def suits(table: Table) -> bool:
        with suppress(BadValueError):
            return bool(_as_saved_before(grid, table) or _as_written(grid, table, part))
        return False

    table = the_one(points.arranged(readings, field), suits, board)
    if table.size != board and not wants_numbers(grid, part):
        table.refuse_positions()
    if not (before := _as_saved_before(grid, table)):
        return _as_written(grid, table, part)
    try:
        differ = _as_written(grid, table, part).numbers != before.numbers
    except BadValueError:
        return before
    if differ.any():
        x, y = first_place(differ)
        number = table.numbers[y, x]
        raise BadValueError(
            f"{table.where(x, y)}: {number} could be the state {number}, or the state number "
            f"of {brief(before.legend[number])}, as save() wrote before version 0.2. For "
            f"states, add a first line '{STATES}'. For state numbers, write "
            "place(Pattern.load(path))."
        )
    return before


def wants_numbers(grid: Grid[Cell], part: int | None) -> bool:
    """Say whether what is to be set is numbers, and not such as dead and alive."""
    are_numbers = grid.catalogue.are_numbers and type(grid.catalogue.blank) is not bool
    return are_numbers or part is not None


def _as_written(grid: Grid[Cell], table: Table, part: int | None) -> Block:
    numbers = table.numbers
    # Programs write whole numbers as 3.0 or 3.000e+00.
    may_be_whole = type(blank_of(grid, part)) is int and numbers.dtype.kind == "f"
    if may_be_whole and abs(numbers).max() <= 2**53 and not (numbers % 1).any():
        numbers = numbers.astype("int64")
    return block_of(grid, numbers, part, table.where)


def _as_saved_before(grid: Grid[Cell], table: Table) -> Block | None:
    """Return a table as state numbers, if it could be a CSV file from before version 0.2."""
    states, numbers = grid.catalogue.values, table.numbers
    is_listed = isinstance(grid.catalogue, Listed)
    if not (is_listed and needs_states(grid.catalogue) and table.is_plain):
        return None
    is_whole = numbers.dtype.kind == "i"
    fits = is_whole and 0 <= numbers.min() <= numbers.max() < len(states)
    return Block(numbers, states) if fits else None


def of_pixels(grid: Grid[Cell], pixels: Pixels, part: int | None) -> Block:
    """Return each pixel's brightness or, if the values are listed, the nearest in colour."""
    import numpy as np

    from automata.pictures.colours import rgb

    if part is not None or isinstance(grid.catalogue, Unlimited):
        brightness = np.ma.masked_array(pixels.brightness, pixels.is_clear)
        return block_of(grid, brightness, part, "At ({}, {}) of the picture".format)
    names, legend = _looks(grid)
    colours = colours_by_name(grid)
    palette = np.array([rgb(colours[name], name) for name in names])
    packed = np.zeros(pixels.is_clear.shape, np.int32)
    for layer in range(3):
        packed = packed << 8 | pixels.colours[..., layer]
    # A picture has far fewer colours than pixels, so each colour is looked at once.
    used = np.flatnonzero(np.bincount(packed.ravel()))
    seen = np.stack([used >> 16, used >> 8 & 255, used & 255], axis=1)
    nearest, least = np.zeros(used[-1] + 1, np.int32), np.full(len(used), np.inf)
    for number, colour in enumerate(palette):
        distances = ((seen - colour) ** 2).sum(axis=1)
        nearest[used[distances < least]] = number
        least = np.minimum(least, distances)
    for number in np.unique(nearest[used]):
        twins = [
            names[n] for n in np.flatnonzero((palette == palette[number]).all(axis=1))
        ]
        if len(twins) > 1:
            raise BadValueError(
                f"{' and '.join(twins[:3])} have one colour, so a picture cannot say which "
                "is meant. Give each its own."
            )
    return Block(np.where(pixels.is_clear, 0, nearest[packed]), legend)


def _looks(grid: Grid[Cell]) -> tuple[list[str], tuple[Any, ...]]:
    """Return the name of each thing that a picture of the board can show, and its value."""
    names, values = list(colours_by_name(grid)), grid.catalogue.values
    if grid.ground is None or isinstance(grid.ground.catalogue, Unlimited):
        return names[: len(values)], values
    ground = map(BareGround, grid.ground.catalogue.values)
    count = len(values)  # The background is never seen, since the ground shows there.
    return names[count:] + names[1:count], (*ground, *values[1:])
