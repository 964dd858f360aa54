"""A pytest plugin that runs every example in the docstrings, the README and the docs."""

import doctest
import os
import shlex
import tempfile
from pathlib import Path

from sybil import Sybil
from sybil.parsers.doctest import DocTestParser
from sybil.parsers.myst import CodeBlockParser, PythonCodeBlockParser

from tests.helpers import ROOT, command

#: Fences that are run, and fences that hold no example of the package.
RUN, NOT_RUN = {"python", "console"}, {"sh", "powershell", "text"}


def enter_a_scratch_folder(namespace):
    namespace["_home"] = Path.cwd()
    # Windows cannot remove the folder while a sweep's idle workers are still in it.
    namespace["_scratch"] = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    namespace["__name__"] = "__main__"
    os.chdir(namespace["_scratch"].name)


def leave_it(namespace):
    os.chdir(namespace["_home"])
    namespace["_scratch"].cleanup()


def with_public_names(namespace):
    enter_a_scratch_folder(namespace)
    exec("from automata import *", namespace)


def run_console(example):
    """Run each `$ automata ...` line, and compare any output that is shown."""
    for block in ("\n" + example.parsed).split("\n$ ")[1:]:
        line, _, shown = block.partition("\n")
        program, *arguments = shlex.split(line, comments=True)
        assert program == "automata"
        result = command(*arguments)
        assert result.returncode == 0, result.stderr
        got, want = (result.stdout + result.stderr).strip(), shown.strip()
        matches = doctest.OutputChecker().check_output(want, got, doctest.ELLIPSIS)
        assert matches or not want, got


docstrings = Sybil(
    [DocTestParser(doctest.ELLIPSIS)],
    path=str(ROOT),
    patterns=["automata/*.py", "automata/*/*.py", "automata/*/*/*.py"],
    setup=with_public_names,
    teardown=leave_it,
)
pages = Sybil(
    [
        PythonCodeBlockParser(doctest_optionflags=doctest.ELLIPSIS),
        CodeBlockParser("console", run_console),
    ],
    path=str(ROOT),
    patterns=["*.md"],
    setup=enter_a_scratch_folder,
    teardown=leave_it,
)
pytest_collect_file = (docstrings + pages).pytest()
