"""Whose code is whose: a learner's, this package's or a library's.

A message is most use when it points at a line that the learner wrote.
"""

import linecache
import sys
import traceback
import warnings
from collections.abc import Callable
from itertools import pairwise
from pathlib import PurePath
from types import CodeType, FrameType


def package_of(module: str) -> str:
    """Return the first part of a module's name, such as numpy for numpy.random."""
    return module.partition(".")[0]


def module_of(frame: FrameType) -> str:
    """Return the name of the module whose code is running in a frame."""
    return str(frame.f_globals.get("__name__", ""))


def is_ours(thing: Callable[..., object]) -> bool:
    """Say whether a class or a function belongs to this package, and not to a learner."""
    return package_of(thing.__module__ or "") == "automata"


def owner_of(cls: type, name: str) -> type:
    """Return the class in which Python finds a name: `cls`, a parent, or else object."""
    return next((parent for parent in cls.__mro__ if name in vars(parent)), object)


def holds_rules(module: str) -> bool:
    """Say whether a module is one of ours that has rules in it, as a learner's has."""
    return module.rpartition(".")[0] in ("automata.models", "automata.rules.families")


def may_hold_rules(module: str) -> bool:
    """As `holds_rules`, but also true of a module that is not part of the framework."""
    is_framework = package_of(module) in ("automata", "typing", "abc")
    return not is_framework or holds_rules(module)


def is_engine(module: str) -> bool:
    """Say whether a module is part of the engine, or of what the engine calls on."""
    return module.startswith(("automata.core.", "automata.mistakes."))


def is_library(module: str) -> bool:
    """Say whether a module is part of Python, of this package or of an installed one."""
    package = package_of(module)
    if package in ("__main__", "builtins"):  # Typed-in code can have either name.
        return False
    if package in ("automata", "pyodide") or package in sys.stdlib_module_names:
        return True  # Pyodide, the site's Python, keeps its own code among Python's.
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    return "site-packages" in file or "dist-packages" in file


def is_generated(code: CodeType) -> bool:
    """Say whether attrs wrote some code, as it writes a class's __init__."""
    return code.co_filename.startswith("<attrs")


def quote(file: str, line: int) -> str:
    """Return where a line of code is and, if its source can be found, what it says."""
    source = linecache.getline(file, line).strip()
    # A notebook keeps each of its cells in a file whose name is only a number.
    is_a_cell = PurePath(file).parent.name.startswith("ipykernel_")
    name = "your cell" if is_a_cell else PurePath(file).name
    return f"{name}, line {line}{': ' if source else ''}{source}"


def learners_line(error: BaseException) -> str:
    """Return the last line of a learner's code on the way to an error, if any."""
    lines = [
        quote(frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not is_library(module_of(frame))
    ]
    return lines[-1] if lines else ""


def running_line() -> str:
    """Return the line of a learner's code that is running now, if there is one."""
    for frame, line in traceback.walk_stack(sys._getframe()):  # noqa: SLF001
        if not is_library(module_of(frame)):
            return quote(frame.f_code.co_filename, line)
    return ""


def pass_on_a_timeout(error: BaseException) -> None:
    """Raise an error again if it is a time limit running out, and not a rule's fault."""
    names = " ".join(cls.__name__.lower() for cls in type(error).__mro__)
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    # An alarm's handler may raise any error. It is known by the frame that it is given.
    is_from_an_alarm = any(
        argument is interrupted
        for interrupted, handler in pairwise(frames)
        for local in handler.f_locals.values()
        for argument in (local if type(local) is tuple else [local])
    )
    if is_from_an_alarm or "timeout" in names or "timedout" in names:
        raise error


def warn(message: str, category: type[Warning] = UserWarning) -> None:
    """Give a warning that points at the line which called into this package."""
    frame, level = sys._getframe(), 1  # noqa: SLF001
    # Rich draws our progress bars.
    while frame.f_back and package_of(module_of(frame)) in ("automata", "rich"):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)
