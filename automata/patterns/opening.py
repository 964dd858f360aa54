"""From a file to its bytes and its text, within the limits."""

import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import IO

from automata.errors import BadTypeError, BadValueError
from automata.patterns.maps import binary
from automata.patterns.maps.table import AS_A_MAP
from automata.storage import AnyPath, as_path, file_errors

MAX_TEXT = 64 * 2**20
#: A map may be longer than a pattern, since NumPy writes 25 characters for each number.
MAX_FILE = 256 * 2**20
MAX_LINES = 6_000_000

# What is sometimes saved under a pattern's name, by how it begins.
_IMPOSTORS = {
    rb"\xff\xfe|\xfe\xff|[^\0]\0[^\0]\0|\0[^\0]\0[^\0]": "UTF-16 text. Save it as UTF-8",
    binary.PICTURE.pattern: f"a picture. For a pattern, download the RLE instead. {AS_A_MAP}",
    binary.NPY.pattern: f"a NumPy array. {AS_A_MAP}",
    rb"II[*+]\0|MM\0[*+]": "a TIFF picture. Save it as PNG, or as an ESRI ASCII grid",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a zip archive or a workbook. Unpack it, or save it as CSV",
    rb"%PDF|\{\\rtf": "a formatted document. Save the pattern as plain text",
}


@contextmanager
def opened(path: AnyPath, limit: int = MAX_FILE) -> Iterator[bytes]:
    """Yield the bytes of a file, and put its name before any complaint about them."""
    try:
        with file_errors("read", path), as_path(path).open("rb") as stream:
            data = bytes_of(stream, limit)
        yield data
    except (BadValueError, BadTypeError) as error:
        error.args = (f"{path}: {error}",)
        raise


def bytes_of(stream: IO[bytes], limit: int = MAX_FILE) -> bytes:
    """Return what is in a binary stream, which may be gzipped."""
    data = _up_to(limit, stream.read)
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        return _up_to(limit, gzip.GzipFile(fileobj=io.BytesIO(data)).read)
    except (OSError, EOFError, zlib.error) as error:
        raise BadValueError(f"The gzipped data is damaged: {error}.") from None


def _up_to(limit: int, read: Callable[[int], bytes]) -> bytes:
    """Read a piece at a time, since asking for all would set that much memory aside."""
    pieces = list(islice(iter(partial(read, 2**20), b""), limit // 2**20 + 1))
    check_length(sum(map(len, pieces)), limit)
    return b"".join(pieces)


def check_length(length: int, limit: int = MAX_TEXT) -> None:
    if length > limit:
        raise BadValueError(f"This is past the limit of {limit // 2**20} MB.")


def text_of(data: bytes) -> str:
    """Return the text in a file's bytes, or say what they are instead."""
    for start, what in _IMPOSTORS.items():
        if re.match(start, data, re.DOTALL):
            raise BadValueError(f"This seems to be {what}.")
    return data.decode("utf-8-sig", errors="replace")


def tidy(text: str) -> str:
    """Return `text` with plain line ends and spaces, however it was pasted."""
    check_length(len(text), MAX_FILE)
    text = text.removeprefix("\ufeff").removesuffix("\x1a").replace("\xa0", " ")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "[" in text:  # A forum's tags are left out.
        text = re.sub(r"(?i)\[/?(code|quote)(=[^\]\n]{0,200})?\]", "", text)
    if text.count("\n") > MAX_LINES:
        raise BadValueError(f"The text is past the limit of {MAX_LINES:,} lines.")
    return text


def is_saved_run(data: bytes) -> bool:
    """Say whether a file is a saved run, even a damaged one, and not a pattern."""
    if re.match(rb'(\xef\xbb\xbf)?\s*[{"]', data):
        return b'"automata-run"' in data or b'"controller"' in data
    return b'"format": "automata-run"' in data[:1000]
