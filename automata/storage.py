"""Writing files whole or not at all, and tables that are safe in a spreadsheet."""

import csv
import io
import os
import re
import shutil
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from itertools import chain
from pathlib import Path
from typing import Any

from automata.errors import (
    BadTypeError,
    BadValueError,
    FileError,
    MissingFileError,
    brief,
)

AnyPath = str | os.PathLike[str]


def as_path(path: AnyPath) -> Path:
    """Return `path` as a Path, with any ``~`` expanded."""
    if not isinstance(path, str | os.PathLike):
        raise BadTypeError(f"Expected the name of a file, not {brief(path)}.")
    return Path(os.path.expanduser(path))


@contextmanager
def file_errors(action: str, path: AnyPath) -> Iterator[None]:
    """Turn the system's errors into ours, naming the file as the user gave it."""
    try:
        yield
    except OSError as error:
        kind = MissingFileError if isinstance(error, FileNotFoundError) else FileError
        raise kind(f"Cannot {action} {path}: {error.strerror or error}.") from None


def suffix_of(path: AnyPath, known: Collection[str]) -> str:
    """Return a file's suffix, if it is one of those known."""
    suffix = as_path(path).suffix.lower()
    if suffix not in known:
        raise BadValueError(
            f"Cannot save {path}: its name must end in {' or '.join(known)}"
        )
    return suffix


def check_writable(path: AnyPath) -> None:
    """Find out before a long run, not after it, that a file cannot be written."""
    with file_errors("write", path):
        target = _replaceable(path)
        if target.is_file() or not target.exists():
            draft = _draft_for(target.resolve())
            draft.touch()
            draft.unlink()


def _replaceable(path: AnyPath) -> Path:
    """Return `path`, unless a folder or a read-only file is there.

    On Windows, the draft of a read-only file could not even be deleted.
    """
    target = as_path(path)
    if target.is_dir():
        raise IsADirectoryError("it is a folder")
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError("it is read-only")
    return target


def _draft_for(target: Path) -> Path:
    return target.with_name(f".{os.urandom(6).hex()}.part")


def write_whole(path: AnyPath, data: bytes) -> None:
    """Write a file in one go, so that a failure leaves the old one as it was."""
    with file_errors("write", path):
        target = _replaceable(path)
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A pipe or a device must not be replaced.
            return
        target = target.resolve()
        draft = _draft_for(target)
        try:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_table(
    path: AnyPath, columns: Mapping[str, Sequence[object]], encoding: str = "utf-8"
) -> None:
    """Write columns as a CSV file with a header row."""
    text = io.StringIO()
    rows = chain([columns], zip(*columns.values(), strict=True))
    numpy = sys.modules.get("numpy")  # Any object's own text may have an array in it.
    with numpy.printoptions(threshold=sys.maxsize) if numpy else nullcontext():
        csv.writer(text).writerows(map(_never_a_formula, row) for row in rows)
    write_whole(path, text.getvalue().encode(encoding))


def _never_a_formula(value: object) -> str:
    text = "" if value is None else str(_in_full(value))
    is_number = re.fullmatch(r"[-+]?([\d.]+(e[-+]?\d+)?|inf)", text)
    risky = text.lstrip().startswith(("=", "+", "-", "@")) and not is_number
    return "'" + text if risky else text


def _in_full(value: Any) -> object:
    """Return a value with lists in place of its arrays, which print only their ends."""
    if type(value) in (int, float, str) or isinstance(value, type):
        return value
    if hasattr(value, "to_dict"):  # It is a table, of ours or of pandas.
        value = value.to_dict()
    elif hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, dict):
        return {_in_full(key): _in_full(item) for key, item in value.items()}
    if type(value) in (list, tuple, set, frozenset):
        return type(value)(map(_in_full, value))
    return value
