"""Sharing runs between processes, so that each ends as it would have in this one."""

import os
import platform
import sys
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import cached_property
from threading import RLock
from typing import Generic, TypeVar

import joblib

from automata.analysis.sweeps import pickling
from automata.mistakes.whose_code import warn

Case = TypeVar("Case")
Result = TypeVar("Result")
#: Threads share their classes and globals, and a worker of Dask's has several threads.
_ONE_AT_A_TIME = RLock()


def run_all(
    job: Callable[[Case], Result], cases: Sequence[Case], workers: int
) -> Generator[tuple[int, Result | None], None, None]:
    """Yield the index of each case with job(case), or None if that crashed its process."""
    left = dict(enumerate(cases))
    if joblib.effective_n_jobs(workers) > 1:
        with pickling.learners_modules_sent_whole():
            yield from _Workers(job, left, workers).results()
    for index, case in left.items():
        with _ONE_AT_A_TIME:
            result = job(case)
        yield index, result


class _Workers(Generic[Case, Result]):
    """Sends cases to other processes. Any that cannot be run there stay in `left`."""

    def __init__(
        self, job: Callable[[Case], Result], left: dict[int, Case], count: int
    ) -> None:
        self._job, self._left, self._count = job, left, count
        #: The cases that have not yet come back, with the classes that each was sent.
        self._waiting: dict[int, list[type]] = {index: [] for index in left}
        self._why_not_sent = ""
        #: Whether a worker has run a case in vain, so that no more should be sent.
        self._is_hopeless = False

    def results(self) -> Iterator[tuple[int, Result | None]]:
        while self._waiting:
            try:
                yield from self._run(list(self._waiting))
            except Exception as error:
                if not _is_a_crash(error):
                    raise
                # The process took other runs with it, so find which one was to blame.
                yield from self._singly_until_a_crash()
        if self._why_not_sent:
            warn(
                f"{len(self._left)} runs will take their turns in this process, since "
                f"they cannot be sent to another: {self._why_not_sent}. The table is "
                "the same. Give workers=1 to go without this warning."
            )

    def _singly_until_a_crash(self) -> Iterator[tuple[int, Result | None]]:
        for index in list(self._waiting):
            try:
                yield from self._run([index])
            except Exception as error:
                if not _is_a_crash(error):
                    raise
                del self._waiting[index], self._left[index]
                yield index, None
                return

    def _run(self, indices: list[int]) -> Iterator[tuple[int, Result]]:
        parallel = joblib.Parallel(self._count, return_as="generator_unordered")
        send = joblib.delayed(_in_a_worker)
        calls = (send(index, self._pack(index), _this_process()) for index in indices)
        answers = parallel(calls)
        try:
            for index, answer in answers:
                classes = self._waiting.pop(index)
                if isinstance(answer, bytes):
                    del self._left[index]
                    yield index, pickling.unpack_result(answer, classes)
                elif answer:
                    self._why_not_sent, self._is_hopeless = answer, True
        finally:  # If the sweep has stopped early, joblib would warn of wasted work.
            with warnings.catch_warnings(action="ignore"):
                answers.close()

    @cached_property
    def _settings(self) -> pickling.Settings:
        return pickling.our_settings()

    def _pack(self, index: int) -> bytes:
        if self._is_hopeless:
            return b""
        try:
            work = self._job, self._left[index], self._settings
            pickled, self._waiting[index] = pickling.pack(work)
        except Exception as error:  # Pickle may raise any error at all.
            self._why_not_sent = str(error).rstrip(".")
            return b""
        return pickled


def _is_a_crash(error: Exception) -> bool:
    """joblib and Dask each have an error of their own for it."""
    return type(error).__name__ in ("TerminatedWorkerError", "KilledWorker")


def _this_process() -> tuple[str, int]:
    return platform.node(), os.getpid()


def _in_a_worker(index: int, pickled: bytes, sender: object) -> tuple[int, bytes | str]:
    """Return a run's result or, if the sender had better run it, any reason to give."""
    # In a thread of the sender, unpacking would overwrite the learner's own classes.
    if not pickled or sender == _this_process():
        return index, ""
    with _ONE_AT_A_TIME:
        return index, _unpack_and_run(pickled)


def _unpack_and_run(pickled: bytes) -> bytes | str:
    before = pickling.learners_modules()
    answer: bytes | str
    try:
        work, classes = pickling.unpack(pickled)
        job, case, settings = work
        pickling.apply(settings)
        answer = pickling.pack_result(job(case), classes)
    except Exception as error:  # Pickle may raise any error at all.
        answer = str(error).rstrip(".")
    # A module that was imported here lacks whatever the sender has changed in it.
    for name in pickling.learners_modules() - before:
        del sys.modules[name]
        answer = f"a worker would import its own copy of {name}"
    return answer
