"""Neighbourhoods: which cells count as near."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from attrs import field, frozen

from automata.errors import BadTypeError, BadValueError, brief, whole_number

Offset = tuple[int, int]

MAX_RADIUS = 500


def _in_reading_order(offsets: Iterable[Offset]) -> tuple[Offset, ...]:
    try:
        pairs = [(dx, dy) for dx, dy in offsets]
    except (TypeError, ValueError):
        raise BadTypeError(
            f"Offsets are (dx, dy) pairs, as in [(-1, 0), (1, 0)], not {brief(offsets)}."
        ) from None
    pairs = [(whole_number(dx, "dx"), whole_number(dy, "dy")) for dx, dy in pairs]
    if len(set(pairs)) < len(pairs):
        raise BadValueError(f"An offset appears twice in {brief(pairs)}. Remove one.")
    return tuple(sorted(pairs, key=lambda offset: (offset[1], offset[0])))


@frozen(cache_hash=True, repr=False)
class Neighbourhood:
    """The steps from a cell to each of its neighbours.

    >>> Neighbourhood([(1, 0), (0, -1)]).offsets
    ((0, -1), (1, 0))
    """

    #: The (dx, dy) pairs, row by row from the north-west.
    offsets: tuple[tuple[int, int], ...] = field(converter=_in_reading_order)

    @property
    def radius(self) -> int:
        """The furthest that it reaches along either axis."""
        return max((max(abs(dx), abs(dy)) for dx, dy in self.offsets), default=0)

    def __len__(self) -> int:
        return len(self.offsets)

    def __repr__(self) -> str:
        if 0 < self.radius <= 20:
            for shape in (moore, von_neumann, line):
                if self == shape(self.radius):
                    return f"{shape.__name__}({self.radius})"
        return (
            "hexagonal()" if self == hexagonal() else f"Neighbourhood({self.offsets})"
        )


def moore(radius: int = 1) -> Neighbourhood:
    """Return the square round a cell: eight neighbours at radius 1.

    >>> len(moore()), len(moore(2))
    (8, 24)
    """
    return _shape(_radius(radius), _square)


def von_neumann(radius: int = 1) -> Neighbourhood:
    """Return the diamond round a cell: north, west, east and south at radius 1.

    >>> von_neumann().offsets
    ((0, -1), (-1, 0), (1, 0), (0, 1))
    """
    return _shape(_radius(radius), _diamond)


def hexagonal() -> Neighbourhood:
    """Return six neighbours: the square without its north-east and south-west.

    Slide each row half a cell left of the row above, and those six are the
    cells that touch. Pictures are drawn so, and Golly uses the same six.

    >>> hexagonal().offsets
    ((-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1))
    """
    return _shape(1, _hexagon)


def line(radius: int = 1) -> Neighbourhood:
    """Return the cells to the left and the right, for one-dimensional rules.

    >>> line().offsets
    ((-1, 0), (1, 0))
    """
    return _shape(_radius(radius), _row)


def _square(dx: int, dy: int) -> int:
    return max(abs(dx), abs(dy))


def _diamond(dx: int, dy: int) -> int:
    return abs(dx) + abs(dy)


def _hexagon(dx: int, dy: int) -> int:
    return max(abs(dx), abs(dy), abs(dx - dy))


def _row(dx: int, dy: int) -> int:
    return 0 if dy else abs(dx)


@lru_cache(maxsize=64)  # A rule may ask for the same shape at every cell.
def _shape(radius: int, distance: Callable[[int, int], int]) -> Neighbourhood:
    span = range(-radius, radius + 1)
    return Neighbourhood(
        (dx, dy) for dy in span for dx in span if 0 < distance(dx, dy) <= radius
    )


def _radius(radius: int) -> int:
    radius = whole_number(radius, "The radius", least=1)
    if radius > MAX_RADIUS:
        raise BadValueError(f"The radius {radius} is past the limit of {MAX_RADIUS}.")
    return radius


def as_neighbourhood(value: object, owner: str) -> Neighbourhood:
    """Return `value` if it is a neighbourhood, or say how to make one."""
    if not isinstance(value, Neighbourhood):
        raise BadTypeError(
            f"The neighbourhood of {owner} is {brief(value)}. Use moore(), "
            "von_neumann(), hexagonal() or line(), with the brackets, "
            "or Neighbourhood(offsets)."
        )
    return value
