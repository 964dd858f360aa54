"""Cutting the lines of a picture into cells, in the usual marks or a board's own symbols.

A line can be cut into words, into characters, or at its tabs or commas. If words and
characters both work, the way that makes the whole board is taken. If neither does, the
picture is refused.
"""

import re
import textwrap
from collections.abc import Callable, Collection, Sequence
from functools import cached_property, partial

from attrs import frozen

from automata.errors import BadValueError
from automata.patterns import printing
from automata.patterns.lines import Line, is_title, without_margins
from automata.patterns.size import below_size
from automata.patterns.sketch import broken

Size = tuple[int, int]
Cut = Callable[[str], Sequence[str]]

#: Nobody writes a number as 040, so those are three cells.
NUMBER = re.compile(r"-?(inf|(0|[1-9]\d{0,400})(\.\d+)?(e[-+]?\d+)?)", re.ASCII)


@frozen
class Alphabet:
    """The symbols that a picture may be drawn in."""

    symbols: Collection[str]
    #: Those that stand for a blank cell.
    blanks: Collection[str]
    #: Whether any number is a cell too.
    has_numbers: bool = False
    #: Whether a space may be a cell.
    has_space: bool = False

    def is_cell(self, word: str) -> bool:
        """Say whether a word is a cell. An empty field is a blank one."""
        is_a_number = self.has_numbers and NUMBER.fullmatch(word)
        return word in self.symbols or not word or bool(is_a_number)

    @cached_property
    def cut(self) -> Cut:
        """A function that cuts a text into symbols, with each digit on its own."""
        long = [s for s in self.symbols if len(s) > 1 and not s.isdigit()]
        long.sort(key=len, reverse=True)
        return (
            re.compile("|".join([*map(re.escape, long), "."])).findall if long else str
        )


@frozen
class Drawing:
    """One way in which the lines of a picture could be meant."""

    #: The number of each line, with its cells.
    rows: list[tuple[int, Sequence[str]]]
    states_its_size: bool

    @property
    def size(self) -> Size:
        return max(len(cells) for _, cells in self.rows), len(self.rows)

    @cached_property
    def used(self) -> set[str]:
        return set[str]().union(*(cells for _, cells in self.rows))


class NotCells(BadValueError):
    """Some lines are not a picture in an alphabet. `progress` says how nearly they are."""

    def __init__(self, message: str, progress: float = 0) -> None:
        super().__init__(message)
        self.progress = progress


def drawing_in(
    lines: list[Line], alphabet: Alphabet, board: Size | None, *, is_typed: bool = False
) -> Drawing:
    """Return the cells in some lines, or raise the error of the way that came nearest."""
    failures: list[NotCells] = []

    def attempt(lines: list[Line], cut: Cut) -> Drawing | None:
        try:
            return _drawing(lines, alphabet, cut)
        except NotCells as failure:
            failures.append(failure)
            return None

    filled = without_margins(lines)
    words = attempt(filled, str.split)
    if words and words.size == board:
        return words
    has_tabs = any("\t" in line.lstrip() for _, line in lines)  # From a spreadsheet.
    if has_tabs and (
        sheet := attempt(without_margins(lines, " "), partial(_fields, "\t"))
    ):
        return sheet
    if alphabet.has_space:
        rows = lines[:-1] if lines and not lines[-1][1] else lines
        characters = attempt(
            _unindented(rows, board) if is_typed else rows, alphabet.cut
        )
        if words and characters and not _is_as_printed(words, filled):
            words = None
    elif words and words.size[0] > 1:
        characters = None
    else:
        characters = attempt(filled, partial(_packed, alphabet))
    if ways := [way for way in (words, characters) if way]:
        return _checked(ways, filled, alphabet, board)
    has_commas = any(re.search("[,;]", line) for _, line in filled)
    if has_commas and (sheet := attempt(filled, partial(_fields, "[,;]"))):
        return sheet
    raise max(reversed(failures), key=lambda failure: failure.progress)


def _drawing(lines: list[Line], alphabet: Alphabet, cut: Cut) -> Drawing:
    def width_of(line: str) -> int:
        cells = cut(line.rstrip(",;") if "," not in alphabet.symbols else line)
        return len(cells) if all(map(alphabet.is_cell, set(cells))) else 0

    try:
        lines, has_size = below_size(lines, width_of)
    except BadValueError as error:
        raise NotCells(str(error), progress=float("inf")) from None
    rows, progress = [], 0
    for number, line in lines:
        cells = cut(line)
        if others := [cell for cell in set(cells) if not alphabet.is_cell(cell)]:
            x = min(map(cells.index, others))
            cause = f"Line {number}: {cells[x][:30]!r} is not a cell."
            if is_title(line, "".join(alphabet.symbols)):
                cause += " If this line is a title or a note, and not a row, remove it."
            raise NotCells(cause, progress + x)
        printing.check_area(len(cells), len(lines))
        rows.append((number, cells))
        progress += len(cells)
    if not progress:
        raise NotCells("There is no pattern here: no line is a row of cells.")
    return Drawing(rows, has_size)


def _fields(separator: str, line: str) -> list[str]:
    fields = re.split(separator, line) if line.strip(" ") else []
    return [field.strip(' \t"') for field in fields]


def _packed(alphabet: Alphabet, line: str) -> Sequence[str]:
    """Cut a line in which the cells need no spaces between them."""
    if len(words := line.split()) <= 1:
        return alphabet.cut(line.strip())
    cuts = ([word] if alphabet.is_cell(word) else alphabet.cut(word) for word in words)
    return [cell for cells in cuts for cell in cells]


def _unindented(lines: list[Line], board: Size | None) -> list[Line]:
    """Remove the indentation of a text in triple quotes, unless the board needs it."""
    if len(lines) < 2 or lines[0][1]:
        return lines
    lines = lines[1:] if lines[-1][1].strip() else lines[1:-1]
    if (max((len(line) for _, line in lines), default=0), len(lines)) == board:
        return lines
    rows = textwrap.dedent("\n".join(line for _, line in lines)).split("\n")
    return [(number, row) for (number, _), row in zip(lines, rows, strict=False)]


def _is_as_printed(words: Drawing, lines: list[Line]) -> bool:
    """Say whether the spaces in some lines are just those that a board would print."""
    if len({len(cells) for _, cells in words.rows}) > 1:
        return False
    printed = printing.render(lambda x, y: words.rows[y][1][x], (0, 0, *words.size))
    given = [line.rstrip() for _, line in lines[-len(printed) :]]
    return textwrap.dedent("\n".join(printed)) == textwrap.dedent("\n".join(given))


def _checked(
    ways: list[Drawing], lines: list[Line], alphabet: Alphabet, board: Size | None
) -> Drawing:
    """Return the way that makes the whole board, or else the only way that there is."""
    first, last = ways[0], ways[-1]
    if last.size == board:
        return last
    if first.size != last.size:
        raise BadValueError(
            "This picture could be {}x{} cells, with a cell to each word, or {}x{}, "
            "with a cell to each character. To say which, give "
            "a list of rows, such as [[5, 4], [2, 7]].".format(*first.size, *last.size)
        )
    if not alphabet.has_space:
        _refuse_gaps(first, lines, alphabet)
    return first


def _refuse_gaps(drawing: Drawing, lines: list[Line], alphabet: Alphabet) -> None:
    """Refuse empty lines and spaces that could be either blank cells or only spacing."""
    empty = [number for number, cells in drawing.rows if not cells]
    if empty and len({len(cells) for _, cells in drawing.rows}) == 2:
        raise broken(
            empty[0],
            "this empty line could be a row of dead cells, or only a gap. "
            "Write out its dead cells, or remove it.",
        )
    are_narrow = all(len(s) == 1 == printing.columns_in(s) for s in drawing.used)
    if not are_narrow or not drawing.used.isdisjoint(alphabet.blanks):
        return
    kept = {number for number, cells in drawing.rows if cells}
    rows = [line.rstrip() for number, line in lines if number in kept]
    shapes = {re.sub(r"\S", "O", row) for row in rows if row}
    gaps = {gap for shape in shapes for gap in re.findall(r"(?<=O)\s*(?=O)", shape)}
    if len({shape.index("O") for shape in shapes}) > 1 or len(gaps) > 1:
        raise broken(
            drawing.rows[0][0],
            "the spaces could be dead cells, or only gaps between cells. "
            "Write each dead cell out, as a full stop or as the board prints it.",
        )
