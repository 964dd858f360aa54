"""The command, run as a user runs it."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from automata import Life, Pattern, load
from tests.helpers import command, rows

RULES = """
from automata import *

class HighLife(LifeCell):
    def next_state(self):
        return self.live_neighbours() in ((2, 3) if self.alive else (3, 6))

class Broken(LifeCell):
    def next_state(self):
        return 1 / 0

class Minnow(Fish):
    symbol = "m"
"""


def test_a_named_pattern_in_utf8_whatever_the_locale():
    plain = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    result = command("run", "glider", "--size", "7x5", "--generations", "0", env=plain)
    assert result.stdout == repr(Life(7, 5).place("glider")) + "\n"


def test_a_file_and_standard_input():
    gun = Pattern.named("gosper-glider-gun").to_rle()
    Path("gun.rle").write_text(gun)
    for source in ("gun.rle", "-"):
        result = command("run", source, "--size", "60x40", "-n", "30", input=gun)
        assert result.stdout.startswith("Life 60x40, generation 30, 41 alive\n")
        assert len(result.stdout.splitlines()) == 41


def test_a_class_and_its_rule_string_agree_and_are_saved():
    Path("rules.py").write_text(RULES)
    options = ["--size", "17x9", "--torus", "--seed", "3", "-n", "6"]
    by_class = command("run", "rules.py:HighLife", *options, "--out", "end.rle")
    by_string = command("run", "soup", "--rule", "B36/S23", *options)
    assert by_class.stdout.splitlines()[1:] == by_string.stdout.splitlines()[1:]
    assert rows(load("end.rle")) == rows(by_class.stdout.partition("\n")[2])
    assert "rule = B36/S23:T17,9" in Path("end.rle").read_text()


def test_a_learners_species_joins_the_ocean():
    Path("rules.py").write_text(RULES)
    assert "40 Minnow" in command("run", "rules.py:Minnow", "-n", "0").stdout


def test_list():
    listed = command("list").stdout
    assert all(name in listed for name in ("pentadecathlon", "wator", "period 15"))


def test_wator_with_settings_a_history_and_an_extinction():
    result = command(
        *["run", "wator", "--size", "10x8", "--seed", "1", "-n", "5"],
        *["--set", "Shark.birth_energy=1", "--history", "counts.csv"],
    )
    assert result.stderr == "Shark died out in generation 1.\n"
    lines = Path("counts.csv").read_text().splitlines()
    assert lines[:2] == ["generation,Water,Fish,Shark", "0,52,24,4"]
    assert len(lines) == 7


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("run glidr", "'glider'"),
        ("run missing.rle", "missing.rle"),
        ("run .", "directory"),
        ("run glider --size 60", "60x40"),
        ("run glider --size 2x2", "3x3"),
        ("run glider --generations -1", "--generations"),
        ("run glider --rule B9", "B9"),
        ("run glider --out glider.doc", ".rle"),
        ("run glider --out nowhere/glider.rle", "nowhere"),
        ("run glider --sise 3", "--size"),
        ("run rules.py", "rules.py:MyRule"),
        ("run rules.py:Highlife", "'HighLife'"),
        ("run rules.py:Broken", "rules.py, line 10: ZeroDivisionError"),
        ("run typo.py:Mine", "typo.py, line 1: SyntaxError"),
        ("run wator --set Shark.breed=3", "'breed_age'"),
        ("run wator --set Shork.breed_age=3", "'Shark'"),
        ("run wator --set Fish.breed_age=-3", "0 or more"),
    ],
)
def test_a_users_error_is_a_line_or_two(arguments, words):
    Path("rules.py").write_text(RULES)
    Path("typo.py").write_text("class Mine(")
    result = command(*arguments.split())
    assert result.returncode != 0
    assert words in result.stderr
    assert len(result.stderr.splitlines()) <= 2


def start(*arguments):
    line = [sys.executable, "-m", "automata", *arguments]
    return subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_a_closed_pipe_is_quiet():
    with start("run", "soup", "--size", "300x200", "-n", "0") as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == b""


def test_ctrl_c_is_quiet():
    Path("slow.py").write_text(RULES + "print('started', flush=True)")
    with start("run", "slow.py:HighLife", "-n", "999999999") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.stderr.read().strip() == b""
        assert process.wait() == 130
