"""The little of Pillow that the style tutorials draw with. Pillow has no build for the page.

An image here is SVG, so it can be drawn on and shown, but it has no pixels to read.
"""

from typing import NoReturn

from automata.errors import MissingToolError


def refuse(name: str) -> NoReturn:
    """Raise the error for any part of Pillow that is not here."""
    if name.startswith("_") or name in (
        "Image",
        "ImageDraw",
    ):  # Python is only looking.
        raise AttributeError(name)
    raise MissingToolError(
        f"The page has only a little of Pillow, and no {name}. "
        "That needs Python on your own computer."
    )


__getattr__ = refuse
