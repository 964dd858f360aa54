"""Long sums over the neighbours, collected into one loop.

Lenia adds up 530 neighbours, each times a weight. As 530 lines of a program, that would
take ten seconds to compile. As a list of weights, it takes no compiling at all.
"""

import numpy as np
from attrs import frozen

from automata.board.amounts import array_of
from automata.fast.formulas import terms
from automata.fast.formulas.terms import Term
from automata.fast.tools import Array

#: A sum of more than this many neighbours is collected.
LONG_SUM = 16


@frozen(eq=False)
class WeightedSum:
    """The sum, in order, of one part of some neighbours' states, each times a weight."""

    part: int
    #: If it is not None, a neighbour counts as 1 if it is equal to this, and else as 0.
    wanted: float | None
    start: float
    offsets: Array
    weights: Array

    def over(self, cells: Array, reach: int, is_compiled: bool) -> Array:
        """Return the sum at each cell that is at least `reach` from the array's edges."""
        if self.wanted is not None:
            cells = cells == self.wanted
        cells = np.ascontiguousarray(cells, self.weights.dtype)
        height, width = (length - 2 * reach for length in cells.shape)
        total = np.full((height, width), self.start, cells.dtype)
        if is_compiled:
            from automata.fast.formulas.kernels import add_weighted

            add_weighted(cells, self.offsets + reach, self.weights, total)
            return total
        for (x, y), weight in zip(self.offsets + reach, self.weights, strict=True):
            moved = cells[y : y + height, x : x + width]
            total += moved if weight == 1 else weight * moved
        return total


def long_sums(results: list[Term]) -> dict[Term, WeightedSum]:
    """Return each term that is a long sum over neighbours, and is not part of a longer."""
    lengths: dict[Term, tuple[int, object]] = {}
    for each in terms.in_order(results):
        if each.operation == terms.ADD and (last := _addend(each.arguments[1])):
            before, what = each.arguments[0], (last[1].about[0], last[2])
            if before.is_constant or _is_like(before, what):
                lengths[each] = 1, what
            elif before in lengths and lengths[before][1] == what:
                lengths[each] = lengths[before][0] + 1, what
    long = {each for each, (length, _) in lengths.items() if length > LONG_SUM}
    needed = terms.in_order(results, without_arguments=long)
    return {each: _collected(each) for each in needed if each in long}


def _addend(value: Term) -> tuple[float, Term, float | None] | None:
    """Return the weight, the cell and what it must equal, if a term is of that form."""
    weight, wanted = 1, None
    if value.operation == terms.MULTIPLY:
        factor, value = sorted(value.arguments, key=lambda each: not each.is_constant)
        if not factor.is_constant:
            return None
        weight = factor.about
    while value.operation in terms.AS.values():
        (inner,) = value.arguments
        if inner.kind is float:
            return None
        value = inner
    if value.operation == terms.EQUAL and value.arguments[1].is_constant:
        value, wanted = value.arguments[0], value.arguments[1].about
    return (weight, value, wanted) if value.operation == terms.CELL else None


def _is_like(value: Term, what: object) -> bool:
    found = _addend(value)
    return found is not None and (found[1].about[0], found[2]) == what


def _collected(total: Term) -> WeightedSum:
    parts, rest = [], total
    while rest.operation == terms.ADD:
        rest, last = rest.arguments
        parts.append(last)
    addends = [found for part in [rest, *parts[::-1]] if (found := _addend(part))]
    weights, cells, wanted = zip(*addends, strict=True)
    is_small = max(map(abs, total.span)) < 2**15  # Then more are added at a time.
    dtype = np.int16 if is_small else np.int64 if total.kind is int else np.float64
    return WeightedSum(
        part=cells[0].about[0],
        wanted=wanted[0],
        start=rest.about if rest.is_constant else 0,
        offsets=np.array([cell.about[1:] for cell in cells], np.intp),
        weights=array_of(weights).astype(dtype),
    )
