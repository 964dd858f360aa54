"""Frame: one description of how a board looks, from which every output is drawn."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve, frozen

from automata import looks
from automata.core.controller import Controller
from automata.core.neighbourhood import hexagonal
from automata.errors import BadTypeError, BadValueError, brief
from automata.guards import grid_of
from automata.legends import palette
from automata.legends.palette import Colour
from automata.patterns.pattern import Pattern
from automata.view.theme import Theme

#: No picture has more pixels than this, and so none has more cells.
MAX_PIXELS = 64_000_000


@frozen
class Frame:
    """A picture to paint by numbers."""

    width: int
    height: int
    #: For each cell, row by row, an index into `colours`.
    cells: Sequence[int]
    #: The first is the colour of blank cells.
    colours: Sequence[Colour]
    #: The class that chose each colour, to be named if it is not one.
    owners: Sequence[str]
    theme: Theme
    hexagons: bool = False
    #: On a board with ground: for each colour, the index of the one that shows round it.
    #: An agent is a disc on its ground's colour, and the ground is on its own.
    backdrops: Sequence[int] = ()

    def is_agent_on_ground(self, number: int) -> bool:
        """Say whether the colour with that index is drawn as a disc on another."""
        return bool(self.backdrops) and self.backdrops[number] != number


def frame_of(what: Controller[Any] | Pattern, theme: Theme) -> Frame:
    """Return how a controller or a pattern looks now."""
    if isinstance(what, Pattern):
        return _of_pattern(what, theme)
    grid = grid_of(what)
    check_pixels(what.width, what.height)
    cells, chosen = looks.painting(grid.layers[-1])
    backdrops: list[int] = []
    if grid.ground is not None:
        cells, chosen, backdrops = looks.with_agents(grid, cells, chosen)
    owners, colours = zip(*looks.with_heirs_told_apart(grid, chosen), strict=True)
    hexagons = grid.geometry.neighbourhood == hexagonal()
    themed = [theme.apply(colour) for colour in colours]
    if themed[0] != theme.paper:  # Its lines were chosen to suit its own paper.
        theme = evolve(theme, lines=None)
    return Frame(
        what.width, what.height, cells, themed, owners, theme, hexagons, backdrops
    )


def _of_pattern(pattern: Pattern, theme: Theme) -> Frame:
    width, height = max(pattern.width, 1), max(pattern.height, 1)
    check_pixels(width, height)
    cells = bytearray(width * height)
    for (x, y), state in pattern.cells.items():
        cells[y * width + x] = min(state, 255)
    colours = list(map(theme.apply, palette.for_states(max(max(cells) + 1, 2))))
    hexagons = (pattern.rule or "").partition(":")[0].endswith("H")
    return Frame(
        width, height, cells, colours, ["Pattern"] * len(colours), theme, hexagons
    )


def space_time(game: Controller[Any], generations: int, theme: Theme) -> Frame:
    """Return a one-row board and its next generations, each below the last."""
    if game.height != 1:
        raise BadValueError(
            f"A space-time picture needs a board of one row, and this has {game.height}. "
            "To show many generations of it, use animate()."
        )
    check_pixels(game.width, generations + 1)
    game = game.copy()
    return stacked(
        [frame_of(game.step(min(n, 1)), theme) for n in range(generations + 1)]
    )


def stacked(frames: Sequence[Frame]) -> Frame:
    """Return frames of one width as one frame, the first at the top."""
    numbers: dict[tuple[str, Colour, int | None], int] = {}
    cells: list[int] = []
    for frame in frames:
        renumbered: list[int] = []
        for n, look in enumerate(zip(frame.owners, frame.colours, strict=True)):
            on = renumbered[frame.backdrops[n]] if frame.is_agent_on_ground(n) else None
            renumbered.append(numbers.setdefault((*look, on), len(numbers)))
        cells += map(renumbered.__getitem__, frame.cells)
    owners, colours, under = zip(*numbers, strict=True)
    backdrops = [n if on is None else on for n, on in enumerate(under)]
    return evolve(
        frames[0],
        height=sum(frame.height for frame in frames),
        cells=cells,
        colours=colours,
        owners=owners,
        backdrops=backdrops if frames[0].backdrops else (),
    )


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise BadValueError(
            f"A picture of {width:,}x{height:,} pixels is past the limit of "
            f"{MAX_PIXELS:,}. Use a smaller scale, or a smaller board."
        )


def wrong_colour(colour: object, owner: str) -> BadValueError | BadTypeError:
    kind = BadValueError if isinstance(colour, str | tuple) else BadTypeError
    return kind(
        f"The colour of {owner} is {brief(colour)}. Use a name such as "
        '"teal", a text such as "#008080", or three whole numbers from 0 to 255.'
    )


def is_rgb(colour: object) -> bool:
    return (
        isinstance(colour, tuple)
        and len(colour) == 3
        and all(hasattr(part, "__index__") and 0 <= part <= 255 for part in colour)
    )
