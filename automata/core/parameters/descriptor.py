"""Parameter: stands in a class in place of a value that some board has changed.

It is a *descriptor*, as a property is: when Python finds one in a class, it calls its
__get__ method. A parameter that no board has changed stays a plain value, which is
quicker to read.
"""

import sys
import traceback
from collections.abc import Iterator
from contextvars import ContextVar
from enum import Enum
from typing import Any

from automata.core.cell_classes import CheckedCell
from automata.mistakes.in_parameters import no_one_value
from automata.mistakes.whose_code import is_engine, owner_of

#: The grid that is running. Each thread has its own. See in_force.py.
RUNNING: ContextVar[Any] = ContextVar("RUNNING")


class _Missing(Enum):
    INHERITED = "inherited"


#: Stands for the value of a name that is not in the body of a class.
INHERITED = _Missing.INHERITED


class Parameter:
    """Gives the value on the cell's board, or else the running one, or else the class's."""

    def __init__(self, owner: type, name: str, own_value: object) -> None:
        self.owner, self.name, self.own_value = owner, name, own_value

    def __get__(self, cell: Any, cls: type) -> Any:
        """`cell` is None when the class itself is asked, as in ``Forest.growth``."""
        try:
            grid = RUNNING.get() if cell is None else cell._grid
            return grid.parameters.known[cls][self]
        except (AttributeError, LookupError):  # There is no board, or it is first read.
            pass
        value, board = self._work_out(cell, cls)
        if value is INHERITED:
            return getattr(super(self.owner, cls if cell is None else cell), self.name)
        if hasattr(type(value), "__get__"):  # A symbol or a colour may be a property.
            return value.__get__(cell, cls)
        if board:
            board.known.setdefault(cls, {})[self] = value
        return value

    def _work_out(self, cell: Any, cls: type) -> tuple[Any, Any]:
        """Return the value, and the board's parameters if they may remember it."""
        cells_own = _parameters_of(cell)
        board = cells_own or _running_parameters()
        if not board:
            return self.own_value, None
        # This is `cls`, unless a class that overrides the value has asked super() for it.
        asked = next(c for c in cls.__mro__ if owner_of(c, self.name) is self.owner)
        if cell is not None:
            return board.values_for(asked).get(self.name, self.own_value), cells_own
        by_kind = board.values_by_kind(asked, self.name, self.own_value)
        first, *others = by_kind.values()
        if all(are_equal(first, other) for other in others):
            return first, board
        # The kinds differ, so it depends on whose rule is asking.
        for caller in _callers():
            if type(caller) in by_kind:
                return by_kind[type(caller)], None
        raise no_one_value(asked, self.name, by_kind)


def _parameters_of(cell: object) -> Any:
    """Return the parameters of a cell's board, or None if it is on no board."""
    return getattr(getattr(cell, "_grid", None), "parameters", None)


def _running_parameters() -> Any:
    """Return the parameters of the board that is running, if there is one."""
    if grid := RUNNING.get(None):
        return grid.parameters
    # A method may also be called by hand, as in game[0, 0].tick().
    return next(filter(None, map(_parameters_of, _callers())), None)


def _callers() -> Iterator[object]:
    """Yield the cells and the controllers whose methods are running, the latest first."""
    for frame, _ in traceback.walk_stack(sys._getframe()):
        if frame.f_code.co_varnames[:1] == ("self",):
            caller = frame.f_locals.get("self")
            if isinstance(caller, CheckedCell) or hasattr(type(caller), "set_params"):
                yield caller


def make_changeable(cls: type, name: str) -> None:
    """Put a Parameter where a class finds a name, unless there is one already."""
    owner = owner_of(cls, name)
    if is_engine(owner.__module__) or owner is object:
        owner = cls  # Every cell shares the engine's classes, so leave those alone.
    member = vars(owner).get(name, INHERITED)
    if not isinstance(member, Parameter):
        setattr(owner, name, Parameter(owner, name, member))


def as_written(member: object) -> object:
    """Return a member of a class or, if that is a Parameter, what it took the place of."""
    return member.own_value if isinstance(member, Parameter) else member


def are_equal(a: Any, b: Any) -> bool:
    """Say whether two values of a parameter are equal. They may be NumPy arrays."""
    if getattr(a, "shape", ()) != getattr(b, "shape", ()):
        return False
    try:
        same: Any = a is b or a == b
    except ValueError:  # There are arrays inside them.
        return False
    return bool(same.all() if hasattr(same, "all") else same)
