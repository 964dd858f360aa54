"""The files of version 1, which every later release must open."""

import gzip
import json
from pathlib import Path

import pytest

from automata import load
from automata.files.runs.names import our_classes
from tests.files.runs import learners
from tests.files.runs.samples import FOLDER, SAMPLES
from tests.files.runs.seeing import assert_goes_on_alike, seen
from tests.helpers import package


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_goes_on_as_the_run_that_was_never_saved(name):
    if name == "ocean-on-arrays":
        package("numba")
    kept = load(FOLDER / f"{name}.json", classes=learners)
    assert_goes_on_alike(
        SAMPLES[name](), kept, generations=1 if "packed" in name else 3
    )


def test_no_file_is_left_out():
    assert {path.stem for path in FOLDER.glob("*.json")} == SAMPLES.keys()


def test_every_class_that_a_file_can_name_keeps_its_name():
    names = (FOLDER / "classes.txt").read_text(encoding="utf-8").split()
    assert set(names) == our_classes().keys(), "Add new names, and never remove one."


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: gzip.compress(text.encode()),
        lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
        lambda text: text.replace("1.0,", "1,").encode(),  # As JavaScript would.
    ],
)
def test_a_file_that_another_program_has_saved(resave):
    text = (FOLDER / "record-states.json").read_text(encoding="utf-8")
    Path("handed-in.txt").write_bytes(resave(text))
    assert seen(load("handed-in.txt")) == seen(SAMPLES["record-states"]())
