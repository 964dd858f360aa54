"""Reading a class's compiled code, to find slips that running it would not reveal."""

import dis
import inspect
from collections.abc import Iterator
from itertools import pairwise
from types import CodeType


def codes_of(owner: type) -> Iterator[CodeType]:
    """Yield the code of each method that a class defines, and of what is inside it."""
    for member in vars(owner).values():
        function = getattr(member, "fget", getattr(member, "__func__", member))
        function = getattr(function, "__wrapped__", getattr(function, "func", function))
        if inspect.isfunction(function):
            yield from nested(function.__code__)


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def never_answers(code: CodeType) -> bool:
    """Say whether a function returns, and only ever returns None."""
    answers = [
        step if step.opname == "RETURN_CONST" else before
        for before, step in pairwise(dis.get_instructions(code))
        if step.opname.startswith("RETURN_")
    ]
    return bool(answers) and all(
        a.opname.endswith("_CONST") and a.argval is None for a in answers
    )


def names_without_calling(code: CodeType, method: str) -> bool:
    """Say whether a function has ``cell.method`` with no brackets after it."""
    return any(
        before.opname.startswith(("LOAD_FAST", "LOAD_DEREF"))
        # When it is for a call, Python 3.11 has LOAD_METHOD, and later ones say "self".
        and (step.opname, step.argrepr) == ("LOAD_ATTR", method)
        for before, step in pairwise(dis.get_instructions(code))
    )


def asks_for_anothers_type(code: CodeType) -> bool:
    """Say whether a function has ``x.__class__``, or ``type(x)`` for any x but self."""
    steps = list(dis.get_instructions(code))
    return any(
        (step.opname, step.argval) == ("LOAD_ATTR", "__class__")
        and before.argval != "self"
        for before, step in pairwise(steps)
    ) or any(
        (step.opname, step.argval) == ("LOAD_GLOBAL", "type")
        and not (argument.argval == "self" and "CALL" in after.opname)
        for step, argument, after in zip(steps, steps[1:], steps[2:], strict=False)
    )
