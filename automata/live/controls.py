"""What a player offers for changing a board: brushes and sliders."""

from typing import Any

from attrs import frozen

from automata.core.agent_cell import AgentCell
from automata.core.controller import Controller


@frozen
class Brush:
    """A state or a kind to draw with, and the layer of the board that it goes on."""

    layer: Controller[Any]
    value: Any
    #: What rubbing out leaves.
    blank: Any

    def is_at(self, position: tuple[int, int]) -> bool:
        cell = self.layer[position]
        if isinstance(cell, AgentCell):
            return bool(type(cell).__name__ == self.value.__name__)
        return bool(cell.state == self.value)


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


def slider_for(kind: type[Any], name: str, value: float) -> Slider:
    """Return a slider whose range suits the value that a parameter has now."""
    whole = isinstance(value, int)
    reach = max(3 * abs(value), 10) if whole else (3 * abs(value) or 1)
    if not whole and 0 <= value <= 1:  # Most likely a probability.
        reach = min(10 * value or 1, 1)
    return Slider(kind, name, value, -reach if value < 0 else 0, reach, whole)
