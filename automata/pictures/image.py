"""A frame as pixels."""

import io
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from automata.pictures.colours import brightness, hex_colour, rgb
from automata.pictures.frame import DOT, Frame
from automata.pictures.layout import Layout
from automata.pictures.plan import AGENT, DISC, LINK, Plan

# What a pixel of a cell's tile shows.
CELL, PAPER, OUTLINE, LINE = range(4)
#: Below this scale there is no room for circles, outlines or lines.
DETAIL = 6


def hex_colours(frame: Frame) -> list[str]:
    return list(map(hex_colour, frame.colours))


def numbers(frame: Frame) -> NDArray[Any]:
    """Return a frame's cells as a [y, x] array."""
    cells = frame.cells
    if isinstance(cells, list) and len(frame.colours) <= 256:
        cells = bytearray(cells)  # Several times quicker for NumPy to take in.
    return np.asarray(cells).reshape(frame.height, frame.width)


def image_of(frame: Frame, layout: Layout) -> Image.Image:
    """Return the picture of a frame."""
    theme, count = frame.theme, len(frame.colours)
    extras = [theme.paper, theme.outline or theme.paper, theme.lines or theme.paper]
    extras += [LINK] if frame.plan else []
    extras += ["#000000", "#ffffff"] if frame.crowds else []
    palette = np.array(list(map(rgb, [*frame.colours, *extras])), np.uint8)
    dtype = np.min_scalar_type(len(palette))
    if frame.plan:
        tops = numbers(frame)[0]
        below = np.array(frame.backdrops, np.intp)[tops] if frame.backdrops else tops
        cells = np.concatenate([below, tops, count + np.arange(4, dtype=np.intp)])
        pixels = cells.astype(dtype)[_plan_map(layout, frame.plan, bool(theme.lines))]
    elif layout.hexagons:
        cells = np.append(numbers(frame), [count + PAPER - 1, count + LINE - 1])
        pixels = cells.astype(dtype)[_hexagon_map(layout)]
    else:
        tiles = _tiles(frame, layout.scale).astype(dtype)
        pixels = (
            tiles.take(numbers(frame), axis=0)
            .transpose(0, 2, 1, 3)
            .reshape(layout.size[::-1])
        )
    if frame.crowds and layout.scale > 1:
        pixels = _with_dots(pixels, frame, layout, black=len(palette) - 2)
    if len(palette) > 256:
        return Image.fromarray(palette[pixels])
    image = Image.fromarray(np.ascontiguousarray(pixels))
    image.putpalette(palette.tobytes())
    return image


def are_dark(frame: Frame) -> list[bool]:
    """Say of each of a frame's colours whether a dot on it should be white."""
    return [brightness(colour) < 128 for colour in frame.colours]


def _with_dots(pixels: NDArray[Any], frame: Frame, layout: Layout, black: int) -> Any:
    """Mark the crowds. In the palette, white comes after black."""
    image, is_dark = Image.fromarray(pixels.astype(np.int32)), are_dark(frame)
    draw, radius = ImageDraw.Draw(image), DOT * layout.scale - 0.5  # Edges count.
    dots = frame.dots() if layout.scale >= DETAIL else [(i, 0, 0) for i in frame.crowds]
    for index, dx, dy in dots:
        x, y = (part - 0.5 for part in layout.centre_of(index, dx, dy))
        box = [round(n) for n in (x - radius, y - radius, x + radius, y + radius)]
        ink = black + is_dark[frame.cells[index]]
        if radius < 0.5:
            draw.point((round(x), round(y)), ink)
        else:
            draw.ellipse(box, ink)
    return np.asarray(image).astype(pixels.dtype)


def _tiles(frame: Frame, scale: int) -> NDArray[Any]:
    """Return, for each colour, the square of palette indices that draws one cell."""
    theme, count = frame.theme, len(frame.colours)
    blank, filled = np.full((2, scale, scale), CELL, np.intp)
    if scale >= DETAIL:
        offsets = np.abs(np.arange(scale, dtype=np.float64) - (scale - 1) / 2)
        measure = np.hypot if theme.circles or frame.backdrops else np.maximum
        from_centre = measure(offsets[:, None], offsets[None, :])
        if theme.outline:
            filled[from_centre > scale / 2 - 1] = OUTLINE
        filled[from_centre > scale / 2] = PAPER
        if theme.lines and scale > DETAIL + 2:
            for tile in (blank, filled):
                tile[-1, :] = tile[:, -1] = LINE
    own = np.arange(count, dtype=np.intp)[:, None, None]
    under = np.array(frame.backdrops, np.intp)[:, None, None] if frame.backdrops else 0
    parts = np.where(own == under, blank, filled)
    tiles = np.where(parts == CELL, own, count + parts - 1)
    return np.where(parts == PAPER, under, tiles) if frame.backdrops else tiles


@lru_cache(maxsize=2)
def _hexagon_map(layout: Layout) -> NDArray[Any]:
    """Return the index of the cell at each pixel. After the last come paper and line."""
    area = layout.columns * layout.rows
    image = Image.new("I", layout.size, area)
    draw = ImageDraw.Draw(image)
    for index in range(area):
        corners = layout.corners(index % layout.columns, index // layout.columns)
        draw.polygon(
            corners, fill=index, outline=area + 1 if layout.scale > DETAIL else index
        )
    return np.asarray(image)


@lru_cache(maxsize=2)
def _plan_map(layout: Layout, plan: Plan, has_lines: bool) -> NDArray[Any]:
    """Return what is at each pixel: a cell, the agent on one, or one of four more colours."""
    area, scale = layout.columns, layout.scale
    paper, _, line, link = range(2 * area, 2 * area + 4)
    image = Image.new("I", layout.size, paper)
    draw = ImageDraw.Draw(image)

    def disc(index: int, radius: float, fill: int, outline: int | None) -> None:
        (x, y), r = layout.centre(index, 0), max(radius * scale - 0.5, 0.5)
        draw.ellipse([round(n) for n in (x - r, y - r, x + r, y + r)], fill, outline)

    for ends in plan.lines:
        draw.line(list(map(layout.in_pixels, ends)), link, width=scale // 20 + 1)
    for index in range(area):
        if corners := layout.corners(index, 0):
            draw.polygon(corners, index, line if has_lines and scale > DETAIL else None)
        else:
            disc(index, DISC, index, link if scale >= DETAIL else None)
        if scale >= DETAIL:
            disc(index, AGENT, area + index, None)
    pixels = np.asarray(image)
    return pixels if scale >= DETAIL else np.where(pixels < area, pixels + area, pixels)


def png(frame: Frame, layout: Layout) -> bytes:
    data = io.BytesIO()
    image_of(frame, layout).convert("RGB").save(data, "PNG")
    return data.getvalue()
