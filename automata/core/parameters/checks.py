"""Mistakes in the parameters that are given to with_params and set_params."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any, cast

import attrs

from automata.core.cell_classes import as_cell_type
from automata.core.fields import note_fields
from automata.core.parameters.reaching import check_parameters_reach
from automata.core.parameters.variants import (
    is_number,
    is_same,
    kind_of,
    parameters,
    with_values,
)
from automata.errors import BadTypeError, BadValueError, brief, suggestion

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid


def check_parameters(cls: type, values: Mapping[str, object]) -> None:
    """Refuse values that are not for a parameter of `cls`, or are the wrong sort."""
    known = parameters(cls)
    for name, value in values.items():
        if name in attrs.fields_dict(cls):
            raise BadTypeError(
                f"{name} is a field of each {cls.__name__}, not a parameter of the "
                f"class. Give it when you make one, as in {cls.__name__}({name}=...), "
                "or declare it as a ClassVar."
            )
        if name not in known and name not in ("symbol", "colour"):
            hint = suggestion(name, known)
            raise BadTypeError(f"{cls.__name__} has no parameter {name!r}. {hint}")
        if isinstance(known.get(name), bool) and value not in (False, True):
            raise BadTypeError(
                f"{cls.__name__}.{name} must be True or False, not {brief(value)}."
            )
        if is_number(known.get(name)) and not is_number(value):
            raise BadTypeError(
                f"{cls.__name__}.{name} must be a number, not {brief(value)}."
            )


def check_can_change(values: Mapping[str, object]) -> None:
    """Refuse the parameters that a board was built around."""
    if fixed := values.keys() & {"states", "blank", "neighbourhood"}:
        raise BadValueError(
            f"The {min(fixed)} cannot change once a board is built. "
            "Use with_params() and a new controller."
        )


def as_kind_to_change(
    grid: Grid[Cell], kind: object, values: Mapping[str, object]
) -> type[Any]:
    """Return the class that set_params() is for: if none is named, the layer that fits."""
    if kind is None:
        classes = [layer.cell_type for layer in grid.layers]
        kind = next(
            (c for c in classes if values.keys() <= parameters(c).keys()), classes[0]
        )
    return as_cell_type(kind)


def check_someone_inherits(
    kind: type, values: Mapping[str, object], classes: Collection[type]
) -> None:
    """Refuse a parent's parameter when all of its subclasses here have their own."""
    for name, value in values.items():
        if not any(is_same(getattr(cls, name), value) for cls in classes):
            names = ", ".join(dict.fromkeys(cls.__name__ for cls in classes))
            raise BadValueError(
                f"Every {kind.__name__} on this board has a {name} of its own. "
                f"Set it on each of them: {names}."
            )


def as_new_rule(
    grid: Grid[Cell], kind: type, values: Mapping[str, object]
) -> type[Any]:
    """Return the class that a board of state cells has after set_params(kind, ...)."""
    cell_type = grid.cell_type
    if not issubclass(cell_type, kind_of(kind)):
        raise BadValueError(
            f"This board's cells are {cell_type.__name__}, not {kind.__name__}."
        )
    new_rule: type[Any] = with_values(cast("type[Any]", cell_type), values)
    note_fields(new_rule)  # It may be a class of which no cell has ever been made.
    agents = () if grid.above is None else grid.above.catalogue.values
    check_parameters_reach([new_rule], agents, is_ground=grid.above is not None)
    return new_rule
