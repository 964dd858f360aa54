"""What a text means on one board: it is in the board's own symbols, or in some format."""

import re
import string
from collections.abc import Callable
from math import inf
from typing import Any

from attrs import frozen

from automata.board.filling import own_symbols
from automata.board.filling.numbers import holds_numbers, values_for
from automata.board.filling.symbols import Symbols
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.errors import BadValueError
from automata.patterns import literal, marks, named, picture, plaintext, reading, table
from automata.patterns.lines import is_title
from automata.patterns.pattern import Pattern, from_sketch
from automata.patterns.sketch import Sketch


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
        sketch = _in_a_format(grid, symbols, text, is_file=is_file)
    except BadValueError as error:
        raise _unreadable(grid, symbols, text.strip(), error) from None
    return Drawing(sketch, values_for(grid, sketch.comments), is_in_own_symbols=False)


def _in_a_format(
    grid: Grid[Cell], symbols: Symbols, text: str, *, is_file: bool
) -> Sketch:
    """Read a text as it would be read with no board, unless that could lose its meaning."""
    reader = reading.reader_for(text)
    if reader not in (picture.read, plaintext.read, table.read, literal.read):
        return reader(text)
    states = inf if holds_numbers(grid) else len(grid.catalogue.values)
    try:
        sketch = table.read(text, states) if reader is table.read else reader(text)
    except BadValueError as error:
        slip = own_symbols.slip_in(symbols, text)
        raise (slip if slip and reader is not literal.read else error) from None
    if reader is picture.read and (slip := own_symbols.slip_in(symbols, text)):
        raise slip  # The reader has taken a row for a title.
    if not (is_file and reader in (plaintext.read, table.read)):  # save() writes these.
        _refuse_clashes(grid, symbols, text)
    return sketch


def is_spelt_in_cells(grid: Grid[Cell], name: str) -> bool:
    """Say whether a pattern's name is really cells, as "t u b" is on a board of letters."""
    words, symbols = name.split(), Symbols(grid)
    if len(words) > 1 or grid.geometry.area == 1:
        return all(map(symbols.is_cell, words))
    if all(map(symbols.is_cell, name.strip())):
        raise BadValueError(
            f"{name.strip()!r} could be a pattern's name or a row of cells. For cells, "
            f"put spaces between them. For the pattern, give Pattern.named({name.strip()!r})."
        )
    return False


def pattern_for(grid: Grid[Cell], text: str, board: tuple[int, int]) -> Pattern:
    """Return the text of a file as a pattern of the state numbers of `grid`."""
    drawing = read(grid, text, board, is_file=True)
    if drawing.is_in_own_symbols:
        # On a board of numbers, a state is its own number, even if it is a fraction.
        number: Callable[[Any], Any] = grid.catalogue.number
        for row in drawing.sketch.rows.values():
            row.update({x: number(drawing.value(row[x])) for x in row})
    return from_sketch(drawing.sketch)


def _refuse_clashes(grid: Grid[Cell], symbols: Symbols, text: str) -> None:
    """Refuse a text in the usual marks, if it has one that means something else here."""
    clashing = _clashing_marks(grid, symbols)
    if not clashing:
        return
    used = set("".join(line for line in text.split("\n") if not is_title(line)))
    if used & {*string.digits} - {*symbols.characters}:
        used -= {*string.digits}  # They can only be state numbers, as save() writes.
    if found := used & clashing:
        others = " ".join(sorted(used - {*symbols.characters, *" \t!"})[:5])
        raise BadValueError(
            f"This text has {min(found)!r}, which is one of the board's own symbols, and "
            f"{others} besides. For the usual marks, give Pattern.parse(text). "
            "For the board's own symbols, write only these, with spaces between: "
            + " ".join(symbols.printed[:12])
        )


def _clashing_marks(grid: Grid[Cell], symbols: Symbols) -> set[str]:
    """Return the board's symbols that mean something else in a usual picture."""
    printed, values = {*symbols.printed}, grid.catalogue.values
    other_states = {
        mark
        for mark, number in marks.USUAL.items()
        if mark in printed and tuple(symbols.meanings[mark]) != values[number:][:1]
    }
    return other_states | (printed & {"!"})  # A "!" usually begins a comment.


def _unreadable(
    grid: Grid[Cell], symbols: Symbols, text: str, error: BadValueError
) -> BadValueError:
    """Return the error for a text that is neither such a picture nor a pattern."""
    if re.fullmatch(r".{1,200}\.(rle|cells|csv|txt|life?|mcl?|gz)", text):
        return BadValueError(f"For a file, write place(pathlib.Path({text!r})).")
    word = text.replace("1", "l").replace("0", "o")  # These are easily mistaken.
    if named.is_named(word):
        name = named.proper_name(word)
        return BadValueError(f"No pattern is called {text!r}. Did you mean {name!r}?")
    if re.fullmatch(r"[^\W\d]{2}[\w' -]{1,60}", text) and is_title(text):
        hint = named.near_names(text, list(named.NAMED))
        return BadValueError(f"No pattern is called {text!r}. {hint}")
    advice = f"This board's own symbols are: {' '.join(symbols.printed[:12])}"
    if isinstance(grid.catalogue, KindCatalogue):
        advice += "\nTo introduce another kind first, write scatter(Kind, 0)."
    return BadValueError(f"{error} {advice}")
