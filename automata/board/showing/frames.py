"""A controller or a pattern as a `Frame`, from which every sort of picture is drawn."""

from copy import deepcopy
from functools import lru_cache

from attrs import evolve

from automata.board.showing.painting import (
    Paint,
    painting,
    with_agents,
    with_spare_colours,
)
from automata.board.showing.plans import plan_of
from automata.board.showing.text import heading
from automata.core.base_controller import BaseController, grid_of
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.core.neighbourhood import hexagonal
from automata.core.parameters.in_force import in_force
from automata.core.spaces.lattice import Coordinates, Lattice
from automata.core.spaces.rectangle import Rectangle
from automata.core.spaces.space import NumberedSpace
from automata.errors import AutomataError, BadValueError
from automata.mistakes.finding_the_line import line_of_value
from automata.patterns.pattern import Pattern, frame_of_pattern
from automata.pictures import notebook
from automata.pictures.colours import rgb
from automata.pictures.frame import Frame, check_pixels, stacked
from automata.pictures.theme import THEMES, Theme


@in_force
def frame_of(what: BaseController | Pattern, theme: Theme) -> Frame:
    """Return how a controller or a pattern looks now."""
    if isinstance(what, Pattern):
        return frame_of_pattern(what, theme)
    grid = grid_of(what)
    space = grid.geometry.space
    width, height = size_in_a_frame(space)
    check_pixels(width, height)
    cells, chosen = painting(grid.layers[-1])
    backdrops: list[int] = []
    if grid.ground is not None or grid.has_crowds:
        cells, chosen, backdrops = with_agents(grid, cells, chosen)
    _check_colours(grid, chosen)
    owners, colours = zip(*with_spare_colours(grid, chosen), strict=True)
    hexagons = grid.geometry.neighbourhood == hexagonal()
    themed = [theme.apply(colour) for colour in colours]
    if themed[0] != theme.paper:  # Its lines were chosen to suit its own paper.
        theme = evolve(theme, lines=None)
    sizes = map(len, map(grid.agents_at, range(width * height * grid.has_crowds)))
    crowds = {index: size for index, size in enumerate(sizes) if size > 1}
    looks = themed, owners, theme, hexagons, backdrops
    return Frame(width, height, cells, *looks, crowds, plan_of(space), space)


def _check_colours(grid: Grid[Cell], paints: list[Paint]) -> None:
    """Refuse what is not a colour, and say where its class chose it."""
    for owner, colour in paints:
        try:
            rgb(colour, owner)
        except AutomataError as error:
            cls = next(c for c in grid.parameters.classes if c.__name__ == owner)
            if line := line_of_value(cls, ["colour", "colours"], colour):
                error.add_note(f"See {line}")
            raise


def size_in_a_frame(space: NumberedSpace) -> Coordinates:
    """Return a frame's columns and rows. A space that needs a plan is kept as one row."""
    return space.sizes if isinstance(space, Rectangle) else (space.area, 1)


def as_wide_as(last: Frame, frame: Frame) -> Frame:
    """Return an earlier frame of a board, with blank cells wherever that has since grown."""
    if frame.space == last.space:
        return frame
    indices, old = _old_indices(last.space, frame.space), [*frame.cells, 0]
    moved = {i: last.space.find(*frame.space.position(i)) for i in frame.crowds}
    crowds = {new: frame.crowds[i] for i, new in moved.items() if new is not None}
    size = {name: getattr(last, name) for name in ("width", "height", "plan", "space")}
    return evolve(frame, cells=[old[i] for i in indices], crowds=crowds, **size)


@lru_cache(maxsize=2)
def _old_indices(new: Lattice, old: Lattice) -> list[int]:
    return [-1 if index is None else index for index in new.indices_in(old)]


def space_time(game: BaseController, generations: int, theme: Theme) -> Frame:
    """Return a one-row board and its next generations, each below the last."""
    size = grid_of(game).geometry.rectangle("a space-time picture")
    if size.height != 1:
        raise BadValueError(
            f"A space-time picture needs a board of one row, and this has {size.height}. "
            "To show many generations of it, use animate()."
        )
    check_pixels(size.width, generations + 1)
    game = deepcopy(game)
    rows = [frame_of(game.step(min(n, 1)), theme) for n in range(generations + 1)]
    if rows[-1].height > 1:
        raise BadValueError(
            "A space-time picture needs a board of one row, and this endless one gains "
            "more. Give it the neighbourhood line()."
        )
    return stacked([as_wide_as(rows[-1], row) for row in rows])


def for_a_notebook(game: BaseController, frame: Frame | None = None) -> dict[str, str]:
    """Return the forms that a notebook can choose from. A huge board stays text."""
    if grid_of(game).geometry.area > notebook.MAX_CELLS:
        return {}
    return notebook.bundle(heading(game), frame or frame_of(game, THEMES["default"]))
