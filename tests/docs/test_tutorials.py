"""Every tutorial runs as a script with no display, and every example is really run."""

import re
from itertools import pairwise

import pytest

import automata
from tests.docs.course import TUTORIALS, with_the_long_ones_slow
from tests.examples import NOT_RUN, RUN
from tests.helpers import ROOT, python

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("docs/[a-z]*/*.md")]


@pytest.mark.parametrize("script", with_the_long_ones_slow(TUTORIALS))
def test_a_tutorial_runs_as_a_script(script):
    result = python(script, env={"DISPLAY": "", "PYTHONUTF8": "1"})
    assert (result.returncode, result.stderr) == (0, "")


def test_the_front_page_leads_through_every_tutorial_and_each_links_to_the_next():
    page = (ROOT / "docs/index.md").read_text(encoding="utf-8")
    way = re.findall(
        r"(?m)^\| \[(.+)\]\(tutorials/(\w+).ipynb\) \| .+ \| \d+ min", page
    )
    texts = {script.stem: script.read_text(encoding="utf-8") for script in TUTORIALS}
    assert sorted(stem for _, stem in way) == sorted(texts)
    for title, stem in way:
        assert f"# # {title}\n" in texts[stem]
    for (_, stem), (_, following) in pairwise(way):
        assert f"({following}.ipynb)" in texts[stem].partition("## Where next")[2], stem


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
