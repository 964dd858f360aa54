"""Orders: the ways in which the cells of a board can take their turns."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from automata.core.agent_cell import AgentCell
from automata.core.cell import Cell
from automata.core.cell_classes import as_cell_type
from automata.core.parameters.variants import kind_of
from automata.core.state_cell import StateCell
from automata.errors import BadTypeError, BadValueError, brief, suggestion

if TYPE_CHECKING:
    from automata.core.agent_grid import AgentGrid

#: Who goes when: a name such as "shuffled", or kinds of agent in the order of turns.
Order = str | tuple[type[Cell], ...]

# The first of each is the default.
_FOR_AGENTS = ("shuffled", "scan", "naive-scan", "random")
_FOR_STATE_CELLS = ("synchronous", *_FOR_AGENTS)


def as_order(order: Order | None, cell_type: type) -> Order | None:
    """Return the order that was asked for, or else the class's, if its cells can take it.

    For agents it may be None, since a kind that comes later may name one.
    """
    if not issubclass(cell_type, AgentCell | StateCell):
        raise BadTypeError(
            f"{cell_type.__name__} is a plain Cell, which has no rule. "
            "Subclass LifeCell, StateCell or AgentCell instead."
        )
    has_agents = issubclass(cell_type, AgentCell)
    names = _FOR_AGENTS if has_agents else _FOR_STATE_CELLS
    if order is None and not has_agents:
        order = named_by(cell_type) or names[0]
    if order is None:
        return None
    if has_agents and isinstance(order, tuple | list):
        return tuple(kind_of(as_cell_type(kind)) for kind in order)
    if order not in names:
        hint = suggestion(order if isinstance(order, str) else "", names)
        raise BadValueError(f"{cell_type.__name__} has no order {brief(order)}. {hint}")
    return order


def named_by(cls: type, kinds: Iterable[type] = ()) -> Order | None:
    """Return a class's `order`, unless that is a number or the like, for some other use.

    A class cannot mention itself in its own body, so it may give the names of some `kinds`.
    """
    order = getattr(cls, "order", None)
    if isinstance(order, tuple | list):
        by_name = {kind.__name__: kind for kind in kinds}
        listed = [by_name.get(each) if type(each) is str else each for each in order]
        classes = [each for each in listed if isinstance(each, type)]
        return tuple(each for each in classes if issubclass(each, AgentCell)) or None
    return order if isinstance(order, str) else None


def order_of_agents(grid: AgentGrid) -> Order:
    """Return the order that a board of agents was given, or else that its kinds name."""
    if grid.order is not None:
        return grid.order
    named: dict[Order | None, type] = {}
    kinds = grid.catalogue.classes
    for cls in kinds:
        if order := named_by(cls, kinds):
            named[as_order(order, cls)] = cls
    if len(named) > 1:
        one, other = (cls.__name__ for cls in list(named.values())[:2])
        raise BadValueError(
            f"{one} and {other} name different orders, and a board has just one. "
            "Make them agree, or choose with the controller's order=."
        )
    return next(iter(named), None) or _FOR_AGENTS[0]
