"""The figures by which the models of agents are judged. The benchmarks use more seeds."""

from math import hypot
from statistics import mean

from automata.models import flock, pasture, sugarscape, wolf_sheep
from automata.models.gallery import GALLERY

# From the code of Think Complexity, chapter 9: the mean, the deviation and the runs.
SURVIVORS, GINI = (236.5, 6.9, 30), (0.440, 0.013, 10)


def survivors(seed):
    return GALLERY["sugarscape"].scene(seed=seed).step(100).population


def inequality(seed):
    mortal = sugarscape.Forager.with_params(mortal=True)
    game = sugarscape.scene(50, 50, mortal, sugarscape.Sugar, seed=seed).step(300)
    assert game.population == 250
    return gini([forager.sugar for forager in game.agents()])


def gini(wealth):
    """Return half the mean difference between two fortunes, over the mean fortune."""
    differences = sum(abs(a - b) for a in wealth for b in wealth)
    return differences / (2 * len(wealth) * sum(wealth))


def standard_errors_from(published, ours):
    """Return how far the mean of our runs is from a published one."""
    expected, deviation, runs = published
    return abs(mean(ours) - expected) / (
        deviation * hypot(runs**-0.5, len(ours) ** -0.5)
    )


def both_species_last(seed):
    meadow = GALLERY["wolf-sheep"].scene(seed=seed).step(500)
    return meadow.count(wolf_sheep.Sheep) > 0 < meadow.count(wolf_sheep.Wolf)


# Boards with crowds. These figures are from Mesa 3.5, as tests/benchmarks/crowds.py runs it.
BOLTZMANN_GINI = (0.6497, 0.0324, 200)
MEAN_SHEEP, MEAN_WOLVES = (75.41, 4.73, 200), (32.27, 4.61, 200)
#: The side, the two populations, their chances of breeding, and the steps to regrow.
SMALL_PASTURE, LARGE_PASTURE = (
    (25, (60, 40), (0.2, 0.1), 20),
    (100, (1000, 500), (0.4, 0.2), 10),
)


def boltzmann_gini(seed):
    town = GALLERY["boltzmann"].scene(seed=seed).step(100)
    return gini([person.coins for person in town.agents()])


def standard_pasture(seed, side, counts, fertilities, regrowth):
    sheep = pasture.Sheep.with_params(fertility=fertilities[0])
    wolf = pasture.Wolf.with_params(fertility=fertilities[1])
    turf = pasture.Turf.with_params(regrowth=regrowth)
    numbers = {"flock": counts[0], "pack": counts[1], "seed": seed}
    return pasture.scene(side, side, sheep, wolf, turf, **numbers)


def mean_populations(seed, *workload):
    """Return the mean numbers of sheep and of wolves, over 100 steps."""
    history = standard_pasture(seed, *workload).run(100)
    return mean(history["Sheep"][1:]), mean(history["Wolf"][1:])


def flock_order(noise, seed):
    """Return the mean alignment of 150 birds, over 50 steps after the first 150."""
    sky = flock.scene(15, 10, flock.Bird.with_params(noise=noise), seed=seed).step(150)
    return mean(sky.run(50, measure={"order": flock.alignment})["order"])
