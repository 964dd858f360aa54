"""``automata mark --assignment``, run as a teacher runs it."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browsing import eventually
from tests.course.teachers import MARKS, hand_in, marks_for, rows
from tests.helpers import ROOT, command

MAZE = '# %% Maze\ncheck_rule(Maze, "B3/S12345")\n'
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


def assert_marks(cases, *options):
    """Mark {file: (source, words in its feedback, or None if it should pass)}."""
    files = {name: source for name, (source, _) in cases.items()}
    marks = marks_for(files, *options, checks=MAZE)
    assert list(marks) == sorted(cases)
    for name, (_, words) in cases.items():
        given, feedback = marks[name]["week_2: Maze"], marks[name]["feedback"]
        assert given == ("1" if words is None else "0"), (name, feedback)
        assert feedback == "" if words is None else words in feedback, (name, feedback)
    assert sorted(os.listdir("submissions")) == sorted(cases)


def test_the_page_shows_the_spreadsheet_that_its_class_gets():
    page = (ROOT / "docs/teaching/mark-a-class.md").read_text(encoding="utf-8")
    checks, spreadsheet = re.findall(r"(?s)```text\n(.*?)```", page)
    answers = [RIGHT, WRONG, RIGHT.replace("(self):", "(self)")]
    marks_for({f"student_0{n}.py": a for n, a in enumerate(answers, 1)}, checks=checks)
    assert MARKS.read_bytes().startswith(b"\xef\xbb\xbffile,")
    assert MARKS.read_text(encoding="utf-8-sig") == spreadsheet


def test_an_endless_loop_is_stopped_and_its_name_is_no_formula():
    # No right answer has to meet this limit.
    marks = marks_for({"=1+1 é.py": STUBBORN_LOOP}, "--time-limit", 1, checks=MAZE)
    assert "did not finish in 1 seconds" in marks["'=1+1 é.py"]["feedback"]


@pytest.mark.parametrize("put", [at_the_top, in_the_rule], ids=["top", "rule"])
def test_no_way_of_leaving_early_passes(put):
    ways = {
        "exit_0": ("import sys; sys.exit(0)", "SystemExit: 0"),
        "os_exit": ("import os; os._exit(0)", "made Python stop"),
        "interrupt": ("raise KeyboardInterrupt", "interrupted"),
        "input": ("input('Size? ')", "EOFError"),
    }
    cases = {f"{name}.py": (put(code), words) for name, (code, words) in ways.items()}
    assert_marks({**cases, "z_right.py": (RIGHT, None)})


@pytest.mark.slow
def test_endless_loops_cost_nobody_else_a_mark():
    late = "did not finish in 10 seconds"
    cases = {
        "a_right.py": (RIGHT, None),
        "loop_in_the_rule.py": (in_the_rule(STUBBORN_LOOP), late),
        "loop_that_prints.py": ("while True: print('■' * 1000)\n", late),
        "z_right.py": (RIGHT, None),
        "z_wrong.py": (WRONG, "differs"),
    }
    assert_marks(cases, "--time-limit", 10)


def test_what_one_file_does_is_not_seen_by_the_next():
    spoiler = "import automata\nautomata.LifeCell.live_neighbours = lambda self: 0\n"
    scribbler = "open('marks.csv', 'w').write('full marks')\nopen('random.py', 'w')\n"
    assert_marks(
        {
            "1_changes_lifecell.py": (spoiler, "looks for Maze"),
            "2_right.py": (RIGHT, None),
            "3_writes_files.py": (RIGHT + scribbler, None),
            "4_not_a_class.py": ("Maze = 3\n", "not 3"),
            "5_empty.py": ("", "looks for Maze"),
            "5_own_check.py": (WRONG + "def check_rule(*given): pass", "differs"),
            "6_knows_its_file.py": (RIGHT + "print(__file__)", None),
            "6_no_imports.py": (RIGHT.partition("\n")[2], None),
        }
    )


def test_what_cannot_be_checked_is_not_given_0():
    files = {
        "ada/counts.py": "calls = 0\n" + in_the_rule("global calls\ncalls += 1"),
        "position.py": in_the_rule("print(self.x, self.y)"),
        "maze.py.txt": RIGHT,
        "__ann__/wide.py": RIGHT.encode("utf-16"),
        "maze.docx": b"PK\x03\x04\xff",
        ".DS_Store": b"",
        "__MACOSX/maze.py": b"",
    }
    marks = marks_for(files, checks=MAZE)
    unknown = "could not be checked"
    assert {
        name: (row["total"], row["week_2: Maze"]) for name, row in marks.items()
    } == {
        "ada/counts.py": ("0", unknown),
        "position.py": ("0", unknown),
        "maze.py.txt": (unknown, ""),
        "__ann__/wide.py": (unknown, ""),
        "maze.docx": (unknown, ""),
    }
    assert "it reads its position" in marks["position.py"]["feedback"]


@pytest.mark.slow
def test_a_right_answer_may_show_itself():
    game = RIGHT + "from automata import *\ngame = Life(9, 7, rule=Maze).randomise()\n"
    show = "from matplotlib import pyplot\nplot(game.run(3))\npyplot.show()\n"
    watch = "watch(game, 10**9)\nwatch(game, 3)\nassert game.generation == 3\n"
    assert_marks(
        {
            "plays.py": (game + "play(game, speed=5)\n", None),
            "watches.py": (game + watch, None),
            "plots.py": (game + show, None),
            "prints.py": (game + "print(game)\n", None),
            "main.py": (game + "if __name__ == '__main__':\n    input()\n", None),
        }
    )


def test_files_as_students_save_them():
    accented = "# Règle du labyrinthe\n" + RIGHT
    names = [
        "élève 7 [v2] (1).py",
        "automata.py",
        "random.py",
        "CAPITALS.PY",
        "学生.py",
    ]
    assert_marks(
        {
            **dict.fromkeys(names, ("import random\nrandom.seed(1)\n" + RIGHT, None)),
            "bom.py": (accented.encode("utf-8-sig"), None),
            "crlf.py": (RIGHT.replace("\n", "\r\n"), None),
            "latin_1.py": (accented.encode("latin-1"), None),
            "latin_1_wrong.py": (b"# \xe8\n" + WRONG.encode(), "■ [■] ■"),
        }
    )


def test_no_message_becomes_a_formula():
    messages = ["=1+1", " @A1", "a;+1\t-1\n=1\r=2", "\ud800" + "long" * 50_000]
    files = {f"-{n}.py": f"raise AssertionError({m!a})" for n, m in enumerate(messages)}
    assert list(marks_for(files, checks=MAZE)) == [f"'-{n}.py" for n in range(4)]
    readings = [rows(delimiter=delimiter) for delimiter in ",;\t"]
    for cell in (cell for reading in readings for row in reading for cell in row):
        assert not cell.lstrip().startswith(("=", "+", "-", "@"))
        assert len(cell) < 32_767  # The most that Excel holds in a cell.


@pytest.mark.parametrize(
    ("checks", "options", "words"),
    [
        ('check_rule(Maze, "B3/S12345")', [], "as in '# %% Maze'"),
        ("# %%\nassert Maze", [], "as in '# %% Maze'"),
        ("# %% Maze\n# To do.\n", [], "as in '# %% Maze'"),
        ("# %% Maze\ndef test_it(): assert Maze", [], "passes an empty file"),
        ("# %% Maze\nMaze.size == 3", [], "line 2: a comparison by itself"),
        (MAZE + MAZE, [], "the same title"),
        ("# %% Maze\ncheck_rule(Maze", [], "week_2.py, line 2"),
        (MAZE, ["--tutorial", "wator"], "not both"),
        (MAZE, ["--out", "week_2.py"], "must end in .csv"),
        (MAZE, ["--out", "nowhere/marks.csv"], "Cannot write"),
    ],
)
def test_a_teachers_mistake_is_found_before_any_marking(checks, options, words):
    hand_in({"slow.py": STUBBORN_LOOP})
    Path("week_2.py").write_text(checks), MARKS.write_text("old marks")
    result = command("mark", "submissions", "--assignment", "week_2.py", *options)
    assert (result.returncode, MARKS.read_text()) == (1, "old marks")
    assert words in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="This needs POSIX signals.")
def test_ctrl_c_keeps_the_old_marks_and_ends_the_students_code(tmp_path):
    note = f"import os\nopen({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))\n"
    hand_in({"slow.py": note + STUBBORN_LOOP})
    Path("week_2.py").write_text(MAZE), MARKS.write_text("old marks")
    line = [sys.executable, "-m", "automata", "mark", "submissions"]
    with subprocess.Popen([*line, "--assignment", "week_2.py"]) as marking:
        student = int(
            eventually(lambda: Path("pid").exists() and Path("pid").read_text())
        )
        marking.send_signal(signal.SIGINT)
    assert (marking.returncode, MARKS.read_text()) == (130, "old marks")
    with pytest.raises(ProcessLookupError):
        os.kill(student, 0)


def test_a_check_reads_the_answers_names_as_they_are_now_and_replaces_none():
    answer = "size, sum = 3, 0\ndef grow():\n    global total\n    total = size + 1\n"
    checks = "size = 9\n# %% Grow\nassert size == 9\ngrow()\n"
    checks += "class Box:\n    it = total\nassert sum([Box.it]) == 4"
    assert marks_for({"ada.py": answer}, checks=checks)["ada.py"]["total"] == "1"


def test_a_check_that_nobody_passes_is_pointed_out():
    hand_in({"ada.py": RIGHT})
    Path("week_2.py").write_text(MAZE + "# %% Typo\ncheck_rul(Maze)")
    said = command("mark", "submissions", "--assignment", "week_2.py").stdout
    assert re.findall("Nobody passed '(.*)'", said) == ["Typo"]
