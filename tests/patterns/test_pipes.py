"""Printing where the output cannot carry every character, as in a pipe on Windows."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from automata import Controller, Life, StateCell

BOARD = 'Life(90, 30).place("glider", at=(80, 2))'


def output_of(code, encoding="cp1252"):
    """Run a program as ``python life.py > out.txt``, and return the file."""
    Path("life.py").write_text(f"from automata import *\n{code}", encoding="utf-8")
    env = {**os.environ, "PYTHONIOENCODING": encoding}
    with Path("out.txt").open("wb") as out:
        subprocess.run([sys.executable, "life.py"], stdout=out, env=env, check=True)
    return Path("out.txt")


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "cp1251:surrogateescape"])
@pytest.mark.parametrize("code", [f"print({BOARD})", f"watch({BOARD}, 0)"])
def test_what_is_printed_is_read_back(code, encoding):
    expected = Life(90, 30).place("glider", at=(80, 2))
    assert str(Life(90, 30).place(output_of(code, encoding))) == str(expected)


def test_only_what_would_have_failed_is_changed():
    code = """game = Life(3, 1).place("O")
print("é", ascii(str(game)), f"{game}", Pattern.parse("O.O"), sep="|")
print(explain(game, 1, 0))"""
    text = output_of(code).read_text("cp1252")
    assert text.startswith("é|'\\u25a1 \\u25a0 \\u25a1'|. O .|O . O\n")
    assert " . [O] ." in text
    assert "live_neighbours() -> 0" in text


def test_making_a_text_leaves_the_stream_alone(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", stream)
    game = Life(3, 1).place("O")
    assert "■" in str(game) + repr(game) + str(game.to_pattern())
    assert (sys.stdout, stream.errors) == (stream, "strict")


class Wood(StateCell):
    states = (" ", "🌲", "O", "■")

    def next_state(self):
        return self.state


def test_a_boards_own_symbols_are_read_back():
    code = """class Wood(StateCell):
    states = (" ", "🌲", "O", "■")
    def next_state(self):
        return self.state
print(Controller(Wood, 4, 1).place([["■", " ", "O", "🌲"]]))"""
    game = Controller(Wood, 4, 1).place(output_of(code))
    assert [cell.state for cell in game] == ["■", " ", "O", "🌲"]
