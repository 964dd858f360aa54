"""Orders: the ways in which the cells of a board can take their turns."""

from automata.core.agent_cell import AgentCell
from automata.core.cell import Cell
from automata.core.cell_classes import as_cell_type
from automata.core.parameters.variants import kind_of
from automata.core.state_cell import StateCell
from automata.errors import BadTypeError, BadValueError, brief, suggestion

#: Who goes when: a name such as "shuffled", or kinds of agent in the order of turns.
Order = str | tuple[type[Cell], ...]

# The first of each is the default.
_FOR_AGENTS = ("shuffled", "scan", "naive-scan")
_FOR_STATE_CELLS = ("synchronous", *_FOR_AGENTS)


def as_order(order: Order | None, cell_type: type) -> Order:
    """Return the order that was asked for, if cells of that class can take it."""
    if not issubclass(cell_type, AgentCell | StateCell):
        raise BadTypeError(
            f"{cell_type.__name__} is a plain Cell, which has no rule. "
            "Subclass LifeCell, StateCell or AgentCell instead."
        )
    has_agents = issubclass(cell_type, AgentCell)
    names = _FOR_AGENTS if has_agents else _FOR_STATE_CELLS
    if order is None:
        return names[0]
    if has_agents and isinstance(order, tuple | list):
        return tuple(kind_of(as_cell_type(kind)) for kind in order)
    if order not in names:
        hint = suggestion(order if isinstance(order, str) else "", names)
        raise BadValueError(f"{cell_type.__name__} has no order {brief(order)}. {hint}")
    return order
