"""Printing a grid: lined up, and cut to fit the terminal."""

import shutil
import unicodedata
from collections.abc import Callable

from automata.errors import BadValueError

Box = tuple[int, int, int, int]  # Left, top, width and height.
ByPosition = Callable[[int, int], str]

CUT = "… cut"
MAX_AREA = 25_000_000


def printable(text: str) -> str:
    """Return a text without the characters that would steer a terminal."""
    return "".join(filter(str.isprintable, text))


def check_area(width: int, height: int) -> None:
    """Refuse to write out every cell of an enormous box."""
    if width * height > MAX_AREA:
        raise BadValueError(
            f"A grid of {width}x{height} is past the limit of {MAX_AREA:,} cells "
            "for text. RLE leaves out the blank ones, so save it as .rle."
        )


def render(symbol: ByPosition, box: Box, side: ByPosition | None = None) -> list[str]:
    """Return the rows of a picture, with its columns lined up.

    There is a space between two cells, unless `side` gives what is to the left of each.
    """
    left, top, width, height = box
    check_area(width, height)
    rows = [
        [symbol(x, y) for x in range(left, left + width)]
        for y in range(top, top + height)
    ]
    widths = {text: columns_in(text) for text in set[str]().union(*rows)}
    widest = max(widths.values(), default=1)
    padded = {text: " " * (widest - own) + text for text, own in widths.items()}
    if side is None:
        return [" ".join(map(padded.__getitem__, row)) for row in rows]
    return [
        "".join(side(x, y) + padded[text] for x, text in enumerate(row, left))
        + side(left + width, y)
        for y, row in enumerate(rows, top)
    ]


def render_to_fit(
    symbol: ByPosition,
    board: Box,
    focus: Callable[[], Box],
    side: ByPosition | None = None,
) -> list[str]:
    """Return as much of a picture as fits the terminal, around the box `focus()`.

    That box is measured from the top left of the `board`.
    """
    room, (x, y, width, height) = shutil.get_terminal_size(), board
    most_rows = max(room.lines - 2, 3)
    columns, rows = min(width, (room.columns + 1) // 2), min(height, most_rows)
    interest = None
    while True:
        if (columns, rows) == (width, height):
            lines = render(symbol, board, side)
        else:
            interest = interest or focus()
            rows = min(rows, most_rows - 1)
            left = x + _start(interest[0], interest[2], columns, width)
            top = y + _start(interest[1], interest[3], rows, height)
            lines = render(symbol, (left, top, columns, rows), side)
        if columns <= 1 or not lines or columns_in(lines[0]) <= room.columns:
            break
        columns -= 1  # The symbols are wider than one character.
    if interest:
        lines.append(f"{CUT} to {columns}x{rows} from ({left}, {top})")
    return lines


def _start(first: int, length: int, shown: int, total: int) -> int:
    """Return where a view of `shown` cells begins, to take in those of interest."""
    if first + length <= shown:
        return 0
    return max(0, min(first - max(0, shown - length) // 2, total - shown))


def columns_in(text: str) -> int:
    """Return how wide a terminal shows `text`: an emoji takes two columns."""
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Cf")
    )
