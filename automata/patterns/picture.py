"""Text pictures: what the REPL prints, and what people type."""

import re
import shutil
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import dropwhile

from automata.errors import BadValueError
from automata.patterns.cells import MAX_LISTED, check_population
from automata.patterns.sketch import Sketch, broken, numbered_lines

Line = tuple[int, str]  # A line's number and its text.
Box = tuple[int, int, int, int]  # Left, top, width and height.

DEAD, ALIVE = "□.·_-0⬜○", "■Oo*#Xx@1█⬛●"
SYMBOLS = dict.fromkeys(DEAD, 0) | dict.fromkeys(ALIVE, 1)
_NOT_DEAD = re.compile(f"[^{re.escape(DEAD)}]")
CUT = "…"
HEADING = re.compile(r"\S.{0,200} \d+x\d+, (generation \d|[\d,]+ cells?\b)")
MAX_AREA = 25_000_000


def rows_of(text: str) -> list[Line]:
    """Return the lines of a picture, without its heading, prompts or indentation."""
    lines = [(number, line.strip()) for number, line in numbered_lines(text)]
    for number, line in lines:
        if line.startswith(f"{CUT} cut"):
            cause = "this picture was cut to fit the terminal; print() shows all of it."
            raise broken(number, cause)
    return without_margins(
        (number, line)
        for number, line in lines
        if not line.startswith(">>>") and not HEADING.match(line)
    )


def without_margins(lines: Iterable[Line]) -> list[Line]:
    """Return `lines` without the empty ones at the start and the end."""
    lines = list(lines)
    filled = [index for index, (_, line) in enumerate(lines) if line]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def is_remark(line: str) -> bool:
    """Say whether a line is a comment, and not a row that begins with ``#``."""
    line = line.strip()
    if line[:1] != "#":
        return line[:1] == "!"
    marks = re.sub(r"[\s,;|]", "", line[:200])
    is_row = sum(mark in SYMBOLS for mark in marks) >= 0.7 * len(marks)
    return not (is_row or re.match(r"#(N/A|[A-Z/0]{3,}[!?])", line))  # Or #DIV/0!.


def is_title(line: str) -> bool:
    """Say whether a line is words, such as a name above a picture."""
    return (
        bool(re.search(r"[a-np-wyzA-NP-WYZ].?[a-np-wyz]|^```", line[:200]))
        and "$" not in line
    )


def is_drawn(rows: list[str]) -> bool:
    """Say whether lines are in a picture's symbols, though there may be a slip."""
    marks = "".join("".join(rows).split())
    drawn = sum(mark in SYMBOLS and not mark.isdigit() for mark in marks)
    return drawn > 0 and drawn >= 0.7 * len(marks) and not set(marks) & set("$!,;")


def read(text: str) -> Sketch:
    """Return what a picture holds, such as ``.O.`` or ``□ ■ □``."""
    count_first(text)
    sketch = Sketch()
    lines = [
        (n, line) for n, line in rows_of(text) if not is_remark(line) and line != "```"
    ]
    lines = without_margins(
        dropwhile(lambda line: not line[1] or is_title(line[1]), lines)
    )
    if any(re.search(r"[2-9]|1[01]", line) for _, line in lines):
        _draw_numbered(lines, sketch)
    else:
        _refuse_spaces_as_cells(text, lines)
        draw(lines, sketch)
    return sketch


def _draw_numbered(lines: list[Line], sketch: Sketch) -> None:
    """Draw a printed pattern of many states, where each word is one cell."""
    rows = [(number, line.split()) for number, line in lines]
    for y, (number, words) in enumerate(rows):
        for x, word in enumerate(words):
            if not (word in SYMBOLS or re.fullmatch(r"[0-9]{1,9}", word)):
                raise _not_a_cell(number, word)
            if state := SYMBOLS[word] if word in SYMBOLS else int(word):
                sketch.put(x, y, state)
    sketch.drawn_in(max(len(words) for _, words in rows), len(rows))


def _not_a_cell(line: int, word: str) -> BadValueError:
    return broken(line, f"{word[:30]!r} is not a cell; use . for dead and O for alive.")


def count_first(text: str) -> None:
    """Refuse too many live cells before any is listed."""
    if len(text) > MAX_LISTED:
        comments = "".join(re.findall(r"\n[!#][^\n]*", "\n" + text[:100_000]))
        marks = sum(map(text.count, ALIVE)) - sum(map(comments.count, ALIVE))
        check_population(marks, at_least=True)


def _refuse_spaces_as_cells(text: str, lines: list[Line]) -> None:
    """Spaces only separate cells, so a picture drawn with them would be misread."""
    if any(dead in line for _, line in lines for dead in DEAD):
        return
    drawn = dict(numbered_lines(text))
    shapes = {re.sub(r"\S", "O", drawn[n].rstrip()) for n, line in lines if line}
    indents = {shape.index("O") for shape in shapes}
    gaps = {gap for shape in shapes for gap in re.findall(r"(?<=O)\s*(?=O)", shape)}
    if len(indents) > 1 or len(gaps) > 1:
        cause = "spaces seem to stand for dead cells; write those as full stops."
        raise broken(lines[0][0], cause)


def draw(lines: list[Line], sketch: Sketch) -> None:
    """Draw one row on `sketch` for each line. Short rows end in blank cells."""
    for y, (number, line) in enumerate(lines):
        for x, state in cells_in(number, line):
            sketch.put(x, y, state)
    widths = (len(line) - line.count(" ") - line.count("\t") for _, line in lines)
    sketch.drawn_in(max(widths, default=0), len(lines))


def cells_in(number: int, line: str) -> Iterator[tuple[int, int]]:
    """Yield the x and the state of each cell in a row that is not blank."""
    for cell in _NOT_DEAD.finditer(line.replace(" ", "").replace("\t", "")):
        if cell[0] not in SYMBOLS:
            raise _not_a_cell(number, cell[0])
        yield cell.start(), SYMBOLS[cell[0]]


def printable(text: str) -> str:
    """Return a text without the characters that would steer a terminal."""
    return "".join(filter(str.isprintable, text))


def check_area(width: int, height: int) -> None:
    """Refuse to write out every cell of an enormous box."""
    if width * height > MAX_AREA:
        raise BadValueError(
            f"A grid of {width}x{height} is past the limit of {MAX_AREA:,} cells "
            "for text. RLE leaves out the blank ones, so save it as .rle."
        )


def render(symbol: Callable[[int, int], str], box: Box) -> list[str]:
    """Return the rows of a picture, with its columns lined up."""
    left, top, width, height = box
    check_area(width, height)
    rows = [
        [symbol(x, y) for x in range(left, left + width)]
        for y in range(top, top + height)
    ]
    widths = {text: _columns(text) for text in set[str]().union(*rows)}
    widest = max(widths.values(), default=1)
    padded = {text: " " * (widest - own) + text for text, own in widths.items()}
    return [" ".join(map(padded.__getitem__, row)) for row in rows]


def render_to_fit(
    symbol: Callable[[int, int], str], width: int, height: int, focus: Callable[[], Box]
) -> list[str]:
    """Return as much of a picture as fits the terminal, around the box `focus()`."""
    room = shutil.get_terminal_size()
    most_rows = max(room.lines - 2, 3)
    columns, rows = min(width, (room.columns + 1) // 2), min(height, most_rows)
    interest = None
    while True:
        if (columns, rows) == (width, height):
            lines = render(symbol, (0, 0, width, height))
        else:
            interest = interest or focus()
            rows = min(rows, most_rows - 1)
            left = _start(interest[0], interest[2], columns, width)
            top = _start(interest[1], interest[3], rows, height)
            lines = render(symbol, (left, top, columns, rows))
        if columns <= 1 or not lines or _columns(lines[0]) <= room.columns:
            break
        columns -= 1  # The symbols are wider than one character.
    if interest:
        lines.append(f"{CUT} cut to {columns}x{rows} from ({left}, {top})")
    return lines


def _start(first: int, length: int, shown: int, total: int) -> int:
    """Return where a view of `shown` cells begins, to take in those of interest."""
    if first + length <= shown:
        return 0
    return max(0, min(first - max(0, shown - length) // 2, total - shown))


def _columns(text: str) -> int:
    """Return how wide a terminal shows `text`: an emoji takes two columns."""
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Cf")
    )
