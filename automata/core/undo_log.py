"""The undo log: what a board of agents was, before the changes of one generation."""

from __future__ import annotations

from typing import Any

from automata.core.agent_cell import AgentCell, set_id


class UndoLog:
    """Agents are immutable, so to undo a change it is enough to keep the old agent."""

    def __init__(self, highest_id: int) -> None:
        #: An agent with a higher id than this is newborn.
        self.highest_id = highest_id
        #: A place that has changed, then who was there before, and so on for each change.
        self.changes: list[Any] = []
        #: Each agent that has been given another id, with the one that it had.
        self.ids: list[tuple[AgentCell, int]] = []

    def undo(self) -> None:
        """Put everyone back, with the id that each had."""
        for place, agent in zip(self.changes[-2::-2], self.changes[::-2], strict=True):
            place.put_back(agent)
        for agent, old_id in reversed(self.ids):
            set_id(agent, old_id)
