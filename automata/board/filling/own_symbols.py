"""Reading a picture that is written in the symbols which a board prints.

A line can be cut into cells at its tabs, into words, into characters, or at its commas.
If words and characters both work, the way that makes the whole board is taken. If
neither does, the picture is refused.
"""

import re
import string
import textwrap
from collections.abc import Callable
from functools import partial

from attrs import frozen

from automata.board.filling.symbols import Symbols, piped_forms
from automata.errors import BadValueError
from automata.patterns import (
    labels,
    marks,
    picture,
    printing,
    reading,
)
from automata.patterns.lines import (
    Line,
    below_titles,
    without_comments,
    without_margins,
)
from automata.patterns.size import SIZE, NumberedRows, below_size
from automata.patterns.sketch import Sketch, broken, numbered_lines

Size = tuple[int, int]

#: A space as a board prints it, and as that may come out of a pipe.
_DOTS = {"·", *piped_forms("·", "")}
#: Nobody writes a number as 040, so those are three cells.
_DIGITS = re.compile(r"\s*0\d+\s*")


@frozen
class Reading:
    """One way in which a text could be meant."""

    rows: NumberedRows[list[str]]
    states_its_size: bool

    @property
    def size(self) -> Size:
        return max(len(cells) for _, cells in self.rows), len(self.rows)


def read(symbols: Symbols, text: str, board: Size, *, is_file: bool) -> Sketch | None:
    """Return the picture in a text, if it is written in a board's own symbols."""
    lines = _lines_of_cells(symbols, text)
    readings = _readings(symbols, lines, board, is_file=is_file)
    if not readings or reading.declared_reader(_left_out(text, lines)):
        return None
    chosen = next((each for each in readings if each.size == board), None)
    if chosen is None:
        chosen = readings[0]
        if labels.has_numbered_edges(chosen.rows):
            return None  # The reader of grids will take them off.
        _check(symbols, lines, readings)
    return _drawn(symbols, chosen)


def slip_in(symbols: Symbols, text: str) -> BadValueError | None:
    """Return the error for a picture in a board's own symbols with another mark in it."""
    known, lines = symbols.characters, _lines_of_cells(symbols, text)
    special = set(known) - {*marks.USUAL, *string.digits, *" ,;-"}
    if not any(special & set(line) for _, line in lines):
        return None
    for number, line in lines:
        if strangers := set(line) - {*known, *" \t,;"}:
            stranger = min(strangers, key=line.index)
            is_size = stranger.isdigit() and SIZE.fullmatch(line[:200])
            if not is_size:
                return broken(number, f"{stranger!r} is not a cell.")
    return None


def _lines_of_cells(symbols: Symbols, text: str) -> list[Line]:
    known = symbols.characters
    return below_titles(without_comments(text, known), known)


def _left_out(text: str, lines: list[Line]) -> str:
    """Return what was taken for titles and comments. An RLE header may be among it."""
    kept = {number for number, _ in lines}
    return "\n".join(line for n, line in numbered_lines(text) if n not in kept)


def _readings(
    symbols: Symbols, lines: list[Line], board: Size, *, is_file: bool
) -> list[Reading]:
    """Return each way to read the lines, with the likeliest first."""
    filled = without_margins(lines)
    apart = _reading(symbols, filled, str.split)
    if symbols.are_numbers and any(_DIGITS.fullmatch(line) for _, line in filled):
        apart = None
    if apart and apart.size == board:
        return [apart]
    if any("\t" in line.lstrip() for _, line in lines):  # As a spreadsheet is copied.
        cells = partial(_fields, symbols, "\t")
        if sheet := _reading(symbols, without_margins(lines, " "), cells):
            return [sheet]
    cut = _cutter(symbols)
    if symbols.has_space and not any(dot in line for dot in _DOTS for _, line in lines):
        rows = lines if is_file else _unindented(lines, board)
        packed = _reading(symbols, _without_last_break(rows), cut)
        if apart and packed and not _is_as_printed(apart, filled):
            apart = None
    elif apart and not (apart.size[0] == 1 and _is_a_block(filled)):
        packed = None  # Only a block such as 548 over 274 could be digits too.
    else:
        packed = _reading(symbols, filled, partial(_packed, symbols, cut))
    ways = [apart, packed] if apart or packed else [_table(symbols, filled)]
    return [way for way in ways if way]


def _reading(
    symbols: Symbols, lines: list[Line], cut: Callable[[str], list[str]]
) -> Reading | None:
    def split(lines: list[Line]) -> NumberedRows[list[str]] | None:
        rows = []
        for number, line in lines:
            cells = cut(line)
            if not all(map(symbols.is_cell, set(cells))):
                return None
            printing.check_area(len(cells), len(lines))
            rows.append((number, cells))
        return rows if any(cells for _, cells in rows) else None

    rows, has_size = below_size(lines, split)
    return Reading(rows, has_size) if rows else None


def _cutter(symbols: Symbols) -> Callable[[str], list[str]]:
    """Return a function that cuts a text into symbols, with each digit on its own."""
    long = [s for s in symbols.meanings if len(s) > 1 and not s.isdigit()]
    long.sort(key=len, reverse=True)
    return re.compile("|".join([*map(re.escape, long), "."])).findall


def _packed(symbols: Symbols, cut: Callable[[str], list[str]], line: str) -> list[str]:
    """Cut a line in which the cells need no spaces between them."""
    words = line.split()
    return [
        cell
        for word in words
        for cell in ([word] if len(words) > 1 and symbols.is_cell(word) else cut(word))
    ]


def _table(symbols: Symbols, lines: list[Line]) -> Reading | None:
    """Read cells with commas between them, unless they are a file's state numbers."""
    if all(re.fullmatch(r"[\d,;\s]*", line) for _, line in lines):
        return None
    return _reading(symbols, lines, partial(_fields, symbols, "[,;]"))


def _fields(symbols: Symbols, separator: str, line: str) -> list[str]:
    """Cut a line at a separator. An empty field is a blank cell."""
    fields = re.split(separator, line) if line.strip(" ") else []
    return [field.strip(' \t"') or symbols.printed[0] for field in fields]


def _is_a_block(lines: list[Line]) -> bool:
    """Say whether the lines end in two of one length, which is more than 1."""
    lengths = {len(line.strip()) for _, line in lines[-2:]}
    return len(lengths) == 1 and lengths != {1}


def _without_last_break(lines: list[Line]) -> list[Line]:
    return lines[:-1] if lines and not lines[-1][1] else lines


def _unindented(lines: list[Line], board: Size) -> list[Line]:
    """Remove the indentation of a text in triple quotes, unless the board needs it."""
    if len(lines) < 2 or lines[0][1]:
        return lines
    lines = lines[1:] if lines[-1][1].strip() else lines[1:-1]
    if (max((len(line) for _, line in lines), default=0), len(lines)) == board:
        return [*lines, (0, "")]
    rows = textwrap.dedent("\n".join(line for _, line in lines)).split("\n")
    return [*zip((number for number, _ in lines), rows, strict=False), (0, "")]


def _is_as_printed(apart: Reading, lines: list[Line]) -> bool:
    """Say whether the spaces in some lines are just those that a board would print."""
    if len({len(cells) for _, cells in apart.rows}) > 1:
        return False
    printed = printing.render(lambda x, y: apart.rows[y][1][x], (0, 0, *apart.size))
    given = [line.rstrip() for _, line in lines[-len(printed) :]]
    return textwrap.dedent("\n".join(printed)) == textwrap.dedent("\n".join(given))


def _check(symbols: Symbols, lines: list[Line], readings: list[Reading]) -> None:
    """Refuse a picture that is not the whole board, if it may be meant in another way."""
    first, last = readings[0], readings[-1]
    if first.rows != last.rows:
        raise BadValueError(
            "This picture could be {}x{} cells, with a cell to each word, or {}x{}, "
            "with a cell to each character. To say which, give "
            "a list of rows, such as [[5, 4], [2, 7]].".format(*first.size, *last.size)
        )
    used = set[str]().union(*(cells for _, cells in first.rows))
    are_narrow = all(len(s) == 1 == printing.columns_in(s) for s in used)
    if are_narrow and not symbols.has_space and not used & _blanks(symbols):
        picture.refuse_spaces_as_cells(without_margins(lines)[-len(first.rows) :])


def _blanks(symbols: Symbols) -> set[str]:
    blank = [symbols.values[0]]
    return {"0"} | {s for s, values in symbols.meanings.items() if values == blank}


def _drawn(symbols: Symbols, chosen: Reading) -> Sketch:
    rows = chosen.rows
    if not symbols.has_space:
        rows = picture.without_spacing(rows, _blanks(symbols))
    sketch = Sketch(states_its_size=chosen.states_its_size)
    for y, (line, cells) in enumerate(rows):
        for x, symbol in enumerate(cells):
            if number := symbols.number(line, symbol):
                sketch.put(x, y, number)
    sketch.drawn_in(chosen.size[0], len(rows))
    return sketch
