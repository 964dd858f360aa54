"""Mistakes in a cell class that Python and attrs would let pass in silence."""

import difflib
import inspect
from collections.abc import Iterable, Iterator
from types import CodeType, MemberDescriptorType

import attrs

from automata.errors import BadTypeError, suggestion

# What other frameworks call the method that ours calls next_state or tick.
_OTHER_NAMES = {"step", "update", "next", "rule", "nextgeneration", "getnextstate"}
_RULE_METHODS = ("next_state", "tick")


def check_class(cls: type) -> None:
    """Raise an error for the first mistake in `cls` or in its parents."""
    used = {name for code in codes_of(cls) for name in code.co_names}
    for owner in cls.__mro__[:-1]:
        _check_fields(cls, owner)
        if owner.__module__.partition(".")[0] != "automata":
            _check_spelling(cls, owner, used)


def check_arguments(cls: type, args: tuple[object, ...], names: Iterable[str]) -> None:
    """Explain the arguments that the `__init__` written by attrs would refuse."""
    maker = next(owner for owner in cls.__mro__ if "__init__" in vars(owner))
    if "__attrs_attrs__" not in vars(maker) or "__attrs_init__" in vars(maker):
        return  # The learner wrote this __init__.
    fields = [field for field in attrs.fields(cls) if field.init]
    known = [field.alias for field in fields]
    if len(args) > sum(not field.kw_only for field in fields):
        example = f"{cls.__name__}({known[0]}=...)" if known else f"{cls.__name__}()"
        raise BadTypeError(f"Give {cls.__name__}'s fields by name, as in {example}.")
    for name in names:
        if name in known:
            continue
        if any(_is_undeclared_field(owner, name) for owner in cls.__mro__):
            fix = "To make it one, put @attrs.define above the class."
        elif hasattr(cls, name) and name not in ("x", "y", "alive"):
            fix = f"For a parameter, use {cls.__name__}.with_params({name}=...)."
        else:
            fix = suggestion(name, known)
        raise BadTypeError(f"{cls.__name__} has no field {name!r}. {fix}")


def codes_of(cls: type) -> Iterator[CodeType]:
    """Yield the compiled code of every method of `cls`, and of what is inside it."""
    for owner in cls.__mro__:
        for member in vars(owner).values():
            function = getattr(member, "fget", getattr(member, "__func__", member))
            if inspect.isfunction(function):
                yield from nested(inspect.unwrap(function).__code__)


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def _is_undeclared_field(owner: type, name: str) -> bool:
    annotation = inspect.get_annotations(owner).get(name, "ClassVar")
    return "ClassVar" not in str(annotation) and "__attrs_attrs__" not in vars(owner)


def _check_fields(cls: type, owner: type) -> None:
    who, own = owner.__name__, vars(owner)
    fields = attrs.fields_dict(cls)
    for name in [*inspect.get_annotations(owner), *own]:
        unfinished = type(own.get(name)) in (
            type(attrs.field()),
            type(attrs.Factory(int)),
        )
        if unfinished or (_is_undeclared_field(owner, name) and not hasattr(cls, name)):
            raise BadTypeError(
                f"{who}.{name} looks like a field, but attrs has not seen it. "
                f"Put @attrs.define above class {who}."
            )
    for name in own.keys() & fields.keys() - {"neighbours"}:
        if isinstance(own[name], MemberDescriptorType):
            continue
        if issubclass(owner, _declarer(cls, name)):
            raise BadTypeError(
                f"{who}.{name} hides the field {name}, which each cell has for itself. "
                f"To change its default, put @attrs.define above class {who} and give "
                f"it a type, as in '{name}: {type(own[name]).__name__} = ...'."
            )
        declarer = _declarer(cls, name).__name__
        raise BadTypeError(
            f"{declarer}.{name} has a type, so attrs made it a field, but it belongs "
            f"to the class. Write '{name} = ...' with no type, or use ClassVar."
        )


def _declarer(cls: type, name: str) -> type:
    """Return the first class in the family to have the field `name`."""
    return next(
        owner
        for owner in reversed(cls.__mro__)
        if attrs.has(owner) and name in attrs.fields_dict(owner)
    )


def _check_spelling(cls: type, owner: type, used: set[str]) -> None:
    """Refuse a name that nothing uses, and that is nearly one which matters."""
    inherited = {
        name
        for parent in cls.__mro__
        if not issubclass(parent, owner)
        for name in vars(parent)
    }
    open_to_override = {
        _plain(name): name
        for name in inherited - vars(owner).keys()
        if not name.startswith("_")
    }
    for name, member in vars(owner).items():
        if name.startswith("_") or name in inherited or name in used:
            continue
        if isinstance(member, MemberDescriptorType):
            continue
        near = difflib.get_close_matches(_plain(name), open_to_override, 1, 0.85)
        meant = [open_to_override[match] for match in near]
        if inspect.isfunction(member):
            rule = [
                method for method in _RULE_METHODS if _plain(method) in open_to_override
            ]
            aliases = _OTHER_NAMES | set(map(_plain, _RULE_METHODS))
            if _plain(name) in aliases or difflib.get_close_matches(
                name, rule, 1, 0.75
            ):
                meant += rule
        if meant:
            raise BadTypeError(
                f"{owner.__name__} defines {name}, which nothing uses. Did you mean "
                f"{meant[0]}? If not, start its name with an underscore."
            )


def _plain(name: str) -> str:
    return name.lower().replace("_", "")
