"""Working out every cell's entry in a table, with NumPy alone.

The rows of a padded board follow each other in memory. So "each cell's neighbour at
(dx, dy)" is just that one long run of cells, begun a little earlier or later.
"""

from functools import cache, lru_cache
from typing import Any

import numpy as np

from automata.core.geometry import Geometry
from automata.fast.tables.table import Table
from automata.fast.tools import Array
from automata.rules.probing.situation import Question


class Indexer:
    """Adds up each cell's answers to a table's questions, each times its stride."""

    def __init__(self, table: Table, geometry: Geometry) -> None:
        self._table, self._geometry = table, geometry
        self._row = geometry.width + 2 * table.reach
        self._type = np.min_scalar_type(table.outcomes.shape[1])  # Narrow adds faster.
        #: Each question with its stride: one number, or else one for each own state.
        self._terms: list[tuple[Question, Any]] = []
        #: The same, for questions whose terms depend on nothing but the position.
        self._fixed_terms: list[tuple[Question, Any]] = []
        #: What a neighbour in each state adds to the entry. The last is for past an edge.
        self._weights = np.zeros(len(table.starts) + 1, self._type)
        # Adding up those weights takes about as long as counting two states, one by one.
        is_weighed = [question.sort for question in table.questions].count("count") > 2
        for question, strides in zip(table.questions, table.strides, strict=True):
            stride = self._one_or_each(strides)
            if question.sort in ("column", "row") and not stride.ndim:
                self._fixed_terms.append((question, stride))
            elif question.sort == "count" and is_weighed and not stride.ndim:
                self._weights[question.about] = stride
            else:
                self._terms.append((question, stride))
        self._has_weights = bool(self._weights.any())
        self._gap = self._one_or_each(
            np.diff(table.starts, append=table.outcomes.shape[1])
        )
        self._last_state = self._type.type(len(table.starts) - 1)
        self._at = cache(self._run_at)
        # A small board is one band, so for that it is worked out only once.
        self._by_position = lru_cache(maxsize=1)(self._sum_of_fixed_terms)

    def _one_or_each(self, numbers: Array) -> Any:
        narrow = numbers.astype(self._type)
        return narrow[0] if narrow.min() == narrow.max() else narrow

    def entries(self, padded: Array, top: int, bottom: int) -> Array:
        """Return the entry of each cell in some rows."""
        table, width = self._table, self._geometry.width
        cells = padded[top : bottom + 2 * table.reach].ravel()
        # Past an edge a single cell's answer is not used, but it must be in range.
        singles = np.minimum(cells.astype(self._type), self._last_state)
        own = singles[self._at((0, 0))]
        rows = np.empty((bottom - top, self._row), self._type)
        entries = rows.ravel()[: len(own)]
        if self._gap.ndim:
            entries[:] = table.starts.take(own)
        else:
            np.multiply(own, self._gap, out=entries)
        if self._fixed_terms:
            entries += self._by_position(top, bottom)
        if self._has_weights:
            weights = self._weights.take(cells)
            for offset in table.offsets:
                entries += weights[self._at(offset)]
        for (sort, about), stride in self._terms:
            if sort == "state":
                answers = singles[self._at(about)]
            elif sort == "count":
                answers = self._counts(cells, about)
            else:
                answers = self._on_board(Question(sort, about), top, bottom)
            entries += answers * (stride.take(own) if stride.ndim else stride)
        return rows[:, :width].astype(np.intp)

    def _run_at(self, offset: tuple[int, int]) -> slice:
        """Return where the run of cells is that are at an offset from each cell."""
        margin = self._table.reach * (self._row + 1)
        shift = offset[1] * self._row + offset[0]
        return slice(margin + shift, shift - margin or None)

    def _counts(self, cells: Array, state: int) -> Array:
        offsets, matches = self._table.offsets, (cells == state).view(np.uint8)
        total = np.zeros(len(cells[self._at((0, 0))]), np.min_scalar_type(len(offsets)))
        for offset in offsets:
            total += matches[self._at(offset)]
        return total

    def _on_board(self, question: Question, top: int, bottom: int) -> Array:
        size, (sort, step) = self._geometry, question
        if sort == "column":
            places, length = np.arange(self._row, dtype=np.intp) + step, size.width
        else:
            places, length = (
                np.arange(top, bottom, dtype=np.intp)[:, None] + step,
                size.height,
            )
        answers = (places >= 0) & (places < length)
        flat = np.broadcast_to(answers, (bottom - top, self._row)).ravel()
        return flat[: len(flat) - 2 * self._table.reach]

    def _sum_of_fixed_terms(self, top: int, bottom: int) -> Any:
        return sum(self._on_board(q, top, bottom) * n for q, n in self._fixed_terms)
