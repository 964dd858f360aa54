"""The ground: a grid of state cells that lies under a grid of agents."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from attrs import evolve

from automata.core.fields import set_field
from automata.core.neighbourhood import as_neighbourhood
from automata.core.orders import as_order
from automata.core.stages import has_written
from automata.core.state_cell import StateCell
from automata.core.state_grid import StateGrid
from automata.mistakes.with_ground import ground_in_the_order, ground_of_agents

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid


def _shared(name: str) -> Any:
    """Return a property that stands for the attribute of that name in the grid above."""
    return property(
        attrgetter(f"above.{name}"),
        lambda ground, value: setattr(ground.above, name, value),
    )


class GroundGrid(StateGrid[Any]):
    """It has its own rule, neighbourhood and order. The grid above runs it, after the agents."""

    above: AgentGrid

    # The two layers are one board, with one clock and one stream of random numbers.
    parameters = _shared("parameters")
    generation = _shared("generation")
    stepping = _shared("stepping")
    finishing = _shared("finishing")
    clues = _shared("clues")
    has_met_the_edge = _shared("has_met_the_edge")
    rng = _shared("rng")
    spare_rng = _shared("spare_rng")

    def __init__(self, cell_type: type[StateCell[Any]], above: AgentGrid) -> None:
        if not issubclass(cell_type, StateCell):
            raise ground_of_agents(cell_type)
        kinds = above.order if isinstance(above.order, tuple) else ()
        if any(issubclass(kind, StateCell) for kind in kinds):
            raise ground_in_the_order(cell_type)
        self.above = above
        shape = above.parameters.all_values_for(cell_type)["neighbourhood"]
        neighbourhood = as_neighbourhood(shape, cell_type)
        geometry = evolve(above.geometry, neighbourhood=neighbourhood, capacity=1)
        order = above.parameters.run(as_order, None, cell_type)
        super().__init__(cell_type, above.parameters, geometry, order, above.seed)

    def change(self, index: int, state: object) -> None:
        """Set one cell in the middle of a generation, as an agent has asked."""
        cell = self._cells[index]
        self._changes.append((cell, cell.state, state))
        set_field(cell, "state", state)

    @property
    def has_a_rule(self) -> bool:
        """False if there is no next_state, so that only the agents change the ground."""
        return has_written(self.cell_type, self.stages()[0])

    def agents_at(self, index: int) -> Sequence[Any]:
        return self.above.agents_at(index)

    def __reduce__(self) -> tuple[object, ...]:
        """Tell copy and pickle to copy the whole board, and to take its ground."""
        return getattr, (self.above, "ground")
