"""Agents in general: turns, new species, guarantees and mistakes."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automata import AgentCell, Controller, Die, Fish, Move, Shark, Stay, Water, WaTor
from tests.copying import COPIERS
from tests.helpers import MOORE, ROOT, python, refused
from tests.learners import Logged, TaggedFish, TaggedShark, turns

ORDERS = ["shuffled", "scan", (Fish, Shark), (Shark,)]


def tags(ocean):
    return Counter((type(c), c.tag) for c in ocean.cells if not isinstance(c, Water))


@given(
    st.integers(1, 7), st.integers(1, 6), st.sampled_from(ORDERS), st.integers(0, 999)
)
def test_nothing_is_lost_or_doubled_and_each_gets_one_turn(width, height, order, seed):
    ocean = WaTor(width, height, {}, order=order, seed=seed)
    ocean.randomise({TaggedFish: 0.4, TaggedShark: 0.2})
    for _ in range(5):
        before = tags(ocean)
        turns.clear()
        ocean.step()
        moves = [result for _, result in turns if isinstance(result, Move)]
        born = [m.leave for m in moves if isinstance(m.leave, Logged)]
        eaten = [m.to for m in moves if isinstance(m.to, Logged)]
        starved = [agent for agent, result in turns if result == Die()]
        births, meals, deaths, acted = (
            Counter((type(agent), agent.tag) for agent in agents)
            for agents in (born, eaten, starved, [agent for agent, _ in turns])
        )
        assert tags(ocean) + meals + deaths == before + births
        assert acted <= before  # No second turns, and none for the newborn.
        assert before - acted <= meals  # Only the eaten miss theirs.
        for index, cell in enumerate(ocean.cells):
            assert (cell.y, cell.x) == divmod(index, width)
            assert list(cell.neighbours) == [
                ocean[cell.x + i, cell.y + j] for i, j in MOORE
            ]


def test_the_eaten_get_no_turn():
    turns.clear()
    WaTor(2, 1, {TaggedFish: 1, Shark: 1}, order=(Shark, Fish)).step()
    assert turns == []


def test_kinds_go_in_the_order_given_and_a_scan_goes_down_the_columns():
    turns.clear()
    WaTor(6, 5, {TaggedFish: 9, TaggedShark: 4}, order=(Fish, Shark), seed=1).step()
    assert [type(agent) for agent, _ in turns] == [TaggedFish] * 9 + [TaggedShark] * 4
    turns.clear()
    WaTor(3, 2, {TaggedFish: 6}, order="scan").step()
    assert [(a.x, a.y) for a, _ in turns] == [
        (0, 0),
        (0, 1),
        (1, 0),
        (1, 1),
        (2, 0),
        (2, 1),
    ]


def test_a_new_species_breeds_true_and_is_counted_apart():
    class Minnow(Fish):
        breed_age = 1
        symbol = "m"

    ocean = WaTor(9, 8, {Fish: 1, Minnow: 1, Shark(energy=1): 1}, seed=1).step()
    assert ocean.census() == {"Water": 69, "Fish": 1, "Shark": 0, "Minnow": 2}
    assert (ocean.count(Fish), str(ocean).count("m")) == (3, 2)


def test_a_kind_that_first_appears_in_mid_run():
    class Egg(AgentCell):
        def tick(self):
            return Stay(Fish.with_params(breed_age=9)())

    class Layer(Fish):
        def young(self):
            return Egg()

    history = WaTor(9, 8, {Layer: 1}).run(3)
    assert (history["Egg"], history["Fish"]) == ([0, 0, 1, 0], [0, 0, 0, 1])


def test_attributes_from_a_handwritten_init_survive_too():
    class Named(Fish):
        def __init__(self, name="young"):
            super().__init__()
            self.name = name

    ocean = WaTor(5, 4, {Named("Wanda"): 1}).step(2).copy()
    assert {cell.name for cell in ocean if isinstance(cell, Named)} == {
        "Wanda",
        "young",
    }


def test_set_params_reaches_the_living_and_their_young_on_one_board():
    ocean = WaTor(30, 20, {Fish: 1}, seed=1).set_params(Fish, breed_age=1)
    assert ocean.run(3)["Fish"] == [1, 2, 4, 8]
    assert ocean.set_params(Fish, breed_age=50).step(3).count(Fish) == 8
    assert ocean.set_params(Fish, breed_age=1).step().count(Fish) > 8
    assert WaTor(30, 20, {Fish: 1}).step().count(Fish) == 1


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_continues_identically(copier):
    ocean = WaTor(30, 20, {Fish.with_params(breed_age=3): 200, Shark: 30}, seed=1).step(
        3
    )
    twin, snapshot = copier(ocean), ocean.snapshot()
    [cell.tick() for cell in ocean]
    assert twin.step(5).snapshot() == ocean.step(5).snapshot() != snapshot
    assert ocean.restore(snapshot).step(5).snapshot() == twin.snapshot()


def test_the_same_seed_gives_the_same_ocean_in_another_process():
    code = "from automata import WaTor; print(WaTor(12, 9, seed=4).step(9))"
    assert python("-c", code).stdout.strip() == str(WaTor(12, 9, seed=4).step(9))


def interrupt(self):
    raise KeyboardInterrupt


@pytest.mark.parametrize("order", [*ORDERS, "naive-scan"])
@pytest.mark.parametrize(
    ("tick", "builtin", "words"),
    [
        (lambda self: None, TypeError, "returned None"),
        (lambda self: self, TypeError, "Stay(cell)"),
        (lambda self: Die, TypeError, "Die()"),
        (lambda self: Stay(Fish), TypeError, "Give an agent"),
        (lambda self: setattr(self, "age", 1), AttributeError, "self.replace(age="),
        (lambda self: Move((1, 1), self), ValueError, "not a cell of this board"),
        (lambda self: Move(Water(), self), ValueError, "not a cell of this board"),
        (lambda self: Move(WaTor(9, 7)[0, 0], self), ValueError, "this board"),
        (lambda self: Move(self.neighbours[0], self, self), ValueError, "two places"),
        (lambda self: Stay(self.replace(size=1)), TypeError, "no field 'size'"),
        (interrupt, KeyboardInterrupt, ""),
    ],
)
def test_a_faulty_tick_leaves_the_ocean_whole(tick, builtin, words, order):
    odd = type("Odd", (Shark,), {"tick": tick})
    ocean = WaTor(9, 7, {Fish: 20, Shark: 5, odd: 1}, order=order, seed=1)
    twin, cells = ocean.copy(), ocean.cells
    with (
        pytest.raises(builtin) if tick is interrupt else refused(builtin, "Odd", words)
    ):
        ocean.step()
    assert (ocean.cells, ocean.generation) == (cells, 0)
    assert [cell.y * 9 + cell.x for cell in cells] == list(range(63))
    assert ocean.rng.random() == twin.rng.random()


def test_one_object_cannot_be_in_two_places():
    ocean, fish = WaTor(4, 3, {}), Fish()
    ocean[0, 0] = fish
    for other in (ocean, WaTor(4, 3, {})):
        with refused(ValueError, "Fish", "two places"):
            other[1, 0] = fish
    with refused(ValueError, "two places"):
        ocean.place([[Fish()] * 2])
    assert ocean.count(Fish) == 1


@pytest.mark.parametrize(
    ("attempt", "builtin", "words"),
    [
        (lambda: WaTor(3, 2, {Fish: 5, Shark: 2}), ValueError, "Shark"),
        (lambda: WaTor(3, 2, {Fish: -1}), ValueError, "Fish"),
        (lambda: WaTor(3, 2, {"Fish": 1}), TypeError, "AgentCell"),
        (lambda: WaTor(3, 2, order="synchronous"), ValueError, "'shuffled'"),
        (lambda: Fish.with_params(breed_age=-1), ValueError, "Fish.breed_age"),
        (
            lambda: type("Odd", (Fish,), {"breed_age": -1})(),
            ValueError,
            "Odd.breed_age",
        ),
        (lambda: type("Odd", (Fish,), {"bred_age": 1})(), TypeError, "breed_age"),
        (lambda: type("Odd", (Shark,), {"energy": 9})(), TypeError, "Odd.energy"),
        (lambda: Shark.with_params(energy=9), TypeError, "Shark(energy=...)"),
        (lambda: Fish(breed_age=9), TypeError, "with_params"),
        (lambda: Fish(2), TypeError, "Fish(age=...)"),
        (lambda: setattr(Fish(), "age", 3), AttributeError, "replace"),
        (lambda: Controller(Water(), 3, 2), TypeError, "no brackets"),
    ],
)
def test_a_wrong_start(attempt, builtin, words):
    with refused(builtin, words):
        attempt()


def test_mypy_sees_an_incomplete_match(tmp_path):
    (tmp_path / "partial.py").write_text("""
from typing import assert_never
from automata import Move, Stay, TickResult

def describe(result: TickResult) -> None:
    match result:
        case Stay() | Move():
            pass
        case _:
            assert_never(result)
""")
    report = python("-m", "mypy", tmp_path / "partial.py", cwd=ROOT).stdout
    assert 'incompatible type "Die"' in report
