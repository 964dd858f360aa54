"""What lies beyond the part of an endless board that has been made, and is all blank."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from automata.board.counting import filled
from automata.core.cell_classes import make_cell
from automata.core.copying.remembering import Past
from automata.core.fields import field_names, position_of, rebuild, values_of
from automata.core.grid import Grid
from automata.core.parameters.in_force import in_force
from automata.core.spaces.lattice import Coordinates
from automata.mistakes.in_geometry import as_position


class _Beyond(Past):
    """The grid and the place of a blank cell that has not really been made yet."""

    _why_not = (
        "This blank cell lies beyond the part of the endless board that has been made, so "
        "it has no neighbours yet. To learn what it will do, use explain(). To put "
        "something there, write game[position] = value."
    )

    def agents_at(self, index: int) -> tuple[()]:
        return ()


def positions_beyond(grid: Grid[Any], position: object) -> list[Coordinates]:
    """Return a list that holds a position if an endless board has yet to reach it."""
    if not grid.geometry.is_endless or position is None:
        return []
    space = grid.geometry.lattice()
    position = as_position(position, space.axes)
    is_off_its_row = grid.geometry.is_a_line and position[1] != space.origin[1]
    return (
        [] if space.distance_from_edge(position) >= 0 or is_off_its_row else [position]
    )


@in_force
def blank_cell(grid: Grid[Any], position: Coordinates) -> Any:
    """Return the cell at such a position. Just to look must not make the board grow."""
    grid.note_the_edge()
    space = grid.geometry.lattice().covering(position, [1] * len(position))
    geometry = evolve(grid.geometry, space=space)
    where: Any = _Beyond(geometry, grid.parameters, grid.generation, 0, None)
    where.above = where if grid.above else None
    where.ground = grid.ground and blank_cell(grid.ground, position)
    return rebuild(grid.cell_type, values_of(make_cell(grid.cell_type)), where)


@in_force
def all_but_the_blank(grid: Grid[Any]) -> tuple[Any, ...]:
    """Return what is on a board, in a form that does not depend on how far it has grown."""
    return tuple(
        (layer is grid, position_of(cell), type(cell), *values_of(cell).items())
        for layer in grid.layers
        for cell in _not_blank(layer)
    )


def _not_blank(layer: Grid[Any]) -> Iterator[Any]:
    blank = make_cell(layer.cell_type)
    indices = set(map(int, filled(layer)))
    if set(field_names(blank)) - {"state"}:  # A blank cell may differ in one of those.
        plain = values_of(blank)
        indices |= {i for i, cell in enumerate(layer.cells) if values_of(cell) != plain}
    for index in sorted(indices):
        yield layer.cell_at(index)
        if layer.has_crowds:
            yield from layer.agents_at(index)
