"""Mistakes with parameters, and with the kinds that a board is given."""

import re
from collections.abc import Collection, Mapping
from types import UnionType

from automata.errors import BadTypeError, BadValueError, ReadOnlyError, brief
from automata.mistakes.functions import functions_of
from automata.mistakes.whose_code import quote


def two_sets_of_values(
    kind: type, name: str, here: object, new: object, *, is_plain: bool
) -> BadValueError:
    """Return the error for a kind that comes with other values than its agents have."""
    who = kind.__name__
    more = f" To add more of the same, give {who}() with brackets." if is_plain else ""
    return BadValueError(
        f"A board has one {name} for each kind. Its {who} has {brief(here)}, and this "
        f"one has {brief(new)}. For a second sort, write a subclass, as in "
        f"'class Other{who}({who}): {name} = {brief(new)}'. To change it for every "
        f"{who}, use set_params({who}, {name}=...). If each agent is to have its own, "
        f"make it a field.{more}"
    )


def two_kinds_of_one_name(name: str) -> BadValueError:
    return BadValueError(
        f"This board already has another class called {name}, and a census could not "
        "tell them apart. Give each kind a subclass with a name of its own or, if you "
        "have run its definition again, make the board again too."
    )


def no_one_value(parent: type, name: str, heirs: Mapping[type, object]) -> Exception:
    """Return the error for ``Animal.speed``, on a board whose animals differ in it."""
    each = ", ".join(f"{c.__name__} has {brief(value)}" for c, value in heirs.items())
    return BadValueError(
        f"{parent.__name__}.{name} has no one value on this board: {each}. Read it from "
        f"the agent, as in self.{name}, or use set_params({parent.__name__}, {name}=...)."
    )


def assigned_to_a_class(cls: type, name: str, code: Collection[type]) -> ReadOnlyError:
    """Return the error for ``Sheep.meals += 1``. It is in a method of one of `code`."""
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


def check_is_a_kind(kind: object) -> None:
    """Refuse what is neither a class nor several classes."""
    if isinstance(kind, tuple | UnionType):
        for each in kind if isinstance(kind, tuple) else kind.__args__:
            check_is_a_kind(each)
    elif not isinstance(kind, type):
        raise BadTypeError(
            f"A kind is a class, such as Fish with no brackets, not {brief(kind)}."
        )
