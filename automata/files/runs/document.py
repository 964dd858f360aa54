"""The file as JSON: how it is laid out, its limits, and errors that say where they are."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from attrs import frozen

from automata.errors import AutomataError, BadValueError, brief, suggestion
from automata.patterns.opening import MAX_TEXT

T = TypeVar("T")

FORMAT, VERSION = "automata-run", 2
#: Version 2 adds code, crowds, spaces and this form of parameter. Version 1 is read as it is.
FINGERPRINT = "fingerprint"
#: The most values that may be written out. Packed numbers do not count.
MAX_VALUES = 2_000_000
#: This character stands in for any bytes of a file that are not UTF-8.
_NOT_UTF_8 = "\N{REPLACEMENT CHARACTER}"
_SORTS = {
    dict: "an object, in { }",
    list: "a list, in [ ]",
    str: "a text",
    int: "a whole number",
    bool: "true or false",
}

_on_one_line = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


class Rows(list[list[Any]]):
    """The rows of a board. Each is written on a line of its own."""


def as_bytes(document: dict[str, Any]) -> bytes:
    """Return the file for a document, if it is one that `parse` will accept."""
    text = _laid_out(document).replace(_NOT_UTF_8, "\\ufffd") + "\n"
    _check_values(text)
    data = text.encode(errors="backslashreplace")
    if len(data) > MAX_TEXT:
        raise BadValueError(f"The file is past the limit of {MAX_TEXT // 2**20} MB.")
    return data


def _laid_out(value: Any, indent: str = "") -> str:
    """Return JSON for people to read. json.dumps would give each number a line."""
    inner = indent + "  "
    if isinstance(value, dict):
        parts = [f"{_on_one_line(k)}: {_laid_out(v, inner)}" for k, v in value.items()]
    elif not isinstance(value, list):
        return _on_one_line(value)
    elif isinstance(value, Rows):
        parts = [_on_one_line(row) for row in value]
    elif value and isinstance(value[0], dict):
        parts = [_laid_out(item, inner) for item in value]
    else:
        starts = range(0, len(value), 16)
        parts = [_on_one_line(value[start : start + 16])[1:-1] for start in starts]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    line = ", ".join(parts)
    if len(line) <= 80 and "\n" not in line and not isinstance(value, Rows):
        return opening + line + closing
    return f"{opening}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{closing}"


def _check_values(text: str) -> None:
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise BadValueError(
            f"The file is past the limit of {MAX_VALUES:,} values that are written out."
        )


def parse(text: str) -> Entry:
    """Return the top level of a file, if it is a saved run of a version that is known."""
    _check_values(text)
    if _NOT_UTF_8 in text:
        raise BadValueError("Some of this file is not UTF-8 text. Save it as UTF-8.")
    try:
        top = Entry(json.loads(text, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        raise BadValueError(
            "This saved run is cut short, or has been edited wrongly. "
            f"Line {error.lineno}, column {error.colno}: {error.msg.removesuffix(' at')}."
        ) from None
    except RecursionError:
        raise BadValueError("The brackets are nested too deeply.") from None
    except ValueError as error:
        raise BadValueError(f"This saved run is damaged: {error}.") from None
    if top["format"].value != FORMAT:
        raise top["format"].is_not(f'"{FORMAT}"')
    if (version := top["version"].at_least(1)) > VERSION:
        raise BadValueError(
            f"This run was saved in version {brief(version)} of the format, and this "
            f"release reads up to version {VERSION}. Upgrade automata to open it."
        )
    return top


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"{brief(key)} is given twice in one place")
        found[key] = value
    return found


@frozen
class Entry:
    """A part of a file that is being read. It knows its path, such as agents.kinds[1]."""

    value: Any
    path: str = ""

    def of(self, sort: type[T]) -> T:
        """Return the value, which must be of that type."""
        if type(self.value) is not sort:
            raise self.is_not(_SORTS[sort])
        return self.value

    def at_least(self, least: int) -> int:
        """Return the value, which must be a whole number from `least` up."""
        if self.of(int) < least:
            raise self.is_not(f"at least {least}")
        return self.of(int)

    def check_keys(self, *known: str) -> None:
        """Refuse a key that is misspelt, since leaving it out would change the run."""
        for key in self.of(dict):
            if key not in known:
                raise self.wrong(f"{brief(key)} is not known. {suggestion(key, known)}")

    def __contains__(self, key: str) -> bool:
        return key in self.of(dict)

    def __getitem__(self, key: str) -> Entry:
        if key not in self:
            raise self.wrong(f'"{key}" is missing.')
        return self.get(key, None)

    def get(self, key: str, default: object) -> Entry:
        path = f"{self.path}.{key[:40]}".removeprefix(".")
        return Entry(self.of(dict).get(key, default), path)

    def items(self) -> Iterator[tuple[str, Entry]]:
        return ((key, self[key]) for key in self.of(dict))

    def __iter__(self) -> Iterator[Entry]:
        return (Entry(v, f"{self.path}[{n}]") for n, v in enumerate(self.of(list)))

    def is_not(self, wanted: str) -> BadValueError:
        """Return the error for a value that should be something else."""
        return self.wrong(f"it should be {wanted}, and it is {brief(self.value)}.")

    def wrong(self, problem: str) -> BadValueError:
        """Return the error for a file that has been damaged here."""
        where = f"at {self.path[:100]}" if self.path else "at its top level"
        return BadValueError(f"This saved run is damaged {where}: {problem}")

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Blame this entry for an error in the code that its values are handed to."""
        try:
            yield
        except AutomataError:
            raise
        except RecursionError:
            raise self.wrong("its brackets are nested too deeply.") from None
        except (ArithmeticError, AttributeError, TypeError, ValueError) as error:
            raise self.wrong(f"{str(error)[:200]}.") from error
