"""How a tutorial's cells and exercises behave in Chromium, when they are not taken in order."""

import re

import pytest

from tests.browsing import (
    STATUS,
    eventually,
    expect,
    finish,
    generation,
    get_code,
    press,
    run,
    says,
    set_code,
)

pytestmark = pytest.mark.browser

OUTPUT, ERROR, NOTE = ".live-output", ".live-error", ".live-note"
SEEDS = """\
class Seeds(LifeCell):
    def next_state(self):
        return not self.alive and self.live_neighbours() == 2
"""


@pytest.fixture(scope="module")
def tutorial(browser, site):
    page = browser.new_page()
    page.goto(f"{site}/tutorials/own_rule.html")
    yield page
    page.close()


@pytest.fixture
def cells(tutorial):
    """Give the first cells of one tutorial this code, and return them."""
    found = tutorial.locator("div.cell .live").all()

    def with_code(*codes):
        for cell, code in zip(found, codes, strict=False):
            press(cell, "Reset")
            set_code(cell, code)
        return found[: len(codes)]

    return with_code


def printed_by(cell):
    assert finish(cell, "Run") == ""
    return cell.locator(OUTPUT).text_content().strip()


def test_cells_above_run_once_and_again_when_one_is_edited(cells):
    first, second, third = cells("log = ['a']", "log.append('b')", "print(*log)")
    assert printed_by(third) == printed_by(third) == "a b"
    set_code(second, "log.append('c')")
    assert printed_by(third) == "a c"
    set_code(first, "log = []")
    assert printed_by(third) == "c"


def test_the_latest_cell_carries_on_and_an_earlier_one_starts_afresh(cells):
    _, second, third = cells("log = []", "log.append(2); log", "log.append(3); log")
    assert [printed_by(cell) for cell in (third, third, second, third)] == [
        "[2, 3]",
        "[2, 3, 3]",
        "[2]",
        "[2, 3]",
    ]


def test_a_function_sees_a_later_cells_names_and_a_deleted_name_is_gone(cells):
    _, second = cells("n = 1\ndef get(): return n", "n = 2\nold = 0\nget()")
    assert printed_by(second) == "2"
    set_code(second, "old")
    assert "NameError" in finish(second, "Run")


def test_an_error_above_is_named_and_only_a_cells_own_line_is_marked(cells):
    first, second = cells("x = 1\n1 / 0", "print('never')")
    assert "needs box 1 to run first" in finish(second, "Run")
    says(second, ERROR, "box 1, line 2: 1 / 0")
    says(second, ERROR, "press Reset")
    says(second, NOTE, "Go to box 1")
    expect(first.locator(".live-fault")).to_have_count(1)
    set_code(first, "def f():\n    1 / 0"), set_code(second, "x = 1\nf()")
    assert "box 1, line 2: 1 / 0" in finish(second, "Run")
    expect(second.locator(".live-fault")).to_have_count(0)


@pytest.mark.parametrize("loop", ["while True: pass", "sum(itertools.repeat(0))"])
def test_stop_ends_an_endless_cell_above(cells, loop):
    first, second = cells(f"import itertools\nprint('in')\n{loop}", "print(x)")
    run(second)
    says(first, OUTPUT, "in")
    press(second, "Stop")
    says(second, NOTE, "Stopped")
    set_code(first, "x = 7")
    assert printed_by(second) == "7"


def test_runs_that_are_asked_for_at_once_take_their_turns(cells):
    pressed = cells("import time; time.sleep(1); log = [1]", "log.append(2)", "log")
    for cell in pressed:
        run(cell)
    says(pressed[2], OUTPUT, "[1, 2]")


def test_only_an_unstepped_board_plays_and_playing_it_changes_no_later_cell(cells):
    start = "from automata import *\ngame = Life(9, 7).place('blinker')\ngame"
    first, second, third = cells(start, "game.step(7)", "game.generation")
    run(first)
    eventually(lambda: first.locator(STATUS).count() and generation(first) > 2)
    finish(second, "Run")
    press(second, "Step")
    says(second, STATUS, "generation 8,")
    assert printed_by(third) == "7"
    assert generation(second) == 8


def test_an_animation_plays_and_can_be_held_at_a_frame(cells):
    (cell,) = cells(
        "from automata import *\nanimate(Life(5, 3).place('blinker'), None, 9)"
    )
    run(cell)
    says(cell, ".live-picture", "step 3 of 9")
    picture, frames = cell.locator("canvas"), []
    for key in ("Home", "ArrowRight", "ArrowRight"):
        cell.get_by_label("Frame of the animation").press(key)
        frames.append(picture.evaluate("canvas => canvas.toDataURL()"))
    assert frames[0] == frames[2] != frames[1]
    says(cell, ".live-film", "Play")


def test_run_all_shows_every_cells_output(visit):
    page = visit("tutorials/first_steps")
    press(page, "Run all from the top")
    says(page, ".live-all", "Every box has run.")
    expect(page.locator("div.cell:not(.has-run)")).to_have_count(0)


def test_an_exercise_can_be_checked_first_and_its_tick_outlasts_its_verdict(visit):
    page = visit("tutorials/own_rule")
    seeds, other = page.locator(".exercise .live").all()[:2]
    set_code(seeds, SEEDS)
    assert finish(seeds, "Check") == ""
    says(seeds, ".live-verdict", "Correct!")
    expect(page.locator("div.cell.has-run")).to_have_count(0)
    set_code(other, "Seeds")
    assert "NameError" in finish(other, "Run")
    page.reload()
    says(seeds, ".live-verdict", "Correct!")
    set_code(seeds, get_code(seeds).replace("2", "3"))
    expect(seeds.locator(".live-verdict")).to_be_hidden()
    first = page.locator("div.cell .live").first
    set_code(first, get_code(first) + "\nmine = 1")
    finish(seeds, "Check")
    says(seeds, ERROR, "You have changed box 1.")
    says(page, ".toc-tree a:has(.progress-badge)", "Seeds")
    page.goto(page.url.replace("tutorials/own_rule", "index"))
    for contents in ("#the-way-through", ".sidebar-tree"):
        says(page, f"{contents} a:has(.progress-badge)", re.compile(r"own rule1/\d"))
    page.goto(page.url.replace("index", "in-the-page"))
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Forget my progress and my code")
    says(page, ".my-work", "Done.")
    expect(page.locator(".progress-badge")).to_have_count(0)
    page.goto(page.url.replace("in-the-page", "tutorials/own_rule"))
    assert "== 3" not in get_code(seeds)
