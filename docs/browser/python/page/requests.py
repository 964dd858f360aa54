"""Answers the page's requests: to run an example, or to work one of its players."""

import base64
import json
import time
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

from automata import environment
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
    for name, data in request.get("files", {}).items():
        Path(name).write_bytes(base64.b64decode(data))
    above = runs[request["after"]] if "after" in request else None
    run = Run(request["example"], request["name"], above)
    run.output.is_quiet = request.get("quiet", False)
    return run


def _answer(run: Run, request: dict[str, Any]) -> dict[str, Any]:
    if "download" in request:
        return run.download(request["player"], request["download"])
    if "player" in request:
        return run.output.answer(request)
    answer = run.start(request["code"], request["theme"], request.get("copies", False))
    if "check" in request and "error" not in answer:
        return answer | run.check(request["check"])
    return answer


def sleep_lightly(seconds: float, sleep: Callable[[float], None] = time.sleep) -> None:
    """Sleep in short naps, because Stop is heard only while Python code is running."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        sleep(0.001)


time.sleep = sleep_lightly
