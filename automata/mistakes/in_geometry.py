"""Mistakes in sizes, positions, boundaries and neighbourhoods."""

from collections.abc import Collection, Iterable, Sequence
from inspect import isfunction

from automata.errors import (
    BadTypeError,
    BadValueError,
    OffBoardError,
    brief,
    suggestion,
    whole_number,
)
from automata.mistakes.whose_code import is_ours

MAX_CELLS = MAX_AGENTS = 4_000_000
MAX_LINKS = 100_000_000
MAX_RADIUS = 500
#: The same for triangles and boxes, whose neighbourhoods grow faster.
MAX_WIDE_RADIUS = 30

_BY_POSITION = "{cell.position: cell.state for cell in game}"
#: Each thing that a rectangle has and some other board lacks, and what to do there.
_INSTEAD = {
    "a width and a height": "For the number of cells, use len(game.cells).",
    "an x and a y": "Use cell.position.",
    "neighbour(dx, dy)": "Go by the cell's neighbours, and by their position.",
    "this neighbourhood": "Use moore() or von_neumann(), with any radius.",
    "a boundary": "Leave it out: its links alone say who is a neighbour.",
    "a boundary of your own": "Write a Space of your own.",
    "a pattern": "Set cells with game[position] = value, scatter() or randomise().",
    "a pattern file": "Save it as .json, which keeps the space too, or as a picture.",
    "an array": f"Read the cells, as in {_BY_POSITION}.",
    "a FastController": "Use Controller, or WaTor.",
    "a space-time picture": "To show many generations, use animate().",
}


def needs_a_rectangle(what: str, board: str) -> BadTypeError:
    """Return the error for all that a network, say, cannot do."""
    return BadTypeError(
        f"This board is {board}, so it cannot have {what}. {_INSTEAD[what]}"
    )


def check_is_one_or_the_other(width: object, height: object, space: object) -> None:
    """Refuse a controller that was given both a size and a space, or neither."""
    if _is_a_graph(width):
        raise not_a_space(width)
    has_no_size = width is None and height is None
    if (space is None) == has_no_size or hasattr(width, "neighbours"):
        raise BadTypeError(
            "Give a controller either a width and a height, as in Life(40, 20), or a "
            "space by name, as in Life(space=Box(9, 9, 9)). An endless board needs one "
            "too, to start from."
        )


def check_centre_is_spelt(space: object, owner_of_centre: type) -> None:
    """Refuse a learner's space whose way of drawing itself would be ignored."""
    if is_ours(owner_of_centre) and isfunction(getattr(type(space), "center", None)):
        raise BadTypeError(
            f"{type(space).__name__} defines center. automata spells that as centre."
        )


def _is_a_graph(given: object) -> bool:
    return isinstance(given, dict) or hasattr(given, "adjacency")


def not_a_space(given: object) -> BadTypeError:
    fix = "Give a Network(graph), Triangles(width, height), Box(width, height, depth)"
    fix += " or an instance of your own subclass of Space"
    if _is_a_graph(given):
        fix = "For a graph, write space=Network(graph)"
    elif isinstance(given, type):
        fix = f"Give an instance, with brackets: space={given.__name__}(...)"
    return BadTypeError(f"The space is {brief(given)}. {fix}.")


def check_size(area: int, size: str) -> None:
    """Refuse a board that is too big to be made of cell objects."""
    if area > MAX_CELLS:
        raise BadValueError(
            f"A {size} board has {area:,} cells, and the limit for "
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


def as_position(position: object, axes: Sequence[str]) -> tuple[int, ...]:
    """Return a position that a user gave as an int for each axis."""
    if not isinstance(position, tuple | list) or len(position) != len(axes):
        count, example = ("two", "3, 4") if len(axes) == 2 else ("three", "3, 4, 5")
        raise BadTypeError(
            f"A position is {count} numbers, as in game[{example}] or at=({example}), "
            f"not {brief(position)}. For a cell by its index, use game.cells[index]."
        )
    return tuple(map(whole_number, position, axes))


def off_the_board(
    position: object, axes: Sequence[str], origin: Sequence[int], sizes: Sequence[int]
) -> OffBoardError:
    """Return the error for a position that is past an edge."""
    spans = [
        f"from {n} to {n + size - 1}" for n, size in zip(origin, sizes, strict=True)
    ]
    others = "".join(map(" and {} {}".format, axes[1:], spans[1:]))
    return OffBoardError(
        f"{position} is off this {'x'.join(map(str, sizes))} board: "
        f"x runs {spans[0]}{others}."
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
            'The boundary is "fixed", "torus", "mirror", "endless" or an instance of a '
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


def check_wide_radius(radius: int) -> None:
    if radius > MAX_WIDE_RADIUS:
        raise BadValueError(
            f"The radius {radius} is past the limit of {MAX_WIDE_RADIUS} for this space."
        )


def not_a_neighbourhood(value: object, owner: type) -> BadTypeError:
    """Return the error that says how to make a neighbourhood."""
    return BadTypeError(
        f"The neighbourhood of {owner.__name__} is {brief(value)}. Use moore(), "
        "von_neumann(), hexagonal() or line(), with the brackets, "
        "or Neighbourhood(offsets)."
    )
