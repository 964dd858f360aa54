"""A real Jupyter server on loopback, and a notebook in it that Chromium works."""

import json
import os
import secrets
import subprocess
import sys
import urllib.request
from contextlib import contextmanager

from tests.browsing import eventually, expect, says
from tests.helpers import package

OPTIONS = [
    *["--no-browser", "--allow-root", "--ip=127.0.0.1", "--ServerApp.port=0"],
    *["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"],
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
FOLDERS = [
    "JUPYTER_RUNTIME_DIR",
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "IPYTHONDIR",
]


@contextmanager
def jupyter(folder):
    """Serve a folder with both JupyterLab and Notebook 7."""
    package("jupyterlab"), package("notebook"), package("anywidget")
    token, home = secrets.token_hex(), folder / "home"
    env = {**os.environ, **dict.fromkeys(FOLDERS, str(home)), "JUPYTER_TOKEN": token}
    line = [sys.executable, "-m", "jupyterlab", *OPTIONS]
    with subprocess.Popen(
        line, env=env, cwd=folder, stderr=subprocess.DEVNULL
    ) as process:
        try:
            (file,) = eventually(
                lambda: [f for f in home.glob("jpserver-*.json") if f.stat().st_size]
            )
            yield Server(folder, json.loads(file.read_text())["port"], token)
        finally:
            process.terminate()


class Server:
    def __init__(self, folder, port, token):
        self.folder, self.root, self.token = folder, f"http://127.0.0.1:{port}", token

    def write(self, cells):
        """Make a new notebook, and return its name."""
        import nbformat

        name = f"lesson{secrets.token_hex(4)}"
        notebook = nbformat.v4.new_notebook(
            cells=list(map(nbformat.v4.new_code_cell, cells))
        )
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / f"{name}.ipynb")
        return name

    def in_lab(self, name):
        return f"{self.root}/lab/workspaces/{name}/tree/{name}.ipynb?token={self.token}"

    def in_notebook_7(self, name):
        return f"{self.root}/notebooks/{name}.ipynb?token={self.token}"

    def has_a_kernel_in_use(self):
        kernels = json.loads(self._ask("GET", "kernels"))
        return any(k["connections"] and k["execution_state"] == "idle" for k in kernels)

    def end_kernels(self):
        for session in json.loads(self._ask("GET", "sessions")):
            self._ask("DELETE", f"sessions/{session['id']}")

    def _ask(self, method, what):
        address = f"{self.root}/api/{what}?token={self.token}"
        with urllib.request.urlopen(
            urllib.request.Request(address, method=method)
        ) as reply:
            return reply.read()


class Lesson:
    """A notebook that is open in a page."""

    def __init__(self, page, server, cells):
        self.page, self.server, self.name = page, server, server.write(cells)
        self.players = page.locator(".automata-player")

    def open_in_lab(self):
        self.page.goto(self.server.in_lab(self.name))
        says(self.page, "#jp-main-statusbar", "Idle")
        return self

    def open_in_notebook_7(self):
        self.page.goto(self.server.in_notebook_7(self.name))
        indicator = self.page.locator(".jp-Notebook-ExecutionIndicator")
        expect(indicator).to_have_attribute("data-status", "idle")
        # A cell cannot be run until the notebook has a kernel.
        says(self.page, ".jp-Toolbar-kernelName", "Python")
        eventually(self.server.has_a_kernel_in_use)
        return self

    def cell(self, number):
        return self.page.locator(".jp-Cell").nth(number)

    def start(self, number):
        self.cell(number).locator(".cm-content").click()
        self.page.keyboard.press("Control+Enter")

    def run(self, number):
        """Run a cell, and wait until it has finished."""
        prompt = self.cell(number).locator(".jp-InputPrompt")
        before = prompt.inner_text()
        self.start(number)
        eventually(lambda: prompt.inner_text() not in (before, "[*]:"))

    def toolbar(self, command):
        self.page.locator(f".jp-NotebookPanel [data-command='{command}']").click()

    def saved_outputs(self, number):
        file = self.server.folder / f"{self.name}.ipynb"
        before = file.stat().st_mtime_ns
        self.toolbar("docmanager:save")
        eventually(
            lambda: (
                file.stat().st_mtime_ns != before and file.read_text().endswith("\n}\n")
            )
        )
        return json.loads(file.read_text())["cells"][number]["outputs"]
