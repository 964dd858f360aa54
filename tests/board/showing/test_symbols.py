"""Symbols that are awkward to print."""

from automata import Controller, Life, LifeCell
from tests.learners import Heat


def test_wide_symbols_are_cut_sooner():
    lines = repr(Controller(Heat, 50, 2)).splitlines()
    assert len(lines[1]) == 79


def test_a_symbol_cannot_steer_the_terminal():
    assert "\x1b" not in str(
        Life(2, 1, LifeCell.with_params(symbol="\x1b[2J")).randomise(1)
    )
