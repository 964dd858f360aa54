"""Runs a reader's code inside Pyodide, and keeps the players of each example."""

import ast
import io
import json
import linecache
import re
import time
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from automata import Controller
from automata.errors import BadValueError
from automata.live import hosts
from automata.live.messages import describe, lines_of
from automata.live.pace import run_at_pace
from automata.live.player import Player
from automata.live.remote import Remote, View
from automata.origins import quote

# An error's message quotes the reader's code, and passes over the package's.
__name__ = "automata.runner"

MAX_OUTPUT, MAX_WARNINGS, MAX_PLAYERS = 20_000, 10, 10


class Run(io.TextIOBase):
    """One run of an example. It is where the code prints, warns and shows its boards."""

    #: Sends some JSON to the page at once. `handle` sets it.
    post: Callable[[str], None]

    def __init__(self, example: int) -> None:
        self.file = f"/{example}/your code"
        self.names: dict[str, Any] = {"__name__": "__main__"}
        self.room = MAX_OUTPUT
        self.warnings: set[str] = set()
        self.remotes: list[Remote] = []
        #: The numbers of the players that should start when the code has finished.
        self.autoplay: list[int] = []

    def send(self, **output: object) -> None:
        self.post(json.dumps(output))

    def write(self, text: str) -> int:
        """Pass text to the page as it is printed, up to a limit."""
        if self.room >= 0:
            cut = "\n… the rest of the output is left out.\n"
            self.send(text=text[: self.room] + (cut if len(text) > self.room else ""))
            self.room -= len(text)
        return len(text)

    def warn(
        self, warning: object, _: type, file: str, line: int, *more: object
    ) -> None:
        text = f"Warning: {warning}"
        if file == self.file and not line_quoted_in(text):
            text += f"\n{quote(file, line)}"
        if text not in self.warnings and len(self.warnings) < MAX_WARNINGS:
            self.warnings.add(text)
            self.send(warning=for_the_page(text))

    def play(self, player: Player) -> None:
        self.autoplay.append(self._show(player))

    def watch(self, player: Player, generations: int | None) -> None:
        """Show that many steps before the code goes on. With no number, just play."""
        if generations is None:
            self.play(player)
            return
        number = self._show(player)
        run_at_pace(
            player.pace, generations, player.picture.step, lambda: self._look(number)
        )

    def _show(self, player: Player) -> int:
        """Show a player, in place of any other of its game, and return its number."""
        games = [id(remote.player.game) for remote in self.remotes]
        number = [*games, id(player.game)].index(id(player.game))
        if number == MAX_PLAYERS:
            raise BadValueError(f"One example can show {MAX_PLAYERS} boards at most.")
        self.remotes[number : number + 1] = [Remote(player)]
        self._send_view(number)
        return number

    def _look(self, number: int) -> None:
        self.remotes[number].look()
        self._send_view(number)

    def _send_view(self, number: int) -> None:
        self.send(player=number, view=with_line(self.remotes[number].view()))

    def start(self, code: str, theme: str) -> dict[str, Any]:
        """Run the code. A controller on its last line gets a player."""
        lines = code.splitlines(keepends=True)
        linecache.cache[self.file] = (len(code), None, lines, self.file)
        try:
            value = evaluate(code, self.file, self.names)
            if isinstance(value, Controller):
                self.play(Player(value, theme))
            elif value is not None:
                print(repr(value))
            for number in range(len(self.remotes)):  # The code may have changed them.
                self._look(number)
        except BaseException as error:
            return {"error": for_the_page(self._described(error)), "autoplay": []}
        return {"hint": self._hint(), "autoplay": self.autoplay}

    def _described(self, error: BaseException) -> str:
        if isinstance(error, SyntaxError) and error.filename == self.file:
            place = quote(self.file, error.lineno or 1)
            return f"{type(error).__name__}: {error.msg}\n{place}"
        text = describe(error)
        if isinstance(error, ModuleNotFoundError):
            text += "\nIn the page there is only attrs and the standard library."
        return text

    def _hint(self) -> str:
        """Return what to say about code that ran, but showed nothing."""
        if self.remotes or self.room < MAX_OUTPUT:
            return ""
        games = [n for n, value in self.names.items() if isinstance(value, Controller)]
        if not games:
            return "It ran, and printed nothing."
        return f"It ran, and showed nothing. To see it, put {games[-1]} alone on the last line."

    def answer(self, request: dict[str, Any]) -> View:
        return with_line(self.remotes[request["player"]].answer(request))


def sleep_lightly(seconds: float, sleep: Callable[[float], None] = time.sleep) -> None:
    """Sleep in short naps, because Stop is heard only while Python code is running."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        sleep(0.001)


time.sleep = sleep_lightly
runs: dict[int, Run] = {}


def handle(message: str, post: Callable[[str], None]) -> str:
    """Answer one request from the page. Both are JSON."""
    request = json.loads(message)
    if "code" in request:
        runs[request["example"]] = Run(request["example"])
    run = hosts.page = runs[request["example"]]
    run.post = post
    with redirect_stdout(run), redirect_stderr(run), warnings.catch_warnings():
        warnings.showwarning = run.warn
        if "code" in request:
            return json.dumps(run.start(request["code"], request["theme"]))
        return json.dumps(run.answer(request))


def evaluate(code: str, file: str, names: dict[str, Any]) -> object:
    """Run the code, and return the value of its last line, as a notebook does."""
    tree = ast.parse(code, file)
    last = (
        tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    )
    exec(compile(tree, file, "exec"), names)
    return last and eval(compile(ast.Expression(last.value), file, "eval"), names)


def for_the_page(text: str) -> dict[str, Any]:
    return {"message": lines_of(text[:MAX_OUTPUT]), "line": line_quoted_in(text)}


def with_line(view: View) -> View:
    """Add the number of the line that a player's message is about."""
    return view | {
        "line": line_quoted_in("\n".join(text for _, text in view["message"]))
    }


def line_quoted_in(text: str) -> int | None:
    """Return the number of the first line of the reader's code that a message names."""
    found = re.search(r"your code, line (\d+)|line (\d+) of your code", text)
    return int(found[1] or found[2]) if found else None
