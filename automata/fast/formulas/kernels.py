"""What a formula needs when Numba compiles it, and the loops that go with one."""

from typing import Any, cast

import numba
import numpy as np

from automata.fast.compiling import F, compiled
from automata.fast.formulas import dice
from automata.fast.tables.kernels import ALL_EIGHT, LAST, ONE, ZERO
from automata.fast.tables.packed import FIXED, MIRROR, TORUS
from automata.fast.tools import Array


@compiled
def look_up(
    questions: Array,
    offsets: Array,
    starts: Array,
    strides: Array,
    outcomes: Array,
    limits: Array,
    padded: Array,
    top: int,
    draws: Array,
    new: Array,
) -> None:
    rows, width = new.shape
    reach = (padded.shape[1] - width) // 2
    entry, answer = np.empty(width, np.uint32), np.empty(width, np.uint32)
    for row in range(rows):
        own = padded[top + row + reach, reach:]
        for x in range(width):
            entry[x] = starts[own[x]]
        for q in range(len(questions)):
            _answer(
                questions[q], offsets, len(starts), padded, reach, top + row, answer
            )
            stride = strides[q]
            for x in range(width):
                entry[x] += answer[x] * stride[own[x]]
        result, likeliest = new[row], outcomes[0]
        for x in range(width):
            result[x] = likeliest[entry[x]]
        for k in range(len(limits)):
            limit, draw = limits[k], draws[row]
            for x in range(width):
                if draw[x] > limit[entry[x]]:
                    result[x] = outcomes[k + 1, entry[x]]


@compiled
def _answer(
    question: Array,
    offsets: Array,
    states: int,
    padded: Array,
    reach: int,
    y: int,
    answer: Array,
) -> None:
    sort, about, width = question[0], question[1], len(answer)
    if sort == 0:
        cells = padded[y + reach + question[2], reach + about :]
        for x in range(width):
            answer[x] = min(cells[x], states - 1)
    elif sort == 1:
        state = padded.dtype.type(about)
        for x in range(width):
            answer[x] = 0
        for n in range(len(offsets)):
            cells = padded[y + reach + offsets[n, 1], reach + offsets[n, 0] :]
            for x in range(width):
                answer[x] += cells[x] == state
    else:
        height = len(padded) - 2 * reach
        for x in range(width):
            answer[x] = 0 <= x + about < width if sort == 2 else 0 <= y + about < height


@compiled
def run_packed(
    band: Array,
    generations: int,
    width: int,
    edge: int,
    at_top: bool,
    at_bottom: bool,
    rule: Array,
    used: Array | None,
) -> Array:
    """Return a band that many generations on.

    `rule` is in the form that packed._as_changes returns. `used` says which of the
    eight neighbours count: None means all, and gets a quicker loop from Numba.
    Both hold words of all 0s or all 1s.
    """
    rows, words = band.shape
    spare = np.zeros((rows, words), np.uint64)
    for done in range(generations):
        # The spare rows go stale from the outside in, and need no more work.
        first, last = (
            2 if at_top else 2 + done,
            rows - 2 if at_bottom else rows - 2 - done,
        )
        for word in range(words):
            if at_top:
                band[1, word] = band[2, word] if edge == MIRROR else ZERO
            if at_bottom:
                band[rows - 2, word] = band[rows - 3, word] if edge == MIRROR else ZERO
        _fill_sides(band[first - 1 : last + 1], width, edge)
        _step(
            band.ravel(),
            spare.ravel()[first * words : last * words],
            first * words,
            words,
            rule,
            used,
        )
        band, spare = spare, band
    return band


@compiled
def _fill_sides(band: Array, width: int, edge: int) -> None:
    last_word, last_bit = np.uint64(width // 64), np.uint64(width % 64)
    past_word, past_bit = np.uint64((width + 1) // 64), np.uint64((width + 1) % 64)
    keep = ZERO if edge == FIXED else ONE
    for y in range(len(band)):
        left, right = band[y, 0] >> ONE & keep, band[y, last_word] >> last_bit & keep
        if edge == TORUS:
            left, right = right, left
        band[y, 0] = band[y, 0] & ~ONE | left
        band[y, past_word] = band[y, past_word] & ~(ONE << past_bit) | right << past_bit


@compiled
def _add(a: Any, b: Any, c: Any) -> tuple[Any, Any]:
    """Return the ones and the twos of a + b + c, in each of 64 bits."""
    return a ^ b ^ c, a & b | c & (a ^ b)


@compiled
def _pick(bit: Any, if_unset: Any, change_if_set: Any) -> Any:
    return if_unset ^ (bit & change_if_set)


@compiled
def _step(
    old: Array, new: Array, start: int, words: int, rule: Array, used: Array | None
) -> None:
    above, level, below = (
        old[start - words - 1 :],
        old[start - 1 :],
        old[start + words - 1 :],
    )
    nw, n, ne, w, e, sw, s, se = ALL_EIGHT
    if used is not None:
        nw, n, ne, w, e, sw, s, se = used
    d0, a0, d1, a1, d2, a2, d3, a3, d4, a4, d5, a5, d6, a6, d7, a7, d8, a8 = rule
    for i in range(len(new)):
        up, own, down = above[i + 1], level[i + 1], below[i + 1]
        up_1, up_2 = _add(
            nw & (up << ONE | above[i] >> LAST),
            n & up,
            ne & (up >> ONE | above[i + 2] << LAST),
        )
        down_1, down_2 = _add(
            sw & (down << ONE | below[i] >> LAST),
            s & down,
            se & (down >> ONE | below[i + 2] << LAST),
        )
        west, east = (
            w & (own << ONE | level[i] >> LAST),
            e & (own >> ONE | level[i + 2] << LAST),
        )
        ones, carry = _add(up_1, down_1, west ^ east)
        some_twos, some_fours = _add(up_2, down_2, west & east)
        twos, more_fours = some_twos ^ carry, some_twos & carry
        # The digits of the count, and the cell itself, choose among the 18 results.
        under_4 = _pick(
            twos,
            _pick(ones, _pick(own, d0, a0), _pick(own, d1, a1)),
            _pick(ones, _pick(own, d2, a2), _pick(own, d3, a3)),
        )
        under_8 = _pick(
            twos,
            _pick(ones, _pick(own, d4, a4), _pick(own, d5, a5)),
            _pick(ones, _pick(own, d6, a6), _pick(own, d7, a7)),
        )
        result = _pick(some_fours ^ more_fours, under_4, under_8)
        new[i] = _pick(some_fours & more_fours, result, _pick(own, d8, a8))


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
def turns_of(width: int, height: int, is_shuffled: bool, seed: np.uint64) -> Array:
    """Return the x and y of each cell in turn: down each column, or else shuffled."""
    turns = np.empty((width * height, 2), np.int32)
    for x in range(width):
        for y in range(height):
            turn = other = x * height + y
            if is_shuffled:  # This is Fisher and Yates's shuffle, from the inside out.
                other = int(draw(seed, turn, 2**31) * (turn + 1))
                turns[turn, 0], turns[turn, 1] = turns[other, 0], turns[other, 1]
            turns[other, 0], turns[other, 1] = x, y
    return turns
