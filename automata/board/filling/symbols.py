"""The symbols that a board prints, and the way back from each to a state or a kind."""

import re
from typing import Any

from automata.board.filling.numbers import holds_numbers, value_of
from automata.board.layers import BareGround
from automata.board.showing.text import has_space_symbol, values_by_symbol
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.errors import brief
from automata.patterns.pipes import stand_in
from automata.patterns.sketch import broken

_NUMBER = re.compile(r"-?(inf|\d{1,400}(\.\d+)?(e[-+]?\d+)?)", re.ASCII)


class Symbols:
    """Knows one board's symbols, and gives a number to each that a picture uses."""

    def __init__(self, grid: Grid[Cell]) -> None:
        self._grid = grid
        #: Whether any number is a symbol, and stands for itself.
        self.are_numbers = holds_numbers(grid.layers[-1])
        #: The values that each symbol may stand for. Two may look the same.
        self.meanings = values_by_symbol(grid)
        self.printed = list(self.meanings)
        #: Whether a symbol holds a space, which the board prints as a raised dot.
        self.has_space = has_space_symbol(grid)
        self._add_other_forms()
        #: The value of each number that has been given out. The blank one is 0.
        self.values: list[Any] = [grid.catalogue.blank]
        self._numbers: dict[str, int] = {}

    def _add_other_forms(self) -> None:
        """Add each symbol as it comes out of a pipe, and as it is typed."""
        if self.printed == ["□", "■"] and self._grid.ground is None:
            return  # Their stand-ins are among the usual marks, which any board takes.
        symbols = "".join(self.printed)
        for symbol in self.printed:
            typed = symbol.replace("·", " ") if self.has_space else symbol
            for form in {*piped_forms(symbol, symbols), typed} - {*self.printed}:
                others = self.meanings.get(form, [])
                self.meanings[form] = [*others, *self.meanings[symbol]]

    @property
    def characters(self) -> str:
        """Every character that there can be in a cell."""
        return "".join(self.meanings) + ("0123456789-." if self.are_numbers else "")

    def is_cell(self, word: str) -> bool:
        return word in self.meanings or bool(
            self.are_numbers and _NUMBER.fullmatch(word)
        )

    def number(self, line: int, symbol: str) -> int:
        """Return the place in `values` of what a symbol stands for."""
        if symbol not in self._numbers:
            value = self._value(line, symbol)
            self.values.append(value)
            is_blank = value == self.values[0]
            self._numbers[symbol] = 0 if is_blank else len(self.values) - 1
        return self._numbers[symbol]

    def _value(self, line: int, symbol: str) -> Any:
        if self.are_numbers and _NUMBER.fullmatch(symbol):
            is_whole = symbol.lstrip("-").isdigit()
            layer = self._grid.layers[-1]
            state = value_of(layer, int(symbol)) if is_whole else float(symbol)
            return state if layer is self._grid else BareGround(state)
        if len(self.meanings[symbol]) == 1:
            return self.meanings[symbol][0]
        either = " or ".join(map(brief, self.meanings[symbol][:3]))
        fix = "Save it as UTF-8" if "\ufffd" in symbol else "Give each its own symbol"
        raise broken(line, f"{symbol!r} could be {either}. {fix}.")


def piped_forms(symbol: str, symbols: str) -> set[str]:
    """Return what one of a board's symbols may have become, on its way through a pipe."""
    in_ascii, on_windows = (
        "".join(c if c.encode(code, "ignore") else stand_in(c, symbols) for c in symbol)
        for code in ("ascii", "cp1252")
    )
    as_it_is_read = on_windows.encode("cp1252").decode("utf-8", "replace")
    return {in_ascii, on_windows, as_it_is_read}
