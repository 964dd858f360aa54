"""The versions, for a FastController, of the functions that show amounts and colours."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from automata.board.amounts import column, mean_of_each, shading
from automata.board.showing.painting import (
    Paint,
    by_colour,
    has_the_usual_colours,
    paint_of,
)
from automata.fast.formulas.colouring import Colouring
from automata.fast.number_grid import NumberGrid
from automata.fast.rule_grid import RuleGrid
from automata.fast.tools import Array
from automata.pictures import palette


@column.register
def _column(grid: NumberGrid, part: int | None) -> Array:
    if part is None and not grid.catalogue.are_numbers:
        return column.dispatch(object)(grid, part)
    return grid.engine.parts[part or 0].flatten()


@mean_of_each.register
def _mean_of_each(grid: NumberGrid) -> list[float]:
    with np.errstate(all="ignore"):
        return [float(part.mean()) for part in grid.engine.parts]


@shading.register
def _shading(grid: NumberGrid) -> Any:
    for part, blank in zip(grid.engine.parts, grid.coding.nothing, strict=True):
        distances = part.ravel() - float(blank)
        if distances.any():
            break
    furthest = np.abs(distances[np.isfinite(distances)]).max(initial=0)
    distances = np.nan_to_num(distances, posinf=palette.FAR, neginf=-palette.FAR)
    shares = palette.share(distances, furthest, is_whole=type(blank) is int)
    darkness = np.rint(shares.clip(-1, 1) * palette.DARKEST).astype(np.intp)
    return darkness % len(palette.SHADES)


@by_colour.register
def _by_colour(grid: RuleGrid, blank: Paint) -> tuple[Sequence[Any], list[Paint]]:
    """Work out a `colour` property from its record, as a step does with next_state."""
    coding, parts = grid.in_parts()
    if has_the_usual_colours(grid.cell_type):
        return _by_state(grid, parts, blank)
    colouring = grid.colouring
    if colouring is None or not colouring.suits(grid.rule, coding):
        colouring = grid.colouring = Colouring(grid.rule, coding, grid.geometry)
    if (found := colouring.of(parts, grid.generation)) is None:
        return by_colour.dispatch(object)(grid, blank)
    cells, colours, in_doubt = found
    paints = {blank: 0}
    numbers = [paints.setdefault((blank[0], colour), len(paints)) for colour in colours]
    cells = np.array(numbers, np.intp)[cells]
    for index in in_doubt:
        cells[index] = paints.setdefault(
            paint_of(grid, grid.cell_at(index)), len(paints)
        )
    return cells, list(paints)  # type: ignore[return-value]


def _by_state(grid: RuleGrid, parts: Any, blank: Paint) -> tuple[Any, list[Paint]]:
    """Ask just one cell in each state for its colour."""
    cells = np.zeros(grid.geometry.area, np.int64)
    for part in parts:  # Number the states, taking in one more field each time.
        found, numbers = np.unique(part.ravel(), return_inverse=True)
        _, firsts, cells = np.unique(
            cells * len(found) + numbers, return_index=True, return_inverse=True
        )
    paints = [paint_of(grid, grid.cell_at(index)) for index in firsts.tolist()]
    in_order = {paint: n for n, paint in enumerate(dict.fromkeys([blank, *paints]))}
    return np.array([in_order[paint] for paint in paints])[cells], list(in_order)
