"""What a saved run can hold, bit for bit, and what it refuses."""

import io
import json
import random
import struct
from collections import defaultdict
from functools import cached_property
from pathlib import Path

import attrs
import numpy as np
import pytest

from automata import Controller, Life, StateCell, load, save
from automata.files.runs import columns, document
from tests.files.runs import learners
from tests.files.runs.learners import VALUES, Box, Empty, Genes, Reserve, Signal, Soil
from tests.files.runs.samples import boxes
from tests.files.runs.seeing import exactly, reloaded
from tests.helpers import refused


@pytest.fixture(params=["written out", "packed"])
def _either_size(request, monkeypatch):
    if request.param == "packed":
        monkeypatch.setattr(columns, "MOST_WRITTEN_OUT", 1)


def through_a_file(values):
    return [box.holds for box in reloaded(boxes(len(values), 1, values), learners)]


@pytest.mark.usefixtures("_either_size")
def test_each_value_comes_back_alone_or_among_others():
    for values in [VALUES, *([value] * 3 for value in VALUES)]:
        back = through_a_file(values)
        assert list(map(exactly, back)) == list(map(exactly, values))
        json.loads(Path("run.json").read_bytes(), parse_constant=pytest.fail)


@pytest.mark.usefixtures("_either_size")
def test_floats_come_back_bit_for_bit():
    patterns = [
        "7ff8000000000000",
        "fff8000000000000",
        "7ff8000000000123",
        "80" + "0" * 14,
    ]
    patterns += [
        "7ff0000000000000",
        "fff0000000000000",
        "0" * 15 + "1",
        "3fb999999999999a",
    ]
    floats = [struct.unpack(">d", bytes.fromhex(bits))[0] for bits in patterns]
    in_records = [genes.speed for genes in through_a_file(list(map(Genes, floats)))]
    for back in (
        through_a_file(floats),
        through_a_file([*floats, "x"])[:-1],
        in_records,
    ):
        assert [struct.pack(">d", number).hex() for number in back] == patterns


@pytest.mark.usefixtures("_either_size")
@pytest.mark.parametrize(
    "edge", [255, 256, 65_536, -1, 2**31, 2**63, 10**5000], ids=hash
)
def test_whole_numbers_of_any_size(edge):
    assert through_a_file([0, edge]) == [0, edge]


def test_a_record_is_not_converted_twice_and_can_be_hashed():
    @attrs.frozen
    class Doubled:
        n: int = attrs.field(converter=lambda n: 2 * n)

    twin = reloaded(boxes(2, 1, [Doubled(3), Genes(2.0)]), [learners, Doubled])
    assert {box.holds for box in twin} == {Doubled(3), Genes(2.0)}


@attrs.define
class Changeable:
    n: int = 0


class Word(str):
    pass


def nested(depth):
    return () if depth == 0 else (nested(depth - 1),)


@pytest.mark.usefixtures("_either_size")
@pytest.mark.parametrize(
    ("value", "words"),
    [
        (lambda: 0, "function"),
        (np.broadcast_to(0, 2), "ndarray"),
        (np.datetime64("2020"), "datetime64"),
        (Word("a"), "Word"),
        (Empty(), "unique_id"),
        (int, "class int"),
        (nested(500), "nested"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_field_that_cannot_be_stored_is_named_and_the_old_file_stays(value, words):
    save(Life(3, 2), "run.json")
    before = Path("run.json").read_bytes()
    with refused(ValueError, "run.json", "Box.holds", words):
        save(boxes(3, 1, [value]), "run.json")
    assert Path("run.json").read_bytes() == before
    assert [path.name for path in Path().iterdir()] == ["run.json"]


def test_the_deepest_value_that_is_saved_can_be_loaded():
    assert through_a_file([nested(40)] * 2) == [nested(40)] * 2


def test_other_places_for_such_a_value():
    class Odd(StateCell):
        states = (0, object())

    with refused(ValueError, "Odd.state", "object"):
        save(Controller(Odd, 3, 2), "run.json")
    with refused(ValueError, "Signal.colours", "object"):
        save(Controller(Signal.with_params(colours=[object()] * 3), 3, 2), "run.json")
    game = Reserve(1)
    game.ground[0, 0].depth = object()
    with refused(ValueError, "Soil.depth"):
        save(game, "run.json")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda game: io.StringIO(), "StringIO"),
        (lambda game: game[0, 0], "position"),
        (lambda game: game.run(1), "History"),
        (lambda game: game.snapshot(), "Snapshot"),
        (lambda game: defaultdict(lambda: 1), "defaultdict"),
        (lambda game: game.log, "another place"),
        (lambda game: game.rng, "another place"),
        (lambda game: [[]] * 2, "another place"),
    ],
)
def test_a_controllers_own_attribute_that_cannot_be_stored(make, words):
    game = Reserve(1)
    game.extra = make(game)
    with refused(ValueError, "Reserve.extra", words):
        save(game, "run.json")


def test_a_class_may_keep_what_it_likes_in_its_body():
    class Tabled(Soil):
        table = io.StringIO()
        squares = tuple("x" * 1000 for n in range(5000))

    assert reloaded(Controller(Tabled, 3, 2), Tabled).cell_type is Tabled
    assert Path("run.json").stat().st_size < 10_000


@pytest.mark.parametrize(
    ("module", "limit"),
    [(columns, "MAX_UNPACKED"), (document, "MAX_VALUES"), (document, "MAX_TEXT")],
)
def test_what_is_too_big_to_load_is_not_saved(module, limit, monkeypatch):
    game = Controller(Empty, 101, 100).scatter(Box, 1)
    save(game, "run.json")
    monkeypatch.setattr(module, limit, 20)
    with refused(ValueError, "Cannot save", "limit"):
        save(game, "run.json")
    if limit != "MAX_TEXT":  # Every reader shares that one.
        with refused(ValueError, "limit"):
            load("run.json", learners)


def test_a_set_comes_back_with_its_items():
    game = Reserve(1)
    game.todo = {8, 0}
    assert reloaded(game, learners).todo == {0, 8}


def test_a_cached_property_keeps_its_value():
    class Lucky(Signal):
        @cached_property
        def luck(self):
            return random.random()

    game = Controller(Lucky, 3, 2)
    luck = [cell.luck for cell in game]
    assert [cell.luck for cell in reloaded(game, Lucky)] == luck


def test_a_generator_keeps_the_number_that_gauss_has_in_hand():
    game = Life(3, 2)
    game.rng.gauss()
    assert reloaded(game).rng.gauss() == game.rng.gauss()
