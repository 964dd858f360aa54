"""Any value as a number for a chart, or as a few characters for a label."""

from typing import SupportsFloat

from automata.errors import brief
from automata.pictures.palette import FAR


def as_number(value: object) -> float | None:
    """Return a value as a number that a chart has room for, or else None."""
    try:
        number = float(value) if isinstance(value, SupportsFloat) else FAR
    except (TypeError, ValueError, OverflowError):
        return None
    return number if abs(number) < FAR else None


def in_figures(value: object) -> str:
    """Return a value in a few characters: a whole number in full, a float to 3 figures."""
    if (number := as_number(value)) is None:
        return brief(value)
    return f"{number:.0f}" if 100 <= abs(number) < 1e10 else f"{number:.3g}"
