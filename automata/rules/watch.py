"""Watching a rule as it runs, to learn what it depends on besides its cell.

Python can tell us of every function that is entered. The first time that one is, the
watch notes the present value of everything that the function names: its global
variables, and the attributes of the classes and modules that it can reach. So long as
none of those changes, the rule gives the answers that it gave.
"""

import gc
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from itertools import takewhile
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from automata.core.base_controller import BaseController
from automata.core.cell import Cell
from automata.core.copying.holders import alike
from automata.core.parameters.descriptor import INHERITED, as_written
from automata.mistakes.bytecode import names_in, steps_of
from automata.mistakes.functions import nested_in
from automata.mistakes.shared_random import SharedGenerators
from automata.mistakes.whose_code import (
    holds_rules,
    is_library,
    module_of,
    package_of,
    quote,
)
from automata.rules.inside_values import (
    RANDOM,
    READS_A_FILE,
    is_plain_value,
    may_read_a_file,
    parts_of,
    why_unrepeatable,
)
from automata.rules.probing.situation import Refusal

CHANGES_SOMETHING = "it changes something outside its cell as it runs"
#: A function that uses one of these may read an attribute that it does not name.
_REFLECTIVE = {"getattr", "hasattr", "vars", "dir", "__dict__", "__getattribute__"}
#: When these open a file, it is not to give a rule what is in it.
_OPEN_THEIR_OWN = {"importlib", "_frozen_importlib", "linecache", "logging"}
_IMMUTABLE_CLASS = 1 << 8  # Python sets this flag on int, str and the like.


@contextmanager
def listening(hear: Callable[[FrameType, str, Any], None]) -> Iterator[None]:
    """Have Python call `hear` whenever a function is entered or left."""
    previous: Any = sys.getprofile()
    try:
        sys.setprofile(hear)
        yield
    finally:
        sys.setprofile(previous if callable(previous) else None)
        if hasattr(previous, "enable"):  # It is cProfile, which has its own way back.
            previous.enable()


class Watch:
    """A record of what some classes read as they run. Use it inside `running()`."""

    def __init__(self, classes: Iterable[type]) -> None:
        #: Why the same situation may not get the same answer, or "" if it will.
        self.unrepeatable = ""
        #: Why the record is incomplete or was spoilt, or "" if it is sound.
        self.unsound = ""
        #: Each variable or attribute that was named, with the value that it had.
        self._bindings: list[tuple[Mapping[str, object], str, object]] = []
        #: Each list, dictionary or other object that was reached, with what it held.
        self._contents: list[tuple[object, list[object]]] = []
        #: The attributes of each class and module that was reached.
        self._namespaces: list[tuple[Mapping[str, object], bool]] = []
        #: The size of each namespace in which a rule may look for a member that it lacks.
        self._sizes: dict[int, tuple[Mapping[str, object], int]] = {}
        self._names = {"next_state", "tick", "stages", "states"}
        self._texts: set[str] = set()
        self._caches: list[Any] = []
        #: Each of the rule's own functions that has run, with its global variables.
        self._watched: dict[CodeType, Mapping[str, object]] = {}
        # These three keep the record from doing anything twice. The keys are ids.
        self._entered: dict[int, CodeType] = {}
        self._reached: dict[int, object] = {}
        self._bound: set[tuple[int, str]] = set()
        parents = [parent for cls in classes for parent in cls.__mro__]
        # An installed package is watched too, if one of the classes comes from it.
        self._packages = {package_of(parent.__module__) for parent in parents}
        self._packages -= {"automata", *sys.stdlib_module_names}
        for parent in parents:
            self.reach(parent)
        self._follow_names()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Watch whatever runs in a ``with`` block, and see if it draws at random."""
        generators = SharedGenerators()
        try:
            with listening(self.hear):
                yield
        finally:
            if generators.have_moved():
                generators.put_back()
                self.unrepeatable = RANDOM

    def look_for_side_effects(self) -> None:
        if self.has_changed():
            self.unsound = CHANGES_SOMETHING
        if any(map(_holds_a_cell, self._caches)):
            self.unsound = "it keeps a cached answer for each cell, which goes stale"

    def check_behaved(self) -> None:
        """Refuse a rule that may not give the same answers again."""
        self.look_for_side_effects()
        if reason := self.unrepeatable or self.unsound:
            raise Refusal(f"{reason}{self._line_to_blame()}")

    def _line_to_blame(self) -> str:
        """Return, in brackets, a line that names what is unrepeatable or has changed."""
        changed = {
            id(x) for x, parts in self._contents if not alike(parts_of(x), parts)
        }
        names = {
            name
            for namespace, name, value in self._bindings
            if why_unrepeatable(value)
            or id(value) in changed
            or not alike([_look_up(namespace, name)], [value])
        }
        for code in self._watched:
            for step in steps_of(code):
                if step.does in ("global", "attribute") and step.what in names:
                    return f" ({quote(code.co_filename, step.line)})"
        return ""

    def has_changed(self) -> bool:
        """Say whether anything in the record has another value now."""
        for namespace, name, value in self._bindings:
            now = _look_up(namespace, name)
            if now is not value and not alike([now], [value]):
                return True
        for thing, parts in self._contents:
            if not alike(parts_of(thing), parts):
                return True
        return any(_size(members) != size for members, size in self._sizes.values())

    def hear(self, frame: FrameType, event: str, value: object) -> None:
        if event == "call" and id(frame.f_code) not in self._entered:
            self._entered[id(frame.f_code)] = code = frame.f_code
            # eval() may be given new globals each time, which nothing else can change.
            is_passing = code.co_name == "<module>" and not module_of(frame)
            if self._is_watched(module_of(frame)):
                self._on_first_call(code, {} if is_passing else frame.f_globals)
        elif (event == "c_call" and value is open) or (
            event == "c_return" and _reads(value)
        ):
            self._on_opening_a_file(frame)

    def _on_opening_a_file(self, frame: FrameType) -> None:
        """A cached function opens its file only once, so its answer cannot go stale."""
        cached = [
            getattr(cache.__wrapped__, "__code__", None) for cache in self._caches
        ]
        frames = [each for each, _ in traceback.walk_stack(frame)]
        libraries = takewhile(lambda m: not self._is_watched(m), map(module_of, frames))
        is_for_the_rule = _OPEN_THEIR_OWN.isdisjoint(map(package_of, libraries))
        if is_for_the_rule and not any(each.f_code in cached for each in frames):
            self.unrepeatable = self.unrepeatable or READS_A_FILE

    def foresee(self, names: Iterable[str], leaving_out: Sequence[object]) -> None:
        """Take each function that some `names` lead to as entered, without running it."""
        self._names.update(names)
        self._follow_names()
        while functions := [
            value
            for value in self._reached.values()
            if isinstance(value, FunctionType)
            and id(value.__code__) not in self._entered
        ]:
            for function in functions:
                self._entered[id(function.__code__)] = function.__code__
                home = str(function.__globals__.get("__name__"))
                if self._is_watched(home) and function not in leaving_out:
                    for code in nested_in(function.__code__):
                        self._on_first_call(code, function.__globals__)
                        if may_read_a_file(code):
                            self.unrepeatable = self.unrepeatable or READS_A_FILE

    def _on_first_call(self, code: CodeType, variables: Mapping[str, object]) -> None:
        self._watched[code] = variables
        self._enter(code, variables)
        self._follow_names()

    def _is_watched(self, module: str) -> bool:
        """Say whether a module holds rules. Libraries are trusted to be repeatable."""
        return (
            not is_library(module)
            or holds_rules(module)
            or package_of(module) in self._packages
        )

    def _enter(self, code: CodeType, variables: Mapping[str, object]) -> None:
        """Note all that a function names, before it runs."""
        self._names.update(code.co_names)
        self.reach(code.co_consts)
        for name in names_in(code, "global") if variables else ():
            self._bind(variables, name)
        for name in names_in(code, "import"):
            with suppress(ImportError, ValueError):  # The rule may expect that.
                self.reach(import_module(name))
        if "globals" in code.co_names:
            self._namespaces.append((variables, False))

    def _follow_names(self) -> None:
        """Look up every name in every namespace, until that reaches nothing new."""
        known = -1
        while known < len(self._bindings):
            known = len(self._bindings)
            for namespace, is_class in list(self._namespaces):
                self._names |= self._texts & namespace.keys()
                names = self._names & namespace.keys()
                if self._names & _REFLECTIVE and self._is_watched(_home(namespace)):
                    self._sizes.setdefault(id(namespace), (namespace, _size(namespace)))
                if is_class:  # A member that it lacks now may be given to it later.
                    names |= self._names | self._unnamed_members(namespace)
                for name in sorted(names):
                    self._bind(namespace, name)

    def _unnamed_members(self, members: Mapping[str, object]) -> set[str]:
        """Return the members of a class that may be used though no code names them."""
        special = {name for name in members if name[0] == name[-1] == "_"}
        found = {name for name in special if isinstance(members[name], FunctionType)}
        # Python 3.14 keeps a class's type hints in this.
        found.discard("__annotate_func__")
        if self._names & _REFLECTIVE:
            found |= members.keys() - special
        return found

    def _bind(self, namespace: Mapping[str, object], name: str) -> None:
        if (id(namespace), name) not in self._bound:
            self._bound.add((id(namespace), name))
            value = _look_up(namespace, name)
            self._bindings.append((namespace, name, value))
            self.reach(value)

    def reach(self, value: Any) -> None:
        """Note a value that the rule can get at, and all that is inside it."""
        waiting = [value]
        while waiting:
            value = waiting.pop()
            if type(value) is str:  # It may be an attribute's name, as in attrgetter.
                self._texts.update(
                    [value] if " " in value else re.findall(r"\w+", value)
                )
            elif type(value) not in (int, float) and id(value) not in self._reached:
                self._reached[id(value)] = value
                waiting += self._note(value)

    def _note(self, value: Any) -> list[object]:
        """Add one value to the record, and return the others that it leads to."""
        if reason := why_unrepeatable(value):
            self.unrepeatable = self.unrepeatable or reason
        elif isinstance(value, BaseController | Cell):
            self.unsound = "it looks at a controller, or a cell, that it was not given"
        elif isinstance(value, ModuleType):
            self._namespaces.append((vars(value), False))
        elif isinstance(value, type):
            if self._is_watched(value.__module__) and not (
                value.__flags__ & _IMMUTABLE_CLASS
            ):
                self._namespaces.append((vars(value), True))
                return [*value.__bases__, type(value)]
        elif hasattr(type(value), "cache_info"):
            # A full cache never enters its function, so count that as entered.
            self._caches.append(value)
            function = value.__wrapped__
            if isinstance(function, FunctionType) and self._is_watched(
                value.__module__
            ):
                self._enter(function.__code__, function.__globals__)
            return [function]
        elif not is_plain_value(value):
            parts = parts_of(value)
            if type(value) not in (tuple, frozenset):  # Those cannot change.
                self._contents.append((value, parts))
            return [type(value), *parts]
        return []


def _reads(function: object) -> bool:
    """Say whether a built-in function reads from outside without calling open()."""
    return function is input or getattr(function, "__name__", "") == "fromfile"


def _look_up(namespace: Mapping[str, object], name: str) -> object:
    """Return a variable or a member. Another board's values make no difference to it."""
    return as_written(namespace.get(name, INHERITED))


def _home(members: Mapping[str, object]) -> str:
    """Return the module of a class, or the name of a module."""
    return str(members.get("__module__", members.get("__name__")))


def _size(members: Mapping[str, object]) -> int:
    """Count the members of a class, apart from those that Python adds as it runs."""
    return sum(not name.endswith("__") for name in members)


def _holds_a_cell(cache: object) -> bool:
    """Say whether a functools cache has a cell among the arguments that it keeps."""
    held = gc.get_referents(cache)
    for _ in range(4):  # A cache holds a dictionary, whose keys are tuples.
        if any(isinstance(value, Cell) for value in held):
            return True
        held = gc.get_referents(*(v for v in held if isinstance(v, dict | tuple)))
    return False
