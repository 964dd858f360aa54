"""Python's operations on numbers, as terms.

Arrays and Python differ in a few ways: Python's ints never overflow, its bools add up
as 0 and 1, and it raises an error where an array would hold infinity. Each operation
here does what Python does, or else adds to the doubt.
"""

from math import inf

from automata.fast.formulas import terms
from automata.fast.formulas.paths import current
from automata.fast.formulas.terms import Term, as_kind, compare, constant, term
from automata.mistakes.whose_code import running_line

#: A float holds every whole number up to here.
EXACT = 2.0**53


def truth_of(value: Term) -> Term:
    if value.kind is bool:
        return value
    return terms.opposite(compare(terms.EQUAL, value, constant(0)))


def doubt_from(limit: float, value: Term) -> None:
    """Doubt the cells for which a value is as far from 0 as `limit`, or is NaN."""
    is_sound = term("abs({}) < {}", bool, value, constant(limit))
    current.get().doubt_if(terms.opposite(is_sound))


def arithmetic(operation: str, a: Term, b: Term) -> Term:
    """Return the term for one of ``+ - * / // %``."""
    path = current.get()
    if a.kind is b.kind is bool and operation == terms.ADD:
        path.notes.sum_of_bools = path.notes.sum_of_bools or running_line()
    kind = float if operation == terms.DIVIDE else terms.widest(int, a.kind, b.kind)
    if operation in (terms.DIVIDE, terms.FLOOR_DIVIDE, terms.REMAINDER):
        path.doubt_if(constant(b.about == 0) if b.is_constant else _is_zero(b))
    if kind is float and operation in (terms.FLOOR_DIVIDE, terms.REMAINDER):
        doubt_from(EXACT, as_kind(float, a))  # On objects it may be an exact int.
    elif kind is int and operation != terms.REMAINDER:
        low, high = terms.span_of(operation, a.span, b.span) or (-inf, inf)
        if low < -terms.LARGEST - 1 or high > terms.LARGEST:
            doubt_from(9.2e18, term(operation, float, as_kind(float, a), b))
    return term(operation, kind, as_kind(kind, a), as_kind(kind, b))


def _is_zero(value: Term) -> Term:
    return terms.opposite(truth_of(value))


def power(base: Term, exponent: Term) -> Term:
    if exponent is constant(2):  # It is the commonest, and multiplying is far quicker.
        result = arithmetic(terms.MULTIPLY, base, base)
        if result.kind is float:
            doubt_from(inf, result)
        return result
    result = function_of("power", base, exponent)
    if float in (base.kind, exponent.kind) or exponent.span[1] < 0:
        return result
    current.get().doubt_if(compare(terms.LESS, exponent, constant(0)))
    return whole("rint", result, limit=EXACT / 64)


def bitwise(operation: str, a: Term, b: Term) -> Term:
    kind = terms.widest(a.kind, b.kind)
    if kind is float:
        current.get().refuse("it uses &, | or ^ on a number that may be a float")
    return term(operation, kind, as_kind(kind, a), as_kind(kind, b))


def shift(operation: str, a: Term, b: Term) -> Term:
    if float in (a.kind, b.kind):
        current.get().refuse("it uses << or >> on a number that may be a float")
    if b.is_constant and 0 <= b.about < 63:
        return arithmetic(operation, a, constant(1 << b.about))
    return arithmetic(operation, a, power(constant(2), b))


def function_of(name: str, *arguments: Term) -> Term:
    """Return the term for one of NumPy's functions of floats."""
    call = f"np.{name}({', '.join(['{}'] * len(arguments))})"
    result = term(call, float, *[as_kind(float, each) for each in arguments])
    doubt_from(inf, result)
    return result


def whole(rounding: str, value: Term, limit: float = 9.2e18) -> Term:
    """Return a number as an int, rounded by NumPy's floor, ceil, trunc or rint."""
    if value.kind is float:
        doubt_from(limit, value)
        value = term(f"np.{rounding}({{}})", float, value)
    return as_kind(int, value)
