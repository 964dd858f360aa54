"""What several test files need. Nothing here uses the package to work out an answer."""

import os
import shutil
import subprocess
import sys
import warnings
from contextlib import contextmanager
from pathlib import Path

import pytest

from automata import AutomataError, Pattern

ROOT = Path(__file__).parent.parent
MOORE = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def independent_step(alive, width, height, born=(3,), survives=(2, 3), torus=False):
    """Return the next generation of a set of live positions."""

    def count(x, y):
        around = [(x + dx, y + dy) for dx, dy in MOORE]
        return sum(
            ((i % width, j % height) if torus else (i, j)) in alive for i, j in around
        )

    everywhere = [(x, y) for x in range(width) for y in range(height)]
    return {p for p in everywhere if count(*p) in (survives if p in alive else born)}


def alive(game):
    return {(cell.x, cell.y) for cell in game.cells if cell.state}


def rows(picture):
    """Return a text picture as rows of single characters, in . and O for Life."""
    plain = str(picture).replace(" ", "").replace("■", "O").replace("□", ".")
    return plain.split()


@contextmanager
def refused(builtin, *words):
    """Expect one of our errors, which is also `builtin` and says all of `words`."""
    with pytest.raises(AutomataError) as caught:
        yield caught
    assert isinstance(caught.value, builtin)
    for word in words:
        assert word in str(caught.value)


@contextmanager
def warned(*words):
    """Expect a warning that says all of `words`."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        yield caught
    said = [str(warning.message) for warning in caught]
    assert any(all(word in text for word in words) for text in said), said


def python(*arguments, env=(), **options):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **dict(env)},
        timeout=200,
        **options,
    )


def command(*arguments, **options):
    return python("-m", "automata", *arguments, **options)


def missing(what):
    """Skip for want of something, except in CI, where every program is installed."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"CI must provide {what}.")
    pytest.skip(f"This needs {what}.")


def program(name):
    return shutil.which(name) or missing(f"the program {name}")


def package(name):
    """Import the package of an optional extra, or skip. The README's command has none."""
    if os.environ.get("AUTOMATA_EXTRAS") == "true":
        return __import__(name)
    return pytest.importorskip(name, reason=f"This needs the package {name}.")


def part_of_python(name):
    """Import a module, such as tkinter, that some systems install as a program."""
    try:
        return __import__(name)
    except ImportError:
        return missing(f"Python's {name}")


def golly(path, generations, algorithm):
    line = [
        program("bgolly"),
        "-q",
        "-q",
        "-a",
        algorithm,
        "-m",
        str(generations),
        "-o",
        "out.rle",
    ]
    subprocess.run(
        [*line, "-s", "/usr/share/golly/Rules/", path],
        check=True,
        capture_output=True,
        timeout=60,
    )
    return Pattern.load("out.rle")
