"""The functions that make up a class, and what the names in them stand for."""

import inspect
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from types import CodeType, FunctionType, ModuleType
from typing import NamedTuple

from automata.mistakes.bytecode import Step, steps_of
from automata.mistakes.whose_code import (
    is_generated,
    is_library,
    may_hold_rules,
    package_of,
    quote,
)


class Function(NamedTuple):
    """Some compiled code, with the variables from outside it that it can see."""

    code: CodeType
    variables: Mapping[str, object]

    @property
    def steps(self) -> list[Step]:
        return steps_of(self.code)

    @property
    def is_learners(self) -> bool:
        """False for a method that this package, attrs or Python wrote, as for an Enum."""
        package = package_of(str(self.variables.get("__name__")))
        is_pythons = package in sys.stdlib_module_names and package != "builtins"
        is_borrowed = is_pythons or package in ("automata", "attr")
        return not (is_borrowed or is_generated(self.code))

    def values(self) -> Iterator[tuple[Step, object, Step]]:
        """Yield each use of a name such as Fish or wator.Fish, its value, and what is next."""
        value = None
        for step, after in zip(self.steps, self.steps[1:], strict=False):
            is_outer = step.does == "variable" and step.what in self.code.co_freevars
            if step.does == "global" or is_outer:
                value = self.variables.get(step.what)
            elif step.does == "attribute" and isinstance(value, ModuleType):
                value = vars(value).get(step.what)
            else:
                value = None
            if value is not None:
                yield step, value, after

    def quote(self, step: Step) -> str:
        return quote(self.code.co_filename, step.line)


def methods_of(owner: type) -> Iterator[FunctionType]:
    """Yield the function behind each method and property that a class defines."""
    for name, member in vars(owner).items():
        # Python 3.14 keeps type hints in this. It leads to the dictionary of the class that
        # attrs replaced, which the garbage collector may empty while it is being read.
        if name == "__annotate_func__":
            continue
        function = getattr(member, "fget", getattr(member, "__func__", member))
        function = getattr(function, "__wrapped__", getattr(function, "func", function))
        if inspect.isfunction(function):
            yield function


def functions_of(classes: Iterable[type]) -> list[Function]:
    """Return the methods of some classes, and the learner's helpers that those name."""
    owners = dict.fromkeys(owner for cls in classes for owner in cls.__mro__[:-1])
    rules = [owner for owner in owners if may_hold_rules(owner.__module__)]
    waiting = [method for owner in rules for method in methods_of(owner)]
    seen: set[object] = {*owners, *waiting}

    def follow(value: object) -> None:
        for helper in _helpers_in(value):
            if helper not in seen and not is_library(helper.__module__ or ""):
                seen.add(helper)
                waiting.extend(
                    methods_of(helper) if isinstance(helper, type) else [helper]
                )

    for owner in rules:
        follow([value for name, value in vars(owner).items() if name[-1] != "_"])
    found = []
    for function in waiting:  # The list grows as helpers are found.
        variables = _variables_of(function)
        for code in nested_in(function.__code__):
            found.append(Function(code, variables))
            for _, value, _ in found[-1].values():
                follow(value)
    return found


def _helpers_in(value: object, depth: int = 4) -> Iterator[FunctionType | type]:
    """Yield the functions and classes that a value is, holds or is an instance of."""
    if hasattr(type(value), "cache_info"):
        value = vars(value).get("__wrapped__")
    if isinstance(value, FunctionType | type):
        yield value
    elif isinstance(value, dict | list | tuple) and depth:
        items = value.values() if isinstance(value, dict) else value
        for item in list(islice(items, 200)):  # A longer table holds data, not rules.
            yield from _helpers_in(item, depth - 1)
    elif type(value).__module__ != "builtins":
        yield type(value)


def _variables_of(function: FunctionType) -> Mapping[str, object]:
    if not function.__closure__:
        return function.__globals__
    variables = dict(function.__globals__)
    names = function.__code__.co_freevars
    for name, cell in zip(names, function.__closure__, strict=True):
        with suppress(ValueError):  # It has not been given a value yet.
            variables[name] = cell.cell_contents
    return variables


def nested_in(code: CodeType) -> Iterator[CodeType]:
    """Yield some code, and that of the lambdas and comprehensions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_in(constant)
