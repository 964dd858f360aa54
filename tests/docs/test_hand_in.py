"""A reader's work in Chromium: downloading it, opening it, keeping it and forgetting it."""

import json
from pathlib import Path

import pytest

from tests.browsing import expect, finish, get_code, press, says, set_code
from tests.course.teachers import marks_for
from tests.helpers import ROOT

pytestmark = pytest.mark.browser

STORED = ROOT / "tests/course/version_1/work.txt"
NEWS = ".my-work >> nth=0"
#: It has lines that are like those of the file itself, and blank lines at its start.
AWKWARD = """

## tutorials/wator
### Box 9
My code:

\t■ <b>
(This is the end of the file.)"""


def bar(page):
    return page.locator(".my-work").first


def download(page):
    with page.expect_download() as found:
        press(bar(page), "Download my work")
    found.value.save_as(path := Path(found.value.suggested_filename))
    return path


def open_work(page, path):
    with page.expect_file_chooser() as chooser:
        press(bar(page), "Open my work")
    chooser.value.set_files(path)


def go(page, name):
    page.goto(f"{'/'.join(page.url.split('/')[:3])}/{name}.html")
    return page


def exercise(page, number):
    return page.locator(".exercise .live").nth(number)


def test_work_goes_to_another_browser_and_to_the_teacher(visit):
    page = visit("tutorials/first_steps")
    press(bar(page), "Download my work")
    says(page, NEWS, "nothing to download")
    set_code(exercise(page, 1), "answer = 130"), finish(exercise(page, 1), "Check")
    set_code(exercise(page, 2), "answer = 96"), finish(exercise(page, 2), "Check")
    press(exercise(page, 2), "Reset")
    set_code(exercise(page, 0), "picture = 'OOOO'")
    set_code(go(page, "playground").locator(".live").first, AWKWARD)
    go(page, "index").get_by_label("Your name").fill("=Ada / O'Neil")
    file = download(page)
    assert file.name == "automata-work-Ada-O-Neil.txt"
    says(page, NEWS, "Exercises begun: 3. Passed: 2. Other boxes edited: 1.")

    other = visit("tutorials/first_steps")
    open_work(other, file)
    says(other, NEWS, "is open")
    says(other, ".current-page .progress-badge", "2/3")
    says(exercise(other, 1), ".live-verdict", "Correct!")
    press(exercise(other, 2), "Bring back my code")
    codes = [get_code(exercise(other, n)) for n in range(3)]
    assert codes == ["picture = 'OOOO'", "answer = 130", "answer = 96"]
    assert get_code(go(other, "playground").locator(".live").first) == AWKWARD

    (row,) = marks_for(
        {"ada.txt": file.read_bytes()}, "--tutorial", "first_steps"
    ).values()
    assert list(row.values())[1:6] == ["'=Ada / O'Neil", "2", "0", "1", "1"]


def test_a_stored_file_opens_and_never_replaces_other_work_unasked(visit):
    page = visit("tutorials/own_rule")
    set_code(seeds := exercise(page, 0), "mine = 1")
    page.once("dialog", lambda dialog: dialog.dismiss())
    open_work(page, STORED)
    says(page, NEWS, "Nothing was changed")
    expect(page.locator(".progress-badge")).to_have_count(0)
    page.once("dialog", lambda dialog: dialog.accept())
    Path("notepad.txt").write_bytes(
        STORED.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig")
    )
    open_work(page, "notepad.txt")
    says(page, NEWS, "is open")
    says(page, ".current-page .progress-badge", "2/4")
    assert "class Seeds" in get_code(seeds)
    press(seeds, "Bring back my code")
    assert get_code(seeds) == "mine = 1"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("(This is the end", "", "cut short"),
        ("version 1", "version 2", "newer version"),
        ("# My work", "# An essay", "not a file from"),
        ("    class Seeds", "class Seeds", "Code must be indented"),
    ],
)
def test_a_spoilt_file_is_refused_whole(visit, old, new, words):
    Path("work.txt").write_text(STORED.read_text("utf-8").replace(old, new), "utf-8")
    open_work(page := visit("index"), "work.txt")
    says(page, NEWS, words)
    assert "automata" not in page.evaluate("Object.keys(localStorage).join()")


def test_all_that_release_b15a109_kept_is_still_there(visit):
    kept = json.loads((ROOT / "tests/released/b15a109/browser.json").read_text("utf-8"))
    page = visit("search")
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    go(page, "tutorials/own_rule")
    says(exercise(page, 0), ".live-verdict", "Correct!")
    press(exercise(page, 1), "Bring back my code")
    assert get_code(exercise(page, 1)) == "mine = 'in the other tab'"
    press(exercise(page, 1), "Bring back my code")
    assert get_code(go(page, "playground").locator(".live").first).startswith("# mine")
    says(go(page, "gallery"), ".leftover", "# mine: gallery")
    go(page, "tutorials/measure_an_ecosystem")  # It has gained boxes since.
    expect(page.locator(".leftover")).to_have_count(0)
    shown = ""
    for name in {key.split()[1][1:-5] for key in kept if ".html" in key.split()[1]}:
        go(page, name)
        shown += "".join(map(get_code, page.locator(".live").all()))
        shown += "".join(page.locator(".leftover pre").all_text_contents())
    file = download(go(page, "index")).read_text("utf-8")
    for code in kept.values():
        assert code.splitlines()[0] in file
        assert code in shown or "other tab" in code


def test_forgetting_reaches_every_tab_even_one_that_is_elsewhere_and_says_so(visit):
    page = visit("in-the-page")
    tabs = [page.context.new_page() for _ in range(2)]
    for tab, name in zip(tabs, ["playground", "tutorials/own_rule"], strict=True):
        tab.goto(page.url.replace("in-the-page", name))
        set_code(tab.locator(".live").first, "secret = 1")
    tabs[1].get_by_label("Your name").first.fill("secret")
    tabs[1].goto("about:blank")
    page.get_by_label("Your name").fill("secret")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Forget my progress and my code")
    says(page, NEWS, "Done. This browser has forgotten")
    tabs[1].go_back()
    everything = "JSON.stringify([localStorage, sessionStorage])"
    for tab in tabs:
        says(tab.locator(".live").first, ".CodeMirror", "import")
        assert "secret" not in tab.evaluate(everything) + tab.content()
    expect(tabs[1].get_by_label("Your name").first).to_have_value("")


def test_what_is_on_the_screen_is_handed_in_and_two_names_are_not_mixed_unasked(visit):
    page = visit("tutorials/first_steps")
    other = page.context.new_page()
    other.goto(page.url)
    set_code(exercise(page, 2), "answer = 96")
    set_code(exercise(other, 2), "answer = 5"), press(exercise(other, 2), "Reset")
    other.get_by_label("Your name").first.fill("Bob")
    expect(page.get_by_label("Your name").first).to_have_value("Bob")
    assert "My code:\n\n    answer = 96" in download(page).read_text("utf-8")
    questions = []
    page.once(
        "dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss())
    )
    open_work(page, STORED)
    says(page, NEWS, "Nothing was changed")
    assert "work of Bob, and that file is from Zoë" in questions[0]
