"""The figures by which the models on ground are judged. The benchmark uses more seeds."""

from math import hypot
from statistics import mean

from automata.models import sugarscape, wolf_sheep
from automata.models.gallery import GALLERY

# From the code of Think Complexity, chapter 9: the mean, the deviation and the runs.
SURVIVORS, GINI = (236.5, 6.9, 30), (0.440, 0.013, 10)


def survivors(seed):
    return GALLERY["sugarscape"].build(seed=seed).step(100).population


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
    meadow = GALLERY["wolf-sheep"].build(seed=seed).step(500)
    return meadow.count(wolf_sheep.Sheep) > 0 < meadow.count(wolf_sheep.Wolf)
