"""The symbols that a board prints, and the way back from each to a state or a kind."""

from typing import Any

from automata.board.filling.numbers import holds_numbers, value_of
from automata.board.layers import BareGround
from automata.board.showing.text import has_space_symbol, values_by_symbol
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.errors import brief
from automata.patterns.cutting import NUMBER, Alphabet
from automata.patterns.pipes import stand_in
from automata.patterns.sketch import broken

#: A space as a board prints it, and as that may come out of a pipe.
_DOTS = ("·", "\\xb7", "\ufffd")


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
        self._numbers = {"": 0}  # An empty field is blank.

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

    def alphabet_for(self, text: str) -> Alphabet:
        """Return the symbols. If a text has dots for spaces, its spaces only separate."""
        blanks = [s for s, values in self.meanings.items() if values == self.values[:1]]
        has_space = self.has_space and not any(dot in text for dot in _DOTS)
        return Alphabet(self.meanings, {"0", *blanks}, self.are_numbers, has_space)

    def is_special(self, symbol: str) -> bool:
        """Say whether a symbol means something that it could not mean in a table."""
        if not NUMBER.fullmatch(symbol):
            return bool(symbol)
        if self.are_numbers:
            return self._grid.ground is not None
        catalogue, number = self._grid.catalogue, float(symbol)
        if catalogue.are_numbers:
            return self.meanings[symbol] != [number]
        return not symbol.isdigit() or (
            self.meanings[symbol] != [*catalogue.values[int(number) :][:1]]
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
        if self.are_numbers and NUMBER.fullmatch(symbol):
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
