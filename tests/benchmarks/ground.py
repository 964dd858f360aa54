"""The models on ground: their figures over many seeds."""

from statistics import mean

from tests.benchmarks.timing import report
from tests.models import figures


def main():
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
