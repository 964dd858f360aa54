"""A Python process on a real pseudo-terminal."""

import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

pty = pytest.importorskip("pty", reason="This needs a Unix pseudo-terminal.")
termios = pytest.importorskip("termios")
fcntl = pytest.importorskip("fcntl")


class Terminal:
    def __init__(self, end, process):
        self.end, self.process, self.data = end, process, b""

    @property
    def text(self):
        return self.data.decode(errors="replace")

    def type(self, keys):
        os.write(self.end, keys.encode())

    def wait_for(self, words=None):
        """Read until `words` appear or, with none, until the process ends."""
        deadline = time.monotonic() + 60
        while words is None or words not in self.text:
            assert time.monotonic() < deadline, self.text[-2000:]
            if select.select([self.end], [], [], 0.1)[0]:
                try:
                    self.data += (more := os.read(self.end, 65536))
                except OSError:
                    more = b""
                if not more:
                    assert words is None, self.text[-2000:]
                    break
        return self.text


@contextmanager
def terminal(*arguments, **env):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(ours, (24, 80))
    inherited = {k: v for k, v in os.environ.items() if "COLOR" not in k}
    with subprocess.Popen(
        [sys.executable, *arguments],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env={**inherited, "TERM": "xterm-256color", "COLORTERM": "truecolor", **env},
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(
            0, termios.TIOCSCTTY, 0
        ),  # So that Ctrl-C works.
    ) as process:
        os.close(theirs)
        try:
            yield Terminal(ours, process)
        finally:
            process.kill()
            os.close(ours)
