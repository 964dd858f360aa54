"""Terms: the record of a calculation, as a tree of operations.

The functions that make terms are cached, so the same calculation always gives the very
same object. That is why ``is`` can compare two terms.
"""

from collections.abc import Container
from functools import cache, lru_cache
from math import inf
from typing import Any

from attrs import frozen

#: The lowest and the highest value that something can have.
Span = tuple[float, float]
LARGEST = 2**63 - 1  # The largest whole number that an array can hold.

# An operation is the Python that does it, with {} for each argument.
ADD, SUBTRACT, MULTIPLY = "{} + {}", "{} - {}", "{} * {}"
DIVIDE, FLOOR_DIVIDE, REMAINDER = "{} / {}", "{} // {}", "{} % {}"
LESS, AT_MOST, EQUAL = "{} < {}", "{} <= {}", "{} == {}"
AND, OR, XOR, NOT = "{} & {}", "{} | {}", "{} ^ {}", "~{}"
ABS, WHERE = "abs({})", "where({}, {}, {})"
AS = {int: "np.int64({})", float: "np.float64({})"}
DRAW = "draw(seed, {}, {})"
# These have no arguments, and `about` says which one is meant.
CONSTANT, CELL, VARIABLE = "constant", "cell", "variable"


@frozen(eq=False, repr=False)
class Term:
    """One value in a calculation, which may be different for each cell."""

    operation: str
    #: It is bool, int or float.
    kind: type
    arguments: tuple["Term", ...] = ()
    #: A constant's value, a variable's name, or a cell's (part, dx, dy).
    about: Any = None
    span: Span = (-inf, inf)
    #: The length of the longest chain of arguments under it.
    depth: int = 0

    @property
    def is_constant(self) -> bool:
        return self.operation == CONSTANT


def _any_of(kind: type) -> Span:
    return {bool: (0, 1), int: (-LARGEST - 1, LARGEST), float: (-inf, inf)}[kind]


@lru_cache(maxsize=None, typed=True)
def constant(value: float) -> Term:
    if type(value) is bool:
        return TRUE if value else FALSE
    return Term(CONSTANT, type(value), about=value, span=(value, value))


FALSE, TRUE = (Term(CONSTANT, bool, about=b, span=(b, b)) for b in (False, True))


@cache
def given(operation: str, kind: type, about: object, span: Span | None = None) -> Term:
    """Return the term for a cell or a variable, which the board will supply."""
    return Term(operation, kind, about=about, span=span or _any_of(kind))


@cache
def term(operation: str, kind: type, *arguments: Term) -> Term:
    """Return the term for an operation on other terms."""
    spans = [argument.span for argument in arguments]
    is_whole = kind is int and all(each.kind is not float for each in arguments)
    span = (is_whole and span_of(operation, *spans)) or _any_of(kind)
    span = max(span[0], _any_of(kind)[0]), min(span[1], _any_of(kind)[1])
    depth = 1 + max(argument.depth for argument in arguments)
    return Term(operation, kind, arguments, span=span, depth=depth)


def span_of(operation: str, *spans: Span) -> Span | None:
    """Return the span of a whole number, given its arguments' spans, if that is easy."""
    (a, b), (c, d) = spans[0], spans[-1]
    if operation == ADD:
        return a + c, b + d
    if operation == SUBTRACT:
        return a - d, b - c
    if operation == MULTIPLY:
        return min(a * c, a * d, b * c, b * d), max(a * c, a * d, b * c, b * d)
    if operation == FLOOR_DIVIDE and c > 0:
        return min(a // c, a // d), max(b // c, b // d)
    if (operation == REMAINDER and c > 0) or (operation == AND and c >= 0):
        return 0, d - (operation == REMAINDER)
    if operation == WHERE:
        return min(spans[1][0], c), max(spans[1][1], d)
    return spans[0] if operation == AS[int] else None


def known_answer(operation: str, first: Span, second: Span) -> bool | None:
    """Return the answer to ``<`` or ``==``, if two spans are enough to give it."""
    if first[1] < second[0]:
        return operation == LESS
    if first[0] > second[1] or (operation == LESS and first[0] == second[1]):
        return False
    return True if first == second and first[0] == first[1] else None


def as_kind(kind: type, value: Term) -> Term:
    if value.kind is kind:
        return value
    if value.is_constant:
        return constant(kind(value.about))
    return term(AS[kind], kind, value)


def widest(*kinds: type) -> type:
    """Return the one of bool, int and float that can hold values of all those kinds."""
    return max(kinds, key=(bool, int, float).index)


@cache
def compare(operation: str, first: Term, second: Term) -> Term:
    """Return the term for ``<``, ``<=`` or ``==``."""
    if float not in (first.kind, second.kind):
        if operation == AT_MOST:
            return opposite(compare(LESS, second, first))
        if (answer := known_answer(operation, first.span, second.span)) is not None:
            return constant(answer)
    return term(operation, bool, first, second)


def opposite(condition: Term) -> Term:
    if condition.is_constant:
        return constant(not condition.about)
    if condition.operation == NOT:
        return condition.arguments[0]
    return term(NOT, bool, condition)


def either(first: Term, second: Term) -> Term:
    if first is FALSE or second is TRUE:
        return second
    if second is FALSE or first is TRUE or first is second:
        return first
    return term(OR, bool, first, second)


@cache
def where(condition: Term, yes: Term, no: Term) -> Term:
    """Return the term for ``yes if condition else no``."""
    kind = widest(yes.kind, no.kind)
    yes, no = as_kind(kind, yes), as_kind(kind, no)
    if yes is no or condition.is_constant:
        return no if condition is FALSE else yes
    if kind is not float and {yes.about, no.about} == {0, 1}:
        return as_kind(kind, condition if yes.about else opposite(condition))
    # An ``if`` in a loop gives hundreds of results that are nearly the same. Choosing
    # only the part in which they differ keeps the formula as short as the rule.
    if max(yes.depth, no.depth) < 100 and _difference(yes, no) != (yes, no):
        pairs = zip(yes.arguments, no.arguments, strict=True)
        return term(yes.operation, kind, *[where(condition, *pair) for pair in pairs])
    if yes.operation == ADD and yes.arguments[0] is no:
        return term(ADD, kind, no, where(condition, yes.arguments[1], constant(0)))
    return term(WHERE, kind, condition, yes, no)


@cache
def _difference(first: Term, second: Term) -> tuple[Term, Term]:
    """Return the smallest parts of two terms, outside which they are the same."""
    if first.operation != second.operation or first.kind is not second.kind:
        return first, second
    pairs = [*zip(first.arguments, second.arguments, strict=True)]
    if any(a.kind is not b.kind for a, b in pairs):
        return first, second
    differences = {_difference(a, b) for a, b in pairs if a is not b}
    return differences.pop() if len(differences) == 1 else (first, second)


def in_order(
    results: list[Term], without_arguments: Container[Term] = ()
) -> list[Term]:
    """Return every term that the results need, each one after its arguments."""
    done: dict[Term, None] = {}
    waiting = results[::-1]
    while waiting:
        arguments = () if waiting[-1] in without_arguments else waiting[-1].arguments
        if missing := [each for each in arguments if each not in done]:
            waiting += missing[::-1]
        else:
            done[waiting.pop()] = None
    return list(done)


def forget_terms() -> None:
    """Empty the caches, when a recording is over."""
    for function in (constant, given, term, compare, where, _difference):
        function.cache_clear()
