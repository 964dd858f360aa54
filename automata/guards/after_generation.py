"""Whether a controller's after_generation is an override, or a method for its own use.

A class may have that name for a method that it calls itself. Then we must not call it too.
"""

import difflib
import sys
import traceback
from typing import Any

from automata.guards.functions import methods_of, nested_in
from automata.hints import signature_of
from automata.origins import is_ours, warn

_NAME = "after_generation"
_STEPPERS = ("step", "run")


def overrides_after_generation(game: Any) -> bool:
    """Say whether a step must end with a call of ``game.after_generation()``."""
    member = vars(game).get(_NAME, getattr(type(game), _NAME, None))
    if not callable(member) or _is_the_default(member):
        return False
    if game._grid.ground is not None:  # Ground and after_generation came together.
        return True
    if _NAME in vars(game) or signature_of(game.after_generation).parameters:
        return False
    callers = _steps_and_then_calls_it(type(game))
    if callers and not callers & _running_functions():
        warn(
            f"{type(game).__name__}.{min(callers)} steps the board and then calls "
            f"{_NAME}(), so step() does not call it. To have it called after every "
            "generation, take that call out. If not, give the method another name."
        )
    return not callers


def _running_functions() -> set[str]:
    """Return the names of the functions that led to this step."""
    frames = traceback.walk_stack(sys._getframe(3))
    return {frame.f_code.co_name for frame, _ in frames}


def _is_the_default(member: Any) -> bool:
    name = getattr(member, "__qualname__", "")
    return name == f"Controller.{_NAME}" and is_ours(member)


def check_spelling_of_after_generation(cls: type) -> None:
    """Warn of a method that nothing uses, and whose name is nearly after_generation."""
    uses = _names_used_by_each_method(cls)
    unused = uses.keys() - {_NAME}.union(*uses.values())
    if near := difflib.get_close_matches(_NAME, unused, 1, 0.9):
        warn(
            f"{cls.__name__} defines {near[0]}, which it does not use. Did you mean {_NAME}?"
        )


def _steps_and_then_calls_it(cls: type) -> set[str]:
    """Return the methods that step the board, and then call it or a helper that does."""
    uses = _names_used_by_each_method(cls)
    uses.pop(_NAME, None)
    uses.pop("__init__", None)
    leading_to_it = {_NAME}
    for _ in uses:  # Each round finds the methods that are one call further from it.
        leading_to_it |= {m for m, names in uses.items() if leading_to_it & {*names}}
    leading_to_it -= {*_STEPPERS}
    found = set()
    for method, names in uses.items():
        first_step = next(
            (n for n, name in enumerate(names) if name in _STEPPERS), len(names)
        )
        if leading_to_it & {*names[0 if method in _STEPPERS else first_step :]}:
            found.add(method)
    return found


def _names_used_by_each_method(cls: type) -> dict[str, list[str]]:
    """Return, for each of a learner's methods, the names in it in the order of first use."""
    uses: dict[str, list[str]] = {}
    for owner in cls.__mro__:
        for method in () if is_ours(owner) else methods_of(owner):
            names = [
                name for code in nested_in(method.__code__) for name in code.co_names
            ]
            uses.setdefault(method.__name__, []).extend(names)
    return uses
