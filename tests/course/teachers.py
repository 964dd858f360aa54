"""Marking a folder as a teacher does."""

import csv
from pathlib import Path

from tests.helpers import command

MARKS = Path("marks.csv")


def hand_in(files):
    for name, source in files.items():
        path = Path("submissions", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source if isinstance(source, bytes) else source.encode())


def rows(**dialect):
    with MARKS.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, **dialect))


def marks_for(files, *options, checks=None):
    """Mark some files, and return each one's row as a dictionary, by the file's name."""
    hand_in(files)
    if checks:
        Path("week_2.py").write_text(checks, encoding="utf-8")
        options += ("--assignment", "week_2.py")
    result = command("mark", "submissions", *options)
    assert (result.returncode, result.stderr) == (0, "")
    header, *found = rows()
    return {row[0]: dict(zip(header, row, strict=True)) for row in found}
