"""The two workloads of JuliaDynamics/ABMFrameworksComparison, beside Mesa.

Each is timed with the building of its board, and the two sides take turns.
"""

import gc
from functools import partial
from statistics import mean, stdev

from attrs import frozen

from automata import AgentCell, Controller, Move, Stay, moore
from tests.benchmarks.in_mesa import Pasture, Town
from tests.benchmarks.timing import report, seconds
from tests.models import figures

#: The side, the number of agents, the radius, and the like neighbours that are needed.
SMALL_TOWN, LARGE_TOWN = (40, 1000, 1, 3), (100, 8000, 2, 8)


class Vacant(AgentCell):
    pass


@frozen
class Household(AgentCell):
    needed = 3
    happy: bool = False

    def tick(self):
        if len(self.neighbours_of(type(self))) >= self.needed:
            return Stay(self.replace(happy=True))
        return Move(self.pick(Vacant), self.replace(happy=False))


class Blue(Household):
    pass


class Gold(Household):
    pass


def schelling(seed, side, agents, radius, needed):
    """Return the percentage that is happy at the end."""
    town = Controller(Vacant, side, side, neighbourhood=moore(radius), seed=seed)
    for kind in Blue, Gold:
        town.scatter(kind.with_params(needed=needed), agents // 2)
    return [100 * sum(agent.happy for agent in town.step(20).agents()) / agents]


def schelling_in_mesa(seed, side, agents, radius, needed):
    town = Town(seed, side, agents, radius, needed)
    for _ in range(20):
        town.step()
    return [100 * sum(agent.happy for agent in town.agents) / agents]


def wolf_sheep(seed, *workload):
    """Return the mean numbers of sheep and of wolves."""
    game = figures.standard_pasture(seed, *workload)
    counts = [list(game.step().census().values())[1:] for _ in range(100)]
    return [mean(column) for column in zip(*counts, strict=True)]


def wolf_sheep_in_mesa(seed, *workload):
    pasture = Pasture(seed, *workload)
    counts = [pasture.step() or pasture.populations() for _ in range(100)]
    return [mean(column) for column in zip(*counts, strict=True)]


def compare(name, runs, workload, seeds, statistics, target):
    """Run both sides with each seed. Their times are added up, and their results compared."""
    times, results = [0, 0], ([], [])
    for seed in range(seeds):
        for side, run in enumerate(runs):
            gc.collect()  # Or this run would pay for clearing away the last.
            keep, work = results[side].append, partial(run, seed, *workload)
            times[side] += seconds(lambda keep=keep, work=work: keep(work()), 1)
    report(f"{name}: a run", 1000 * times[0] / seeds, "ms")
    report("  against Mesa", times[1] / times[0], "times as fast", at_least=target)
    for number, statistic in enumerate(statistics):
        ours, theirs = ([result[number] for result in side] for side in results)
        errors = figures.standard_errors_from(
            (mean(theirs), stdev(theirs), seeds), ours
        )
        report(f"  {statistic}", mean(ours), f"(Mesa: {mean(theirs):,.1f})")
        assert errors < 4, errors


def main():
    runs = schelling, schelling_in_mesa
    compare("Schelling, small", runs, SMALL_TOWN, 40, ["percentage happy"], 2.5)
    compare("Schelling, large", runs, LARGE_TOWN, 6, ["percentage happy"], 2.5)
    runs, means = (wolf_sheep, wolf_sheep_in_mesa), ["sheep", "wolves"]
    compare("Wolf-sheep, small", runs, figures.SMALL_PASTURE, 100, means, 1.2)
    compare("Wolf-sheep, large", runs, figures.LARGE_PASTURE, 6, means, 1.2)
