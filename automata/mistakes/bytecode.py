"""Reading compiled code, to find slips that running it would not reveal.

Python's instructions change with every version. `steps_of` puts the few that matter
into plain words, and nothing else needs to know the difference.
"""

import dis
import re
import sys
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from types import CodeType
from typing import Any, NamedTuple

_WORDS = {
    **dict.fromkeys(["LOAD_GLOBAL", "STORE_GLOBAL", "LOAD_NAME"], "global"),
    **dict.fromkeys(["LOAD_FAST", "LOAD_DEREF"], "variable"),
    **dict.fromkeys(["STORE_FAST", "STORE_DEREF"], "store"),
    **dict.fromkeys(["LOAD_ATTR", "LOAD_METHOD"], "attribute"),
    **dict.fromkeys([r"_CONST\b", "LOAD_SMALL_INT"], "constant"),
    **dict.fromkeys(["COMPARE_OP", "CONTAINS_OP"], "compare"),
    "IS_OP": "is",
    "LOAD_COMMON_CONSTANT": "builtin",
    "FOR_ITER": "loop",
    "TO_BOOL|UNARY_NOT|JUMP.*_IF_(?:TRUE|FALSE)": "test",
    "^CALL(?!_INTRINSIC)": "call",
    "POP_TOP": "discard",
    "IMPORT_NAME": "import",
    "RETURN_VALUE|RETURN(?=_CONST)": "return",
}


class Step(NamedTuple):
    """One thing that compiled code does, and where in the source it begins."""

    does: str
    what: Any
    line: int
    column: int | None


@lru_cache(maxsize=2000)
def steps_of(code: CodeType) -> list[Step]:
    """Return what a function does, in order."""
    return steps_for(dis.get_instructions(code))


def steps_for(instructions: Iterable[dis.Instruction]) -> list[Step]:
    steps = []
    for instruction in instructions:
        name, what = instruction.opname, instruction.argval
        place = instruction.positions
        words = [word for op, word in _WORDS.items() for _ in re.findall(op, name)]
        where = (place and place.lineno) or 0, place and place.col_offset
        if words == ["builtin"] and sys.version_info >= (3, 15) and not callable(what):
            words = ["constant"]  # The same instruction also loads None, True or -1.
        if name.count("FAST") == 2:  # Python 3.13 joins two instructions into one.
            words.sort()  # A store comes before a variable.
            steps += [Step(*pair, *where) for pair in zip(words, what, strict=True)]
        else:
            steps += [Step(word, what, *where) for word in words or ["other"]]
    return steps


def names_in(code: CodeType, does: str) -> set[str]:
    """Return a function's globals, its attributes or its imports."""
    return {step.what for step in steps_of(code) if step.does == does}


def assigns_a_nonlocal(code: CodeType) -> bool:
    """Say whether a function assigns to a variable of a function that it is inside."""
    return not names_in(code, "store").isdisjoint(code.co_freevars)


def line_that_assigns_a_global(code: CodeType) -> int:
    """Return the first line at which a function assigns to a global, or else 0."""
    stores = (i for i in dis.get_instructions(code) if i.opname == "STORE_GLOBAL")
    return next((step.line for step in steps_for(stores)), 0)


def never_answers(code: CodeType) -> bool:
    """Say whether a function returns, and only ever returns None."""
    answers = [a[:2] for a, b in pairwise(steps_of(code)) if b.does == "return"]
    return bool(answers) and all(answer == ("constant", None) for answer in answers)


def thrown_away(code: CodeType) -> list[Step]:
    """Return each method that is called, and whose result is then not used."""
    found, starting_at = [], {}
    for step, after in pairwise(steps_of(code)):
        start = step.line, step.column  # A call starts where its method does.
        if step.does == "attribute":
            starting_at[start] = step
        elif (step.does, after.does) == ("call", "discard") and start in starting_at:
            found.append(starting_at[start])
    return found
