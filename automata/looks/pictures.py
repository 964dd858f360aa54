"""A board as a picture to paint by numbers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import singledispatch
from typing import TYPE_CHECKING, Any

from automata import guards
from automata.legends import palette
from automata.legends.kinds import KindLegend
from automata.legends.palette import Colour
from automata.legends.states import Listed
from automata.looks.amounts import amount_names, shading
from automata.looks.cells import colour_of
from automata.looks.counting import agents
from automata.looks.examples import colours_by_name, specimens
from automata.looks.heirs import heirs

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid

#: The name of a class, and a colour that it chose.
Look = tuple[str, Colour]


def painting(grid: Grid[Cell]) -> tuple[Sequence[Any], list[Look]]:
    """Return each cell's index into a list of looks. The first look is the blank's."""
    examples = list(specimens(grid).values())
    if _number_decides_colour(grid):
        return grid.numbers(), [look_of(grid, cell) for cell in examples]
    if _is_shaded(grid) and (shades := shading(grid)) is not None:
        return shades, [(grid.cell_type.__name__, shade) for shade in palette.SHADES]
    return by_colour(grid, look_of(grid, examples[0]))


@singledispatch
def by_colour(grid: Any, blank: Look) -> tuple[Sequence[Any], list[Look]]:
    """Return the painting of a board whose every cell must be asked for its colour."""
    looks = {blank: 0}
    cells = [looks.setdefault(look_of(grid, cell), len(looks)) for cell in grid.cells]
    return cells, list(looks)


def with_agents(
    grid: Grid[Cell], ground: Sequence[int], looks: list[Look]
) -> tuple[list[int], list[Look], list[int]]:
    """Add a grid's agents to the painting of its ground.

    A kind gets a look for each look of ground that it stands on. The third list has the
    index of that ground's look, or for the ground itself its own.
    """
    cells = list(ground)
    added: dict[tuple[Look, int], int] = {}
    for agent in agents(grid, guards.GuardedAgent):
        index = agent.y * grid.geometry.width + agent.x
        pair = look_of(grid, agent), ground[index]
        cells[index] = added.setdefault(pair, len(looks) + len(added))
    backdrops = [*range(len(looks)), *(under for _, under in added)]
    return cells, [*looks, *(look for look, _ in added)], backdrops


def with_heirs_told_apart(grid: Grid[Cell], looks: list[Look]) -> list[Look]:
    """Return the looks, with another colour for each kind that only inherits one."""
    if not (names := heirs(grid)):
        return looks
    colours, examples = colours_by_name(grid), specimens(grid)
    changes = {look_of(grid, examples[name]): (name, colours[name]) for name in names}
    return [changes.get(look, look) for look in looks]


def look_of(grid: Grid[Cell], cell: Cell) -> Look:
    colour = colour_of(grid, cell)
    return type(cell).__name__, tuple(colour) if isinstance(colour, list) else colour


def _number_decides_colour(grid: Grid[Cell]) -> bool:
    """Say whether cells with one number have one colour, so that none need be asked."""
    legend = grid.legend
    if isinstance(legend, KindLegend):
        return all(
            cls.colour == legend.by_name[cls.__name__].colour
            and not _works_out_its_colour(cls)
            for cls in legend.classes.values()
        )
    return isinstance(legend, Listed) and not _works_out_its_colour(grid.cell_type)


def _is_shaded(grid: Grid[Cell]) -> bool:
    """Say whether the states are amounts, and their class has not chosen a colour."""
    has_default = isinstance(grid.cell_type.colour, property) and not (
        _works_out_its_colour(grid.cell_type)
    )
    return has_default and bool(amount_names(grid.legend))


def _works_out_its_colour(cls: type[Cell]) -> bool:
    """Say whether a class has a `colour` property other than the engine's default."""
    colour: object = cls.colour
    return isinstance(colour, property) and not guards.is_engine(colour.fget.__module__)
