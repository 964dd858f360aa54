"""What a text means on one board: it is in the board's own symbols, or in some format."""

import re
from collections.abc import Callable
from typing import Any

from attrs import frozen

from automata.board.amounts import part_for
from automata.board.filling import maps
from automata.board.filling.blocks import Block
from automata.board.filling.numbers import values_for
from automata.board.filling.symbols import Symbols
from automata.core.catalogues.kinds import KindCatalogue
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.errors import BadValueError
from automata.patterns import marks, named, opening, picture, plaintext, reading
from automata.patterns.cutting import NUMBER, NotCells, Size, drawing_in
from automata.patterns.lines import (
    HEADING,
    all_lines,
    is_prompt,
    is_title,
    rows_of_a_picture,
)
from automata.patterns.maps import esri, table
from automata.patterns.sketch import Sketch


@frozen
class Drawn:
    """The numbers that a picture or a pattern holds, and the way from each to a value."""

    sketch: Sketch
    value: Callable[[int], Any]
    is_in_own_symbols: bool


def read(
    grid: Grid[Cell],
    text: str,
    board: Size | None,
    field: str | int | None = None,
    *,
    is_typed: bool = False,
) -> Drawn | Block:
    """Return what a text holds for a board that has the cells of `grid`, and that size."""
    text, symbols, part = opening.tidy(text), Symbols(grid), part_for(grid, field)
    slip = NotCells("", progress=-1)
    try:
        if part is None and (sketch := _in_own_symbols(symbols, text, board, is_typed)):
            return Drawn(sketch, symbols.values.__getitem__, is_in_own_symbols=True)
    except NotCells as error:
        slip = error
    wants_numbers = maps.wants_numbers(grid, part)
    try:
        found = reading.contents(text, symbols.characters, wants_numbers=wants_numbers)
    except BadValueError as error:
        # If some cells were read in the board's own symbols, that is what was meant.
        is_nearer = slip.progress >= min(getattr(error, "progress", 1), 1)
        cause = slip if is_nearer else error
        raise _unreadable(grid, symbols, text.strip(), cause) from None
    if isinstance(found, Sketch):
        _refuse_clashes(grid, symbols, found.marks)
        return Drawn(found, values_for(grid, found.comments), is_in_own_symbols=False)
    block = maps.of_table(grid, found, board, field)
    if is_typed and part is None:  # A file of state numbers may be one that we saved.
        _refuse_clashes(grid, symbols, set(re.findall(r"(?<![\w.])\d+", text[:10_000])))
    return block


def _in_own_symbols(
    symbols: Symbols, text: str, board: Size | None, is_typed: bool
) -> Sketch | None:
    """Return the picture in a text, unless it is a table or says that it has a format."""
    # A typed rectangle of numbers means the same as a table, and needs no NumPy this way.
    is_as_printed = is_typed and len(text) < 10_000 and _is_bare_numbers(text)
    special = [symbol for symbol in symbols.meanings if symbols.is_special(symbol)]
    has_ground = symbols.are_numbers and symbols.is_special("0")
    if not (is_as_printed or has_ground or any(symbol in text for symbol in special)):
        return None
    if plaintext.is_as_saved(text) or esri.START.match(text) or table.is_as_saved(text):
        return None
    lines = all_lines(text)
    rows = rows_of_a_picture(lines, symbols.characters)
    drawing = drawing_in(rows, symbols.alphabet_for(text), board, is_typed=is_typed)
    first, last = drawing.rows[0][0], drawing.rows[-1][0]
    kept = {number for number, _ in drawing.rows}
    left_out = [line for number, line in lines[:last] if number not in kept]
    if reading.declared_reader("\n".join(left_out)):
        return None
    if all(map(NUMBER.fullmatch, drawing.used - {""})):
        # A board prints neither commas nor a title, so with those it is a table.
        above = (line for _, line in lines[: first - 1] if not is_prompt(line))
        has_title = any(is_title(s) and not HEADING.match(s.strip()) for s in above)
        if (has_title and has_ground) or any(re.search("[,;]", s) for _, s in rows):
            return None
    if is_as_printed or any(map(symbols.is_special, drawing.used)):
        return picture.sketch_of(drawing, symbols.number)
    return None


def _is_bare_numbers(text: str) -> bool:
    widths = {len(line.split()) for line in text.strip().split("\n")}
    return len(widths) == 1 and bool(re.fullmatch(r"[-\d. \n]*", text))


def is_spelt_in_cells(grid: Grid[Cell], name: str) -> bool:
    """Say whether a pattern's name is really cells, as "t u b" is on a board of letters."""
    words, is_cell = name.split(), Symbols(grid).alphabet_for(name).is_cell
    if len(words) > 1 or grid.geometry.area == 1:
        return all(map(is_cell, words))
    if all(map(is_cell, name.strip())):
        raise BadValueError(
            f"{name.strip()!r} could be a pattern's name or a row of cells. For cells, "
            f"put spaces between them. For the pattern, give Pattern.named({name.strip()!r})."
        )
    return False


def _refuse_clashes(grid: Grid[Cell], symbols: Symbols, used: set[str]) -> None:
    """Refuse the usual marks, or numbers, if one is a symbol with another meaning here."""
    for mark in sorted(used & {*symbols.printed}):
        number = marks.USUAL.get(mark, len(grid.catalogue.values))
        usual = grid.catalogue.values[number:][:1]
        if symbols.is_special(mark) and tuple(symbols.meanings[mark]) != usual:
            raise BadValueError(
                f"This text has {mark!r}, which is one of the board's own symbols, but is "
                "not all in those. For the usual marks or state numbers, give "
                "Pattern.parse(text). For the board's own symbols, write only these, with "
                "spaces between: " + " ".join(symbols.printed[:12])
            )


def _unreadable(
    grid: Grid[Cell], symbols: Symbols, text: str, error: BadValueError
) -> BadValueError:
    """Return the error for a text that is neither such a picture nor a pattern."""
    suffixes = (
        "rle|cells|csv|tsv|txt|life?|mcl?|gz|asc|xyz|dat|npy|png|gif|jpe?g|bmp|p[bgp]m"
    )
    if re.fullmatch(rf"(?i).{{1,200}}\.({suffixes})", text):
        return BadValueError(f"For a file, write place(pathlib.Path({text!r})).")
    word = text[:200].replace("1", "l").replace("0", "o")  # These are easily mistaken.
    if named.is_named(word):
        name = named.proper_name(word)
        return BadValueError(f"No pattern is called {text!r}. Did you mean {name!r}?")
    if re.fullmatch(r"[^\W\d]{2}[\w' -]{1,60}", text) and is_title(text):
        hint = named.near_names(text, list(named.NAMED))
        return BadValueError(f"No pattern is called {text!r}. {hint}")
    if not any(map(symbols.is_special, symbols.printed)):
        return BadValueError(str(error))
    advice = f"This board's own symbols are: {' '.join(symbols.printed[:12])}"
    if isinstance(grid.catalogue, KindCatalogue):
        advice += "\nTo introduce another kind first, write scatter(Kind, 0)."
    return BadValueError(f"{error} {advice}")
