"""Today's code against the records of a release. See __main__.py for how they are made."""

import json
import sys
from pathlib import Path

import pytest

from tests.helpers import package
from tests.released import files, names, runs

RELEASE, STORED = Path(__file__).parent / "b15a109", Path(__file__).parent / "71f167f"


def recorded(name, release=RELEASE):
    text = (release / f"{name}.json").read_text(encoding="utf-8")
    return json.loads(runs.without_amounts(text))


RUNS, FILES = recorded("runs"), recorded("files", STORED)
#: Each of these has its upgrade step in the changelog.
NEW_DEFAULTS = {
    ("automata.check_rule", "keyword-only edges=False"): "keyword-only edges=True"
}


def test_no_recorded_run_is_left_out():
    assert RUNS.keys() == {*runs.OBJECT_RUNS, *runs.ARRAY_RUNS, *runs.FAST_OCEAN_RUNS}


@pytest.mark.parametrize("name", runs.OBJECT_RUNS)
def test_a_seed_gives_the_same_run_on_objects(name):
    assert runs.outcome(runs.OBJECT_RUNS[name]()) == RUNS[name]


@pytest.mark.parametrize("compiled", [False, True], ids=["numpy", "numba"])
@pytest.mark.parametrize("name", runs.ARRAY_RUNS)
def test_a_seed_gives_the_same_run_on_arrays(name, compiled, monkeypatch):
    if compiled:
        package("numba")
    else:
        monkeypatch.setitem(sys.modules, "numba", None)  # As if it were not installed.
    assert runs.outcome(runs.ARRAY_RUNS[name]()) == RUNS[name]


@pytest.mark.parametrize("name", runs.FAST_OCEAN_RUNS)
def test_a_seed_gives_the_same_fast_ocean(name):
    package("numba")
    assert runs.outcome(runs.FAST_OCEAN_RUNS[name]()) == RUNS[name]


def test_every_documented_name_still_takes_its_arguments():
    for name, then in recorded("names").items():
        today = names.arguments(names.look_up(name))
        if then is None:
            continue
        then = [NEW_DEFAULTS.get((name, line), line) for line in then]
        # An argument that was needed may have become optional.
        with_defaults = {line.partition("=")[0]: line for line in today}
        then = [with_defaults.get(line, line) for line in then]
        assert [line for line in today if line in then] == then, name
        by_position = [line for line in then if line.startswith("positional")]
        assert today[: len(by_position)] == by_position, name
        added = [line for line in today if line not in then]
        assert all("=" in line or "variadic" in line for line in added), name


def test_every_command_still_takes_its_flags():
    today = names.command_flags()
    for command, flags in recorded("flags").items():
        assert set(flags) <= set(today[command])


@pytest.mark.parametrize("name", FILES)
def test_a_saved_file_opens_as_it_did(name):
    assert files.opened(STORED / "saved" / name) == FILES[name]
