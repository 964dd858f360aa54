"""Geometry: how positions, indices and neighbours relate on one board."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from attrs import frozen

from automata.core.boundary import Boundary, Torus
from automata.core.neighbourhood import Neighbourhood, as_neighbourhood
from automata.mistakes.in_geometry import (
    as_position,
    check_links,
    check_on_board,
    check_size,
    not_located,
)
from automata.mistakes.slips import Neighbours

T = TypeVar("T")


@frozen
class Geometry:
    """The shape of a board whose cells are kept in one list, row by row.

    A *position* is (x, y), and an *index* counts along that list from 0.
    """

    width: int
    height: int
    boundary: Boundary
    neighbourhood: Neighbourhood
    #: How many agents a position holds, or None for any number.
    capacity: int | None = 1

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def wraps(self) -> bool:
        return isinstance(self.boundary, Torus)

    def check_fits_objects(self) -> None:
        """Refuse a board that is too big to have an object for each cell."""
        check_size(self.width, self.height)
        check_links(self.area, len(self.neighbourhood))

    def position(self, index: int) -> tuple[int, int]:
        return index % self.width, index // self.width

    def index(self, position: object) -> int:
        """Return the index of a position that a user gave. Only a torus wraps."""
        x, y = as_position(position)
        if self.wraps:
            x, y = x % self.width, y % self.height
        check_on_board(x, y, self.width, self.height)
        return y * self.width + x

    def find(self, x: int, y: int) -> int | None:
        """Return the index of (x, y) or, past an edge, of what the boundary puts there."""
        width, height = self.width, self.height
        if 0 <= x < width and 0 <= y < height:
            return y * width + x
        match found := self.boundary.locate(x, y, width, height):
            case None:
                return None
            case (int(column), int(row)) if 0 <= column < width and 0 <= row < height:
                return row * width + column
        raise not_located(self.boundary, found, (x, y), width, height)

    def beside(self, index: int, dx: int, dy: int) -> int | None:
        """Return the index that is dx to the right of `index` and dy down, if any."""
        return self.find(index % self.width + dx, index // self.width + dy)

    def around(self, index: int, neighbourhood: Neighbourhood) -> list[int]:
        """Return the indices of one cell's neighbours."""
        x, y = self.position(index)
        found = [self.find(x + dx, y + dy) for dx, dy in neighbourhood.offsets]
        return [index for index in found if index is not None]


class NeighbourTables(Generic[T]):
    """Given an item for each index, it finds the items of each index's neighbours.

    It does the work once for each neighbourhood, and keeps the result as a table.
    """

    def __init__(self, geometry: Geometry, items: Sequence[T], owner: type) -> None:
        self._geometry, self._items, self._owner = geometry, items, owner
        self._tables: dict[Neighbourhood, list[tuple[T, ...]]] = {}

    def of(self, neighbourhood: Neighbourhood) -> list[tuple[T, ...]]:
        """Return, for each index, the items that are in that neighbourhood of it."""
        geometry, items = self._geometry, self._items
        neighbourhood = as_neighbourhood(neighbourhood, self._owner)
        if neighbourhood not in self._tables:
            check_links(geometry.area, len(neighbourhood))
            self._tables[neighbourhood] = [
                Neighbours([items[i] for i in geometry.around(index, neighbourhood)])
                for index in range(geometry.area)
            ]
        return self._tables[neighbourhood]
