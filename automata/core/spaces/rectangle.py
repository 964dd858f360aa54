"""Rectangle: squares in rows and columns."""

from collections.abc import Iterator, Sequence

from automata.core.neighbourhood import Neighbourhood
from automata.core.spaces.lattice import Coordinates, Lattice
from automata.core.spaces.space import T
from automata.mistakes.in_geometry import not_located


class Rectangle(Lattice):
    """The space of a controller that is given a width and a height. Positions are (x, y).

    >>> Rectangle(5, 4).neighbours((0, 0))
    [(1, 0), (0, 1), (1, 1)]
    """

    def steps(
        self, position: Coordinates, neighbourhood: Neighbourhood
    ) -> tuple[Coordinates, ...]:
        return neighbourhood.offsets

    def _near_the_edge(
        self, index: int, steps: Sequence[Coordinates]
    ) -> list[int | None]:
        return [self.beside(index, dx, dy) for dx, dy in steps]

    def all_around(
        self, items: Sequence[T], neighbourhood: Neighbourhood
    ) -> Iterator[Sequence[T]]:
        """Away from the edges, a row's neighbours in one direction are a slice of the items."""
        width, reach = self.width, neighbourhood.radius
        jumps = [dy * width + dx for dx, dy in neighbourhood.offsets]

        def one_by_one(start: int, end: int) -> Iterator[list[T]]:
            for index in range(start, end):
                yield [items[i] for i in self.around(index, neighbourhood)]

        for y in range(self.height):
            start, end = y * width, (y + 1) * width
            if jumps and 2 * reach < width and reach <= y < self.height - reach:
                left, right = start + reach, end - reach
                yield from one_by_one(start, left)
                yield from zip(
                    *[items[left + j : right + j] for j in jumps], strict=True
                )
                start = right
            yield from one_by_one(start, end)

    def centre(self, position: Coordinates) -> tuple[float, float]:
        return position[0], position[1]

    def scan_rank(self, index: int) -> int:
        """Go down each column in turn."""
        return index % self.width * self.height + index // self.width

    # With just two axes, these need no loops, and so take half the time.

    @property
    def area(self) -> int:
        return self.width * self.height

    def distance_from_edge(self, position: Coordinates) -> int:
        x, y = position[0] - self.origin[0], position[1] - self.origin[1]
        return min(x, y, self.width - 1 - x, self.height - 1 - y)

    def position(self, index: int) -> tuple[int, int]:
        left, top = self.origin
        return left + index % self.width, top + index // self.width

    def find(self, *position: int) -> int | None:
        (x, y), (left, top) = position, self.origin
        return self.beside(0, x - left, y - top)  # That far from the first cell.

    def beside(self, index: int, dx: int, dy: int) -> int | None:
        """Return the index that is dx to the right of `index` and dy down, if any.

        Here a boundary is asked about both axes at once, so it may twist them together.
        """
        width, height = self.width, self.height
        x, y = index % width + dx, index // width + dy
        if 0 <= x < width and 0 <= y < height:
            return y * width + x
        match found := self.boundary.locate(x, y, width, height):
            case None:
                return None
            case (int(column), int(row)) if 0 <= column < width and 0 <= row < height:
                return row * width + column
        raise not_located(self.boundary, found, (x, y), width, height)
