"""Geometry: how positions, indices and neighbours relate on one board."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from attrs import frozen

from automata.core.boundary import Boundary, Torus
from automata.core.neighbourhood import Neighbourhood
from automata.errors import (
    BadTypeError,
    BadValueError,
    OffBoardError,
    brief,
    whole_number,
)

T = TypeVar("T")

MAX_LINKS = 100_000_000


@frozen
class Geometry:
    """The shape of a board whose cells are kept in one list, row by row."""

    width: int
    height: int
    boundary: Boundary
    neighbourhood: Neighbourhood

    @property
    def area(self) -> int:
        return self.width * self.height

    def position(self, index: int) -> tuple[int, int]:
        return index % self.width, index // self.width

    def index(self, position: object) -> int:
        """Return the index of a position that a user gave. Only a torus wraps."""
        x, y = as_position(position)
        if isinstance(self.boundary, Torus):
            x, y = x % self.width, y % self.height
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise OffBoardError(
                f"({x}, {y}) is off this {self.width}x{self.height} board: x runs "
                f"from 0 to {self.width - 1} and y from 0 to {self.height - 1}."
            )
        return y * self.width + x

    def find(self, x: int, y: int) -> int | None:
        """Return the index of the cell that a rule finds at (x, y), if any."""
        width, height = self.width, self.height
        if 0 <= x < width and 0 <= y < height:
            return y * width + x
        match found := self.boundary.locate(x, y, width, height):
            case None:
                return None
            case (int(column), int(row)) if 0 <= column < width and 0 <= row < height:
                return row * width + column
        raise BadValueError(
            f"{type(self.boundary).__name__}.locate() returned {brief(found)} for "
            f"({x}, {y}). Return None, or an (x, y) on the {width}x{height} board."
        )

    def around(self, index: int, neighbourhood: Neighbourhood) -> list[int]:
        """Return the indices of one cell's neighbours."""
        x, y = self.position(index)
        found = (self.find(x + dx, y + dy) for dx, dy in neighbourhood.offsets)
        return [index for index in found if index is not None]

    def check_links(self, neighbourhood: Neighbourhood) -> None:
        """Refuse to work out more neighbours than memory is likely to hold."""
        if self.area * len(neighbourhood) > MAX_LINKS:
            raise BadValueError(
                f"{self.area:,} cells with {len(neighbourhood):,} neighbours each is "
                f"past the limit of {MAX_LINKS:,} links. Use a smaller board or radius."
            )

    def gather(
        self, items: Sequence[T], neighbourhood: Neighbourhood
    ) -> Iterator[tuple[T, ...]]:
        """Yield, for each index in turn, the items at its neighbours' indices."""
        self.check_links(neighbourhood)
        steps = [dy * self.width + dx for dx, dy in neighbourhood.offsets]
        across = max((abs(dx) for dx, _ in neighbourhood.offsets), default=0)
        down = max((abs(dy) for _, dy in neighbourhood.offsets), default=0)

        def near_an_edge(start: int, stop: int) -> Iterator[tuple[T, ...]]:
            for index in range(start, stop):
                yield tuple([items[i] for i in self.around(index, neighbourhood)])

        for y in range(self.height):
            start, stop = y * self.width, (y + 1) * self.width
            first, last = start + across, stop - across
            if steps and first < last and down <= y < self.height - down:
                yield from near_an_edge(start, first)
                # Away from the edges, each offset is the same row slid along.
                yield from zip(
                    *(items[first + s : last + s] for s in steps), strict=True
                )
                yield from near_an_edge(last, stop)
            else:
                yield from near_an_edge(start, stop)


def as_position(position: object) -> tuple[int, int]:
    """Return a position that a user gave as two ints."""
    if not isinstance(position, tuple | list) or len(position) != 2:
        raise BadTypeError(
            f"A position is two numbers, as in game[3, 4] or at=(3, 4), "
            f"not {brief(position)}. For a cell by its index, use game.cells[index]."
        )
    return whole_number(position[0], "x"), whole_number(position[1], "y")
