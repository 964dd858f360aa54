"""Printing to a stream that lacks some characters, such as a pipe on Windows."""

import codecs
import io
import sys
from collections.abc import Callable, Iterable

_HANDLER = "automata-stand-ins"
_STAND_INS = {"□": ".", "■": "O", "→": "->", "…": "..."}
_taken = ""  # The symbols of the board that is being printed.


def stand_in(character: str, taken: str) -> str:
    """Return a character's stand-in or, if it has none that is free, its escape."""
    plain = _STAND_INS.get(character)
    return plain if plain and plain not in taken else ascii(character)[1:-1]


def allow_stand_ins(stream: object) -> None:
    """Have a stream write a stand-in wherever it would have raised an error."""
    is_strict = getattr(stream, "errors", None) in ("strict", "surrogateescape")
    if (
        isinstance(stream, io.TextIOWrapper)
        and is_strict
        and "utf" not in stream.encoding.lower()
    ):
        stream.reconfigure(errors=_HANDLER)


def keep_clear_of(symbols: Callable[[], Iterable[str]]) -> None:
    """Note a board's symbols, so that no stand-in can be mistaken for one of them."""
    global _taken
    _taken = "".join(symbols()) if getattr(sys.stdout, "errors", "") == _HANDLER else ""


def _write_stand_ins(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    characters = error.object[error.start : error.end]
    return "".join(stand_in(c, _taken) for c in characters), error.end


codecs.register_error(_HANDLER, _write_stand_ins)
