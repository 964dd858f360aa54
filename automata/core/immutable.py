"""A cell's fields hold only values that cannot be changed in place.

A list in a field would be shared by every copy of the cell, and by every snapshot. A rule
could change it without asking the controller, and nothing could undo that.
"""

from collections.abc import Iterator, MutableMapping, MutableSequence, MutableSet
from enum import Enum
from functools import cached_property
from random import Random
from types import BuiltinFunctionType, FunctionType, MethodType, SimpleNamespace
from typing import Any

from automata.core.fields import attributes_of, field_names
from automata.mistakes.in_rules import mutable_field
from automata.mistakes.whose_code import is_library, is_ours

#: These hold nothing else, and never change.
PLAIN = frozenset({int, float, bool, complex, str, bytes, type(None)})
_MUTABLE = (
    MutableSequence,
    MutableMapping,
    MutableSet,
    Iterator,
    Random,
    SimpleNamespace,
)


def check_fields(cell: Any) -> None:
    """Refuse a new cell if any of its fields can be changed in place."""
    for name in field_names(cell):
        value = getattr(cell, name)
        if type(value) not in PLAIN and not is_cached(type(cell), name):
            check_field(type(cell), name, value)


def is_cached(cls: type, name: str) -> bool:
    """Say whether an attribute is only the remembered answer of a cached_property."""
    return isinstance(getattr(cls, name, None), cached_property)


def check_field(cls: type, name: str, value: object) -> None:
    """Refuse a value for one field, if it or any part of it can be changed in place."""
    if type(value) in PLAIN or (
        type(value) is tuple and PLAIN.issuperset(map(type, value))
    ):
        return
    waiting, seen = [value], set()
    while waiting:
        part = waiting.pop()
        if id(part) not in seen:
            seen.add(id(part))
            if _is_mutable(part):
                raise mutable_field(cls, name, part)
            waiting += [each for each in _parts_of(part) if type(each) not in PLAIN]


def _is_mutable(value: Any) -> bool:
    cls: Any = type(value)
    if isinstance(value, _MUTABLE):
        return True
    if cls.__module__.startswith("numpy"):
        is_an_array = hasattr(cls, "flags") and value.ndim and value.flags.writeable
        return bool(is_an_array or cls.__module__.startswith("numpy.random"))
    if _is_a_link(value) or is_library(cls.__module__):
        return False
    # An object of a learner's is taken to be immutable if it is frozen, if it has nothing
    # in it, or if it is hashed by its value, which is Python's sign of that.
    is_frozen = cls.__setattr__ is not object.__setattr__
    is_by_identity = cls.__hash__ is object.__hash__ and not is_frozen
    return bool(_parts_of(value)) and (cls.__hash__ is None or is_by_identity)


def _is_a_link(value: object) -> bool:
    """A field may refer to a cell or a controller, which the run looks after, or to code."""
    is_code = isinstance(value, type | FunctionType | MethodType | BuiltinFunctionType)
    return is_code or any(map(is_ours, type(value).__mro__))


def _parts_of(value: Any) -> list[object]:
    cls = type(value)
    if isinstance(value, tuple | frozenset):
        return list(value)
    if _is_a_link(value) or isinstance(value, Enum) or is_library(cls.__module__):
        return []
    named = attributes_of(value).items()
    return [part for name, part in named if not is_cached(cls, name)]
