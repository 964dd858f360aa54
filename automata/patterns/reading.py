"""From a file to its text, and from a text to the reader that it needs."""

import gzip
import io
import re
import zlib
from collections.abc import Callable
from itertools import chain, islice
from typing import IO

from automata.errors import BadValueError
from automata.patterns import (
    life_105,
    life_106,
    literal,
    macrocell,
    mcell,
    picture,
    plaintext,
    rle,
    table,
)
from automata.patterns.sketch import Sketch, numbered_lines

MAX_TEXT = 64 * 2**20
MAX_LINES = 6_000_000

# What is sometimes saved under a pattern's name, by how it begins.
_IMPOSTORS = {
    rb"\xff\xfe|\xfe\xff|[^\0]\0[^\0]\0|\0[^\0]\0[^\0]": "UTF-16 text. Save it as UTF-8",
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|RIFF....WEBP|BM....\0": "a picture. Download the RLE instead",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a zip archive or a workbook. Unpack it, or save it as CSV",
    rb"%PDF|\{\\rtf": "a formatted document. Save the pattern as plain text",
}
_FIRST_LINES: dict[str, Callable[[str], Sketch]] = {
    "[m2]": macrocell.read,
    "#mcell": mcell.read,
    "#life 1.05": life_105.read,
    "#life 1.06": life_106.read,
}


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
    if text.count("\n") > MAX_LINES:
        raise BadValueError(f"The text is past the limit of {MAX_LINES:,} lines.")
    return text


def read(text: str) -> Sketch:
    """Return what `text` holds. Its content decides the format."""
    text = tidy(text)
    return _reader_for(text)(text)


def _reader_for(text: str) -> Callable[[str], Sketch]:
    filled = (line.strip()[:5000] for _, line in numbered_lines(text) if line.strip())
    first = next(filled, "")
    if not first:
        raise BadValueError("There is no pattern here: the text is empty.")
    for start, reader in _FIRST_LINES.items():
        if first.lower().startswith(start):
            return reader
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
    data = (line for line in chain([first], filled) if not picture.is_remark(line))
    return _by_content(text, first, list(islice(data, 40)))


def _by_content(text: str, first: str, data: list[str]) -> Callable[[str], Sketch]:
    """Choose a reader from the first lines that are not comments."""
    sample = "\n".join(data)
    if literal.START.match(literal.without_comments(sample)):
        return literal.read
    if any(rle.HEADER.match(line) for line in data):
        return rle.read
    if data and life_106.HEADER.fullmatch(data[0]):
        return life_106.read
    if first.startswith("!"):
        return plaintext.read
    if (
        first.startswith("#")
        and re.search(r"(?m)^#P\b", text[:100_000])
        and "$" not in sample
    ):
        return life_105.read
    rows = [line for line in data if not picture.is_title(line)]
    if (
        picture.HEADING.match(first)
        or first.startswith(">>>")
        or picture.is_drawn(rows)
    ):
        return picture.read
    runs = re.match(r"[\s\dbo.A-Xp-y]*+([$!]|\Z)", "\n".join(data))
    if runs and (
        runs[1] == "$"
        or (runs[1] and not re.search(r"[01][,;\t ]?[01]\W*\Z", sample))
        or re.search(r"\d[bo]|bo|ob", runs[0])
    ):
        return rle.read
    return rle.read if "$" in sample and "," not in sample else table.read
