"""The threads that share the work of a step, and how Ctrl-C stops them."""

import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import FrameType
from typing import Self, TypeVar

Part = TypeVar("Part")


class WorkerPool:
    """A pool of threads, for use in a ``with`` block, that makes Ctrl-C wait.

    Python raises KeyboardInterrupt wherever the main thread happens to be. If that is
    among the locks of a thread pool, they break or are never released. So inside the
    block Ctrl-C is only noted, and `stop_if_asked` passes it on where that is safe.
    """

    def __init__(self, threads: int) -> None:
        self.threads = threads
        self._executor: ThreadPoolExecutor | None = None
        self._waiting: Callable[[], object] | None = None

    def __enter__(self) -> Self:
        handler = signal.getsignal(signal.SIGINT)
        # Ctrl-C reaches only the main thread, and a program may have turned it off.
        if callable(handler) and threading.current_thread() is threading.main_thread():
            self._handler = handler
            signal.signal(signal.SIGINT, self._note)
        if self.threads > 1:
            self._executor = ThreadPoolExecutor(self.threads)
        return self

    def __exit__(self, *error: object) -> None:
        try:
            if self._executor:
                self._executor.shutdown(cancel_futures=True)
                # Free it now. That runs callbacks, which would lose a Ctrl-C.
                self._executor = None
        finally:
            if signal.getsignal(signal.SIGINT) == self._note:
                signal.signal(signal.SIGINT, self._handler)
        self.stop_if_asked()

    def _note(self, number: int, frame: FrameType | None) -> None:
        self._waiting = partial(self._handler, number, frame)

    def stop_if_asked(self) -> None:
        """Do what Ctrl-C would have done, if it has been pressed."""
        if waiting := self._waiting:
            self._waiting = None
            waiting()

    def share(
        self, work: Callable[[Part], object], parts: Sequence[Part], *, stoppable: bool
    ) -> None:
        """Call `work` on every part. If `stoppable`, Ctrl-C may leave some undone."""
        each = self._executor.map if self._executor and len(parts) > 1 else map
        for _ in each(work, parts):
            if stoppable:
                self.stop_if_asked()
