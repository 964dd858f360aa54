"""Triangles: rows of triangles that point up and down by turns."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Self

from attrs import field, frozen

from automata.core.boundary import Boundary, Fixed, Torus
from automata.core.neighbourhood import Neighbourhood, radius_of
from automata.core.spaces.lattice import Coordinates, Lattice
from automata.errors import BadValueError
from automata.mistakes.in_geometry import check_wide_radius

#: How tall a triangle is, if its sides are 1 long.
HEIGHT = 3**0.5 / 2

# The steps from a triangle that points up. For one that points down, dy changes sign.
# fmt: off
_BY_EDGE = [
             (-1,  0),          (1,  0),
                       (0,  1),
]
_BY_CORNER = [
             (-1, -1), (0, -1), (1, -1),
    (-2, 0), (-1,  0),          (1,  0), (2, 0),
    (-2, 1), (-1,  1), (0,  1), (1,  1), (2, 1),
]
# fmt: on


@frozen(slots=False, repr=False)
class Triangles(Lattice):
    """Rows of triangles. Positions are (x, y), and a triangle points up if x + y is even.

    Each has three neighbours, which share an edge with it. With `corners`, it has the
    twelve that share at least a corner. A torus needs an even width and height.

    >>> Triangles(6, 4).neighbours((2, 2))
    [(1, 2), (3, 2), (2, 3)]
    >>> len(Triangles(6, 4, corners=True).neighbours((2, 2)))
    12
    """

    #: True if triangles that touch only at a corner are neighbours too.
    corners: bool = field(default=False, converter=bool)

    def steps(
        self, position: Coordinates, neighbourhood: Neighbourhood
    ) -> tuple[Coordinates, ...]:
        radius = radius_of(neighbourhood, self.in_words)
        return _steps(points_up(position), self.corners, radius)

    def centre(self, position: Coordinates) -> tuple[float, float]:
        x, y = position
        return x / 2, (y + (2 if points_up(position) else 1) / 3) * HEIGHT

    @property
    def shape(self) -> Hashable:
        return "triangles", super().shape

    def with_boundary(self, boundary: Boundary) -> Self:
        is_even = self.width % 2 == self.height % 2 == 0
        if not (isinstance(boundary, Fixed) or (type(boundary) is Torus and is_even)):
            raise BadValueError(
                f"{self!r} cannot have that boundary, since the triangles would not fit "
                'together at the edge. Use "fixed", "endless", or "torus" with an even '
                "width and height."
            )
        return super().with_boundary(boundary)

    def in_words(self) -> str:
        return f"on triangles {super().in_words()}"

    def __repr__(self) -> str:
        corners = ", corners=True" if self.corners else ""
        return f"{type(self).__name__}({self.width}, {self.height}{corners})"


def points_up(position: Coordinates) -> bool:
    return sum(position) % 2 == 0


@lru_cache(maxsize=64)
def _steps(is_up: bool, corners: bool, radius: int) -> tuple[Coordinates, ...]:
    """Return the steps to all that can be reached in `radius` moves, row by row."""
    check_wide_radius(radius)
    reached = newest = {(0, 0)}
    for _ in range(radius):
        newest = {
            (x + dx, y + (dy if points_up((x, y)) == is_up else -dy))
            for x, y in newest
            for dx, dy in (_BY_CORNER if corners else _BY_EDGE)
        } - reached
        reached = reached | newest
    return tuple(sorted(reached - {(0, 0)}, key=lambda step: step[::-1]))
