"""What a rule depends on besides its cell: parameters, globals, other functions.

A spy cannot see a rule read these, so they are found by reading the rule's code.
"""

import dis
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import Enum
from functools import cached_property, lru_cache, partial
from random import Random
from types import CodeType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any

from automata.core.cell import Cell
from automata.core.controller import Controller
from automata.guards import is_engine
from automata.guards.bytecode import asks_for_anothers_type, nested
from automata.lab.situation import Refusal

_RANDOM = "it uses the random module, where only chance(p) can be followed"
_UNREPEATABLE = {
    **dict.fromkeys(["random", "_random", "secrets", "uuid", "numpy.random"], _RANDOM),
    **dict.fromkeys(["time", "datetime"], "it reads the clock"),
    **dict.fromkeys(["os", "posix", "nt"], "it asks the operating system"),
}


def influences(cell_type: type[Any]) -> list[object]:
    """Return a record of all that can sway a rule. If it is equal, so is the rule."""
    search = _Search()
    search.names.add("next_state")
    search.holders.append(cell_type)
    followed: set[tuple[int, str]] = set()
    while pending := [
        (holder, name)
        for holder in search.holders
        for name in sorted(search.names)
        if (id(holder), name) not in followed
    ]:
        for holder, name in pending:
            followed.add((id(holder), name))
            search.attribute(holder, name)
    return search.found


class _Search:
    """Follows every name in a rule's code to whatever it might stand for."""

    def __init__(self) -> None:
        self.found: list[object] = []
        self.names: set[str] = set()
        #: Classes and modules, in which any of the names might be looked up.
        self.holders: list[Any] = []
        self._visited: dict[int, object] = {}

    def attribute(self, holder: Any, name: str) -> None:
        for owner in getattr(holder, "__mro__", [holder]):
            if name in vars(owner) and not _is_trusted(
                getattr(owner, "__module__", "")
            ):
                if _remembers(owner, name):
                    raise Refusal(f"{name} is cached, so it is a field that changes")
                self.found.append(name)
                self.visit(vars(owner)[name])
        if holder is sys.modules.get("numpy") and name == "random":
            raise Refusal(_RANDOM)

    def visit(self, value: Any) -> None:
        if isinstance(value, int | float | str | bytes | range | Enum | None):
            self.found.append((type(value), value))
        elif id(value) not in self._visited:
            self._visited[id(value)] = value
            _check_repeatable(value)
            for part in self._parts(value):
                self.visit(part)

    def _parts(self, value: Any) -> list[Any]:
        if isinstance(value, type | ModuleType):
            self.holders.append(value)
            return []
        if isinstance(value, FunctionType):
            return [] if _is_library(value) else list(self._used_by(value))
        if isinstance(value, Mapping):
            return [len(value), *value.keys(), *value.values()]
        if isinstance(value, list | tuple | set | frozenset):
            return [len(value), *value]
        if hasattr(value, "tobytes"):
            return [value.tobytes()]
        if isinstance(value, partial):
            return [value.func, value.args, value.keywords]
        links = ("__wrapped__", "__func__", "__self__", "fget", "func", "__dict__")
        slots = [
            s for cls in type(value).__mro__ for s in getattr(cls, "__slots__", ())
        ]
        held = [n for n in (*links, *slots) if not n.endswith(("weakref__", "_hash"))]
        return [type(value), *(getattr(value, name, None) for name in held)]

    def _used_by(self, function: FunctionType) -> Iterator[Any]:
        self.found.append(function.__code__)
        yield from (function.__defaults__, function.__kwdefaults__)
        for variable in function.__closure__ or ():
            with suppress(ValueError):  # It has not been given a value yet.
                yield variable.cell_contents
        for code in nested(function.__code__):
            self.names.update(code.co_names)
            for step in _steps_with_globals(code):
                if step.opname == "IMPORT_NAME":
                    _check_module(step.argval)
                    yield sys.modules.get(step.argval)
                elif step.opname == "LOAD_GLOBAL":
                    yield function.__globals__.get(step.argval)
                elif step.opname == "STORE_GLOBAL":
                    raise Refusal(f"it changes the global variable {step.argval}")


@lru_cache(maxsize=1000)  # A FastController looks again before every step.
def _steps_with_globals(code: CodeType) -> list[dis.Instruction]:
    if asks_for_anothers_type(code):
        raise Refusal(
            "it asks for a cell's exact type, where only isinstance can be followed"
        )
    return [
        s for s in dis.get_instructions(code) if s.opname.endswith(("_GLOBAL", "_NAME"))
    ]


def _remembers(owner: Any, name: str) -> bool:
    """Say whether a member of a cell class keeps its first answer for each cell."""
    member = vars(owner)[name]
    member = getattr(member, "fget", member)
    made_by_attrs = isinstance(member, MemberDescriptorType) and "__getattr__" in vars(
        owner
    )
    cached = isinstance(member, cached_property) or hasattr(member, "cache_info")
    return isinstance(owner, type) and (cached or made_by_attrs)


def _is_trusted(module: str) -> bool:
    return is_engine(module) or module == "builtins"


def _is_library(function: FunctionType) -> bool:
    """Say whether a function is Python's or NumPy's, and wraps nobody else's."""
    module = function.__globals__.get("__name__", "")
    known = module.partition(".")[0] in (*sys.stdlib_module_names, "numpy", "attr")
    return (known or _is_trusted(module)) and not hasattr(function, "__wrapped__")


def _check_repeatable(value: Any) -> None:
    if isinstance(value, Controller | Cell):
        raise Refusal("it looks at a controller, or a cell, that it was not given")
    if isinstance(value, Random):
        raise Refusal(_RANDOM)
    if isinstance(value, Iterator):
        raise Refusal("it uses an iterator, which changes as it is read")
    home = (
        value.__name__
        if isinstance(value, ModuleType)
        else getattr(value, "__module__", "")
    )
    _check_module(str(home))


def _check_module(name: str) -> None:
    for module, reason in _UNREPEATABLE.items():
        if name == module or name.startswith(module + "."):
            raise Refusal(reason)
