"""Reading a compiled ``for`` statement, to see if a turn of it can be undone."""

import dis
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

from automata.mistakes.bytecode import assigns_a_nonlocal, steps_for
from automata.mistakes.functions import nested_in

#: A loop that does one of these keeps something that cannot be put back.
_CANNOT_BE_UNDONE = (
    *("LIST_APPEND", "SET_ADD", "MAP_ADD", "YIELD_VALUE"),
    *("STORE_ATTR", "STORE_SUBSCR", "STORE_DEREF", "DELETE_"),
)


class Body(NamedTuple):
    """The variables that a loop assigns to and reads, which last from turn to turn."""

    assigns: list[str]
    reads: list[str]


@lru_cache(maxsize=200)
def body_of(code: CodeType, offset: int) -> Body | None:
    """Return the body of the ``for`` at an instruction, if there is one that is safe."""
    every = [
        each for each in dis.get_instructions(code) if each.opname != "EXTENDED_ARG"
    ]
    rest = [each for each in every if each.offset >= offset]
    if [each.opname for each in rest[:2]] != ["GET_ITER", "FOR_ITER"]:
        return None
    inside = [each for each in rest[2:] if each.offset < rest[1].argval]
    # From Python 3.12, an ``except`` block is moved away from its loop.
    has_except = any(each.opname == "PUSH_EXC_INFO" for each in every)
    is_final = any(each.opname.startswith(_CANNOT_BE_UNDONE) for each in inside)
    if has_except or is_final or _is_changed_from_inside(code):
        return None
    steps, lasting = steps_for(inside), _lasting_variables(every)
    assigns, reads = (
        sorted({step.what for step in steps if step.does == does} & lasting)
        for does in ("store", "variable")
    )
    return Body(assigns, [*reads, *code.co_cellvars, *code.co_freevars])


def _is_changed_from_inside(code: CodeType) -> bool:
    """Say whether a function or a generator inside this one assigns to its variables."""
    _, *inside = nested_in(code)
    return any(map(assigns_a_nonlocal, inside))


def _lasting_variables(instructions: list[dis.Instruction]) -> set[str]:
    """Return the variables that are not temporary.

    A temporary one is only ever read just after it is assigned to, with no way to jump
    in between the two. So what it held at the end of the last turn cannot matter.
    """
    jumps = [(i.offset, i.argval) for i in instructions if i.opcode in dis.hasjrel]
    lasting, last_store = set(), dict[str, int]()
    for instruction in instructions:
        here = instruction.offset
        for step in steps_for([instruction]):
            if step.does == "store":
                last_store[step.what] = here
            elif step.does == "variable":
                since = last_store.get(step.what, -1)
                if since < 0 or any(
                    since < end <= here and not since <= start <= here
                    for start, end in jumps
                ):
                    lasting.add(step.what)
    return lasting
