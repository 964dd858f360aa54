"""The tutorials that test_course.py leaves, in the page's Python but with no browser."""

import pytest

from automata.course.lessons import Exercise, tutorial
from tests.docs.course import (
    IN_A_BROWSER,
    TUTORIALS,
    answers_to,
    with_the_long_ones_slow,
)
from tests.docs.page_python import outputs, page_python, words

PLAIN = [script for script in TUTORIALS if script not in IN_A_BROWSER]


def faults_of(exercise, answers, page, above):
    """Yield whatever is wrong with the marking of one exercise."""
    if not any("says" in answer for answer in answers):
        yield "it has no wrong answer to try"
    if sum("says" not in answer for answer in answers) < 3:
        yield "it has fewer than three right answers to try"
    attempts = [
        ("the solution", {"code": exercise.solution}),
        ("the starter", {"code": exercise.starter, "says": ""}),
        *((f"answer {n}", answer) for n, answer in enumerate(answers, 1)),
        ("an empty box", {"code": "", "says": ""}),
        ("the solution, a second time", {"code": exercise.solution}),
    ]
    for name, attempt in attempts:
        got = page.run(attempt["code"], above, check=exercise.check, quiet=True)
        failure = words(got, "failure")
        if "error" in got:
            yield f"{name} does not run: {words(got, 'error')}"
        elif "says" not in attempt and failure:
            yield f"{name} fails: {failure}"
        elif "says" in attempt and not (failure and attempt["says"] in failure):
            yield f"{name} should fail with {attempt['says']!r}: {failure or got}"


@pytest.mark.parametrize("script", with_the_long_ones_slow(PLAIN))
def test_the_lesson_runs_and_each_exercise_passes_only_right_answers(script, tmp_path):
    answers, above, faults = answers_to(script), None, []
    with page_python(tmp_path) as page:
        for part in tutorial(script.stem).parts:
            if isinstance(part, Exercise):
                found = faults_of(part, answers.pop(part.title, []), page, above)
                faults += [f"{part.title}: {fault}" for fault in found]
            elif part.runs_in_the_page:
                above = page.run(part.source, above, copies=True)
                assert (words(above, "error"), outputs(above, "warning")) == ("", [])
                if outputs(above, "picture") or outputs(above, "view"):
                    assert part.alt, f"No alt text for:\n{part.source}"
    assert not faults, "\n".join(faults)
    assert not answers, "These answers have no exercise."
