"""Small text pictures for explanations and failed checks."""

from collections.abc import Callable, Mapping
from operator import add
from typing import Any

from automata.board.showing.spaces_as_text import USUAL_COLUMNS, side_by_side
from automata.core.neighbourhood import Neighbourhood, Offset
from automata.core.spaces.lattice import Coordinates, Lattice
from automata.core.spaces.space import NumberedSpace
from automata.errors import brief
from automata.patterns import pipes

#: A picture shows this many of a node's neighbours, and this far round any other cell.
MOST_LISTED, FURTHEST = 12, 7


def picture_round(
    space: NumberedSpace,
    position: Any,
    shape: Neighbourhood,
    symbol: Callable[[int], str],
) -> list[str]:
    """Return the lines that show one cell among its neighbours, in any space."""
    if not isinstance(space, Lattice):
        return _listed(space, space.index(position), shape, symbol)
    layers: dict[Coordinates, dict[Offset, str]] = {}
    for step in [*space.steps(position, shape), (0,) * len(position)]:
        index = space.find(*map(add, position, step))
        if index is not None and max(map(abs, step)) <= FURTHEST:
            layers.setdefault(step[2:], {})[step[0], step[1]] = symbol(index)
    if () in layers:
        return around(layers[()])
    gaps = {offset: "" for layer in layers.values() for offset in layer}
    pictures = [
        [f"   z = {position[2] + dz}", *around(gaps | layer, is_its_layer=dz == 0)]
        for (dz,), layer in sorted(layers.items())
    ]
    return list(side_by_side(pictures, USUAL_COLUMNS))


def _listed(
    space: NumberedSpace, index: int, shape: Neighbourhood, symbol: Callable[[int], str]
) -> list[str]:
    others = space.around(index, shape)
    lines = [f"  [{symbol(index)}] {brief(space.position(index))}"]
    lines += [
        f"   {symbol(i)}  {brief(space.position(i))}" for i in others[:MOST_LISTED]
    ]
    if len(others) > MOST_LISTED:
        lines.append(f"   and {len(others) - MOST_LISTED:,} more neighbours")
    return lines if others else [*lines, "   It has no neighbours."]


def around(symbols: Mapping[Offset, str], *, is_its_layer: bool = True) -> list[str]:
    """Return the rows of a neighbourhood, with the cell itself in brackets."""
    pipes.keep_clear_of(symbols.values)
    columns, rows = (
        range(min(steps), max(steps) + 1) for steps in zip(*symbols, strict=True)
    )
    width = max(map(len, symbols.values()))

    def shown(offset: Offset) -> str:
        symbol = symbols.get(offset, "").rjust(width)
        return f"[{symbol}]" if offset == (0, 0) and is_its_layer else f" {symbol} "

    return [("  " + "".join(shown((dx, dy)) for dx in columns)).rstrip() for dy in rows]
