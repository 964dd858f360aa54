"""Making SVG. The page shows it as an image, in which no script can run."""

from xml.etree import ElementTree as ET


def add(
    parent: ET.Element, tag: str, text: str = "", **attributes: object
) -> ET.Element:
    """Add an element. An attribute such as stroke-width is given as stroke_width."""
    named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    child = ET.SubElement(parent, tag, named)
    child.text = "".join(
        filter(str.isprintable, text)
    )  # XML has no place for the rest.
    return child


def picture(width: int, height: int) -> ET.Element:
    attributes = {
        "xmlns": "http://www.w3.org/2000/svg",
        "width": str(width),
        "height": str(height),
        "viewBox": f"0 0 {width} {height}",
        "font-family": "sans-serif",
    }
    return ET.Element("svg", attributes)


def as_text(root: ET.Element) -> str:
    return ET.tostring(root, encoding="unicode")
