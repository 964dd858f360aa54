"""The editor and its buttons, in Chromium: nothing is lost, and nothing is out of sight."""

import pytest

from tests.browsing import (
    MESSAGE,
    PHONE,
    STATUS,
    expect,
    finish,
    get_code,
    press,
    run,
    says,
    set_code,
)

pytestmark = pytest.mark.browser

BRING_BACK = "Bring back my code"


def test_every_reset_can_be_undone_after_a_reload_on_a_phone(visit):
    page = visit("playground", **PHONE)
    life = page.locator(".live").first
    expect(life.get_by_role("button", name=BRING_BACK)).to_be_hidden()
    for code in ("first = 1", "second = 2"):
        set_code(life, code), press(life, "Reset")
    set_code(life, "third = 3")
    page.reload()
    seen = []
    for _ in range(3):
        life.get_by_role("button", name=BRING_BACK).tap()
        seen.append(get_code(life))
    assert seen == ["second = 2", "first = 1", "third = 3"]


def test_an_answer_that_passed_comes_back_with_its_tick(visit):
    page = visit("tutorials/first_steps")
    exercise = page.locator(".exercise").first
    box = exercise.locator(".live")
    set_code(box, answer := exercise.locator(".exercise-solution pre").text_content())
    finish(box, "Check")
    set_code(box, "")
    page.reload()
    press(box, BRING_BACK)
    assert get_code(box) == answer
    says(box, ".live-verdict", "Correct!")


def test_a_browser_that_keeps_nothing_says_so(visit):
    page = visit("playground")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw Error() } }")
    set_code(life := page.locator(".live").first, "mine = 1")
    says(life, ".live-note", "will not keep your code")


def test_on_a_phone_run_shows_the_board_and_long_lines_are_pointed_out(visit):
    life = visit("playground", **PHONE).locator(".live").first
    expect(life.get_by_text("Scroll the code sideways")).to_be_visible()
    life.get_by_role("button", name="Run").evaluate(
        "run => run.scrollIntoView({block: 'end', behavior: 'instant'})"
    )
    press(life, "Run")
    expect(life.locator("canvas")).to_be_in_viewport(ratio=1)
    expect(life.get_by_role("button", name="Play")).to_be_in_viewport(ratio=1)
    set_code(life, "short = 1")
    expect(life.get_by_text("Scroll the code sideways")).to_be_hidden()


def test_the_keys_stay_in_sight_and_a_zoomed_board_follows_the_cursor(visit):
    page = visit("playground", viewport={"width": 1000, "height": 420})
    life = page.locator(".live").first
    set_code(life, get_code(life) + "\n" * 40)
    life.locator(".CodeMirror-line").first.click()
    expect(life.get_by_text("Escape leaves")).to_be_in_viewport(ratio=1)
    finish(life, "Run"), press(life, "Zoom in")
    page.keyboard.press("Tab")
    for key in ["ArrowRight"] * 23 + ["ArrowUp"] * 24:
        page.keyboard.press(key)
    expect(life.get_by_text("Arrows choose a cell")).to_be_in_viewport(ratio=1)
    box = life.locator("canvas").bounding_box()
    at = [box["x"] + 48.5 * box["width"] / 50, box["y"] + 1.5 * box["height"] / 50]
    assert (
        page.evaluate("at => document.elementFromPoint(...at)?.tagName", at) == "CANVAS"
    )


def test_after_stop_the_focus_is_on_run(examples):
    life = examples[0]
    run(life, "print('in')\nwhile True: pass")
    says(life, ".live-output", "in")
    life.get_by_role("button", name="Stop").press("Enter")
    expect(life.get_by_role("button", name="Run")).to_be_focused()


@pytest.mark.parametrize(
    ("theme", "ink"), [("default", "rgb(29, 53, 87)"), ("mono", "rgb(255, 255, 255)")]
)
def test_on_a_dark_page_the_why_picture_has_the_colours_of_the_board(visit, theme, ink):
    life = visit("playground", color_scheme="dark").locator(".live").first
    run(life, f"from automata import *\nplay(Life(5, 3).place('blinker'), {theme=})")
    says(life, STATUS, "3 alive")
    life.locator("fieldset:enabled canvas").click(button="right")
    expect(life.locator(f"{MESSAGE} .automata-cells").nth(1)).to_have_css("color", ink)


def test_after_a_search_a_word_that_was_found_can_be_clicked_and_typed_at(visit):
    page = visit("search")
    page.goto(f"{page.url}?q=MyRule")
    page.locator("ul.search a[href^=playground]").first.click()
    expect(page.locator(".highlighted").first).to_be_attached()
    life = page.locator(".live").first
    life.locator(".CodeMirror-line").get_by_text("MyRule").first.click()
    page.keyboard.type("ZZ")
    assert "ZZ" in get_code(life).splitlines()[3]


def test_backspace_takes_out_a_whole_indent_and_otherwise_one_character(examples):
    life = examples[0]
    set_code(life, "")
    life.locator(".CodeMirror").click()
    life.page.keyboard.type("if a:\nif b:\n")
    for keys in ("Backspace", "x", *"    ", "Backspace"):
        life.page.keyboard.press(keys)
    assert get_code(life) == "if a:\n    if b:\n    x   "
