"""History: the counts and measurements of a run, a list for each name."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from math import nan
from typing import Any

from automata.board.amounts import colours_of_means, means
from automata.board.columns import Columns, PlotHints
from automata.board.counting import census
from automata.board.layers import ground_census, worth_naming
from automata.board.showing.specimens import colours_by_name
from automata.core.base_controller import BaseController, grid_of
from automata.errors import brief

#: A function that is given the controller, as `until` and each measure are.
Question = Callable[[Any], object]


class History(Columns):
    """What `Controller.run` saw: a list for each name, from before the first step.

    For a board of numbers you can also ask for "mean" and, for records of numbers, for
    the mean of a field, as in ``history["mean v"]``. They are what `plot` then draws.

    >>> history = Life(9, 8).place("beacon").run(3)
    >>> history["alive"]
    [8, 6, 8, 6]
    >>> history
    History of generations 0 to 3
      dead   64 66 64 66
      alive  8 6 8 6
    """

    def __init__(self) -> None:
        #: The generation of each entry in the lists.
        self.generations: list[int] = []
        self._columns = {}
        self._means: list[dict[str, float]] = []

    def __getitem__(self, name: str) -> list[Any]:
        if self._means and name in self._means[0] and name not in self._columns:
            return [means.get(name, nan) for means in self._means]
        return super().__getitem__(name)

    def to_dict(self) -> dict[str, list[Any]]:
        """Return the columns, with "generation" first, ready for pandas.DataFrame."""
        columns = super().to_dict()
        if "generation" in columns:
            columns["generation (state)"] = columns.pop("generation")
        return {"generation": list(self.generations), **columns}

    def __repr__(self) -> str:
        if not self.generations:
            return "History of no generations"
        lines = [
            f"History of generations {self.generations[0]} to {self.generations[-1]}"
        ]
        names = list(self._columns)
        width = max(map(len, names[:10]))
        for name in names[:10]:
            series = self._columns[name]
            ends = series if len(series) <= 8 else [*series[:5], ..., *series[-2:]]
            lines.append(f"  {name:{width}}  {' '.join(map(_short, ends))}")
        if len(names) > 10:
            lines.append(f"  and {len(names) - 10} more")
        return "\n".join(lines)


def add_row(
    history: History, game: BaseController, measure: Mapping[str, Question]
) -> None:
    """Add the board as it is now to a history."""
    grid, columns = grid_of(game), history._columns
    above, below = census(grid), ground_census(grid)
    counts = above | below
    colours = history._hints.colours
    if not counts.keys() <= colours.keys():
        found = colours_by_name(grid)
        colours = {**colours, **dict.fromkeys(counts, "grey"), **found}
    row = counts | {name: function(game) for name, function in measure.items()}
    for name in above.keys() & columns.keys():
        marked = f"{name} (ground)"
        if marked in below and marked not in columns:  # A new kind has a state's name.
            columns[marked] = columns.pop(name)
    for name in row:
        if name not in columns:  # A kind that has just appeared had none until now.
            columns[name] = [0] * len(history.generations)
    for name, column in columns.items():
        column.append(row.get(name, 0))
    history.generations.append(grid.generation)
    kinds = [name for name in list(columns)[1:] if name not in below]
    usual = list(measure) or kinds + worth_naming(below) or list(columns)
    history._hints = PlotHints(usual, colours, are_counts=not measure)
    history._means.append(means(grid))
    if history._means[0] and not measure:
        colours = {**colours, **colours_of_means(history._means[0])}
        history._hints = PlotHints(list(history._means[0]), colours, are_counts=False)


def _short(value: object) -> str:
    if value is ...:
        return "…"
    return f"{value:.4g}" if isinstance(value, float) else brief(value)
