"""Drawing on an image, with the names and the arguments that Pillow has for it."""

from collections.abc import Sequence
from typing import Any, NoReturn

from page import svg

from PIL import refuse
from PIL.Image import Image, css

__getattr__ = refuse


class Draw:
    def __init__(self, im: Image) -> None:
        self._root = im.root

    def rectangle(
        self, xy: Sequence[Any], fill: Any = None, outline: Any = None, width: int = 1
    ) -> None:
        x, y, across, down = _box(xy, width if outline else 0)
        shape = {"x": x, "y": y, "width": across, "height": down}
        self._add("rect", fill, outline, width, shape_rendering="crispEdges", **shape)

    def ellipse(
        self, xy: Sequence[Any], fill: Any = None, outline: Any = None, width: int = 1
    ) -> None:
        x, y, across, down = _box(xy, width if outline else 0)
        rx, ry = across / 2, down / 2
        self._add("ellipse", fill, outline, width, cx=x + rx, cy=y + ry, rx=rx, ry=ry)

    def polygon(
        self, xy: Sequence[Any], fill: Any = None, outline: Any = None, width: int = 1
    ) -> None:
        self._add("polygon", fill, outline or fill, width, points=_centres(xy))

    def line(self, xy: Sequence[Any], fill: Any = None, width: int = 1) -> None:
        self._add("polyline", None, fill, max(width, 1), points=_centres(xy))

    def text(
        self, xy: Sequence[int], text: str, fill: Any = "white", *, font_size: int = 10
    ) -> None:
        for row, line in enumerate(text.splitlines()):
            place = {"x": xy[0], "y": xy[1] + font_size + (font_size + 4) * row}
            svg.add(
                self._root, "text", line, fill=css(fill), font_size=font_size, **place
            )

    def _add(
        self, tag: str, fill: Any, outline: Any, width: int, /, **shape: Any
    ) -> None:
        if fill is None and outline is None:
            outline = "white"
        ink = {"fill": css(fill), "stroke": css(outline), "stroke_width": width}
        svg.add(self._root, tag, "", **ink, **shape)

    def __getattr__(self, name: str) -> NoReturn:
        refuse(name)


def _numbers(xy: Sequence[Any]) -> list[float]:
    """Points may be given as pairs, or as one flat list."""
    pairs = [part if isinstance(part, Sequence) else [part] for part in xy]
    return [float(number) for pair in pairs for number in pair]


def _centres(xy: Sequence[Any]) -> str:
    return " ".join(str(number + 0.5) for number in _numbers(xy))


def _box(xy: Sequence[Any], line: int) -> tuple[float, float, float, float]:
    """Return the corner and size of a box's outline, which Pillow draws on the inside."""
    left, top, right, bottom = _numbers(xy)
    if right < left or bottom < top:
        raise ValueError(f"A box is (left, top, right, bottom), not {xy!r}.")
    return (
        left + line / 2,
        top + line / 2,
        right + 1 - left - line,
        bottom + 1 - top - line,
    )
