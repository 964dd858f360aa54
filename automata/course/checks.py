"""Running a learner's code and then its check: in the page, in a notebook or for marks."""

import ast
import builtins
import linecache
import re
from typing import Any

from automata.display.players.messages import describe
from automata.mistakes.whose_code import quote

#: What messages call the code of a check.
CHECK = "the check"


def evaluate(code: str, file: str, names: dict[str, Any]) -> object:
    """Run some code, and return the value of its last line, as a notebook does.

    There need be no such `file`. Messages give the last part of its name.
    """
    linecache.cache.pop(file, None)  # The newest code comes last there.
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    tree = ast.parse(code, file)
    if not (tree.body and isinstance(last := tree.body[-1], ast.Expr)):
        exec(compile(tree, file, "exec"), names)
        return None
    tree.body.pop()
    exec(compile(tree, file, "exec"), names)
    return eval(compile(ast.Expression(last.value), file, "eval"), names)


def error_in_code(error: BaseException, file: str) -> str:
    """Return what to say about an error that came from evaluating some code."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return f"{type(error).__name__}: {error.msg}\n{quote(file, error.lineno or 1)}"
    return describe(error)


def _over(names: dict[str, Any]) -> dict[str, Any]:
    """Return global names for a check: it can read the answer's, but never replaces one.

    A copy would not do, because the answer's functions may assign to their globals. Python
    looks among the builtins for any name that is not a global, so the answer's go there.
    """

    class BuiltinsAndAnswer(dict[str, Any]):
        def __missing__(self, name: str) -> Any:
            return names[name]

    return {
        "__name__": names["__name__"],
        "__builtins__": BuiltinsAndAnswer(vars(builtins)),
    }


def failure_of(check: str, names: dict[str, Any]) -> str | None:
    """Run a check on the names that an answer has made. Return what is wrong, if anything."""
    try:
        evaluate(check, f"/{CHECK}", _over(names))
    except BaseException as error:  # An answer may even call sys.exit().
        text = describe(error)
        if isinstance(error, NameError) and f"\n{CHECK}, line" in text:
            return (
                f"The check looks for {error.name}, and your code does not define it."
            )
        # The learner did not write the check, and its lines may give the answer away.
        text = re.sub(rf"(?m)( See |^){CHECK}, line .*\n?", "", text)
        return text.removeprefix("AssertionError: ").strip() or "The check failed."
    return None
