"""Blocks: an array of numbers, checked and made ready for one board."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import singledispatch
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from attrs import frozen

from automata.board.amounts import array_of, needs_states
from automata.board.filling.numbers import holds_numbers
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.core.records import names_of_parts, parts_of
from automata.errors import BadValueError, brief
from automata.patterns.cells import Position
from automata.patterns.maps.table import first_place

if TYPE_CHECKING:
    from numpy.typing import NDArray

#: Given the x and y of a number, returns how an error about it begins.
Where = Callable[[int, int], str]


@frozen(eq=False)
class Block:
    """A value for every cell of a box."""

    #: They are [y, x].
    numbers: NDArray[Any]
    #: The value that each number stands for. If there is none, they stand for themselves.
    legend: Sequence[Any] = ()
    #: The part of each state that is to be set, or None for all of it.
    part: int | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self.numbers.shape[1], self.numbers.shape[0]

    def values(self) -> Iterator[tuple[Position, Any]]:
        for y, row in enumerate(self.numbers):
            for x, number in enumerate(row.tolist()):
                yield (x, y), self.legend[number] if self.legend else number


@singledispatch
def copy_in(grid: Any, block: Block, rows: list[int], columns: list[int]) -> bool:
    """Copy a block to some rows and columns in one go, and say whether that was possible.

    Only the grids on arrays can do it, in fast/placing.py.
    """
    return False


def blank_of(grid: Grid[Cell], part: int | None) -> Any:
    """Return the blank value of a grid, or one part of it."""
    blank = grid.catalogue.blank
    return blank if part is None else parts_of(blank)[part]


def takes_any_number(grid: Grid[Cell], part: int | None) -> bool:
    """Say whether the states, or that part of them, are numbers that are not listed."""
    return (
        holds_numbers(grid) if part is None else isinstance(blank_of(grid, part), Real)
    )


def block_of(
    grid: Grid[Cell],
    numbers: NDArray[Any],
    part: int | None,
    where: Where = "At ({}, {}) of the array".format,
) -> Block:
    """Return the block for an array of states or state numbers. A masked one is blank."""
    import numpy as np

    blank, catalogue = blank_of(grid, part), grid.catalogue
    if takes_any_number(grid, part):
        return Block(_like(blank, _filled(numbers, blank), where), part=part)
    if part is not None:
        raise BadValueError(
            f"That field holds values such as {brief(blank)}, and not numbers. "
            "Give a list of rows of such values."
        )
    if needs_states(catalogue):
        numbers, states = _filled(numbers, blank), array_of(catalogue.values)
        order = states.argsort()
        found = order[np.searchsorted(states[order], numbers).clip(max=len(order) - 1)]
        is_wrong = states[found] != numbers
    else:
        numbers, count = _filled(numbers, 0), len(catalogue.values)
        if numbers.dtype.kind in "biu" and 0 <= numbers.min() <= numbers.max() < count:
            return Block(numbers, catalogue.values)  # A huge array is not copied.
        is_wrong = ~np.isin(numbers, range(count))
        found = np.where(is_wrong, 0, numbers).astype(np.intp)
    if is_wrong.any():
        x, y = first_place(is_wrong)
        raise BadValueError(f"{where(x, y)}: {_not_a_value(grid, numbers[y, x])}")
    return Block(found, catalogue.values)


def _filled(numbers: Any, blank: float) -> NDArray[Any]:
    """Return an array with the blank in place of each number that is masked."""
    import numpy as np

    mask = getattr(numbers, "mask", np.False_)
    plain = np.asarray(numbers)
    return np.where(mask, array_of([blank]), plain) if mask.any() else plain


def _like(blank: Any, numbers: NDArray[Any], where: Where) -> NDArray[Any]:
    """Return numbers with the type of the blank, if that changes none of them."""
    if (is_nan := numbers != numbers).any():
        raise BadValueError(
            f"{where(*first_place(is_nan))}: NaN is not a state. To make such cells "
            "blank, give numpy.ma.masked_invalid(array)."
        )
    kind = numbers.dtype.kind
    if isinstance(blank, bool):
        if (is_wrong := (numbers != 0) & (numbers != 1)).any():
            raise BadValueError(
                f"{where(*first_place(is_wrong))}: that field is True or False, so use 1 or 0."
            )
        return numbers.astype(bool)
    if isinstance(blank, Integral):
        return numbers * 1 if kind == "b" else numbers
    is_exact = kind in "biu" and -(2**53) <= numbers.min() <= numbers.max() <= 2**53
    return numbers.astype(float) if is_exact and isinstance(blank, float) else numbers


def _not_a_value(grid: Grid[Cell], number: object) -> str:
    catalogue: Any = grid.catalogue
    owner, names = grid.cell_type.__name__, names_of_parts(catalogue.blank)
    if catalogue.are_numbers and not isinstance(catalogue.blank, bool):
        return f"{number} is not a state of {owner}. Use {catalogue.allowed}."
    if grid.ground is not None:
        return (
            f"{number} is not a kind's number. For the ground, use game.ground.place()."
        )
    if names:
        return (
            f"{number} is not a state of {owner}, whose states have fields. Say which "
            f"one to set, as in place(..., field={names[0]!r})."
        )
    return (
        f"this {owner} board has no state number {number}; they are the whole numbers "
        f"from 0 to {len(catalogue.values) - 1}. Use a rule with more states, or one "
        "whose states are numbers, as with blank = 0.0."
    )
