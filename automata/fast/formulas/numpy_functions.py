"""What NumPy's functions do when one of their arguments is a stand-in number."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import inf
from typing import Any

import numpy as np

from automata.fast.formulas.joining import joined
from automata.fast.formulas.numbers import FUNCTIONS, Number, call
from automata.fast.formulas.paths import current

#: For floats, these are recorded as they are. For ints, they give ints.
_OF_ANY_NUMBER = (
    "floor",
    "ceil",
    "trunc",
    "minimum",
    "maximum",
    "fmin",
    "fmax",
    "sign",
)
_OF_FLOATS = (*FUNCTIONS, "copysign")
#: These are put in terms of other operations. Numba has no heaviside of its own.
_REWRITTEN: dict[str, Callable[..., Any]] = {
    "heaviside": lambda a, at_zero: joined(partial(_heaviside, a, at_zero)),
    "logical_and": lambda a, b: (a != 0) & (b != 0),
    "logical_or": lambda a, b: (a != 0) | (b != 0),
    "logical_xor": lambda a, b: (a != 0) ^ (b != 0),
    "logical_not": lambda a: a == 0,
    "isnan": lambda a: a != a,
    "isinf": lambda a: abs(a) == inf,
    "isfinite": lambda a: abs(a) < inf,
}


def _heaviside(a: Any, at_zero: Any) -> Any:
    return at_zero * 1.0 if a == 0 else call("sign", a) / 2 + 0.5


def apply(
    function: np.ufunc, method: str, given: Sequence[Any], named: Mapping[str, Any]
) -> Any:
    """Return the stand-in for the result, or an array of them."""
    name, recorded = function.__name__, _REWRITTEN.get(function.__name__)
    has_floats = any(isinstance(argument, float) for argument in given)
    if name in _OF_FLOATS or (name in _OF_ANY_NUMBER and has_floats):
        recorded = partial(call, name)
    # In an array of objects, NumPy leaves the arithmetic to the objects themselves.
    objects = [np.array(a, object) if type(a) is Number else a for a in given]
    if recorded and method == "__call__" and not named:
        return np.frompyfunc(recorded, function.nin, 1)(*objects)
    if not any(types.startswith("O") for types in function.types):
        current.get().refuse(f"it uses numpy.{name}, which cannot be recorded")
    return getattr(function, method)(*objects, **named)
