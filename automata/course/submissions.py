"""Reading what a student hands in: a file of work, a notebook or a Python file.

docs/reference/formats.md describes the file of work, and docs/browser/work-file.js writes it.
"""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import Factory, define, frozen

from automata.course.lessons import Lesson
from automata.errors import BadValueError, brief
from automata.storage import file_errors

VERSION = 1
MAX_BYTES = 50_000_000
_FIRST_LINE = re.compile(r"\s*# My work in automata, version (\d{1,9})\s*\n")
_LAST_LINE = "(This is the end of the file.)"
#: The labels of the code that is marked, in the order in which it is tried.
_ANSWERS = ["My code:", "My code, which passed:", "The code that last passed:"]
_EARLIER, _ORIGINAL = "An earlier version:", "The page's own code:"


@frozen
class Work:
    """What one student has done in one lesson."""

    #: For each exercise, by its title, the latest answer and perhaps an earlier one.
    answers: dict[str, list[str]] = Factory(dict)
    #: For each box of the lesson that was edited, the code that took its place.
    edits: dict[str, str] = Factory(dict)


@define
class Submission:
    student: str = ""
    lessons: dict[str, Work] = Factory(dict)

    def work_in(self, lesson: str) -> Work:
        return self.lessons.setdefault(lesson, Work())


def read(
    path: Path, lessons: Sequence[Lesson], *, is_an_assignment: bool
) -> Submission:
    """Return what a file holds for some lessons. An error says why it cannot be marked."""
    with file_errors("read", path.name):
        if path.stat().st_size > MAX_BYTES:
            raise BadValueError(f"It is past the limit of {MAX_BYTES // 10**6} MB.")
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    suffix = path.suffix.lower()
    if not is_an_assignment:
        return _notebook(text) if suffix == ".ipynb" else _file_of_work(text)
    if suffix != ".py":
        raise BadValueError("This is not a .py file, so it was not run.")
    (lesson,) = lessons
    answers = {exercise.title: [text] for exercise in lesson.exercises}
    return Submission(lessons={lesson.name: Work(answers)})


def _file_of_work(text: str) -> Submission:
    if not (first := _FIRST_LINE.match(text)):
        raise BadValueError(
            'This is not a file from "Download my work", saved as UTF-8, or a notebook of '
            "the course. To mark Python files, give --assignment."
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
    for page, boxes in _sections(text, "## (.*)"):
        work = submission.work_in(page.removeprefix("tutorials/"))
        for heading, body in _sections(boxes, "### (.*)"):
            code = {label: _code(it) for label, it in _sections(body, r"(\S.*)")}
            if odd := code.keys() - {*_ANSWERS, _EARLIER, _ORIGINAL}:
                raise BadValueError(
                    f"The line {brief(min(odd))} is not one of ours. Code must be indented."
                )
            answers = [code[label] for label in _ANSWERS if label in code]
            if heading.startswith("Exercise: "):
                title = heading.removeprefix("Exercise: ")
                work.answers.setdefault(title, []).extend(answers)
            elif answers and _ORIGINAL in code:
                work.edits[code[_ORIGINAL]] = answers[0]
    return submission


def _sections(text: str, heading: str) -> Iterator[tuple[str, str]]:
    """Yield each heading that begins a line, with the text that is under it."""
    _, *pieces = re.split(f"(?m)^{heading}", text)
    return zip(map(str.rstrip, pieces[::2]), pieces[1::2], strict=True)


def _code(indented: str) -> str:
    return re.sub("(?m)^    ", "", indented.removeprefix("\n\n")).rstrip()


def _notebook(text: str) -> Submission:
    """Return the answers in a tutorial's notebook. Each lies between its task and its check."""
    submission = Submission()
    answer: list[str] = []
    try:
        for cell in json.loads(text)["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] != "code":
                is_a_task = re.search(r"(?m)^### \d+\. ", source)
                answer = [] if is_a_task else answer
            elif call := re.search(r'(?m)^check_answer\((".*", ".*")\)', source):
                lesson, title = json.loads(f"[{call[1]}]")
                submission.work_in(lesson).answers[title] = ["\n".join(answer)]
            else:
                answer.append(source)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BadValueError("This notebook is damaged. Ask for it again.") from None
    if not submission.lessons:
        raise BadValueError("This notebook has none of the course's checks in it.")
    return submission
