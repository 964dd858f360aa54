"""A step of agents: who gets a turn, and in what order."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from automata import Die, Fish, Move, Shark, Water, WaTor
from tests.helpers import MOORE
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
