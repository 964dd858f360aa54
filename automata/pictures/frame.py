"""Frame: one description of how a board looks, from which every output is drawn."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import Factory, evolve, frozen

from automata.errors import BadValueError
from automata.pictures.palette import Colour
from automata.pictures.plan import Plan
from automata.pictures.theme import Theme

#: No picture has more pixels than this, and so none has more cells.
MAX_PIXELS = 64_000_000

#: A crowd has dots, as a die has: two, three, four, or five for any more. These are how far
#: each is from the middle of its cell, and DOT is its radius, in cells.
_CORNERS = [(-0.2, -0.2), (0.2, 0.2), (0.2, -0.2), (-0.2, 0.2)]
DOTS = {
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
}
DOT = 0.1


@frozen
class Frame:
    """A picture to paint by numbers."""

    width: int
    height: int
    #: For each cell, row by row, an index into `colours`.
    cells: Sequence[int]
    #: The first is the colour of blank cells.
    colours: Sequence[Colour]
    #: The name of the class that chose each colour.
    owners: Sequence[str]
    theme: Theme
    hexagons: bool = False
    #: On a board with ground: for each colour, the index of the one that shows round it.
    #: An agent is a disc on its ground's colour, and the ground is on its own.
    backdrops: Sequence[int] = ()
    #: The number of agents in each cell that has more than one, by the cell's index.
    crowds: Mapping[int, int] = Factory(dict)
    #: Where the cells are drawn, unless that is in rows. With a plan, the height is 1.
    plan: Plan | None = None
    #: The space of the board that it shows, which changes if that is endless.
    space: Any = None

    def is_agent_on_ground(self, number: int) -> bool:
        """Say whether the colour with that index is drawn as a disc on another."""
        return bool(self.backdrops) and self.backdrops[number] != number

    def dots(self) -> list[tuple[int, float, float]]:
        """Return each dot of each crowd: the index of its cell, and where it is in that."""
        crowds = self.crowds.items()
        return [(index, *dot) for index, size in crowds for dot in DOTS[min(size, 5)]]


def stacked(frames: Sequence[Frame]) -> Frame:
    """Return frames of one width as one frame, the first at the top."""
    numbers: dict[tuple[str, Colour, int | None], int] = {}
    cells: list[int] = []
    crowds: dict[int, int] = {}
    for frame in frames:
        crowds |= {len(cells) + index: size for index, size in frame.crowds.items()}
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
        crowds=crowds,
        backdrops=backdrops if frames[0].backdrops else (),
    )


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise BadValueError(
            f"A picture of {width:,}x{height:,} pixels is past the limit of "
            f"{MAX_PIXELS:,}. Use a smaller scale, or a smaller board."
        )
