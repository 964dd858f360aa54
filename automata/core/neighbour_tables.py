"""Tables of neighbours, which are worked out once so that a step never has to."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, Self, TypeVar

from automata.core.geometry import Geometry
from automata.core.neighbourhood import Neighbourhood, as_neighbourhood
from automata.core.spaces.lattice import Lattice
from automata.mistakes import in_geometry
from automata.mistakes.slips import Neighbours

T = TypeVar("T")

#: A board may always keep this many neighbours in its tables, however few cells are asking.
SPARE_LINKS = 4_000_000


class NeighbourTables(Generic[T]):
    """Given an item for each index, it finds the items of each index's neighbours."""

    def __init__(self, grid: Any, geometry: Geometry, items: Sequence[T]) -> None:
        self._grid, self._geometry, self._items = grid, geometry, items
        #: The rows that have been asked for, in each second neighbourhood.
        self._tables: dict[Neighbourhood, dict[int, tuple[T, ...]]] = {}

    def every_row(self) -> Iterator[tuple[T, ...]]:
        """Yield the neighbours of each index, in the board's own neighbourhood."""
        space, shape, links = self._geometry.space, self._geometry.neighbourhood, 0
        in_full = self._in_full(shape)
        for index, row in enumerate(space.all_around(self._items, shape)):
            if (links := links + len(row)) > in_geometry.MAX_LINKS:
                in_geometry.check_links(space.area, links // (index + 1) + 1)
            yield Neighbours(row) if len(row) >= in_full else CutShort(row, self._grid)

    def row(self, index: int, shape: Neighbourhood) -> tuple[T, ...]:
        """Return the neighbours of one index. Each row is kept once it has been asked for."""
        try:
            return self._tables[shape][index]
        except (KeyError, TypeError):
            pass
        shape = as_neighbourhood(shape, self._grid.cell_type)
        table = self._tables.setdefault(shape, {})
        if sum(len(s) * len(rows) for s, rows in self._tables.items()) > SPARE_LINKS:
            self._make_room(table, shape)
        row = [self._items[i] for i in self._geometry.space.around(index, shape)]
        is_whole = len(row) >= self._in_full(shape)
        table[index] = Neighbours(row) if is_whole else CutShort(row, self._grid)
        return table[index]

    def _make_room(self, table: dict[int, Any], shape: Neighbourhood) -> None:
        """Start a table afresh, or a few agents that roam would fill it all in the end."""
        askers = self._grid.askers()
        in_geometry.check_links(askers, len(shape))
        if len(table) > 4 * askers:
            table.clear()

    def _in_full(self, shape: Neighbourhood) -> int:
        """Return how many neighbours each cell must have: none, unless the board is endless."""
        space = self._geometry.space
        if isinstance(space, Lattice) and self._geometry.is_endless:
            return len(space.steps(space.origin, shape))
        return 0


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
