"""A copy of a controller has the same future as the original."""

import pytest

from automata import Fish, Life, Shark, WaTor
from tests.copying import COPIERS
from tests.learners import Soil, forest


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_continues_identically_and_apart(copier):
    game = forest(boundary="torus").step(3)
    twin = copier(game)
    assert str(twin.step(4)) != str(game)
    assert repr(game.step(4)) == repr(twin)


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("rule", [Soil, "B36/S23"])
def test_big_boards_are_copied_with_their_fields(copier, rule):
    game = Life(90, 70, rule, seed=1).randomise()
    if rule is Soil:
        game[3, 4].damp = 0.5
    twin = copier(game)
    assert twin.snapshot() == game.snapshot()
    assert repr(twin[3, 4]) == repr(game[3, 4]) == repr(copier(game)[3, 4])


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_of_an_ocean_continues_identically(copier):
    ocean = WaTor(30, 20, {Fish.with_params(breed_age=3): 200, Shark: 30}, seed=1).step(
        3
    )
    twin, snapshot = copier(ocean), ocean.snapshot()
    [cell.tick() for cell in ocean]
    assert twin.step(5).snapshot() == ocean.step(5).snapshot() != snapshot
    assert ocean.restore(snapshot).step(5).snapshot() == twin.snapshot()
