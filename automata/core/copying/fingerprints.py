"""Fingerprints: a few bytes that are the same for equal values, and differ otherwise.

Python's own hash will not do. It is alike for -1 and -2, and a list has none.
"""

import hashlib
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from math import isfinite
from numbers import Complex, Integral, Rational
from typing import Any, NamedTuple

from automata.core.copying.holders import storages_of
from automata.core.copying.packed import PackedStates
from automata.core.records import fields_of
from automata.mistakes.whose_code import is_ours


class Fingerprint(NamedTuple):
    digest: bytes
    #: How many values went into it.
    size: int


def fingerprint(value: object, name_of: Callable[[Any], str]) -> Fingerprint:
    """Go through all that a value holds. `name_of` is for what we cannot look inside."""
    words: list[str] = []
    #: Each holder that can change, with its place among them. It may be met again.
    met: dict[int, tuple[int, object]] = {}
    waiting = [value]
    while waiting:
        thing = waiting.pop()
        cls: type = type(thing)
        if word := _as_a_word(thing):
            words.append(word)
        elif isinstance(thing, PackedStates):
            waiting += _without_minus_zero(thing)
        elif id(thing) in met:
            words.append(f"again {met[id(thing)][0]}")
        elif isinstance(thing, set | frozenset):
            members = sorted(fingerprint(member, name_of).digest for member in thing)
            words.append(f"set of {len(members)}")
            waiting += members
        elif names := _fields_if_a_value(cls):
            words.append(name_of(cls))
            waiting += [getattr(thing, name, None) for name in names]
        elif storages := storages_of(cls):
            items = [item for storage in storages for item in storage.read(thing)]
            words.append(f"{name_of(cls)} of {len(items)}")
            waiting += items
            if not isinstance(thing, tuple):
                met[id(thing)] = len(met), thing
        else:
            words.append(name_of(thing))
    digest = hashlib.sha256("\n".join(words).encode()).digest()[:16]
    return Fingerprint(digest, len(words))


def _as_a_word(thing: Any) -> str:
    """Return a number or a text as a word, and "" for anything else. 1 and 1.0 are alike."""
    if type(thing) in (int, bool) or (isinstance(thing, float) and isfinite(thing)):
        return "{:x}/{:x}".format(*thing.as_integer_ratio())
    if thing is None or type(thing) is str:
        return ascii(thing)
    if type(thing) is bytes:
        return hashlib.sha256(thing).hexdigest()
    if isinstance(thing, Integral | Rational):
        return f"{thing.numerator:x}/{thing.denominator:x}"
    return f"{thing!s}" if isinstance(thing, Complex | Decimal) else ""


def _without_minus_zero(states: PackedStates) -> list[bytes]:
    import numpy as np  # Only arrays make these. Adding 0 turns -0.0 into 0.0.

    return [(np.frombuffer(data, code) + 0).tobytes() for code, data in states.parts]


@lru_cache(maxsize=200)
def _fields_if_a_value(cls: Any) -> list[str]:
    """Return a record's fields. A learner's rule may go by one that == leaves out."""
    if cls.__hash__ in (None, object.__hash__):
        return []
    fields = fields_of(cls).items()
    return [name for name, field in fields if field.is_compared or not is_ours(cls)]
