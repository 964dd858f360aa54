"""Space: the positions of a board, and which of them are neighbours."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, TypeVar

from automata.core.neighbourhood import Neighbourhood, moore

T = TypeVar("T")


class Space(ABC):
    """The positions of a board, and their neighbours. Subclass it and write two methods.

    A controller asks them once, when it builds the board.

    >>> class Ring(Space):
    ...     def positions(self):
    ...         return range(6)
    ...
    ...     def neighbours(self, position):
    ...         return [(position - 1) % 6, (position + 1) % 6]
    >>> [cell.position for cell in Life(space=Ring())[0].neighbours]
    [5, 1]
    """

    @abstractmethod
    def positions(self) -> Iterable[Hashable]:
        """Return every position, in the order that the board should keep them."""

    @abstractmethod
    def neighbours(self, position: Any) -> Iterable[Hashable]:
        """Return the positions that the cell at `position` has as its neighbours."""

    def centre(self, position: Any) -> tuple[float, float] | None:
        """Return where to draw a position: how far right and down, in any units.

        Unless you override it, the cells are laid out as a `Network`'s are.
        """
        return None


class NumberedSpace(Space):
    """A space as a board keeps it. It never changes, and each position has an *index*.

    The index is the position's place in `positions`, counting from 0.
    """

    #: What a table calls the parts of a position.
    axes: ClassVar[Sequence[str]] = ("position",)

    @property
    @abstractmethod
    def area(self) -> int:
        """The number of positions."""

    @property
    @abstractmethod
    def shape(self) -> Hashable:
        """A value that is equal for two spaces if they have the same positions."""

    @abstractmethod
    def position(self, index: int) -> Any:
        """Return the position that has an index."""

    @abstractmethod
    def index(self, position: object) -> int:
        """Return the index of a position that a user gave, or say why it has none."""

    @abstractmethod
    def around(self, index: int, neighbourhood: Neighbourhood) -> Sequence[int]:
        """Return the indices of one cell's neighbours."""

    def all_around(
        self, items: Sequence[T], neighbourhood: Neighbourhood
    ) -> Iterator[Sequence[T]]:
        """Given an item for each index, yield the items of each index's neighbours."""
        for index in range(self.area):
            yield [items[i] for i in self.around(index, neighbourhood)]

    @abstractmethod
    def in_words(self) -> str:
        """Return its size, as a board's heading gives it."""

    def check_neighbourhood(self, neighbourhood: Neighbourhood) -> None:
        """Refuse a neighbourhood that is sure to give too many links."""

    def scan_rank(self, index: int) -> int:
        """Return when a cell goes, in the order "scan"."""
        return index

    def positions(self) -> Iterable[Hashable]:
        """Return every position, in the order that the board keeps them."""
        return map(self.position, range(self.area))

    def neighbours(self, position: Any) -> Iterable[Hashable]:
        """Return the positions round one, in the usual neighbourhood."""
        return list(map(self.position, self.around(self.index(position), moore())))
