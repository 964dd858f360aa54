"""Saving a run from the command, and going on with it."""

from pathlib import Path

import pytest

from automata import Shark, load
from tests.helpers import command, python

RULES = """
import os, signal
from automata import *

class Sleepy(LifeCell):
    doze = 0.3

    def next_state(self):
        return self.alive if self.chance(self.doze) else super().next_state()

class Walker(AgentCell):
    def tick(self):
        return Move(to := self.rng.choice(self.neighbours), self, leave=to)

class Stopped(Sleepy):
    def next_state(self):
        if (self.generation, self.x, self.y) == (7, 3, 2) and "STOP" in os.environ:
            signal.raise_signal(signal.SIGINT)
        return super().next_state()

class Counting(Life):
    laps = 0

    def after_generation(self):
        self.laps += 1
        if self.generation == 5:
            signal.raise_signal(signal.SIGINT)
"""


@pytest.fixture(autouse=True)
def _rules(_in_a_scratch_folder_and_a_usual_terminal):
    Path("rules.py").write_text(RULES)


@pytest.mark.parametrize("source", ["wolf-sheep", "rules.py:Sleepy", "rules.py:Walker"])
def test_two_halves_make_the_whole_run(source):
    start, mine = (
        ["run", source, "--size", "12x9", "--seed", "3"],
        ["--classes", "rules.py"],
    )
    command(*start, "-n", "4", "--out", "run.json")
    second = command("run", "run.json", *mine, "-n", "5", "--out", "run.json")
    whole = command(*start, "-n", "9", "--out", "whole.json")
    assert second.stdout == whole.stdout != ""
    assert Path("run.json").read_bytes() == Path("whole.json").read_bytes()


def test_standard_input_and_a_new_parameter():
    command("run", "wator", "--size", "9x7", "-n", "0", "--out", "run.json")
    options = ["-n", "0", "--set", "Shark.breed_age=4", "--out", "later.json"]
    command("run", "-", *options, input=Path("run.json").read_text())
    assert load("later.json").agents(Shark)[0].breed_age == 4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("run run.json", "--classes"),
        ("play run.json", "class Sleepy"),
        ("run run.json --classes rules", "Python file"),
        ("run run.json --classes other.py", "Cannot read other.py"),
        ("run run.json --classes rules.py --seed 0", "leave out"),
        ("run run.json --classes rules.py --unbounded", "saved run"),
        ("run run.json --classes rules.py --history run.json", "this run reads"),
        ("run glider --classes rules.py", "is for a saved run"),
    ],
)
def test_a_mistake_is_a_line(arguments, words):
    python("-c", "from rules import *; save(Life(4, 3, Sleepy), 'run.json')")
    result = command(*arguments.split())
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert words in result.stderr


def test_what_cannot_be_stored_is_found_before_the_run():
    Path("odd.py").write_text(
        "from automata import *\nclass Odd(StateCell):\n    states = (0, object())"
    )
    assert "Odd.state" in command("run", "odd.py:Odd", "--out", "run.json").stderr


@pytest.mark.parametrize("out", ["run.json", "run.csv", "run.gif"])
def test_ctrl_c_saves_the_last_whole_generation(out):
    start = ["run", "rules.py:Stopped", "--size", "9x7", "--seed", "1"]
    stopped = command(*start, "--out", out, env={"STOP": "yes"})
    assert stopped.returncode == 130
    assert f"generation 7, and saved {out}" in stopped.stderr
    command(*start, "-n", "7", "--out", f"whole-{out}")
    assert Path(out).read_bytes() == Path(f"whole-{out}").read_bytes()


@pytest.mark.parametrize("stop", ["signal.raise_signal(signal.SIGINT)", "1 / 0"])
def test_a_run_that_stops_keeps_its_history(stop):
    Path("rules.py").write_text(
        RULES.replace("signal.raise_signal(signal.SIGINT)", stop)
    )
    start = ["run", "rules.py:Stopped", "--size", "9x7", "--seed", "1", "--history"]
    assert command(*start, "stopped.csv", env={"STOP": "yes"}).returncode != 0
    command(*start, "whole.csv", "-n", "7")
    assert Path("stopped.csv").read_bytes() == Path("whole.csv").read_bytes()


def test_ctrl_c_lets_a_learners_controller_finish_its_generation():
    python("-c", "from rules import *; save(Counting(4, 3), 'run.json')")
    result = command("run", "run.json", "--classes", "rules.py", "--out", "run.json")
    assert result.returncode == 130
    ask = "import rules; g = rules.load('run.json', rules); print(g.generation, g.laps)"
    assert python("-c", ask).stdout == "5 5\n"


def test_the_board_that_went_wrong_is_saved():
    Path("rules.py").write_text(
        RULES.replace("signal.raise_signal(signal.SIGINT)", "1 / 0")
    )
    stop = {"env": {"STOP": "yes"}}
    first = command("run", "rules.py:Stopped", "--out", "run.json", **stop)
    again = command("run", "run.json", "--classes", "rules.py", "-n", "1", **stop)
    assert first.returncode == again.returncode == 1
    assert (
        first.stderr == "Stopped at generation 7, and saved run.json.\n" + again.stderr
    )
