"""Boards with crowds: how their cost grows, and their models beside Mesa's."""

from functools import partial
from math import tau
from statistics import mean, stdev

import attrs
from mesa.examples.basic.boltzmann_wealth_model.model import (
    BoltzmannScenario,
    BoltzmannWealth,
)

from automata import AgentCell, Controller, Move
from tests.benchmarks.timing import memory, report, seconds, side_by_side
from tests.models import figures


class Floor(AgentCell):
    pass


@attrs.frozen
class Marcher(AgentCell):
    steps: int = 0

    def tick(self):
        return Move(self.neighbour(1, 0), self.replace(steps=self.steps + 1))


def square(width, height):
    return Controller(Floor, width, height, capacity=None, boundary="torus", seed=1)


def crowding():
    """All march east, so those who start together stay together."""
    together, apart = square(100, 50), square(100, 50)
    for index in range(5000):
        together.add(Marcher, at=(0, 0))
        apart.add(Marcher, at=(index % 100, index // 100))
    one, many = side_by_side(partial(together.step, 10), partial(apart.step, 10))
    assert len(together[50, 0].here()) == 5000
    what = "A turn with 5,000 on one position, against one on each"
    report(what, one / many, "times as long", at_most=1.2)


def growth():
    def build(agents):
        return square(100, 100).scatter(Marcher, agents)

    sizes = 100_000, 1_000_000
    small, large = (seconds(partial(build, size), 2) for size in sizes)
    report("1,000,000 agents against 100,000: building", large / small, "times as long")
    small, large = side_by_side(*(build(size).step for size in sizes), repeats=2)
    report("  a step", large / small, "times as long")
    report("  its turns", large, "microseconds each")
    small, large = (memory(lambda n=size: build(n).step())[1] for size in sizes)
    report("  peak memory", large / small, "times as much")
    report("  for each agent", large / sizes[1], "bytes")


def compare(name, ours, theirs):
    summary = mean(theirs), stdev(theirs), len(theirs)
    report(f"{name}: ours", mean(ours), "")
    report("  in Mesa", summary[0], f"(deviation {summary[1]:.4f})")
    errors = figures.standard_errors_from(summary, ours)
    report("  the difference", errors, "standard errors", at_most=3)


def gini_in_mesa(seed):
    model = BoltzmannWealth(BoltzmannScenario(n=100, width=10, height=10, rng=seed))
    for _ in range(100):
        model.step()
    return figures.gini([agent.wealth for agent in model.agents])


def models():
    ginis = [
        [100 * f(s) for s in range(200)] for f in (figures.boltzmann_gini, gini_in_mesa)
    ]
    compare("Boltzmann's Gini coefficient, as a percentage", *ginis)
    for noise in (0.3, tau):
        order = mean(figures.flock_order(noise, seed) for seed in range(5))
        report(f"Vicsek's flock: alignment at a noise of {noise:.2f}", order, "")


def main():
    for part in (crowding, growth, models):
        part()
