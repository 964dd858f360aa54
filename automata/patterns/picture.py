"""Reading text pictures: what the REPL prints, and what people type."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile

from automata.errors import BadValueError
from automata.patterns.cells import MAX_LISTED, check_population
from automata.patterns.printing import CUT
from automata.patterns.sketch import Sketch, broken, numbered_lines

Line = tuple[int, str]  # A line's number and its text.

DEAD, ALIVE = "□.·_-0⬜○", "■Oo*#Xx@1█⬛●"
SYMBOLS = dict.fromkeys(DEAD, 0) | dict.fromkeys(ALIVE, 1)
_NOT_DEAD = re.compile(f"[^{re.escape(DEAD)}]")
HEADING = re.compile(r"\S.{0,200} \d+x\d+, (generation \d|[\d,]+ cells?\b)")


def rows_of(text: str) -> list[Line]:
    """Return the lines of a picture, without its heading, prompts or indentation."""
    lines = [(number, line.strip()) for number, line in numbered_lines(text)]
    for number, line in lines:
        if line.startswith(CUT):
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
