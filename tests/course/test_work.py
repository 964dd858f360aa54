"""``automata mark`` on the course's own exercises."""

import json
import textwrap
from pathlib import Path

import pytest

from automata.course.lessons import tutorial, tutorials
from tests.course.teachers import marks_for
from tests.docs.course import TUTORIALS, answers_to
from tests.helpers import command, package

STORED = (Path(__file__).parent / "version_1/work.txt").read_text(encoding="utf-8")
UNKNOWN = "could not be checked"
DIEHARD, GLIDER = "first_steps: Diehard", "first_steps: The glider comes home"


def work(pages, name="Ada"):
    """Write a file as docs/reference/formats.md says, from {page: {heading: {label: code}}}."""
    parts = ["# My work in automata, version 1", f"Name: {name}"]
    for page, boxes in pages.items():
        parts.append(f"## tutorials/{page}")
        for heading, blocks in boxes.items():
            parts.append(f"### {heading}")
            for label, code in blocks.items():
                parts += [label, textwrap.indent(code.rstrip(), "    ")]
    return "\n\n".join([*parts, "(This is the end of the file.)\n"])


def first_steps(**blocks):
    labels = {"now": "My code:", "ticked": "My code, which passed:"}
    labels |= {"before": "The code that last passed:"}
    diehard = {labels[key]: code for key, code in blocks.items()}
    glider = {"My code:": "answer = 96"}
    boxes = {"Exercise: Diehard": diehard, "Exercise: The glider comes home": glider}
    return work({"first_steps": boxes})


def test_a_stored_file_is_marked_however_it_was_saved_again():
    files = {
        "as_it_was.txt": STORED,
        "notepad.txt": STORED.replace("\n", "\r\n").encode("utf-8-sig"),
        "spaces.txt": STORED.replace("\n", "  \n"),
        "renamed (1).md": STORED + "\n\nSorry that this is late.\n",
    }
    for row in marks_for(files).values():
        given = {key: mark for key, mark in row.items() if ": " in key and mark}
        assert (row["name"], row["total"]) == ("Zoë", "2")
        assert given == {
            "own_rule: Seeds": "1",
            "own_rule: Replicator": "1",
            "own_rule: A stricter vote": "0",
        }
        assert sum(": " in key for key in row) == 75


def test_a_tick_is_never_trusted_and_an_earlier_answer_is_really_run():
    files = {
        "forged.txt": first_steps(ticked="answer = 1"),
        "fiddled.txt": first_steps(now="answer = ", before="answer = 130"),
        "both_wrong.txt": first_steps(now="answer = 1", before="answer = 200"),
        "crashes.txt": first_steps(now="import os\nos._exit(0)"),
        "untouched.txt": first_steps(
            now=tutorial("first_steps").exercise("Diehard").starter
        ),
    }
    marks = marks_for(files, "--tutorial", "first_steps")
    assert {name: (row[DIEHARD], row[GLIDER]) for name, row in marks.items()} == {
        "forged.txt": ("0", "1"),
        "fiddled.txt": ("1", "1"),
        "both_wrong.txt": ("0", "1"),
        "crashes.txt": ("0", "1"),
        "untouched.txt": ("", "1"),
    }
    assert "Your answer is 1," in marks["both_wrong.txt"]["feedback"]


def test_an_answer_may_use_what_the_lesson_worked_out_or_what_its_student_added():
    first = tutorial("first_steps").boxes[0]

    def with_edit(edit, answer, label="My code:"):
        box = {label: f"{first}\n{edit}", "The page's own code:": first}
        boxes = {"Box 1": box, "Exercise: Diehard": {"My code:": answer}}
        return work({"first_steps": boxes})

    files = {
        "added.txt": with_edit("mine = 130", "answer = mine"),
        "added_above_a_slip.txt": with_edit("mine = 130\n1 / 0", "answer = mine"),
        "added_and_reset.txt": with_edit(
            "mine = 130", "answer = mine", "An earlier version:"
        ),
        "broken.txt": with_edit("1 / 0", "answer = 130 + 0 * game.population"),
        "broken_and_wrong.txt": with_edit("1 / 0", "answer = 3"),
    }
    marks = marks_for(files, "--tutorial", "first_steps")
    assert [row[DIEHARD] for row in marks.values()] == ["1", "1", "1", "1", "0"]


def test_a_spoilt_file_costs_only_its_own_row():
    spoilt = {
        "cut.txt": (STORED[:-200], "cut short"),
        "later.txt": (STORED.replace("version 1", "version 2"), "Upgrade automata"),
        "edited.txt": (STORED.replace("    class Seeds", "class Seeds"), "be indented"),
        "plain.py": ("answer = 130", "give --assignment"),
        "picture.png": (bytes(range(256)), "unzip it"),
        "utf_16.txt": (STORED.encode("utf-16"), "not text in UTF-8"),
        "tabs.txt": (STORED.replace("    ", "\t"), "four spaces"),
        "mail.txt": (STORED.replace("    ", "\xa0" * 4), "four spaces"),
        "cut.ipynb": ('{"cells": [', "damaged"),
        "odd.ipynb": ('{"cells": [3]}', "damaged"),
        "other.ipynb": ('{"cells": []}', "none of the course's exercises"),
    }
    files = {name: text for name, (text, _) in spoilt.items()}
    marks = marks_for(files | {"good.txt": first_steps(now="answer = 130")})
    assert marks["good.txt"]["total"] == "2"
    for name, (_, words) in spoilt.items():
        assert (marks[name]["total"], words in marks[name]["feedback"]) == (
            UNKNOWN,
            True,
        )


CHECK = '# Run this to check your answer.\ncheck_answer("first_steps", "Diehard")'
#: For each notebook: its cells above Diehard's heading, and those below. A text begins with #.
NOTEBOOKS = {
    "plain": ([], ["half = 65", "### 1. My notes", "answer = 2 * half", CHECK]),
    "import at the top": (["import math"], ["answer = math.lcm(10, 13)", CHECK]),
    "magics": ([], ["%pip install numpy", "%%time\nanswer = 130\ndisplay(answer)"]),
    "scratch": ([], ["Life.step?", "1 / 0", "answer = 130"]),
    "in the check": ([], ["answer = 0", f"answer = 130\n{CHECK}".replace('"', "'")]),
}


def test_a_notebook_is_marked_as_it_would_run():
    def notebook(above, below):
        glider = ["### 3. The glider comes home", "print('Correct!')", CHECK]
        cells = [
            {"cell_type": "markdown" if text[:2] == "##" else "code", "source": [text]}
            for text in [*above, "### 2. Diehard", *below, *glider]
        ]
        return json.dumps({"cells": cells})

    files = {f"{name}.ipynb": notebook(*cells) for name, cells in NOTEBOOKS.items()}
    for name, row in marks_for(files).items():
        assert (row[DIEHARD], row[GLIDER]) == ("1", "0"), name


def test_an_answer_to_an_exercise_of_a_later_release_is_pointed_out():
    later = work({"first_steps": {"Exercise: Something new": {"My code:": "x = 1"}}})
    assert (
        f"'Something new' {UNKNOWN}" in marks_for({"a.txt": later})["a.txt"]["feedback"]
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [([], "no files to mark"), (["--tutorial", "first-steps"], "'first_steps'")],
)
def test_a_wrong_folder_or_name_is_said(options, words):
    Path("submissions").mkdir()
    assert words in command("mark", "submissions", *options).stderr


@pytest.mark.slow
def test_marking_agrees_with_the_page_on_right_and_wrong_answers():
    package("networkx")
    assert sorted(tutorials()) == [script.stem for script in TUTORIALS]
    answers = {script.stem: answers_to(script) for script in TUTORIALS}

    def student(choose):
        return work(
            {
                name: {
                    f"Exercise: {e.title}": {
                        "My code:": choose(e, answers[name][e.title])
                    }
                    for e in lesson.exercises
                }
                for name, lesson in tutorials().items()
            }
        )

    def last(answers, *, is_right):
        return [a["code"] for a in answers if ("says" not in a) == is_right][-1]

    files = {
        "solutions.txt": student(lambda exercise, _: exercise.solution),
        "right.txt": student(lambda _, answers: last(answers, is_right=True)),
        "wrong.txt": student(lambda _, answers: last(answers, is_right=False)),
    }
    marks = marks_for(files)
    assert [marks[name]["feedback"] for name in ("solutions.txt", "right.txt")] == [
        "",
        "",
    ]
    assert [marks[name]["total"] for name in files] == ["75", "75", "0"]
    assert UNKNOWN not in marks["wrong.txt"].values()
