"""Code that a new value of a parameter would not reach.

New parameters make a subclass. So ``Forest.growth`` still gives the old value, where
``self.growth`` gives the new one, and ``type(cell) is Forest`` becomes false.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from automata.errors import BadValueError, brief
from automata.guards.bytecode import names_in
from automata.guards.classes import is_engine
from automata.guards.functions import Function, functions_of
from automata.origins import is_ours, warn
from automata.parameters import given_values, is_same, kind_of, parameters


class _Read(NamedTuple):
    """A place where code says ``Owner.attribute``."""

    owner: type
    attribute: str
    quoted: str


def check_parameters_reach(
    classes: Collection[type], readers: Collection[type] = ()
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
        for read in reads:
            if issubclass(cls, read.owner) and cls is not read.owner:
                _check_read(cls, read, reads, functions)
    replaced = {kind_of(cls) for cls in classes if kind_of(cls) is not cls}
    for function in functions if replaced else ():
        _check_exact_types(function, replaced, everyone)


def _reads_by_class(function: Function) -> Iterator[_Read]:
    for _, value, after in function.values():
        if isinstance(value, type) and after.does == "attribute":
            yield _Read(value, after.what, function.quote(after))


def _check_read(
    cls: type, read: _Read, reads: list[_Read], functions: list[Function]
) -> None:
    owner, attribute, quoted = read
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
            f"the cell, as in self.{attribute}. See {quoted}"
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
    """Warn of a line that sets the exact type of a cell against a class that has gone."""
    asks_a_type = {
        step.line
        for step, after in zip(function.steps, function.steps[1:], strict=False)
        if step[:2] == ("attribute", "__class__")
        or (step[:2] == ("global", "type") and after.what != "self")
    }
    by_isinstance = {
        s.line for s in function.steps if s[:2] == ("global", "isinstance")
    }
    mentions = [(step, value, after.does) for step, value, after in function.values()]
    mentions += [
        (step, getattr(cls, step.what, None), "")
        for step in function.steps
        if step.does == "attribute" and step.line in asks_a_type
        for cls in classes
    ]
    for step, value, then in mentions:
        held = (
            value
            if isinstance(value, tuple | list | set | frozenset | Mapping)
            else [value]
        )
        kinds = [kind for kind in held if isinstance(kind, type) and kind in replaced]
        is_compared = then in ("is", "compare") and isinstance(value, type)
        if kinds and (is_compared or step.line in asks_a_type - by_isinstance):
            name = kinds[0].__name__
            warn(
                f"A {name} with other parameters is of a subclass, so its exact type is "
                f"not {name}. Write isinstance(cell, {name}). See {function.quote(step)}"
            )
            return
