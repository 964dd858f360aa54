"""Holders: values that hold other values, as a list or a learner's own object does.

A controller's attributes may be any such values, inside one another. To undo a change to
them, or to compare them, we need to read what each one holds and to write that back.
"""

from array import array
from collections import ChainMap, UserDict, UserList, deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import Enum
from functools import lru_cache, partial
from itertools import chain
from operator import is_
from random import Random, SystemRandom
from types import MemberDescriptorType, MethodType, SimpleNamespace
from typing import Any, NamedTuple

from automata.core.base_controller import BaseController
from automata.core.cell import Cell
from automata.core.copying.contents import Gap
from automata.core.immutable import PLAIN
from automata.mistakes.whose_code import is_library

_WRITTEN_IN_PYTHON = 1 << 9  # Python sets this flag on each class that a program makes.
#: We look at the attributes of these, as we do for a learner's own classes.
_OPEN = BaseController, SimpleNamespace, UserList, UserDict, ChainMap


class Storage(NamedTuple):
    """One way of holding values: how to read them all, and how to write them back."""

    read: Callable[[Any], list[Any]]
    write: Callable[[Any, list[Any]], object] = lambda thing, items: None


def _refill(thing: Any, items: list[Any]) -> None:
    thing.clear()
    (thing.update if isinstance(thing, set) else thing.extend)(items)


def keys_and_values(pairs: Iterable[tuple[object, object]]) -> list[Any]:
    """Return the first key, its value, the second key, and so on."""
    return list(chain.from_iterable(pairs))


def _refill_dict(table: dict[object, object], items: list[Any]) -> None:
    table.clear()
    for key, value in zip(items[::2], items[1::2], strict=True):
        table[key] = value


def _refill_bytes(thing: Any, items: list[bytes]) -> None:
    del thing[:]
    (thing.frombytes if isinstance(thing, array) else thing.extend)(items[0])


def _read_array(numbers: Any) -> list[Any]:
    layout = f"{numbers.dtype.str} {numbers.shape}"
    return [layout, *(numbers.flat if numbers.dtype == object else [numbers.tobytes()])]


def _refill_array(numbers: Any, items: list[Any]) -> None:
    import numpy as np

    if numbers.dtype == object:
        numbers.flat = np.fromiter(items[1:], object)
    else:
        numbers.flat = np.frombuffer(items[1], numbers.dtype)


def _read_slots(slots: list[Any], thing: object) -> list[Any]:
    return [getattr(thing, slot.__name__, Gap.UNSET) for slot in slots]


def _refill_slots(slots: list[Any], thing: object, items: list[Any]) -> None:
    for slot, value in zip(slots, items, strict=True):
        if value is not Gap.UNSET:
            slot.__set__(thing, value)
        else:
            with suppress(AttributeError):
                slot.__delete__(thing)


LIST = Storage(list, _refill)
DICT = Storage(lambda table: keys_and_values(table.items()), _refill_dict)
_ATTRIBUTES = Storage(
    lambda thing: DICT.read(vars(thing)),
    lambda thing, items: _refill_dict(vars(thing), items),
)
_BY_CLASS: dict[Any, Storage] = {
    list | deque: LIST,
    dict: DICT,
    set: Storage(list, _refill),  # It is not LIST, since it has no newest entries.
    tuple | frozenset: Storage(list),
    MethodType: Storage(lambda method: [method.__self__, method.__func__]),
    partial: Storage(lambda call: [call.func, call.args, call.keywords]),
    bytearray | array: Storage(lambda thing: [bytes(thing)], _refill_bytes),
    Random: Storage(
        lambda rng: list(rng.getstate()), lambda r, s: r.setstate(tuple(s))
    ),
}
#: NumPy's classes are known by their names, so that it need not be loaded.
_IN_NUMPY = {
    "ndarray": Storage(_read_array, _refill_array),
    "RandomState": Storage(
        lambda rng: list(rng.get_state()), lambda r, s: r.set_state(tuple(s))
    ),
    "Generator": Storage(
        lambda rng: [rng.bit_generator.state],
        lambda rng, items: setattr(rng.bit_generator, "state", items[0]),
    ),
}


@lru_cache(maxsize=200)
def storages_of(cls: type) -> list[Storage]:
    """Return the ways in which a class's objects hold values, if we can look inside.

    We do not look inside a cell, which belongs to its board, or inside another library's
    object, such as an open file.
    """
    if issubclass(cls, Cell | Enum | type | SystemRandom):
        return []
    found = [storage for base, storage in _BY_CLASS.items() if issubclass(cls, base)]
    numpys = [c.__name__ for c in cls.__mro__ if c.__module__.startswith("numpy")]
    found += [_IN_NUMPY[name] for name in numpys if name in _IN_NUMPY]
    is_learners = cls.__flags__ & _WRITTEN_IN_PYTHON and not is_library(cls.__module__)
    if is_learners or issubclass(cls, _OPEN):
        members = [member for parent in cls.__mro__ for member in vars(parent).values()]
        slots = [m for m in members if isinstance(m, MemberDescriptorType)]
        if slots := [slot for slot in slots if hasattr(slot.__objclass__, "__slots__")]:
            found.append(
                Storage(partial(_read_slots, slots), partial(_refill_slots, slots))
            )
        if cls.__dictoffset__:
            found.append(_ATTRIBUTES)
    return found


class Held(NamedTuple):
    """What one holder held at some moment."""

    holder: Any
    storage: Storage
    items: list[Any]

    def has_changed(self) -> bool:
        return not alike(self.storage.read(self.holder), self.items)

    def put_back(self) -> None:
        if self.has_changed():
            self.storage.write(self.holder, self.items)


def look_inside(
    values: Sequence[object],
    met: dict[int, object],
    read: Callable[[Any, Storage], list[Any]] | None = None,
) -> list[Held]:
    """Return what is in each holder that some values lead to, unless it has been `met`.

    Whatever is met on the way is added to that dictionary, under its id. If a function
    to `read` is given, it is used in place of each storage's own.
    """
    found, waiting = [], _not_plain(values)
    while waiting:
        thing = waiting.pop()
        if id(thing) not in met:
            met[id(thing)] = thing
            for storage in storages_of(type(thing)):  # type: ignore[arg-type]
                items = read(thing, storage) if read else storage.read(thing)
                found.append(Held(thing, storage, items))
                if not (isinstance(thing, set) and _are_values(items)):
                    waiting += _not_plain(items)
    return found


def _are_values(members: Iterable[object]) -> bool:
    """Say whether a set's members are all hashed by value, and so must never change."""
    classes: set[Any] = set(map(type, members))
    return all(cls.__hash__ is not object.__hash__ for cls in classes)


def _not_plain(values: Sequence[object]) -> list[object]:
    return [value for value in values if type(value) not in PLAIN]


def alike(these: Sequence[object], those: Sequence[object]) -> bool:
    """Say whether two lists hold the very same objects, or equal numbers and texts."""
    if len(these) != len(those):
        return False
    return all(map(is_, these, those)) or all(
        a is b
        or (type(a) is type(b) and type(a) in (int, float, str, bytes) and a == b)
        for a, b in zip(these, those, strict=True)
    )
