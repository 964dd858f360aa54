"""A margin round a board's arrays, so that a cell at the edge has neighbours to read."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from automata.core.boundary import Fixed
from automata.core.geometry import Geometry
from automata.fast.tools import Array

#: One array for each part of the states.
Arrays = tuple[Array, ...]


class Margin:
    """The `reach` rows and columns round a board, which copy what is past each edge.

    Past a fixed edge, each array holds its number from `nothing`.
    """

    def __init__(
        self, geometry: Geometry, reach: int, nothing: Sequence[float]
    ) -> None:
        self.reach, self._nothing = reach, nothing
        self._is_fixed = isinstance(geometry.boundary, Fixed)
        width, height = geometry.width, geometry.height
        self.shape = height + 2 * reach, width + 2 * reach
        #: The board itself is ``array[margin.board]``.
        self.board = np.s_[reach : reach + height, reach : reach + width]
        #: The row that each row of the arrays copies, and the same for columns.
        self.rows = self._sources(geometry, height)
        self.columns = self._sources(geometry, width)
        self._copies: list[tuple[Any, Any]] = [
            ((*axis, line), (*axis, int(sources[line])))
            for axis, sources in [([slice(None)], self.columns), ([], self.rows)]
            for line in [*range(reach), *range(len(sources) - reach, len(sources))]
        ]

    def _sources(self, geometry: Geometry, size: int) -> Array:
        sources = np.arange(size + 2 * self.reach, dtype=np.uint64)
        for x in [*range(-self.reach, 0), *range(size, size + self.reach)]:
            if found := geometry.boundary.locate(x, 0, size, 1):
                sources[x + self.reach] = found[0] + self.reach
        return sources

    def arrays(self, dtypes: Sequence[Any]) -> Arrays:
        """Return new arrays, cut from one block of memory if they are of one type.

        When several large arrays are freed together, the C library hands them back to the
        system, and getting them again in each step takes as long as the rule.
        """
        if len(set(dtypes)) == 1:
            return tuple(np.empty((len(dtypes), *self.shape), dtypes[0]))
        return tuple([np.empty(self.shape, dtype) for dtype in dtypes])

    def fill(self, arrays: Arrays) -> None:
        for array, nothing in zip(arrays, self._nothing, strict=True):
            for outside, inside in self._copies:
                array[outside] = nothing if self._is_fixed else array[inside]

    def around(self, parts: Sequence[Array]) -> Arrays:
        """Return copies of some arrays of the board's size, with their margins filled."""
        arrays = self.arrays([part.dtype for part in parts])
        for array, part in zip(arrays, parts, strict=True):
            array[self.board] = part
        self.fill(arrays)
        return arrays
