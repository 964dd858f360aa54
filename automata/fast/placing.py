"""The versions, for a FastController, of the function that copies in an array."""

import numpy as np

from automata.board.filling.blocks import Block, copy_in
from automata.fast.listed_grid import ListedGrid
from automata.fast.number_grid import NumberGrid


@copy_in.register
def _copy_state_numbers(
    grid: ListedGrid, block: Block, rows: list[int], columns: list[int]
) -> bool:
    if block.legend != grid.catalogue.states:
        return False
    across = np.array(columns)
    for y, given in zip(rows, block.numbers, strict=True):
        row = grid.rows(y, y + 1)
        row[0, across] = given
        grid.engine.set_rows(y, row)
    grid.in_use.catch_up()
    return True


@copy_in.register
def _copy_numbers(
    grid: NumberGrid, block: Block, rows: list[int], columns: list[int]
) -> bool:
    dtype = block.numbers.dtype
    if block.legend or dtype == np.uint64 or not np.can_cast(dtype, float):
        return False
    where = np.ix_(rows, columns)
    parts = [
        block.numbers if n == (block.part or 0) else part[where]
        for n, part in enumerate(grid.engine.parts)
    ]
    grid.set_parts(where, parts)
    return True
