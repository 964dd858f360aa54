"""Catalogue: what a list of states and a list of kinds have in common."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping
from typing import Any


class Catalogue(ABC):
    """The values that one board can hold, each with a number and a name.

    A *value* is a state or, on a board of agents, a class of agent.
    """

    #: Whether the values are numbers. An array or a table then holds them as they are.
    are_numbers = False

    @property
    @abstractmethod
    def values(self) -> tuple[Any, ...]:
        """The value that each number stands for."""

    @property
    def blank(self) -> Any:
        """The value of an empty position: the blank state, or the background kind."""
        return self.values[0]

    @abstractmethod
    def value_of(self, cell: Any) -> Any:
        """Return the value that a cell has."""

    @abstractmethod
    def is_blank(self, value: Any) -> bool:
        """Say whether a position that holds `value` is empty."""

    @abstractmethod
    def accept(self, given: object) -> object:
        """Return what a user gave in a form that can be written to many positions."""

    def accept_all(self, given: Iterable[Any], leaving: Container[int]) -> list[object]:
        """As `accept`, for values that will replace the cells at some indices."""
        return [self.accept(each) for each in given]

    @abstractmethod
    def number(self, value: Any) -> float:
        """Return what stands for a value in a pattern."""

    @abstractmethod
    def census(self, counts: Mapping[Any, int]) -> dict[str, int]:
        """Return the totals by name, given how many cells have each value."""

    @abstractmethod
    def count(self, given: object, counts: Mapping[Any, int]) -> int:
        """Return the total for a state, a kind or a name that a user gave."""


def typecode_for(limit: int) -> str:
    """Return the smallest type, for the array module and NumPy, that holds range(limit)."""
    return "B" if limit <= 2**8 else "H" if limit <= 2**16 else "i"
