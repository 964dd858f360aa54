"""The notebooks and scripts that a reader downloads stand alone."""

import re
from pathlib import Path

import pytest

from automata.course.lessons import cells_in, tutorial, tutorials
from tests.browsing import STATUS, expect, press, says
from tests.helpers import ROOT, package, python
from tests.notebooks import Lesson, jupyter

#: What is true only of the site.
OF_THE_PAGE = (
    r"(?i)press \W*(run|check|reset|stop)|\*\*(run|check|reset)\*\*|in th(is|e) page"
)


@pytest.fixture
def cells(monkeypatch):
    package("nbformat")
    monkeypatch.syspath_prepend(ROOT / "docs/_ext")
    return package("tutorial_cells")


@pytest.mark.parametrize("name", tutorials())
def test_its_text_is_true_its_links_are_whole_and_no_check_is_shown(cells, name):
    lesson = tutorial(name)
    for site in ("", "https://example.edu/~ada/course"):
        parts = cells.for_download(lesson, site)
        text = " ".join(" ".join(c.source for c in parts if c.is_text).split())
        assert not re.findall(OF_THE_PAGE, text)
        for link in re.findall(r"\]\(([^()\s]*[./][^()\s]*)\)", text):
            assert re.match(r"https://(?!.*\.(md|ipynb)\b)", link), link
        assert ("/~ada/course/index.html" in text) == bool(site)
    code = [cell.source for cell in parts if not cell.is_text]
    for exercise in lesson.exercises:
        check = code[code.index(exercise.starter) + 1].splitlines()[1:]
        assert check == [f'check_answer("{name}", "{exercise.title}")']
    assert [c.source for c in cells_in(cells.as_script(parts))] == [
        c.source for c in parts
    ]


def test_a_script_runs_to_its_end_and_gives_a_verdict_on_each_answer(cells):
    script = cells.as_script(cells.for_download(tutorial("first_steps"), ""))
    Path("mine.py").write_text(script.replace("answer = 48", "answer = 96"), "utf-8")
    result = python("mine.py", env={"PYTHONUTF8": "1"})
    assert result.stderr == ""
    assert re.findall(r"(?m)^(Not yet|Correct)", result.stdout) == [
        "Not yet",
        "Not yet",
        "Correct",
    ]


@pytest.mark.browser
def test_in_jupyter_a_board_gets_a_player_and_a_check_keeps_its_secret(
    cells, browser, tmp_path
):
    code = [
        c.source
        for c in cells.for_download(tutorial("first_steps"), "")
        if not c.is_text
    ]
    check = next(source for source in code if '"Diehard"' in source)
    board = "game = Life(9, 7).place('blinker')\ngame"
    sources = [*code[:2], board, "answer = game.generation", check]
    with jupyter(tmp_path) as server:
        lesson = Lesson(browser.new_page(), server, sources).open_in_lab()
        for number in range(3):
            lesson.run(number)
        says(lesson.cell(1), STATUS, "48 alive")
        expect(lesson.cell(2).locator("img")).to_be_hidden()
        press(lesson.cell(2), "Step")
        says(lesson.cell(2), STATUS, "generation 1,")
        lesson.run(3), lesson.run(4)
        says(lesson.cell(4), ".jp-OutputArea", "Not yet. Your answer is 0,")
        assert "130" not in lesson.cell(4).inner_text()
        lesson.page.close()
