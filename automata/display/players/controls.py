"""What a player offers for changing a board: brushes and sliders."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from attrs import frozen

from automata.board.showing.specimens import brushes
from automata.controller import Controller, controller_of
from automata.core.agent_cell import AgentCell
from automata.core.base_controller import grid_of
from automata.core.catalogues.states import Unlimited
from automata.core.parameters.of_a_class import is_number
from automata.pictures.palette import FAR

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


def randomise_layer(
    layer: Controller[Any], brushes: Iterable[Brush], start: Mapping[str, int]
) -> None:
    """Fill a layer afresh. Agents come in the numbers of the census at the `start`."""
    grid = grid_of(layer)
    values = [brush.value for brush in brushes if grid_of(brush.layer) is grid][1:]
    has_agents = issubclass(layer.cell_type, AgentCell)
    if has_agents and any(start.get(kind.__name__) for kind in values):
        layer.clear()
        for kind in values:
            layer.scatter(
                grid.parameters.classes.get(kind, kind), start.get(kind.__name__, 0)
            )
    elif (
        values
        and isinstance(grid.catalogue, Unlimited)
        and not grid.catalogue.are_numbers
    ):
        layer.randomise(dict.fromkeys(values, DENSITY / len(values)))  # Records.
    else:
        layer.randomise(DENSITY)


@frozen
class Slider:
    """A numeric parameter of one kind of cell, and a sensible range for it."""

    kind: type[Any]
    name: str
    value: float
    low: float
    high: float
    whole: bool

    @property
    def label(self) -> str:
        return f"{self.kind.__name__}.{self.name}"


def sliders_of(game: Controller[Any]) -> list[Slider]:
    """Return a slider for each numeric parameter, of the agents and of the ground."""
    grid = grid_of(game)
    has_agents = issubclass(grid.cell_type, AgentCell)
    kinds = list(grid.catalogue.values) if has_agents else [grid.cell_type]
    kinds += [ground.cell_type for ground in grid.layers[1:]]
    return [
        slider_for(kind, name, value)
        for kind in kinds
        for name, value in grid.parameters.all_values_for(kind).items()
        if is_number(value) and abs(value) < FAR and name != "blank"
    ]


def slider_for(kind: type[Any], name: str, value: float) -> Slider:
    """Return a slider whose range suits the value that a parameter has now."""
    whole = isinstance(value, int)
    reach = max(3 * abs(value), 10) if whole else (3 * abs(value) or 1)
    if not whole and 0 <= value <= 1:  # Most likely a probability.
        reach = min(10 * value or 1, 1)
    return Slider(kind, name, value, -reach if value < 0 else 0, reach, whole)
