"""The parts of replace() that most turns do not need."""

from collections.abc import Mapping
from typing import Any, TypeVar

import attrs

from automata.core.fields import (
    field_names,
    ground_under,
    rebuild,
    set_field,
    stand_beside,
    values_of,
)
from automata.core.immutable import check_field, check_fields, is_cached
from automata.mistakes.in_rules import no_such_field

A = TypeVar("A", bound=Any)


def set_fields(copy: Any, changes: Mapping[str, object]) -> None:
    """Give new values to some fields of a copy, if it has them and they can hold those."""
    _check_are_fields(copy, changes)
    for name, value in changes.items():
        check_field(type(copy), name, value)
        set_field(copy, name, value)


def _check_are_fields(agent: Any, changes: Mapping[str, object]) -> None:
    names = field_names(agent)
    if unknown := changes.keys() - names:
        on_ground = ground_under(agent) is not None
        raise no_such_field(agent, max(unknown), names, on_ground=on_ground)


def made_afresh(agent: A, changes: Mapping[str, object]) -> A:
    """Return a changed copy, having done what the __init__ that attrs wrote would do."""
    _check_are_fields(agent, changes)
    cls, fields = type(agent), attrs.fields_dict(type(agent))
    copy = rebuild(cls, {})
    for name, value in {**values_of(agent), **changes}.items():
        field: Any = fields.get(name)
        if name in changes:
            value = attrs.setters.convert(copy, field, value) if field else value
        elif field and not field.init and getattr(field.default, "takes_self", False):
            value = attrs.setters.convert(copy, field, field.default.factory(copy))
        elif is_cached(cls, name):
            continue
        set_field(copy, name, value)
    attrs.validate(copy)
    if hasattr(copy, "__attrs_post_init__"):
        _finish(copy, changes)
    check_fields(copy)
    stand_beside(copy, agent)
    set_field(copy, "_id_on_board", agent._id_on_board)
    return copy


def _finish(copy: Any, changes: Mapping[str, object]) -> None:
    """Run __attrs_post_init__. It sets the fields that have no argument and no default."""
    fields = attrs.fields(type(copy))
    its_own = {
        field.name: getattr(copy, field.name)
        for field in fields
        if not field.init and field.default is attrs.NOTHING
    }
    for name in its_own:
        object.__delattr__(copy, name)
    copy.__attrs_post_init__()
    for name, value in its_own.items():
        if name in changes or not hasattr(copy, name):
            set_field(copy, name, value)
