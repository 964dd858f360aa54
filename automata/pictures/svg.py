"""A frame as SVG, which stays sharp at any size."""

from xml.etree import ElementTree as ET

import numpy as np

from automata.errors import BadValueError
from automata.pictures.frame import DOT, Frame
from automata.pictures.image import DETAIL, are_dark, hex_colours, numbers
from automata.pictures.layout import Layout

MAX_SHAPES = 1_000_000


def svg(frame: Frame, layout: Layout, title: str) -> bytes:
    """Return an SVG file with one shape for each non-blank cell."""
    cells, colours, theme = numbers(frame), hex_colours(frame), frame.theme
    shapes = cells.size if layout.hexagons else np.count_nonzero(cells)
    if shapes > MAX_SHAPES:
        raise BadValueError(
            f"An SVG of {shapes:,} cells is past the limit of {MAX_SHAPES:,}. Use .png."
        )
    width, height = map(str, layout.size)
    root = ET.Element(
        "svg",
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
    )
    ET.SubElement(root, "title").text = title
    paper = theme.paper if layout.hexagons else colours[0]
    ET.SubElement(root, "rect", width=width, height=height, fill=paper)
    stroke = (theme.outline or theme.lines) if layout.scale >= DETAIL else None

    def draw(number: int, fill: str, line: str | None, *, circle: bool) -> None:
        group = ET.SubElement(root, "g", fill=fill, stroke=line or "none")
        for y, x in np.argwhere(cells == number).tolist():
            group.append(_shape(layout, x, y, circle=circle))

    for number in range(0 if layout.hexagons else 1, len(colours)):
        if not frame.backdrops or layout.hexagons:
            draw(number, colours[number], stroke, circle=theme.circles)
            continue
        draw(number, colours[frame.backdrops[number]], None, circle=False)
        if frame.is_agent_on_ground(number):
            draw(number, colours[number], stroke, circle=True)
    is_dark, radius = are_dark(frame), f"{DOT * layout.scale:.2f}"
    for index, dx, dy in frame.dots():
        x, y = (f"{part:.2f}" for part in layout.centre_of(index, dx, dy))
        fill = "white" if is_dark[frame.cells[index]] else "black"
        ET.SubElement(root, "circle", cx=x, cy=y, r=radius, fill=fill)
    data: bytes = ET.tostring(root, encoding="utf-8")
    return data


def _shape(layout: Layout, x: int, y: int, *, circle: bool) -> ET.Element:
    if layout.hexagons:
        points = " ".join(f"{a:.1f},{b:.1f}" for a, b in layout.corners(x, y))
        return ET.Element("polygon", points=points)
    side = layout.scale
    if circle:
        across, down = layout.centre(x, y)
        return ET.Element("circle", cx=str(across), cy=str(down), r=str(side / 2))
    return ET.Element(
        "rect", x=str(x * side), y=str(y * side), width=str(side), height=str(side)
    )
