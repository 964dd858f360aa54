"""The built site in real Chromium, and the widget in a real JupyterLab."""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from pathlib import Path

import pytest

from automata import Life, WaTor
from tests.browsing import (
    SITE,
    chromium,
    drawn,
    get_code,
    press,
    says,
    served_site,
    set_code,
    spot,
)
from tests.helpers import ROOT, alive, package, python

STATUS, MESSAGE = ".automata-status", ".automata-message"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def site():
    with served_site() as address:
        yield address


@pytest.fixture
def visit(browser, site):
    contexts, problems = [], []

    def only_the_site(route):
        problems.append(route.request.url)
        route.abort()

    def open_page(name, **options):
        context = browser.new_context(**{"reduced_motion": "reduce", **options})
        context.route(re.compile(f"^(?!{re.escape(site)}/)http"), only_the_site)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.goto(f"{site}/{name}.html")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


def test_the_glider_by_mouse_and_keyboard(visit):
    page = visit("tutorials/first_steps")
    example, game = (
        page.locator(".live"),
        Life(12, 12, boundary="torus").place("glider"),
    )
    assert not page.workers  # Python is not fetched until it is wanted.
    press(example, "Run")
    says(example, STATUS, "generation 0, 5 alive")
    for action in ("Step", "Step", "Back"):
        press(example, action)
    example.locator("canvas").click(position=spot(example, 10, 1, 12, 12))
    game.step()[10, 1] = True
    says(example, STATUS, "generation 1, 6 alive")
    assert drawn(example, 12, 12) == alive(game)
    for key in ("ArrowRight", "Enter", "e"):
        page.keyboard.press(key)
    says(example, MESSAGE, "The LifeCell at (7, 6) is alive")
    page.keyboard.press("Space")
    says(example, STATUS, re.compile("generation [5-9]"))


def test_editing_the_rule_to_highlife_and_running_wator(visit):
    page = visit("playground")
    life, ocean = page.locator(".live").all()
    boards = []
    for rule, births in [("B3/S23", "(3,)"), ("B36/S23", "(3, 6)")]:
        set_code(life, get_code(life).replace("(3,)", births))
        press(life, "Run")
        says(life, STATUS, "generation 0")
        press(life, "Step")
        says(life, STATUS, "generation 1")
        boards.append(drawn(life, 50, 50))
        assert boards[-1] == alive(
            Life(50, 50, rule, boundary="torus", seed=1).randomise(0.3).step()
        )
    assert boards[0] != boards[1]
    press(ocean, "Run")
    for _ in range(3):
        press(ocean, "Step")
    says(ocean, STATUS, repr(WaTor(50, 50, seed=1).step(3)).splitlines()[0])


def test_errors_output_and_stopping(visit):
    page = visit("playground")
    example = page.locator(".live").first
    original = get_code(example)
    for code, selector, words in [
        ("x = 1\nif x\n    pass", ".live-error", "your code, line 2: if x"),
        (
            original.replace("(3,)", "1 / 0") + ".step()",
            ".live-error",
            "line 8: return self.live",
        ),
        (
            "import automata\nautomata.Life(0, 3)",
            ".live-error",
            "The width must be at least 1",
        ),
        ("print('<b>text</b>')", ".live-output", "<b>text</b>"),
        (
            "while True:\n    print('again')",
            ".live-output",
            "the rest of the output is left out",
        ),
    ]:
        set_code(example, code)
        press(example, "Run")
        says(example, selector, words)
    assert len(example.locator(".live-output").text_content()) < 21_000
    press(example, "Stop")
    says(example, ".live-note", "Stopped")
    page.reload()
    assert get_code(example) == code
    press(example, "Reset")
    assert get_code(example) == original


def test_it_runs_again_after_a_stop_and_plays_by_itself(visit):
    example = visit("playground", reduced_motion="no-preference").locator(".live").first
    original = get_code(example)
    set_code(example, "print('in')\nwhile True: pass")
    press(example, "Run")
    says(example, ".live-output", "in")
    press(example, "Stop")
    set_code(example, original)
    press(example, "Run")
    says(example, STATUS, re.compile("generation [3-9]"))


def test_an_exercise_marks_itself_and_a_scene_has_its_theme_on_a_phone(visit):
    phone = {"viewport": {"width": 380, "height": 740}, "has_touch": True}
    exercise = visit("tutorials/own_rule", **phone).locator(".live").nth(1)
    press(exercise, "Run")
    says(exercise, ".live-error", "Seeds gives alive, but B2/S gives dead")
    set_code(
        exercise, get_code(exercise).replace("return ", "return not self.alive and ")
    )
    press(exercise, "Run")
    says(exercise, ".live-output", "Correct!")
    scene = visit("tutorials/style_values", **phone).locator(".live").first
    press(scene, "Run")
    says(scene, STATUS, "48 alive")
    scene.locator("canvas").tap(position=spot(scene, 14, 1, 16, 16))
    says(scene, STATUS, "49 alive")
    corner = "c => [...c.getContext('2d').getImageData(2, 2, 1, 1).data]"
    assert scene.locator("canvas").evaluate(corner) == [0, 128, 255, 255]


def test_every_page_stays_on_its_host_and_fits_a_phone(visit):
    page = visit("index", viewport={"width": 380, "height": 740})
    address = page.url.removesuffix("index.html")
    for file in sorted(SITE.rglob("*.html")):
        page.goto(address + file.relative_to(SITE).as_posix())
        assert page.evaluate("document.documentElement.scrollWidth") <= 380, file.name


def test_what_a_cell_prints_is_in_one_piece_and_signatures_hold_no_reprs(visit):
    page = visit("tutorials/style_functions")
    assert "The fish at (2, 2) moves to (2, 3)" in page.inner_text("article")
    assert page.locator(".stream + .stream").count() == 0
    assert "<class" not in visit("reference/api").inner_text("article")


def test_from_a_file_it_says_how_to_serve_it(browser, site):
    page = browser.new_page()
    page.goto((SITE / "playground.html").as_uri())
    says(page.locator(".live").first, ".live-note", "python -m http.server")
    page.close()


def test_without_node_a_page_has_plain_code_and_says_why(tmp_path):
    package("sphinx")
    Path("conf.py").write_text("extensions = ['live_examples']")
    Path("index.rst").write_text("Title\n=====\n\n.. live::\n\n   print(6 * 7)\n")
    result = python(
        "-m",
        "sphinx",
        "-W",
        ".",
        "out",
        env={"PATH": "", "PYTHONPATH": str(ROOT / "docs/_ext")},
    )
    html = Path("out/index.html").read_text(encoding="utf-8")
    assert "without Node" in result.stdout
    assert ("without Node" in html, "highlight-python" in html, "live.js" in html) == (
        True,
        True,
        False,
    )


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
