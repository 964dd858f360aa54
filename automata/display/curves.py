"""What a plot shows: curves worked out from a table, before anything is drawn."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from statistics import fmean, pstdev
from typing import Any

from attrs import frozen

from automata.analysis.sweeps.table import Sweep
from automata.board.columns import plot_hints
from automata.board.history import History
from automata.core.parameters.of_a_class import is_number
from automata.errors import BadValueError, UnknownNameError, brief, suggestion
from automata.pictures import palette
from automata.pictures.palette import Colour


@frozen
class Curve:
    """One named line. A value that is missing is NaN."""

    name: str
    #: Numbers, or else the names of things that have no order, such as boundaries.
    xs: Sequence[Any]
    ys: Sequence[float]
    #: With None, it gets the next of the usual colours.
    colour: Colour | None = None
    #: For a mean: the lower and the upper edge of the band round it.
    band: tuple[Sequence[float], Sequence[float]] | None = None

    @property
    def has_dots(self) -> bool:
        """A mean has a dot at each of its points, unless they would run together."""
        return self.band is not None and len(self.xs) <= 25


@frozen
class Plot:
    """Some curves, and what to write along the bottom."""

    curves: Sequence[Curve]
    across: str
    #: What all of the curves count, if they count the same thing.
    unit: str = ""

    @property
    def up(self) -> str:
        """What to write up the side."""
        return self.curves[0].name if len(self.curves) == 1 else self.unit


def of_history(history: History, names: Sequence[str], against: str | None) -> Plot:
    hints = plot_hints(history)
    xs = history.generations if against is None else history[against]
    curves = [
        Curve(name, xs, ys, hints.colours.get(name))
        for name, ys in _series(history, names, hints.usual, against).items()
    ]
    return Plot(curves, against or "generation", "cells" if hints.are_counts else "")


def of_lists(
    lists: Mapping[str, Any], names: Sequence[str], against: str | None
) -> Plot:
    for name in [*names, *filter(None, [against])]:
        if name not in lists:
            hint = suggestion(str(name), map(str, lists))
            raise UnknownNameError(f"The dictionary has no {brief(name)}. {hint}")
    bottom = None if against is None else _numbers(against, lists[against])
    curves = []
    for name, ys in _series(lists, names, list(lists), against).items():
        xs = range(len(ys)) if bottom is None else bottom
        if len(xs) != len(ys):
            raise BadValueError(
                f"Cannot plot the {len(ys)} numbers of {name!r} against the "
                f"{len(xs)} of {against!r}."
            )
        curves.append(Curve(str(name), xs, ys))
    return Plot(curves, against or "index")


def of_sweep(table: Sweep, names: Sequence[str], against: str | None) -> Plot:
    """Return a curve for each series, and for each setting of the other parameters."""
    series = _series(table, names, plot_hints(table).usual, against)
    against = against or (
        "generation" if table.every else [*table.parameters, "seed"][0]
    )
    others = [
        name
        for name in table.parameters
        if name != against and len(set(map(str, table[name]))) > 1
    ]
    groups: dict[str, list[range]] = {}
    for rows in table.runs:
        if not table["error"][rows[-1]]:
            settings = "".join(f", {n}={_place(table[n][rows[-1]])}" for n in others)
            groups.setdefault(settings, []).append(rows)
    curves: list[Curve] = []
    for (name, values), (settings, runs) in product(series.items(), groups.items()):
        points: dict[Any, list[float]] = {}
        for x, row in _rows_to_draw(table, runs, against):
            if not math.isnan(values[row]):
                points.setdefault(x, []).append(values[row])
        if points:
            curves.append(_mean(name + settings, points, len(curves)))
    return Plot(curves, against, next(iter(series)) if len(series) == 1 else "")


def _rows_to_draw(
    table: Sweep, runs: list[range], against: str
) -> Iterator[tuple[Any, int]]:
    """Yield each place along the bottom, with each row that counts there."""
    if not (table.every and against == "generation"):
        yield from ((_place(table[against][rows[-1]]), rows[-1]) for rows in runs)
        return
    # A run that has ended counts as it ended. Or else the mean would be of the survivors.
    generations = table["generation"]
    times = {generations[row] for rows in runs for row in rows[:-1]}
    times.add(max(generations[rows[-1]] for rows in runs))
    for time, rows in product(times, runs):
        if so_far := bisect_right(rows, time, key=generations.__getitem__):
            yield time, rows[so_far - 1]


def _place(value: Any) -> Any:
    return value if is_number(value) else str(getattr(value, "__name__", value))


def _mean(name: str, points: dict[Any, list[float]], number: int) -> Curve:
    xs = sorted(points) if all(map(is_number, points)) else list(points)
    means, low, high = zip(*(_summary(points[x]) for x in xs), strict=True)
    colour = palette.DISTINCT[number % len(palette.DISTINCT)]
    return Curve(name, xs, means, colour, band=(low, high))


def _summary(values: list[float]) -> tuple[float, float, float]:
    """Return the mean, and a standard deviation each way, within what was seen."""
    mean, spread = fmean(values), pstdev(values)
    return mean, max(mean - spread, min(values)), min(mean + spread, max(values))


def _series(
    table: Mapping[str, Any],
    names: Sequence[str],
    usual: Sequence[str],
    against: str | None,
) -> dict[str, list[float]]:
    chosen = names or [name for name in usual if name != against]
    return {name: _numbers(name, table[name]) for name in chosen}


def _numbers(name: str, values: Any) -> list[float]:
    try:
        if not isinstance(values, str | Mapping | set):
            return [math.nan if value is None else float(value) for value in values]
    except (TypeError, ValueError):
        pass
    raise BadValueError(
        f"Cannot plot {name!r}, which is {brief(values)}, not a list of numbers."
    )
