"""Names that give way to a learner's own field, method or attribute of that name."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from automata.hints import annotations_of

T = TypeVar("T", bound=type)


class GivesWay:
    """Holds a property or a method, which is used only if nothing else has its name.

    Python asks a property before it looks in an object's own attributes. It asks this
    after them, because this has no __set__.
    """

    def __init__(self, owner: type, name: str) -> None:
        self._owner, self._name, self._member = owner, name, vars(owner)[name]
        self.__doc__ = self._member.__doc__

    def __get__(self, instance: object, cls: type) -> object:
        if _is_in_a_later_parent(self._name, self._owner, cls):
            later = super(self._owner, cls if instance is None else instance)
            return getattr(later, self._name)
        if instance is None and self._name in annotations_of(cls):
            # Without this, @dataclass would take the member for a field's default.
            raise AttributeError(self._name)
        return self._member.__get__(instance, cls)


@lru_cache(maxsize=1000)
def _is_in_a_later_parent(name: str, owner: type, cls: type) -> bool:
    """Say whether a mixin that comes after `owner` among the parents has that name."""
    return hasattr(super(owner, cls), name)


def gives_way(*names: str) -> Callable[[T], T]:
    """Mark the members of a class whose names a subclass may use for something else."""

    def mark(cls: T) -> T:
        for name in names:
            setattr(cls, name, GivesWay(cls, name))
        return cls

    return mark
