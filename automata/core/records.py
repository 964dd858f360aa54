"""Records: immutable values that are made of fields, such as a Mixture of u and v.

A record's class is a frozen attrs class, a frozen dataclass or a named tuple. This is the
only file that needs to know which. The *parts* of a plain tuple are treated alike.
"""

import dataclasses
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from inspect import getattr_static
from typing import Any, NamedTuple

import attrs

from automata.core.cell import Cell
from automata.core.fields import LINKS, blank_object, set_field
from automata.mistakes.whose_code import holds_rules, is_ours

#: Where @attrs.frozen(cache_hash=True) keeps a hash, which differs between processes.
CACHED_HASH = "_attrs_cached_hash"


class Field(NamedTuple):
    """One of the values that a class declares."""

    #: Returns the default, given the object so far. None stands for no default.
    default: Callable[[Any], object] | None
    is_compared: bool = True


@lru_cache(maxsize=200)
def fields_of(cls: type[Any]) -> dict[str, Field]:
    """Return the fields of any class by name. A cell's links are not among them."""
    if attrs.has(cls):
        links = LINKS if issubclass(cls, Cell) else ()
        return {
            f.name: Field(_default(f.default, converter=f.converter), f.eq)
            for f in attrs.fields(cls)
            if f.name not in links
        }
    if dataclasses.is_dataclass(cls):
        return {
            f.name: Field(_default(f.default, f.default_factory), f.compare)
            for f in dataclasses.fields(cls)
        }
    names = getattr(cls, "_fields", ()) if issubclass(cls, tuple) else ()
    return {
        n: Field(_default(cls._field_defaults.get(n, attrs.NOTHING))) for n in names
    }


def _default(
    value: Any, factory: Any = dataclasses.MISSING, converter: Any = None
) -> Callable[[Any], object] | None:
    if factory is not dataclasses.MISSING:
        value = attrs.Factory(factory)
    if value is attrs.NOTHING or value is dataclasses.MISSING:
        return None
    return partial(_make_default, value, getattr(converter, "converter", converter))


def _make_default(value: Any, convert: Any, thing: object) -> object:
    if isinstance(value, attrs.Factory):  # type: ignore[arg-type]
        value = value.factory(thing) if value.takes_self else value.factory()
    return convert(value) if convert else value


def is_record(cls: type) -> bool:
    """Say whether a class's objects are made of fields, and are compared by them."""
    has_fields = attrs.has(cls) or dataclasses.is_dataclass(cls) or bool(fields_of(cls))
    is_a_value = getattr_static(cls, "__hash__") not in (None, object.__hash__)
    is_the_engines = is_ours(cls) and not holds_rules(cls.__module__)
    return has_fields and is_a_value and not (is_the_engines or issubclass(cls, Cell))


def is_made_of_parts(value: object) -> bool:
    return type(value) is tuple or bool(names_of_parts(value))


def names_of_parts(state: Any) -> Sequence[str]:
    """Return the names of a record's fields, or "0", "1" and so on for a tuple."""
    cls: type = type(state)
    if cls is tuple:
        return list(map(str, range(len(state))))
    return _names_if_a_record(cls)


@lru_cache(maxsize=200)
def _names_if_a_record(cls: type) -> tuple[str, ...]:
    return tuple(fields_of(cls)) if is_record(cls) else ()


def parts_of(state: Any) -> Sequence[Any]:
    if isinstance(state, tuple):
        return state
    return [getattr(state, name) for name in names_of_parts(state)]


def with_parts(example: Any, parts: Iterable[object]) -> Any:
    """Return a state of the same class as `example`, without calling its __init__."""
    cls: type = type(example)
    if isinstance(example, tuple):
        return tuple.__new__(cls, parts)
    state = blank_record(cls)
    for name, part in zip(fields_of(cls), parts, strict=True):
        set_field(state, name, part)
    return state


def blank_record(cls: type[Any]) -> Any:
    """Return an object whose fields are yet to be set."""
    thing = blank_object(cls)
    if CACHED_HASH in getattr(getattr(cls.__hash__, "__code__", None), "co_names", ()):
        set_field(thing, CACHED_HASH, None)
    return thing
