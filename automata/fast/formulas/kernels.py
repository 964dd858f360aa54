"""What a formula needs when Numba compiles it, and the loops that go with one."""

from typing import Any, cast

import numba
import numpy as np

from automata.fast.compiling import F, compiled
from automata.fast.formulas import dice
from automata.fast.tools import Array

draw = compiled(dice.draw)


@compiled
def where(condition: bool, yes: Any, no: Any) -> Any:
    return yes if condition else no


def compiled_rule(function: F) -> F:
    """Compile a program. A division by zero must not stop it: that cell is in doubt."""
    return cast("F", numba.njit(nogil=True, error_model="numpy")(function))


@compiled
def add_weighted(cells: Array, corners: Array, weights: Array, total: Array) -> None:
    """Add to `total` a copy of `cells` from each corner, times that corner's weight."""
    in_fours = len(weights) // 4 * 4
    for y in range(len(total)):
        row = total[y]
        for k in range(0, in_fours, 4):  # Four at a time saves trips to the memory.
            a = cells[y + corners[k, 1], corners[k, 0] :]
            b = cells[y + corners[k + 1, 1], corners[k + 1, 0] :]
            c = cells[y + corners[k + 2, 1], corners[k + 2, 0] :]
            d = cells[y + corners[k + 3, 1], corners[k + 3, 0] :]
            wa, wb, wc, wd = weights[k], weights[k + 1], weights[k + 2], weights[k + 3]
            for x in range(len(row)):
                row[x] = row[x] + wa * a[x] + wb * b[x] + wc * c[x] + wd * d[x]
        for k in range(in_fours, len(weights)):
            a, wa = cells[y + corners[k, 1], corners[k, 0] :], weights[k]
            for x in range(len(row)):
                row[x] += wa * a[x]


@compiled
def turns_of(
    width: int, height: int, is_shuffled: bool, is_random: bool, seed: np.uint64
) -> Array:
    """Return the x and y of each turn, and a number that tells apart one cell's turns.

    They go down each column, unless they are shuffled or are each drawn at random.
    """
    turns = np.zeros((width * height, 3), np.int32)
    for x in range(width):
        for y in range(height):
            turn = other = x * height + y
            if is_random:
                row, column = divmod(int(draw(seed, turn, 2**31) * len(turns)), width)
                turns[turn, 0], turns[turn, 1], turns[turn, 2] = column, row, turn
                continue
            if is_shuffled:  # This is Fisher and Yates's shuffle, from the inside out.
                other = int(draw(seed, turn, 2**31) * (turn + 1))
                turns[turn, 0], turns[turn, 1] = turns[other, 0], turns[other, 1]
            turns[other, 0], turns[other, 1] = x, y
    return turns
