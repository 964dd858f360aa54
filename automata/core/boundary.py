"""Boundaries: what lies past the edge of the board."""

from abc import ABC, abstractmethod

from attrs import frozen

from automata.mistakes.in_geometry import check_boundary_name


class Boundary(ABC):
    """What lies past the edge. Subclass it and write `locate`.

    >>> class Cylinder(Boundary):
    ...     def locate(self, x, y, width, height):
    ...         return (x % width, y) if 0 <= y < height else None
    >>> len(Life(5, 4, boundary=Cylinder())[0, 0].neighbours)
    5
    """

    @abstractmethod
    def locate(self, x: int, y: int, width: int, height: int) -> tuple[int, int] | None:
        """Return the position that stands in for (x, y), or None if none does.

        It is asked only about positions that are off the board.
        """


@frozen
class Fixed(Boundary):
    """Nothing lies past the edge."""

    def locate(self, x: int, y: int, width: int, height: int) -> None:
        return None


@frozen
class Torus(Boundary):
    """Each edge joins the opposite one."""

    def locate(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        return x % width, y % height


@frozen
class Mirror(Boundary):
    """A mirror stands at each edge, so a cell there is its own neighbour."""

    def locate(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        x, y = x % (2 * width), y % (2 * height)
        return min(x, 2 * width - 1 - x), min(y, 2 * height - 1 - y)


@frozen
class Endless(Fixed):
    """The board grows before anything can reach its edge. See board/endless/."""

    #: How far a cell has been found to look or to move, if that is past its neighbours.
    reach: int = 0


@frozen
class BlankBeyond(Torus):
    """An endless board, as arrays see it.

    Its rim is blank, so to join the edges gives every cell there blank neighbours.
    """


BOUNDARIES = {
    "fixed": Fixed(),
    "torus": Torus(),
    "mirror": Mirror(),
    "endless": Endless(),
}


def as_boundary(value: str | Boundary) -> Boundary:
    """Return the boundary that `value` is or names."""
    if isinstance(value, Boundary):
        return value
    check_boundary_name(value, BOUNDARIES)
    return BOUNDARIES[value]


def boundary_name(boundary: Boundary) -> str | None:
    """Return the name of one of our boundaries, or None for a user's own."""
    names = {type(ours): name for name, ours in BOUNDARIES.items()}
    return names.get(type(boundary))
