"""The catalogues of state cells: a name, a symbol and a colour for each state."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from enum import Enum
from numbers import Integral
from typing import Any

from automata.core.catalogues.catalogue import Catalogue, typecode_for
from automata.core.parameters.of_a_class import is_number
from automata.errors import BadTypeError, BadValueError, brief
from automata.mistakes.in_rules import not_a_state
from automata.pictures import palette
from automata.pictures.palette import Colour

MAX_STATES = 65_536


class StateCatalogue(Catalogue):
    """All that a board needs to know about the states of one cell class."""

    #: The states that have a number, in order. The blank one is number 0.
    states: tuple[Any, ...]
    #: Completes "It must be ...".
    allowed: str

    def __init__(self, cls: type[Any]) -> None:
        self.owner = cls.__name__

    @abstractmethod
    def find(self, value: object) -> Any:
        """Return the state that `value` stands for, or None if there is none."""

    @abstractmethod
    def name(self, state: Any) -> str:
        """Return what a census counts the state under."""

    @abstractmethod
    def symbol(self, state: Any) -> str: ...

    @abstractmethod
    def colour(self, state: Any) -> Colour: ...

    def as_state(self, value: object) -> object:
        """Return the state that `value` stands for, or say which there are."""
        state = self.find(value)
        if state is None:
            raise BadValueError(
                f"{brief(value)} is not a state of {self.owner}. Use {self.allowed}."
            )
        return state

    def as_answer(self, answer: object) -> object:
        """Return the state that next_state() answered with, or say why it is not one."""
        state = self.find(answer)
        if state is None:
            raise not_a_state(self.owner, answer, self.allowed)
        return state

    def accept(self, given: object) -> object:
        return self.as_state(given)

    @property
    def values(self) -> tuple[Any, ...]:
        return self.states

    def value_of(self, cell: Any) -> Any:
        return cell.state

    def is_blank(self, value: object) -> bool:
        return bool(value == self.states[0])

    def count(self, given: object, counts: Mapping[Any, int]) -> int:
        return counts.get(self.accept(given), 0)


class Listed(StateCatalogue):
    """The catalogue of a class that lists its `states`."""

    def __init__(self, cls: type[Any]) -> None:
        super().__init__(cls)
        self.states = _listed_states(cls)
        self.numbers = {state: number for number, state in enumerate(self.states)}
        self.are_numbers = all(isinstance(s, Integral | float) for s in self.states)
        #: The type that holds any state number.
        self.typecode = typecode_for(len(self.states))
        self.names = _names(self.states)
        self.symbols = _given_or(
            cls, "symbol", self.states, _symbols(self.states, self.names)
        )
        self.colours = _given_or(
            cls, "colour", self.states, palette.for_states(len(self.states))
        )
        shown = [str(s) if isinstance(s, Enum) else repr(s) for s in self.states]
        if len(shown) > 8:
            shown[4:-1] = ["..."]
        self.allowed = " or ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))

    def find(self, value: object) -> Any:
        try:
            return self.states[self.numbers[value]]  # So 1 becomes True for Life.
        except (KeyError, TypeError):
            return None

    def accept(self, given: object) -> object:
        """Return a state, given the state itself or its name in the census."""
        if isinstance(given, str) and self.find(given) is None and given in self.names:
            return self.states[self.names.index(given)]
        return self.as_state(given)

    def number(self, state: Any) -> int:
        return self.numbers[state]

    def name(self, state: Any) -> str:
        return self.names[self.numbers[state]]

    def symbol(self, state: Any) -> str:
        return str(self.symbols[self.numbers[state]])

    def colour(self, state: Any) -> Any:
        return self.colours[self.numbers[state]]

    def census(self, counts: Mapping[Any, int]) -> dict[str, int]:
        return {self.name(state): counts.get(state, 0) for state in self.states}


class Unlimited(StateCatalogue):
    """The catalogue of a class that gives only its `blank`: numbers, or records."""

    def __init__(self, cls: type[Any]) -> None:
        super().__init__(cls)
        self.states = (cls.blank,)
        self.are_numbers = is_number(self.blank)
        self.whole = isinstance(self.blank, Integral) and self.are_numbers
        sort = "number" if self.are_numbers else type(self.blank).__name__
        self.allowed = f"a {sort}"
        if self.find(self.blank) is None:
            raise BadTypeError(
                f"{self.owner}.blank is {brief(self.blank)}, which could be changed in "
                "place. Use a number, a tuple or an @attrs.frozen class."
            )

    def find(self, value: object) -> Any:
        if self.are_numbers:
            real = type(value) in (int, float, bool) or is_number(value)
            return value if real and value == value else None  # NaN is not.
        try:
            hash(value)
        except TypeError:
            return None
        return value if isinstance(value, type(self.blank)) else None

    def number(self, state: Any) -> float:
        return state if self.are_numbers else int(state != self.blank)

    def name(self, state: Any) -> str:
        if self.whole:
            return (
                str(int(state))
                if state in range(10) or state == self.blank
                else "other"
            )
        return "blank" if state == self.blank else "other"

    def symbol(self, state: Any) -> str:
        if not self.are_numbers:
            return "□■"[state != self.blank]
        return str(int(state)) if isinstance(state, Integral) else f"{state:.2f}"

    def colour(self, state: Any) -> Colour:
        if state == self.blank:
            return palette.BLANK
        if not self.are_numbers:
            return palette.for_label(state)
        distance = palette.distance(state, self.blank)
        return palette.SHADES[palette.shade_number(distance, 0, is_whole=self.whole)]

    def census(self, counts: Mapping[Any, int]) -> dict[str, int]:
        named = Counter({self.name(self.blank): 0})
        for state, count in counts.items():
            named[self.name(state)] += count
        return (
            dict(sorted(named.items()))
            if self.whole
            else {"blank": 0, "other": 0, **named}
        )


def catalogue_of(cls: type[Any]) -> StateCatalogue:
    """Return the catalogue of a state cell class."""
    if cls.states is not None:
        return Listed(cls)
    if cls.blank is not None:
        return Unlimited(cls)
    raise BadTypeError(
        f"{cls.__name__} does not say what its states are. Give it "
        'states = ("off", "on"), or blank = 0.0 if there are too many to list.'
    )


def name_of_state(state: object) -> str:
    """Return a state as it is written in the repr of a cell."""
    if isinstance(state, bool):
        return "alive" if state else "dead"
    return state.name if isinstance(state, Enum) else brief(state)


def _listed_states(cls: type[Any]) -> tuple[Any, ...]:
    given = cls.states
    is_enum = isinstance(given, type) and issubclass(given, Enum)
    if not (is_enum or isinstance(given, Sequence)) or not 0 < len(given) <= MAX_STATES:
        raise BadTypeError(
            f"{cls.__name__}.states is {brief(given)}. Use a tuple or an Enum of 1 to "
            f"{MAX_STATES:,} states, with the blank one first."
        )
    states = tuple(given)
    sound = all(isinstance(state, Hashable) and state is not None for state in states)
    if not sound or len(set(states)) < len(states):
        raise BadValueError(
            f"{cls.__name__}.states is {brief(given)}. Each state must differ from the "
            "others, and none may be None, a list or anything else that can change."
        )
    return states


def _names(states: tuple[Any, ...]) -> list[str]:
    if all(isinstance(state, bool) for state in states):
        return ["alive" if state else "dead" for state in states]
    names = [state.name if isinstance(state, Enum) else str(state) for state in states]
    return names if len(set(names)) == len(names) else list(map(repr, states))


def _symbols(states: tuple[Any, ...], names: list[str]) -> Sequence[str]:
    """Return the plainest symbols that tell the states apart."""
    if all(isinstance(state, str) and len(state) == 1 for state in states):
        return states
    if len(states) <= 2:
        return "□■"[: len(states)]
    if all(type(state) in (int, float) for state in states):
        return names
    initials = [".", *(name[:1] for name in names[1:])]
    if len(set(initials)) == len(states) and "".join(initials[1:]).isalpha():
        return initials
    return [".", *map(str, range(1, len(states)))]


def _given_or(
    cls: type[Any], what: str, states: tuple[Any, ...], default: Sequence[Any]
) -> Sequence[Any]:
    """Return the symbols or the colours that a class gives, or else the default."""
    given = getattr(cls, what + "s")
    if isinstance(given, Mapping) and given.keys() == set(states):
        given = [given[state] for state in states]
    if given is not None and (
        not isinstance(given, Sequence) or len(given) != len(states)
    ):
        raise BadValueError(
            f"{cls.__name__} has {len(states)} states, but its {what}s are "
            f"{brief(given)}. Give one {what} for each state, in the same order."
        )
    return default if given is None else given
