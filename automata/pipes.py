"""Printing to a stream that cannot carry every character, such as a pipe on Windows.

``print(game)`` would fail there at the first square. So Python is told to write a
stand-in for each character that it cannot encode. All other output stays as it was.
"""

import codecs
import sys
from collections.abc import Callable, Iterable

_HANDLER = "automata-stand-ins"
_STAND_INS = {"□": ".", "■": "O", "→": "->", "…": "..."}

#: The stand-ins that the board which is being printed does not use for something else.
_free = dict(_STAND_INS)


def prepare_stdout(symbols: Callable[[], Iterable[str]] = tuple) -> None:
    """Make sure that standard output will take the picture of a board.

    `symbols()` gives all that the board can print. It is called only if need be.
    """
    global _free
    stream = sys.stdout
    if is_unicode(getattr(stream, "encoding", None)):
        return
    would_fail = getattr(stream, "errors", None) in ("strict", "surrogateescape")
    if would_fail and hasattr(stream, "reconfigure"):
        stream.reconfigure(errors=_HANDLER)
    _free = _free_of(symbols())


def is_unicode(encoding: str | None) -> bool:
    """Say whether an encoding has every character. A stream with none takes any text."""
    return encoding is None or encoding.lower().startswith("utf")


def piped_forms(symbols: Iterable[str]) -> dict[str, set[str]]:
    """Return what each of a board's symbols may have become, after such a stream."""
    free = _free_of(symbols := list(symbols))

    def after(symbol: str, encoding: str) -> str:
        return "".join(
            c if c.encode(encoding, "ignore") else _stand_in(c, free) for c in symbol
        )

    return {
        symbol: {
            after(symbol, "ascii"),
            windows := after(symbol, "cp1252"),
            windows.encode("cp1252").decode("utf-8", "replace"),  # As a file is read.
        }
        for symbol in symbols
    }


def _free_of(symbols: Iterable[str]) -> dict[str, str]:
    taken = "".join(symbols)
    return {mark: plain for mark, plain in _STAND_INS.items() if plain not in taken}


def _stand_in(character: str, free: dict[str, str]) -> str:
    """Return a character's stand-in or, if it has none, its escape in Python."""
    return free.get(character) or ascii(character)[1:-1]


def _write_stand_ins(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    characters = error.object[error.start : error.end]
    return "".join(_stand_in(c, _free) for c in characters), error.end


codecs.register_error(_HANDLER, _write_stand_ins)
