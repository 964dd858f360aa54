"""The files of version 1, which every later release must open."""

import gzip
import json
from pathlib import Path

import pytest

from automata import Fish, load
from automata.files.runs.names import our_classes
from tests.files.runs import learners, sorts
from tests.files.runs.samples import FOLDER, SAMPLES
from tests.files.runs.seeing import assert_goes_on_alike, reloaded, seen
from tests.helpers import package
from tests.released.runs import outcome


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_goes_on_as_the_run_that_was_never_saved(name):
    if name == "ocean-on-arrays":
        package("numba")
    kept = load(FOLDER / f"{name}.json", classes=learners)
    assert_goes_on_alike(
        SAMPLES[name](), kept, generations=1 if "packed" in name else 3
    )


#: How each of these runs went on in b15a109, the release that saved it.
FUTURES = json.loads(
    (FOLDER / "two_sorts" / "futures.json").read_text(encoding="utf-8")
)


@pytest.mark.parametrize("name", FUTURES)
def test_a_file_with_two_sorts_of_one_kind_goes_on_as_it_did(name):
    classes = [sorts, sorts.Pond.Fly, sorts.Field.Fly]
    game = load(FOLDER / "two_sorts" / f"{name}.json", classes)
    twins = game.copy(), reloaded(game, classes), game.copy().restore(game.snapshot())
    assert [outcome(each) for each in (game, *twins)] == [FUTURES[name]] * 4


def test_set_params_reaches_both_sorts():
    game = load(FOLDER / "two_sorts" / "plain-and-variant.json")
    assert {fish.breed_age for fish in game.agents(Fish)} == {2, 5}
    game.set_params(Fish, breed_age=3)
    assert {(f.symbol, f.breed_age) for f in game.agents(Fish)} == {("f", 3), ("s", 3)}


def test_the_plain_class_may_join_two_sorts():
    game = load(FOLDER / "two_sorts" / "two-variants-and-a-setting.json", sorts)
    before = game.count(Fish)
    assert game.scatter(Fish, 2).count(Fish) == before + 2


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
