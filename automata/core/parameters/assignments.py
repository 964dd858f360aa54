"""Noticing that a class has been assigned to, as in ``Sheep.meals += 1``.

Between steps, that gives a parameter a new default. During a step it is refused: every
board shares the class, so no run could undo the change, restore it or save it.
"""

from collections.abc import Iterable

from automata.core.parameters.descriptor import INHERITED, Parameter, as_written
from automata.mistakes.in_parameters import assigned_to_a_class
from automata.mistakes.whose_code import may_hold_rules


class ClassRecord:
    """What some classes, and their parents, had in them at one moment."""

    def __init__(self, classes: Iterable[type]) -> None:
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
        """Undo any assignment to a public name since the record was made, and refuse it."""
        if self.has_changed() and (undone := self.put_back()):
            raise assigned_to_a_class(*undone[0], self._classes)

    def put_back(self) -> list[tuple[type, str]]:
        """Undo those assignments, and return the class and the name of each."""
        undone = []
        for cls, then in zip(self._classes, self._then, strict=True):
            for name in sorted(vars(cls).keys() | then.keys()):
                old = then.get(name, INHERITED)
                if name[0] != "_" and _differs(vars(cls).get(name, INHERITED), old):
                    undone.append((cls, name))
                    if old is INHERITED:
                        delattr(cls, name)
                    else:
                        setattr(cls, name, old)
        return undone


def _differs(new: object, old: object) -> bool:
    """Any board may put a Parameter in place of a value, and that changes nothing."""
    if isinstance(new, Parameter):
        return new.own_value is not as_written(old)
    return new is not old
