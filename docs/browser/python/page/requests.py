"""Answers the page's requests: to run an example, or to work one of its players."""

import builtins
import json
import time
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from automata import environment
from automata.errors import MissingToolError
from page.programs import Program
from page.runs import Run

#: The latest run of each example.
runs: dict[int, Run] = {}


def handle(message: str, post: Callable[[str], None]) -> str:
    """Answer one request. Both are JSON, and so is the output that `post` is given."""
    request = json.loads(message)
    if "code" in request:
        runs[request["example"]] = _new_run(request)
    run = runs[request["example"]]
    output = environment.page = run.output
    output.post = post
    with redirect_stdout(output), redirect_stderr(output), warnings.catch_warnings():
        warnings.showwarning = output.warn
        with run.its_names():
            return json.dumps(_answer(run, request))


def _new_run(request: dict[str, Any]) -> Run:
    above = runs[request["after"]] if "after" in request else None
    program = Program(request["code"], request.get("files", {}), request.get("resume"))
    run = Run(request["example"], request["name"], program, above)
    run.output.is_quiet = request.get("quiet", False)
    return run


def _answer(run: Run, request: dict[str, Any]) -> dict[str, Any]:
    if "download" in request:
        return run.download(request["player"], request["download"])
    if "player" in request:
        return run.output.answer(request)
    answer = run.start(request["theme"], request.get("copies", False))
    if "check" in request and "error" not in answer:
        return answer | run.check(request["check"])
    return answer


def sleep_lightly(seconds: float) -> None:
    """Wait by watching the clock, because Stop is heard only while Python code is running."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def refuse_input(prompt: object = "") -> str:
    raise MissingToolError(
        "The page has nowhere to type an answer to input(). Put the value in the code "
        "instead, as in size = 20."
    )


time.sleep = sleep_lightly
builtins.input = refuse_input
