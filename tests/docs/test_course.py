"""In Chromium: the tutorials that can differ there, and every model and recipe."""

import re

import pytest

from automata.models.gallery import GALLERY
from tests.browsing import STATUS, expect, finish, get_code, press, says, set_code
from tests.docs.course import IN_A_BROWSER, answers_to

pytestmark = pytest.mark.browser

#: Code whose output is a time, which is not the same twice.
TIMED = re.compile(r"perf_counter|time_the_start\(|\bspeed\(")


def plain(output):
    """Leave out the spaces, and the name of a piece of code: a notebook has no boxes."""
    return re.sub(r"(of\s)?(your\scell|box \d+)|\s", "", output)


def run_as_built(cell):
    example = cell.locator(".live")
    code = get_code(example)
    assert finish(example, "Run") == "", code
    built = cell.locator(".cell_output pre").all_text_contents()
    printed = example.locator(".live-output").text_content()
    assert plain(printed) == plain("".join(built)) or (
        printed and TIMED.search(code)
    ), code
    drawn = example.locator(".live-player canvas, .live-picture :is(img, canvas)")
    assert drawn.count() == cell.locator(".cell_output img").count(), code
    for picture in example.locator(".live-picture img").all():
        expect(picture).not_to_have_js_property("naturalWidth", 0)


def verdict(example, code):
    set_code(example, code)
    said = finish(example, "Check")
    return example.locator(".live-verdict").text_content(), said


def mark(exercise, answers):
    example = exercise.locator(".live")
    starter = {"code": get_code(example), "says": ""}
    solution = {"code": exercise.locator(".exercise-solution pre").text_content()}
    assert any("says" in answer for answer in answers)
    for answer in [starter, *answers, solution]:
        word, said = verdict(example, answer["code"])
        if "says" in answer:
            assert word == "✗ Not yet.", answer["code"]
            assert said
            assert answer["says"] in said
        else:
            assert (word, said) == ("✓ Correct!", ""), answer["code"]


@pytest.mark.parametrize("script", IN_A_BROWSER, ids=lambda script: script.stem)
def test_a_tutorial_gives_its_built_output_and_marks_its_exercises(visit, script):
    page, answers = visit(f"tutorials/{script.stem}"), answers_to(script)
    cells = page.locator("div.cell:not([class*=tag_needs-])").all()
    assert len(cells) > 5
    for cell in cells:
        run_as_built(cell)
    for cell in page.locator("div.cell[class*=tag_needs-]").all():
        says(cell, ".live-desktop", "only in Python on a desktop")
    exercises = page.locator(".exercise").all()
    assert len(exercises) == len(answers) >= 2
    for exercise in exercises:
        mark(exercise, answers[exercise.get_attribute("data-title")])
    says(page, ".current-page .progress-badge", f"✓ {len(answers)}/{len(answers)}")


def test_every_recipe_runs_and_steps(visit):
    examples = visit("how-to/recipes").locator(".live").all()
    assert len(examples) >= 7
    for example in examples:
        runs_and_steps(example)


def test_every_model_runs_and_steps(visit):
    """Each has a page of its own, but they all run on one, so that Python starts once."""
    page = visit("gallery/seeds")
    other = page.context.new_page()
    for name in GALLERY:
        other.goto(page.url.replace("seeds", name))
        code = other.locator(".tag_live > div:not(.live) pre").text_content()
        set_code(page.locator(".live"), code)
        runs_and_steps(page.locator(".live"))


def runs_and_steps(example):
    assert finish(example, "Run") == "", get_code(example)
    player = example.locator(".live-player").first
    before = player.locator(STATUS).text_content()
    press(player, "Step")
    expect(player.locator(STATUS)).not_to_have_text(before)
    assert example.locator(".live-report").text_content() == ""
