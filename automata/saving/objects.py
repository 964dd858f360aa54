"""Taking an object apart into named values, and making one again without its __init__.

The object is a cell, a record, a boundary or a controller. Its *fields* are the values
that its class declares. Its *attributes* are any others, which its own code has set.
"""

import dataclasses
import inspect
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache, partial
from types import MemberDescriptorType
from typing import Any, TypeVar

import attrs

from automata.core.cell import Cell
from automata.errors import BadValueError
from automata.fields import LINKS, blank_object, rebuild, set_field
from automata.legends.parts import CACHED_HASH
from automata.origins import is_ours
from automata.records.contents import Gap

T = TypeVar("T")
#: Returns a field's default, given the object so far. None stands for no default.
Default = Callable[[Any], object] | None


def is_record(cls: type) -> bool:
    """Say whether a class's objects are made of fields, and are compared by them."""
    has_fields = attrs.has(cls) or dataclasses.is_dataclass(cls) or _is_named_tuple(cls)
    is_a_value = inspect.getattr_static(cls, "__hash__") not in (None, object.__hash__)
    is_the_engines = is_ours(cls) and not cls.__module__.startswith("automata.models.")
    return has_fields and is_a_value and not (is_the_engines or issubclass(cls, Cell))


def _is_named_tuple(cls: type) -> bool:
    return issubclass(cls, tuple) and hasattr(cls, "_fields")


@lru_cache(maxsize=200)
def fields_of(cls: type[Any]) -> dict[str, Default]:
    """Return the name and the default of each field that a class declares."""
    if attrs.has(cls):
        links = LINKS if issubclass(cls, Cell) else ()
        return {
            f.name: None if f.default is attrs.NOTHING else partial(_attrs_default, f)
            for f in attrs.fields(cls)
            if f.name not in links
        }
    if dataclasses.is_dataclass(cls):
        return {f.name: _dataclass_default(f) for f in dataclasses.fields(cls)}
    if _is_named_tuple(cls):
        defaults = {k: _always(v) for k, v in cls._field_defaults.items()}
        return {name: defaults.get(name) for name in cls._fields}
    return {}


def _always(value: object) -> Default:
    return lambda thing: value


def _attrs_default(field: Any, thing: object) -> object:
    value = field.default
    if isinstance(value, attrs.Factory):  # type: ignore[arg-type]
        value = value.factory(thing) if value.takes_self else value.factory()
    convert = getattr(field.converter, "converter", field.converter)
    return convert(value) if convert else value


def _dataclass_default(field: Any) -> Default:
    if field.default_factory is not dataclasses.MISSING:
        return lambda thing: field.default_factory()
    return None if field.default is dataclasses.MISSING else _always(field.default)


def take_apart(thing: Any) -> dict[str, Any]:
    """Return the fields and attributes of anything but a cell."""
    cls: type = type(thing)
    if isinstance(thing, tuple):
        return dict(zip(fields_of(cls), thing, strict=True))
    state: Any = object.__getstate__(thing)  # Its dictionary, or that and its slots.
    values = dict.fromkeys(fields_of(cls), Gap.UNSET)
    for part in state if isinstance(state, tuple) else [state]:
        values.update(part or {})
    for name in ("_grid", CACHED_HASH, "__orig_class__"):
        values.pop(name, None)
    return values


def fields_and_attributes(
    cls: type, values: Mapping[str, T]
) -> dict[str, dict[str, T]]:
    """Return some values under the two headings that the file has for them."""
    parts = {
        "fields": {k: v for k, v in values.items() if k in fields_of(cls)},
        "attributes": {k: v for k, v in values.items() if k not in fields_of(cls)},
    }
    return {heading: part for heading, part in parts.items() if part}


def check_fits(cls: type, fields: Collection[str], attributes: Collection[str]) -> None:
    """Refuse a class that has lost a field, or has gained one that has no default."""
    declared = fields_of(cls)
    lost = [name for name in fields if name not in declared]
    lost += [name for name in attributes if not can_hold(cls, name)]
    if lost:
        raise BadValueError(
            f"{cls.__name__} had the field {lost[0][:60]!r} when the run was saved, and "
            "has none now. Put it back, or give the class as it was."
        )
    for name, default in declared.items():
        if default is None and name not in fields and name not in attributes:
            raise BadValueError(
                f"{cls.__name__} has gained the field {name!r} since the run was saved. "
                "Give it a default."
            )


def can_hold(cls: type, name: str) -> bool:
    """Say whether an attribute has somewhere to go, without calling any code."""
    if name.startswith("__") or name == "_grid":
        return False
    member = inspect.getattr_static(cls, name, None)
    if isinstance(member, MemberDescriptorType):  # It is a slot.
        return not (name in LINKS and issubclass(cls, Cell))
    return bool(cls.__dictoffset__) and not inspect.isdatadescriptor(member)


def put_together(cls: type, values: Mapping[str, object]) -> Any:
    """Return an object that holds those values. A field that is new gets its default."""
    fields = fields_of(cls)
    new = {name: make for name, make in fields.items() if make and name not in values}
    if issubclass(cls, tuple):
        values = {**values, **{name: make(None) for name, make in new.items()}}
        return tuple.__new__(cls, [values[name] for name in fields])
    thing = rebuild(cls, {}) if issubclass(cls, Cell) else blank_object(cls)
    for name, value in values.items():
        if value is not Gap.UNSET:
            set_field(thing, name, value)
    for name, make in new.items():
        set_field(thing, name, make(thing))
    if CACHED_HASH in getattr(getattr(cls.__hash__, "__code__", None), "co_names", ()):
        set_field(thing, CACHED_HASH, None)
    return thing
