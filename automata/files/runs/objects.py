"""An object as named values in a file, and making it again without its __init__.

The object is a cell, a record, a boundary or a controller. Its *fields* are the values
that its class declares. Its *attributes* are any others, which its own code has set.
"""

import inspect
from collections.abc import Collection, Mapping
from types import MemberDescriptorType
from typing import Any, TypeVar

from automata.core.cell import Cell
from automata.core.copying.contents import Gap
from automata.core.fields import LINKS, rebuild, set_field
from automata.core.records import blank_record, fields_of
from automata.errors import BadValueError

T = TypeVar("T")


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
    for name, field in declared.items():
        if field.default is None and name not in fields and name not in attributes:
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
    new = {n: f.default for n, f in fields.items() if f.default and n not in values}
    if issubclass(cls, tuple):
        values = {**values, **{name: make(None) for name, make in new.items()}}
        return tuple.__new__(cls, [values[name] for name in fields])
    thing = rebuild(cls, {}) if issubclass(cls, Cell) else blank_record(cls)
    for name, value in values.items():
        if value is not Gap.UNSET:
            set_field(thing, name, value)
    for name, make in new.items():
        set_field(thing, name, make(thing))
    return thing
