"""Mistakes in the parameters that are given to with_params and set_params."""

from collections.abc import Mapping

import attrs

from automata.errors import BadTypeError, BadValueError, brief, suggestion
from automata.parameters import is_number, kind_of, parameters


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


def check_is_the_rule(kind: type, cell_type: type) -> None:
    """Refuse parameters for a class that a board of state cells does not hold."""
    if not issubclass(cell_type, kind_of(kind)):
        raise BadValueError(
            f"This board's cells are {cell_type.__name__}, not {kind.__name__}."
        )
