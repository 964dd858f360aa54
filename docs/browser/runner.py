"""Runs a reader's code inside Pyodide, and keeps a player for each example."""

import ast
import io
import json
import linecache
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import automata
from automata.live.player import Player, describe
from automata.live.remote import Remote

# An error's message quotes the reader's code, and passes over the package's.
__name__ = "automata.runner"

MAX_OUTPUT = 20_000

Post = Callable[[str], None]

remotes: dict[int, Remote] = {}
outputs: dict[int, "Output"] = {}


class Output(io.TextIOBase):
    """Passes text to the page as it is printed, up to a limit."""

    def __init__(self, post: Post) -> None:
        self.post, self.room = post, MAX_OUTPUT

    def write(self, text: str) -> int:
        if self.room >= 0:
            over = len(text) > self.room
            self.post(
                text[: self.room] + "\n… the rest of the output is left out.\n" * over
            )
            self.room -= len(text)
        return len(text)


def handle(message: str, post: Post) -> str:
    """Answer one request from the page. Both are JSON."""
    request = json.loads(message)
    example = request["example"]
    if "code" in request:
        outputs[example] = Output(post)
    outputs[example].post = post
    with redirect_stdout(outputs[example]), redirect_stderr(outputs[example]):
        if "code" in request:
            return json.dumps(run(example, request["code"], request["theme"]))
        return json.dumps(remotes[example].answer(request))


def run(example: int, code: str, theme: str) -> dict[str, Any]:
    """Run the code. A controller on its last line, or given to play(), gets a player."""
    file = f"/{example}/your code"
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    remotes.pop(example, None)

    def play(
        game: automata.Controller[Any],
        generations: int | None = None,
        *,
        theme: str = theme,
        speed: float = 10,
        scale: int | None = None,
    ) -> None:
        remotes[example] = Remote(Player(game, theme, speed))

    automata.play = automata.watch = play
    try:
        value = evaluate(code, file)
        if isinstance(value, automata.Controller):
            play(value)
        elif value is not None:
            print(repr(value))
    except BaseException as error:
        return failure(error, file)
    return (
        {"view": remotes[example].answer({"action": "look"})}
        if example in remotes
        else {}
    )


def evaluate(code: str, file: str) -> object:
    """Run the code, and return the value of its last line, as a notebook does."""
    tree, names = ast.parse(code, file), {"__name__": "__main__"}
    last = (
        tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    )
    exec(compile(tree, file, "exec"), names)
    return last and eval(compile(ast.Expression(last.value), file, "eval"), names)


def failure(error: BaseException, file: str) -> dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename == file:
        place = f"your code, line {error.lineno}: {(error.text or '').strip()}"
        return {
            "error": f"{type(error).__name__}: {error.msg}\n{place}",
            "line": error.lineno,
        }
    lines = [
        p.lineno
        for p in traceback.extract_tb(error.__traceback__)
        if p.filename == file
    ]
    text = describe(error)[:MAX_OUTPUT]
    if isinstance(error, ModuleNotFoundError):
        text += "\nIn the page there is only attrs and the standard library."
    return {"error": text, "line": lines[-1] if lines else None}
