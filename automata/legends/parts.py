"""The parts of a state that is a record or a tuple, such as u and v in a Mixture."""

import dataclasses
from collections.abc import Sequence
from functools import lru_cache
from inspect import getattr_static
from typing import Any

import attrs

from automata.fields import blank_object, set_field
from automata.guards import GuardedCell

#: Where @attrs.frozen(cache_hash=True) keeps a hash, which differs between processes.
CACHED_HASH = "_attrs_cached_hash"


@lru_cache(maxsize=200)
def _field_names(cls: type[Any]) -> tuple[str, ...]:
    """Return the fields of a class whose objects are immutable, and none for another."""
    if issubclass(cls, tuple):
        return tuple(getattr(cls, "_fields", ()))
    if issubclass(cls, GuardedCell) or cls.__module__.startswith("automata.core."):
        return ()  # A cell is not a record, and nor is a neighbourhood.
    if getattr_static(cls, "__hash__") in (None, object.__hash__):
        return ()
    if attrs.has(cls):
        return tuple(field.name for field in attrs.fields(cls))
    if dataclasses.is_dataclass(cls):
        return tuple(field.name for field in dataclasses.fields(cls))
    return ()


def is_made_of_parts(value: object) -> bool:
    cls: type = type(value)
    return cls is tuple or bool(_field_names(cls))


def names_of_parts(state: Any) -> Sequence[str]:
    """Return the names of a record's fields, or "0", "1" and so on for a tuple."""
    cls: type = type(state)
    return list(map(str, range(len(state)))) if cls is tuple else _field_names(cls)


def parts_of(state: Any) -> Sequence[Any]:
    if isinstance(state, tuple):
        return state
    return [getattr(state, name) for name in names_of_parts(state)]


def with_parts(example: Any, parts: Sequence[object]) -> Any:
    """Return a state of the same class as `example`, without calling its __init__."""
    if isinstance(example, tuple):
        return tuple.__new__(type(example), parts)
    state = blank_object(type(example))
    for name, part in zip(names_of_parts(example), parts, strict=True):
        set_field(state, name, part)
    if hasattr(example, CACHED_HASH):
        set_field(state, CACHED_HASH, None)
    return state
