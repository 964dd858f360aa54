"""Finding the learner's line for a mistake that is noticed when none of theirs is running.

A traceback is no help then: it ends at the line that made the board, or stepped it.
"""

import inspect
import linecache
import re
import sys
import traceback
from itertools import pairwise

from automata.guards.bytecode import steps_of
from automata.origins import is_library, module_of, quote


def see(owner: type, name: str) -> str:
    """Return " See " and the line where a class defines a name, or "" if it is not found."""
    member = vars(owner).get(name)
    if inspect.isfunction(function := getattr(member, "fget", member)):
        code = inspect.unwrap(function).__code__
        return f" See {quote(code.co_filename, code.co_firstlineno)}"
    # Python does not keep the line of any other attribute, so search the source for it.
    definition = re.compile(
        rf"^( *)class {re.escape(owner.__name__)}\b.*\n"  # The class begins.
        r"(?:\1\s.*\n|\n)*?"  # Any number of lines that are indented further, or blank.
        rf"\1\s+{re.escape(name)} *[:=]",
        re.MULTILINE,
    )
    for file in _files_of(owner.__module__):
        source = "".join(linecache.getlines(file))
        found = list(definition.finditer(source))
        if len(found) == 1:
            return " See " + quote(file, source.count("\n", 0, found[0].end()) + 1)
    return ""


def _files_of(module: str) -> list[str]:
    """Return where a module's code may be. Each cell of a notebook counts as a file."""
    frames = [frame for frame, _ in traceback.walk_stack(sys._getframe())]
    running = [f.f_code.co_filename for f in frames if module_of(f) == module]
    return [*running, getattr(sys.modules.get(module), "__file__", None) or ""]


def line_that_answered(rule: object, *, with_none: bool) -> str:
    """Return the line at which a learner's rule returned or, if in doubt, its first."""
    if not inspect.isfunction(rule) or is_library(rule.__module__):
        return ""
    code = inspect.unwrap(rule).__code__
    lines = {
        step.line
        for before, step in pairwise(steps_of(code))
        if step.does == "return" and (before[:2] == ("constant", None)) == with_none
    }
    line = lines.pop() if len(lines) == 1 else 0
    return quote(code.co_filename, line or code.co_firstlineno)
