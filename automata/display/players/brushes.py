"""The brushes with which a player draws on a board, and Randomise."""

from collections.abc import Hashable, Iterable
from typing import Any

from attrs import frozen

from automata.board.counting import census
from automata.board.filling.whole_board import scatter_afresh
from automata.board.showing.specimens import brushes
from automata.controller import Controller, controller_of
from automata.core.agent_cell import AgentCell
from automata.core.agent_grid import AgentGrid
from automata.core.base_controller import grid_of
from automata.core.catalogues.states import Unlimited

MOST_BRUSHES = 30
DENSITY = 0.35


@frozen
class Brush:
    """A state or a kind to draw with, and the layer of the board that it goes on."""

    layer: Controller[Any]
    value: Any
    #: What rubbing out leaves.
    blank: Any

    @property
    def adds(self) -> bool:
        """True if it adds an agent to a crowd, and replaces nobody."""
        return grid_of(self.layer).has_crowds and self.value is not self.blank

    def is_at(self, position: Hashable) -> bool:
        cell = self.layer[position]
        if isinstance(cell, AgentCell):
            return bool(type(cell).__name__ == self.value.__name__)
        return bool(cell.state == self.value)


def brushes_of(game: Controller[Any]) -> dict[str, Brush]:
    """Return what can be drawn, by name. The first is blank, and the ground's are last."""
    found: dict[str, Brush] = {}
    for grid in grid_of(game).layers:
        is_ground = grid is not grid_of(game)
        layer = controller_of(grid) if is_ground else game
        prefix = f"{grid.cell_type.__name__} " if is_ground else ""
        values = brushes(grid)
        blank = next(iter(values.values()))
        found |= {prefix + name: Brush(layer, v, blank) for name, v in values.items()}
    return dict(list(found.items())[:MOST_BRUSHES])


def agents_to_scatter(game: Controller[Any]) -> list[Any]:
    """Return a board's agents as they are now. On arrays, their kinds are enough."""
    grid = grid_of(game)
    if not issubclass(grid.cell_type, AgentCell):
        return []
    if isinstance(grid, AgentGrid):
        return game.agents()
    counts = census(grid)
    kinds = grid.catalogue.values[1:]
    return [kind for kind in kinds for _ in range(counts[kind.__name__])]


def randomise_layer(
    layer: Controller[Any], brushes: Iterable[Brush], agents: list[Any]
) -> None:
    """Fill a layer afresh. A layer of agents gets those `agents`, in new places."""
    grid = grid_of(layer)
    values = [brush.value for brush in brushes if grid_of(brush.layer) is grid][1:]
    if agents and issubclass(layer.cell_type, AgentCell):
        scatter_afresh(grid.between_steps(), agents)
    elif (
        values
        and isinstance(grid.catalogue, Unlimited)
        and not grid.catalogue.are_numbers
    ):
        layer.randomise(dict.fromkeys(values, DENSITY / len(values)))  # Records.
    else:
        layer.randomise(DENSITY)
