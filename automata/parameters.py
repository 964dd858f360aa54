"""Parameters, and what they mean for the kind of an agent.

A parameter is a class attribute, so new values need a new subclass, called a *variant*.
A variant is not a new kind: a fish that breeds later is still a Fish.
"""

import copyreg
import inspect
from collections.abc import Mapping
from numbers import Real
from types import UnionType
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from automata.errors import BadTypeError, brief

T = TypeVar("T")
K = TypeVar("K", bound=type | tuple[type, ...])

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


def kind_of(kind: K) -> K:
    """Return the class, or the tuple of them, that decides who is of a kind.

    The question "is this agent of that kind?" is always answered by
    ``isinstance(agent, kind_of(kind))``, or by issubclass for a whole class of them.
    """
    if type(kind) is type:  # An ordinary class stands for itself.
        return kind
    if isinstance(kind, tuple | UnionType):
        return cast("K", tuple(map(kind_of, getattr(kind, "__args__", kind))))
    if not isinstance(kind, type):
        raise BadTypeError(
            f"A kind is a class, such as Fish with no brackets, not {brief(kind)}."
        )
    # A variant stands for the class that it was made from.
    return cast("K", vars(kind)["_recipe"][0] if "_recipe" in vars(kind) else kind)


def _reduce(cls: Variant) -> Any:
    recipe = vars(cls).get("_recipe")
    return (variant, recipe) if recipe else cls.__qualname__


copyreg.pickle(Variant, _reduce)
