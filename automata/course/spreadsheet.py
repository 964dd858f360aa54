"""The marks of a class as a spreadsheet, with a row for each file."""

import re
from collections.abc import Mapping, Sequence

from automata.course.lessons import Lesson
from automata.course.marking import Marked
from automata.storage import AnyPath, write_table

#: The mark for an answer that may be right or wrong, and the total for a spoilt file.
UNKNOWN = "could not be checked"
#: check_rule begins so if it cannot tell right from wrong.
_REFUSAL = "Cannot check "
#: Excel holds 32,767 characters in a cell.
LONGEST_FAILURE, LONGEST_CELL = 1500, 30_000


def write_marks(
    path: AnyPath, files: Mapping[str, Marked], lessons: Sequence[Lesson]
) -> None:
    """Write each student's total, a column for each exercise, and then the feedback."""
    headings = {
        (lesson.name, exercise.title): f"{lesson.name}: {exercise.title}"
        for lesson in lessons
        for exercise in lesson.exercises
    }
    rows = files.values()
    columns: dict[str, Sequence[object]] = {
        "file": list(map(_as_text, files)),
        "name": [_as_text(row.student) for row in rows],
        "total": [UNKNOWN if row.problem else total(row) for row in rows],
        **{words: [_mark(row, key) for row in rows] for key, words in headings.items()},
        "feedback": [_as_text(row.problem or _feedback(row, headings)) for row in rows],
    }
    write_table(path, columns, "utf-8-sig")  # This tells Excel how to read ■ and □.


def total(row: Marked) -> int:
    return sum(failure is None for failure in row.failures.values())


def needs_a_look(row: Marked) -> bool:
    """Say whether a file, or an answer in it, could not be checked."""
    return bool(row.problem or row.unknown) or any(
        _mark(row, key) == UNKNOWN for key in row.failures
    )


def _mark(row: Marked, key: tuple[str, str]) -> int | str:
    if key not in row.failures:
        return ""  # It was not attempted.
    failure = row.failures[key]
    return 1 if failure is None else UNKNOWN if failure.startswith(_REFUSAL) else 0


def _feedback(row: Marked, headings: Mapping[tuple[str, str], str]) -> str:
    failures = [
        f"{headings[key]}\n{failure[:LONGEST_FAILURE]}"
        for key, failure in row.failures.items()
        if failure is not None
    ]
    unknown = [
        f"{title!r} {UNKNOWN}: it is not in this release." for title in row.unknown
    ]
    return "\n\n".join(unknown + failures)


def _as_text(text: str) -> str:
    """Put an apostrophe wherever a spreadsheet could find the start of a formula."""
    # Some spreadsheets start a new cell at a semicolon, a tab or the end of a line.
    text = re.sub(r'(^|[;\t\r\n])(?=[ "]*[-=+@])', r"\1'", text[:LONGEST_CELL])
    return text[:LONGEST_CELL].encode(errors="replace").decode()
