"""The one description of a board, from which snapshots, copies and files are made."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any

from attrs import frozen

from automata.core.copying.contents import Agents, States, dump, load

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.geometry import Geometry
    from automata.core.grid import Grid
    from automata.core.orders import Order
    from automata.core.parameters.of_a_board import Parameters


@frozen(kw_only=True)
class Description:
    """All that decides the future of a grid, with none of the links between its cells.

    It shares the grid's generators, so use it before the grid moves on.
    """

    cell_type: type[Any]
    ground: type[Any] | None
    #: They include every kind that the board has had, even if it has died out.
    parameters: Parameters
    geometry: Geometry
    order: Order | None
    seed: int
    was_given_a_seed: bool
    generation: int
    rng: Random
    spare_rng: Random
    contents: States | Agents
    #: The parameters that after_generation has set. A saved run does not list them.
    varied: frozenset[str] = frozenset()
    #: A copy of the grid belongs to the copy of this.
    controller: Any = None

    @property
    def arguments(self) -> tuple[Any, ...]:
        """What a new grid is made with, before `fill` does the rest."""
        return self.cell_type, self.parameters, self.geometry, self.order, self.seed


def describe(grid: Grid[Cell]) -> Description:
    """Return a description of a grid as it is now."""
    return Description(
        cell_type=grid.cell_type,
        ground=None if grid.ground is None else grid.ground.cell_type,
        parameters=grid.parameters,
        geometry=grid.geometry,
        order=grid.order,
        seed=grid.seed,
        was_given_a_seed=grid.was_given_a_seed,
        generation=grid.generation,
        rng=grid.rng,
        spare_rng=grid.spare_rng,
        contents=dump(grid),
        varied=grid.varied,
        controller=grid.controller,
    )


def fill(grid: Grid[Cell], board: Description) -> None:
    """Make a new grid, of the right class and size, into the one that is described."""
    if board.ground is not None:
        grid.lay_ground(board.ground)
    grid.was_given_a_seed, grid.controller = board.was_given_a_seed, board.controller
    grid.generation, grid.varied = board.generation, board.varied
    grid.rng, grid.spare_rng = board.rng, board.spare_rng
    load(grid, board.contents)
