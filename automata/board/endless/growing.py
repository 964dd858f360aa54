"""Making an endless board big enough for its next step, or for something put on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import singledispatch
from typing import Any, TypeVar

from automata.board.endless.blank_space import acts_when_blank
from automata.board.endless.cached_answers import checkpoint_caches
from automata.core.boundary import Endless
from automata.core.grid import Grid
from automata.core.spaces.lattice import Coordinates, Lattice
from automata.errors import BadValueError

T = TypeVar("T")

#: A rule may be found to look this far, or else as far as its neighbourhood reaches.
MAX_REACH = 64
#: A side that has to move goes at least this much further, so that it seldom has to.
SPARE = 8


def with_room(
    grid: Grid[Any], attempt: Callable[[int], T], also: Sequence[Coordinates] = ()
) -> T:
    """Call ``attempt(generations)`` with room for at least one, until it keeps off the edge.

    If it fails it must change nothing. There is room round the positions in `also` too.
    """
    start = grid.geometry.lattice()
    try:
        reach = max(grid.geometry.rim, grid.reach)
        while True:
            generations = _make_room(grid, reach, also)
            grid.has_met_the_edge, forget = False, checkpoint_caches(grid)
            try:
                return attempt(generations)
            except Exception:
                if not grid.has_met_the_edge:
                    raise
            forget()
            if reach >= MAX_REACH:
                raise _reaches_too_far(grid, reach)
            reach = min(2 * reach, MAX_REACH)
    except Exception:
        reshape(grid, start)
        raise


def check_kept_off_the_edge(grid: Grid[Any]) -> None:
    """Raise the error that has `with_room` try again, if a step needed more room."""
    geometry = grid.geometry
    if not grid.has_met_the_edge and any(map(acts_when_blank, grid.layers)):
        margins = _margins(grid, _corners_in_use(grid))
        grid.has_met_the_edge = any(margin <= geometry.rim for margin in margins)
    if grid.has_met_the_edge:
        raise BadValueError("Something has reached the edge of an endless board.")


def _make_room(grid: Grid[Any], reach: int, also: Sequence[Coordinates]) -> int:
    """Grow if need be, and return how many generations can then be run without looking."""
    space, needed = grid.geometry.lattice(), grid.margin_for_a_step(reach)
    middle = tuple(
        n + size // 2 for n, size in zip(space.origin, space.sizes, strict=True)
    )
    corners = [*(_corners_in_use(grid) or [middle]), *also]
    if reach > grid.geometry.rim:
        space = space.with_boundary(Endless(reach))
    reshape(grid, _grown(grid, space, corners, needed))
    return 1 + (min(_margins(grid, corners)) - needed) // reach


@contextmanager
def taking_in(grid: Grid[Any], positions: Sequence[Coordinates]) -> Iterator[None]:
    """Make an endless board include some positions, unless the ``with`` block fails."""
    if not positions:
        yield
        return
    board = grid.above or grid
    start = board.geometry.lattice()
    try:
        reshape(board, _grown(board, start, positions, 0))
        yield
    except Exception:
        reshape(board, start)
        raise


def _grown(
    grid: Grid[Any], space: Lattice, positions: Sequence[Coordinates], margin: int
) -> Lattice:
    """Return a space that has at least a margin round all the positions."""
    origin, sizes = list(space.origin), list(space.sizes)
    for axis, values in _along_each_axis(grid, positions):
        spare = max(sizes[axis] // 4, SPARE if margin else 0)
        first, end = origin[axis], origin[axis] + sizes[axis]
        if min(values) - margin < first:
            first = min(values) - margin - spare
        if max(values) + margin >= end:
            end = max(values) + margin + spare + 1
        origin[axis], sizes[axis] = first, end - first
    is_enough = (tuple(origin), tuple(sizes)) == (space.origin, space.sizes)
    return space if is_enough else space.covering(origin, sizes)


def _margins(grid: Grid[Any], positions: Sequence[Coordinates]) -> Iterator[int]:
    """Yield the number of cells between the positions and each edge that can move."""
    space = grid.geometry.lattice()
    for axis, values in _along_each_axis(grid, positions):
        yield min(values) - space.origin[axis]
        yield space.origin[axis] + space.sizes[axis] - 1 - max(values)


def _along_each_axis(
    grid: Grid[Any], positions: Sequence[Coordinates]
) -> Iterable[tuple[int, Sequence[int]]]:
    columns = list(enumerate(zip(*positions, strict=True)))
    return columns[:1] if grid.geometry.is_a_line else columns


def _corners_in_use(grid: Grid[Any]) -> list[Coordinates]:
    """If only the agents act, then what lies on the ground cannot spread."""
    layers = grid.layers if any(map(acts_when_blank, grid.layers)) else [grid]
    return [corner for layer in layers for corner in corners_in_use(layer)]


@singledispatch
def corners_in_use(grid: Any) -> list[Coordinates]:
    """Return two opposite corners of the box round all that is not blank, if anything is."""
    positions = map(grid.geometry.space.position, grid.indices_in_use())
    columns = list(zip(*positions, strict=True))
    return [tuple(map(end, columns)) for end in (min, max) if columns]


def reshape(grid: Grid[Any], space: Any) -> None:
    """Give a board another space. Whatever lies outside that is lost."""
    if space is grid.geometry.space or space == grid.geometry.space:
        return
    try:
        change = grid.reshaping(space)
    except BadValueError as error:
        raise BadValueError(
            f"This endless board cannot grow any more, and stays at generation "
            f"{grid.generation}. {error} To take a pattern much further, use evolve()."
        ) from None
    try:
        change()
    except BaseException:  # Ctrl-C must not leave it half done.
        change()
        raise


def _reaches_too_far(grid: Grid[Any], reach: int) -> BadValueError:
    rows = ", or off its one row" if grid.geometry.is_a_line else ""
    return BadValueError(
        f"This board cannot be endless: in one step a cell looks, moves or spreads more "
        f"than {reach} cells{rows}. That can come from a scan, from a rule that goes by the "
        "board's size, or from blank cells that change by chance or by where they are. It "
        f'stays at generation {grid.generation}. Use boundary="fixed" or "torus".'
    )
