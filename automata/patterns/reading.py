"""From a text to the reader that it needs. The formats page lists these rules in order."""

import re
from collections.abc import Callable, Iterator
from itertools import dropwhile, islice

from automata.errors import BadValueError
from automata.patterns import (
    apgcode,
    life_105,
    literal,
    macrocell,
    marks,
    mcell,
    picture,
    plaintext,
    positions,
    rle,
)
from automata.patterns.cells import MAX_LISTED, check_population
from automata.patterns.lines import Line, all_lines, is_comment, is_prompt
from automata.patterns.maps import esri, layout, points, table
from automata.patterns.maps.fields import is_numbers, words_in
from automata.patterns.maps.table import AS_A_MAP, Table
from automata.patterns.opening import check_length, is_saved_run, tidy
from automata.patterns.size import SIZE
from automata.patterns.sketch import Sketch, numbered_lines

Reader = Callable[[str], Sketch]

_FIRST_LINES: dict[str, Reader] = {
    "[m2]": macrocell.read,
    "#mcell": mcell.read,
    "#life 1.05": life_105.read,
    "#life 1.06": positions.read,
}


def read(text: str) -> Sketch:
    """Return the pattern in a text. Its content decides the format."""
    check_length(len(text))
    text = tidy(text)
    if esri.START.match(text):
        raise BadValueError(f"This seems to be an ESRI grid. {AS_A_MAP}.")
    if len(text) > MAX_LISTED:  # If it is a table, each of these ends a live cell.
        check_population(sum(text.count(f"1{end}") for end in ",;\t "), at_least=True)
    found = contents(text)
    return (
        found if isinstance(found, Sketch) else table.sketch_of(points.arranged(found))
    )


def contents(
    text: str, symbols: str = "", *, wants_numbers: bool = False
) -> Sketch | list[Table]:
    """Return the pattern in a tidy text or, for a table, each way that it can be read.

    The text may be for a board with `symbols` of its own, or that `wants_numbers`.
    """
    filled = (line for line in _filled_lines(text) if not is_comment(line))
    sample = list(islice((line for line in filled if not is_prompt(line)), 100))
    _refuse_other_things(text, sample)
    is_sized = bool(sample and SIZE.fullmatch(sample[0])) and any(
        map(_is_drawn, sample[1:3])
    )
    # The notes below a picture that gives its size may hold anything.
    if not is_sized and (
        reader := declared_reader(text) or _likely_reader(text, sample)
    ):
        check_length(len(text))
        return reader(text)
    if esri.START.match("".join(sample[:1])):
        return [esri.read(all_lines(text))]
    lines: list[Line] = []
    if literal.START.match(literal.without_comments("\n".join(sample))):
        check_length(len(text))
        lines = literal.lines_in(text)
        sample = [line for _, line in lines[:100]]
    if not is_sized and _is_a_table(sample, wants_numbers=wants_numbers):
        return layout.read(lines or all_lines(text), may_be_a_column=wants_numbers)
    check_length(len(text))
    picture.count_first(text)
    return picture.read(lines or all_lines(text), symbols)


def declared_reader(text: str) -> Reader | None:
    """Return the reader of a text that says what format it is in."""
    if rle.has_header(text):
        return rle.read
    first = next(_filled_lines(text), "").strip().lower()
    for start, reader in _FIRST_LINES.items():
        if first.startswith(start):
            return reader
    top = text[:100_000]
    has_blocks = first.startswith("#") and re.search(r"(?m)^#P( +[-+\d].*| *)$", top)
    return (
        life_105.read if has_blocks and not re.search(r"(?m)^[^#].*\$", top) else None
    )


def _likely_reader(text: str, sample: list[str]) -> Reader | None:
    """Return the reader of a pattern format that has no first line of its own."""
    if sample and positions.HEADER.fullmatch(sample[0].strip()):
        return positions.read
    if next(_filled_lines(text)).lstrip().startswith("!"):
        return plaintext.read
    if apgcode.CODE.fullmatch(text):
        return apgcode.read
    return rle.read if rle.is_runs(sample) else None


def _filled_lines(text: str) -> Iterator[str]:
    return (
        line[:2000] for _, line in numbered_lines(text) if line and not line.isspace()
    )


def _refuse_other_things(text: str, sample: list[str]) -> None:
    first = next(_filled_lines(text), "").strip()
    if not first:
        raise BadValueError("There is no pattern here: the text is empty.")
    if is_saved_run(text[:100_000].encode(errors="replace")):
        raise BadValueError(
            "This is a saved run, and not a pattern. Open it with load(), or with "
            "'automata run'. Its to_pattern() gives the cells."
        )
    rest = dropwhile(lambda line: line.lstrip().startswith("#"), sample)
    if re.match(
        r"\s*(@RULE\b|n_states *:|num_states *=|neighborhood *:)", next(rest, "")
    ):
        raise BadValueError(
            "This is a Golly rule table, which defines a rule and holds no cells. It cannot "
            "be run here: write the rule as a StateCell class."
        )
    if re.match(r"(?i)<(!doctype|html|head|body|meta|div|pre|p>|\?xml|svg|!--)", first):
        raise BadValueError(
            "This seems to be a web page. Download the raw pattern file instead."
        )
    if first.startswith("version https://git-lfs"):
        raise BadValueError(
            "This seems to be a Git LFS pointer. Download the file itself."
        )
    if "\0" in text:
        raise BadValueError("This seems to be a binary file, not text.")


def _is_a_table(sample: list[str], *, wants_numbers: bool) -> bool:
    """Say whether some lines are numbers, and not a picture that is drawn in marks."""
    sample = [line[:200] for line in sample]
    numbers = list(filter(is_numbers, sample))
    words = {word for line in numbers for word in words_in(line)}
    rows = [line.rstrip(",;\t ") for line in numbers]
    has_gaps = any(re.search(r"(^|[,;\t]) *[,;\t]", row) for row in rows)
    if not wants_numbers and words == {"1"} and (has_gaps or len(set(rows)) > 1):
        return False  # In a spreadsheet, people leave the dead cells empty.
    drawn = list(filter(_is_drawn, sample))
    # A picture may have rows such as 111, and a size, but no other numbers.
    others = [row for row in rows if set(row) - set("01 ,") and not SIZE.fullmatch(row)]
    is_printed = any("□" in line or "■" in line for line in sample)
    has_numbers = numbers or (wants_numbers and re.search(r"\d", "".join(sample)))
    return (
        bool(has_numbers) and not is_printed and (not drawn or len(others) > len(drawn))
    )


def _is_drawn(line: str) -> bool:
    """Say whether a line is in the usual marks, and is not just numbers."""
    used = set("".join(words_in(line)))
    return bool(used) and used <= marks.USUAL.keys() and not is_numbers(line)
