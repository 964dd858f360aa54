"""A board as a picture to paint by numbers: a list of paints, and one for each cell."""

from collections.abc import Sequence
from functools import singledispatch
from numbers import Integral
from typing import Any

from automata.board.amounts import amount_names, shading
from automata.board.counting import agents
from automata.board.showing.one_cell import colour_of
from automata.board.showing.spare_colours import kinds_that_look_alike
from automata.board.showing.specimens import colours_by_name, specimens
from automata.core.agent_cell import AgentCell
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.catalogues.states import Listed
from automata.core.cell import Cell
from automata.core.fields import place_of
from automata.core.grid import Grid
from automata.core.records import parts_of
from automata.mistakes.whose_code import is_engine
from automata.pictures import palette
from automata.pictures.palette import Colour

#: The name of a class, and a colour that it chose.
Paint = tuple[str, Colour]


def painting(grid: Grid[Cell]) -> tuple[Sequence[Any], list[Paint]]:
    """Return each cell's index into a list of paints. The first paint is the blank's.

    On a board with crowds, this paints only the background.
    """
    examples = list(specimens(grid).values())
    if _number_decides_colour(grid) and not grid.has_crowds:
        return grid.numbers(), [paint_of(grid, cell) for cell in examples]
    if _is_shaded(grid) and (shades := shading(grid)) is not None:
        return shades, [(grid.cell_type.__name__, shade) for shade in palette.SHADES]
    return by_colour(grid, paint_of(grid, examples[0]))


@singledispatch
def by_colour(grid: Any, blank: Paint) -> tuple[Sequence[Any], list[Paint]]:
    """Return the painting of a board whose every cell must be asked for its colour."""
    paints = {blank: 0}
    cells = [
        paints.setdefault(paint_of(grid, cell), len(paints)) for cell in grid.cells
    ]
    return cells, list(paints)


def with_agents(
    grid: Grid[Cell], ground: Sequence[int], paints: list[Paint]
) -> tuple[list[int], list[Paint], list[int]]:
    """Add a grid's agents to the painting of its ground, or of the background of a crowd.

    A kind gets a paint for each paint of ground that it stands on. The third list has the
    index of that ground's paint, or for the ground itself its own.
    """
    cells = list(ground)
    added: dict[tuple[Paint, int], int] = {}
    on_top: list[Any] = agents(grid, AgentCell)
    for index, agent in {place_of(agent).index: agent for agent in on_top}.items():
        pair = paint_of(grid, agent), ground[index]
        cells[index] = added.setdefault(pair, len(paints) + len(added))
    backdrops = [*range(len(paints)), *(under for _, under in added)]
    return cells, [*paints, *(paint for paint, _ in added)], backdrops


def with_spare_colours(grid: Grid[Cell], paints: list[Paint]) -> list[Paint]:
    """Return the paints, with another colour for each kind that only inherits one."""
    if not (names := kinds_that_look_alike(grid)):
        return paints
    colours, examples = colours_by_name(grid), specimens(grid)
    changes = {paint_of(grid, examples[name]): (name, colours[name]) for name in names}
    return [changes.get(paint, paint) for paint in paints]


def paint_of(grid: Grid[Cell], cell: Cell) -> Paint:
    colour = colour_of(grid, cell)
    return type(cell).__name__, tuple(colour) if isinstance(colour, list) else colour


def _number_decides_colour(grid: Grid[Cell]) -> bool:
    """Say whether cells with one number have one colour, so that none need be asked."""
    catalogue = grid.catalogue
    if isinstance(catalogue, KindCatalogue):
        return all(
            cls.colour == catalogue.by_name[cls.__name__].colour
            and not _works_out_its_colour(cls)
            for cls in catalogue.classes
        )
    return isinstance(catalogue, Listed) and not _works_out_its_colour(grid.cell_type)


def _is_shaded(grid: Grid[Cell]) -> bool:
    """Say whether the states are amounts, and their class has not chosen a colour."""
    if not (has_the_usual_colours(grid.cell_type) and amount_names(grid.catalogue)):
        return False
    # One shade could not tell apart states that are made of several whole numbers.
    parts = parts_of(grid.catalogue.blank)
    return len(parts) < 2 or not all(isinstance(part, Integral) for part in parts)


def has_the_usual_colours(cls: type[Cell]) -> bool:
    return isinstance(cls.colour, property) and not _works_out_its_colour(cls)


def _works_out_its_colour(cls: type[Cell]) -> bool:
    """Say whether a class has a `colour` property other than the engine's default."""
    colour: object = cls.colour
    return isinstance(colour, property) and not is_engine(colour.fget.__module__)
