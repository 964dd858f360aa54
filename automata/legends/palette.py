"""What a colour is, and the colours of cells that choose none."""

#: A name such as "teal", a text such as "#008080", or red, green and blue to 255.
Colour = str | tuple[int, int, int]

BLANK = "#f6f5f0"
INK = "#1d3557"

# From Okabe and Ito's set, which colour-blind readers can tell apart.
DISTINCT = (INK, "#e69f00", "#56b4e9", "#009e73", "#d55e00", "#cc79a7", "#f0e442")

# Steadily darker, so that the order shows in grey too.
_RAMP = ((246, 245, 240), (150, 205, 190), (45, 130, 170), (29, 53, 87))


def shade(amount: float) -> str:
    """Return a colour from pale at 0 to dark at 1."""
    return _SHADES[round(min(max(amount, 0), 1) * (len(_SHADES) - 1))]


def for_states(count: int) -> list[str]:
    """Return a colour for each state: distinct for a few, shades for many."""
    if count <= len(DISTINCT) + 1:
        return [BLANK, *DISTINCT][:count]
    return [BLANK, *(shade(0.1 + 0.9 * n / (count - 1)) for n in range(1, count))]


def _mix(start: tuple[int, ...], end: tuple[int, ...], share: float) -> str:
    parts = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return "#" + bytes(parts).hex()


_SHADES = [
    *(_mix(_RAMP[i], _RAMP[i + 1], n / 40) for i in range(3) for n in range(40)),
    INK,
]
