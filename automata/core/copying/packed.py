"""Packed: many numbers of one type, kept as bytes."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import eq
from typing import Any

from attrs import field, frozen

from automata.core.catalogues.catalogue import typecode_for
from automata.core.records import is_made_of_parts, with_parts


@frozen
class Packed:
    """It is like an array from the `array` module, but immutable. NumPy can read it too.

    >>> list(Packed.of("B", [2, 0, 1]))
    [2, 0, 1]
    """

    #: The type of the numbers, such as "B" for bytes or "d" for floats.
    typecode: str
    data: bytes = field(repr=False)

    @classmethod
    def of(cls, typecode: str, numbers: Iterable[Any]) -> Packed:
        return cls(typecode, array(typecode, numbers).tobytes())

    def __len__(self) -> int:
        return len(self.data) // array(self.typecode).itemsize

    def __iter__(self) -> Iterator[Any]:
        return iter(array(self.typecode, self.data))

    # Bytes have methods of their own for these three, which are much quicker.

    def are_below(self, limit: int) -> bool:
        """Say whether every number is in ``range(limit)``."""
        if self.typecode == "B":
            return not self.data.translate(None, bytes(range(min(limit, 256))))
        return all(number in range(limit) for number in set(self))

    def counts(self, limit: int) -> list[int]:
        """Return how often each number below `limit` occurs."""
        if self.typecode == "B" and limit <= 256:
            return [self.data.count(number) for number in range(limit)]
        counts = Counter(self)
        return [counts[number] for number in range(limit)]

    def renumbered(self, new: Sequence[int], limit: int) -> Packed:
        """Return these numbers with ``new[n]``, which is below `limit`, for each n."""
        if self.typecode == typecode_for(limit) == "B":
            return Packed("B", self.data.translate(bytes(new[:256]).ljust(256)))
        return Packed.of(typecode_for(limit), (new[number] for number in self))


@frozen(eq=False)
class PackedStates:
    """Many numbers, or records of numbers. It is equal to a tuple of the same states."""

    #: A state of the same sort as these.
    example: object
    #: For each part of the states, a type such as "d" for floats, and the numbers.
    parts: tuple[tuple[str, bytes], ...] = field(repr=False)

    def _columns(self) -> list[Any]:
        return [memoryview(data).cast(code) for code, data in self.parts]  # type: ignore[call-overload]

    def __len__(self) -> int:
        return len(self._columns()[0])

    def __iter__(self) -> Iterator[Any]:
        if not is_made_of_parts(self.example):
            return (number for number in self._columns()[0])
        rows = zip(*self._columns(), strict=True)
        return (with_parts(self.example, row) for row in rows)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PackedStates | tuple):
            return NotImplemented
        if isinstance(other, PackedStates) and self.parts == other.parts:
            return self.example == other.example
        return len(self) == len(other) and all(map(eq, self, other))

    def __hash__(self) -> int:
        return hash(tuple(self))
