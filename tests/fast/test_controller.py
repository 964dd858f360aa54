"""FastController: the objects, NumPy and Numba must all agree."""

import random
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from automata import (
    Boundary,
    Controller,
    FastController,
    Life,
    LifeCell,
    Neighbourhood,
    StateCell,
    Water,
    animate,
    explain,
    hexagonal,
    line,
    load,
    moore,
    parse_rule,
    save,
    von_neumann,
)
from automata.display.players.player import Player
from automata.fast import tools
from automata.fast.tables import lookup, packed
from automata.models.brians_brain import BriansBrain
from automata.models.epidemic import Person
from automata.models.highlife import HighLife
from automata.models.sandpile import Sand
from tests.copying import COPIERS
from tests.helpers import package, refused
from tests.learners import Forest, Heat, Impatient, Lazy, Soil
from tests.untriable import BEYOND_TABLES, UNSOUND


@pytest.fixture(params=["numpy", "numba"])
def engine(request, monkeypatch):
    if request.param == "numba":
        package("numba")
    monkeypatch.setattr(lookup, "TINY_CELLS", 0)
    for module in (lookup, packed, tools):
        monkeypatch.setattr(module, "has_numba", lambda: request.param == "numba")


def assert_alike(cell_type, width, height, steps=(1, 2, 9), seed=1, **options):
    slow = Controller(cell_type, width, height, seed=seed, **options).randomise()
    fast = FastController(
        cell_type, width, height, seed=seed, threads=2, **options
    ).randomise()
    for n in steps:
        assert fast.step(n).snapshot() == slow.step(n).snapshot()
        assert (fast.census(), fast.generation) == (slow.census(), slow.generation)


widths = st.sampled_from([1, 2, 3, 7, 61, 62, 63, 64, 65, 126, 127])
boundaries = st.sampled_from(["fixed", "torus", "mirror"])
near = st.sampled_from(
    [
        moore(),
        von_neumann(),
        hexagonal(),
        line(),
        Neighbourhood([(1, 1)]),
        Neighbourhood([]),
    ]
)
counts = st.sets(st.integers(0, 8))


@settings(max_examples=120)
@given(counts, counts, widths, st.integers(1, 5), near, boundaries)
def test_counting_rules(engine, born, survives, width, height, shape, boundary):
    class Counting(LifeCell):
        def next_state(self):
            return self.live_neighbours() in (survives if self.alive else born)

    assert_alike(Counting, width, height, neighbourhood=shape, boundary=boundary)


def any_rule(seed, state_count, style):
    """Return a rule whose results are a random function of what it looks at."""
    salt = seed * 2654435761 + 1

    class Arbitrary(StateCell):
        states = range(state_count)

        def next_state(self):
            own = self.state
            if style == "counts":
                seen = self.count((own + 1) % state_count), self.count(0)
            elif style == "singles":
                seen = [
                    cell.state if cell else -1
                    for cell in (self.neighbour(2, 0), self.neighbour(-1, 1))
                ]
            else:
                first = self.neighbours[0].state if self.neighbours else 0
                seen = self.count(1) if first else len(self.neighbours), first
            return hash((salt, own, *seen)) // 7 % state_count

    return Arbitrary


@given(
    st.builds(
        any_rule,
        st.integers(0, 99),
        st.integers(2, 5),
        st.sampled_from(["counts", "singles", "both"]),
    ),
    widths,
    st.integers(1, 5),
    near | st.sampled_from([von_neumann(2), line(3)]),
    boundaries,
)
def test_any_table(engine, mine, width, height, shape, boundary):
    assert_alike(
        mine, width, height, steps=(1, 2), neighbourhood=shape, boundary=boundary
    )


@pytest.mark.parametrize("boundary", ["fixed", "torus", "mirror"])
@pytest.mark.parametrize(
    "mine",
    [
        HighLife,
        parse_rule("B2/S34H"),
        parse_rule("B2-a/S12"),
        BriansBrain,
        parse_rule("23/3/256"),
        any_rule(1, 14, "counts"),
    ],
)
def test_bands_meet_without_a_seam(engine, monkeypatch, mine, boundary):
    monkeypatch.setattr(packed, "BAND_WORDS", 1)
    monkeypatch.setattr(tools, "BAND_CELLS", 100)
    assert_alike(mine, 9, 133, steps=(1, 19), boundary=boundary)


def test_a_rule_that_loops_over_its_neighbours_is_still_packed():
    class Looping(LifeCell):
        def next_state(self):
            return sum(n.alive for n in self.neighbours) == 3

    assert isinstance(FastController(Looping, 9, 7)._grid.engine, packed.PackedEngine)


@pytest.mark.parametrize("mine", [Forest, Person, Sand.with_params(rain=0.3)])
def test_chance_matches_in_distribution(engine, mine):
    slow, fast = (
        cls(mine, 200, 150, seed=1).randomise().step(3).census()
        for cls in (Controller, FastController)
    )
    assert all(
        abs(fast[name] - count) <= 6 * count**0.5 + 3 for name, count in slow.items()
    )


def test_chance_repeats_by_seed_on_any_engine(monkeypatch):
    package("numba")
    monkeypatch.setattr(tools, "BAND_CELLS", 100)
    monkeypatch.setattr(lookup, "TINY_CELLS", 0)

    def run(seed=1, **options):
        return FastController(Forest, 30, 20, seed=seed, **options).step(9).snapshot()

    compiled = run(threads=3)
    monkeypatch.setattr(lookup, "has_numba", lambda: False)
    assert compiled == run(threads=1) != run(seed=2)


@pytest.mark.parametrize(
    ("why", "mine"),
    [*UNSOUND, ("has no rule", Heat), ("field", Soil), ("agents", Water)],
)
def test_what_arrays_cannot_run_is_refused(why, mine):
    with refused(ValueError, "FastController cannot run", why, "Use Controller"):
        FastController(mine, 9, 7)


@pytest.mark.parametrize("mine", [rule for _, rule in BEYOND_TABLES])
def test_what_a_table_cannot_hold_is_recorded(mine):
    assert_alike(mine, 9, 7, steps=[2], boundary="torus")


class Cliff(Boundary):
    def locate(self, x, y, width, height):
        return None


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: FastController(LifeCell, 9, 7, boundary=Cliff()), "boundary"),
        (lambda: FastController(Lazy, 9, 7), "returned None"),
        (lambda: FastController(Impatient, 9, 7), "assigned to a cell's alive"),
        (lambda: FastController(LifeCell, 10**6, 10**6), "limit"),
        (lambda: FastController(BriansBrain, 20_000, 20_000), "limit"),
    ],
)
def test_other_refusals(attempt, words):
    with refused(ValueError, words):
        attempt()


def test_a_changed_parameter_or_variable_is_noticed():
    extra = [6]

    class Adjustable(LifeCell):
        usual = 3

        def next_state(self):
            return self.live_neighbours() in (self.usual, *extra)

    slow, fast = (
        cls(Adjustable, 20, 9, seed=1).randomise().step()
        for cls in (Controller, FastController)
    )
    extra.append(2)
    assert str(fast.step()) == str(slow.step())
    Adjustable.usual = 4
    assert str(fast.step()) == str(slow.step())
    assert str(fast.set_params(usual=1).step()) == str(slow.set_params(usual=1).step())
    extra.append(random.Random())
    with refused(ValueError, "random module"):
        fast.step()


@pytest.mark.parametrize("mine", [HighLife, BriansBrain])
def test_it_has_the_whole_interface(mine):
    def use(game):
        live = mine.states[1]
        game.randomise(0.2).scatter(live, 9).place("glider", at=(69, 8))
        game.place(np.eye(3, dtype=int), at=(68, 2))[3, 4] = live
        game[5, 5].state = live
        cell, snapshot, player = game[3, 4], game.snapshot(), Player(game)
        yield (
            repr(game),
            str(game),
            game.neighbour_counts(),
            explain(game, 3, 4),
            game.cells[5:7][0].x,
        )
        yield (
            game.run(3).to_dict(),
            repr(cell),
            cell == game[3, 4],
            cell in game[3, 3].neighbours,
        )
        yield np.asarray(game).tolist(), game.to_pattern(), animate(game, None, 2).gif
        player.press(1, 1), player.step(), player.back()
        yield (
            [str(copier(game).step()) for copier in COPIERS],
            list(player.frame().cells),
        )
        for suffix in ("rle", "csv", "png", "svg"):
            save(game, f"board.{suffix}")
            yield Path(f"board.{suffix}").read_bytes()
        yield repr(game.restore(snapshot)), game.clear().population

    slow, fast = (
        cls(mine, 70, 9, boundary="torus", seed=1)
        for cls in (Controller, FastController)
    )
    for ours, theirs in zip(use(fast), use(slow), strict=True):
        assert ours == theirs


def test_a_big_file_is_loaded_on_arrays():
    Path("big.rle").write_text("x = 3, y = 3, rule = B3/S23:T3000,2000\nbo$2bo$3o!")
    game = load("big.rle").step(8)
    assert (type(game), game.to_pattern()) == (
        FastController,
        Life(3, 3).place("glider").to_pattern(),
    )


def test_a_life_cell_with_more_states_counts_them_all_as_alive():
    class ThreeStates(LifeCell):
        states = (0, 1, 2)

        def next_state(self):
            return self.live_neighbours() % 3

    assert_alike(ThreeStates, 9, 7)
