"""From a file to its text, and from a text to the reader that it needs."""

import re
from typing import IO

from automata.errors import BadValueError
from automata.patterns import picture, plaintext, rle
from automata.patterns.sketch import Sketch

MAX_TEXT = 64 * 2**20


def text_of(stream: IO[bytes]) -> str:
    """Return the text in a binary stream."""
    data = stream.read(MAX_TEXT + 1)
    check_length(len(data))
    return data.decode("utf-8-sig", errors="replace")


def check_length(length: int) -> None:
    if length > MAX_TEXT:
        raise BadValueError(f"The text is past the limit of {MAX_TEXT // 2**20} MB.")


def tidy(text: str) -> str:
    """Return `text` with plain line ends and spaces, however it was pasted."""
    check_length(len(text))
    text = text.removeprefix("\ufeff").replace("\xa0", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read(text: str) -> Sketch:
    """Return what `text` holds. Its content decides the format."""
    text = tidy(text)
    if text.lstrip().startswith("!"):
        return plaintext.read(text)
    if re.search(r"(?im)^\s*x\s*=|[$!]", text):
        return rle.read(text)
    return picture.read(text)
