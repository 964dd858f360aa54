"""Run-length coding, the body of RLE and MCell files: ``3o`` is three live cells."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from automata.errors import BadValueError
from automata.patterns.cells import Cells, check_population
from automata.patterns.sketch import Sketch, broken

_LETTERS = ascii_uppercase[:24]  # A to X are the states 1 to 24.
RLE_PREFIXES = "pqrstuvwxy"  # pA is 25, qA is 49, and so on.


def decode(lines: list[tuple[int, str]], sketch: Sketch, prefixes: str) -> None:
    """Draw the runs in numbered `lines` on `sketch`. Spaces and breaks mean nothing."""
    body = "".join(line for _, line in lines).replace(" ", "").replace("\t", "")
    letters = _count_letters(body, prefixes)  # The quickest check goes first.
    if huge := re.search(r"[0-9]{19}", body):
        raise _fault(lines, huge.start(), "a count has more than 18 digits")
    _count_runs(body, prefixes, letters)
    states = _states(prefixes)
    x = y = 0
    for item in re.finditer(rf"([0-9]*)([{prefixes}][A-X]|[^0-9])", body):
        digits, tag = item.groups()
        run = int(digits) if digits else 1
        if run == 0:
            raise _fault(lines, item.start(), "a count is 0")
        if tag == "$":
            x, y = 0, y + run
            continue
        if tag not in states:
            cause = f"{tag!r} is not a cell; use b for dead, o for alive, $ for a row"
            raise _fault(lines, item.start(2), cause)
        if states[tag]:
            sketch.put(x, y, states[tag], run)
        x += run


def _states(prefixes: str) -> dict[str, int]:
    states = {"b": 0, ".": 0, "o": 1}
    if prefixes == RLE_PREFIXES:
        states |= dict.fromkeys(prefixes, 1)  # Some authors mark live cells x or y.
    return states | {tag: n for n, tag in enumerate(_tags(prefixes)) if n}


def _tags(prefixes: str) -> list[str]:
    """Return how each of the 256 states is written."""
    tags = [prefix + letter for prefix in ["", *prefixes] for letter in _LETTERS]
    return [".", *tags[:255]]


def _count_letters(body: str, prefixes: str) -> int:
    """Return the number of live runs, or refuse them if those alone are too many."""
    total = sum(map(body.count, "o" + _LETTERS))
    check_population(total, at_least=True)
    marks = [prefix for prefix in prefixes if prefix in body]
    for mark in marks:
        total += body.count(mark) - sum(body.count(mark + tag) for tag in _LETTERS)
    check_population(total, at_least=True)
    return total


def _count_runs(body: str, prefixes: str, total: int) -> None:
    """Add the runs' lengths to their number, and refuse too many cells to list."""
    live_run = re.compile(rf"[0-9]++(?=[oA-X{prefixes}])")
    start = 0
    while start < len(body):  # In slices, so that the list of counts stays short.
        counts = live_run.findall(body, start, end := _end_of_item(body, start))
        total += sum(map(int, counts)) - len(counts)
        check_population(total, at_least=end < len(body))
        start = end


def _end_of_item(body: str, start: int) -> int:
    tag = re.compile(r"[^0-9]").search(body, start + 500_000)
    return tag.end() if tag else len(body)


def _fault(lines: list[tuple[int, str]], offset: int, cause: str) -> BadValueError:
    """Return an error that points at the `offset`-th character of the body."""
    for number, line in lines:
        for column, character in enumerate(line, start=1):
            offset -= character not in " \t"
            if offset < 0:
                return broken(number, f"at column {column}, {cause}.")
    return broken(lines[-1][0], f"{cause}.")


def encode(cells: Cells) -> Iterator[str]:
    """Yield the items of an RLE body, without the final ``!``."""
    many_states = cells.highest_state() > 1
    tags = _tags(RLE_PREFIXES) if many_states else ["b", "o"]
    previous = 0
    for y, row in cells.by_row():
        if y:
            yield _item(y - previous, "$")
        previous = y
        for run, state in _runs(row):
            if state >= len(tags):
                raise BadValueError(f"RLE has states up to 255, and {state} is more.")
            yield _item(run, tags[state])


def _runs(row: list[tuple[int, int]]) -> list[list[int]]:
    """Return [length, state] for each run in a row, the gaps included."""
    runs: list[list[int]] = []
    end = 0
    for x, state in row:
        if x > end:
            runs.append([x - end, 0])
        if runs and runs[-1][1] == state:
            runs[-1][0] += 1
        else:
            runs.append([1, state])
        end = x + 1
    return runs


def _item(run: int, tag: str) -> str:
    return tag if run == 1 else f"{run}{tag}"
