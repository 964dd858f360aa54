"""Listening to one call of a rule, to learn what it asks and where it returns."""

import linecache
from enum import Enum
from pathlib import PurePath
from types import FrameType
from typing import Any

import attrs

from automata.core.cell import Cell
from automata.errors import brief
from automata.mistakes.shared_random import SharedGenerators
from automata.mistakes.whose_code import is_engine, module_of
from automata.rules.watch import Watch, listening

MOST_QUESTIONS = 12


class Listener:
    """Notes each method that a rule calls on its cell, by way of Python's profiler hook."""

    def __init__(self, cell: Any) -> None:
        self.cell = cell
        self.fields = attrs.fields_dict(type(cell))
        self.questions: list[str] = []
        self.place: tuple[str, int] | None = None
        self.verb = "returned"
        self.random = False
        self.watch = Watch([type(cell)])
        self._calls: dict[FrameType, tuple[int, str]] = {}
        self._rule: FrameType | None = None

    def run(self, stage: str) -> Any:
        rule, generators = getattr(self.cell, stage), SharedGenerators()
        try:
            with listening(self._hear):
                return rule()
        finally:
            self.random = generators.have_moved()
            generators.put_back()

    def _hear(self, frame: FrameType, event: str, value: Any) -> None:
        self.watch.hear(frame, event, value)
        if event == "call" and self._rule is None:
            if module_of(frame) not in ("contextlib", listening.__module__):
                self._rule = frame
        elif event == "call" and (question := self._question(frame)):
            self._calls[frame] = (len(self.questions), question)
            self.questions.append(question)
        elif event == "return" and frame is self._rule:
            self.place = (frame.f_code.co_filename, frame.f_lineno)
        elif event == "return" and frame in self._calls:
            index, question = self._calls.pop(frame)
            self.questions[index] = f"{question} → {in_words(value)}"

    def _question(self, frame: FrameType) -> str | None:
        """Return a call as the rule wrote it, if it is a call that the rule made."""
        code, caller = frame.f_code, frame.f_back
        if (
            frame.f_locals.get("self") is not self.cell
            or code.co_name[0] in "_<"
            or not caller
        ):
            return None
        module = module_of(caller)
        plumbing = is_engine(module) or module.startswith("automata.fast")
        # On a FastController, reading a field calls a property.
        is_field = code.co_name in self.fields
        if plumbing or is_field or code.co_name in ("controller", "replace", "rng"):
            return None
        if isinstance(getattr(type(self.cell), code.co_name, None), property):
            return code.co_name
        given = [
            frame.f_locals[name] for name in code.co_varnames[1 : code.co_argcount]
        ]
        return f"{code.co_name}({', '.join(map(in_words, given))})"

    def report(self) -> list[str]:
        questions = list(dict.fromkeys(self.questions))
        if len(questions) > MOST_QUESTIONS:
            questions[MOST_QUESTIONS:] = [f"and {len(questions) - MOST_QUESTIONS} more"]
        lines = (
            ["It asked:", *(f"  {question}" for question in questions)]
            if questions
            else []
        )
        if self.place and (source := linecache.getline(*self.place).strip()):
            file, line = PurePath(self.place[0]).name, self.place[1]
            where = "" if file.startswith("<") or file[0].isdigit() else f" of {file}"
            lines += [f"It {self.verb} at line {line}{where}:", f"  {source}"]
        return lines


def in_words(value: object) -> str:
    """Return a value as briefly as an explanation needs it."""
    if isinstance(value, type):
        return value.__name__
    if isinstance(value, Enum):
        return str(value)
    if isinstance(value, list | tuple) and value and isinstance(value[0], Cell):
        return f"{len(value)} {'cell' if len(value) == 1 else 'cells'}"
    return f"{value:.4g}" if isinstance(value, float) else brief(value)
