"""Reading the colour that a cell has chosen."""

from difflib import get_close_matches
from typing import Any

from automata.errors import BadTypeError, BadValueError, brief
from automata.pictures.palette import Colour

#: A line that is brighter than this, out of 255, is hard to see on white.
BRIGHTEST_LINE = 165


def rgb(colour: Colour, owner: str = "a cell") -> tuple[int, int, int]:
    """Return a colour as red, green and blue, or name the class that got it wrong."""
    from PIL.ImageColor import colormap, getrgb

    try:
        parts: Any = getrgb(colour)[:3] if isinstance(colour, str) else colour
    except ValueError:
        parts = None
    if not _is_rgb(parts):
        kind = BadValueError if isinstance(colour, str | tuple) else BadTypeError
        near = get_close_matches(str(colour).lower()[:50], colormap, 1) or ["teal"]
        raise kind(
            f"The colour of {owner} is {brief(colour)}. Use a name such as "
            f'"{near[0]}", a text such as "#008080", or three whole numbers from 0 to 255.'
        )
    return int(parts[0]), int(parts[1]), int(parts[2])


def _is_rgb(parts: object) -> bool:
    return (
        isinstance(parts, tuple | list)
        and len(parts) == 3
        and all(hasattr(part, "__index__") and 0 <= part <= 255 for part in parts)
    )


def hex_colour(colour: Colour, owner: str = "a cell") -> str:
    return "#" + bytes(rgb(colour, owner)).hex()


def brightness(colour: Colour, owner: str = "a cell") -> float:
    """Return how bright a colour looks, from 0 to 255. The eye sees green best."""
    red, green, blue = rgb(colour, owner)
    return 0.3 * red + 0.6 * green + 0.1 * blue


def for_a_line(colour: Colour, owner: str = "a cell") -> str:
    """Return a colour, made darker if a line of it would be hard to see on white.

    >>> for_a_line("teal"), for_a_line("white")
    ('#008080', '#a5a5a5')
    """
    share = BRIGHTEST_LINE / max(brightness(colour, owner), BRIGHTEST_LINE)
    return "#" + bytes(round(share * part) for part in rgb(colour)).hex()
