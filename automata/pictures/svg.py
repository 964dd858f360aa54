"""A frame as SVG, which stays sharp at any size."""

from xml.etree import ElementTree as ET

import numpy as np

from automata.errors import BadValueError
from automata.pictures.frame import DOT, Frame
from automata.pictures.image import DETAIL, are_dark, hex_colours, numbers
from automata.pictures.layout import Layout
from automata.pictures.plan import AGENT, DISC, LINK, Plan

MAX_SHAPES = 1_000_000


def svg(frame: Frame, layout: Layout, title: str) -> bytes:
    """Return an SVG file with one shape for each non-blank cell."""
    cells, colours, theme = numbers(frame), hex_colours(frame), frame.theme
    shapes = cells.size if layout.hexagons else np.count_nonzero(cells)
    if frame.plan:
        shapes = cells.size + len(frame.plan.lines)
    if shapes > MAX_SHAPES:
        raise BadValueError(
            f"An SVG of {shapes:,} shapes is past the limit of {MAX_SHAPES:,}. Use .png."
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
    paper = theme.paper if layout.hexagons or frame.plan else colours[0]
    ET.SubElement(root, "rect", width=width, height=height, fill=paper)
    if frame.plan:
        _draw_plan(root, frame, layout, frame.plan)
    else:
        _draw_rows(root, frame, layout)
    is_dark, radius = are_dark(frame), f"{DOT * layout.scale:.2f}"
    for index, dx, dy in frame.dots():
        x, y = (f"{part:.2f}" for part in layout.centre_of(index, dx, dy))
        fill = "white" if is_dark[frame.cells[index]] else "black"
        ET.SubElement(root, "circle", cx=x, cy=y, r=radius, fill=fill)
    data: bytes = ET.tostring(root, encoding="utf-8")
    return data


def _draw_rows(root: ET.Element, frame: Frame, layout: Layout) -> None:
    cells, colours, theme = numbers(frame), hex_colours(frame), frame.theme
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


def _draw_plan(root: ET.Element, frame: Frame, layout: Layout, plan: Plan) -> None:
    colours, is_detailed = hex_colours(frame), layout.scale >= DETAIL

    def disc(index: int, radius: float, **look: str) -> None:
        x, y, r = (
            f"{n:.1f}" for n in (*layout.centre(index, 0), radius * layout.scale)
        )
        ET.SubElement(root, "circle", look, cx=x, cy=y, r=r)

    links = ET.SubElement(root, "g", stroke=LINK)
    for ends in plan.lines:
        x1, y1, x2, y2 = (f"{n:.1f}" for end in ends for n in layout.in_pixels(end))
        ET.SubElement(links, "line", x1=x1, y1=y1, x2=x2, y2=y2)
    for index, number in enumerate(frame.cells):
        is_on_ground = frame.is_agent_on_ground(number) and is_detailed
        fill = colours[frame.backdrops[number] if is_on_ground else number]
        if plan.outlines[plan.shapes[index]]:
            stroke = (is_detailed and frame.theme.lines) or fill
            root.append(shape := _shape(layout, index, 0, circle=False))
            shape.attrib.update(fill=fill, stroke=stroke)
        else:
            disc(index, DISC, fill=fill, stroke=LINK if is_detailed else "none")
        if is_on_ground:
            disc(index, AGENT, fill=colours[number])


def _shape(layout: Layout, x: int, y: int, *, circle: bool) -> ET.Element:
    if layout.hexagons or layout.plan:
        points = " ".join(f"{a:.1f},{b:.1f}" for a, b in layout.corners(x, y))
        return ET.Element("polygon", points=points)
    side = layout.scale
    if circle:
        across, down = layout.centre(x, y)
        return ET.Element("circle", cx=str(across), cy=str(down), r=str(side / 2))
    return ET.Element(
        "rect", x=str(x * side), y=str(y * side), width=str(side), height=str(side)
    )
