"""Making Ctrl-C wait for the end of a generation."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def first_ctrl_c_waits() -> Iterator[None]:
    """Let a block finish before Ctrl-C takes effect, unless it is pressed twice."""
    usual, was_pressed = signal.getsignal(signal.SIGINT), False

    def note(*details: object) -> None:
        nonlocal was_pressed
        if was_pressed:
            raise KeyboardInterrupt
        was_pressed = True

    if usual is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if was_pressed:
        raise KeyboardInterrupt
