"""Slips that Python runs without complaint, and that give a wrong answer in silence."""

import inspect
import sys
from contextlib import AbstractContextManager, nullcontext
from itertools import pairwise
from typing import Any

from automata.errors import BadTypeError
from automata.guards.bytecode import thrown_away
from automata.guards.functions import Function
from automata.origins import is_library, is_ours, module_of, warn
from automata.randomness import SharedGenerators

#: The methods of an agent that do nothing but return a changed copy.
_COPIERS = ("replace", "grows", "fed")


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
        rest = [later.does for later in steps[index + 1 :] if later.line >= step.line]
        message = (
            f"{cls.__name__} has live_neighbours with no brackets, which is the method "
            f"and not a number. Write live_neighbours(). See {function.quote(step)}"
        )
        if rest[:2] == ["constant", "compare"]:
            raise BadTypeError(message)
        on_its_line = [s.does for s in steps[index + 1 :] if s.line == step.line]
        if rest[0] != "store" and "call" not in on_its_line:
            warn(message)


def check_copies_are_kept(cls: type, function: Function) -> None:
    """Warn of a changed copy of an agent that is made and then thrown away."""
    for step in thrown_away(function.code):
        owner = next((c for c in cls.__mro__[::-1] if step.what in vars(c)), None)
        if step.what in _COPIERS and owner and is_ours(owner):
            warn(
                f"{cls.__name__} throws away the result of {step.what}(), which makes a "
                "changed copy and leaves the agent as it was. Keep the copy, and return "
                f"it inside a Stay or a Move. See {function.quote(step)}"
            )


def check_subclass_is_kept(cls: type) -> None:
    """Warn of ``Fish.with_params(...)`` on a line by itself. Only with_params calls this."""
    frame = sys._getframe(2)
    if not is_library(module_of(frame)) and any(
        step.what == "with_params" and step.line == frame.f_lineno
        for step in thrown_away(frame.f_code)
    ):
        warn(
            f"with_params() returns a new class, and leaves {cls.__name__} as it was. "
            "Give that class to a controller, or use set_params() on a board."
        )


def check_comparison(cell: Any, other: object) -> None:
    """Warn of a cell that is compared with a state or a kind, which it never equals."""
    name = type(cell).__name__
    if isinstance(other, type) and not hasattr(type(cell), "state"):
        warn(
            f"A {name} was compared with the class {other.__name__}, which it never "
            f"equals. Write isinstance(cell, {other.__name__}), or use neighbours_of()."
        )
    elif hasattr(type(cell), "state") and cell._legend.find(other) is not None:
        warn(
            f"A {name} was compared with the state {other!r}, but a cell never equals a "
            f"state. Compare cell.state, or count neighbours with self.count({other!r})."
        )


class Neighbours(tuple[Any, ...]):
    """A tuple of cells, which warns if it is taken for the number of them."""

    __slots__ = ()
    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int):
            warn(
                "neighbours was compared with a number, but it holds the cells "
                "themselves. To count them, use live_neighbours() or count(state)."
            )
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def watch_for_other_chances(grid: Any) -> AbstractContextManager[object]:
    """Warn if the steps in a ``with`` block draw numbers that seed= does not decide."""
    return _OtherChances(grid) if grid.was_given_a_seed else nullcontext()


class _OtherChances:
    def __init__(self, grid: Any) -> None:
        self._name = grid.cell_type.__name__
        # Asking NumPy takes longer than a step of a small board, so do not always ask.
        self._with_numpy = grid.generation < 4 or grid.generation % 15 == 0

    def __enter__(self) -> None:
        self._generators = SharedGenerators(with_numpy=self._with_numpy)

    def __exit__(self, error_type: object, *details: object) -> None:
        if error_type is None and self._generators.have_moved():
            warn(
                f"A rule on this {self._name} board draws from the random module or from "
                "numpy.random, so seed= will not repeat the run. Use self.chance(p), or "
                "self.rng, which has the functions of the random module."
            )
