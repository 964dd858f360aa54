"""The tutorials' cells and exercises, and the answers that the tests give to them."""

import re
import tomllib

import pytest

from tests.helpers import ROOT

TUTORIALS = sorted(ROOT.glob("tutorials/*.py"))
#: The page has its own NumPy and Pillow, and no threads or processes. A tutorial that
#: needs one of those can differ in a browser. The first is there to stand for the rest.
IN_A_BROWSER = [
    script
    for script in TUTORIALS
    if script.stem == "first_steps"
    or re.search(
        r"numpy|networkx|PIL|FastController|sweep\(", script.read_text(encoding="utf-8")
    )
]
#: These take seconds to run, where the others take well under one.
LONG = {
    "food_chain",
    "make_it_fast",
    "measure_an_ecosystem",
    "reaction_and_diffusion",
    "run_an_experiment",
    "sheep_wolves_grass",
    "style_functions",
    "wator",
    "wator_species",
}


def with_the_long_ones_slow(scripts):
    """Return some tutorials, as the parameters of a test."""
    return [
        pytest.param(
            script,
            id=script.stem,
            marks=pytest.mark.slow if script.stem in LONG else (),
        )
        for script in scripts
    ]


def answers_to(script):
    """Return {title: answers}. A wrong answer has "says": words that its failure holds."""
    file = ROOT / "tests/docs/answers" / f"{script.stem}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))
