"""Specimens and brushes: one example of each thing that a board can hold.

A symbol or a colour may be a property, so the only way to learn how a state or a kind
looks is to ask a cell. A *specimen* is a cell that is kept for that.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from automata.fields import (
    declared_fields,
    link,
    rebuild,
    set_field,
    stand_beside,
    values_of,
)
from automata.legends.kinds import KindLegend
from automata.legends.palette import Colour
from automata.legends.states import Listed, StateLegend, Unlimited
from automata.looks.cells import colour_of
from automata.looks.counting import tally
from automata.looks.heirs import heirs, spare_colour
from automata.looks.layers import ground_name
from automata.origins import is_ours
from automata.parameters import is_number

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid


def specimens(grid: Grid[Cell]) -> dict[str, Cell]:
    """Return a cell for each name in the census."""
    legend = grid.legend
    if isinstance(legend, KindLegend):
        return {name: _agent_of(grid, cls) for name, cls in legend.by_name.items()}
    assert isinstance(legend, StateLegend)
    states = legend.states
    if isinstance(legend, Unlimited):
        states = (*states, *tally(grid))
    first = {legend.name(state): state for state in reversed(states)}
    return {name: _cell_in(grid, first[name]) for name in reversed(first)}


def looks_of_values(grid: Grid[Cell]) -> Iterator[tuple[Any, Cell]]:
    """Yield each value that can be written to the grid, with a cell that shows it."""
    for value, cell in zip(grid.legend.values, specimens(grid).values(), strict=False):
        getter = getattr(type(cell).symbol, "fget", None)
        if isinstance(grid.legend, KindLegend) and getter and not is_ours(getter):
            yield from _looks_of_kind(grid, value)
        else:
            yield value, cell


def _looks_of_kind(grid: Grid[Cell], cls: type[Cell]) -> Iterator[tuple[Any, Cell]]:
    """For a symbol that may show a field, such as a heading, use the agents there are."""
    agents = {agent.symbol: agent for agent in grid.cells if type(agent) is cls}
    if (new := _new_agent(grid, cls)) is not None:
        agents.pop(new.symbol, None)
        yield cls, new
    yield from ((grid.legend.accept(agent), agent) for agent in agents.values())


def _agent_of(grid: Grid[Cell], cls: type[Cell]) -> Cell:
    for index in grid.indices_of(cls):
        return grid.cell_at(index)
    if (agent := _new_agent(grid, cls)) is None:
        agent = rebuild(cls, dict.fromkeys(declared_fields(cls), 0))
        stand_beside(agent, grid.cell_at(0))
    return agent


def _new_agent(grid: Grid[Cell], cls: type[Cell]) -> Cell | None:
    try:
        agent = cls()
    except TypeError:  # It has a field with no default, so there is no typical one.
        return None
    stand_beside(agent, grid.cell_at(0))
    return agent


def _cell_in(grid: Grid[Cell], state: object) -> Cell:
    model = grid.cell_at(0)
    cell = rebuild(grid.cell_type, values_of(model) | {"state": state})
    link(cell, grid, 0)
    set_field(cell, "neighbours", model.neighbours)
    return cell


def colours_by_name(grid: Grid[Cell]) -> dict[str, Colour]:
    """Return a colour for each name in the census, and in the ground's."""
    colours = {name: colour_of(grid, cell) for name, cell in specimens(grid).items()}
    if grid.ground is not None:
        below = colours_by_name(grid.ground)
        colours |= {ground_name(grid, name): below[name] for name in below}
    for name in heirs(grid):
        colours[name] = spare_colour(list(colours.values()))
    return colours


def brushes(grid: Grid[Cell]) -> dict[str, Any]:
    """Return the values that it makes sense to draw with, by name, the blank first."""
    legend, blank = grid.legend, grid.legend.blank
    if isinstance(legend, KindLegend):
        return dict(legend.by_name)
    if isinstance(legend, Listed):
        return dict(zip(legend.names, legend.states, strict=True))
    if is_number(blank):
        more = range(1, 5) if isinstance(blank, int) else (1.0, 0.5)
        return {str(blank + step): blank + step for step in (0, *more)}
    commonest = [state for state, _ in Counter(tally(grid)).most_common(6)]
    others = [state for state in commonest if state != blank]
    return {"blank": blank} | {f"sample {n}": s for n, s in enumerate(others, 1)}
