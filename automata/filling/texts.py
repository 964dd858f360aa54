"""What a text means on one board: it is in the board's own symbols, or in some format."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from attrs import frozen

from automata.errors import BadValueError
from automata.filling import own_symbols
from automata.filling.numbers import values_for
from automata.filling.symbols import Symbols
from automata.legends.kinds import KindLegend
from automata.origins import warn
from automata.patterns import marks, named, picture, plaintext, reading
from automata.patterns.lines import is_title
from automata.patterns.pattern import Pattern, from_sketch
from automata.patterns.sketch import Sketch

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid


@frozen
class Drawing:
    """The numbers that a text holds, and the way from each to a value of the board."""

    sketch: Sketch
    value: Callable[[int], Any]
    is_in_own_symbols: bool


def read(
    grid: Grid[Cell], text: str, board: tuple[int, int], *, is_file: bool = False
) -> Drawing:
    """Return what a text holds for a board that has the cells of `grid`, and that size."""
    text, symbols = reading.tidy(text), Symbols(grid)
    if sketch := own_symbols.read(symbols, text, board, is_file=is_file):
        return Drawing(sketch, symbols.values.__getitem__, is_in_own_symbols=True)
    try:
        reader = reading.reader_for(text)
        sketch = reader(text)
    except BadValueError as error:
        raise _unreadable(grid, symbols, text.strip(), error) from None
    if reader in (picture.read, plaintext.read):
        _warn_of_clashes(grid, symbols, text)
    return Drawing(sketch, values_for(grid, sketch.comments), is_in_own_symbols=False)


def is_spelt_in_cells(grid: Grid[Cell], name: str) -> bool:
    """Say whether a pattern's name is really cells, as "t u b" is on a board of letters."""
    words, symbols = name.split(), Symbols(grid)
    if len(words) > 1 or grid.geometry.area == 1:
        return all(map(symbols.is_cell, words))
    if all(map(symbols.is_cell, name.strip())):
        warn(
            f"{name.strip()!r} could be a pattern's name or a row of cells, and is read "
            "as the name. For cells, put spaces between them."
        )
    return False


def pattern_for(grid: Grid[Cell], text: str, board: tuple[int, int]) -> Pattern:
    """Return the text of a file as a pattern of the state numbers of `grid`."""
    drawing = read(grid, text, board, is_file=True)
    if drawing.is_in_own_symbols:
        # On a board of numbers, a state is its own number, even if it is a fraction.
        number: Callable[[Any], Any] = grid.legend.number
        for row in drawing.sketch.rows.values():
            row.update({x: number(drawing.value(row[x])) for x in row})
    return from_sketch(drawing.sketch)


def _warn_of_clashes(grid: Grid[Cell], symbols: Symbols, text: str) -> None:
    """Warn if a picture in the usual marks has one that means something else here."""
    used = set("".join(line for line in text.split("\n") if not is_title(line)))
    for mark in sorted(used & {*symbols.printed} & {"!", *marks.USUAL}):
        usual = grid.legend.values[marks.USUAL.get(mark, -1) :][:1]
        if mark == "!" or tuple(symbols.meanings[mark]) != usual:
            others = used - {*symbols.characters, *" \t!"}
            warn(
                f"This picture has {mark!r}, which is one of the board's own symbols, "
                f"and {' '.join(sorted(others)[:5])}, which it does not know. So it "
                "is read in the usual marks for dead and alive, and not in its own: "
                + " ".join(symbols.printed[:12])
            )
            return


def _unreadable(
    grid: Grid[Cell], symbols: Symbols, text: str, error: BadValueError
) -> BadValueError:
    """Return the error for a text that is neither such a picture nor a pattern."""
    if re.fullmatch(r".{1,200}\.(rle|cells|csv|txt|life?|mcl?|gz)", text):
        return BadValueError(f"For a file, write place(pathlib.Path({text!r})).")
    if re.fullmatch(r"[^\W\d]{2}[\w' -]{1,60}", text) and is_title(text):
        hint = named.near_names(text, list(named.NAMED))
        return BadValueError(f"No pattern is called {text!r}. {hint}")
    advice = f"This board's own symbols are: {' '.join(symbols.printed[:12])}"
    if isinstance(grid.legend, KindLegend):
        advice += "\nTo introduce another kind first, write scatter(Kind, 0)."
    return BadValueError(f"{error} {advice}")
