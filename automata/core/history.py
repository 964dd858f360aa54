"""History: the counts and measurements of a run, a list for each name."""

from collections.abc import Mapping
from typing import Any

from automata.core.cell import Colour
from automata.core.columns import Columns
from automata.errors import brief


class History(Columns):
    """What `Controller.run` saw: a list for each name, from before the first step.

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
        # For plots: each counted name's colour, with the blank one first.
        self._colours: dict[str, Colour] = {}
        self._measured: list[str] = []

    def _record(self, generation: int, values: Mapping[str, object]) -> None:
        for name in values:
            if name not in self._columns:
                self._columns[name] = [0] * len(self.generations)
        for name, series in self._columns.items():
            series.append(values.get(name, 0))
        self.generations.append(generation)

    def _usual_names(self) -> list[str]:
        """Return what is worth plotting: the measures, or else the non-blank counts."""
        return self._measured or list(self._columns)[1:] or list(self._columns)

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


def _short(value: object) -> str:
    if value is ...:
        return "…"
    return f"{value:.4g}" if isinstance(value, float) else brief(value)
