"""The values that JSON has no word for, each as a name and a list of simpler values."""

import re
import struct
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from automata.core.neighbourhood import (
    Neighbourhood,
    hexagonal,
    line,
    moore,
    von_neumann,
)
from automata.errors import BadValueError
from automata.files.runs.packing import pack, unpack
from automata.files.runs.spaces import SPACES


class Form(NamedTuple):
    """How one type of value is written, as in {"range": [0, 5, 1]}."""

    name: str
    parts_of: Callable[[Any], Iterable[object]]
    make: Callable[[list[Any]], object]
    can_change: bool = False


def _float_parts(number: float) -> list[str]:
    """NaN has many patterns of bits, so any but the usual one is spelt out."""
    bits = struct.pack(">d", number)
    return [
        repr(number) if bits == struct.pack(">d", float(repr(number))) else bits.hex()
    ]


def _float(parts: list[str]) -> object:
    (text,) = parts
    if text in ("inf", "-inf", "nan"):
        return float(text)
    return struct.unpack(">d", int(text, 16).to_bytes(8))[0]


def _deque(parts: list[Any]) -> deque[object]:
    maxlen, *items = parts
    return deque(items, maxlen)


_FACTORIES = {cls.__name__: cls for cls in (int, float, str, list, set, dict, Counter)}


def _defaultdict_parts(table: defaultdict[object, object]) -> list[object]:
    for name, factory in _FACTORIES.items():
        if table.default_factory is factory:
            return [name, *table.items()]
    raise BadValueError(
        f"a defaultdict must be of {', '.join(_FACTORIES)} to be stored."
    )


def _defaultdict(parts: list[Any]) -> defaultdict[object, object]:
    name, *pairs = parts
    if name not in _FACTORIES:
        raise ValueError("a defaultdict starts with a type, such as 'int'")
    return defaultdict(_FACTORIES[name], pairs)


def _random_parts(rng: Random) -> list[object]:
    _, words, next_gauss = rng.getstate()
    return [pack(struct.pack("<625I", *words)), next_gauss]


def _random(parts: list[Any]) -> Random:
    text, next_gauss = parts
    words, rng = struct.unpack("<625I", unpack(text, 4 * 625)), Random(0)
    rng.setstate((3, words, None if next_gauss is None else float(next_gauss)))
    return rng


_SHAPES: dict[str, Callable[[int], Neighbourhood]] = {
    shape.__name__: shape for shape in (moore, von_neumann, line)
}


def _neighbourhood_parts(shape: Neighbourhood) -> Iterable[object]:
    return shape.offsets if repr(shape).startswith("Neighbourhood") else [repr(shape)]


def _neighbourhood(parts: list[Any]) -> Neighbourhood:
    match parts:
        case ["hexagonal()"]:
            return hexagonal()
        case [str(text)]:
            found = re.fullmatch(r"(moore|von_neumann|line)\((\d\d?)\)", text)
            if not found:
                raise ValueError(f"{text!r} is not a neighbourhood such as 'moore(1)'")
            return _SHAPES[found[1]](int(found[2]))
    return Neighbourhood(parts)


def _in_order(values: Iterable[object]) -> list[object]:
    """The order of a set can differ between processes, and the file should not."""
    return sorted(values, key=repr)


FORMS: dict[type, Form] = {
    int: Form("int", lambda n: [hex(n)], lambda parts: int("".join(parts), 16)),
    float: Form("float", _float_parts, _float),
    complex: Form("complex", lambda z: [z.real, z.imag], lambda parts: complex(*parts)),
    Fraction: Form(
        "fraction", Fraction.as_integer_ratio, lambda parts: Fraction(*map(int, parts))
    ),
    Decimal: Form("decimal", lambda d: [str(d)], lambda parts: Decimal(*parts)),
    range: Form("range", lambda r: [r.start, r.stop, r.step], lambda p: range(*p)),
    frozenset: Form("frozenset", _in_order, frozenset),
    Neighbourhood: Form("neighbourhood", _neighbourhood_parts, _neighbourhood),
    list: Form("list", list, list, can_change=True),
    set: Form("set", _in_order, set, can_change=True),
    dict: Form("dict", dict.items, dict, can_change=True),
    Counter: Form("counter", dict.items, lambda p: Counter(dict(p)), can_change=True),
    defaultdict: Form("defaultdict", _defaultdict_parts, _defaultdict, can_change=True),
    deque: Form("deque", lambda d: [d.maxlen, *d], _deque, can_change=True),
    Random: Form("random", _random_parts, _random, can_change=True),
    **{cls: Form(*form) for cls, form in SPACES.items()},
}
FORMS_BY_NAME = {form.name: form for form in FORMS.values()}

#: The types of NumPy's numbers that Python's own can hold exactly.
NUMPY_NUMBER = re.compile(r"bool|u?int(8|16|32|64)|float(16|32|64)|complex(64|128)")


def holds_numpy_numbers(value: Any) -> bool:
    """Say whether one of NumPy's objects is such a number, or an array of some."""
    name = type(value).__name__
    if name == "ndarray" and value.ndim and value.size:
        name = value.dtype.name
    return NUMPY_NUMBER.fullmatch(name) is not None


def as_tuples(numbers: Any) -> Any:
    """Return lists inside lists as tuples inside tuples."""
    return tuple(map(as_tuples, numbers)) if type(numbers) is list else numbers
