"""What a colour is, and the colours of cells that choose none."""

from colorsys import hls_to_rgb
from hashlib import sha256
from itertools import pairwise
from math import inf
from typing import Any

#: A name such as "teal", a text such as "#008080", or red, green and blue to 255.
Colour = str | tuple[int, int, int]

BLANK = "#f6f5f0"
INK = "#1d3557"

# From Okabe and Ito's set, which colour-blind readers can tell apart.
DISTINCT = (INK, "#e69f00", "#56b4e9", "#009e73", "#d55e00", "#cc79a7", "#f0e442")

# Steadily darker, so that the order shows in grey too.
_RAMP = ((246, 245, 240), (150, 205, 190), (45, 130, 170), (29, 53, 87))
# The same for amounts that are below the blank.
_WARM_RAMP = ((246, 245, 240), (240, 200, 140), (205, 110, 50), (110, 35, 25))
#: The number of the darkest shade. The warm ones have the numbers down to minus this.
DARKEST = 120
#: For shading, an amount is never further from the blank than this.
FAR = 1e300


def distance(amount: float, blank: float) -> float:
    """Return how far an amount is above the blank. NaN is shaded as the blank is."""
    if amount != amount:
        return 0.0
    return float(amount - blank) if abs(amount) < FAR else inf if amount > 0 else -inf


def share(distance: Any, furthest: float, *, is_whole: bool) -> Any:
    """Return how dark to draw a distance from the blank, or each in an array of them.

    Floats are darkest at 1, unless some on the board are further. Whole numbers darken
    quickly at first, so that 1 can be told from 2.
    """
    if is_whole:
        return distance / (abs(distance) + max(furthest / 4, 4))
    return distance / max(furthest, 1)


def shade_number(distance: float, furthest: float, *, is_whole: bool) -> int:
    """Return the index into `SHADES` for one distance from the blank."""
    darkness = share(min(max(distance, -FAR), FAR), furthest, is_whole=is_whole)
    return round(min(max(float(darkness), -1), 1) * DARKEST) % len(SHADES)


def for_states(count: int) -> list[str]:
    """Return a different colour for each state. Many grow darker, to show their order."""
    if count <= len(DISTINCT) + 1:
        return [BLANK, *DISTINCT][:count]
    shares = [n / (count - 1) for n in range(1, count)]
    return [BLANK, *(_from_hue(0.15 + 1.5 * s, 0.82 - 0.62 * s) for s in shares)]


def for_kind(number: int, *, on_ground: bool) -> str:
    """Return a pale colour for the background, and a different one for each other kind."""
    if number == 0:
        return BLANK
    if number > len(DISTINCT):  # Steps of this size keep finding the widest gap.
        return _from_hue(0.382 * number, (0.3, 0.5, 0.72)[number % 3])
    taken = 4 if on_ground else 0  # The ground's states take theirs from the start.
    return DISTINCT[(taken + number - 1) % len(DISTINCT)]


def for_label(state: object) -> str:
    """Return a colour for a state that is not an amount. It depends only on the state."""
    digest = sha256(repr(state).encode()).digest()
    return _from_hue(int.from_bytes(digest[:2]) / 2**16, 0.22 + 0.56 * digest[2] / 255)


def _from_hue(hue: float, lightness: float) -> str:
    """Return a colour. A hue goes once round the rainbow from 0 to 1, and then repeats."""
    parts = hls_to_rgb(hue % 1, lightness, 0.7)
    return "#" + bytes(round(255 * part) for part in parts).hex()


def _mix(start: tuple[int, ...], end: tuple[int, ...], share: float) -> str:
    parts = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return "#" + bytes(parts).hex()


def _along(ramp: tuple[tuple[int, ...], ...]) -> list[str]:
    return [_mix(*pair, n / 40) for pair in pairwise(ramp) for n in range(1, 41)]


#: From the blank to the darkest, and then the warm ones from the darkest back again.
SHADES = [BLANK, *_along(_RAMP)[:-1], INK, *reversed(_along(_WARM_RAMP))]
