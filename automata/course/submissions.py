"""Reading what a student hands in: a file of work, a notebook or a Python file.

docs/reference/formats.md describes the file of work, and docs/browser/work-file.js writes it.
"""

import json
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from attrs import Factory, define

from automata.course.lessons import Lesson, tutorials
from automata.errors import BadValueError, brief
from automata.storage import file_errors

VERSION = 1
MAX_BYTES = 50_000_000
_FIRST_LINE = re.compile(r"\s*# My work in automata, version (\d{1,9})\s*\n")
_LAST_LINE = "(This is the end of the file.)"
#: The labels of the code that is marked, in the order in which it is tried.
_ANSWERS = ["My code:", "My code, which passed:", "The code that last passed:"]
_EARLIER, _ORIGINAL = "An earlier version:", "The page's own code:"
#: What a notebook's cell may hold that is no part of an answer: a check, or a magic command.
_NOT_AN_ANSWER = re.compile(
    r"(?m)^# Run this to check.*|^check_answer\([^)]*\)|^%time |^(%%?|!)[a-z].*"
)


class Attempt(NamedTuple):
    """Some code that may answer an exercise."""

    code: str
    #: The student's own boxes, if the code is to run after those and not after the lesson's.
    boxes: tuple[str, ...] | None = None


@define
class Submission:
    student: str = ""
    #: For each lesson's name and exercise's title, what to try, with the latest answer first.
    attempts: dict[tuple[str, str], list[Attempt]] = Factory(dict)


def read(path: Path, assignment: Lesson | None) -> Submission:
    """Return the answers in a file, to an assignment or else to the course's exercises."""
    with file_errors("read", path.name):
        if path.stat().st_size > MAX_BYTES:
            raise BadValueError(f"It is past the limit of {MAX_BYTES // 10**6} MB.")
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    if "\0" in text:
        raise BadValueError(
            "This is not text in UTF-8. If it is a zip file, unzip it first."
        )
    if assignment is None:
        return _notebook(text) if text.lstrip().startswith("{") else _file_of_work(text)
    if path.suffix.lower() != ".py":
        raise BadValueError("This is not a .py file, so it was not run.")
    return answer_to(assignment, text)


def answer_to(assignment: Lesson, code: str) -> Submission:
    """Return one program as the answer to each of an assignment's checks."""
    keys = [(assignment.name, exercise.title) for exercise in assignment.exercises]
    return Submission(attempts={key: [Attempt(code)] for key in keys})


def _file_of_work(text: str) -> Submission:
    if not (first := _FIRST_LINE.match(text)):
        raise BadValueError(
            'This is not a file from "Download my work", or a notebook of the course. '
            "To mark Python files, give --assignment."
        )
    if int(first[1]) > VERSION:
        raise BadValueError(
            f"It is in version {first[1]}. Upgrade automata to mark it."
        )
    text, last_line, _ = text.partition(f"\n{_LAST_LINE}")
    if not last_line:
        raise BadValueError("This file has been cut short. Ask for it again.")
    name = re.search(r"(?m)^Name: (.*)", text)
    submission = Submission(name[1].strip() if name else "")
    for page, body in _sections(text, "## (.*)"):
        lesson = page.removeprefix("tutorials/")
        boxes = [(heading, _blocks(it)) for heading, it in _sections(body, "### (.*)")]
        own_lessons = _as_edited(lesson, [blocks for _, blocks in boxes])
        for heading, blocks in boxes:
            answers = [blocks[label] for label in _ANSWERS if label in blocks]
            if heading.startswith("Exercise: ") and answers:
                key = lesson, heading.removeprefix("Exercise: ")
                tries = [
                    Attempt(a, own) for own in [None, *own_lessons] for a in answers
                ]
                submission.attempts.setdefault(key, []).extend(tries)
    return submission


def _sections(text: str, heading: str) -> Iterator[tuple[str, str]]:
    """Yield each heading that begins a line, with the text that is under it."""
    _, *pieces = re.split(f"(?m)^{heading}", text)
    return zip(map(str.rstrip, pieces[::2]), pieces[1::2], strict=True)


def _blocks(text: str) -> dict[str, str]:
    """Return the first code under each label."""
    blocks: dict[str, str] = {}
    for label, indented in _sections(text, r"(?!    |\s*$)(.+)"):
        if label not in (*_ANSWERS, _EARLIER, _ORIGINAL):
            raise BadValueError(
                f"The line {brief(label)} is not one of ours. Code must be indented by "
                "four spaces."
            )
        code = re.sub("(?m)^    ", "", indented.removeprefix("\n\n"))
        blocks.setdefault(label, code.rstrip())
    return blocks


def _as_edited(name: str, edits: list[dict[str, str]]) -> list[tuple[str, ...]]:
    """Return a lesson's boxes as the student has them, and as they were before any Reset."""
    ours = tuple(tutorials()[name].boxes if name in tutorials() else ())
    now, earlier = (
        {it.get(_ORIGINAL): it[label] for it in edits if label in it}
        for label in (_ANSWERS[0], _EARLIER)
    )
    versions = [
        tuple(new.get(box, box) for box in ours) for new in (now, earlier | now)
    ]
    return [boxes for boxes in versions if boxes != ours]


def _notebook(text: str) -> Submission:
    """Return the answers in a tutorial's notebook. Each is the code under its heading."""
    try:
        cells = [
            (c["cell_type"], "".join(c["source"])) for c in json.loads(text)["cells"]
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BadValueError("This is not a notebook, or it is damaged.") from None
    headings = [
        re.findall(r"(?m)^### \d+\. (.+)", source) if sort != "code" else []
        for sort, source in cells
    ]
    found = set(chain(*headings))
    lesson = max(tutorials().values(), key=lambda it: len(found & it.titles))
    if not found & lesson.titles:
        raise BadValueError("This notebook has none of the course's exercises in it.")
    submission, title = Submission(), None
    code: list[str] = []
    for (sort, source), titles in zip(cells, headings, strict=True):
        if ours := [each for each in titles if each in lesson.titles]:
            title, start = ours[-1], len(code)
        elif sort == "code":
            code.append(_NOT_AN_ANSWER.sub("", source))
            if title:  # It may need any of the cells above it, as it could in Jupyter.
                tries = [
                    Attempt("\n".join(code[start:]).strip()),
                    Attempt("", tuple(code)),
                ]
                submission.attempts[lesson.name, title] = tries
    return submission
