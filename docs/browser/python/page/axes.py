"""What plot() returns in the page: a few methods of Matplotlib's Axes, drawn as SVG."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle
from typing import Any, NoReturn
from xml.etree.ElementTree import Element

from automata.display.curves import Curve, Plot
from automata.errors import BadValueError, brief
from automata.pictures.colours import for_a_line, hex_colour
from page import svg
from page.scales import Limits, Scale

WIDTH, HEIGHT, LEFT, RIGHT, BOTTOM, ROW = 640, 340, 72, 624, 292, 20
#: Matplotlib's first colours, so that a plot looks like the one that was built.
COLOURS = ["#1f77b4", "#ff7f0e", "#2ca02c", "#d62728", "#9467bd", "#8c564b", "#e377c2"]
DASHES = {"-": "none", "--": "7 4", ":": "2 4", "-.": "8 3 2 3"}

Style = dict[str, str]


class Axes:
    def __init__(self) -> None:
        self._curves: list[Curve] = []
        self._labels = {"title": "", "x": "", "y": ""}
        self._limits: dict[str, Limits] = {"x": (None, None), "y": (None, None)}
        self._is_log = {"x": False, "y": False}
        #: Straight lines across the plot: the axis, the value on it and the style.
        self._marks: list[tuple[str, float, Style]] = []

    def add(self, plot: Plot) -> None:
        self._curves += plot.curves
        self._labels |= {"x": plot.across, "y": plot.up}

    def __repr__(self) -> str:
        names = ", ".join(curve.name for curve in self._curves)
        return f"A plot of {names}, against {self._labels['x']}"

    # These have the names and the first arguments that they have in Matplotlib.

    def set(self, **settings: Any) -> None:
        for name, value in settings.items():
            getattr(self, f"set_{name}")(value)

    def set_title(self, label: object) -> None:
        self._labels["title"] = str(label)

    def set_xlabel(self, xlabel: object) -> None:
        self._labels["x"] = str(xlabel)

    def set_ylabel(self, ylabel: object) -> None:
        self._labels["y"] = str(ylabel)

    def set_xlim(self, left: Any = None, right: Any = None) -> None:
        self._limits["x"] = _limits(left, right)

    def set_ylim(self, bottom: Any = None, top: Any = None) -> None:
        self._limits["y"] = _limits(bottom, top)

    def set_xscale(self, value: str) -> None:
        self._is_log["x"] = _is_log(value)

    def set_yscale(self, value: str) -> None:
        self._is_log["y"] = _is_log(value)

    def axvline(self, x: float = 0, color: Any = "grey", linestyle: str = "-") -> None:
        self._marks.append(("x", float(x), _style(color, linestyle)))

    def axhline(self, y: float = 0, color: Any = "grey", linestyle: str = "-") -> None:
        self._marks.append(("y", float(y), _style(color, linestyle)))

    def __getattr__(self, name: str) -> NoReturn:
        have = ", ".join(n for n in vars(Axes) if n.startswith(("set", "ax")))
        raise AttributeError(
            f"The page draws a plot without Matplotlib, so it has no {name}. It has {have}."
        )

    # Drawing.

    def _repr_svg_(self) -> str:
        root = svg.picture(WIDTH, HEIGHT)
        root.set("font-size", "13")
        svg.add(root, "rect", width=WIDTH, height=HEIGHT, fill="white")
        styles = list(self._styles())
        top = self._draw_legend(root, styles)
        x, y = (
            self._scale("x", range(LEFT, RIGHT)),
            self._scale("y", range(BOTTOM, top)),
        )
        self._draw_axes(root, x, y, top)
        # A picture inside a picture cuts off whatever lies beyond the limits.
        size = {"width": RIGHT - LEFT, "height": BOTTOM - top}
        box = f"{LEFT} {top} {RIGHT - LEFT} {BOTTOM - top}"
        area = svg.add(root, "svg", "", x=LEFT, y=top, viewBox=box, fill="none", **size)
        for axis, value, style in self._marks:
            down, across = f"M{x.pixel(value)} 0V999", f"M0 {y.pixel(value)}H999"
            svg.add(area, "path", "", d=down if axis == "x" else across, **style)
        for curve, style in zip(self._curves, styles, strict=True):
            _draw_curve(area, curve, x, y, style)
        return svg.as_text(root)

    def _styles(self) -> Iterator[Style]:
        """Yield each curve's colour, with dashes to tell apart those that share one."""
        usual, seen = cycle(COLOURS), Counter[str]()
        for curve in self._curves:
            colour = for_a_line(curve.colour or next(usual), curve.name)
            yield _style(colour, list(DASHES)[seen[colour] % len(DASHES)])
            seen[colour] += 1

    def _scale(self, axis: str, pixels: range) -> Scale:
        values: list[Any] = [value for on, value, _ in self._marks if on == axis]
        for curve in self._curves:
            for series in (
                [curve.xs] if axis == "x" else [curve.ys, *(curve.band or ())]
            ):
                values += series
        return Scale(values, pixels, self._limits[axis], self._is_log[axis])

    def _draw_legend(self, root: Element, styles: list[Style]) -> int:
        """Draw the title and the curves' names, and return the first pixel below them."""
        x, y = LEFT, ROW
        if title := self._labels["title"]:
            svg.add(root, "text", title, x=x, y=y, font_weight="bold")
            y += ROW
        for curve, style in zip(self._curves[:12], styles, strict=False):
            width = 48 + 7 * len(curve.name)
            if x > LEFT and x + width > WIDTH and y < 6 * ROW:
                x, y = LEFT, y + ROW
            _draw_line(root, f"M{x} {y - 4}h24", style)
            svg.add(root, "text", curve.name, x=x + 30, y=y)
            x += width
        return y + ROW // 2

    def _draw_axes(self, root: Element, x: Scale, y: Scale, top: int) -> None:
        lines = f"M{LEFT} {top}V{BOTTOM}H{RIGHT}"
        centred = svg.add(root, "g", text_anchor="middle")
        for pixel, label in x.ticks():
            lines += f"M{pixel} {BOTTOM}v4"
            svg.add(centred, "text", label, x=pixel, y=BOTTOM + 18)
        for pixel, label in y.ticks():
            lines += f"M{LEFT} {pixel}h-4"
            svg.add(root, "text", label, x=LEFT - 7, y=pixel + 4, text_anchor="end")
        svg.add(root, "path", d=lines, fill="none", stroke="black")
        svg.add(centred, "text", self._labels["x"], x=(LEFT + RIGHT) / 2, y=BOTTOM + 38)
        upright = f"translate(16 {(top + BOTTOM) / 2}) rotate(-90)"
        svg.add(centred, "text", self._labels["y"], transform=upright)


def _draw_curve(area: Element, curve: Curve, x: Scale, y: Scale, style: Style) -> None:
    def points(ys: Iterable[float]) -> list[tuple[float, float]]:
        return list(zip(map(x.pixel, curve.xs), map(y.pixel, ys), strict=True))

    if curve.band:
        low, high = map(points, curve.band)
        outline = _path(filter(_has_a_place, low + high[::-1]))
        svg.add(area, "path", d=outline, fill=style["stroke"], opacity=0.18)
    if curve.has_dots:
        for across, down in filter(_has_a_place, points(curve.ys)):
            svg.add(area, "circle", cx=across, cy=down, r=3, fill=style["stroke"])
    _draw_line(area, _path(points(curve.ys)), style)


def _draw_line(parent: Element, path: str, style: Style) -> None:
    """A grey edge lets a line show even if it is nearly white."""
    group = svg.add(parent, "g", "", stroke_linejoin="round", **style)
    svg.add(group, "path", d=path, stroke="#0006", stroke_width=2.8)
    svg.add(group, "path", d=path, stroke_width=2)


def _has_a_place(point: tuple[float, float]) -> bool:
    return math.isfinite(sum(point))


def _path(points: Iterable[tuple[float, float]]) -> str:
    """Return the path through some points. It breaks at one that has no place."""
    path, move = "", "M"
    for point in points:
        if _has_a_place(point):
            path += f"{move}{point[0]} {point[1]}"
        move = "L" if _has_a_place(point) else "M"
    return path


def _style(colour: Any, linestyle: str) -> Style:
    if linestyle not in DASHES:
        raise BadValueError(f"A linestyle is one of {list(DASHES)}, not {linestyle!r}.")
    stroke = hex_colour(colour, "a line")
    return {"stroke": stroke, "stroke_dasharray": DASHES[linestyle]}


def _limits(low: Any, high: Any) -> Limits:
    low, high = low if isinstance(low, tuple | list) else (low, high)
    return None if low is None else float(low), None if high is None else float(high)


def _is_log(scale: str) -> bool:
    if scale not in ("linear", "log"):
        raise BadValueError(
            f'In the page a scale is "linear" or "log", not {brief(scale)}.'
        )
    return scale == "log"
