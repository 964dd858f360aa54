"""A controller or a pattern as a notebook shows it: a heading over a picture."""

import base64
import html
from typing import Any

from automata import looks
from automata.core.controller import Controller
from automata.patterns.pattern import Pattern
from automata.view.frame import Frame, frame_of
from automata.view.image import png
from automata.view.layout import fitting, layout_of
from automata.view.theme import THEMES

MAX_CELLS = 4_200_000


def bundle(
    what: Controller[Any] | Pattern, frame: Frame | None = None
) -> dict[str, str]:
    """Return the forms that a notebook can choose from. A huge board stays text."""
    if what.width * what.height > MAX_CELLS:
        return {}
    frame = frame or frame_of(what, THEMES["default"])
    layout = layout_of(frame, min(frame.theme.scale, fitting(frame, 640, 420)))
    data = base64.b64encode(png(frame, layout)).decode()
    heading = html.escape(looks.heading(what))
    return {
        "image/png": data,
        "text/html": (
            f'<div class="automata-board"><div><small>{heading}</small></div>'
            f'<img src="data:image/png;base64,{data}" alt="{heading}" '
            'style="image-rendering: pixelated; max-width: 100%"></div>'
        ),
    }
