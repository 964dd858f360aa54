"""Small text pictures for explanations and failed checks."""

from collections.abc import Mapping

from automata.core.neighbourhood import Offset
from automata.patterns import pipes


def around(symbols: Mapping[Offset, str]) -> list[str]:
    """Return the rows of a neighbourhood, with the cell itself in brackets."""
    pipes.keep_clear_of(symbols.values)
    columns, rows = (
        range(min(steps), max(steps) + 1) for steps in zip(*symbols, strict=True)
    )
    width = max(map(len, symbols.values()))

    def shown(offset: Offset) -> str:
        symbol = symbols.get(offset, "").rjust(width)
        return f"[{symbol}]" if offset == (0, 0) else f" {symbol} "

    return [("  " + "".join(shown((dx, dy)) for dx in columns)).rstrip() for dy in rows]
