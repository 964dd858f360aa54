"""The parameters that a class has in its own body, and what to do if they have changed.

By the next lesson the class may have been edited, or a script may no longer assign to it.
The run should go on as it would have, so it gets the saved values, with a warning. The
class itself is never changed, because other boards use it.
"""

import warnings
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from automata.core.agent_cell import AgentCell
from automata.core.cell import Cell
from automata.core.parameters.reaching import check_parameters_reach
from automata.core.parameters.variants import given_values, kind_of, parameters
from automata.errors import BadValueError, brief
from automata.files.runs import objects
from automata.files.runs.document import Entry
from automata.files.runs.values import Decoder, Encoder
from automata.mistakes.functions import functions_of
from automata.mistakes.whose_code import is_ours, warn

#: These do not decide the future, or have a place of their own in the file.
_NOT_FOR_CELLS = {"symbol", "symbols", "colour", "colours", "states"}
#: A longer value, such as a huge table, counts as code. So does one that cannot be stored.
_LONGEST = 1_000_000


def class_values(cls: type, leaving_out: Collection[str] = ()) -> dict[str, Any]:
    """Return, as JSON, the parameters that did not come from with_params or set_params."""
    values = parameters(cls)
    left_out = {*leaving_out, *given_values(cls)}
    if issubclass(cls, Cell):
        left_out |= _NOT_FOR_CELLS
    if values.get("blank") is None:
        left_out.add("blank")
    encoded = {}
    for name, value in values.items():
        if name not in left_out:
            with suppress(BadValueError):
                encoded[name] = _as_json(value)
    return {name: data for name, data in encoded.items() if len(repr(data)) <= _LONGEST}


def _as_json(value: object) -> object:
    return Encoder().value(value, seen=set())


def kinds_named_by(code: Collection[type]) -> dict[str, type[AgentCell]]:
    """Return the kinds that the methods of some classes name, and so may give birth to."""
    named = [value for f in functions_of(code) for _, value, _ in f.values()]
    return {
        ("automata." if is_ours(cls) else "") + cls.__name__: kind_of(cls)
        for cls in named
        if isinstance(cls, type) and issubclass(cls, AgentCell)
    }


def changed_values(
    cls: type, entry: Entry, decoder: Decoder, code: Collection[type]
) -> dict[str, object]:
    """Return the saved values that the run needs. `code` is all of the run's classes."""
    changes = {}
    for name, saved in _differences(cls, entry, decoder):
        with entry[name].in_use():
            can_be_given = _can_be_given(cls, name, saved, code)
        found = (
            f"{cls.__name__}.{name} is {brief(saved)} in the saved run, and "
            f"{brief(getattr(cls, name))} in the class."
        )
        if can_be_given:
            warn(
                f"{found} The run starts from the saved value, and keeps it as its own. "
                f"Editing or assigning to {cls.__name__} does not reach it."
            )
            changes[name] = saved
        else:
            warn(
                f"{found} Your code goes by the class itself, so the run has the class's "
                f"value. To go on as before, assign the saved one to {cls.__name__}.{name}."
            )
    return changes


def _differences(
    cls: type, entry: Entry, decoder: Decoder
) -> Iterator[tuple[str, Any]]:
    today = parameters(cls)
    for name, item in entry.items():
        if name not in today:
            warn(
                f"{cls.__name__} had the parameter {brief(name)} when the run was saved, "
                "and has none now. The run may go differently."
            )
        elif not _are_alike(saved := decoder.value(item), today[name]):
            yield name, saved


def _are_alike(one: object, other: object) -> bool:
    """Compare them as they are written, where NaN equals NaN."""
    try:
        return _as_json(one) == _as_json(other)
    except BadValueError:
        return False


def _can_be_given(cls: type, name: str, value: object, code: Collection[type]) -> bool:
    """Say whether the code would work as before, if this run alone had that value."""
    for function in functions_of([cls, *code]):
        for _, owner, after in function.values():
            if (
                isinstance(owner, type)
                and issubclass(cls, owner)
                and after.what == name
            ):
                return False  # It reads Forest.growth, or assigns to it.
    if not issubclass(cls, Cell):
        return objects.can_hold(cls, name)
    changed = cls.with_params(**{name: value})
    try:
        with warnings.catch_warnings(action="error", category=UserWarning):
            check_parameters_reach([changed], code)
    except (BadValueError, UserWarning):
        return False
    return True
