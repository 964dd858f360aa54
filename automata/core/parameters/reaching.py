"""Code that a new value of a parameter would not reach.

New parameters make a subclass. So ``Forest.growth`` still gives the old value, where
``self.growth`` gives the new one, and ``type(cell) is Forest`` becomes false.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from automata.core.cell_classes import CheckedCell
from automata.core.parameters.variants import given_values, is_same, kind_of, parameters
from automata.errors import BadValueError, brief
from automata.mistakes.bytecode import Step, names_in
from automata.mistakes.functions import Function, functions_of
from automata.mistakes.whose_code import is_engine, is_ours, warn

#: A line that has one of these allows for subclasses, or is not about cells.
_HARMLESS = {"isinstance", "issubclass", "int", "float", "bool", "str", "tuple"}


class _Read(NamedTuple):
    """A place where code says ``Owner.attribute``."""

    owner: type
    attribute: str
    quoted: str


def check_parameters_reach(
    classes: Collection[type],
    readers: Collection[type] = (),
    *,
    is_ground: bool = False,
) -> None:
    """Speak up if code would miss the parameters of `classes`.

    The code is that of the classes themselves, and of any `readers` on the same board.
    """
    everyone = [*classes, *readers]
    if all(map(is_ours, everyone)):
        return  # The package's own models make none of these mistakes.
    functions = functions_of(everyone)
    reads = [read for function in functions for read in _reads_by_class(function)]
    for cls in classes:
        if not is_ground:  # An agent that reads it may be yet to come.
            _check_are_read(cls, functions)
        for read in reads:
            if issubclass(cls, read.owner) and cls is not read.owner:
                _check_read(cls, read, reads, functions, is_ground)
    replaced = {kind_of(cls) for cls in classes if kind_of(cls) is not cls}
    for function in functions:
        if replaced and function.is_learners:
            _check_exact_types(function, replaced, everyone)


def _check_are_read(cls: type, functions: list[Function]) -> None:
    """Warn of a parameter that has been given a value, and that no method names."""
    named = {step.what for f in functions for step in f.steps if type(step.what) is str}
    ours = {name for parent in cls.__mro__ if is_ours(parent) for name in vars(parent)}
    unread = given_values(cls) - named - ours
    used = {name for f in functions if f.is_learners for name in f.code.co_names}
    if unread and not used & {"getattr", "vars", "attrgetter", "format"}:
        warn(
            f"No method of {cls.__name__} reads self.{min(unread)}, so its new value may "
            "have no effect. A table or a default argument that was worked out from it "
            "keeps the old value: work that out in a method."
        )


def _reads_by_class(function: Function) -> Iterator[_Read]:
    for _, value, after in function.values():
        if isinstance(value, type) and after.does == "attribute":
            yield _Read(value, after.what, function.quote(after))


def _check_read(
    cls: type,
    read: _Read,
    reads: list[_Read],
    functions: list[Function],
    is_ground: bool,
) -> None:
    owner, attribute, quoted = read
    or_else = f" or, in an agent, self.ground.{attribute}" if is_ground else ""
    # Forest.rate(), if that is a class method, reads its parameters from Forest too.
    method = getattr(getattr(owner, attribute, None), "__func__", None)
    inside = names_in(method.__code__, "attribute") if method else set()
    ours, theirs = parameters(cls), parameters(owner)
    for name in sorted({attribute, *inside} & ours.keys() & theirs.keys()):
        if is_same(ours[name], theirs[name]):
            continue
        message = (
            f"{cls.__name__} has {name}={brief(ours[name])} on this board, but "
            f"{owner.__name__}.{attribute} goes by {brief(theirs[name])}. Read it from "
            f"the cell, as in self.{attribute}{or_else}. See {quoted}"
        )
        uses = sum(step.what == name for each in functions for step in each.steps)
        is_read_properly = uses > sum(
            other.attribute == name for other in reads
        ) or any(
            name in vars(parent) and is_engine(parent.__module__)
            for parent in cls.__mro__
        )
        if name in given_values(cls) and not is_read_properly:
            raise BadValueError(message)  # The new value could have no effect at all.
        if name in given_values(cls) or not is_read_properly:
            warn(message)


def _check_exact_types(
    function: Function, replaced: set[type], classes: list[type]
) -> None:
    """Warn of a line that goes by a cell's exact type, when a class has been replaced."""
    for step, value, after in function.values():
        if after.does in ("is", "compare") and _kinds_in([value], 0) & replaced:
            return _warn_of_exact_type(value, function.quote(step))
    for step in _exact_types(function.steps):
        on_its_line = [
            value for at, value, _ in function.values() if at.line == step.line
        ]
        on_its_line += [
            getattr(cls, at.what, None)
            for at in function.steps
            if at.does == "attribute" and at.line == step.line
            for cls in classes
        ]
        # If the line names no kind, then the type is kept for later, and may meet any.
        if kinds := (_kinds_in(on_its_line, 2) or replaced) & replaced:
            kind = min(kinds, key=lambda kind: kind.__name__)
            return _warn_of_exact_type(kind, function.quote(step))
    return None


def _exact_types(steps: list[Step]) -> Iterator[Step]:
    """Yield each ``type(other)`` or ``other.__class__`` that may be compared."""
    harmless = {s.line for s in steps if s.does == "global" and s.what in _HARMLESS}
    asks = []
    for before, step, after in zip(
        [*steps[:1], *steps], steps, steps[1:], strict=False
    ):
        if step[:2] in (("attribute", "__class__"), ("global", "type")):
            asks.append(step)
            if (before if step.does == "attribute" else after).what == "self":
                harmless.add(step.line)
    for step in asks:
        # In type(x).__name__ and type(x)(), a second use starts where the first does.
        uses = [
            s for s in steps if s[2:] == step[2:] and s.does in ("attribute", "call")
        ]
        if len(uses) <= 1 and step.line not in harmless:
            yield step


def _kinds_in(values: Iterable[object], depth: int) -> set[type]:
    """Return the cell classes among some values, and inside those that are collections."""
    kinds: set[type] = set()
    for value in values:
        if isinstance(value, type) and issubclass(value, CheckedCell):
            kinds.add(value)
        elif depth and isinstance(value, tuple | list | set | frozenset | dict):
            inside = [*value, *value.values()] if isinstance(value, dict) else value
            kinds |= _kinds_in(inside, depth - 1)
    return kinds


def _warn_of_exact_type(kind: Any, quoted: str) -> None:
    name = kind.__name__
    warn(
        f"A {name} with other parameters is of a subclass, so its exact type is "
        f"not {name}. Write isinstance(cell, {name}). See {quoted}"
    )
