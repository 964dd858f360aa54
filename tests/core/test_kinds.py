"""count, neighbours_of, pick and an order of kinds agree on who is of a kind."""

import pytest

from automata import Creature, Fish, Shark, WaTor
from tests.helpers import refused
from tests.learners import TaggedFish, TaggedShark, turns

Slow = Fish.with_params(breed_age=9)


class Minnow(Slow):
    symbol = "m"


def ring():
    """Return an ocean with one of each round the Water at (1, 1)."""
    ocean = WaTor(5, 3, {}, seed=1)
    return ocean.place([[Slow, Slow, Slow]], at=(0, 0)).place([[Minnow, Shark]], (0, 2))


@pytest.mark.parametrize("with_new_parameters", [False, True])
@pytest.mark.parametrize(
    ("kind", "positions"),
    [
        (Fish, {(0, 0), (1, 0), (2, 0), (0, 2)}),
        (Slow, {(0, 0), (1, 0), (2, 0), (0, 2)}),
        (Minnow, {(0, 2)}),
        (Minnow.with_params(breed_age=4), {(0, 2)}),
        (Shark.with_params(birth_energy=7), {(1, 2)}),
        (Creature, {(0, 0), (1, 0), (2, 0), (0, 2), (1, 2)}),
        (TaggedFish, set()),
    ],
)
def test_every_way_of_asking_finds_the_same_agents(
    kind, positions, with_new_parameters
):
    ocean = ring()
    if with_new_parameters:
        ocean.set_params(Fish, breed_age=5).set_params(Minnow, breed_age=6)
    asker = ocean[1, 1]
    picked = {asker.pick(kind) for _ in range(200)} - {None}
    assert {(cell.x, cell.y) for cell in asker.neighbours_of(kind)} == positions
    assert {(cell.x, cell.y) for cell in picked} == positions
    assert ocean.count(kind) == len(positions)


def test_other_parameters_in_an_order_stand_for_the_same_kind():
    turns.clear()
    order = (Shark.with_params(breed_age=7), Slow)
    WaTor(9, 7, {TaggedFish: 4, TaggedShark: 1}, order=order, seed=1).step()
    assert type(turns[0][0]) is TaggedShark


@pytest.mark.parametrize("not_a_kind", [Fish(), "Fish", [Fish, Shark], None])
def test_what_is_not_a_kind_is_refused(not_a_kind):
    asker = ring()[1, 1]
    for ask in (asker.neighbours_of, asker.pick):
        with refused(TypeError, "no brackets"):
            ask(not_a_kind)
