"""Parameters, and what they mean for the kind of an agent.

A parameter is a class attribute, so new values need a new subclass, called a *variant*.
A variant is not a new kind: a fish that breeds later is still a Fish.
"""

import copyreg
from collections.abc import Mapping
from numbers import Real
from types import UnionType
from typing import TYPE_CHECKING, Any, TypeVar, cast
from weakref import WeakValueDictionary

from automata.errors import BadTypeError, brief

if TYPE_CHECKING:
    from automata.core.cell import Cell

T = TypeVar("T")
C = TypeVar("C", bound="Cell")
K = TypeVar("K", bound=type | tuple[type, ...])

_made: WeakValueDictionary[object, type] = WeakValueDictionary()


class Variant(type):
    """The type of the classes that `variant` makes, so that pickle can remake them."""


def parameters(cls: type) -> dict[str, Any]:
    """Return the public class attributes that are plain values."""
    members = {
        name: value
        for owner in cls.__mro__[::-1]
        for name, value in vars(owner).items()
    }
    return _plain_values(dict(sorted(members.items())))


def own_parameters(cls: type) -> dict[str, Any]:
    """Return the parameters that a class has of its own, and does not just inherit."""
    return _plain_values(vars(cls))


def _plain_values(members: Mapping[str, object]) -> dict[str, Any]:
    return {
        name: value
        for name, value in members.items()
        if not name.startswith("_") and not hasattr(type(value), "__get__")
    }


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def variant(cls: type[T], values: Mapping[str, object], name: str = "") -> type[T]:
    """Return the subclass of `cls` with those values: the same one each time."""
    name = name or cls.__name__
    # Start again from the parent, so that chains stay short.
    cls, earlier, _ = recipe_of(cls)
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


def recipe_of(cls: type[T]) -> tuple[type[T], Mapping[str, object], str]:
    """Return the parent, values and name of a variant. Another class is its own parent."""
    return vars(cls).get("_recipe") or (cls, {}, cls.__name__)


def also(new: type[T], old: type[T]) -> type[T]:
    """Return a class with the parameters of `new`, whose cells still count as `old`."""
    if issubclass(new, old):
        return new
    body: dict[str, object] = {
        "__slots__": (),
        "__module__": new.__module__,
        "__doc__": new.__doc__,
    }
    body |= {"_recipe": vars(new)["_recipe"], "_parents": (new, old)}
    made = _made.get((new, old)) or _made.setdefault(
        (new, old), Variant(new.__name__, (new, old), body)
    )
    return cast("type[T]", made)


def with_values(cls: type[C], values: Mapping[str, object]) -> type[C]:
    """As ``cls.with_params(**values)``, but the class itself if it has them already."""
    changed = cls.with_params(**values)  # This checks them.
    if all(is_same(getattr(cls, name), value) for name, value in values.items()):
        return cls
    return changed


def given_values(cls: type) -> set[str]:
    """Return the parameters that with_params has given to a class or to its parents."""
    return {name for owner in cls.__mro__ for name in recipe_of(owner)[1]}


def is_same(a: object, b: object) -> bool:
    """Say whether one value of a parameter could stand for another for ever."""
    is_fixed = isinstance(a, Real | str | tuple | frozenset | range)
    try:
        return a is b or (is_fixed and type(a) is type(b) and bool(a == b))
    except ValueError:  # A tuple held an array, which has no one answer to ==.
        return False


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
    return cast("K", recipe_of(kind)[0])


def _reduce(cls: Variant) -> Any:
    if parents := vars(cls).get("_parents"):
        return also, parents
    recipe = vars(cls).get("_recipe")
    return (variant, recipe) if recipe else cls.__qualname__


copyreg.pickle(Variant, _reduce)
