"""What a plot shows: curves worked out from a table, before anything is drawn."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean, pstdev
from typing import Any

from attrs import frozen

from automata.analysis.sweeps.sweeping import Sweep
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
    against = against or [*table.parameters, "seed"][0]
    others = [
        name
        for name in table.parameters
        if name != against and len(set(map(str, table[name]))) > 1
    ]
    groups: dict[str, dict[Any, list[float]]] = {}
    for name, values in series.items():
        for run, value in enumerate(values):
            if not table["error"][run] and not math.isnan(value):
                settings = [f"{other}={table[other][run]}" for other in others]
                points = groups.setdefault(", ".join([name, *settings]), {})
                points.setdefault(_place(table[against][run]), []).append(value)
    curves = [_mean(*group, number) for number, group in enumerate(groups.items())]
    return Plot(curves, against)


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
