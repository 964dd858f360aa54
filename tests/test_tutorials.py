"""Every tutorial runs as a script with no display, and every example is really run."""

import re

import pytest

from tests.examples import NOT_RUN, RUN
from tests.helpers import ROOT, python

TUTORIALS = sorted(ROOT.glob("tutorials/*.py"))
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("docs/[a-z]*/*.md")]


@pytest.mark.parametrize("script", TUTORIALS, ids=lambda script: script.stem)
def test_a_tutorial_runs_and_has_exercises_with_solutions(script):
    result = python(script, env={"DISPLAY": "", "PYTHONUTF8": "1"})
    assert (result.returncode, result.stderr) == (0, "")
    assert script.read_text(encoding="utf-8").count('tags=["solution"]') >= 2


@pytest.mark.parametrize(
    "page", [p for p in PAGES if p.parent.name != "browser"], ids=lambda page: page.stem
)
def test_no_fence_has_a_label_that_would_be_skipped_in_silence(page):
    labels = re.findall(r"(?m)^ *```+(.*)", page.read_text(encoding="utf-8"))[::2]
    assert {label for label in labels if not label.startswith("{")} <= RUN | NOT_RUN
