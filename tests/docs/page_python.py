"""The page's own Python, in a process of ours: it answers requests as worker.js does."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from itertools import count

from PIL import ImageColor

from tests.helpers import ROOT

SERVER = """
import json, sys
from importlib.machinery import PathFinder

class WithoutWhatThePageLacks(PathFinder):
    @classmethod
    def find_spec(cls, name, *details):
        is_lacking = name in ("numba", "matplotlib", "tkinter", "rich")
        return None if is_lacking else super().find_spec(name, *details)

sys.meta_path[sys.meta_path.index(PathFinder)] = WithoutWhatThePageLacks
from page.requests import handle
for line in sys.stdin:
    outputs = []
    answer = json.loads(handle(line, outputs.append))
    print(json.dumps(answer | {"outputs": list(map(json.loads, outputs))}), flush=True)
"""


class Page:
    def __init__(self, process):
        self._process, self._numbers = process, count()

    def ask(self, **request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def run(self, code, after=None, **more):
        """Run code with the names that the answer `after` left, and return its answer."""
        request = {
            "example": next(self._numbers),
            "name": "your code",
            "theme": "default",
        }
        if after:
            request["after"] = after["example"]
        return request | self.ask(**request | more, code=code)


@contextmanager
def page_python(folder):
    # As in the page, its code is in site-packages, so no message blames a line of it.
    packages = folder / "site-packages"
    # The usual copy2 makes a call that Wine 8 lacks.
    shutil.copytree(ROOT / "docs/browser/python", packages, copy_function=shutil.copy)
    shutil.copy(ImageColor.__file__, packages / "PIL")
    paths = os.pathsep.join(map(str, [packages, ROOT]))
    with subprocess.Popen(
        [sys.executable, "-c", SERVER],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": paths, "LOKY_MAX_CPU_COUNT": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield Page(process)
        finally:
            process.kill()


def words(answer, part):
    """Return an answer's "error" or "failure" as text, which is empty if it has none."""
    return "\n".join(text for _, text in answer.get(part, {}).get("message", []))


def outputs(answer, sort):
    return [output[sort] for output in answer["outputs"] if sort in output]
