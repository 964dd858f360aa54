"""Images, with the names and the arguments that Pillow gives them."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NoReturn
from xml.etree.ElementTree import Element

from page import svg

from PIL import refuse

__getattr__ = refuse


class Image:
    def __init__(self, size: Sequence[int], mode: str) -> None:
        self.width, self.height = self.size = tuple(size)
        self.mode = mode
        self.root: Element = svg.picture(self.width, self.height)

    def copy(self) -> "Image":
        return self.crop((0, 0, self.width, self.height))

    def crop(self, box: Sequence[int]) -> "Image":
        left, top, right, bottom = box
        part = new(self.mode, (right - left, bottom - top))
        part.paste(self, (-left, -top))
        return part

    def paste(self, im: "Image", box: Sequence[int] = (0, 0)) -> None:
        inside = deepcopy(im.root)
        inside.attrib |= {"x": str(box[0]), "y": str(box[1])}
        self.root.append(inside)

    def __getattr__(self, name: str) -> NoReturn:
        refuse(name)

    def __repr__(self) -> str:
        return f"A drawing of {self.width}x{self.height} pixels"

    def _repr_svg_(self) -> str:
        return svg.as_text(self.root)


def new(mode: str, size: Sequence[int], color: Any = None) -> Image:
    if mode not in ("RGB", "RGBA"):
        refuse(f"mode {mode!r}")
    image = Image(size, mode)
    paper = "black" if color is None and mode == "RGB" else color
    svg.add(image.root, "rect", width=image.width, height=image.height, fill=css(paper))
    return image


def css(colour: Any) -> str:
    """Return a colour as SVG writes it. Pillow's names for colours are those of CSS."""
    if colour is None or isinstance(colour, str):
        return colour or "none"
    if len(colour) not in (3, 4):
        raise ValueError(f"A colour is a name, or three numbers, not {colour!r}.")
    return "#" + bytes(min(max(part, 0), 255) for part in colour).hex()
