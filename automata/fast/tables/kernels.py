"""The inner loops of the table engines, for Numba to compile once and cache.

The rule is data, so one compiled loop serves every rule. Each loop runs over plain
slices from 0, which is the form that the compiler turns into vector instructions.
"""

from typing import Any

import numpy as np

from automata.fast.compiling import compiled
from automata.fast.tables.packed import FIXED, MIRROR, TORUS
from automata.fast.tools import Array

SORTS = ("state", "count", "column", "row")
ZERO, ONE, LAST = np.uint64(0), np.uint64(1), np.uint64(63)
ALL_EIGHT = (~ZERO,) * 8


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
        first = 2 if at_top else 2 + done
        last = rows - 2 if at_bottom else rows - 2 - done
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
    above = old[start - words - 1 :]
    level = old[start - 1 :]
    below = old[start + words - 1 :]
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
        west = w & (own << ONE | level[i] >> LAST)
        east = e & (own >> ONE | level[i + 2] << LAST)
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
