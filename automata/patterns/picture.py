"""Pictures in the usual marks: what the REPL prints, and what people type."""

import re
from collections.abc import Callable, Iterator, Mapping

from automata.patterns import marks
from automata.patterns.cells import MAX_LISTED, check_population
from automata.patterns.cutting import Alphabet, Drawing, NotCells, drawing_in
from automata.patterns.lines import Line, rows_of_a_picture
from automata.patterns.sketch import Sketch, broken

ADVICE = "Use . for dead and O for alive."


def read(lines: list[Line], symbols: str = "") -> Sketch:
    """Return what a picture holds, such as ``.O.`` or ``□ ■ □``.

    A line in a board's own `symbols` is never taken for a title.
    """
    lines = rows_of_a_picture(lines, symbols)
    # A pattern prints its states above 1 as numbers.
    is_printed = any("□" in line or "■" in line for _, line in lines)
    words = {
        w for _, line in lines if is_printed for w in line.split() if w.isdecimal()
    }
    numbers = {word: int(word) for word in words if len(word) < 10 and word[0] > "0"}
    try:
        drawing = drawing_in(
            lines, Alphabet({*marks.USUAL, *numbers}, marks.DEAD), None
        )
    except NotCells as error:
        advice = f" {ADVICE}" if "is not a cell." in str(error) else ""
        raise NotCells(f"{error}{advice}", error.progress) from None
    states = numbers | marks.meanings(drawing.used) | {"": 0}
    return sketch_of(drawing, lambda _, mark: states[mark])


def sketch_of(drawing: Drawing, number_for: Callable[[int, str], int]) -> Sketch:
    """Return a drawing as numbers, given the number for a symbol on a line."""
    sketch = Sketch(states_its_size=drawing.states_its_size, marks=drawing.used)
    for y, (line, cells) in enumerate(drawing.rows):
        numbers = {symbol: number_for(line, symbol) for symbol in set(cells)}
        sketch.rows[y] = {x: numbers[s] for x, s in enumerate(cells) if numbers[s]}
    sketch.drawn_in(*drawing.size)
    return sketch


def count_first(text: str) -> None:
    """Refuse too many live cells before any is listed."""
    if len(text) > MAX_LISTED:
        comments = "".join(re.findall(r"\n[!#][^\n]*", "\n" + text[:100_000]))
        alive = sum(text.count(mark) - comments.count(mark) for mark in marks.ALIVE)
        check_population(alive, at_least=True)


def live_cells(number: int, line: str, states: Mapping[str, int]) -> Iterator[int]:
    """Yield the x of each live cell in a line of a format that has a mark for each."""
    for x, mark in enumerate("".join(line.split())):
        if mark not in states:
            raise broken(number, f"{mark!r} is not a cell. {ADVICE}")
        if states[mark]:
            yield x
