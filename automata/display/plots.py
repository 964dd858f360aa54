"""plot(): curves drawn with Matplotlib."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from automata import environment
from automata.analysis.sweeps.table import Sweep
from automata.board.history import History
from automata.display.curves import Curve, Plot, of_history, of_lists, of_sweep
from automata.errors import BadTypeError, brief
from automata.pictures.colours import for_a_line

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot(
    history: History | Sweep | Mapping[str, Iterable[float]],
    *names: str,
    against: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a history with Matplotlib, in the cells' own colours, and return the Axes.

    For a sweep, it draws the mean over the seeds, in a band of one standard
    deviation. With `every`, each combination has a line over time, on which a run that
    has ended counts as it ended. In a script, follow it with ``matplotlib.pyplot.show()``.

    >>> history = WaTor(20, 20, seed=1).run(30)
    >>> [curve.get_label() for curve in plot(history).lines]
    ['Fish', 'Shark']
    >>> plot(history, "Shark", against="Fish").figure.savefig("phase.png")
    >>> plot({"n": [1, 2, 3], "square": [1, 4, 9]}, against="n").get_ylabel()
    'square'

    Args:
        history: What `Controller.run` or `sweep` returned, or a dictionary of lists.
        names: The series to draw. The default is the measures if there are any,
            and otherwise every count but that of the blank cells or, for a board of
            numbers, the mean of each field.
        against: What goes along the bottom. The default is the generation, the first
            parameter of a sweep without `every`, or a list's index. Another series makes
            a phase plot.
        ax: Where to draw. The default is a new figure.
    """
    chosen = [getattr(name, "__name__", name) for name in names]
    found = _plot_of(history, chosen, getattr(against, "__name__", against))
    drawn: Axes = (
        environment.page.plot(found, ax) if environment.page else _draw(found, ax)
    )
    return drawn


def _plot_of(table: object, names: Sequence[str], against: str | None) -> Plot:
    match table:
        case History():
            return of_history(table, names, against)
        case Sweep():
            return of_sweep(table, names, against)
        case Mapping():
            return of_lists(table, names, against)
    raise BadTypeError(
        "plot() takes a history, as in plot(game.run(100)), or a dictionary of lists, "
        f"not {brief(table)}."
    )


def _draw(plot: Plot, ax: Axes | None) -> Axes:
    """Draw the curves, and name the axes. A name with $ in it is not taken for maths."""
    ax = ax or _new_axes()
    # Matplotlib puts an underscore before the name of a line that was given none.
    lines = [line for line in ax.lines if not str(line.get_label()).startswith("_")]
    for curve, style in zip(plot.curves, _styles(plot.curves), strict=True):
        xs = [x.replace("$", r"\$") if isinstance(x, str) else x for x in curve.xs]
        if curve.band:
            ax.fill_between(
                xs, *curve.band, color=style["color"], alpha=0.18, linewidth=0
            )
        if curve.has_dots:
            style |= {"marker": "o", "markersize": 4}
        lines += ax.plot(xs, curve.ys, label=curve.name, **style)
    ax.set_xlabel(plot.across, parse_math=False)
    ax.set_ylabel(plot.up, parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)
    if 0 < len(lines) <= 12:
        _add_legend(ax, lines)
    return ax


def _new_axes() -> Axes:
    from matplotlib import pyplot as plt

    return plt.subplots(figsize=(7, 3.6), layout="constrained")[1]


def _styles(curves: Sequence[Curve]) -> list[dict[str, Any]]:
    """Return each curve's colour, with dashes to tell apart those that share one."""
    seen: Counter[str] = Counter()
    styles: list[dict[str, Any]] = []
    for curve in curves:
        if curve.colour is None:
            styles.append({})
            continue
        colour = for_a_line(curve.colour, curve.name)
        dashes = ["-", "--", ":", "-."][seen[colour] % 4]
        styles.append({"color": colour, "linestyle": dashes})
        seen[colour] += 1
    return styles


def _add_legend(ax: Axes, lines: list[Any]) -> None:
    longest = max(len(line.get_label()) for line in lines)
    legend = ax.legend(
        lines,
        ["curve"] * len(lines),  # Matplotlib 3.9 would leave out a name like "_a".
        frameon=False,
        ncols=min(4, max(1, 80 // (longest + 8))),  # About 80 letters fit across.
        loc="lower left",
        bbox_to_anchor=(0, 1),
    )
    for text, line in zip(legend.get_texts(), lines, strict=True):
        text.set(text=line.get_label(), parse_math=False)
