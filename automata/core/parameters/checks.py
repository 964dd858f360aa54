"""The values that with_params and set_params accept."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import attrs

from automata.core.parameters.of_a_class import is_number
from automata.errors import BadTypeError, brief, suggestion


def as_values(
    cls: type, known: Mapping[str, object], values: Mapping[str, object]
) -> dict[str, object]:
    """Return new values for the `known` parameters of a class, each in its usual type."""
    check_parameters(cls, known, values)
    return {
        # The type of a blank says what the states are, so another may well be meant.
        name: value if name == "blank" else _in_the_type_of(known.get(name), value)
        for name, value in values.items()
    }


def _in_the_type_of(old: object, new: Any) -> object:
    """Return 1.0 for 1 where there was a float, and so on, if nothing is lost by that."""
    with suppress(OverflowError, ValueError):  # Infinity cannot be an int.
        if type(old) in (bool, int, float) and type(old)(new) == new:  # type: ignore[call-arg]
            return type(old)(new)  # type: ignore[call-arg]
    return new


def check_parameters(
    cls: type, known: Mapping[str, object], values: Mapping[str, object]
) -> None:
    """Refuse values that are not for a `known` parameter, or are of the wrong sort."""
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
