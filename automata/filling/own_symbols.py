"""Reading a picture that is written in the symbols which a board prints."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from automata import looks
from automata.errors import BadValueError, brief
from automata.filling.numbers import holds_numbers, value_of
from automata.legends.kinds import KindLegend
from automata.patterns import named, picture
from automata.patterns.sketch import broken

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid


def _own_symbols(grid: Grid[Cell]) -> dict[str, list[Any]]:
    """Return the values that each of the board's symbols may stand for."""
    meanings: dict[str, list[Any]] = {}
    for value, cell in zip(
        grid.legend.values, looks.specimens(grid).values(), strict=False
    ):
        meanings.setdefault(looks.printed_symbol(grid, cell), []).append(value)
    return meanings


def in_own_symbols(grid: Grid[Cell], source: str) -> list[list[Any]] | None:
    """Return the rows of values, if `source` is written as this board prints."""
    meanings = _own_symbols(grid)
    rows = []
    for number, line in picture.rows_of(source):
        words = line.split()
        if holds_numbers(grid) and all(
            re.fullmatch(r"-?\d+(\.\d+)?", w) for w in words
        ):
            rows.append(
                [float(w) if "." in w else value_of(grid, int(w)) for w in words]
            )
            continue
        symbols = [s for word in words for s in ([word] if word in meanings else word)]
        if not meanings.keys() >= set(symbols):
            return None
        for symbol in set(symbols):
            if len(meanings[symbol]) > 1:
                either = " or ".join(map(brief, meanings[symbol][:3]))
                raise broken(
                    number, f"{symbol!r} could be {either}. Give each its own symbol."
                )
        rows.append([meanings[symbol][0] for symbol in symbols])
    return rows


def unreadable(grid: Grid[Cell], source: str, error: BadValueError) -> BadValueError:
    """Return the error for a text that is neither such a picture nor a pattern."""
    if re.fullmatch(r".{1,200}\.(rle|cells|csv|txt|life?|mcl?|gz)", source):
        return BadValueError(f"For a file, write place(Pattern.load({source!r})).")
    if re.fullmatch(r"[^\W\d]{2}[\w' -]{1,60}", source):
        hint = named.near_names(source, list(named.NAMED))
        return BadValueError(f"No pattern is called {source!r}. {hint}")
    symbols = " ".join(list(_own_symbols(grid))[:12])
    if isinstance(grid.legend, KindLegend):
        return BadValueError(
            f"This picture has a symbol that the board does not know. It knows {symbols} "
            "so far. To introduce another kind first, write scatter(Kind, 0)."
        )
    return BadValueError(f"{error} This board's own symbols are: {symbols}")
