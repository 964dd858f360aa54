"""An error quotes the line that the learner has to change."""

import runpy
from pathlib import Path

import pytest

from automata import Life, explain
from automata.display.players.messages import describe, lines_of
from tests.mistaken_programs import MISTAKES, line_to_blame


@pytest.mark.parametrize("program", MISTAKES.values(), ids=MISTAKES)
def test_the_one_line_that_is_marked_is_the_one_to_blame(program):
    file = Path("lesson.py").resolve()
    file.write_text(program)
    with pytest.raises(Exception) as caught:  # noqa: PT011
        runpy.run_path(str(file), run_name="__main__")
    (marked,) = [
        text for role, text in lines_of(describe(caught.value)) if role == "code"
    ]
    assert marked.endswith("lesson.py, line {}: {}".format(*line_to_blame(program)))


def test_an_answer_has_a_picture_that_is_not_wrapped_and_one_marked_line():
    lines = lines_of(explain(Life(5, 3).place("blinker"), 2, 0))
    assert ("cells", "   ■  ■  ■") in lines
    assert ("words", "It will be alive: birth.") in lines
    assert [text.split()[0] for role, text in lines if role == "code"] == ["return"]
