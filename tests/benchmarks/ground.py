"""The models on ground: their speed beside Mesa, and their figures over many seeds."""

from statistics import mean

import numpy as np

from automata.models.gallery import GALLERY
from tests.benchmarks.in_mesa import MeadowOfPatches, MeadowOnAnArray
from tests.benchmarks.timing import report, side_by_side
from tests.models import figures


def wolf_sheep():
    model = GALLERY["wolf-sheep"]
    meadow = model.scene(100, 100, *model.kinds, seed=1)
    patches, array = MeadowOfPatches(100), MeadowOnAnArray(100)
    turns, times = np.zeros(3), np.zeros(3)
    for _ in range(500):
        turns += meadow.population, len(patches.animals), len(array.animals)
        times += side_by_side(meadow.step, patches.step, array.step, repeats=1)
    assert all(abs(turns / turns[0] - 1) < 0.1)
    name = "Wolf-sheep 100x100"
    report(f"{name}: a tick", times[0] / 500 * 1e3, "ms")
    report(f"{name}: against Mesa's patches", times[1] / times[0], "times", at_least=1)
    report(f"{name}: against Mesa's property layer", times[2] / times[0], "times")


def main():
    wolf_sheep()
    lasting = sum(map(figures.both_species_last, range(10)))
    report("Wolf-sheep: both species last 500 ticks", lasting, "runs of 10", at_least=9)
    for name, measure, published in [
        ("survivors of 400", figures.survivors, figures.SURVIVORS),
        ("Gini coefficient, as a percentage", figures.inequality, figures.GINI),
    ]:
        ours = [measure(seed) for seed in range(published[2])]
        report(f"Sugarscape: {name}", mean(ours) * (100 if "Gini" in name else 1), "")
        errors = figures.standard_errors_from(published, ours)
        report("  from Think Complexity's", errors, "standard errors", at_most=3)
