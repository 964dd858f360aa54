"""States as amounts: an array of them, their means, and a shade for each.

With @singledispatch, the array grids have their own versions, in fast/showing.py.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import singledispatch
from itertools import cycle
from math import isfinite
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from automata.core.catalogues.catalogue import Catalogue
from automata.core.catalogues.states import Listed, StateCatalogue, Unlimited
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.core.records import names_of_parts, parts_of
from automata.errors import BadTypeError, UnknownNameError, brief, suggestion
from automata.pictures import palette

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray


def values(grid: Grid[Cell], field: str | int | None) -> NDArray[Any]:
    """Return the states, or one field of each, as an array shaped (height, width)."""
    if not isinstance(grid.catalogue, StateCatalogue):
        raise BadTypeError(
            "This board's cells are agents, which have no state. For their kinds, use "
            "numpy.asarray(game); for their ground, game.ground.values()."
        )
    board = grid.geometry.rectangle("an array")
    return column(grid, part_for(grid, field)).reshape(board.height, board.width)


def part_for(grid: Grid[Cell], field: str | int | None) -> int | None:
    """Return the place of a field among the parts of a grid's states."""
    if field is None:
        return None
    if not isinstance(grid.catalogue, StateCatalogue):
        raise BadTypeError(
            "field= is for the fields of a state, and this board's cells are agents. "
            "For their ground, use game.ground."
        )
    names = names_of_parts(grid.catalogue.blank)
    if str(field) not in names:
        hint = suggestion(str(field), names) if names else "Give no field."
        raise UnknownNameError(
            f"The states of {grid.catalogue.owner} have no field {brief(field)}. {hint}"
        )
    return names.index(str(field))


def as_array(grid: Grid[Cell], dtype: DTypeLike | None) -> NDArray[Any]:
    """Return the states if they are numbers, and else their numbers, as [y, x]."""
    import numpy as np

    board = grid.geometry.rectangle("an array")
    if needs_states(grid.catalogue):
        states = values(grid, None)
        return np.asarray(states * 1 if states.dtype == bool else states, dtype)
    numbers = np.array(grid.numbers(), np.int64 if dtype is None else dtype)
    return numbers.reshape(board.height, board.width)


def needs_states(catalogue: Catalogue) -> bool:
    """Say whether the states are numbers, and are not just 0, 1, 2 and so on."""
    if not (catalogue.are_numbers and isinstance(catalogue, Listed)):
        return catalogue.are_numbers
    return catalogue.states != tuple(range(len(catalogue.states)))


@singledispatch
def column(grid: Any, part: int | None) -> NDArray[Any]:
    """Return a new array of every cell's state, or of one part of it.

    Its type is one that holds the blank too or, if the states are listed, all of them.
    """
    is_listed = isinstance(grid.catalogue, Listed)
    states = list(grid.catalogue.states)
    states += [] if is_listed else [cell.state for cell in grid.cells]
    found = array_of(states if part is None else [parts_of(s)[part] for s in states])
    return found[grid.numbers()] if is_listed else found[1:]


def array_of(items: Sequence[Any]) -> NDArray[Any]:
    """Return an array that holds some values, with 64 bits for each if they are numbers.

    Left to itself, NumPy would use 32 bits for whole numbers in a browser.
    """
    import numpy as np

    types, classes = set(map(type, items)), tuple[type, ...]()
    if types == {str}:
        return np.array(items, np.str_)
    for more, dtype in [
        ((bool, np.bool_), np.bool_),
        ((Integral,), np.int64),
        ((float, np.floating), np.float64),
    ]:
        classes += more
        if all(issubclass(cls, classes) for cls in types):
            with suppress(OverflowError):  # Then they stay as Python's own numbers.
                return np.array(items, dtype)
            break
    return np.fromiter(items, object, len(items))


def amount_names(catalogue: object) -> list[str]:
    """Return "" for a board of numbers, the fields for records of numbers, or nothing."""
    if not isinstance(catalogue, Unlimited):
        return []
    if catalogue.are_numbers:
        return [""]
    is_numeric = all(isinstance(part, Real) for part in parts_of(catalogue.blank))
    return list(names_of_parts(catalogue.blank)) if is_numeric else []


def amounts(grid: Any) -> list[Sequence[float]]:
    """Return every cell's number for each of `amount_names`, if they all have one."""
    states = [cell.state for cell in grid.cells]
    size = len(amount_names(grid.catalogue))
    if grid.catalogue.are_numbers:
        return [states]
    columns: list[Sequence[float]] = list(zip(*map(parts_of, states), strict=False))
    types = {cls for numbers in columns for cls in map(type, numbers)}
    is_numeric = all(issubclass(cls, Real) for cls in types)
    return columns if is_numeric and len(columns) == size else []


def mean_names(grid: Grid[Cell]) -> list[str]:
    """Return "mean" for a board of numbers, or a name such as "mean v" for each field.

    A mean would jump whenever an endless board grew, so that has a "total" instead.
    """
    word = "total" if grid.geometry.is_endless else "mean"
    return [f"{word} {name}".strip() for name in amount_names(grid.catalogue)]


def means(grid: Grid[Cell]) -> dict[str, float]:
    """Return the mean of each field, by its name, if there are any."""
    if not (names := mean_names(grid)):
        return {}
    try:
        found = mean_of_each(grid)
    except OverflowError:  # A whole number may be too big to be a float.
        return {}
    if grid.geometry.is_endless:  # The total is of how far each is from the blank.
        blank = grid.catalogue.blank
        pairs = zip(found, parts_of(blank) or [blank], strict=False)
        found = [(mean - level) * grid.geometry.area for mean, level in pairs]
    # A chart has no place for infinity or NaN.
    named = zip(names, found, strict=False)
    return {name: mean for name, mean in named if isfinite(mean)}


def colours_of_means(names: Iterable[str]) -> dict[str, palette.Colour]:
    return dict(zip(names, cycle(palette.DISTINCT), strict=False))


@singledispatch
def mean_of_each(grid: Any) -> list[float]:
    return [float(sum(numbers) / len(numbers)) for numbers in amounts(grid)]


@singledispatch
def shading(grid: Any) -> Sequence[int] | None:
    """Return each cell's index into `palette.SHADES`, or None if states are not numbers.

    A record is shaded by the first of its fields in which the cells differ from blank.
    """
    blanks = (
        [grid.catalogue.blank]
        if grid.catalogue.are_numbers
        else parts_of(grid.catalogue.blank)
    )
    levels = None
    for numbers, blank in zip(amounts(grid), blanks, strict=False):
        distances = [palette.distance(number, blank) for number in numbers]
        furthest = max((abs(d) for d in distances if isfinite(d)), default=0)
        is_whole = isinstance(blank, int) and not isinstance(blank, bool)
        levels = [
            palette.shade_number(d, furthest, is_whole=is_whole) for d in distances
        ]
        if any(distances):
            break
    return levels
