"""Quadtrees: a square is four smaller squares, and equal squares are one object."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from automata.patterns.cells import Cells, Rows, check_population

Box = tuple[int, int, int, int]  # Left, top, right and bottom, all inside.


class Square:
    """A square of side ``2 ** level``. At level 0 it is one cell, with a `state`."""

    __slots__ = ("_box", "level", "population", "quarters", "state")

    def __init__(self, quarters: tuple[Square, ...], state: int = 0) -> None:
        #: North-west, north-east, south-west and south-east.
        self.quarters = quarters
        self.state = state
        self._box: Box | None = None
        if quarters:
            nw, ne, sw, se = quarters
            self.level: int = nw.level + 1
            self.population: int = (
                nw.population + ne.population + sw.population + se.population
            )
        else:
            self.level, self.population = 0, int(state > 0)

    def parts(self) -> Iterator[tuple[int, int, Square]]:
        """Yield each quarter that is not empty, after the x and y of its corner."""
        half = 1 << self.level >> 1
        for i, quarter in enumerate(self.quarters):
            if quarter.population:
                yield i % 2 * half, i // 2 * half, quarter

    def box(self) -> Box:
        """Return the box round its cells. Shared squares are measured only once."""
        if self._box is None:
            boxes = [
                (x + left, y + top, x + right, y + bottom)
                for x, y, quarter in self.parts()
                for left, top, right, bottom in [quarter.box()]
            ]
            lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 0, 0)], strict=True)
            self._box = min(lefts), min(tops), max(rights), max(bottoms)
        return self._box

    def draw(self, rows: Rows, left: int, top: int) -> None:
        if self.state:
            rows.setdefault(top, {})[left] = self.state
        for x, y, quarter in self.parts():
            quarter.draw(rows, left + x, top + y)


class TreeCells(Cells):
    """A pattern's cells, kept as a quadtree and listed only if someone asks."""

    def __init__(self, square: Square) -> None:
        super().__init__({})
        self.square = square
        self.population = square.population
        if square.population:
            self.left, self.top, right, bottom = square.box()
            self.width, self.height = right - self.left + 1, bottom - self.top + 1

    def listed(self) -> Rows:
        if not self._rows:
            check_population(self.population)
            rows: Rows = {}
            self.square.draw(rows, 0, 0)
            self._rows = rows
        return self._rows

    def highest_state(self) -> int:
        layer = {self.square}
        for _ in range(self.square.level):
            layer = {quarter for square in layer for quarter in square.quarters}
        return max(cell.state for cell in layer)

    def __eq__(self, other: Any) -> bool:
        if isinstance(other, Cells) and hash(other) != hash(self):
            return False  # Their sizes differ, so there is no need to list them.
        return other is self or super().__eq__(other)

    __hash__ = Cells.__hash__
