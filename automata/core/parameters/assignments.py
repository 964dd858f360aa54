"""Noticing that a class has been assigned to, as in ``Sheep.meals += 1``.

Between steps, that gives a parameter a new default. During a step it is refused: every
board shares the class, so no run could undo the change, restore it or save it.

A private name may be a cache, so it is left alone. But on a board with values of its own,
the cache might hold one of those, and every other board would then use it.
"""

from collections.abc import Iterable

from automata.core.parameters.descriptor import INHERITED, Parameter, as_written
from automata.mistakes.in_parameters import assigned_to_a_class
from automata.mistakes.whose_code import may_hold_rules

#: The engine keeps these in a class, and may work them out in the middle of a step.
_OURS = ("_prepared", "_fields", "_has_dict", "_setters", "_arguments")


class ClassRecord:
    """What some classes, and their parents, had in them at one moment."""

    def __init__(self, classes: Iterable[type], *, with_private_names: bool) -> None:
        self._with_private_names = with_private_names
        owners = dict.fromkeys(owner for cls in classes for owner in cls.__mro__[:-1])
        self._classes = [cls for cls in owners if may_hold_rules(cls.__module__)]
        self._now = [vars(cls) for cls in self._classes]  # These follow every change.
        self._then = [members.copy() for members in self._now]

    def has_changed(self) -> bool:
        """Say whether a class may have been assigned to. This is quick."""
        try:
            return self._now != self._then
        except ValueError:  # There is a new NumPy array, with no one answer to !=.
            return True

    def check_unchanged(self) -> None:
        """Undo any assignment since the record was made, and refuse it."""
        if self.has_changed() and (undone := self.put_back()):
            raise assigned_to_a_class(*undone[0], self._classes)

    def put_back(self) -> list[tuple[type, str]]:
        """Undo those assignments, and return the class and the name of each."""
        undone = []
        for cls, then in zip(self._classes, self._then, strict=True):
            for name in sorted(vars(cls).keys() | then.keys()):
                old = then.get(name, INHERITED)
                if self._covers(name) and _differs(vars(cls).get(name, INHERITED), old):
                    undone.append((cls, name))
                    if old is INHERITED:
                        delattr(cls, name)
                    else:
                        setattr(cls, name, old)
        return undone

    def _covers(self, name: str) -> bool:
        if name.endswith("__") or name in _OURS:
            return False
        return self._with_private_names or not name.startswith("_")


def _differs(new: object, old: object) -> bool:
    """Any board may put a Parameter in place of a value, and that changes nothing."""
    if isinstance(new, Parameter):
        return new.own_value is not as_written(old)
    return new is not old
