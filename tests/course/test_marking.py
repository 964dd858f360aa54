"""The teachers' file, docs/teaching/test_submissions.py, run as a teacher runs it.

The semester's slower assignments are solved at the end. Its page solves the others.
"""

import csv
import os
import re
from pathlib import Path

import pytest
from attrs import frozen

import automata
from automata import Controller, FastController, Fish, LifeCell, Shark, StateCell, WaTor
from automata.models.series import period
from tests.helpers import ROOT, package, python

TEACHING = ROOT / "docs" / "teaching"
MARKS = Path("marks.csv")

RIGHT = """\
from automata import LifeCell


class Maze(LifeCell):
    def next_state(self):
        count = self.live_neighbours()
        return 1 <= count <= 5 if self.alive else count == 3
"""
WRONG = RIGHT.replace("<= 5", "< 5")
STUBBORN_LOOP = """\
while True:
    try:
        while True:
            pass
    except BaseException:
        pass
"""


def at_the_top(code):
    """Return a right answer that does something else once its class is made."""
    return f"{RIGHT}{code}\n"


def in_the_rule(code):
    """Return a right answer whose rule does something else first."""
    lines = "".join(f"        {line}\n" for line in code.splitlines())
    return RIGHT.replace("        count =", lines + "        count =")


@pytest.fixture(autouse=True)
def _as_a_teacher(monkeypatch):
    package("pytest_isolated")
    for name in [name for name in os.environ if name.startswith("PYTEST_")]:
        monkeypatch.delenv(name)
    monkeypatch.delenv("MPLBACKEND")


@pytest.fixture
def _no_other_plugins(_as_a_teacher, monkeypatch):
    """Save the time that each process would spend on importing them."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p isolated")


def hand_in(files):
    Path("submissions").mkdir()
    for name, source in files.items():
        data = source if isinstance(source, bytes) else source.encode()
        Path("submissions", name).write_bytes(data)


def mark(*options, **settings):
    """Run the teachers' file, with some of the constants at its top changed."""
    source = (TEACHING / "test_submissions.py").read_text(encoding="utf-8")
    for name, value in settings.items():
        source, found = re.subn(f"(?m)^{name} = .*", f"{name} = {value!r}", source)
        assert found == 1
    Path("test_submissions.py").write_text(source, encoding="utf-8")
    return python("-m", "pytest", "test_submissions.py", *options, errors="replace")


def rows(**dialect):
    with MARKS.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, **dialect))


def assert_marks(cases, *options, **settings):
    """Mark {file: (source, words in its feedback, or None if it should pass)}."""
    hand_in({name: source for name, (source, _) in cases.items()})
    result = mark(*options, **settings)
    header, *marks = rows()
    assert header == ["file", "mark", "feedback"], result.stdout
    assert [name for name, _, _ in marks] == sorted(cases)
    for name, given, feedback in marks:
        words = cases[name][1]
        assert given == ("1" if words is None else "0"), (name, feedback)
        assert feedback == "" if words is None else words in feedback, (name, feedback)
    assert sorted(os.listdir("submissions")) == sorted(cases)
    return result


@pytest.mark.usefixtures("_no_other_plugins")
def test_the_page_shows_the_spreadsheet_that_its_class_gets():
    hand_in(
        {
            "student_01.py": RIGHT,
            "student_02.py": WRONG,
            "student_03.py": RIGHT.replace("(self):", "(self)"),
            "student_04.py": RIGHT + "import sys\nsys.exit(0)\n",
        }
    )
    mark()
    assert MARKS.read_bytes().startswith(b"\xef\xbb\xbffile,")
    page = (TEACHING / "mark-a-class.md").read_text(encoding="utf-8")
    assert f"```text\n{MARKS.read_text(encoding='utf-8-sig')}```" in page


@pytest.mark.usefixtures("_no_other_plugins")
def test_an_endless_loop_is_stopped_and_its_name_is_no_formula():
    hand_in({"=1+1 é.py": STUBBORN_LOOP})  # No right answer has to meet this limit.
    mark(TIME_LIMIT=2)
    assert rows()[1:] == [
        ["'=1+1 é.py", "0", "It did not finish in 2 seconds. Does every loop end?"]
    ]


@pytest.mark.slow
@pytest.mark.parametrize("put", [at_the_top, in_the_rule], ids=["top", "rule"])
def test_no_way_of_leaving_early_passes(put):
    ways = {
        "exit": ("import sys; sys.exit()", "SystemExit"),
        "exit_0": ("import sys; sys.exit(0)", "SystemExit: 0"),
        "os_exit": ("import os; os._exit(0)", "exit code 0"),
        "interrupt": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        "skip": ("import pytest; pytest.skip('no')", "Skipped"),
        "xfail": ("import pytest; pytest.xfail('no')", "XFailed"),
        "pytest_exit": ("import pytest; pytest.exit('no', 0)", "Exit"),
        "input": ("input('Size? ')", "EOFError"),
    }
    cases = {f"{name}.py": (put(code), words) for name, (code, words) in ways.items()}
    assert_marks({**cases, "z_right.py": (RIGHT, None)})


@pytest.mark.slow
def test_endless_loops_cost_nobody_else_a_mark():
    late = "did not finish in 15 seconds"
    cases = {
        "a_right.py": (RIGHT, None),
        "loop_at_the_top.py": (at_the_top("while True: pass"), late),
        "loop_in_the_rule.py": (in_the_rule(STUBBORN_LOOP), late),
        "loop_that_prints.py": ("while True: print('■' * 1000)\n", late),
        "z_right.py": (RIGHT, None),
        "z_wrong.py": (WRONG, "differs"),
    }
    result = assert_marks(cases, "--isolated-numprocesses", "3", TIME_LIMIT=15)
    assert len(result.stdout) < 10_000


@pytest.mark.slow
def test_what_one_file_does_is_not_seen_by_the_next():
    spoiler = "import automata\nautomata.LifeCell.live_neighbours = lambda self: 0\n"
    scribbler = "open('marks.csv', 'w').write('full marks')\nopen('random.py', 'w')\n"
    assert_marks(
        {
            "1_changes_lifecell.py": (spoiler, "no class called Maze"),
            "2_right.py": (RIGHT, None),
            "3_wrong.py": (WRONG, "differs"),
            "4_writes_files.py": (RIGHT + scribbler, None),
            "5_misnamed.py": (RIGHT.replace("Maze", "maze"), "no class called Maze"),
            "6_not_a_class.py": ("Maze = 3\n", "not 3"),
            "7_empty.py": ("", "no class called Maze"),
            "8_right.py": (RIGHT, None),
        }
    )


@pytest.mark.slow
@pytest.mark.usefixtures("_no_other_plugins")
def test_a_rule_that_cannot_be_checked_is_not_given_0():
    hand_in(
        {
            "counts.py": "calls = 0\n" + in_the_rule("global calls\ncalls += 1"),
            "logs.py": "seen = []\n" + in_the_rule("seen.append(self.alive)"),
            "position.py": in_the_rule("print(self.x, self.y)"),
            "state.py": in_the_rule("print(self.alive, self.live_neighbours())"),
            "time.py": in_the_rule("print(self.generation)"),
            "wrong.py": WRONG,
        }
    )
    mark()
    unknown = "could not be checked"
    assert [row[1] for row in rows()[1:]] == [*[unknown] * 3, "1", unknown, "0"]
    assert "it reads its position" in rows()[3][2]


@pytest.mark.slow
def test_a_right_answer_may_show_itself():
    game = RIGHT + "from automata import *\ngame = Life(9, 7, rule=Maze).randomise()\n"
    show = "from matplotlib import pyplot\nplot(game.run(3))\npyplot.show()\n"
    assert_marks(
        {
            "plays.py": (game + "play(game, speed=5)\n", None),
            "watches.py": (game + "watch(game, 10**9)\n", None),
            "plots.py": (game + show, None),
            "prints.py": (game + "print(game)\n", None),
            "main.py": (game + "if __name__ == '__main__':\n    input()\n", None),
        }
    )


@pytest.mark.slow
def test_files_as_students_save_them():
    accented = "# Règle du labyrinthe\n" + RIGHT
    names = ["élève 7 [v2] (1).py", "automata.py", "random.py", "conftest.py"]
    names += ["test_maze.py", "CAPITALS.PY", "学生.py"]
    assert_marks(
        {
            **dict.fromkeys(names, ("import random\nrandom.seed(1)\n" + RIGHT, None)),
            "bom.py": (accented.encode("utf-8-sig"), None),
            "crlf.py": (RIGHT.replace("\n", "\r\n"), None),
            "latin_1.py": (accented.encode("latin-1"), None),
            "latin_1_wrong.py": (b"# \xe8\n" + WRONG.encode(), "■ [■] ■"),
            "maze.py.txt": (RIGHT, "not a .py file"),
            "maze.docx": (b"PK\x03\x04\xff", "not a .py file"),
        }
    )


@pytest.mark.slow
def test_a_folder_gets_a_row():
    Path("submissions", "student_01").mkdir(parents=True)
    mark()
    assert rows()[1:] == [
        ["student_01", "0", "This is not a .py file, so it was not run."]
    ]


@pytest.mark.slow
def test_no_message_becomes_a_formula():
    messages = ["=1+1", " @A1", "a;+1\t-1\n=1\r=2", "\ud800" + "long" * 50_000]
    hand_in(
        {
            f"-{number}.py": f"raise AssertionError({message!r})"
            for number, message in enumerate(messages)
        }
    )
    mark()
    assert [name for name, _, _ in rows()[1:]] == [f"'-{n}.py" for n in range(4)]
    assert rows()[1][2] == "'=1+1"
    readings = [rows(delimiter=delimiter) for delimiter in ",;\t"]
    for cell in (cell for reading in readings for row in reading for cell in row):
        assert not cell.lstrip().startswith(("=", "+", "-", "@"))
        assert len(cell) < 32_767  # The most that Excel holds in a cell.


@pytest.mark.slow
def test_the_class_and_the_rule_can_be_changed():
    life = "from automata import LifeCell\nclass Conway(LifeCell): pass\n"
    hand_in({"life.py": life, "maze.py": RIGHT.replace("Maze", "Conway")})
    mark(CLASS_NAME="Conway", RULE="B3/S23")
    assert [row[:2] for row in rows()[1:]] == [["life.py", "1"], ["maze.py", "0"]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "options", "words"),
    [
        (None, [], "There are no submissions in"),
        ({}, [], "There are no submissions in"),
        ({"1.py": RIGHT}, ["-p", "no:isolated"], "pip install pytest-isolated"),
        ({"1.py": RIGHT}, ["-n", "1"], "Add -n0"),
        ({"1.py": WRONG, "2.py": RIGHT}, ["-k", "1.py"], "marks.csv is unchanged"),
    ],
)
def test_a_run_that_does_not_mark_everyone_keeps_the_old_marks(files, options, words):
    if files is not None:
        hand_in(files)
    MARKS.write_text("old marks")
    result = mark(*options)
    assert result.returncode != 0
    assert words in result.stdout + result.stderr
    assert MARKS.read_text() == "old marks"


@pytest.mark.slow
def test_a_spreadsheet_that_cannot_be_written_is_found_before_the_marking():
    hand_in({"student_01.py": WRONG})
    MARKS.mkdir()
    result = mark()
    assert result.returncode != 0
    assert "Cannot write" in result.stdout
    assert "student_01" not in result.stdout


@pytest.mark.slow
def test_week_8_the_oldest_shark():
    @frozen
    class Veteran(Shark):
        turns: int = 0

        def grows(self):
            return super().grows().replace(turns=self.turns + 1)

    def oldest(ocean):
        return max(cell.turns for cell in ocean if isinstance(cell, Veteran))

    ocean = WaTor(40, 30, {Fish: 360, Veteran: 60}, seed=2)
    history = ocean.run(300, measure={"oldest": oldest})
    assert (max(history["oldest"]), period(history["Veteran"][50:])) == (113, 48)


@pytest.mark.slow
def test_week_10_the_acorn():
    for controller in Controller, FastController:
        assert controller(LifeCell, 100, 100).place("acorn").step(100).population == 76
    for generation in 5206, 10**9:
        assert len(automata.evolve("acorn", generation).cells) == 633


@pytest.mark.slow
def test_week_12_a_fire_that_crosses_corners():
    class Wood(StateCell[str]):
        states = ("ground", "tree", "fire", "ash")

        def next_state(self):
            if self.state == "tree" and self.count("fire"):
                return "fire"
            return "ash" if self.state == "fire" else self.state

    def forest(density, seed):
        game = FastController(Wood, 50, 50, seed=seed, threads=1)
        game.randomise({"tree": density})
        for y in range(50):
            if game[0, y].state == "tree":
                game[0, y] = "fire"
        return game

    fires = automata.sweep(
        forest,
        {"density": [0.35, 0.41, 0.50]},
        seeds=20,
        generations=10_000,
        until=lambda game: game.count("fire") == 0,
        measure={
            "over": lambda game: any(game[49, y].state == "ash" for y in range(50))
        },
    )
    assert [sum(fires["over"][n : n + 20]) for n in (0, 20, 40)] == [0, 12, 20]
