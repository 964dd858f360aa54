"""From a file to its text, and from a text to the reader that it needs."""

import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO

from automata.errors import BadTypeError, BadValueError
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
    table,
)
from automata.patterns.lines import is_comment, is_prompt, is_title
from automata.patterns.size import SIZE
from automata.patterns.sketch import Sketch, numbered_lines
from automata.storage import AnyPath, as_path, file_errors

Reader = Callable[[str], Sketch]

MAX_TEXT = 64 * 2**20
MAX_LINES = 6_000_000

# What is sometimes saved under a pattern's name, by how it begins.
_IMPOSTORS = {
    rb"\xff\xfe|\xfe\xff|[^\0]\0[^\0]\0|\0[^\0]\0[^\0]": "UTF-16 text. Save it as UTF-8",
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|RIFF....WEBP|BM....\0": "a picture. Download the RLE instead",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a zip archive or a workbook. Unpack it, or save it as CSV",
    rb"%PDF|\{\\rtf": "a formatted document. Save the pattern as plain text",
}
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_FIRST_LINES: dict[str, Reader] = {
    "[m2]": macrocell.read,
    "#mcell": mcell.read,
    "#life 1.05": life_105.read,
    "#life 1.06": positions.read,
}


@contextmanager
def opened(path: AnyPath) -> Iterator[str]:
    """Yield the text of a file, and put its name before any complaint about the text."""
    try:
        with file_errors("read", path), as_path(path).open("rb") as stream:
            text = text_of(stream)
        yield text
    except (BadValueError, BadTypeError) as error:
        error.args = (f"{path}: {error}",)
        raise


def text_of(stream: IO[bytes]) -> str:
    """Return the text in a binary stream, which may be gzipped."""
    data = stream.read(MAX_TEXT + 1)
    if data.startswith(b"\x1f\x8b") and len(data) <= MAX_TEXT:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_TEXT + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise BadValueError(f"The gzipped data is damaged: {error}.") from None
    for start, what in _IMPOSTORS.items():
        if re.match(start, data, re.DOTALL):
            raise BadValueError(f"This seems to be {what}.")
    _check_length(len(data))
    return data.decode("utf-8-sig", errors="replace")


def _check_length(length: int) -> None:
    if length > MAX_TEXT:
        raise BadValueError(f"The text is past the limit of {MAX_TEXT // 2**20} MB.")


def tidy(text: str) -> str:
    """Return `text` with plain line ends and spaces, however it was pasted."""
    _check_length(len(text))
    text = text.removeprefix("\ufeff").removesuffix("\x1a").replace("\xa0", " ")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = re.sub(r"(?i)\[/?(code|quote)(=[^\]\n]{0,200})?\]", "", text)  # A forum's.
    if text.count("\n") > MAX_LINES:
        raise BadValueError(f"The text is past the limit of {MAX_LINES:,} lines.")
    return text


def is_saved_run(text: str) -> bool:
    """Say whether a text is a saved run, even a damaged one, and not a pattern."""
    if re.match(r'\s*[{"]', text):
        return '"automata-run"' in text or '"controller"' in text
    return '"format": "automata-run"' in text[:1000]


def read(text: str) -> Sketch:
    """Return what `text` holds. Its content decides the format."""
    text = tidy(text)
    return reader_for(text)(text)


def reader_for(text: str) -> Reader:
    """Return the reader for a tidy text. The formats page lists these rules in order."""
    first = next(_filled_lines(text), "").strip()
    _refuse_other_things(text, first)
    if declared := declared_reader(text):
        return declared
    lines = (line for line in _filled_lines(text) if not is_comment(line))
    sample = list(islice((line for line in lines if not is_prompt(line)), 40))
    if literal.START.match(literal.without_comments("\n".join(sample))):
        return literal.read
    if sample and positions.HEADER.fullmatch(sample[0].strip()):
        return positions.read
    if first.startswith("!"):
        return plaintext.read
    if apgcode.CODE.fullmatch(text):
        return apgcode.read
    if rle.is_runs(sample):
        return rle.read
    return picture.read if _is_picture(sample) else table.read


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


def _filled_lines(text: str) -> Iterator[str]:
    return (line[:5000] for _, line in numbered_lines(text) if line.strip())


def _refuse_other_things(text: str, first: str) -> None:
    if not first:
        raise BadValueError("There is no pattern here: the text is empty.")
    if is_saved_run(text):
        raise BadValueError(
            "This is a saved run, and not a pattern. Open it with load(), or with "
            "'automata run'. Its to_pattern() gives the cells."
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


def _is_picture(sample: list[str]) -> bool:
    """Say whether some lines are drawn in marks, and have no numbers or separators."""
    rows = [line.strip() for line in sample if not is_title(line)]
    while rows and SIZE.fullmatch(rows[0]):
        del rows[0]
    body = "\n".join(rows)
    is_spaced = bool(re.search("[ □■]", body))  # Only then can 10 be one cell.
    if re.search(r"[,;|\t]|(?<!\S)[2-9]", body) or (
        is_spaced and re.search(r"(?<!\S)1\d+(?!\S)", body)
    ):
        return False
    return any(
        set(word) <= marks.USUAL.keys() and not _NUMBER.fullmatch(word)
        for word in body.split()
    )
