"""Reading a picture in which some positions are crowds, as in ``. S*2+W .``"""

import re
from typing import Any

from automata.board.showing.text import values_by_symbol
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.errors import BadValueError
from automata.mistakes.in_geometry import MAX_AGENTS

#: How far a word is from the left and from the bottom, and the symbols of its agents.
Crowd = tuple[int, int, list[str]]


def thinned_out(grid: Grid[Cell], text: Any) -> tuple[Any, list[Crowd]]:
    """Return a text with just one agent of each crowd in it, and those that were left out."""
    if not (
        grid.has_crowds and isinstance(text, str) and re.search(r"\*\d|\S\+\S", text)
    ):
        return text, []
    known, crowds = values_by_symbol(grid), list[Crowd]()
    rows = [line.split() for line in text.splitlines() if line.strip()]
    for up, row in enumerate(reversed(rows)):
        for x, word in enumerate(row):
            if word not in known and (symbols := _symbols_in(word, known)):
                row[x], *others = symbols
                crowds.append((x, up, others))
    return "\n".join(map(" ".join, rows)) if crowds else text, crowds


def _symbols_in(word: str, known: dict[str, Any]) -> list[str]:
    """Return a symbol for each agent in a crowd, or nothing if the word is not one."""
    if re.fullmatch(r"\*\d+", word):
        raise BadValueError(
            f"{word} is how a big crowd is printed, and does not say who is in it. Write "
            "each symbol with its number, as in S*2+W, or use a snapshot."
        )
    symbols: list[str] = []
    for part in word.split("+"):
        found = re.fullmatch(r"(.+?)(?:\*([1-9]\d{0,6}))?", part)
        if not found or found[1] not in known:
            return []
        symbols += [found[1]] * int(found[2] or 1)
        if len(symbols) > MAX_AGENTS:
            raise BadValueError(f"{word} is past the limit of {MAX_AGENTS:,} agents.")
    return symbols
