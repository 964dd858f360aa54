"""Finding the learner's line for a mistake that is noticed when none of theirs is running.

A traceback is no help then: it ends at the line that made the board, or stepped it.
"""

import ast
import inspect
import linecache
import re
import sys
import traceback
from itertools import pairwise
from typing import Any

from automata.mistakes.bytecode import steps_of
from automata.mistakes.whose_code import is_library, module_of, quote


def see(owner: type, name: str) -> str:
    """Return " See " and the line where a class defines a name, or "" if it is not found."""
    member: Any = vars(owner).get(name)
    if inspect.isfunction(function := inspect.unwrap(getattr(member, "fget", member))):
        code = function.__code__
        return f" See {quote(code.co_filename, code.co_firstlineno)}"
    # Python does not keep the line of any other attribute, so search the source for it.
    for file in _files_of(owner.__module__):
        if len(lines := _assignments(file, owner.__name__, name)) == 1:
            return f" See {quote(file, lines[0])}"
    return ""


def _assignments(file: str, class_name: str, name: str) -> list[int]:
    """Return the lines at which the body of a class gives a name a value, or a type."""
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except SyntaxError:  # A notebook's cell may hold more than Python.
        return []
    return [
        statement.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef) and node.name == class_name
        for statement in node.body
        if re.match(rf"{name}\b *[:=]", ast.unparse(statement))
    ]


def _files_of(module: str) -> list[str]:
    """Return where a module's code may be. Each cell of a notebook counts as a file."""
    frames = [frame for frame, _ in traceback.walk_stack(None)]
    running = [f.f_code.co_filename for f in frames if module_of(f) == module]
    return [*running, getattr(sys.modules.get(module), "__file__", None) or ""]


def method_without_self(error: BaseException, cls: type) -> tuple[type, str] | None:
    """Return the class and the name of a method, if an error shows that it lacks self."""
    pattern = r"(\w+)\.(\w+)\(\) takes (\d+) positional arguments? but (\d+)"
    if not (found := re.search(pattern, str(error))):
        return None
    who, name, takes, given = found.groups()
    for owner in cls.__mro__:
        if owner.__name__ == who and inspect.isfunction(
            method := vars(owner).get(name)
        ):
            has_self = "self" in method.__code__.co_varnames[: int(takes)]
            if int(given) == int(takes) + 1 and not has_self:
                return owner, name
    return None


def line_that_answered(rule: Any, *, with_none: bool) -> str:
    """Return the line at which a learner's rule returned or, if in doubt, its first."""
    rule = inspect.unwrap(rule)  # It may have a decorator.
    if not inspect.isfunction(rule) or is_library(rule.__module__ or ""):
        return ""
    code = rule.__code__
    lines = {
        step.line
        for before, step in pairwise(steps_of(code))
        if step.does == "return" and (before[:2] == ("constant", None)) == with_none
    }
    line = lines.pop() if len(lines) == 1 else 0
    return quote(code.co_filename, line or code.co_firstlineno)
