"""A board with ground has two layers. The ground shows wherever no agent stands."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import frozen

from automata.board.counting import census, is_blank
from automata.core.cell import Cell
from automata.core.fields import ground_under, place_of
from automata.core.grid import Grid


@frozen(repr=False)
class BareGround:
    """What a symbol of the ground stands for in a picture: that state, and no agent."""

    state: Any

    def __repr__(self) -> str:
        return f"the ground's {self.state!r}"


def agents_with(grid: Grid[Cell], cell: Any) -> Sequence[Cell]:
    """Return all the agents at the position of an agent or a background."""
    return grid.agents_at(place_of(cell).index)


def seen_from_above(grid: Grid[Cell], cell: Cell) -> tuple[Grid[Cell], Cell]:
    """Return the layer and the cell that show at a cell's position."""
    if grid.has_crowds and (agents := agents_with(grid, cell)):
        return grid, agents[-1]
    if grid.ground is not None and is_blank(grid, cell):
        return grid.ground, ground_under(cell)
    return grid, cell


def ground_name(grid: Grid[Cell], name: str) -> str:
    """Return a name from the ground's census, marked if a kind of agent has it too."""
    is_taken = any(cls.__name__ == name for cls in grid.catalogue.values)
    return f"{name} (ground)" if is_taken else name


def ground_census(grid: Grid[Cell]) -> dict[str, int]:
    """Return the census of a grid's ground, to go beside its own. It may be empty."""
    if grid.ground is None:
        return {}
    return {ground_name(grid, name): n for name, n in census(grid.ground).items()}


def worth_naming(counts: Mapping[str, int]) -> list[str]:
    """Return the non-blank names in a census, if they are a few words and not numbers."""
    names = list(counts)[1:]
    are_words = all(name[:1].isalpha() and name != "other" for name in names)
    return names if are_words and len(names) <= 5 else []
