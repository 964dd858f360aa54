"""Colours for kinds that only inherit one, and so would be drawn just as their parent."""

from contextlib import suppress
from itertools import product
from math import dist
from typing import Any

from automata.core.catalogues.kinds import KindCatalogue
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.core.parameters.of_a_class import own_members
from automata.pictures.palette import Colour

#: The colours to give out. The first few are the easiest for colour-blind readers.
SPARE = [
    *["#cc79a7", "#f0e442", "#009e73", "#1d3557", "#d55e00", "#56b4e9"],
    *["#" + "".join(parts) for parts in product(["30", "90", "e8"], repeat=3)],
]
#: Colours that are this far apart, in red, green and blue, are easy to tell apart.
FAR_ENOUGH = 90


def kinds_that_look_alike(grid: Grid[Cell]) -> list[str]:
    """Return the names of the kinds whose inherited colour another kind here has too."""
    if not isinstance(grid.catalogue, KindCatalogue):
        return []
    fixed = [kind for kind in grid.catalogue.values if _has_a_fixed_colour(kind)]
    keepers = [
        k for k in fixed if _chose_its_colour(grid, k) or k is grid.catalogue.blank
    ]
    for kind in fixed:
        if kind.colour not in [keeper.colour for keeper in keepers]:
            keepers.append(kind)
    return [kind.__name__ for kind in fixed if kind not in keepers]


def _has_a_fixed_colour(kind: type[Cell]) -> bool:
    """Say whether the colour is a plain value. A property may tell kinds apart itself."""
    return isinstance(kind.colour, str | tuple | list)


def _chose_its_colour(grid: Grid[Cell], kind: type[Cell]) -> bool:
    return "colour" in {**own_members(kind), **grid.parameters.values_for(kind)}


def spare_colour(taken: list[Colour]) -> str:
    """Return the first spare colour that is far from those taken, or else the furthest."""
    points = [point for colour in taken if (point := _as_point(colour))]

    def room(colour: str) -> float:
        return min([FAR_ENOUGH, *(dist(_as_point(colour), point) for point in points)])

    return max(SPARE, key=room)


def _as_point(colour: Any) -> bytes:
    """Return a colour's red, green and blue, or nothing for a name such as "teal"."""
    with suppress(TypeError, ValueError):
        is_text = isinstance(colour, str)
        point = bytes.fromhex(colour[1:]) if is_text else bytes(list(colour))
        if len(point) == 3:
            return point
    return b""
