"""Trying one student's answers to one lesson. This runs in a process of its own."""

import ast
import os
import sys
from contextlib import suppress
from functools import cached_property
from multiprocessing.connection import Connection
from types import ModuleType
from typing import Any

import automata
from automata.course.checks import error_in_code, evaluate, failure_of
from automata.course.lessons import Lesson
from automata.course.submissions import Attempt
from automata.display.players.messages import describe

Names = dict[str, Any]

#: watch() takes no more steps than this. A student may ask for a billion, to mean "for ever".
MOST_WATCHED = 10_000
_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
_CONSTANTS = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.unaryop, ast.Load)


def serve(parent: Connection, lesson: Lesson, folder: str) -> None:
    """Receive an exercise's title and an attempt, and send back what is wrong. Repeat."""
    _work_unseen(folder)
    attempts = Attempts(lesson)
    while True:
        title, attempt = parent.recv()
        parent.send(attempts.failure(lesson.exercise(title).check, attempt))


def _work_unseen(folder: str) -> None:
    """Nobody is there to close a window, or to read what is printed."""
    os.chdir(folder)
    os.environ.update(MPLBACKEND="Agg", LOKY_MAX_CPU_COUNT="1")
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    for descriptor in (1, 2):
        os.dup2(sys.stdout.fileno(), descriptor)

    def watch(game: Any, generations: int | None = None, **options: object) -> None:
        game.step(generations if generations and generations <= MOST_WATCHED else 0)

    vars(automata).update(play=lambda *arguments, **options: None, watch=watch)


class Attempts:
    """Gives each answer the names of its lesson, as the page does."""

    def __init__(self, lesson: Lesson) -> None:
        self._boxes = lesson.boxes
        # A function from the lesson must see what an answer assigns, so they share globals.
        module = sys.modules[lesson.module] = ModuleType(lesson.module)
        self._globals = vars(module)
        self._empty = vars(module) | {"__file__": "submission.py", "display": print}

    def failure(self, check: str, attempt: Attempt) -> str | None:
        """Return what is wrong with an attempt, or None if it passes its check.

        A lesson can take seconds to run, and most answers need only its definitions. So
        they are tried first. Only the whole lesson can show that an answer is wrong.
        """
        code, own_boxes = attempt
        if own_boxes is not None:
            return self._failure_after(self._after_own(own_boxes), check, code)
        if self._failure_after(self._definitions, check, code) is None:
            return None
        try:
            lesson = self._whole_lesson
        except Exception as error:  # It may need a package that is not installed here.
            return f"Cannot check this, because its lesson fails. {describe(error)}"
        return self._failure_after(lesson, check, code)

    def _failure_after(self, lesson: Names, check: str, code: str) -> str | None:
        self._start_from(lesson)
        try:
            evaluate(code, "/your code", self._globals)
        except BaseException as error:  # This includes sys.exit().
            return error_in_code(error, "/your code")
        return failure_of(check, self._globals)

    def _start_from(self, names: Names) -> None:
        self._globals.clear()
        self._globals.update(names)

    def _after_own(self, boxes: tuple[str, ...]) -> Names:
        """Run a student's boxes. One that is broken may have nothing to do with the answer."""
        self._start_from(self._empty)
        for number, box in enumerate(boxes, 1):
            with suppress(BaseException):
                evaluate(box, f"/box {number}", self._globals)
        return dict(self._globals)

    @cached_property
    def _whole_lesson(self) -> Names:
        self._start_from(self._empty)
        for number, box in enumerate(self._boxes, 1):
            evaluate(box, f"/box {number}", self._globals)
        return dict(self._globals)

    @cached_property
    def _definitions(self) -> Names:
        """The lesson's imports, functions, classes and constants."""
        self._start_from(self._empty)
        for statement in ast.parse("\n".join(self._boxes)).body:
            for name in _names_made_by(statement):  # An old value would be misleading.
                self._globals.pop(name, None)
            if isinstance(statement, _DEFINITIONS) or _is_a_constant(statement):
                with suppress(Exception):  # It may need something that was left out.
                    exec(ast.unparse(statement), self._globals)
        return dict(self._globals)


def _is_a_constant(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and all(
        isinstance(node, _CONSTANTS) for node in ast.walk(statement.value)
    )


def _names_made_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, _DEFINITIONS):
        return [getattr(statement, "name", "")]
    names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]
