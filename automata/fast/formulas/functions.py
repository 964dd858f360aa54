"""Stand-ins for functions such as math.exp and int, which insist on a real number.

While a rule is recorded, they are put in the place of the real ones. Given real
numbers, each does just what the real one does.
"""

import builtins
import math
import random
import statistics
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from inspect import GEN_CREATED, getgeneratorlocals, getgeneratorstate, isgenerator
from types import CellType, FunctionType
from typing import Any

from automata.fast.formulas import terms
from automata.fast.formulas.joining import cannot_change, joined, joining
from automata.fast.formulas.numbers import FUNCTIONS, Number, call, number
from automata.fast.formulas.operations import truth_of
from automata.fast.formulas.paths import current
from automata.fast.formulas.sums import LONG_SUM
from automata.mistakes.bytecode import assigns_a_nonlocal, steps_of


def _for_numbers(real: Callable[..., Any], recorded: Callable[..., Any]) -> Any:
    """Return a function that is `recorded` for a stand-in, and otherwise `real`."""

    def function(*arguments: Any, **named: Any) -> Any:
        has_a_stand_in = Number in map(type, arguments)
        return (recorded if has_a_stand_in else real)(*arguments, **named)

    return function


def _for_collections(real: Callable[..., Any], recorded: Callable[..., Any]) -> Any:
    """Return a function that is `recorded` in a recording, and otherwise `real`."""
    return lambda *given, **named: (recorded if current.get(None) else real)(
        *given, **named
    )


def _class_like(real: type, call_it: Callable[..., Any]) -> Any:
    """Return something to call in the place of a class, that isinstance() takes for it."""

    class Like(type):
        __call__ = staticmethod(call_it)
        __instancecheck__ = staticmethod(lambda value: isinstance(value, real))
        __eq__ = staticmethod(lambda other: other in (real,))
        __hash__ = staticmethod(lambda: hash(real))
        __getattr__ = staticmethod(partial(getattr, real))

    return Like(real.__name__, (), {})


def _type(*given: Any) -> Any:
    return given[0].__class__ if len(given) == 1 else type(*given)


def _log(value: Any, *base: Any) -> Any:
    return call("log", value) / call("log", *base) if base else call("log", value)


def _is_close(a: Any, b: Any, *, rel_tol: float = 1e-9, abs_tol: float = 0.0) -> Any:
    gap = abs(a - b).fabs()  # This doubts infinity.
    return (gap <= rel_tol * abs(a)) | (gap <= rel_tol * abs(b)) | (gap <= abs_tol)


def _best(real: Callable[..., Any], *given: Any, key: Any = None, **named: Any) -> Any:
    """Return min() or max(), with one path where the real one has hundreds."""
    items = list(given[0] if len(given) == 1 else given)
    keys = list(map(_as_a_helper(key), items)) if key else items
    if Number not in map(type, keys):
        places = range(len(items))
        return items[real(places, key=keys.__getitem__)] if items else real([], **named)
    best = keys[0], 0
    for place, candidate in enumerate(keys[1:], 1):
        is_better = candidate > best[0] if real is max else candidate < best[0]
        best = joined(partial(_one_of, is_better, (candidate, place), best))
    return joined(lambda: items[best[1]]) if key else best[0]


def _one_of(condition: Any, yes: object, no: object) -> object:
    return yes if condition else no


def _as_a_helper(key: Any) -> Any:
    cells = getattr(key, "__closure__", None) or ()
    is_safe = all(cannot_change(cell.cell_contents) for cell in cells)
    return joining(key) if isinstance(key, FunctionType) and is_safe else key


def _sum(items: Iterable[Any], /, start: Any = 0) -> Any:
    if not isinstance(start, int | float):
        return sum(items, start)
    addends = [start, *_each_by_itself(items)]
    is_of_floats = any(isinstance(addend, float) for addend in addends)
    is_careful = len(addends) <= LONG_SUM or current.get().notes.is_exact
    if sys.version_info >= (3, 12) and is_of_floats and is_careful:
        return _careful_sum(addends, sum)
    return sum(addends[1:], start)


def _careful_sum(items: Iterable[Any], real: Callable[..., Any] = math.fsum) -> Any:
    """Add floats, and then add the rounding errors, as sum() does from Python 3.12."""
    addends = list(items)
    if Number not in map(type, addends):
        return real(addends)
    # To add 0 makes no error, and most sums start from it.
    first, *rest = [a for a in addends if type(a) is Number or a != 0]
    total, errors = 0.0 + first, []
    for addend in rest:
        before, total = total, total + addend
        added = total - before
        errors.append((before - (total - added)) + (addend - added))
    # The call doubts infinity.
    return total + call("positive", sum(errors[1:], errors[0])) if errors else total


def _mean(real: Callable[..., Any], items: Iterable[Any], *more: Any) -> Any:
    values = list(items)
    if more or Number not in map(type, values):
        return real(values, *more)
    return _careful_sum(values) / len(values)


def _each_by_itself(items: Any) -> Any:
    """Return the items to add up. A generator's ``if`` gives 0 where it is false.

    A generator expression is a hidden function that takes an iterator. Calling it on
    one item at a time lets the paths for each item be joined.
    """
    if not _is_a_plain_generator(items):
        return items
    code, variables = items.gi_code, getgeneratorlocals(items)
    closure = tuple(CellType(variables[name]) for name in code.co_freevars)
    again = FunctionType(code, items.gi_frame.f_globals, closure=closure)
    return map(joining(lambda item: next(again(iter([item])), 0)), variables[".0"])


def _is_a_plain_generator(items: Any) -> bool:
    """Say whether it is a new generator expression, with one loop, that changes nothing."""
    if not isgenerator(items) or getgeneratorstate(items) != GEN_CREATED:
        return False
    code, variables = items.gi_code, getgeneratorlocals(items)
    return (
        code.co_name == "<genexpr>"
        and [step.does for step in steps_of(code)].count("loop") == 1
        and not assigns_a_nonlocal(code)
        and all(cannot_change(variables.get(name, [])) for name in code.co_freevars)
    )


def _of_floats() -> Iterator[tuple[Any, Any]]:
    for name in FUNCTIONS:
        if real := getattr(math, name.replace("arc", "a"), None):
            yield real, partial(call, name)
    yield math.log, _log
    yield math.pow, partial(call, "power")
    yield math.copysign, partial(call, "copysign")
    yield math.fmod, partial(call, "fmod")
    yield math.hypot, lambda *sides: call("sqrt", sum(side * side for side in sides))
    yield math.isnan, lambda value: value != value
    yield math.isinf, lambda value: abs(value) == math.inf
    yield math.isfinite, lambda value: abs(value) < math.inf
    yield math.isclose, _is_close


_CASTS: dict[type, Callable[[Number], Any]] = {
    bool: lambda value: number(truth_of(value.term)),
    int: Number.__trunc__,
    float: lambda value: number(terms.as_kind(float, value.term)),
}
_PAIRS = [
    *((real, _for_numbers(real, recorded)) for real, recorded in _of_floats()),
    *((cls, _class_like(cls, _for_numbers(cls, f))) for cls, f in _CASTS.items()),
    *((real, _for_collections(real, partial(_best, real))) for real in (min, max)),
    *(
        (real, _for_collections(real, partial(_mean, real)))
        for real in (statistics.mean, statistics.fmean)
    ),
    (sum, _for_collections(sum, _sum)),
    (math.fsum, _for_collections(math.fsum, _careful_sum)),
    (type, _class_like(type, _for_collections(type, _type))),
]
#: The stand-in for each real function, by the real one's id.
STAND_INS = {id(real): stand_in for real, stand_in in _PAIRS}
#: The variables of the modules that hold the real ones.
BUILTINS, LIBRARIES = vars(builtins), (vars(math), vars(random), vars(statistics))
