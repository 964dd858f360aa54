"""Specimens and brushes: one example of each thing that a board can hold.

A symbol or a colour may be a property, so the only way to learn how a state or a kind
looks is to ask a cell. A *specimen* is a cell that is kept for that.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from automata.board.counting import tally
from automata.board.layers import ground_name
from automata.board.showing.one_cell import colour_of
from automata.board.showing.spare_colours import kinds_that_look_alike, spare_colour
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.catalogues.states import Listed, StateCatalogue, Unlimited
from automata.core.cell import Cell
from automata.core.fields import (
    declared_fields,
    link,
    rebuild,
    set_field,
    stand_beside,
    values_of,
)
from automata.core.grid import Grid
from automata.core.parameters.in_force import in_force
from automata.core.parameters.of_a_class import is_number
from automata.mistakes.whose_code import is_ours
from automata.pictures.palette import Colour


def specimens(grid: Grid[Cell]) -> dict[str, Cell]:
    """Return a cell for each name in the census."""
    catalogue = grid.catalogue
    if isinstance(catalogue, KindCatalogue):
        return {name: _agent_of(grid, cls) for name, cls in catalogue.by_name.items()}
    assert isinstance(catalogue, StateCatalogue)
    states = catalogue.states
    if isinstance(catalogue, Unlimited):
        states = (*states, *tally(grid))
    first = {catalogue.name(state): state for state in reversed(states)}
    return {name: _cell_in(grid, first[name]) for name in reversed(first)}


def specimens_of_values(grid: Grid[Cell]) -> Iterator[tuple[Any, Cell]]:
    """Yield each value that can be written to the grid, with a cell that shows it."""
    for value, cell in zip(
        grid.catalogue.values, specimens(grid).values(), strict=False
    ):
        getter = getattr(type(cell).symbol, "fget", None)
        if isinstance(grid.catalogue, KindCatalogue) and getter and not is_ours(getter):
            yield from _specimens_of_kind(grid, value)
        else:
            yield value, cell


def _specimens_of_kind(grid: Grid[Cell], cls: type[Cell]) -> Iterator[tuple[Any, Cell]]:
    """For a symbol that may show a field, such as a heading, use the agents there are."""
    agents = {agent.symbol: agent for agent in grid.cells_of([cls])}
    if (new := _new_agent(grid, cls)) is not None:
        agents.pop(new.symbol, None)
        yield cls, new
    yield from ((grid.catalogue.accept(agent), agent) for agent in agents.values())


def _agent_of(grid: Grid[Cell], cls: type[Cell]) -> Cell:
    for index in grid.indices_of(cls):
        there = [agent for agent in grid.agents_at(index) if type(agent) is cls]
        return there[0] if there else grid.cell_at(index)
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


@in_force
def colours_by_name(grid: Grid[Cell]) -> dict[str, Colour]:
    """Return a colour for each name in the census, and in the ground's."""
    colours = {name: colour_of(grid, cell) for name, cell in specimens(grid).items()}
    if grid.ground is not None:
        below = colours_by_name(grid.ground)
        colours |= {ground_name(grid, name): below[name] for name in below}
    for name in kinds_that_look_alike(grid):
        colours[name] = spare_colour(list(colours.values()))
    return colours


def brushes(grid: Grid[Cell]) -> dict[str, Any]:
    """Return the values that it makes sense to draw with, by name, the blank first."""
    catalogue, blank = grid.catalogue, grid.catalogue.blank
    if isinstance(catalogue, KindCatalogue):
        return dict(catalogue.by_name)
    if isinstance(catalogue, Listed):
        return dict(zip(catalogue.names, catalogue.states, strict=True))
    if is_number(blank):
        more = range(1, 5) if isinstance(blank, int) else (1.0, 0.5)
        return {str(blank + step): blank + step for step in (0, *more)}
    commonest = [state for state, _ in Counter(tally(grid)).most_common(6)]
    others = [state for state in commonest if state != blank]
    return {"blank": blank} | {f"sample {n}": s for n, s in enumerate(others, 1)}
