"""How a grid is copied and pickled.

Left to themselves, copy and pickle would follow the links from cell to cell until they
overflowed the stack. So they are told to build a blank grid, and then to fill it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from automata.legends.kinds import KindLegend
from automata.records.contents import dump, load

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid

#: The attributes that a grid may have changed since it was built. Only arrays have threads.
_CHANGEABLE = ("generation", "rng", "spare_rng", "was_given_a_seed", "threads")


def recipe_for(grid: Grid[Cell]) -> tuple[object, ...]:
    """Return what __reduce__ must: a class, its arguments, and a state to set after."""
    attributes = {k: v for k, v in vars(grid).items() if k in _CHANGEABLE}
    if isinstance(grid.legend, KindLegend):  # It remembers kinds that have died out.
        attributes["legend"] = grid.legend
    arguments = (grid.cell_type, grid.geometry, grid.order, grid.seed)
    ground = None if grid.ground is None else grid.ground.cell_type
    return type(grid), arguments, (attributes, ground, dump(grid))


def finish_copy(grid: Grid[Cell], state: tuple[dict[str, Any], Any, object]) -> None:
    """Give a new grid the state that `recipe_for` took from the old one."""
    attributes, ground, contents = state
    if ground is not None:
        grid.lay_ground(ground)
    vars(grid).update(attributes)
    load(grid, contents)
