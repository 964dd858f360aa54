"""The command, run as a user runs it."""

import os
import shlex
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
        ("run .", "Cannot read ."),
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
        ("run outer.py:Broken", "rules.py, line 10: ZeroDivisionError"),
        ("run soup --set born={[]:1}", "born"),
        ("run glider --history .", "folder"),
        ("run glider --unbounded --out a.gif", ".gif"),
    ],
)
def test_a_users_error_is_a_line_or_two(arguments, words):
    Path("rules.py").write_text(RULES)
    Path("outer.py").write_text("from rules import Broken")
    Path("typo.py").write_text("class Mine(")
    result = command(*arguments.split())
    assert result.returncode != 0
    assert words in result.stderr
    assert len(result.stderr.splitlines()) <= 2


def test_a_parameter_that_breaks_one_of_our_rules_is_not_a_traceback():
    result = command("run", "soup", "--rule", "B36/S23", "--set", "born='x'")
    assert result.returncode == 1
    assert "Traceback" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="This needs sh and /dev/full.")
@pytest.mark.parametrize(
    ("tail", "said"),
    [
        ("run glider -n 1 >/dev/full", "Error: OSError: [Errno 28] No space left"),
        ("run - <&-", "Error: Cannot read standard input"),
        (
            "run - --out a.rle <a.rle",
            "Error: --out a.rle is a file that this run reads",
        ),
        ("run glider -n 1 >&-", ""),
    ],
)
def test_trouble_with_a_standard_stream(tail, said):
    Path("a.rle").write_text("3o!")
    line = f"{shlex.quote(sys.executable)} -m automata {tail}"
    errors = subprocess.run(line, shell=True, capture_output=True, text=True).stderr
    assert errors.startswith(said)
    assert len(errors.splitlines()) == bool(said)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("rules.py:Broken --history rules.py", "this run reads"),
        ("a.rle --rule rules.py:Broken --history helper.py", "a Python file"),
        ("a.rle --rule rules.py:Broken --out ./a.rle", "this run reads"),
        ("rules.py:Broken --history a.rle", "writes CSV"),
        ("rules.py:Broken --out b.csv --history B.csv", "both name"),
        ("rules.py:Broken --out b.png --plot b.png", "both name"),
        ("rules.py:Broken --out b.png --scale 9999", "limit"),
        ("langtons-ant -n 999999999 --out b.cells", "two states"),
        ("gray-scott -n 999999999 --out b.rle", "whole state numbers"),
    ],
)
def test_the_outputs_are_checked_before_the_run(arguments, words):
    files = {"rules.py": RULES, "helper.py": "", "a.rle": "3o!"}
    for name, text in files.items():
        Path(name).write_text(text)
    assert words in command("run", *arguments.split()).stderr
    assert {p.name: p.read_text() for p in Path().iterdir() if p.is_file()} == files


def test_a_whole_board_in_its_rules_own_symbols():
    Path("wire.txt").write_text("tH#.\n....\n")
    options = ["--rule", "WireWorld", "-n", "1"]
    result = command("run", "wire.txt", "--size", "4x2", *options)
    assert (rows(result.stdout)[1:], result.stderr) == (["#tH.", "...."], "")
    result = command("run", "-", *options, input="4 2\ntH#.\n....\n")
    assert rows(result.stdout)[1:] == ["#tH.", "...."]


def start(*arguments):
    line = [sys.executable, "-m", "automata", *arguments]
    return subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_a_closed_pipe_is_quiet():
    with start("run", "soup", "--size", "300x200", "-n", "0") as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(
    os.name == "nt", reason="Windows cannot send Ctrl-C to one program."
)
def test_ctrl_c_is_quiet():
    Path("slow.py").write_text(RULES + "print('started', flush=True)")
    with start("run", "slow.py:HighLife", "-n", "999999999") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.stderr.read().strip() == b""
        assert process.wait() == 130


def test_a_map_runs_at_its_own_size_with_a_rule():
    Path("wire.csv").write_text("2,1,3,0\n0,0,0,0\n")
    result = command("run", "wire.csv", "--rule", "WireWorld", "-n", "1")
    assert rows(result.stdout.partition("\n")[2]) == ["#tH.", "...."]
    Path("heights.csv").write_text("0.5,1.5,2\n")
    assert "--rule" in command("run", "heights.csv").stderr
