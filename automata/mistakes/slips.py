"""Slips that Python runs without complaint, and that give a wrong answer in silence."""

import inspect
import re
import sys
from itertools import pairwise
from typing import Any, Self

from automata.errors import BadTypeError
from automata.mistakes.bytecode import thrown_away
from automata.mistakes.functions import Function
from automata.mistakes.whose_code import is_library, is_ours, module_of


def check_brackets(cls: type, function: Function) -> None:
    """Refuse live_neighbours with no brackets, where it is surely meant as a number."""
    if not inspect.isfunction(getattr(cls, "live_neighbours", None)):
        return
    steps, method = function.steps, ("attribute", "live_neighbours")
    stored = [step.what for step in steps if step.does == "store"]
    names = [method] + [
        ("variable", after.what)
        for step, after in pairwise(steps)
        if step[:2] == method
        and after.does == "store"
        and stored.count(after.what) == 1
    ]
    for index, step in enumerate(steps):
        if step[:2] not in names:
            continue
        rest = [later for later in steps[index + 1 :] if later.line >= step.line]
        does = [later.does for later in rest if later.does != "other"]
        on_its_line = {later.does for later in rest if later.line == step.line}
        is_compared = "compare" in on_its_line and "call" not in on_its_line
        if does[:2] == ["constant", "compare"] or does[0] == "test" or is_compared:
            raise BadTypeError(
                f"{cls.__name__} has live_neighbours with no brackets, which is the "
                "method and not a number. Write live_neighbours(). "
                f"See {function.quote(step)}"
            )


def check_copies_are_kept(cls: type, function: Function) -> None:
    """Refuse a changed copy of an agent that is made and then thrown away."""
    for step in thrown_away(function.code):
        owner = next((c for c in cls.__mro__[::-1] if step.what in vars(c)), None)
        # An agent's replace() takes only names. Paths and texts have one that takes none.
        is_anothers = re.search(r"replace\((?!\w+ *=|\*\*|\)|$)", function.quote(step))
        makes_a_copy = (
            owner and is_ours(owner) and _returns_a_copy(vars(owner)[step.what])
        )
        if makes_a_copy and not is_anothers:
            raise BadTypeError(
                f"{cls.__name__} throws away the result of {step.what}(), which makes a "
                "changed copy and leaves the agent as it was. Keep the copy, and return "
                f"it. In a tick, that is inside a Stay or a Move. See {function.quote(step)}"
            )


def _returns_a_copy(method: object) -> bool:
    return inspect.isfunction(method) and (
        method.__annotations__.get("return") in (Self, "Self")
    )


def check_subclass_is_kept(cls: type) -> None:
    """Refuse ``Fish.with_params(...)`` on a line by itself. Only with_params calls this."""
    frame = sys._getframe(2)  # noqa: SLF001
    if not is_library(module_of(frame)) and any(
        step.what == "with_params" and step.line == frame.f_lineno
        for step in thrown_away(frame.f_code)
    ):
        raise BadTypeError(
            f"with_params() returns a new class, and leaves {cls.__name__} as it was. "
            "Give that class to a controller, or use set_params() on a board."
        )


def compared_with_a_class(agent: object, cls: type) -> BadTypeError:
    return BadTypeError(
        f"A {type(agent).__name__} was compared with the class {cls.__name__}, which it "
        f"never equals. Write isinstance(cell, {cls.__name__}), or use neighbours_of()."
    )


def compared_with_a_state(cell: object, state: object) -> BadTypeError:
    return BadTypeError(
        f"A {type(cell).__name__} was compared with the state {state!r}, but a cell never "
        "equals a state. Compare cell.state, or count neighbours with "
        f"self.count({state!r})."
    )


class Neighbours(tuple[Any, ...]):
    """A tuple of cells, which refuses to be taken for the number of them."""

    __slots__ = ()
    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int):
            raise BadTypeError(
                "neighbours was compared with a number, but it holds the cells "
                "themselves. To count them, use live_neighbours() or count(state)."
            )
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other
