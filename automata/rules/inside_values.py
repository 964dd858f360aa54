"""Looking inside any Python value, so that a `Watch` can tell when it has changed."""

import gc
import weakref
from collections.abc import Iterator
from enum import Enum
from random import Random
from types import CodeType, FunctionType, ModuleType
from typing import Any

from automata.mistakes.whose_code import is_library

RANDOM = "it uses the random module, where only chance(p) can be followed"
READS_A_FILE = "it uses a file or the keyboard"
#: Code that has one of these names may be reading from outside the program.
_READING = """input read readline readlines read_text read_bytes exists urlopen recv
    loadtxt genfromtxt fromfile read_csv"""
_UNREPEATABLE = {
    **dict.fromkeys(["random", "_random", "secrets", "uuid", "numpy.random"], RANDOM),
    **dict.fromkeys(["time", "datetime"], "it reads the clock"),
    **dict.fromkeys(["os", "posix", "nt"], "it asks the operating system"),
    **dict.fromkeys(["socket", "urllib.request", "http.client"], "it uses the network"),
}


def why_unrepeatable(value: object) -> str:
    """Return why a rule that uses `value` may answer differently each time, or ""."""
    if type(value) in weakref.ProxyTypes:
        return "it uses a weak proxy, which cannot be followed"
    if isinstance(value, Random):
        return RANDOM
    if isinstance(value, Iterator):
        return "it uses an iterator, which changes as it is read"
    if isinstance(value, ModuleType):
        home = value.__name__
    elif isinstance(value, type | FunctionType):
        home = value.__module__
    else:
        home = type(value).__module__
    for module, reason in _UNREPEATABLE.items():
        if f"{home}.".startswith(f"{module}."):
            return reason
    return ""


def may_read_a_file(code: CodeType) -> bool:
    """Say so of some code that has not been run, unless it opens files only to write."""
    has_a_mode = not {"a", "w", "x", "ab", "wb"}.isdisjoint(code.co_consts)
    opens_to_read = "open" in code.co_names and not has_a_mode
    return opens_to_read or not set(_READING.split()).isdisjoint(code.co_names)


def is_plain_value(value: object) -> bool:
    """Say whether a value is like a number or a text: a library's, and unchanging."""
    cls = type(value)
    if isinstance(value, tuple | frozenset) or callable(value):
        return False
    if cls.__module__ == "logging" or cls is object or value is None:
        return True  # A logger does change, but a rule learns nothing from it.
    # By Python's convention, only what never changes is hashed by its value.
    is_hashed_by_value = cls.__hash__ not in (None, object.__hash__)
    if cls.__module__ == "builtins":  # A view of a dictionary has a hash too.
        return is_hashed_by_value and not gc.is_tracked(value)
    return is_hashed_by_value and is_library(cls.__module__)


def parts_of(value: Any) -> list[object]:
    """Return the values that are directly inside another."""
    if isinstance(value, FunctionType):
        inside = [value.__code__, value.__defaults__, value.__kwdefaults__]
        if value.__dict__ and is_library(value.__globals__.get("__name__", "")):
            return [getattr(value, "__wrapped__", None)]  # Its own caches may change.
        return [*inside, value.__closure__, *value.__dict__.values()]
    if isinstance(value, Enum):
        return [value.value, *(v for k, v in vars(value).items() if k[-1] != "_")]
    if isinstance(value, weakref.ref):
        return [value()]
    if isinstance(value, bytearray):
        return [bytes(value)]
    if hasattr(type(value), "tobytes"):  # It is an array, of numbers or of objects.
        holds_objects = getattr(value, "dtype", None) == "object"
        items = list(value.flat) if holds_objects else [value.tobytes()]
        return [*items, repr(getattr(value, "shape", ""))]
    # The garbage collector knows what any object holds, except a dictionary's keys.
    keys = list(value) if isinstance(value, dict) else []
    members = getattr(value, "__dict__", None)  # list[int] gives a new view each time.
    return [*keys, members if type(members) is dict else None, *gc.get_referents(value)]
