"""The functional Wa-Tor of the tutorial agrees with the framework's."""

import runpy
from statistics import mean, variance
from types import SimpleNamespace

import pytest
from matplotlib import pyplot as plt

from automata import Fish, Shark, WaTor
from tests.helpers import ROOT

SEEDS = range(40)


@pytest.fixture(scope="module")
def pure():
    plt.switch_backend("agg")
    names = runpy.run_path(str(ROOT / "tutorials" / "style_functions.py"))
    plt.close("all")
    return SimpleNamespace(**names)


def kinds_for(params):
    return Fish.with_params(breed_age=params.fish_breed_age), Shark.with_params(
        breed_age=params.shark_breed_age,
        birth_energy=params.birth_energy,
        energy_per_fish=params.energy_per_fish,
    )


def ocean_of(picture, params, **options):
    rows = [row.split() for row in picture.split("/")]
    ocean = WaTor(
        len(rows[0]), len(rows), dict.fromkeys(kinds_for(params), 0), **options
    )
    return ocean.place(picture.replace(" / ", "\n"))


def world_of(pure, ocean, params):
    """Return the framework's board as a functional world, ages and energies too."""
    cells = {}
    for cell in ocean:
        if isinstance(cell, Shark):
            cells[cell.x, cell.y] = pure.Shark(cell.age, cell.energy)
        elif isinstance(cell, Fish):
            cells[cell.x, cell.y] = pure.Fish(cell.age)
    return pure.make_world(ocean.width, ocean.height, cells, params)


@pytest.mark.parametrize("numbers", ["FIRST_TRY", "CYCLING"])
@pytest.mark.parametrize(
    ("picture", "generations"),
    [
        ("f", 12),
        ("S", 12),
        ("f .", 12),
        ("f / .", 12),
        ("S .", 9),
        ("S f", 9),
        ("f f f / f f f", 12),
        ("S S S / S S S", 12),
    ],
)
def test_they_agree_exactly_where_there_is_no_choice(
    pure, numbers, picture, generations
):
    params = getattr(pure, numbers)
    for seed in range(5):
        ocean = ocean_of(picture, params, seed=seed)
        start = world_of(pure, ocean, params)
        for world in pure.run(pure.tick_world, start, pure.Rng(seed), generations)[1:]:
            assert world == world_of(pure, ocean.step(), params)


@pytest.mark.parametrize(
    ("step", "order", "numbers", "generations"),
    [
        ("tick_world", "shuffled", "CYCLING", 14),
        ("tick_world", "shuffled", "FIRST_TRY", 7),
        ("scan_world", "naive-scan", "FIRST_TRY", 4),
    ],
)
def test_they_agree_in_distribution(pure, step, order, numbers, generations):
    params = getattr(pure, numbers)
    fish, shark = kinds_for(params)
    ours, theirs = [], []
    for seed in SEEDS:
        ocean = WaTor(12, 8, {fish: 30, shark: 5}, order=order, seed=seed)
        start = world_of(pure, ocean, params)
        ours.append(
            pure.run(getattr(pure, step), start, pure.Rng(seed), generations)[-1]
        )
        theirs.append(world_of(pure, ocean.step(generations), params))
    for measure in (
        lambda world: pure.count(world, pure.Fish),
        lambda world: pure.count(world, pure.Shark),
        lambda world: sum(pure.energies(world)),
    ):
        a, b = list(map(measure, ours)), list(map(measure, theirs))
        error = ((variance(a) + variance(b)) / len(SEEDS)) ** 0.5
        assert abs(mean(a) - mean(b)) <= 3 * error


def test_a_shark_does_not_take_the_turn_of_the_fish_that_it_ate(pure):
    cells = {(x, y): pure.Fish() for x in range(4) for y in range(3)}
    world = pure.make_world(4, 3, cells | {(1, 1): pure.Shark(0, 10)})
    for seed in SEEDS:
        assert pure.energies(pure.tick_world(world, pure.Rng(seed))[0]) == [12]


def test_the_same_world_and_generator_give_the_same_answer(pure):
    world, rng = pure.random_ocean(pure.Rng(7))
    answer = pure.tick_world(world, rng)
    assert answer == pure.tick_world(world, rng)
    assert answer[1] != rng
