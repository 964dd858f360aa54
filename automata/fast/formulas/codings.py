"""Codings: how a state is kept in arrays, as one number or as several."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np

from automata.core.catalogues.states import Listed, StateCatalogue, Unlimited
from automata.core.neighbourhood import Offset
from automata.core.records import is_made_of_parts, parts_of, with_parts
from automata.errors import BadValueError, brief
from automata.fast.formulas import terms
from automata.fast.formulas.joining import joined
from automata.fast.formulas.numbers import Number, number, term_of
from automata.fast.formulas.operations import EXACT, doubt_from
from automata.fast.formulas.paths import current
from automata.fast.formulas.terms import Term
from automata.rules.probing.situation import Refusal

#: NumPy's type for each of Python's. Its own choice for int has only 32 bits in a browser.
DTYPES: dict[type, Any] = {bool: np.bool_, int: np.int64, float: np.float64}


class Coding(ABC):
    """The way between the states of one rule and the numbers in its arrays."""

    catalogue: StateCatalogue
    #: NumPy's type for each array.
    dtypes: list[Any]
    #: The numbers that are kept past a fixed edge.
    nothing: Sequence[float]
    #: Whether a rule is given stand-ins for the states, and not the states themselves.
    has_stand_ins: bool
    #: Whether even a long sum is rounded just as Python would.
    is_exact = False

    @abstractmethod
    def numbers_of(self, state: Any) -> Sequence[float]:
        """Return the numbers for a state."""

    @abstractmethod
    def state_of(self, numbers: Sequence[Any]) -> Any:
        """Return the state for some numbers."""

    @abstractmethod
    def read(self, offset: Offset) -> Any:
        """In a recording, return the state of the cell at an offset."""

    @abstractmethod
    def terms_of(self, answer: Any) -> list[Term]:
        """In a recording, return the terms for what next_state() gave."""


class ByNumber(Coding):
    """Keeps a listed state as its place in the list."""

    catalogue: Listed

    def __init__(self, catalogue: Listed) -> None:
        self.catalogue, states = catalogue, catalogue.states
        self.dtypes, self.nothing = [np.min_scalar_type(len(states))], [len(states)]
        self.has_stand_ins = {*map(type, states)} <= {bool, int, float}
        self._is_a_range = {*map(type, states)} == {int} and states == tuple(
            range(states[0], states[0] + len(states))
        )

    def numbers_of(self, state: Any) -> Sequence[float]:
        return [self.catalogue.numbers[state]]

    def state_of(self, numbers: Sequence[Any]) -> Any:
        return self.catalogue.states[numbers[0]]

    def number_at(self, offset: Offset) -> Any:
        span = 0, max(len(self.catalogue.states) - 1, 1)
        return Number(terms.given(terms.CELL, int, (0, *offset), span))

    def read(self, offset: Offset) -> Any:
        states, place = self.catalogue.states, self.number_at(offset)
        if self._is_a_range:
            return place + states[0] if states[0] else place
        if len(states) == 2 and {*map(type, states)} == {bool}:
            return place == states.index(True)
        return joined(lambda: states[place]) if self.has_stand_ins else states[place]

    def terms_of(self, answer: Any) -> list[Term]:
        if type(answer) is not Number:
            return [
                terms.constant(self.catalogue.numbers[self.catalogue.as_state(answer)])
            ]
        states = self.catalogue.states
        if answer.term.kind is bool and states == (False, True):
            return [terms.as_kind(int, answer.term)]
        if not self._is_a_range:
            return self.terms_of(self._equal_state(answer))
        whole = answer.__trunc__()
        place = whole - states[0] if states[0] else whole
        is_wrong = (place < 0) | (place >= len(states))
        if answer.term.kind is float:
            is_wrong |= answer != whole
        current.get().doubt_if(_term(is_wrong))
        return [_term(place)]

    def _equal_state(self, answer: Number) -> object:
        return next((state for state in self.catalogue.states if answer == state), None)


class ByParts(Coding):
    """Keeps a number as it is, and a record as one number for each of its fields."""

    catalogue: Unlimited
    has_stand_ins = True

    def __init__(self, catalogue: Unlimited, kinds: Sequence[type] = ()) -> None:
        self.catalogue, self._blank = catalogue, catalogue.blank
        if not (catalogue.are_numbers or is_made_of_parts(self._blank)):
            raise Refusal(f"its state, {brief(self._blank)}, is not made of numbers")
        parts = self._parts_of(self._blank)
        if others := [part for part in parts if kind_of_number(part) is None]:
            raise Refusal(f"its state holds {brief(others[0])}, {_NOT_A_NUMBER}")
        #: Whether each array holds bools, ints or floats. It can always hold the blank.
        self.kinds: list[Any] = list(map(kind_of_number, parts))
        self.kinds = self.widened(kinds or self.kinds)
        self.dtypes = [DTYPES[kind] for kind in self.kinds]
        self.nothing = parts

    def _parts_of(self, state: Any) -> Sequence[Any]:
        return [state] if self.catalogue.are_numbers else parts_of(state)

    def _is_like_the_blank(self, state: object) -> bool:
        if self.catalogue.are_numbers:
            return True
        is_same_class = type(state) is type(self._blank)
        return is_same_class and len(parts_of(state)) == len(self.dtypes)

    def numbers_of(self, state: Any) -> Sequence[float]:
        parts = self._parts_of(state) if self._is_like_the_blank(state) else [state]
        if others := [part for part in parts if kind_of_number(part) is None]:
            raise BadValueError(
                f"FastController cannot keep {brief(others[0])}, {_NOT_A_NUMBER}. "
                "Use Controller instead."
            )
        return parts

    def state_of(self, numbers: Sequence[Any]) -> Any:
        return (
            numbers[0]
            if self.catalogue.are_numbers
            else with_parts(self._blank, numbers)
        )

    def read(self, offset: Offset) -> Any:
        kinds = enumerate(self.kinds)
        return self.state_of(
            [number(terms.given(terms.CELL, kind, (n, *offset))) for n, kind in kinds]
        )

    def terms_of(self, answer: Any) -> list[Term]:
        if not self._is_like_the_blank(answer):
            raise TypeError(f"next_state() must return {self.catalogue.allowed}")
        results = [_term(part) for part in self._parts_of(answer)]
        if self.catalogue.are_numbers and results[0].kind is float:
            current.get().doubt_if(_term(answer != answer))  # NaN is not a state.
        return [self._as_kept(part, result) for part, result in enumerate(results)]

    def _as_kept(self, part: int, result: Term) -> Term:
        """Doubt a result that its array may not hold, unless it leaves the cell as it is."""
        kind = self.kinds[part]
        if terms.widest(kind, result.kind) is kind:
            return result
        own = terms.given(terms.CELL, kind, (part, 0, 0))
        current.get().doubt_if(terms.opposite(terms.compare(terms.EQUAL, result, own)))
        doubt_from(EXACT, result)
        return own

    def widened(self, kinds: Sequence[Any]) -> list[type]:
        """Return what the arrays must hold, if they are to keep parts of those kinds too."""
        return list(map(terms.widest, self.kinds, kinds))


_NOT_A_NUMBER = "which is not a float, a bool or a whole number that fits in 64 bits"


def kind_of_number(value: object) -> type | None:
    """Return bool, int or float, or None if an array cannot hold the value."""
    if isinstance(value, np.generic):
        value = value.item()
    if type(value) is int:
        return int if -terms.LARGEST - 1 <= value <= terms.LARGEST else None
    return type(value) if type(value) in (bool, float) else None


def _term(value: object) -> Term:
    if isinstance(value, np.ndarray) and value.ndim == 0:  # numpy.where gives these.
        value = value.item()
    if (found := term_of(value)) is None:
        raise TypeError(f"next_state() gave {type(value).__name__} for a number")
    return found
