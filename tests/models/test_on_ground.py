"""The models that use ground or others=, each against what is known of it."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from automata.models import ant_on_ground, ants, sugarscape, wealth
from automata.models.gallery import GALLERY
from tests.models import figures


def test_the_hills_of_sugar_start_full():
    ground = GALLERY["sugarscape"].scene().ground
    along = [ground[15 + d, 15].state for d in (0, 5, 6, 10, 11, 15)]
    assert along == [4, 4, 3, 3, 2, 2]
    assert [ground[x, 0].capacity for x in (15, 21, 29, 30)] == [2, 1, 1, 0]


def test_a_forager_takes_the_nearest_of_the_richest_cells():
    game = sugarscape.scene(9, 1, sugarscape.Forager, sugarscape.Sugar, seed=1).clear()
    game.ground.place([[4, 0, 3, 0, 4, 1, 0, 3, 4]])
    game[4, 0] = sugarscape.Forager(vision=3, metabolism=1, sugar=0)
    result = game[4, 0].tick()
    assert (result.to.x, result.cell.sugar, result.ground) == (2, 2, 0)


@pytest.mark.slow
def test_as_many_foragers_survive_as_in_think_complexity():
    ours = [figures.survivors(seed) for seed in range(4)]
    assert figures.standard_errors_from(figures.SURVIVORS, ours) < 3


@pytest.mark.slow
def test_sugar_is_as_unequally_held_as_in_think_complexity():
    assert figures.standard_errors_from(figures.GINI, [figures.inequality(0)]) < 3


def test_wolves_and_sheep_both_last():
    assert figures.both_species_last(0)


BOARDS = st.integers(1, 12), st.integers(1, 9), st.integers(0, 999)
EDGES = st.sampled_from(["fixed", "torus", "mirror"])


@settings(max_examples=25)
@given(*BOARDS, EDGES)
def test_no_coin_is_made_or_lost(width, height, seed, boundary):
    town = wealth.scene(width, height, wealth.Person, seed=seed, boundary=boundary)
    coins = [person.coins for person in town.step(10).agents()]
    assert sum(coins) == len(coins) == width * height // 2
    assert all(number >= 0 for number in coins)


def test_coins_come_to_be_spread_geometrically():
    """Each coin more is held by about half as many people, as Boltzmann's law says."""
    town = GALLERY["wealth"].scene(seed=1).step(100)
    held = Counter(p.coins for _ in range(30) for p in town.step(2).agents())
    assert held[3] / held[2] == pytest.approx(0.5, abs=0.1)
    assert held[0] > held[1] > held[2]


@settings(max_examples=10)
@given(st.integers(16, 24), st.integers(13, 16), st.integers(0, 999), EDGES)
def test_no_crumb_is_made_or_lost(width, height, seed, boundary):
    lawn = ants.scene(width, height, ants.Ant, ants.Scent, seed=seed, boundary=boundary)
    crumbs = {"crumbs": lambda lawn: sum(agent.crumbs for agent in lawn.agents())}
    history = lawn.run(30, measure=crumbs)
    assert set(history["crumbs"]) == {5 * history["Food"][0]}


def test_scent_helps_the_ants():
    def brought_home(marking):
        ant = ants.Ant.with_params(marking=marking)
        lawn = ants.scene(40, 30, ant, ants.Scent, seed=1).step(200)
        return sum(nest.crumbs for nest in lawn.agents(ants.Nest))

    assert brought_home(0.5) > 1.5 * brought_home(0) > 0


def test_the_ant_on_ground_draws_what_a_plain_loop_does():
    (x, y), (dx, dy), black = (40, 39), (0, -1), set()
    for _ in range(10_500):
        dx, dy = (dy, -dx) if (x, y) in black else (-dy, dx)
        black ^= {(x, y)}
        x, y = x + dx, y + dy
    floor = ant_on_ground.scene(80, 80, ant_on_ground.Ant, ant_on_ground.Tile).step(
        10_500
    )
    assert {(tile.x, tile.y) for tile in floor.ground if tile.state == "black"} == black
