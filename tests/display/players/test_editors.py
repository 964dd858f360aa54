"""play() and watch() in the real programs that run code for Spyder, IDLE and Thonny."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from automata import Life, play
from tests.helpers import package, part_of_python, refused
from tests.screens import wait_for_red

#: The block is placed after play() has returned, and a theme of dots draws it in red.
LESSON = """\
from automata import *
game = Life(9, 7)
watch(game, speed=1000)
play(game, theme="dots")
game.place("block")
"""


@contextmanager
def kernel(module, display):
    """Start a kernel, and yield a function that runs code and returns what is shown."""
    package(module.partition(".")[0])
    from jupyter_client import KernelManager

    manager = KernelManager(connection_file=str(Path("kernel.json").resolve()))
    manager.kernel_spec.argv = [sys.executable, "-m", module, "-f", "{connection_file}"]
    manager.start_kernel(
        env={**os.environ, "DISPLAY": display, "IPYTHONDIR": os.getcwd()}
    )
    client = manager.client()

    def run(code):
        shown = []
        reply = client.execute_interactive(code, timeout=60, output_hook=shown.append)
        assert reply["content"]["status"] == "ok", reply["content"]
        return str(
            [
                message["content"]
                for message in shown
                if "code" not in message["content"]
            ]
        )

    try:
        client.start_channels()
        client.wait_for_ready(60)
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def test_spyder_gets_a_window(display):
    package("anywidget")
    with kernel("spyder_kernels.console", display) as run:
        assert "generation 100" in run(LESSON)
        wait_for_red(display)
        assert "jupyter.widget" in run("play(game, view='widget')")


def test_a_notebook_can_ask_for_a_window(display):
    with kernel("ipykernel_launcher", display) as run:
        run(LESSON.replace('theme="dots"', 'theme="dots", view="window"'))
        wait_for_red(display)


def test_idle_keeps_its_prompt(display):
    part_of_python("idlelib")
    Path("lesson.py").write_text(LESSON)
    env = {**os.environ, "DISPLAY": display, "HOME": str(Path.cwd())}
    line = [sys.executable, "-m", "idlelib", "-r", "lesson.py"]
    with subprocess.Popen(line, env=env) as idle:
        try:
            wait_for_red(display)
        finally:
            idle.kill()


def test_thonny_keeps_its_prompt(display):
    package("thonny")
    from thonny.common import InlineCommand, ToplevelCommand, serialize_message

    def send(command):
        thonny.stdin.write(serialize_message(command) + "\n")
        thonny.stdin.flush()

    launcher = "thonny.plugins.cpython_backend.cp_launcher"
    line = [sys.executable, "-u", "-m", launcher, os.getcwd(), "{}"]
    env = {**os.environ, "DISPLAY": display, "THONNY_USER_DIR": os.getcwd()}
    with (
        Path("said.txt").open("w") as said,
        subprocess.Popen(
            line, stdin=subprocess.PIPE, stdout=said, env=env, text=True
        ) as thonny,
    ):
        try:
            send(ToplevelCommand("execute_source", source=LESSON, tty_mode=True))
            wait_for_red(display, lambda: send(InlineCommand("process_gui_events")))
        finally:
            thonny.kill()
    said = Path("said.txt").read_text()
    assert "generation 100" in said
    assert "generation 1," not in said


def test_a_view_that_cannot_be_had():
    with refused(ValueError, '"window" or "widget"', "'tk'"):
        play(Life(3, 2), view="tk")
    with refused(RuntimeError, "needs a notebook"):
        play(Life(3, 2), view="widget")
