"""Lattice: a space whose positions are whole-number coordinates, in rows and columns."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from copy import copy
from functools import lru_cache, partial
from itertools import accumulate
from math import prod
from operator import add, mul
from typing import Any, ClassVar, Self

from attrs import field, frozen

from automata.core.boundary import Boundary, Torus, as_boundary
from automata.core.neighbourhood import Neighbourhood
from automata.core.spaces.space import NumberedSpace
from automata.errors import whole_number
from automata.mistakes.in_geometry import as_position, check_links, off_the_board

#: A number for each axis: a position, a step from one to another, or a size.
Coordinates = tuple[int, ...]


def size_field(name: str) -> Any:
    """Return a field for the number of cells along one axis."""
    return field(converter=partial(whole_number, what=f"The {name}", least=1))


@frozen(slots=False, repr=False)
class Lattice(NumberedSpace):
    """Its cells are kept row by row. A subclass says which `steps` lead to neighbours."""

    axes: ClassVar[Sequence[str]] = ("x", "y")

    #: The number of columns.
    width: int = size_field("width")
    #: The number of rows.
    height: int = size_field("height")
    #: What lies past the edge. It comes from the controller's argument.
    boundary: Boundary = field(default=as_boundary("fixed"), init=False)
    #: The first position. It is all zeros, until an endless board grows left or up.
    origin: Coordinates = field(default=(0, 0), init=False)

    @abstractmethod
    def steps(
        self, position: Coordinates, neighbourhood: Neighbourhood
    ) -> tuple[Coordinates, ...]:
        """Return the steps from a position to its neighbours, as if there were no edge."""

    @property
    def sizes(self) -> Coordinates:
        """The number of cells along each axis."""
        return self.width, self.height

    @property
    def area(self) -> int:
        return prod(self.sizes)

    @property
    def shape(self) -> Hashable:
        return self.sizes, self.origin

    def with_boundary(self, boundary: Boundary) -> Self:
        """Return a copy that has another boundary."""
        return self._changed(boundary=boundary)

    def covering(self, origin: Sequence[int], sizes: Sequence[int]) -> Self:
        """Return a copy that starts at another position, and has another size."""
        named = dict(zip(("width", "height", "depth"), sizes, strict=False))
        return self._changed(origin=tuple(origin), **named)

    def _changed(self, **values: object) -> Self:
        changed = copy(self)  # A subclass's own __init__ may take other arguments.
        vars(changed).update(values)
        return changed

    def position(self, index: int) -> Coordinates:
        position = []
        for first, size in zip(self.origin, self.sizes, strict=True):
            index, along = divmod(index, size)
            position.append(first + along)
        return tuple(position)

    def index(self, position: object) -> int:
        """Return the index of a position that a user gave. Only a torus wraps."""
        position = as_position(position, self.axes)
        if not (self.distance_from_edge(position) >= 0 or self.wraps):
            raise off_the_board(position, self.axes, self.origin, self.sizes)
        index = self.find(*position)
        assert index is not None
        return index

    @property
    def wraps(self) -> bool:
        return isinstance(self.boundary, Torus)

    def distance_from_edge(self, position: Coordinates) -> int:
        """Return how many cells lie between a position and the nearest edge.

        It is below 0 for a position that is off the board.
        """
        parts = zip(position, self.origin, self.sizes, strict=True)
        return min([min(n - first, first + size - 1 - n) for n, first, size in parts])

    def find(self, *position: int) -> int | None:
        """Return the index of a position or, past an edge, of what the boundary puts there."""
        index, stride = 0, 1
        for n, first, size in zip(position, self.origin, self.sizes, strict=True):
            along = n - first
            if not 0 <= along < size:
                if (found := self.boundary.locate(along, 0, size, 1)) is None:
                    return None
                along = found[0]
            index, stride = index + along * stride, stride * size
        return index

    def around(self, index: int, neighbourhood: Neighbourhood) -> list[int]:
        position = self.position(index)
        steps = self.steps(position, neighbourhood)
        reach, jumps = _as_jumps(steps, self.sizes)
        if self.distance_from_edge(position) >= reach:  # Most cells are, so save time.
            return [index + jump for jump in jumps]
        return [i for i in self._near_the_edge(index, steps) if i is not None]

    def _near_the_edge(
        self, index: int, steps: Sequence[Coordinates]
    ) -> list[int | None]:
        position = self.position(index)
        return [self.find(*map(add, position, step)) for step in steps]

    def indices_in(self, other: "Lattice") -> list[int | None]:
        """Return, for each position here, its index in a lattice that overlaps, or None."""
        indices: list[int | None] = [0]
        stride = 1
        for first, size, start, length in zip(
            self.origin, self.sizes, other.origin, other.sizes, strict=True
        ):
            indices = [
                None if index is None or n not in range(length) else index + n * stride
                for n in range(first - start, first - start + size)
                for index in indices
            ]
            stride *= length
        return indices

    def reach(self, neighbourhood: Neighbourhood) -> int:
        """Return the furthest that a neighbour can be, along any axis."""
        return _as_jumps(self.steps(self.origin, neighbourhood), self.sizes)[0]

    def check_neighbourhood(self, neighbourhood: Neighbourhood) -> None:
        check_links(self.area, len(self.steps(self.origin, neighbourhood)))

    def in_words(self) -> str:
        size = "x".join(map(str, self.sizes))
        return f"{size} from {self.origin}" if any(self.origin) else size

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.sizes}"


@lru_cache(maxsize=64)
def _as_jumps(
    steps: tuple[Coordinates, ...], sizes: Coordinates
) -> tuple[int, list[int]]:
    """Return how far some steps reach, and what each adds to an index far from any edge."""
    strides = list(accumulate(sizes, mul, initial=1))
    reach = max((abs(n) for step in steps for n in step), default=0)
    return reach, [sum(map(mul, step, strides)) for step in steps]
