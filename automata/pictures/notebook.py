"""A frame as a notebook shows it: a heading over a picture."""

import base64
import html

from automata.pictures.frame import Frame
from automata.pictures.layout import fitting, layout_of

#: Anything bigger stays text.
MAX_CELLS = 4_200_000


def bundle(heading: str, frame: Frame) -> dict[str, str]:
    """Return the forms of a picture that a notebook can choose from."""
    from automata.pictures.image import png  # It needs NumPy and Pillow.

    layout = layout_of(frame, min(frame.theme.scale, fitting(frame, 640, 420)))
    data = base64.b64encode(png(frame, layout)).decode()
    heading = html.escape(heading)
    return {
        "image/png": data,
        "text/html": (
            f'<div class="automata-board"><div><small>{heading}</small></div>'
            f'<img src="data:image/png;base64,{data}" alt="{heading}" '
            'style="image-rendering: pixelated; max-width: 100%"></div>'
        ),
    }
