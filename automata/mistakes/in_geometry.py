"""Mistakes in sizes, positions, boundaries and neighbourhoods."""

from collections.abc import Collection, Iterable

from automata.errors import (
    BadTypeError,
    BadValueError,
    OffBoardError,
    brief,
    suggestion,
    whole_number,
)

MAX_CELLS = MAX_AGENTS = 4_000_000
MAX_LINKS = 100_000_000
MAX_RADIUS = 500


def check_size(width: int, height: int) -> None:
    """Refuse a board that is too big to be made of cell objects."""
    if width * height > MAX_CELLS:
        raise BadValueError(
            f"A {width}x{height} board has {width * height:,} cells, and the limit for "
            f"cell objects is {MAX_CELLS:,}. Use a smaller board, or FastController."
        )


def check_links(cells: int, neighbours: int) -> None:
    """Refuse to work out more neighbours than memory is likely to hold."""
    if cells * neighbours > MAX_LINKS:
        raise BadValueError(
            f"{cells:,} cells with {neighbours:,} neighbours each is "
            f"past the limit of {MAX_LINKS:,} links. Use a smaller board or radius."
        )


def as_capacity(capacity: object, cell_type: type) -> int | None:
    """Return how many agents a user wants a position to hold."""
    if capacity is not None:
        capacity = whole_number(capacity, "The capacity, unless it is None,", least=1)
    if capacity != 1 and not hasattr(cell_type, "neighbours_of"):
        raise BadValueError(
            f"A capacity is for agents, and {cell_type.__name__} is a state cell. Give the "
            f"background kind of agent first, and ground={cell_type.__name__}."
        )
    return capacity


def as_position(position: object) -> tuple[int, int]:
    """Return a position that a user gave as two ints."""
    if not isinstance(position, tuple | list) or len(position) != 2:
        raise BadTypeError(
            f"A position is two numbers, as in game[3, 4] or at=(3, 4), "
            f"not {brief(position)}. For a cell by its index, use game.cells[index]."
        )
    return whole_number(position[0], "x"), whole_number(position[1], "y")


def check_on_board(x: int, y: int, width: int, height: int) -> None:
    """Refuse a position that is past an edge."""
    if not (0 <= x < width and 0 <= y < height):
        raise OffBoardError(
            f"({x}, {y}) is off this {width}x{height} board: x runs "
            f"from 0 to {width - 1} and y from 0 to {height - 1}."
        )


def not_located(
    boundary: object, found: object, asked: tuple[int, int], width: int, height: int
) -> BadValueError:
    """Return the error for a boundary that did not find a position on the board."""
    return BadValueError(
        f"{type(boundary).__name__}.locate() returned {brief(found)} for {asked}. "
        f"Return None, or an (x, y) on the {width}x{height} board."
    )


def check_boundary_name(name: object, known: Collection[str]) -> None:
    """Refuse anything but the name of a boundary."""
    if not isinstance(name, str):
        raise BadTypeError(
            'The boundary is "fixed", "torus", "mirror" or an instance of a '
            f"Boundary subclass (with brackets after its name), not {brief(name)}."
        )
    if name not in known:
        raise BadValueError(
            f"No boundary is called {name!r}. {suggestion(name, known)}"
        )


def as_offsets(offsets: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """Return the offsets that a user gave, as distinct pairs of ints."""
    try:
        pairs = [(dx, dy) for dx, dy in offsets]
    except (TypeError, ValueError):
        raise BadTypeError(
            f"Offsets are (dx, dy) pairs, as in [(-1, 0), (1, 0)], not {brief(offsets)}."
        ) from None
    pairs = [(whole_number(dx, "dx"), whole_number(dy, "dy")) for dx, dy in pairs]
    if len(set(pairs)) < len(pairs):
        raise BadValueError(f"An offset appears twice in {brief(pairs)}. Remove one.")
    return pairs


def as_radius(radius: int) -> int:
    """Return a radius that a user gave, if it is within the limit."""
    radius = whole_number(radius, "The radius", least=1)
    if radius > MAX_RADIUS:
        raise BadValueError(f"The radius {radius} is past the limit of {MAX_RADIUS}.")
    return radius


def not_a_neighbourhood(value: object, owner: type) -> BadTypeError:
    """Return the error that says how to make a neighbourhood."""
    return BadTypeError(
        f"The neighbourhood of {owner.__name__} is {brief(value)}. Use moore(), "
        "von_neumann(), hexagonal() or line(), with the brackets, "
        "or Neighbourhood(offsets)."
    )
