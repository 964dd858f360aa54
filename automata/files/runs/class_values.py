"""The parameters that a class has in its own body, and what to do if they have changed.

By the next lesson the class may have been edited, or a script may no longer assign to it.
The run should go on as it would have, so it gets the saved values, with a warning. The
class itself is never changed, because other boards use it.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from enum import Enum
from pathlib import PurePath
from typing import Any

from automata.core.agent_cell import AgentCell
from automata.core.cell import Cell
from automata.core.copying.contents import dump
from automata.core.copying.fingerprints import fingerprint
from automata.core.grid import Grid
from automata.core.parameters.checks import check_parameters
from automata.core.parameters.of_a_board import Parameters, Values
from automata.core.parameters.variants import kind_of, recipe_of
from automata.errors import BadValueError, brief
from automata.files.runs.document import FINGERPRINT, Entry
from automata.files.runs.values import Decoder, Encoder
from automata.mistakes.functions import functions_of
from automata.mistakes.whose_code import is_ours, warn

#: These do not decide the future, or have a place of their own in the file.
_NOT_FOR_CELLS = {"symbol", "symbols", "colour", "colours", "states"}
#: For a longer value, or one that cannot be stored, a file has only a fingerprint.
_LONGEST = 2_000_000


def class_values(
    cls: type, values: Values, leaving_out: Collection[str] = ()
) -> dict[str, Any]:
    """Return a class's parameters as JSON, apart from any that with_params gave it."""
    given = (name for owner in cls.__mro__ for name in recipe_of(owner).values)
    left_out = {*leaving_out, *given}
    if issubclass(cls, Cell):
        left_out |= _NOT_FOR_CELLS
    if values.get("blank") is None:
        left_out.add("blank")
    return {name: _to_keep(v) for name, v in values.items() if name not in left_out}


def _to_keep(value: object) -> object:
    """Return a value as JSON or, failing that, enough to tell if it has changed."""
    with suppress(BadValueError):
        if len(repr(data := _as_json(value))) <= _LONGEST:
            return data
    return {FINGERPRINT: fingerprint(value, _name_of).digest.hex()}


def _name_of(thing: Any) -> str:
    """Return a name that is the same in any process. A module's own may not be."""
    if isinstance(thing, Enum):
        return str(thing.name)
    if isinstance(thing, PurePath | date | time | timedelta):
        return str(thing).replace("\\", "/")
    if hasattr(type(thing), "to_numpy"):  # It is a table from pandas.
        return fingerprint(thing.to_numpy(), _name_of).digest.hex()
    if isinstance(thing, Mapping):
        return fingerprint(dict(thing), _name_of).digest.hex()
    if isinstance(thing, Grid):
        return fingerprint((thing.geometry, dump(thing)), _name_of).digest.hex()
    if isinstance(thing, re.Pattern):
        return f"{thing.pattern!r} {thing.flags}"
    return str(getattr(thing, "__name__", type(thing).__name__))


def _as_json(value: object) -> object:
    return Encoder().value(value, seen=set())


def kinds_named_by(
    code: Collection[type], *, only_learners: bool = False
) -> dict[str, type[AgentCell]]:
    """Return the kinds that the methods of some classes name, and so may give birth to."""
    functions = [f for f in functions_of(code) if f.is_learners or not only_learners]
    named = [value for f in functions for _, value, _ in f.values()]
    return {
        ("automata." if is_ours(cls) else "") + cls.__name__: kind_of(cls)
        for cls in named
        if isinstance(cls, type) and issubclass(cls, AgentCell)
    }


class ClassReader:
    """Gathers the classes of a saved run, with the values that the run had for them."""

    def __init__(self, decode: Decoder) -> None:
        self.decode = decode
        self.parameters = Parameters({}, {})

    def add(
        self, given: Sequence[type[Any]], unborn: Collection[str] = ()
    ) -> list[type[Any]]:
        """Take in some classes, and return the class that each one's cells are to have.

        A file may hold two sorts of one kind, and then each stays a class of its own. One
        sort may be the plain class, which a learner's code names but which is `unborn`.
        """
        named = kinds_named_by([*self.parameters.classes, *given], only_learners=True)
        plain = [cls for name, cls in named.items() if name in unborn]
        sorts = Counter(map(kind_of, {*given, *plain}))
        kinds = [kind_of(cls) if sorts[kind_of(cls)] == 1 else cls for cls in given]
        classes = {**self.parameters.classes, **dict(zip(kinds, given, strict=True))}
        for kind in map(kind_of, given):  # A newborn may always be of the plain class.
            classes.setdefault(kind, kind)
        self.parameters = Parameters(classes, self.parameters.settings)
        return kinds

    def set(self, cls: type, values: Values) -> None:
        """Give the run some values of its own, as set_params does."""
        settings = dict(self.parameters.settings)
        settings[cls] = {**settings.get(cls, {}), **values}
        self.parameters = Parameters(self.parameters.classes, settings)

    def keep_saved_values(self, cls: type, saved: Entry) -> None:
        """Set those of the saved values that the class does not have today."""
        today = self.parameters.all_values_for(cls)
        for name, item in saved.items():
            if name not in today:
                warn(
                    f"{cls.__name__} had the parameter {brief(name)} when the run was "
                    "saved, and has none now. The run goes on with the class as it is."
                )
            elif isinstance(item.value, dict) and FINGERPRINT in item.value:
                if item.value != _to_keep(today[name]):
                    raise BadValueError(
                        f"{cls.__name__}.{name} is not what it was when the run was "
                        "saved, and the file could not hold the value itself. Give it "
                        f"that value again or, to go on with {brief(today[name])}, "
                        f"delete {item.path} from the file."
                    )
            elif not _are_alike(value := self.decode.value(item), today[name]):
                if issubclass(cls, Cell):
                    with item.in_use():
                        check_parameters(cls, today, {name: value})
                warn(
                    f"{cls.__name__}.{name} is {brief(value)} in the saved run, and "
                    f"{brief(today[name])} in the class. The run goes on with the saved "
                    f"value. Editing or assigning to {cls.__name__} does not reach it."
                )
                self.set(cls, {name: value})


def _are_alike(one: object, other: object) -> bool:
    """Compare them as they are written, where NaN equals NaN."""
    try:
        return _as_json(one) == _as_json(other)
    except BadValueError:
        return False
