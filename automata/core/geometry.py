"""Geometry: a board's space, with the neighbourhood and the capacity that go with it."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from attrs import evolve, frozen

from automata.core.boundary import BlankBeyond, Boundary, Endless, Fixed, as_boundary
from automata.core.neighbourhood import Neighbourhood
from automata.core.spaces.lattice import Lattice
from automata.core.spaces.network import Network
from automata.core.spaces.rectangle import Rectangle
from automata.core.spaces.space import NumberedSpace, Space
from automata.mistakes import in_geometry
from automata.mistakes.whose_code import is_ours, owner_of


@frozen
class Geometry:
    """The shape of a board whose cells are kept in one list.

    A *position* is (x, y), or whatever else the space has. An *index* counts along the
    list from 0.
    """

    space: NumberedSpace
    neighbourhood: Neighbourhood
    #: How many agents a position holds, or None for any number.
    capacity: int | None = 1

    @property
    def area(self) -> int:
        return self.space.area

    def position(self, index: int) -> Any:
        return self.space.position(index)

    def index(self, position: object) -> int:
        """Return the index of a position that a user gave."""
        return self.space.index(position)

    def around(self, index: int, neighbourhood: Neighbourhood) -> Sequence[int]:
        """Return the indices of one cell's neighbours."""
        return self.space.around(index, neighbourhood)

    def check_fits_objects(self) -> None:
        """Refuse a board that is too big to have an object for each cell."""
        size = "x".join(map(str, getattr(self.space, "sizes", ())))
        in_geometry.check_size(self.area, size)
        self.space.check_neighbourhood(self.neighbourhood)

    # The gate. Whatever needs rows and columns comes through here.

    def rectangle(self, what: str) -> Rectangle:
        """Return the space if it is a rectangle, or say what to do in place of `what`."""
        if isinstance(self.space, Rectangle):
            return self.space
        raise in_geometry.needs_a_rectangle(what, self.space.in_words())

    def lattice(self, what: str = "a width and a height") -> Lattice:
        """As `rectangle`, but triangles and a box will do too."""
        return self.space if isinstance(self.space, Lattice) else self.rectangle(what)

    def coordinates(self, index: int) -> tuple[int, ...]:
        """As `position`, for a space whose positions have an x and a y."""
        space = self.space
        if type(space) is Rectangle:  # Some rules ask this at every cell.
            return space.position(index)
        return self.lattice("an x and a y").position(index)

    @property
    def width(self) -> int:
        return getattr(self.space, "width", 0) or self.lattice().width

    @property
    def height(self) -> int:
        return getattr(self.space, "height", 0) or self.lattice().height

    @property
    def boundary(self) -> Boundary:
        return self.lattice("a boundary").boundary

    @property
    def is_one_row(self) -> bool:
        return isinstance(self.space, Rectangle) and self.space.height == 1

    # An endless board.

    @property
    def is_endless(self) -> bool:
        return type(getattr(self.space, "boundary", None)) is Endless

    @property
    def is_a_line(self) -> bool:
        """True if it is one row, with no neighbours above or below. It gains no rows."""
        return self.is_one_row and not any(dy for _, dy in self.neighbourhood.offsets)

    @property
    def rim(self) -> int:
        """How deep the blank band is, along an endless board's edge, that is never asked."""
        boundary = self.boundary
        assert isinstance(boundary, Endless)
        return max(boundary.reach, self.lattice().reach(self.neighbourhood), 1)

    def inside(self, depth: int) -> Callable[[int], bool]:
        """Return a test of whether an index is that far from the edges that can move."""
        space = self.lattice()
        if self.is_a_line:
            return range(depth, space.width - depth).__contains__
        return lambda index: space.distance_from_edge(space.position(index)) >= depth

    def with_no_edge(self) -> Self:
        """Return an endless geometry as one in which no cell lacks a neighbour."""
        if not self.is_endless:
            return self
        return evolve(self, space=self.lattice().with_boundary(BlankBeyond()))


def as_space(
    width: Any, height: Any, space: object, boundary: str | Boundary
) -> NumberedSpace:
    """Return the space that a controller's arguments ask for, as a board can keep it."""
    in_geometry.check_is_one_or_the_other(width, height, space)
    space = Rectangle(width, height) if space is None else space
    if not isinstance(space, Space):
        raise in_geometry.not_a_space(space)
    boundary, is_a_lattice = as_boundary(boundary), isinstance(space, Lattice)
    if isinstance(space, Lattice):
        space = space.with_boundary(boundary)
    owners = [owner_of(type(space), n) for n in ("positions", "neighbours", "centre")]
    in_geometry.check_centre_is_spelt(space, owners[-1])
    if isinstance(space, NumberedSpace) and all(map(is_ours, owners)):
        kept = space
    else:  # A learner's methods might answer differently tomorrow.
        kept = Network.of(space)
    may_have_it = is_a_lattice and type(boundary) is not Endless
    if isinstance(kept, Network) and not (may_have_it or type(boundary) is Fixed):
        raise in_geometry.needs_a_rectangle("a boundary", kept.in_words())
    return kept
