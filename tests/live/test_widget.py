"""The widget in a real JupyterLab."""

import json
import os
import secrets
import subprocess
import sys
import time

import pytest

from tests.browsing import drawn, press, says, spot
from tests.helpers import package

STATUS = ".automata-status"


@pytest.fixture
def lab(tmp_path):
    package("jupyterlab"), package("anywidget")
    token = secrets.token_hex()
    folders = [
        "JUPYTER_RUNTIME_DIR",
        "JUPYTER_CONFIG_DIR",
        "JUPYTER_DATA_DIR",
        "IPYTHONDIR",
    ]
    options = [
        *["--no-browser", "--allow-root", "--ip=127.0.0.1", "--ServerApp.port=0"],
        *["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"],
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    env = {
        **os.environ,
        **dict.fromkeys(folders, str(tmp_path / "home")),
        "JUPYTER_TOKEN": token,
    }
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        env=env,
        stderr=subprocess.DEVNULL,
    ) as server:
        try:
            deadline = time.monotonic() + 60
            while not (
                found := [
                    p for p in tmp_path.glob("home/jpserver-*.json") if p.stat().st_size
                ]
            ):
                assert time.monotonic() < deadline
                time.sleep(0.2)
            yield f"http://127.0.0.1:{json.loads(found[0].read_text())['port']}/lab/tree/play.ipynb?token={token}"
        finally:
            server.terminate()


def test_the_widget_acts_on_the_real_controller(browser, lab):
    import nbformat

    cells = [
        "from automata import *\ngame = Life(9, 7).place('blinker')\nplay(game)",
        "print('seen:', game.generation, game[0, 0].alive)\ngame[8, 6] = True",
    ]
    notebook = nbformat.v4.new_notebook(
        cells=list(map(nbformat.v4.new_code_cell, cells))
    )
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, "play.ipynb")
    page = browser.new_page(viewport={"width": 1200, "height": 1000})
    page.goto(lab)
    says(page, "#jp-main-statusbar", "Idle")

    def run(number):
        page.locator(".jp-Cell .cm-content").nth(number).click()
        page.keyboard.press("Control+Enter")

    run(0)
    widget = page.locator(".automata-player")
    says(widget, STATUS, "generation 0, 3 alive")
    press(widget, "Step")
    widget.locator("canvas").click(position=spot(widget, 0, 0, 9, 7))
    says(widget, STATUS, "generation 1, 4 alive")
    run(1)
    says(page, ".jp-Notebook", "seen: 1 True")
    says(widget, STATUS, "generation 1, 5 alive")
    assert drawn(widget, 9, 7) == {(0, 0), (4, 2), (4, 3), (4, 4), (8, 6)}
    page.close()
