"""Every tutorial runs as a script with no display, and every example is really run."""

import re

import pytest

import automata
from tests.examples import NOT_RUN, RUN
from tests.helpers import ROOT, python

TUTORIALS = sorted(ROOT.glob("tutorials/*.py"))
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("docs/[a-z]*/*.md")]


@pytest.mark.parametrize("script", TUTORIALS, ids=lambda script: script.stem)
def test_a_tutorial_runs_and_has_exercises_with_solutions(script):
    result = python(script, env={"DISPLAY": "", "PYTHONUTF8": "1"})
    assert (result.returncode, result.stderr) == (0, "")
    assert script.read_text(encoding="utf-8").count('tags=["solution"]') >= 2


def live_examples():
    """Yield the code of each example that a reader can run in the page."""
    for path in [*TUTORIALS, *PAGES]:
        text = path.read_text(encoding="utf-8")
        cells = re.findall(r'(?s)# %% tags=\["live".*?\n(.*?)(?=\n# %%|\Z)', text)
        prose = re.sub(r"(?m)^# ?", "", text) if path.suffix == ".py" else text
        for number, code in enumerate(
            cells + re.findall(r"(?s)```\{live\}\n(.*?)```", prose)
        ):
            yield pytest.param(code, id=f"{path.stem}-{number}")


@pytest.mark.parametrize("code", list(live_examples()))
def test_a_live_example_needs_only_attrs_and_an_exercise_starts_unsolved(code):
    blocked = "import sys; sys.modules.update(numpy=None, PIL=None, matplotlib=None)\n"
    result = python("-c", blocked + code, env={"PYTHONUTF8": "1"})
    if "Correct!" in code:
        assert "CheckError" in result.stderr
    else:
        assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if p.parent.name != "browser"], ids=lambda page: page.stem
)
def test_no_fence_has_a_label_that_would_be_skipped_in_silence(page):
    labels = re.findall(r"(?m)^ *```+(.*)", page.read_text(encoding="utf-8"))[::2]
    assert {label for label in labels if not label.startswith("{")} <= RUN | NOT_RUN


def test_the_api_reference_has_every_public_name():
    page = (ROOT / "docs/reference/api.rst").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^\.\. \w+:: (\w+)(?:\(.*)?$", page)) == {
        "automata",
        *automata.__all__,
    }
