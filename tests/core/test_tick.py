"""Stay, Move and Die, as a type checker sees them."""

from tests.helpers import ROOT, package, python


def test_mypy_sees_an_incomplete_match(tmp_path):
    package("mypy")
    (tmp_path / "partial.py").write_text("""
from typing import assert_never
from automata import Move, Stay, TickResult

def describe(result: TickResult) -> None:
    match result:
        case Stay() | Move():
            pass
        case _:
            assert_never(result)
""")
    report = python("-m", "mypy", tmp_path / "partial.py", cwd=ROOT).stdout
    assert 'incompatible type "Die"' in report
