"""The tutorials, and the answers that the tests give to their exercises."""

import tomllib

from tests.helpers import ROOT

TUTORIALS = sorted(ROOT.glob("tutorials/*.py"))


def answers_to(script):
    """Return {title: answers}. A wrong answer has "says": words that its failure holds."""
    file = ROOT / "tests/docs/answers" / f"{script.stem}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))
