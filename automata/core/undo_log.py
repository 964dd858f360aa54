"""The undo log: what a board of agents was, before the changes of one generation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from automata.core.agent_cell import AgentCell, set_id

if TYPE_CHECKING:
    from automata.core.places import Place


class UndoLog:
    """Agents are immutable, so to undo a change it is enough to keep the old agent."""

    def __init__(self, highest_id: int) -> None:
        #: An agent with a higher id than this is newborn.
        self.highest_id = highest_id
        #: Each place that has changed, and who was there at first.
        self.occupants: dict[Place, AgentCell] = {}
        #: Each agent that has been given another id, with the one that it had.
        self.ids: list[tuple[AgentCell, int]] = []

    def undo(self) -> None:
        """Put everyone back, with the id that each had."""
        for place, agent in self.occupants.items():
            place.put_back(agent)
        for agent, old_id in reversed(self.ids):
            set_id(agent, old_id)
