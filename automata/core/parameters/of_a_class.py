"""The parameters that a class has in its body, whatever any board has made of them."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from automata.core.parameters.descriptor import INHERITED, as_written


def own_members(cls: type) -> dict[str, Any]:
    """Return ``vars(cls)`` as it would be if no board had changed a parameter."""
    found = {name: as_written(member) for name, member in vars(cls).copy().items()}
    return {name: member for name, member in found.items() if member is not INHERITED}


def members(cls: type) -> dict[str, Any]:
    """As `own_members`, but with those that the class inherits."""
    owners = cls.__mro__[::-1]
    return {name: it for owner in owners for name, it in own_members(owner).items()}


def parameters(cls: type) -> dict[str, Any]:
    """Return the public class attributes that are plain values."""
    return _plain_values(dict(sorted(members(cls).items())))


def own_parameters(cls: type) -> dict[str, Any]:
    """Return the parameters that a class has of its own, and does not just inherit."""
    return _plain_values(own_members(cls))


def _plain_values(members: Mapping[str, object]) -> dict[str, Any]:
    return {
        name: value
        for name, value in members.items()
        if not name.startswith("_") and not hasattr(type(value), "__get__")
    }


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)
