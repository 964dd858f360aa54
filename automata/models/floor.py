"""Floor: a background that does nothing."""

from automata import AgentCell


class Floor(AgentCell):
    """The command uses it for a kind of agent that comes with no background."""
