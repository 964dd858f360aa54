"""Tables of neighbours, which are worked out once so that a step never has to."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, Self, TypeVar

from automata.core.geometry import Geometry
from automata.core.neighbourhood import Neighbourhood, as_neighbourhood
from automata.core.spaces.lattice import Lattice
from automata.mistakes import in_geometry
from automata.mistakes.slips import Neighbours

T = TypeVar("T")


class NeighbourTables(Generic[T]):
    """Given an item for each index, it finds the items of each index's neighbours.

    It does the work once for each neighbourhood, and keeps the result as a table.
    """

    def __init__(self, grid: Any, geometry: Geometry, items: Sequence[T]) -> None:
        self._grid, self._geometry, self._items = grid, geometry, items
        self._tables: dict[Neighbourhood, list[tuple[T, ...]]] = {}

    def of(self, neighbourhood: Neighbourhood) -> list[tuple[T, ...]]:
        """Return, for each index, the items that are in that neighbourhood of it."""
        neighbourhood = as_neighbourhood(neighbourhood, self._grid.cell_type)
        if neighbourhood not in self._tables:
            self._tables[neighbourhood] = list(self._rows(neighbourhood))
        return self._tables[neighbourhood]

    def _rows(self, neighbourhood: Neighbourhood) -> Iterator[tuple[T, ...]]:
        space, items, links = self._geometry.space, self._items, 0
        space.check_neighbourhood(neighbourhood)
        in_full = 0
        if isinstance(space, Lattice) and self._geometry.is_endless:
            in_full = len(space.steps(space.origin, neighbourhood))
        for index in range(space.area):
            row = [items[i] for i in space.around(index, neighbourhood)]
            if (links := links + len(row)) > in_geometry.MAX_LINKS:
                in_geometry.check_links(space.area, links // (index + 1) + 1)
            yield Neighbours(row) if len(row) >= in_full else CutShort(row, self._grid)


class CutShort(Neighbours):
    """Neighbours at the edge of an endless board. If a rule reads them, it must grow."""

    _grid: Any

    def __new__(cls, cells: Sequence[object], grid: Any = None) -> Self:
        made = super().__new__(cls, cells)
        made._grid = grid
        return made

    def __iter__(self) -> Iterator[Any]:
        self._grid.has_met_the_edge = True
        return super().__iter__()

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, index: Any) -> Any:
        return tuple(iter(self))[index]

    def __add__(self, other: Any) -> Any:
        return tuple(iter(self)) + other
