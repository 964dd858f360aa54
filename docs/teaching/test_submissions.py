"""Mark a folder of submissions, and write the marks to marks.csv.

Install:  pip install pytest pytest-isolated
Run:      pytest test_submissions.py

This is not a sandbox. A submission can do anything that you can do on this computer.
"""

import csv
import io
import os
import re
import runpy
import sys
import traceback
from pathlib import Path

import pytest

import automata
from automata import check_rule

# Change these to suit your assignment.
CLASS_NAME = "Maze"
RULE = "B3/S12345"
FOLDER = Path(__file__).parent / "submissions"
MARKS = Path(__file__).parent / "marks.csv"
TIME_LIMIT = 60  # Seconds for each submission, including the time to start Python.


def check(students_class):
    """Raise an error if the student's class is wrong."""
    check_rule(students_class, RULE)


# The test. pytest-isolated runs it in a separate process for each file.

if "PYTEST_XDIST_WORKER" in os.environ:
    pytest.fail("There is no time limit under pytest-xdist. Add -n0.", pytrace=False)

REFUSAL = "Cannot check "  # check_rule begins so if it cannot tell right from wrong.
FILES = sorted(path.name for path in FOLDER.iterdir()) if FOLDER.is_dir() else []


@pytest.mark.isolated(timeout=TIME_LIMIT)
@pytest.mark.parametrize("file", FILES)
def test_submission(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Nobody is there to close a window, to type an answer or to read what is printed.
    automata.play = automata.watch = lambda *args, **options: None
    monkeypatch.setenv("MPLBACKEND", "Agg")
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    with open(os.devnull, "w", encoding="utf-8") as nowhere:
        monkeypatch.setattr(sys, "stdout", nowhere)
        monkeypatch.setattr(sys, "stderr", nowhere)
        try:
            check(load(FOLDER / file))
            return
        except BaseException as error:  # This includes sys.exit() and pytest.skip().
            feedback = describe(error)
        finally:
            monkeypatch.undo()
    pytest.fail(feedback, pytrace=False)


def load(path):
    """Run a copy of a student's file, and return the class that it defines."""
    if path.suffix.lower() != ".py" or path.is_dir():
        raise AssertionError("This is not a .py file, so it was not run.")
    source = path.read_text(encoding="utf-8-sig", errors="replace")
    Path("submission.py").write_text(source, encoding="utf-8")
    names = runpy.run_path("submission.py")
    if CLASS_NAME not in names:
        raise AssertionError(f"The file has no class called {CLASS_NAME}.")
    return names[CLASS_NAME]


def describe(error):
    """Return the message of a failed check, or an error and the student's line."""
    is_refusal = isinstance(error, ValueError) and str(error).startswith(REFUSAL)
    if is_refusal or (isinstance(error, AssertionError) and str(error)):
        return str(error)
    stack = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in stack if frame.filename == "submission.py"]
    where = f"Line {own[-1].lineno}: {own[-1].line}\n" if own else ""
    return where + "".join(traceback.format_exception_only(error))


# The spreadsheet. Only the main process writes it, so only there are the hooks used.

if "PYTEST_RUNNING_IN_SUBPROCESS" not in os.environ:
    pytest_plugins = [__name__]
reports = {}


def pytest_runtest_logreport(report):
    if report.when == "call":
        reports[report.nodeid] = report


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session):
    """Stop at once if the marking cannot work. If it can, run it and save the marks."""
    if not session.config.pluginmanager.has_plugin("isolated"):
        pytest.exit("The time limit needs a plugin: pip install pytest-isolated")
    if not FILES:
        pytest.exit(f"There are no submissions in {FOLDER}")
    save([], mode="a")  # This adds no row, but shows whether the file can be written.
    result = yield
    tests = [item for item in session.items if item.name.startswith("test_submission[")]
    rows = [row(item) for item in tests if item.nodeid in reports]
    if len(rows) != len(FILES):
        pytest.exit(f"Not every file was marked, so {MARKS.name} is unchanged.")
    save([("file", "mark", "feedback"), *rows], mode="w")
    return result


def row(item):
    """Return the name of a file, its mark and its feedback."""
    report = reports[item.nodeid]
    feedback = report.longreprtext[:2000]
    if re.match("Subprocess .* timed out", feedback):
        feedback = f"It did not finish in {TIME_LIMIT} seconds. Does every loop end?"
    mark = (
        "could not be checked" if feedback.startswith(REFUSAL) else int(report.passed)
    )
    return as_text(item.callspec.params["file"]), mark, as_text(feedback)


def as_text(text):
    """Put an apostrophe wherever a spreadsheet could find the start of a formula."""
    # Some spreadsheets start a new cell at a semicolon, a tab or the end of a line.
    return re.sub(r'(^|[;\t\r\n])(?=[\s"]*[-=+@])', r"\1'", text)


def save(rows, mode):
    try:
        # The byte order mark of utf-8-sig tells Excel how to read ■ and □.
        with MARKS.open(mode, encoding="utf-8-sig", errors="replace", newline="") as f:
            csv.writer(f).writerows(rows)
    except OSError as error:
        pytest.exit(f"Cannot write {MARKS}: {error.strerror}. Is it open in a program?")
