"""Parameters are class attributes, so new values make a new subclass."""

import copyreg
import inspect
from collections.abc import Mapping
from numbers import Real
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

import attrs

from automata.errors import BadTypeError, brief, suggestion

T = TypeVar("T")

_made: WeakValueDictionary[object, type] = WeakValueDictionary()


class Variant(type):
    """The type of the classes that `variant` makes, so that pickle can remake them."""


def parameters(cls: type) -> dict[str, Any]:
    """Return the public class attributes that are plain values."""
    found = {name: inspect.getattr_static(cls, name) for name in dir(cls)}
    return {
        name: value
        for name, value in found.items()
        if not name.startswith("_") and not hasattr(type(value), "__get__")
    }


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def check_values(cls: type, values: Mapping[str, object]) -> None:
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


def variant(cls: type[T], values: Mapping[str, object], name: str = "") -> type[T]:
    """Return the subclass of `cls` with those values: the same one each time."""
    name = name or cls.__name__
    if "_recipe" in vars(cls):  # Start again from the parent, so chains stay short.
        cls, earlier, _ = vars(cls)["_recipe"]
        values = {**earlier, **values}
    key: object = (cls, name, frozenset((k, type(v)) for k, v in values.items()))
    try:
        key = (key, frozenset(values.items()))
    except TypeError:  # A list or a dict may change, so it cannot be a key.
        key = object()
    body = {
        "__slots__": (),
        "__module__": cls.__module__,
        "__doc__": cls.__doc__,
        "_recipe": (cls, dict(values), name),
    }
    made = _made.get(key) or _made.setdefault(
        key, Variant(name, (cls,), {**body, **values})
    )
    return cast("type[T]", made)


def kind_of(cls: type[T]) -> type[T]:
    """Return the class that `cls` is counted under: itself, unless it is a variant."""
    return cast("type[T]", vars(cls).get("_recipe", (cls,))[0])


def _reduce(cls: Variant) -> Any:
    recipe = vars(cls).get("_recipe")
    return (variant, recipe) if recipe else cls.__qualname__


copyreg.pickle(Variant, _reduce)
