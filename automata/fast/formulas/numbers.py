"""Number: a stand-in for a bool, an int or a float, which records what is done to it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

import numpy as np

from automata.fast.formulas import terms
from automata.fast.formulas.operations import (
    arithmetic,
    bitwise,
    doubt_from,
    function_of,
    power,
    shift,
    truth_of,
    whole,
)
from automata.fast.formulas.paths import current
from automata.fast.formulas.terms import Term, as_kind, compare, constant, term

#: The names that NumPy gives to functions of floats. It calls them as methods.
FUNCTIONS = """exp exp2 expm1 log log2 log10 log1p sqrt cbrt fabs hypot degrees radians
    sin cos tan sinh cosh tanh arcsin arccos arctan arctan2 arcsinh arccosh arctanh
    rint""".split()  # noqa: SIM905
#: In a colour's text, a number is marked by a character from here on, which has no case.
FIRST_MARK = 0xE000


def term_of(value: object) -> Term | None:
    """Return the term for a number or a stand-in, or None for anything else."""
    if type(value) is Number:
        return value.term
    if type(value) in (bool, float):
        return constant(value)
    if isinstance(value, np.generic) and value.dtype.kind in "biuf":
        return term_of(value.item())
    if isinstance(value, int):
        if abs(value) > terms.LARGEST:
            current.get().refuse("it uses a whole number that does not fit in 64 bits")
        return constant(int(value))
    return None


def number(value: Term) -> Any:
    """Return the stand-in for a term. A constant needs none."""
    return value.about if value.is_constant else Number(value)


def _operator(make: Callable[..., Term], *operation: str) -> tuple[Any, Any]:
    """Return the two methods for an operator, such as __add__ and __radd__."""

    def forwards(self: "Number", other: object) -> Any:
        second = term_of(other)
        return (
            number(make(*operation, self.term, second)) if second else _left_to(other)
        )

    def backwards(self: "Number", other: object) -> Any:
        first = term_of(other)
        return number(make(*operation, first, self.term)) if first else _left_to(other)

    return forwards, backwards


def _left_to(other: object) -> Any:
    """Leave an operation to its other side, unless that is another sort of number."""
    if hasattr(other, "conjugate") and not isinstance(other, np.ndarray):
        current.get().refuse(f"it calculates with a {type(other).__name__}")
    return NotImplemented


class Number:
    """Behaves as a number does, and gives another Number for each result."""

    __slots__ = ("term",)

    def __init__(self, value: Term) -> None:
        self.term = value

    __add__, __radd__ = _operator(arithmetic, terms.ADD)
    __sub__, __rsub__ = _operator(arithmetic, terms.SUBTRACT)
    __mul__, __rmul__ = _operator(arithmetic, terms.MULTIPLY)
    __truediv__, __rtruediv__ = _operator(arithmetic, terms.DIVIDE)
    __floordiv__, __rfloordiv__ = _operator(arithmetic, terms.FLOOR_DIVIDE)
    __mod__, __rmod__ = _operator(arithmetic, terms.REMAINDER)
    _to_the, __rpow__ = _operator(power)
    __and__, __rand__ = _operator(bitwise, terms.AND)
    __or__, __ror__ = _operator(bitwise, terms.OR)
    __xor__, __rxor__ = _operator(bitwise, terms.XOR)
    __lshift__, __rlshift__ = _operator(shift, terms.MULTIPLY)
    __rshift__, __rrshift__ = _operator(shift, terms.FLOOR_DIVIDE)
    __lt__, __gt__ = _operator(compare, terms.LESS)
    __le__, __ge__ = _operator(compare, terms.AT_MOST)
    __eq__, _ = _operator(compare, terms.EQUAL)
    __ne__, _ = _operator(lambda a, b: terms.opposite(compare(terms.EQUAL, a, b)))

    def __pow__(self, exponent: object, modulus: int | None = None) -> Any:
        result = self._to_the(exponent)
        return result if modulus is None else result % modulus

    def __divmod__(self, other: object) -> Any:
        return self // other, self % other

    def __neg__(self) -> Any:
        return self * -1

    def __pos__(self) -> Any:
        return self * 1

    def __invert__(self) -> Any:
        if self.term.kind is not int:
            current.get().refuse("it uses ~ on a bool or a float, where 'not' is meant")
        return -1 - self

    def __abs__(self) -> Any:
        if self.term.kind is float:
            return Number(term(terms.ABS, float, self.term))
        is_negative = compare(terms.LESS, self.term, constant(0))
        return number(terms.where(is_negative, (-self).term, self.term))

    def __floor__(self) -> Any:
        return number(whole("floor", self.term))

    def __ceil__(self) -> Any:
        return number(whole("ceil", self.term))

    def __trunc__(self) -> Any:
        return number(whole("trunc", self.term))

    def __round__(self, digits: int | None = None) -> Any:
        if digits is None or (digits >= 0 and self.term.kind is not float):
            return number(whole("rint", self.term))
        if not 0 <= digits <= 15:
            current.get().refuse(f"it rounds to {digits} digits")
        scaled = self * 10.0**digits
        nearest = scaled.rint()
        doubt_from(1e9, scaled.term)
        doubt_from(0.4999, (scaled - nearest).term)  # Python breaks ties exactly.
        return nearest / 10.0**digits

    # Python insists on a real answer from each of these.

    def __bool__(self) -> bool:
        return current.get().decide(truth_of(self.term))

    def __index__(self) -> int:
        if self.term.kind is float:
            self._refuse("as an index or a key, though it may be a float")
        return current.get().choose(as_kind(int, self.term))

    def __hash__(self) -> int:
        return hash(self.__index__())

    def __float__(self) -> float:
        self._refuse("in a function, or an array, that takes only real numbers")

    __int__ = __float__

    def __format__(self, specification: str) -> str:
        """Only a colour may do this. It gets two characters that say which was meant."""
        in_hex = current.get().notes.in_hex
        if in_hex is None or specification not in ("02x", "02X"):
            return repr(self)
        in_hex.append(self)
        return f"\0{chr(FIRST_MARK + len(in_hex) - 1)}"

    def __repr__(self) -> str:
        """The real text is not known, so a cell that comes this way will have to be asked."""
        if path := current.get(None):
            path.doubt = terms.TRUE
        return f"<a stand-in {self.term.kind.__name__}>"

    def __deepcopy__(self, memo: object = None) -> "Number":
        """A number never changes, so it needs no copy."""
        return self

    __copy__ = __deepcopy__

    def __getattr__(self, name: str) -> Any:
        if name in FUNCTIONS:
            return partial(call, name, self)
        is_real = hasattr(np.float64, name) or hasattr(int, name)
        if is_real and not name.startswith(("_", "dtype")):  # NumPy looks for those.
            self._refuse(f"with .{name}, which cannot be recorded")
        raise AttributeError(f"{self.term.kind.__name__!r} has no attribute {name!r}")

    def _refuse(self, how: str) -> NoReturn:
        current.get().refuse(f"it uses a number from the board {how}")

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """This is what isinstance() goes by."""
        return self.term.kind

    # NumPy's functions call these.

    def __array_ufunc__(
        self, function: Any, method: str, *given: Any, **named: Any
    ) -> Any:
        from automata.fast.formulas.numpy_functions import apply  # It needs this class.

        return apply(function, method, given, named)

    def clip(self, low: Any = None, high: Any = None, out: None = None) -> Any:
        raised = self if low is None else np.maximum(self, low)
        return raised if high is None else np.minimum(raised, high)

    def round(self, decimals: int = 0, out: None = None) -> Any:
        if self.term.kind is not float and decimals >= 0:
            return self
        return (self * 10.0**decimals).rint() / 10.0**decimals

    def item(self) -> "Number":
        return self

    conjugate, real, imag = item, property(item), 0


def call(name: str, *arguments: object) -> Any:
    """Return the stand-in for one of NumPy's functions of floats."""
    known = [each for each in map(term_of, arguments) if each]
    if len(known) < len(arguments):
        raise TypeError(f"{name}() takes numbers.")
    return number(function_of(name, *known))
