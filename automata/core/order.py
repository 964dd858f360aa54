"""Orders: who goes when, within one generation."""

from collections.abc import Sequence
from typing import TypeVar

from automata.core.cell import Cell, as_cell_type
from automata.errors import BadValueError, brief, suggestion

T = TypeVar("T")

Order = str | tuple[type[Cell], ...]

FOR_STATES = ("synchronous", "shuffled", "scan", "naive-scan")
FOR_AGENTS = ("shuffled", "scan", "naive-scan")


def as_order(order: Order | None, names: Sequence[str], owner: type) -> Order:
    """Return the order that was asked for, or the first of `names` if none was."""
    if order is None:
        return names[0]
    if isinstance(order, tuple | list) and names == FOR_AGENTS:
        return tuple(map(as_cell_type, order))
    if order not in names:
        hint = suggestion(order if isinstance(order, str) else "", names)
        raise BadValueError(f"{owner.__name__} has no order {brief(order)}. {hint}")
    return order


def scanned(items: Sequence[T], width: int) -> list[T]:
    """Return `items` column by column: x outer, y inner."""
    return [item for x in range(width) for item in items[x::width]]
