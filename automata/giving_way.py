"""Names that give way to a learner's own field, method or attribute of that name."""

from collections.abc import Callable
from typing import TypeVar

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
        # A mixin that comes later among the parents may have that very name.
        later = super(self._owner, cls if instance is None else instance)
        if hasattr(later, self._name):
            return getattr(later, self._name)
        return self._member.__get__(instance, cls)


def gives_way(*names: str) -> Callable[[T], T]:
    """Mark the members of a class whose names a subclass may use for something else."""

    def mark(cls: T) -> T:
        for name in names:
            setattr(cls, name, GivesWay(cls, name))
        return cls

    return mark
