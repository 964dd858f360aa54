"""Plots of a history."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from automata.core.history import History
from automata.errors import BadTypeError, BadValueError, brief

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot(
    history: History, *names: str, against: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw a history with Matplotlib, in the cells' own colours, and return the Axes.

    In a script, follow it with ``matplotlib.pyplot.show()``, or save the figure.

    >>> history = WaTor(20, 20, seed=1).run(30)
    >>> [curve.get_label() for curve in plot(history).lines]
    ['Fish', 'Shark']
    >>> plot(history, "Shark", against="Fish").figure.savefig("phase.png")

    Args:
        history: What `Controller.run` returned.
        names: The series to draw. The default is the measures if there are any,
            and otherwise every count but that of the blank cells.
        against: A series to put along the bottom in place of the generation,
            which makes a phase plot.
        ax: Where to draw. The default is a new figure.
    """
    if not isinstance(history, History):
        raise BadTypeError(
            f"plot() takes a history, as in plot(game.run(100)), not {brief(history)}."
        )
    chosen = [getattr(name, "__name__", name) for name in names] or [
        name for name in history._usual_names() if name != against
    ]
    across = history.generations if against is None else history[against]
    series = {name: _numbers(name, history[name]) for name in chosen}
    ax = ax or new_axes()
    styles = line_styles(history._colours)
    curves = [
        ax.plot(across, values, label=name, **styles.get(name, {}))[0]
        for name, values in series.items()
    ]
    label(
        ax,
        getattr(against, "__name__", against) or "generation",
        curves,
        counts=not history._measured,
    )
    return ax


def new_axes() -> Axes:
    from matplotlib import pyplot as plt

    return plt.subplots(figsize=(7, 3.6), layout="constrained")[1]


def line_styles(colours: dict[str, Any]) -> dict[str, dict[str, Any]]:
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
    ax.set_ylabel(names[0] if len(names) == 1 else "cells" * counts, parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)
    if 0 < len(curves) <= 12:
        legend = ax.legend(
            curves,
            names,
            frameon=False,
            ncols=4,
            loc="lower left",
            bbox_to_anchor=(0, 1),
        )
        for text in legend.get_texts():
            text.set_parse_math(False)


def _numbers(name: str, values: list[Any]) -> list[float]:
    try:
        return [float("nan") if value is None else float(value) for value in values]
    except (TypeError, ValueError):
        raise BadValueError(
            f"Cannot plot {name!r}, which is {brief(values)}, not numbers."
        ) from None
