"""Marking one student's file. Their code runs in another process, with a time limit."""

import multiprocessing
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from attrs import Factory, define

from automata.course import attempts, submissions
from automata.course.lessons import Lesson
from automata.course.submissions import Work
from automata.errors import AutomataError

#: A fork server has imported the package already, so its processes start at once.
_HOW = next(
    m for m in ("forkserver", "spawn") if m in multiprocessing.get_all_start_methods()
)


@define
class Marked:
    """The outcome for one file."""

    student: str = ""
    #: Why the file could not be marked at all.
    problem: str = ""
    #: For each lesson's name and exercise's title that was tried, what is wrong, or None.
    failures: dict[tuple[str, str], str | None] = Factory(dict)


def mark(
    path: Path, lessons: Sequence[Lesson], seconds: float, *, is_an_assignment: bool
) -> Marked:
    """Run the checks on every answer in a file. Each answer has so many `seconds`."""
    try:
        submission = submissions.read(path, lessons, is_an_assignment=is_an_assignment)
    except AutomataError as error:
        return Marked(problem=str(error))
    marked = Marked(submission.student)
    for lesson in lessons:
        work = submission.work_in(lesson.name)
        with closing(_Process(lesson, work, seconds)) as process:
            for exercise in lesson.exercises:
                given = dict.fromkeys(work.answers.get(exercise.title, []))
                answers = [
                    code for code in given if code != exercise.starter or not code
                ]
                if answers:
                    failure = process.best_of(exercise.title, answers)
                    marked.failures[lesson.name, exercise.title] = failure
    return marked


class _Process:
    """Runs one student's answers to one lesson. If one hangs or crashes, it starts again."""

    def __init__(self, lesson: Lesson, work: Work, seconds: float) -> None:
        self._lesson, self._edits, self._seconds = lesson, work.edits, seconds
        self._child: Any = None

    def best_of(self, title: str, answers: list[str]) -> str | None:
        """Return None if any of the answers passes, or else what is wrong with the first."""
        failure = self._failure(title, answers[0])
        if failure and any(self._failure(title, code) is None for code in answers[1:]):
            return None
        return failure

    def _failure(self, title: str, code: str) -> str | None:
        if self._child is None:
            self._start()
        try:
            self._pipe.send((title, code))
            if self._pipe.poll(self._seconds):
                failure: str | None = self._pipe.recv()
                return failure
            cause = (
                f"It did not finish in {self._seconds:g} seconds. Does every loop end?"
            )
        except (EOFError, OSError):
            cause = "It made Python stop, or crash."
        self.close()
        return cause

    def _start(self) -> None:
        context: Any = multiprocessing.get_context(_HOW)
        context.set_forkserver_preload(["automata.cli.main"])
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)
        self._pipe, far_end = context.Pipe()
        given = far_end, self._lesson, self._edits, self._folder.name
        self._child = context.Process(target=attempts.serve, args=given, daemon=True)
        self._child.start()
        far_end.close()  # Or a crash would not be noticed.

    def close(self) -> None:
        if self._child is not None:
            self._child.kill()
            self._child.join()
            self._pipe.close()
            self._folder.cleanup()
            self._child = None
