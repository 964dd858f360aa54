"""Mistakes with parameters, and with the kinds that a board is given."""

import re
from collections.abc import Collection, Mapping
from inspect import isfunction
from types import CodeType, UnionType

from automata.errors import BadTypeError, BadValueError, ReadOnlyError, brief
from automata.mistakes.functions import Function, functions_of, nested_in
from automata.mistakes.whose_code import quote

_CACHE_BY_VALUE = (
    "To work something out only once, put @functools.cache above a function that takes "
    "the values as its arguments, and call it as in table(self.size)."
)


def two_sets_of_values(kind: type, name: str, here: object, new: object) -> Exception:
    """Return the error for a kind that comes with other values than its agents have."""
    who = kind.__name__
    return BadValueError(
        f"A board has one {name} for each kind. Its {who} has {brief(here)}, and this "
        f"one has {brief(new)}. For a second sort, write a subclass, as in "
        f"'class Other{who}({who}): {name} = {brief(new)}'. For more of the first sort, "
        f"give the class that with_params made for it. To change every {who}, use "
        f"set_params({who}, {name}=...). If each is to have its own, make it a field."
    )


def two_kinds_of_one_name(name: str) -> BadValueError:
    return BadValueError(
        f"This board already has another class called {name}, and a census could not "
        "tell them apart. Give each kind a subclass with a name of its own or, if you "
        "have run its definition again, make the board again too."
    )


def no_one_value(parent: type, name: str, heirs: Mapping[type, object]) -> Exception:
    """Return the error for ``Animal.speed``, on a board whose animals differ in it."""
    each = ", ".join(f"{brief(value)} for {c.__name__}" for c, value in heirs.items())
    return BadValueError(
        f"{parent.__name__}.{name} has no one value on this board: it is {each}. "
        "Read it from one of those kinds, or from an agent."
    )


def assigned_to_a_class(cls: type, name: str, code: Collection[type]) -> ReadOnlyError:
    """Return the error for ``Sheep.meals += 1``. It is in a method of one of `code`."""
    if name.startswith("_"):
        return ReadOnlyError(
            f"{cls.__name__}.{name} was assigned to for a board that has parameters of "
            f"its own, but every board shares the class. {_CACHE_BY_VALUE}"
            + _see_assignment(name, code)
        )
    change = (
        f"call self.set_params({cls.__name__}, {name}=...)"
        if hasattr(cls, "with_params")
        else f"assign to self.{name}"
    )
    return ReadOnlyError(
        f"{cls.__name__}.{name} was assigned to during a step, which has been undone. "
        "Every board shares the class, so a run cannot keep anything there. To keep a "
        "tally, count in a state or in a field of each agent, and add those up with "
        f"measure=. To change the value as the run goes on, {change} in your "
        f"controller's after_generation().{_see_assignment(name, code)}"
    )


def _see_assignment(name: str, classes: Collection[type]) -> str:
    """Return " See " and a line that assigns to a name, or "" if none is found."""
    codes = [function.code for function in functions_of(classes)]
    codes.sort(
        key=lambda code: code.co_name == "__init__"
    )  # It may set the first value.
    lines = (quote(c.co_filename, n or 0) for c in codes for _, _, n in c.co_lines())
    pattern = rf"(?<!self)\.{name} *[-+*/%&|]*=[^=]"
    return next((f" See {line}" for line in lines if re.search(pattern, line)), "")


def assigned_to_a_variant(cls: type, name: str) -> ReadOnlyError:
    return ReadOnlyError(
        f"This {cls.__name__} only carries values to a board, so its {name} cannot be "
        f"assigned to. Use game.set_params({name}=...), or call with_params again. "
        "If it is worked out from other parameters, make it a property."
    )


def check_no_cache_reads(changed: set[str], classes: Collection[type]) -> None:
    """Refuse new values if a cache would keep one board's, and give them to another."""
    functions = functions_of(classes)
    things = [m for cls in classes for c in cls.__mro__ for m in vars(c).values()]
    things = [getattr(m, "fget", getattr(m, "__func__", m)) for m in things]
    things += [value for function in functions for _, value, _ in function.values()]
    for cached in (vars(t)["__wrapped__"] for t in things if _is_cached(t)):
        if read := changed & _names_reached(cached.__code__, functions):
            raise BadValueError(
                f"{cached.__name__}() reads {min(read)} and is cached, so it cannot follow "
                f"each board's own value. {_CACHE_BY_VALUE} "
                f"See {quote(cached.__code__.co_filename, cached.__code__.co_firstlineno)}"
            )


def _is_cached(thing: object) -> bool:
    return hasattr(type(thing), "cache_info") and isfunction(vars(thing)["__wrapped__"])


def _names_reached(code: CodeType, functions: Collection[Function]) -> set[str]:
    """Return the names that some code uses, with those of the functions that it names."""
    names: set[str] = set()
    waiting = [code]
    while waiting:
        new = {n for inner in nested_in(waiting.pop()) for n in inner.co_names} - names
        names |= new
        waiting += [f.code for f in functions if f.code.co_name in new]
    return names


def check_is_a_kind(kind: object) -> None:
    """Refuse what is neither a class nor several classes."""
    if isinstance(kind, tuple | UnionType):
        for each in kind if isinstance(kind, tuple) else kind.__args__:
            check_is_a_kind(each)
    elif not isinstance(kind, type):
        raise BadTypeError(
            f"A kind is a class, such as Fish with no brackets, not {brief(kind)}."
        )
