"""The legend under a player's board: a swatch of each colour, with what it means."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from automata import looks
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.legends.kinds import KindLegend
from automata.legends.palette import Colour
from automata.legends.parts import names_of_parts, parts_of
from automata.legends.states import Unlimited
from automata.live.charts import in_figures
from automata.parameters import is_number
from automata.view.frame import Frame

T = TypeVar("T")

MOST_KINDS, MOST_STATES, MOST_EXAMPLES = 30, 10, 5
#: On a bigger board, examples are sought among about this many of the cells.
SAMPLE = 10_007


class Swatch(NamedTuple):
    name: str
    colour: Colour


def swatches(grid: Grid[Cell], frame: Frame) -> list[Swatch]:
    """Return the legend of a board, given the frame that shows it."""
    colours = looks.colours_by_name(grid)

    def named(names: Sequence[str]) -> list[Swatch]:
        return [Swatch(name, frame.theme.apply(colours[name])) for name in names]

    kinds = []
    if isinstance(grid.legend, KindLegend):
        kinds = named(list(grid.legend.by_name)[:MOST_KINDS])
        if grid.ground is None:
            return kinds
        del kinds[0]  # The ground shows in place of the background.
    states = grid.layers[-1]
    if isinstance(states.legend, Unlimited):
        return kinds + _examples(states, frame)
    names = _spread(list(looks.specimens(states)), MOST_STATES)
    if grid.ground is not None:
        names = [looks.ground_name(grid, name) for name in names]
    return kinds + named(names)


def _examples(grid: Grid[Any], frame: Frame) -> list[Swatch]:
    """Where there are too many states to list, return a few that are on the board."""
    cells = frame.cells
    somewhere = {cells[i]: i for i in range(0, len(cells), len(cells) // SAMPLE + 1)}
    if frame.backdrops:
        somewhere = {frame.backdrops[look]: i for look, i in somewhere.items()}
    states = {look: grid.cell_at(i).state for look, i in somewhere.items()}
    in_order = sorted(states, key=lambda look: _numbers_in(states[look]))
    return [
        Swatch(_in_words(states[look]), frame.colours[look])
        for look in _spread(in_order, MOST_EXAMPLES)
    ]


def _numbers_in(state: object) -> list[Any]:
    return [part for part in parts_of(state) or [state] if is_number(part)]


def _in_words(state: object) -> str:
    fields = zip(names_of_parts(state), map(in_figures, parts_of(state)), strict=True)
    named = [text if name.isdigit() else f"{name} {text}" for name, text in fields]
    return ", ".join(named[:4]) or in_figures(state)


def _spread(items: list[T], most: int) -> list[T]:
    """Return all of the items or, if there are too many, some from the first to the last."""
    if len(items) <= most:
        return items
    return [items[n * (len(items) - 1) // (most - 1)] for n in range(most)]
