"""Plots of a history."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from statistics import fmean, pstdev
from typing import TYPE_CHECKING, Any

from automata.errors import BadTypeError, BadValueError, brief
from automata.lab.sweeping import Sweep
from automata.legends import palette
from automata.parameters import is_number
from automata.records.columns import plot_hints
from automata.records.history import History
from automata.spelling import names_its_arguments

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@names_its_arguments
def plot(
    history: History | Sweep,
    *names: str,
    against: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a history with Matplotlib, in the cells' own colours, and return the Axes.

    For a sweep, it draws the mean over the seeds, in a band of one standard
    deviation. In a script, follow it with ``matplotlib.pyplot.show()``.

    >>> history = WaTor(20, 20, seed=1).run(30)
    >>> [curve.get_label() for curve in plot(history).lines]
    ['Fish', 'Shark']
    >>> plot(history, "Shark", against="Fish").figure.savefig("phase.png")

    Args:
        history: What `Controller.run` or `sweep` returned.
        names: The series to draw. The default is the measures if there are any,
            and otherwise every count but that of the blank cells or, for a board of
            numbers, the mean of each field.
        against: What goes along the bottom. The default is the generation, or a
            sweep's first parameter. Another series makes a phase plot.
        ax: Where to draw. The default is a new figure.
    """
    if not isinstance(history, History | Sweep):
        raise BadTypeError(
            f"plot() takes a history, as in plot(game.run(100)), not {brief(history)}."
        )
    against = getattr(against, "__name__", against)
    hints = plot_hints(history)
    chosen = [getattr(name, "__name__", name) for name in names] or [
        name for name in hints.usual if name != against
    ]
    series = {name: _numbers(name, history[name]) for name in chosen}
    if isinstance(history, Sweep):
        return _plot_sweep(
            history, series, against or [*history.parameters, "seed"][0], ax
        )
    across = history.generations if against is None else history[against]
    ax = ax or new_axes()
    styles = line_styles(hints.colours)
    curves = [
        ax.plot(across, values, label=name, **styles.get(name, {}))[0]
        for name, values in series.items()
    ]
    label(ax, against or "generation", curves, counts=hints.are_counts)
    return ax


def _plot_sweep(
    table: Sweep, series: dict[str, list[float]], against: str, ax: Axes | None
) -> Axes:
    """Draw a curve for each series, and for each setting of the other parameters."""
    others = [
        name
        for name in table.parameters
        if name != against and len(set(map(str, table[name]))) > 1
    ]
    groups: dict[str, dict[Any, list[float]]] = {}
    for name, values in series.items():
        for run, value in enumerate(values):
            if not table["error"][run] and not math.isnan(value):
                title = ", ".join(
                    [name, *(f"{other}={table[other][run]}" for other in others)]
                )
                x = table[against][run]
                x = (
                    x
                    if is_number(x)
                    else str(getattr(x, "__name__", x)).replace("$", r"\$")
                )
                groups.setdefault(title, {}).setdefault(x, []).append(value)
    ax, curves = ax or new_axes(), []
    for number, (title, points) in enumerate(groups.items()):
        xs = sorted(points) if all(map(is_number, points)) else list(points)
        colour = palette.DISTINCT[number % len(palette.DISTINCT)]
        means, low, high = zip(*(_summary(points[x]) for x in xs), strict=True)
        ax.fill_between(xs, low, high, color=colour, alpha=0.18, linewidth=0)
        curves += ax.plot(
            xs, means, marker="o", markersize=4, color=colour, label=title
        )
    label(ax, against, curves, counts=False)
    return ax


def _summary(values: list[float]) -> tuple[float, float, float]:
    """Return the mean, and a standard deviation each way, within what was seen."""
    mean, spread = fmean(values), pstdev(values)
    return mean, max(mean - spread, min(values)), min(mean + spread, max(values))


def new_axes() -> Axes:
    from matplotlib import pyplot as plt

    return plt.subplots(figsize=(7, 3.6), layout="constrained")[1]


def line_styles(colours: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """Return each name's colour, with dashes to tell apart those that share one."""
    from automata.view.image import hex_colour

    seen: Counter[str] = Counter()
    styles = {}
    for name, given in colours.items():
        colour = hex_colour(given, name)
        if min(bytes.fromhex(colour[1:])) > 215:  # Too pale to see on white.
            colour = "#999999"
        styles[name] = {
            "color": colour,
            "linestyle": ["-", "--", ":", "-."][seen[colour] % 4],
        }
        seen[colour] += 1
    return styles


def label(ax: Axes, across: str, curves: list[Any], *, counts: bool) -> None:
    """Name the axes and the curves. A name with $ in it is not taken for maths."""
    names = [curve.get_label() for curve in curves]
    ax.set_xlabel(across, parse_math=False)
    shared_unit = "cells" if counts else ""
    ax.set_ylabel(names[0] if len(names) == 1 else shared_unit, parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)
    if 0 < len(curves) <= 12:
        legend = ax.legend(
            curves,
            ["curve"] * len(curves),  # Matplotlib 3.9 would leave out a name like "_a".
            frameon=False,
            ncols=4,
            loc="lower left",
            bbox_to_anchor=(0, 1),
        )
        for text, name in zip(legend.get_texts(), names, strict=True):
            text.set(text=name, parse_math=False)


def _numbers(name: str, values: list[Any]) -> list[float]:
    try:
        return [float("nan") if value is None else float(value) for value in values]
    except (TypeError, ValueError):
        raise BadValueError(
            f"Cannot plot {name!r}, which is {brief(values)}, not numbers."
        ) from None
