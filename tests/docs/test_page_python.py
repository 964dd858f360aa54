"""The Python that runs in the page, tried here with no browser."""

import re
from xml.etree import ElementTree as ET

import pytest

from automata import Life, animate
from tests.docs.page_python import outputs, page_python, words

START = "from automata import *\n"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    with page_python(tmp_path_factory.mktemp("page")) as page:
        yield page


def plotted(page, code):
    """Return a plot's texts with their places, and the points of each of its curves."""
    answer = page.run(START + code)
    assert words(answer, "error") == ""
    (picture,) = outputs(answer, "picture")
    root = ET.fromstring(picture["svg"])
    texts = [(e.text, e.get("x"), e.get("y")) for e in root.findall(".//{*}text")]
    paths = root.findall("{*}svg/{*}g/{*}path[2]")
    points = [re.findall(r"([ML])(\S+) ([-\d.]+)", path.get("d")) for path in paths]
    return texts, [[(m, float(x), float(y)) for m, x, y in each] for each in points]


def test_a_curve_passes_through_the_marks_of_its_values_and_breaks_at_a_gap(page):
    lists = "{'x': [10, 20, 30, 40], 'y': [100, 500, None, 300]}"
    texts, (curve,) = plotted(page, f"plot({lists}, against='x')")
    across = {text: float(x) for text, x, _ in texts if x}
    up = {text: float(y) - 4 for text, _, y in texts if y}
    assert across["10"] < across["40"]
    assert up["500"] < up["100"]
    assert curve == [
        ("M", across["10"], pytest.approx(up["100"])),
        ("L", across["20"], pytest.approx(up["500"])),
        ("M", across["40"], pytest.approx(up["300"])),
    ]


def test_on_a_log_scale_powers_of_ten_are_evenly_spaced_and_zero_is_left_out(page):
    code = "ax = plot({'n': [1, 10, 100, 1000, 0]})\nax.set_yscale('log')\nax"
    texts, (curve,) = plotted(page, code)
    a, b, c, d = (y for _, _, y in curve)
    assert [a - b, b - c] == pytest.approx([c - d] * 2, abs=0.2)
    assert {"10", "100", "1000"} <= {text for text, _, _ in texts}


@pytest.mark.parametrize(
    "lists",
    [
        "{}",
        "{'a': []}",
        "{'a': [5]}",
        "{'a': [0, 0]}",
        "{'a': [float('inf'), 1e300, -1e300]}",
        "{'a': [0.1 + 0.2, 0.3]}",
        "{'<b>&\\0': [1, 2]}",
    ],
)
def test_awkward_lists_still_give_a_picture(page, lists):
    texts, _ = plotted(page, f"plot({lists})")
    assert "index" in [text for text, _, _ in texts]
    assert not re.search("nan|inf", str(texts))


def test_a_sweep_reports_its_progress_and_is_plotted_against_names(page):
    code = (
        "soup = lambda edge, seed: Life(6, 5, boundary=edge, seed=seed).randomise()\n"
        "plot(sweep(soup, {'edge': ['fixed', 'torus']}, 2, 1))"
    )
    assert outputs(page.run(START + code), "done") == [1, 2, 3, 4]
    texts, (curve,) = plotted(page, code)
    assert [x for _, x, _ in curve] == [
        float(x) for text, x, _ in texts if text in ("fixed", "torus")
    ]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("plot({'a': [1]}).imshow", "without Matplotlib, so it has no imshow"),
        (
            "import matplotlib.pyplot",
            "no Matplotlib, but it draws automata's own plot()",
        ),
        ("import tkinter", "A browser has no Tk"),
        ("import pandaz", "only automata, attrs, NumPy"),
        ("from PIL import ImageTk", "a little of Pillow, and no ImageTk"),
        ("from PIL import Image\nImage.new('RGB', (2, 2)).save", "and no save"),
        ("size = int(input('Size? '))", "Put the value in the code instead"),
        ("for _ in range(21): animate(Life(5, 3), None, 0)", "20 pictures at most"),
    ],
)
def test_what_the_page_cannot_do_is_said(page, code, message):
    assert message in words(page.run(START + code), "error")


def test_an_animation_has_a_frame_for_each_generation_and_warns_of_its_file(page):
    answer = page.run(START + "animate(Life(5, 3).place('blinker'), 'a.gif', 2)")
    a, b, c = (frame["cells"] for frame in outputs(answer, "picture")[0]["frames"])
    assert a == c != b
    assert "cannot write a.gif" in str(outputs(answer, "warning"))


@pytest.mark.parametrize(
    ("code", "failure"),
    [
        ("def double(n): return n + n", ""),
        ("def double(n): return n * n", "3 should give 6."),
        (
            "def dubble(n): pass",
            "The check looks for double, and your code does not define it.",
        ),
        (
            "def double(n):\n    return m",
            "NameError: name 'm' is not defined\nyour code, line 2: return m",
        ),
        ("def double(n): raise SystemExit(0)", "SystemExit: 0\nyour code, line 1: def"),
    ],
)
def test_a_check_says_what_is_wrong_and_quotes_only_the_readers_lines(
    page, code, failure
):
    answer = page.run(code, check="assert double(3) == 6, '3 should give 6.'")
    assert words(answer, "failure").startswith(failure)
    assert "the check, line" not in words(answer, "failure")
    assert ("passed" in answer) == (not failure)


def test_code_that_exits_is_not_checked(page):
    answer = page.run("raise SystemExit(0)", check="pass")
    assert "SystemExit" in words(answer, "error")
    assert "passed" not in answer


def test_a_films_caption_has_the_generations_that_were_reached(page):
    class Twice(Life):
        def step(self):
            return super().step(2)

    assert "generations 0 to 6" in animate(Twice(7, 5), generations=3)._repr_html_()
    answer = page.run(
        START + "class Twice(Life):\n    def step(self): return super().step(2)\n"
        "animate(Twice(7, 5), generations=3)"
    )
    (picture,) = outputs(answer, "picture")
    assert picture["caption"].endswith("generations 0 to 6")
