"""Marking one student's answers. Their code runs in another process, with a time limit."""

import multiprocessing
from collections.abc import Sequence
from contextlib import closing
from tempfile import TemporaryDirectory
from typing import Any

from attrs import Factory, define

from automata.course import attempts
from automata.course.lessons import Lesson
from automata.course.submissions import Attempt, Submission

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
    #: The titles of answers to exercises that this release does not have.
    unknown: list[str] = Factory(list)


def mark(submission: Submission, lessons: Sequence[Lesson], seconds: float) -> Marked:
    """Run the checks of some lessons on a student's answers. Each has so many `seconds`."""
    marked = Marked(submission.student)
    for lesson in lessons:
        given = {
            t: it for (n, t), it in submission.attempts.items() if n == lesson.name
        }
        marked.unknown += sorted(given.keys() - lesson.titles)
        with closing(_Process(lesson, seconds)) as process:
            for exercise in lesson.exercises:
                tries = list(dict.fromkeys(given.get(exercise.title, [])))
                answers = {code for code, boxes in tries if boxes is None}
                if answers - {exercise.starter or None}:
                    failure = process.best_of(exercise.title, tries)
                    marked.failures[lesson.name, exercise.title] = failure
    return marked


class _Process:
    """Runs one student's answers to one lesson. If one hangs or crashes, it starts again."""

    def __init__(self, lesson: Lesson, seconds: float) -> None:
        self._lesson, self._seconds = lesson, seconds
        self._child: Any = None

    def best_of(self, title: str, tries: list[Attempt]) -> str | None:
        """Return None if any attempt passes, or else what is wrong with the first."""
        failure = self._failure(title, tries[0])
        if failure and any(self._failure(title, other) is None for other in tries[1:]):
            return None
        return failure

    def _failure(self, title: str, attempt: Attempt) -> str | None:
        if self._child is None:
            self._start()
        try:
            self._pipe.send((title, attempt))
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
        context.set_forkserver_preload(["automata.cli.main", attempts.__name__])
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)
        self._pipe, far_end = context.Pipe()
        given = far_end, self._lesson, self._folder.name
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
