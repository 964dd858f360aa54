"""Wa-Tor's rules, against the Haskell article's examples and figures."""

from math import sqrt
from statistics import mean

import pytest

from automata import Die, Fish, Move, Shark, Stay, Water, WaTor
from automata.models import dewdney
from automata.models.gallery import GALLERY
from automata.models.orcas import Orca
from automata.models.seasons import SeasonalFish
from automata.models.series import lag, period
from tests.helpers import refused
from tests.learners import ArticleFish, ArticleShark


def ocean_with(agent, seed=0, size=(5, 4)):
    ocean = WaTor(*size, {}, seed=seed)
    ocean[2, 2] = agent
    return ocean


def the(kind, ocean):
    return [cell for cell in ocean.cells if isinstance(cell, kind)]


def test_positions_wrap():
    ocean = WaTor(5, 4, {})
    assert (ocean[5, 2], ocean[-1, 2]) == (ocean[0, 2], ocean[4, 2])


def test_a_fish_moves_to_any_neighbour():
    moved = [the(Fish, ocean_with(Fish(), seed).step()) for seed in range(80)]
    assert {(fish.x - 2, fish.y - 2, fish.age) for (fish,) in moved} == {
        (dx, dy, 1) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy
    }


def test_tick_describes_and_changes_nothing():
    ocean = ocean_with(Fish())
    before = ocean.snapshot()
    match ocean[2, 2].tick():
        case Move(to, cell, leave):
            assert (to in ocean[2, 2].neighbours, cell.age, type(leave)) == (
                True,
                1,
                Water,
            )
        case other:
            pytest.fail(repr(other))
    assert ocean.snapshot() == before


def test_a_shark_with_one_energy_dies_even_beside_a_fish():
    ocean = ocean_with(Shark(energy=1))
    ocean[2, 1] = Fish()
    assert ocean[2, 2].tick() == Die()


def test_a_breeding_shark_keeps_its_energy_and_its_young_is_born_full():
    ocean = ocean_with(ArticleShark(age=4, energy=5))
    ocean[2, 1] = Fish()
    result = ocean[2, 2].tick()
    assert result.to is ocean[2, 1]
    assert (result.cell.age, result.cell.energy) == (0, 7)
    assert (result.leave.age, result.leave.energy) == (0, 10)


@pytest.mark.parametrize("order", ["shuffled", "scan", (Fish, Shark)])
def test_one_breeding_fish_makes_two(order):
    for seed in range(40):
        ocean = WaTor(5, 5, {ArticleFish(age=2): 1}, order=order, seed=seed).step()
        assert [fish.age for fish in the(Fish, ocean)] == [0, 0]


def test_under_the_naive_scan_it_sometimes_makes_three():
    def count(seed):
        ocean = WaTor(5, 5, {}, order="naive-scan", seed=seed)
        ocean[2, 2] = ArticleFish(age=2)
        return ocean.step().count(Fish)

    assert sum(count(seed) != 2 for seed in range(1000)) == pytest.approx(80, abs=36)


def test_a_blocked_fish_breeds_as_soon_as_it_can_move():
    ocean = WaTor(4, 3, {Fish: 12}, seed=1).step(5)
    assert isinstance(ocean[0, 0].tick(), Stay)
    assert {fish.age for fish in ocean.cells} == {5}
    ocean[1, 1] = Water()
    assert ocean.step().count(Fish) == 12
    assert [fish.age for fish in ocean.cells].count(0) == 2


def test_tiny_oceans():
    assert WaTor(1, 1, {Fish: 1}).step(9)[0, 0].age == 9
    assert WaTor(1, 1, {Shark: 1}).run(3)["Shark"] == [1, 1, 1, 0]
    assert WaTor(1, 5, {Fish: 1}, seed=1).step(30).count(Fish) == 5
    assert WaTor(2, 2, {Fish: 3, Shark: 1}, order=(Shark,)).step().count(Fish) == 2


@pytest.mark.parametrize(
    ("order", "runs_behind", "published"),
    [
        (
            "naive-scan",
            200,
            {
                1: (102.0, 5.0, 2.1, 0.3),
                5: (552, 29, 6.1, 2.0),
                10: (2226, 100, 32, 14),
            },
        ),
        (
            "shuffled",
            1000,
            {1: (79, 0, 2, 0), 5: (157.1, 1.0, 4, 0), 10: (616.5, 6.1, 7.3, 1.1)},
        ),
    ],
)
def test_the_articles_ecosystem(order, runs_behind, published):
    runs = []
    for seed in range(40):
        ocean = WaTor(50, 50, {}, order=order, seed=seed)
        for x in range(5, 50, 5):
            for y in range(5, 50, 5):
                ocean[x, y] = ArticleFish()
        ocean[25, 25], ocean[10, 40] = ArticleShark(), ArticleShark()
        runs.append(ocean.run(10))
    three_errors = 3 * sqrt(1 / len(runs) + 1 / runs_behind)
    for tick, (fish, fish_sd, sharks, shark_sd) in published.items():
        assert (
            abs(mean(run["Fish"][tick] for run in runs) - fish)
            <= three_errors * fish_sd
        )
        assert (
            abs(mean(run["Shark"][tick] for run in runs) - sharks)
            <= three_errors * shark_sd
        )


@pytest.mark.slow
def test_the_defaults_cycle_with_the_sharks_behind_the_fish():
    runs = [WaTor(50, 50, seed=seed).run(500) for seed in range(10)]
    lasting = [(r["Fish"][100:], r["Shark"][100:]) for r in runs if r["Shark"][-1]]
    assert len(lasting) >= 9
    assert mean(mean(fish) for fish, _ in lasting) == pytest.approx(1490, rel=0.04)
    assert mean(mean(sharks) for _, sharks in lasting) == pytest.approx(257, rel=0.04)
    assert mean(period(fish) for fish, _ in lasting) == pytest.approx(50, abs=8)
    assert all(8 < lag(fish, sharks) < 22 for fish, sharks in lasting)


def test_a_flat_series_has_no_period():
    with refused(ValueError, "no cycle"):
        period([5] * 40)


def test_orcas_eat_sharks_and_nothing_else():
    ocean = WaTor(5, 3, {Fish: 0, Shark: 0, Orca: 0}).place("f O f\nO O f\nf f S")
    assert ocean[2, 1].tick().to is ocean[3, 2]
    assert GALLERY["orcas"].scene(seed=1).step(60).count(Orca) > 0


def test_fish_breed_sooner_in_the_hemisphere_that_has_summer():
    fish = SeasonalFish.with_params(rows=4, year=4)
    ocean = WaTor(3, 4, {fish: 12})
    assert [ocean.step()[0, y].breeds(5) for y in (1, 1, 1)] == [True, False, False]
    assert (ocean[0, 1].temperature(), ocean[0, 3].temperature()) == pytest.approx(
        (0, 1)
    )


def test_dewdneys_ocean():
    ocean = dewdney.scene(seed=1)
    assert ocean.census() == {"Water": 228, "Fish": 200, "Shark": 20}
    assert ocean.count(Shark) == 20
    assert len(ocean[0, 0].neighbours) == 4
    assert {fish.age for fish in the(Fish, ocean)} == {0, 1, 2}


def test_dewdneys_shark_starves_after_three_turns_and_a_meal_resets_the_count():
    assert WaTor(5, 4, {dewdney.Shark: 1}).run(4)["Shark"] == [1, 1, 1, 1, 0]
    ocean = WaTor(2, 1, {dewdney.Shark(hunger=2): 1, Fish: 1}).step()
    assert [shark.hunger for shark in the(dewdney.Shark, ocean)] == [0]
