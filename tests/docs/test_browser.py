"""The built site in real Chromium."""

import re
from itertools import product
from pathlib import Path

import pytest
from PIL import Image

from automata import Life, WaTor
from automata.models.gallery import GALLERY
from tests.browsing import (
    MESSAGE,
    SITE,
    STATUS,
    drawn,
    expect,
    get_code,
    press,
    says,
    set_code,
    spot,
)
from tests.helpers import ROOT, alive, package, python

pytestmark = pytest.mark.browser

SHARE_OF_PIXELS_THAT_DIFFER = """(cell) => {
    const [ours, built] = [...cell.querySelectorAll("img")].map((image) => {
        const { naturalWidth: width, naturalHeight: height } = image;
        const pen = new OffscreenCanvas(width, height).getContext("2d");
        pen.drawImage(image, 0, 0);
        return new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
    });
    if (ours.length !== built.length) return 1;
    return ours.filter((pixel, n) => pixel !== built[n]).length / ours.length;
}"""


def test_the_glider_by_mouse_and_keyboard(visit):
    page = visit("tutorials/first_steps")
    example = page.locator(".live", has_text="Life(12, 12").first
    game = Life(12, 12, boundary="torus").place("glider")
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


def test_drawing_on_the_ground_and_sliders_for_both_layers(visit):
    example = visit("playground").locator(".live").first
    set_code(
        example,
        "from automata import WaTor, play\n"
        "from automata.models.wolf_sheep import Grass\n"
        "play(WaTor(5, 4, {}, ground=Grass))",
    )
    press(example, "Run")
    says(example, STATUS, "Grass: 0 green")
    example.locator("canvas").click(position=spot(example, 1, 1, 5, 4))
    example.locator("[name=tool]").select_option("Grass green")
    example.locator("canvas").click(position=spot(example, 1, 1, 5, 4))
    says(example, STATUS, "1 Fish, 0 Shark; Grass: 1 green")
    corner_and_centre = example.locator("canvas").evaluate(
        """(canvas) => [1.05, 1.5].map((at) => canvas.getContext("2d")
            .getImageData(at * canvas.width / 5, at * canvas.height / 4, 1, 1).data[0])"""
    )
    assert corner_and_centre == [0x6F, 0x56]  # The red of the grass, and of the fish.
    for label in ("Fish.breed_age", "Grass.growth"):
        example.get_by_label(label).press("Home")
    says(example, ".automata-sliders", "Grass.growth0")
    press(example, "Step"), press(example, "Step")
    says(example, STATUS, "generation 2, 4 Fish, 0 Shark; Grass: 1 green")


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


WHOLE_NUMBERS = """
import math, numpy as np
from automata import *

def on_both(rule, start, steps, **options):
    mine = type("Mine", (StateCell,), {"blank": 0, "next_state": rule})
    for make in (Controller, FastController):
        game = make(mine, len(start[0]), len(start), **options).place(start).step(steps)
        save(game, "run.json")
        loaded = load("run.json", classes=[mine]).copy()
        yield from (np.asarray(game), game.values(), loaded.values())

def pascal(cell):
    return cell.state + (west.state if (west := cell.neighbour(-1, 0)) else 0)

def wide_sum(cell):
    return sum(n.state * 70_000 for n in cell.neighbours)

for rule, start, steps, expected, options in [
    (pascal, [[1] + [0] * 40], 40, [[math.comb(40, k) for k in range(41)]], {}),
    (lambda c: c.state, [[3_000_000_000, 1]], 1, [[3_000_000_000, 1]], {}),
    (lambda c: c.state**2, np.array([[70_000]]), 1, [[4_900_000_000]], {}),
    (lambda c: c.x**2 * c.x, [[0] * 2000], 1, [[x**3 for x in range(2000)]], {}),
    (wide_sum, [[70_000] * 5] * 5, 1, [[24 * 70_000**2] * 5] * 5,
        {"neighbourhood": moore(2), "boundary": "torus"}),
]:
    for found in on_both(rule, start, steps, **options):
        assert (found.dtype, found.tolist()) == ("int64", expected), found
print("int has", np.dtype(int).itemsize, "bytes;", np.asarray(Life(2, 1)).dtype)
"""


def test_whole_numbers_have_64_bits_though_numpys_int_has_32(visit):
    example = visit("playground").locator(".live").first
    set_code(example, WHOLE_NUMBERS)
    press(example, "Run")
    says(example, ".live-output", "int has 4 bytes; int64")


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
    exercise = visit("tutorials/own_rule", **phone).locator(".exercise .live").first
    exercise.get_by_role("button", name="Check").tap()
    says(exercise, ".live-error", "but B2/S gives")
    assert exercise.page.evaluate("document.documentElement.scrollWidth") <= 380
    scene = visit("tutorials/style_values", **phone).locator(".tag_theme-lagoon .live")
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


@pytest.mark.parametrize(
    ("american", "british"), [("neighbors", "neighbours"), ("color", "colour")]
)
def test_search_takes_either_spelling(visit, american, british):
    page, found = visit("search"), []
    for word in (american, british):
        page.goto(f"{page.url.partition('?')[0]}?q={word}")
        says(page, ".search-summary", "Search finished")
        found.append(page.locator("ul.search > li > a").all_text_contents())
    assert found[0] == found[1]
    assert "Beyond Life" in found[0]


@pytest.mark.parametrize(
    ("words", "page_name"),
    [
        ("wrap around edges", "tutorials/neighbours_and_edges"),
        ("grade students", "teaching/mark-a-class"),
        ("hand in", "in-the-page"),
        ("save a gif", "how-to/see"),
        ("Save GIF", "how-to/see"),
    ],
)
def test_search_finds_the_right_page_first(visit, words, page_name):
    page = visit("search")
    page.goto(f"{page.url}?q={words}")
    says(page, ".search-summary", "Search finished")
    assert page.locator("ul.search a").first.get_attribute("href").startswith(page_name)


def test_the_front_page_opens_on_a_film_of_its_code_which_run_replaces(visit):
    page = visit("index", reduced_motion="no-preference")
    film, example = page.locator(".showpiece img:visible"), page.locator(".live")
    expect(film).to_be_in_viewport(ratio=1)
    assert film.bounding_box()["x"] > example.bounding_box()["x"] + 400
    with Image.open(SITE / film.get_attribute("src")) as gif:
        assert gif.n_frames > 100
        pixels = gif.convert("L")
    cells = product(range(36), repeat=2)
    dark = {(x, y) for x, y in cells if pixels.getpixel((7 * x + 3, 7 * y + 3)) < 99}
    assert dark == alive(Life(36, 36, seed=4).randomise(0.3))
    assert not page.workers
    press(example, "Run")
    says(example, STATUS, re.compile("Conway 36x36, generation [1-9]"))
    expect(film).to_have_count(0)


def test_each_picture_in_the_gallery_leads_to_its_model(visit):
    page = visit("gallery")
    links = page.locator(".models a:has(img)").evaluate_all(
        "all => all.map(a => a.pathname)"
    )
    assert sorted(links) == sorted(f"/gallery/{name}.html" for name in GALLERY)


def test_every_picture_has_alt_text_and_no_progress_bar_is_left(site):
    for file in SITE.rglob("*.html"):
        html = file.read_text(encoding="utf-8")
        assert "<progress" not in html, file.name
        for picture in re.findall("<img [^>]*", html):
            assert re.search(r'alt="(\S+ ){3}', picture), (file.name, picture[-200:])


def test_the_pages_drawings_look_like_pillows_own(visit):
    page = visit("tutorials/style_values", device_scale_factor=1)
    press(page, "Run all from the top")
    says(page, ".live-all", "Every box has run.")
    pairs = page.locator("div.cell:has(.live-picture img)").all()
    assert len(pairs) > 5
    for cell in pairs:
        assert cell.evaluate(SHARE_OF_PIXELS_THAT_DIFFER) < 0.01


def test_the_site_carries_the_licences_of_what_it_bundles(visit):
    text = " ".join(visit("reference/licences").text_content("article").split())
    for words in [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Marijn Haverbeke",  # CodeMirror
        "Hynek Schlawack",  # attrs
        "NumPy Developers",
        "Pradyun Gedam",  # Furo
        "the Sphinx team",
    ]:
        assert words in text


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
    assert (
        "without Node" in html,
        "highlight-python" in html,
        "examples.js" in html,
    ) == (
        True,
        True,
        False,
    )
