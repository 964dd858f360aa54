"""Finding the learner's line for a mistake that is noticed when none of theirs is running.

A traceback is no help then: it ends at the line that made the board, or stepped it.
"""

import ast
import inspect
import linecache
import re
import sys
import traceback
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from types import FrameType
from typing import Any

from automata.errors import brief
from automata.mistakes.bytecode import steps_of
from automata.mistakes.whose_code import is_library, module_of, quote


def see(owner: type, name: str) -> str:
    """Return " See " and the line where a class defines a name, or "" if it is not found."""
    member: Any = vars(owner).get(name)
    if inspect.isfunction(function := inspect.unwrap(getattr(member, "fget", member))):
        code = function.__code__
        return f" See {quote(code.co_filename, code.co_firstlineno)}"
    # Python does not keep the line of any other attribute, so search the source for it.
    for file, statement in _definitions(owner, name, _files_of(owner)):
        return f" See {quote(file, statement.lineno)}"
    return ""


def line_of_value(cls: type, names: Iterable[str], value: object) -> str:
    """Return the line where a value is written, in a class's attribute or its property."""
    # Code that was typed in has no file, and may have finished. Only linecache has it now.
    typed = [
        file for file, it in reversed(linecache.cache.items()) if it[1:2] == (None,)
    ]
    for owner, name in product(cls.__mro__, names):
        for file, statement in _definitions(owner, name, [*_files_of(owner), *typed]):
            parts = [node for node in ast.walk(statement) if isinstance(node, ast.expr)]
            written = [part for part in parts if ast.unparse(part) == repr(value)]
            if written or file in _files_of(owner):
                return quote(file, written[0].lineno if written else statement.lineno)
    return ""


def _definitions(
    owner: type, name: str, files: list[str]
) -> Iterator[tuple[str, ast.stmt]]:
    """Yield each file in which a learner's class defines a name once, and that statement."""
    for file in [] if is_library(owner.__module__) else files:
        statements = [
            statement
            for node in _nodes_in(file)
            if isinstance(node, ast.ClassDef) and node.name == owner.__name__
            for statement in node.body
            if getattr(statement, "name", "") == name
            or re.match(rf"{name}\b *[:=]", ast.unparse(statement))
        ]
        if len(statements) == 1:
            yield file, statements[0]


def _nodes_in(file: str) -> Iterable[ast.AST]:
    try:
        return ast.walk(ast.parse("".join(linecache.getlines(file))))
    except SyntaxError:  # A notebook's cell may hold more than Python.
        return []


def _files_of(cls: type) -> list[str]:
    """Return where a class's code may be. Each cell of a notebook counts as a file."""
    module = cls.__module__
    methods = [getattr(member, "fget", member) for member in vars(cls).values()]
    codes = [method.__code__ for method in methods if inspect.isfunction(method)]
    codes += [f.f_code for f, _ in traceback.walk_stack(None) if module_of(f) == module]
    files = [code.co_filename for code in codes]
    return [*files, getattr(sys.modules.get(module), "__file__", None) or ""]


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


def line_that_answered(rule: Any, answer: str) -> str:
    """Return the line at which a learner's rule gave an answer or, if in doubt, its first.

    The `answer` is as a message shows it, such as "None" or "3".
    """
    rule = inspect.unwrap(rule)  # It may have a decorator.
    if not inspect.isfunction(rule) or is_library(rule.__module__ or ""):
        return ""
    code = rule.__code__
    returns = [(a, b.line) for a, b in pairwise(steps_of(code)) if b.does == "return"]
    # A comparison is always True or False, and a constant is always itself.
    written = {
        n for a, n in returns if a.does == "constant" and brief(a.what) == answer
    }
    worked_out = {n for a, n in returns if a.does not in ("constant", "compare")}
    lines = written or worked_out or {line for _, line in returns}
    return quote(
        code.co_filename, lines.pop() if len(lines) == 1 else code.co_firstlineno
    )


def line_that_went_on(frames: Iterable[tuple[FrameType, int]]) -> str:
    """Return the line to blame for code that had to be interrupted, given its stack.

    That is the innermost `while` loop. With none, it is the outermost line, because what
    that line calls is probably sound, and is only being called very often.
    """
    ours = [
        (f.f_code.co_filename, n) for f, n in frames if not is_library(module_of(f))
    ]
    for file, line in reversed(ours):
        whiles = [node for node in _nodes_in(file) if isinstance(node, ast.While)]
        if around := [w for w in whiles if w.lineno <= line <= (w.end_lineno or line)]:
            return quote(file, around[-1].lineno)
    return quote(*ours[0]) if ours else ""
