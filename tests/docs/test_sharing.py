"""The playground's files and links, in Chromium."""

import json
import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from PIL import Image

from automata import Life, LifeCell, WaTor, load, save
from tests.browsing import (
    STATUS,
    drawn,
    expect,
    finish,
    get_code,
    press,
    run,
    says,
    set_code,
)
from tests.helpers import alive

pytestmark = pytest.mark.browser


@pytest.fixture
def life(examples):
    yield examples[0]
    for guest in examples[0].page.locator(".live-guest").all()[::-1]:
        press(guest, "Close")


def opened(example, path):
    with example.page.expect_file_chooser() as chooser:
        press(example, "Open a file")
    chooser.value.set_files(path)
    return example.page.locator(".live-guest .live")


def downloaded(place, words):
    with place.page.expect_download() as download:
        place.get_by_text(words).click()
    download.value.save_as(path := Path(download.value.suggested_filename))
    return path


def test_a_pattern_file_opens_in_a_box_of_its_own(life):
    mine, file = get_code(life), Path("it's <b>é.rle")
    file.write_bytes(b"\xef\xbb\xbfx = 3, y = 1, rule = B3/S23:P5,3\r\n3o!\r\n")
    guest = opened(life, file)
    says(guest, STATUS, "generation 0, 3 alive")
    assert drawn(guest, 5, 3) == {(1, 1), (2, 1), (3, 1)}
    says(life.page, ".live-guest strong", file.name)
    assert get_code(life.page.locator(".tag_live .live").first) == mine


def test_a_file_that_is_no_pattern_gets_the_packages_message(life):
    Path("essay.rle").write_text("x = 3, y = 1\n3o%%!")
    says(opened(life, "essay.rle"), ".live-error", "essay.rle")


def test_a_run_from_a_desktop_goes_on_as_it_would_have_there(life):
    ocean = WaTor(12, 9, seed=4).step(5)
    save(ocean, "ocean.json")
    guest = opened(life, "ocean.json")
    says(guest, STATUS, "generation 5,")
    press(guest, "Step")
    says(guest, STATUS, repr(ocean.step()).splitlines()[0])


def test_a_run_of_ones_own_rule_is_downloaded_and_opens_here_and_on_a_desktop(life):
    class MyRule(LifeCell):
        pass

    finish(life, "Run"), press(life, "Step")
    says(life, STATUS, "generation 1,")
    expected = alive(Life(50, 50, boundary="torus", seed=1).randomise(0.3).step())
    assert alive(load(downloaded(life, "Download the pattern"))) == expected
    assert Image.open(downloaded(life, "Download a picture")).size == (400, 400)
    assert downloaded(life, "Download the code").read_text() == get_code(life) + "\n"
    file = downloaded(life, "Download the run")
    assert alive(load(file, classes=[MyRule])) == expected
    guest = opened(life, file)
    press(guest, "Run")
    says(guest, STATUS, "generation 1,")
    assert drawn(guest, 50, 50) == expected


def test_what_the_code_saves_can_be_downloaded(life):
    code = "from automata import *\ng = Life(5, 3).place('blinker')\n"
    set_code(life, code + "save(g, 'a.png', scale=7)\ng.run(1).to_csv('a.csv')")
    assert finish(life, "Run") == ""
    assert downloaded(life, "Download a.csv").read_text().split()[1] == "0,12,3"
    assert Image.open(downloaded(life, "Download a.png")).size == (35, 21)


def test_a_link_shows_its_code_as_text_waits_and_spares_the_visitors_own(visit):
    code = "print('</pre><img src=x onerror=alert(1)> ■ + 100% & #1')"
    sender = visit("playground").locator(".live").first
    set_code(sender, code), press(sender, "Make a link")
    link = sender.get_by_label("A link that holds").input_value()
    page = visit("playground")
    mine = page.locator(".tag_live .live").first
    set_code(mine, "mine = 1")
    page.goto(link), page.reload()
    guest = page.locator(".live-guest .live")
    assert (get_code(guest), get_code(mine)) == (code, "mine = 1")
    assert not page.workers
    expect(page.locator("article img")).to_have_count(0)
    finish(guest, "Run")
    says(guest, ".live-output", code[7:-2])
    set_code(guest, "edited = 2")
    page.goto(link.partition("#")[0])
    assert get_code(mine) == "mine = 1"


def test_a_link_that_was_cut_short_says_so(visit):
    page = visit("playground")
    page.goto(f"{page.url}#{urlencode({'code': 'print(1'})}%E2%9")
    says(page, ".live-guest", "cut short")


def link_from(example):
    press(example, "Make a link")
    return example.get_by_label("A link that holds").input_value()


def test_a_downloaded_run_goes_on_under_its_own_code_whatever_the_boxes_hold(visit):
    page = visit("playground")
    life, ocean = page.locator(".tag_live .live").all()
    code = get_code(life).replace("(3,)", "(3, 6)").replace("\nLife(", "\ngame = Life(")
    code += "\nprint('started')\nplay(game.step(15))"
    code = code.replace("import Life,", "import play, Life,")
    run(life, code)
    says(life, STATUS, "generation 15,")
    set_code(life, "class MyRule(")  # An edit since the run is not what ran.
    file = downloaded(life, "Download the run")
    highlife = Life(50, 50, "B36/S23", boundary="torus", seed=1).randomise(0.3)
    assert highlife.step(20).population == 499

    def goes_on(guest):
        assert get_code(guest) == code
        expect(guest.locator(".live-player, .live-output:not(:empty)")).to_have_count(0)
        assert finish(guest, "Run") == ""
        says(guest, STATUS, "generation 15,")  # With two boards, this would fail.
        for _ in range(5):
            press(guest, "Step")
        says(guest, STATUS, "generation 20, 499 alive")

    goes_on(guest := opened(ocean, file))
    again = json.loads(downloaded(guest, "Download the run").read_bytes())
    assert again["code"] == {"lines": code.split("\n"), "files": {}}
    link = link_from(guest)
    page.reload()
    goes_on(guest)
    elsewhere = visit("playground")
    elsewhere.goto(link)
    goes_on(elsewhere.locator(".live-guest .live"))


def test_a_run_that_began_with_a_file_carries_it_but_never_a_module(life):
    Path("row.rle").write_text("x = 3, y = 1, rule = B3/S23:P5,3\n3o!")
    guest = opened(life, "row.rle")
    press(guest, "Step")
    says(guest, STATUS, "generation 1,")
    file = downloaded(guest, "Download the run")
    press(guest, "Close")
    saved = json.loads(file.read_bytes())
    saved["code"]["files"] |= {"numpy.py": "", "../page/runs.txt": ""}
    file.write_text(json.dumps(saved))
    guest = opened(life, file)
    says(life.page, ".live-guest > p", "It comes with row.rle. ")
    press(guest, "Run")
    says(guest, STATUS, "generation 1, 3 alive")


def test_a_run_with_no_code_never_borrows_a_class_from_another_box(life):
    class MyRule(LifeCell):
        pass

    save(Life(5, 3, MyRule).step(), "theirs.json")
    finish(life, "Run")
    guest = opened(life, "theirs.json")
    says(guest, ".live-error", "paste the class into the box")
    run(guest, "from automata import *\nclass MyRule(LifeCell): pass")
    says(guest, STATUS, "generation 1,")


@pytest.mark.parametrize("way", ["link", "file"])
def test_what_arrives_is_shown_as_it_came_and_edits_can_be_brought_back(visit, way):
    Path("theirs.py").write_bytes(b"theirs = 1\r\nmore = 2\r\n")

    code = "theirs = 1\nmore = 2"

    def arrive(page):
        page.goto(first.url.partition("#")[0])
        if way == "file":
            return opened(page.locator(".tag_live .live").first, "theirs.py")
        page.goto(f"{page.url}#{urlencode({'code': code, 'end': 1})}")
        return page.locator(".live-guest .live")

    first = visit("playground")
    guest = arrive(first)
    set_code(guest, "mine = 2")
    first.locator("a.headerlink").last.evaluate("link => link.click()")
    first.go_back(), first.reload()
    says(first, ".live-guest strong", "Your edits to code from")  # There is just one.
    assert get_code(guest) == "mine = 2"
    guest = arrive(second := first.context.new_page())
    expect(second.locator(".live-guest strong")).to_have_text(re.compile("^Code from"))
    assert get_code(guest) == code
    press(guest, "Bring back my code")
    assert get_code(guest) == "mine = 2"
    press(guest, "Close")
    expect(second.get_by_role("button", name="Open a file").first).to_be_focused()
    second.reload()
    expect(second.locator(".live")).to_have_count(2)
