"""Keeping what a measure returned as it was then, though the run goes on to change it."""

from collections.abc import MappingView, Sequence
from copy import deepcopy
from enum import Enum
from numbers import Number
from types import GeneratorType, MappingProxyType
from typing import Any, NoReturn

from automata.core.cell import Cell
from automata.core.copying.attributes import can_be_copied
from automata.core.copying.holders import look_inside
from automata.core.fields import Nowhere, rebuild, values_of
from automata.core.geometry import Geometry
from automata.core.immutable import PLAIN
from automata.errors import BadValueError
from automata.mistakes.whose_code import is_ours


def remembered(value: Any) -> Any:
    """Return a copy of a value that shares nothing with the run, or the value if it cannot change.

    >>> game = Life(3, 1).place("OOO")
    >>> then = remembered([game[0, 0]])
    >>> then, game.step()[0, 0]
    ([<LifeCell at (0, 0): alive>], <LifeCell at (0, 0): dead>)
    """
    if type(value) in PLAIN or isinstance(value, Number | Enum):
        return value
    if isinstance(value, GeneratorType | map | filter | zip | enumerate):
        value = list(value)  # They work out nothing until they are read.
    met: dict[int, Any] = {}
    look_inside([value], met)
    # deepcopy takes whatever is in this dictionary to have been copied already.
    copies: dict[int, object] = {}
    for key, thing in met.items():
        if isinstance(thing, Cell):
            copies[key] = _copy_of_cell(thing)
        elif isinstance(thing, MappingProxyType):
            copies[key] = remembered(dict(thing))
        elif not can_be_copied(thing):
            copies[key] = remembered(list(thing)) if _is_a_view(thing) else thing
    return deepcopy(value, copies)


def _is_a_view(thing: object) -> bool:
    """Say whether it shows what something else holds now, as ``table.values()`` does."""
    is_of_cells = isinstance(thing, Sequence) and is_ours(type(thing))
    return is_of_cells or isinstance(thing, MappingView)


def _copy_of_cell(cell: Cell) -> Cell:
    grid: Any = cell._grid
    if not isinstance(grid, Nowhere):
        unique_id = getattr(cell, "_id_on_board", None)
        grid = Past(
            grid.geometry, grid.parameters, grid.generation, cell._index, unique_id
        )
    return rebuild(type(cell), values_of(cell), grid)


class Past(Nowhere):
    """The grid and the place of a cell in a history: where it was, but not who was near."""

    _why_not = (
        "This cell is a copy that a measure kept. It has its fields and its position as "
        "they were then, but no board. Have the measure return what you need to know."
    )

    def __init__(
        self,
        geometry: Geometry,
        parameters: Any,
        generation: int,
        index: int,
        unique_id: int | None,
    ) -> None:
        super().__init__()
        self.geometry, self.parameters, self.generation = (
            geometry,
            parameters,
            generation,
        )
        self.index, self.unique_id, self.no_neighbours = index, unique_id, self

    def id_of(self, agent: Cell) -> int | None:
        return self.unique_id

    def note(self, clue: str) -> None:
        """The past never changes, so to read it is no clue that a run is unsettled."""

    def _refuse(self, *index: object) -> NoReturn:
        raise BadValueError(self._why_not)

    # It also stands for a state cell's neighbours. An empty tuple would count as none alive.
    __iter__ = __len__ = __getitem__ = _refuse

    def __repr__(self) -> str:
        return "<none that can be known>"

    def __bool__(self) -> bool:
        return True

    def __reduce__(self) -> Any:
        board = self.geometry, self.parameters, self.generation
        return Past, (*board, self.index, self.unique_id)
