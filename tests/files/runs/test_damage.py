"""A file that is cut short, edited wrongly or too big gets one of our own errors."""

import json
import random
import sys
import tracemalloc
import warnings
from pathlib import Path

import pytest

from automata import AutomataError, Controller, load
from automata.files.runs.forms import pack
from tests.files.runs import learners
from tests.files.runs.samples import FOLDER
from tests.helpers import refused

# fmt: off
JUNK = [
    None, True, -1, 0, 1, 3, 10**30, 1.5, "", "x", "int", "automata.Fish", "automata.Life",
    "automata.Cell", "learners.Light", "os.system", [], [[]], [1], ["x"], {}, {"a": 1},
    {"class": "automata.Shark"}, {"list": []}, {"range": [0, 10**30, 1]}, {"unset": True},
    {"float": ["nan"]}, {"dict": [1]}, {"type": "any", "values": []},
]
# fmt: on
SMALL = [
    "life",
    "rule-string",
    "elementary",
    "enum-states",
    "record-states",
    "ocean",
    "ground",
    "tuple-fields",
    "own-controller",
    "every-value",
    "arrays",
]  # fmt: skip


def text_of(name):
    return (FOLDER / f"{name}.json").read_text(encoding="utf-8")


def load_text(text):
    Path("run.json").write_text(text, encoding="utf-8")
    return load("run.json", learners)


def edited(name, path, value):
    """Return a file with another value at a path such as "states.cells.rows.0"."""
    top = inside = json.loads(text_of(name))
    *keys, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in keys:
        inside = inside[key]
    inside[last] = value
    return json.dumps(top)


def damaged(text, rng):
    """Return the text with one character changed, or one part dropped or replaced."""
    if rng.random() < 0.2:
        at = rng.randrange(len(text))
        return text[:at] + rng.choice(["", *'09-,:"[]{}e ']) + text[at + 1 :]
    top = inside = json.loads(text)
    while True:
        keys = list(inside) if isinstance(inside, dict) else range(len(inside))
        weights = [len(str(inside[key])[:200]) for key in keys]
        (key,) = rng.choices(keys, weights)
        if (
            not inside[key]
            or not isinstance(inside[key], dict | list)
            or rng.random() < 0.2
        ):
            break
        inside = inside[key]
    if rng.random() < 0.2:
        del inside[key]
    else:
        inside[key] = rng.choice(JUNK)
    return json.dumps(top)


@pytest.mark.parametrize("name", SMALL)
def test_random_damage_gets_only_our_own_errors(name):
    text, rng, refusals = text_of(name), random.Random(name), []
    for _ in range(120):
        try:
            with warnings.catch_warnings(action="ignore"):
                load_text(damaged(text, rng))
        except AutomataError as error:
            refusals.append(str(error))
    assert len(refusals) > 50
    assert all(said.startswith("run.json: ") and len(said) < 500 for said in refusals)


def test_a_file_that_is_cut_short_anywhere():
    text = text_of("life").rstrip()
    for end in [*range(80), *range(80, len(text), 97), len(text) - 1]:
        with refused(ValueError, "run.json", "cut short" if end > 4 else ""):
            load_text(text[:end])


@pytest.mark.parametrize(
    ("name", "path", "value", "words"),
    [
        ("life", "version", 3, ["version 3", "Upgrade"]),
        ("life", "format", "other", ["automata-run"]),
        ("life", "widht", 9, ["'widht'", "Did you mean 'width'"]),
        ("life", "width", "9", ["at width", "whole number"]),
        ("life", "width", 8, ["rows[0]", "9 cells", "not 8"]),
        ("life", "height", 10**6, ["limit for cell objects"]),
        ("life", "height", 7, ["54 values", "63 cells"]),
        ("life", "generation", -1, ["at generation", "at least 0"]),
        ("life", "boundary", "toros", ["Did you mean 'torus'"]),
        ("life", "order", "lucky", ["no order 'lucky'"]),
        ("life", "neighbourhood", ["moore(500)"], ["at neighbourhood"]),
        ("life", "states.cells.rows.2.3", 2, ["states.cells", "from 0 to 1"]),
        ("life", "states.cells.rows.2.3", -1, ["from 0 to 1"]),
        ("life", "states.cells.rows.2.3", "O", ["rows[2]", "'O'"]),
        ("life", "states.listed", [False, False], ["states.listed", "twice"]),
        ("life", "states.class", "automata.Fish", ["Fish", "StateCell"]),
        ("life", "states.class", "automata.Hydra", ["no class", "upgrade"]),
        ("life", "rng.random.0", "AAAA", ["at rng", "changed"]),
        ("life", "controller.attributes", {"_grid": 1}, ["'_grid'"]),
        ("life", "controller.attributes", {"__class__": 1}, ["'__class__'"]),
        ("elementary", "states.with_params.number", 256, ["0 to 255"]),
        ("record-states", "states.cells.fields.u.rows.0.0", None, ["float", "None"]),
        ("record-states", "states.parameters.feed", "lots", ["Reactor.feed", "number"]),
        ("ocean", "agents.kinds.1.fields.age.values.0", "old", ["age", "'old'"]),
        ("ocean", "agents.kinds.1.fields.age.values", [1], ["1 values"]),
        ("ocean", "agents.kinds.1.ids.values.0", 10**6, ["ids"]),
        ("ocean", "agents.cells.rows.0", [2] * 9, ["values, for"]),
        ("ocean", "agents.set_params.0.values.birth_energy", -1, ["0 or more"]),
        ("ocean", "agents.set_params.0.values", {"energie": 1}, ["'energie'"]),
        ("ground", "ground.cells.rows.0.0", 5, ["from 0 to 4"]),
        ("packed-states", "height", 101, ["10,201 bytes"]),
        ("packed-states", "states.cells.as", "float64", ["states.cells.as"]),
        ("packed-states", "states.cells.packed", pack(b"\3" * 10_100), ["from 0 to 2"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_edit_is_named(name, path, value, words):
    with refused(Exception, "run.json", *words):
        load_text(edited(name, path, value))


def test_slips_in_the_text():
    text = text_of("life")
    with refused(ValueError, "Line 6"):
        load_text(text.replace('"width": 9,', '"width": 9'))
    with refused(ValueError, "'width' is given twice"):
        load_text(text.replace('"width": 9,', '"width": 9, "width": 9,'))
    with refused(ValueError, "digits"):
        load_text(text.replace('"width": 9', '"width": ' + "9" * 5000))
    Path("run.json").write_bytes(text.replace("Life", "Lífe").encode("latin-1"))
    with refused(ValueError, "UTF-8"):
        load("run.json")


@pytest.mark.parametrize("depth", [900, 200_000])
@pytest.mark.parametrize("pair", [("[", "]"), ('{"list": [', "]}")])
def test_deep_nesting(pair, depth):
    deep = pair[0] * depth + pair[1] * depth
    with refused(ValueError, "run.json"):
        load_text(text_of("life").replace('"synchronous"', deep))
    with refused(ValueError, "run.json"):
        load_text(deep)


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("life", "height", 10**12),
        ("life", "height", 400_000),
        ("packed-states", "height", 10**7),
        ("packed-states", "height", 2_000_000),
        ("packed-states", "states.cells.packed", lambda: pack(bytes(30_000_000))),
        ("life", "order", lambda: [[]] * 1_100_000),
    ],
)
def test_a_huge_claim_is_refused_before_the_memory_is_used(name, path, value):
    Path("run.json").write_text(
        edited(name, path, value() if callable(value) else value)
    )
    tracemalloc.start()
    with refused(ValueError, "run.json"):
        load("run.json")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 80_000_000  # Reading any file sets 64 MB aside, without touching it.


def test_no_board_is_built_for_a_damaged_file(monkeypatch):
    monkeypatch.setattr(
        Controller, "__init__", lambda *args, **options: pytest.fail("built")
    )
    with refused(ValueError, "from 0 to 4"):
        load_text(edited("ground", "ground.cells.rows.8.11", 5))


@pytest.mark.parametrize(
    "path", ["controller.class", "states.class", "boundary", "order", "states.listed.0"]
)
def test_nothing_that_a_file_names_is_imported_or_run(path, monkeypatch):
    Path("trap.py").write_text("open('sprung', 'w')\nclass Rule: pass")
    monkeypatch.syspath_prepend(Path.cwd())
    for name in ("trap.Rule", "builtins.open", "automata.trap.Rule", "automata.play"):
        with refused(ValueError, "class"):
            load_text(
                edited("life", path, name if "class" in path else {"class": name})
            )
    assert "trap" not in sys.modules
    assert not Path("sprung").exists()
