"""A run that is saved and loaded goes on exactly as one that is not."""

import json
import warnings
from pathlib import Path

import attrs
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from automata import (
    AgentCell,
    AutomataError,
    Cell,
    Controller,
    Creature,
    FastController,
    FastWaTor,
    Fish,
    Life,
    LifeCell,
    Neighbourhood,
    Network,
    Pattern,
    Shark,
    StateCell,
    WaTor,
    hexagonal,
    load,
    moore,
    parse_rule,
    save,
    von_neumann,
)
from automata.files.runs import columns
from automata.models.gallery import GALLERY
from tests.files.runs import learners
from tests.files.runs.learners import Animal, Empty, Frog, Hare, Tadpole
from tests.files.runs.samples import small
from tests.files.runs.seeing import assert_goes_on_alike, digest, reloaded, seen
from tests.helpers import ROOT, package, python, refused

GO_ON = """
import sys
from automata import load
from tests.files.runs.seeing import digest
for name in sys.argv[1:]:
    print(digest(load(name + ".json").step(6)))
"""


def on_arrays(game):
    """Return the same board on a controller with arrays, or None if none can run it."""
    if isinstance(game._grid.geometry.space, Network):
        return None
    grid, size = game._grid, (game.width, game.height)
    options = {
        "boundary": grid.geometry.boundary,
        "neighbourhood": grid.geometry.neighbourhood,
        "order": grid.order,
        "seed": 7,
    }
    try:
        if isinstance(game, WaTor):
            twin = FastWaTor(*size, {}, **options)
            for cell in game:
                twin[cell.x, cell.y] = cell.replace()
            return twin
        return FastController(game.cell_type, *size, **options).place(game)
    except AutomataError:
        return None


def test_every_model_on_every_engine_goes_on_in_a_new_process():
    package("numba")
    games = {name: small(name, 26, 14) for name in GALLERY}
    fast = {f"fast-{name}": on_arrays(game) for name, game in games.items()}
    games |= {name: game.step(3) for name, game in fast.items() if game}
    assert {"fast-wator", "fast-forest-fire", "fast-highlife"} < games.keys()
    for name, game in games.items():
        save(game, name + ".json")
    later = python("-c", GO_ON, *games, env={"PYTHONPATH": str(ROOT)})
    assert later.stderr == ""
    assert dict(zip(games, later.stdout.split(), strict=True)) == {
        name: digest(game.step(6)) for name, game in games.items()
    }


# Random classes.

# A set is left out, since the text of a value that holds one varies from run to run.
values = st.recursive(
    st.sampled_from([v for v in learners.VALUES if not isinstance(v, frozenset)])
    | st.integers()
    | st.floats()
    | st.text(max_size=3),
    lambda inner: st.tuples(inner, inner) | st.builds(learners.Genes, inner),
    max_leaves=3,
)
plain_states = st.sampled_from([0, 1.5, "a", "b", (1, 2), learners.Light.RED, -4])
boards = st.fixed_dictionaries(
    {
        "width": st.integers(1, 9),
        "height": st.integers(1, 6),
        "boundary": st.sampled_from(["fixed", "torus", "mirror", learners.Twisted(1)]),
        "neighbourhood": st.sampled_from(
            [
                None,
                moore(2),
                von_neumann(),
                hexagonal(),
                Neighbourhood([(2, 1), (0, -1)]),
            ]
        ),
        "seed": st.none() | st.integers(0, 2**70),
    }
)


@st.composite
def state_classes(draw):
    choices = draw(st.lists(plain_states, min_size=1, max_size=5, unique=True))

    @attrs.define
    class Drawn(StateCell):
        states = tuple(choices)
        noise = 0.2

        extra: object = None

        def next_state(self):
            if self.chance(self.noise):
                return self.rng.choice(self.states)
            total = self.count(self.state) + len(repr(self.extra))
            return self.states[total % len(self.states)]

    rule = draw(st.sampled_from([Drawn, learners.Soil, learners.Signal]))
    return (
        Drawn.with_params(noise=draw(st.floats(0, 1))) if draw(st.booleans()) else rule
    )


@st.composite
def agent_classes(draw):
    names = draw(st.sets(st.sampled_from(["mood", "home", "_secret"])))
    fields = {name: attrs.field(default=draw(values)) for name in sorted(names)}
    kind = attrs.make_class("Beast", fields, bases=(Animal,), frozen=True)
    return kind.with_params(fertility=draw(st.floats(0, 1)))


def vary_fields(game, data):
    if "extra" in attrs.fields_dict(game.cell_type):
        for cell in game.cells[:3]:
            cell.extra = data.draw(values)


def check_at_either_size(game, classes, data):
    """A column is packed when it is long. A low limit makes small ones count as long."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(columns, "MOST_WRITTEN_OUT", data.draw(st.sampled_from([2, 99])))
        twin = reloaded(game.step(data.draw(st.integers(0, 3))), classes)
    assert_goes_on_alike(game, twin)


@given(state_classes(), boards, st.sampled_from([None, "shuffled", "scan"]), st.data())
def test_random_boards_of_states(rule, board, order, data):
    game = Controller(rule, order=order, **board)
    vary_fields(game, data)
    check_at_either_size(game, [rule, learners], data)


@given(agent_classes(), st.none() | state_classes(), boards, st.data())
def test_random_boards_of_agents(kind, ground, board, data):
    order = data.draw(st.sampled_from([None, "scan", "naive-scan", (Frog, kind)]))
    game = Controller(Empty, order=order, ground=ground, **board)
    game.randomise({kind: 0.2, Frog: 0.2, Hare: 0.1})
    game[0, 0] = Hare(nickname=data.draw(st.text(max_size=3)))
    if data.draw(st.booleans()):
        game.set_params(data.draw(st.sampled_from([Animal, Frog, kind])), fertility=0.1)
    if ground:
        vary_fields(game.ground, data)
    check_at_either_size(game, [learners, kind, ground or Empty], data)


# Particular boards.


def test_a_setting_still_reaches_a_kind_that_is_born_later():
    pond = Controller(Empty, 6, 4, seed=1).scatter(Frog, 3)
    twin = reloaded(pond.set_params(Animal, fertility=1.0), [Empty, Frog])
    assert "Tadpole" not in twin.census()
    assert twin.step().agents(Tadpole)[0].fertility == 1.0


def test_a_setting_for_a_parent_that_both_layers_share():
    class Seasonal(Cell):
        warmth = 1

    class Bird(Seasonal, AgentCell):
        pass

    class Leaf(Seasonal, LifeCell):
        pass

    game = Controller(Empty, 3, 2, ground=Leaf).scatter(Bird, 1)
    twin = reloaded(game.set_params(Seasonal, warmth=4), [Empty, Bird, Leaf])
    assert (twin.agents()[0].warmth, twin.ground[0, 0].warmth) == (4, 4)


def test_settings_can_be_changed_again():
    kinds = {Fish.with_params(symbol="F"): 18, Shark: 5}
    ocean = WaTor(9, 7, kinds, seed=1).set_params(Creature, breed_age=3).step()
    twin = reloaded(ocean)
    for game in (ocean, twin):
        game.set_params(Creature, breed_age=1).set_params(Shark, birth_energy=9)
    assert_goes_on_alike(ocean, twin)


def test_a_kind_that_has_died_out_keeps_its_line_and_its_ids_stay_used():
    twin = reloaded(WaTor(5, 3, {Shark: 2}).step(4))
    assert list(twin.census().items()) == [("Water", 15), ("Fish", 0), ("Shark", 0)]
    assert twin.scatter(Fish, 1).agents()[0].unique_id == 3


def test_a_rule_string_comes_back_as_the_same_class():
    for rule in ("B36/S23", "B2-a/S12", "345/2/4", "W110", "WireWorld"):
        assert reloaded(Life(5, 3, rule)).cell_type is parse_rule(rule)


def test_a_subclass_on_arrays_with_slots():
    class Timed(FastController):
        __slots__ = ("laps",)

    game = Timed(LifeCell, 9, 7, threads=1).randomise()
    game.laps = [1, 2]
    twin = reloaded(game, Timed)
    assert (twin.laps, twin._grid.threads) == ([1, 2], 1)
    assert_goes_on_alike(game, twin)


def test_a_controller_can_save_itself_after_each_generation():
    class Careful(WaTor):
        def after_generation(self):
            save(self, "run.json")

    ocean = Careful(9, 7).step(3)
    assert_goes_on_alike(ocean, load("run.json", [Careful]))


def test_more_states_than_a_byte_holds():
    class Count(StateCell):
        states = range(300)

    game = Controller(Count, 20, 15).place(np.arange(300).reshape(15, 20))
    assert [cell.state for cell in reloaded(game, Count)] == list(range(300))


def test_a_small_file_shows_the_board_and_can_be_edited():
    save(Life(4, 2).place("O..O\n.O.."), "run.json")
    text = Path("run.json").read_text(encoding="utf-8")
    assert "  [1, 0, 0, 1],\n        [0, 1, 0, 0]\n" in text
    assert len(text.splitlines()) < 40
    assert list(json.loads(text).items())[:2] == [
        ("format", "automata-run"),
        ("version", 2),
    ]
    Path("run.json").write_text(text.replace("[0, 1, 0, 0]", "[0, 1, 1, 1]"))
    assert str(load("run.json")) == "■ □ □ ■\n□ ■ ■ ■"


def test_a_big_soup_is_compact():
    game = FastController(LifeCell, 4096, 4096, seed=1).randomise()
    twin = reloaded(game)
    assert Path("run.json").stat().st_size < 5_000_000
    assert np.array_equal(twin, game)


def test_saving_changes_nothing_and_gives_the_same_file_again():
    game = learners.Reserve(5, seed=1).step(2)
    before = seen(game)
    save(reloaded(game, learners), "again.json")
    assert seen(game) == before
    assert Path("again.json").read_bytes() == Path("run.json").read_bytes()


def test_a_seed_that_was_given_is_still_protected():
    import random

    class Unruly(LifeCell):
        def next_state(self):
            return random.random() < 0.5

    with refused(ValueError, "seed"):
        reloaded(Life(3, 2, Unruly, seed=1), Unruly).step()
    with warnings.catch_warnings(action="error"):
        reloaded(Life(3, 2, Unruly), Unruly).step()


def test_a_pattern_in_a_json_file_is_still_a_pattern():
    for text in ("[[0, 1], [1, 0]]", '{"grid": [[0, 1], [1, 0]]}'):
        Path("cells.json").write_text(text)
        assert load("cells.json").population == 2


def test_a_run_is_not_taken_for_a_pattern_nor_a_pattern_for_a_run():
    save(Life(4, 3), "run.json")
    with refused(ValueError, "saved run", "load()"):
        Pattern.load("run.json")
    with refused(ValueError, "saved run", "load()"):
        Life(4, 3).place(Path("run.json"))
    with refused(ValueError, "run.json", ".rle"):
        save(Pattern.named("glider"), "run.json")
    with refused(ValueError, "whole game"):
        save(small("ants").ground, "run.json")


def test_a_rule_cannot_save_half_a_generation():
    class Hasty(AgentCell):
        def tick(self):
            save(game, "run.json")

    game = Controller(Empty, 3, 2).scatter(Hasty, 1)
    with refused(AttributeError, "middle of a step"):
        game.step()
