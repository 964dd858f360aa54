"""Neighbourhoods: which cells count as near."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from attrs import field, frozen

from automata.mistakes.in_geometry import (
    MAX_RADIUS,
    as_offsets,
    as_radius,
    needs_a_rectangle,
    not_a_neighbourhood,
)

#: A step from one cell to another: dx to the right, and dy down.
Offset = tuple[int, int]


def _row_by_row(offsets: Iterable[Offset]) -> tuple[Offset, ...]:
    return tuple(sorted(as_offsets(offsets), key=lambda step: step[::-1]))


@frozen(cache_hash=True, repr=False)
class Neighbourhood:
    """The steps from a cell to each of its neighbours.

    >>> Neighbourhood([(1, 0), (0, -1)]).offsets
    ((0, -1), (1, 0))
    """

    #: The (dx, dy) pairs, row by row from the north-west.
    offsets: tuple[tuple[int, int], ...] = field(converter=_row_by_row)

    @property
    def radius(self) -> int:
        """The furthest that it reaches along either axis."""
        return max((max(abs(dx), abs(dy)) for dx, dy in self.offsets), default=0)

    def __len__(self) -> int:
        return len(self.offsets)

    def __repr__(self) -> str:
        if self == hexagonal():
            return "hexagonal()"
        if 0 < self.radius <= 20:
            for shape in (moore, von_neumann, line):
                if self == shape(self.radius):
                    return f"{shape.__name__}({self.radius})"
        return f"Neighbourhood({self.offsets})"


def moore(radius: int = 1) -> Neighbourhood:
    """Return the square round a cell: eight neighbours at radius 1.

    >>> len(moore()), len(moore(2))
    (8, 24)
    """
    return _within(as_radius(radius), _in_kings_moves)


def von_neumann(radius: int = 1) -> Neighbourhood:
    """Return the diamond round a cell: north, west, east and south at radius 1.

    >>> von_neumann().offsets
    ((0, -1), (-1, 0), (1, 0), (0, 1))
    """
    return _within(as_radius(radius), _in_straight_moves)


def hexagonal() -> Neighbourhood:
    """Return six neighbours: the square without its north-east and south-west.

    Slide each row half a cell left of the row above, and those six are the
    cells that touch. Pictures are drawn so, here and in the Golly program.

    >>> hexagonal().offsets
    ((-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1))
    """
    return _within(1, _in_hexagons)


def line(radius: int = 1) -> Neighbourhood:
    """Return the cells to the left and the right, for one-dimensional rules.

    >>> line().offsets
    ((-1, 0), (1, 0))
    """
    return _within(as_radius(radius), _along_the_row)


@lru_cache(maxsize=64)  # A rule may ask for the same shape at every cell.
def _within(radius: int, distance: Callable[[int, int], int]) -> Neighbourhood:
    """Return the offsets whose `distance` from the cell is from 1 to `radius`."""
    span = range(-radius, radius + 1)
    return Neighbourhood(
        (dx, dy) for dy in span for dx in span if 0 < distance(dx, dy) <= radius
    )


def _in_kings_moves(dx: int, dy: int) -> int:
    return max(abs(dx), abs(dy))


def _in_straight_moves(dx: int, dy: int) -> int:
    return abs(dx) + abs(dy)


def _in_hexagons(dx: int, dy: int) -> int:
    return max(abs(dx), abs(dy), abs(dx - dy))


def _along_the_row(dx: int, dy: int) -> int:
    return abs(dx) if dy == 0 else 0


def radius_of(neighbourhood: Neighbourhood, board: Callable[[], str]) -> int:
    """Return the radius of a `moore` or a `von_neumann`. Other shapes need a rectangle."""
    if not (radius := _radius_if_round(neighbourhood)):
        raise needs_a_rectangle("this neighbourhood", board())
    return radius


@lru_cache(maxsize=64)
def _radius_if_round(shape: Neighbourhood) -> int:
    radius = shape.radius
    if not 0 < radius <= MAX_RADIUS:
        return 0
    return radius if shape in (moore(radius), von_neumann(radius)) else 0


def as_neighbourhood(value: object, owner: type) -> Neighbourhood:
    """Return `value`, which was given for cells of class `owner`, if it is one."""
    if not isinstance(value, Neighbourhood):
        raise not_a_neighbourhood(value, owner)
    return value


#: The neighbourhood of a class that names none. It equals moore(), but is another object.
UNSAID = Neighbourhood(moore().offsets)
