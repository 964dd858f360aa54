"""Plan: where the cells are drawn, on a board that is not a rectangle."""

from collections.abc import Sequence
from math import dist

from attrs import frozen

#: How far to the right and how far down, in cells.
Point = tuple[float, float]

#: The colour of a plan's lines. It shows on white and on black.
LINK = "#9a988f"
#: The radius of a cell that is a disc, and of an agent that stands on any cell.
DISC, AGENT = 0.5, 0.38


@frozen(eq=False)
class Plan:
    """Some shapes, one for each cell, and some straight lines that lie under them."""

    across: float
    down: float
    centres: Sequence[Point]
    #: Each shape that is used, as its corners from the centre. One with none is a disc.
    outlines: Sequence[Sequence[Point]]
    #: For each cell, an index into `outlines`.
    shapes: bytes
    lines: Sequence[tuple[Point, Point]]

    def corners(self, index: int) -> list[Point]:
        x, y = self.centres[index]
        return [(x + dx, y + dy) for dx, dy in self.outlines[self.shapes[index]]]

    def index_at(self, point: Point) -> int:
        """Return the cell whose centre is nearest to a point, or -1 if none is near."""
        distances = [dist(centre, point) for centre in self.centres]
        return distances.index(min(distances)) if min(distances) < 0.9 else -1
