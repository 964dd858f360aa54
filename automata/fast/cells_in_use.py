"""The cell objects of a FastController. Each is made when it is asked for."""

from collections.abc import Iterable, Iterator, MutableMapping, Sequence
from typing import Any
from weakref import WeakValueDictionary

from automata.core.fields import NOWHERE, blank_object, link, set_field
from automata.core.spaces.lattice import Lattice
from automata.core.state_cell import StateCell


class CellsInUse:
    """Gives each position one cell of the rule's class, for as long as anyone holds it."""

    def __init__(self, grid: Any) -> None:
        self._grid = grid
        self._cells: MutableMapping[int, StateCell[Any]] = WeakValueDictionary()

    def at(self, index: int) -> StateCell[Any]:
        cell, grid = self._cells.get(index), self._grid
        if cell is None:
            cell = self._cells[index] = blank_object(grid.cell_type)
            set_field(cell, "state", grid.state_at(index))
            self._link(cell, index)
        return cell

    def _link(self, cell: StateCell[Any], index: int) -> None:
        link(cell, self._grid, index)
        set_field(cell, "neighbours", _Neighbours(self._grid, index))

    def moved(self, old: Lattice, new: Lattice) -> dict[int, StateCell[Any]]:
        """Return the cells by the indices that they will have, once a board has grown."""
        found = {new.find(*old.position(i)): cell for i, cell in self._cells.items()}
        return {index: cell for index, cell in found.items() if index is not None}

    def replace(self, cells: dict[int, StateCell[Any]]) -> None:
        """Take up what `moved` returned."""
        for cell in self._cells.values():
            link(cell, NOWHERE, 0)
        self._cells = WeakValueDictionary(cells)
        for index, cell in cells.items():
            self._link(cell, index)

    def catch_up(self, indices: Iterable[int] | None = None) -> None:
        """Give the cells their new states, after a change at those indices or anywhere."""
        if self._cells:
            for index in list(self._cells) if indices is None else indices:
                if (cell := self._cells.get(index)) is not None:
                    set_field(cell, "state", self._grid.state_at(index))


class _Neighbours(Sequence[Any]):
    """Acts as a tuple of neighbours. A real one would lead to every cell on the board."""

    def __init__(self, grid: Any, index: int) -> None:
        self._grid, self._index = grid, index

    def _cells(self) -> Any:
        return self._grid.neighbours_in(self._index, self._grid.geometry.neighbourhood)

    def __iter__(self) -> Iterator[Any]:
        yield from self._cells()

    def __len__(self) -> int:
        return len(self._cells())

    def __getitem__(self, index: int | slice) -> Any:
        return self._cells()[index]

    def __add__(self, other: Iterable[Any]) -> tuple[Any, ...]:
        return (*self, *other)

    def __radd__(self, other: Iterable[Any]) -> tuple[Any, ...]:
        return (*other, *self)

    def __eq__(self, other: object) -> bool:
        return bool(self._cells() == other)

    def __hash__(self) -> int:
        return hash(self._cells())

    def __repr__(self) -> str:
        return repr(self._cells())
