"""Variants: the subclasses that with_params returns, which carry values to a board.

A variant is not a new kind, and no cell on a board belongs to one. The board takes its
values, and makes the cells from the class that it came from.
"""

import copyreg
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast
from weakref import WeakValueDictionary

from automata.core.parameters.descriptor import are_equal
from automata.mistakes.in_parameters import assigned_to_a_variant

T = TypeVar("T")
K = TypeVar("K", bound=type)

_made: WeakValueDictionary[object, type] = WeakValueDictionary()


class Recipe(NamedTuple):
    """What a subclass was made from, so that pickle or a file can make it again."""

    parent: type[Any]
    values: Mapping[str, object]
    #: A rule string's class has a name of its own, and so is a kind of its own.
    name: str = ""


class Variant(type):
    """The type of variants. To isinstance, each means the same as its kind."""

    def __instancecheck__(cls, thing: object) -> bool:
        return type.__instancecheck__(kind_of(cls), thing)

    def __subclasscheck__(cls, other: type) -> bool:
        return type.__subclasscheck__(kind_of(cls), other)

    def __setattr__(cls, name: str, value: object) -> None:
        """Refuse a new value, which no board would see."""
        is_a_parameter = not (name.startswith("_") or hasattr(value, "__get__"))
        is_new = not are_equal(getattr(cls, name, value), value)
        if is_a_parameter and is_new and kind_of(cls) is not cls:
            raise assigned_to_a_variant(cls, name)
        super().__setattr__(name, value)


def variant(cls: type[T], values: Mapping[str, object], name: str = "") -> type[T]:
    """Return the subclass of `cls` with those values: the same one each time."""
    if kind_of(cls) is not cls:  # Start again from the kind, so that chains stay short.
        cls, values = kind_of(cls), {**recipe_of(cls).values, **values}
    key: object = (cls, name, frozenset((k, type(v)) for k, v in values.items()))
    try:
        key = (key, frozenset(values.items()))
    except TypeError:  # A list or a dict may change, so it cannot be a key.
        key = object()
    body = {
        "__slots__": (),
        "__module__": cls.__module__,
        "__doc__": cls.__doc__,
        "_recipe": Recipe(cls, dict(values), name),
    }
    usual: type = type(cls)
    made = _made.get(key) or _made.setdefault(
        key, _variant_type(usual)(name or cls.__name__, (cls,), {**body, **values})
    )
    return cast("type[T]", made)


@cache
def _variant_type(usual: type) -> type:
    """An abstract class has a type of its own, and its variants must be of that too."""
    if issubclass(usual, Variant):
        return usual
    made = Variant if usual is type else type("Variant", (Variant, usual), {})
    copyreg.pickle(made, _reduce)
    return made


def _reduce(cls: type) -> Any:
    recipe = recipe_of(cls)
    return cls.__qualname__ if recipe.parent is cls else (variant, tuple(recipe))


def recipe_of(cls: type) -> Recipe:
    """Return what `variant` made a class from. Any other class is its own parent."""
    return vars(cls).get("_recipe") or Recipe(cls, {})


def whole_recipe_of(cls: type) -> Recipe:
    """As `recipe_of`, but go back past a rule string's class to one that was written."""
    first, second = recipe_of(kind_of(cls)), recipe_of(cls)
    return Recipe(first.parent, {**first.values, **second.values}, first.name)


def kind_of(cls: K) -> K:
    """Return the class that with_params made a variant from, or else the class itself."""
    recipe = vars(cls).get("_recipe")
    return recipe.parent if recipe and not recipe.name else cls
