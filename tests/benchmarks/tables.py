"""What an experiment records: a table of agents, clusters, and the runs of a sweep."""

import sys
from functools import partial

import attrs
import networkx as nx

from automata import AgentCell, Controller, Life, Move, Stay, sweep, von_neumann
from tests.benchmarks.timing import memory, report, seconds, side_by_side


class Floor(AgentCell):
    pass


@attrs.frozen
class Walker(AgentCell):
    energy: float = 0.0

    def tick(self):
        room = self.neighbours_of(Floor)
        if not room:
            return Stay(self)
        return Move(self.rng.choice(room), self.replace(energy=self.rng.random()))


def recording(agents):
    """Return a function that records a new float, and its double, for each agent."""
    game = Controller(Floor, 400, 300, seed=1).scatter(Walker, agents)
    per_agent = {"energy": lambda a: a.energy, "twice": lambda a: 2 * a.energy}

    def record(generations):
        table = game.run(generations, per_agent=per_agent).agents
        assert len(table["x"]) == agents * (generations + 1)
        return table

    return game, record


def agents():
    game, record = recording(1000)
    peak = memory(partial(record, 1000))[1]
    what = "1,000 agents over 1,000 generations: peak memory"
    report(what, peak / 1e6, "MB", at_most=200)
    plain, small = side_by_side(
        partial(game.run, 1000), partial(record, 1000), repeats=2
    )
    report("  against a run with no table", small / plain, "times as long")
    longer = seconds(partial(record, 10_000), 1)
    report("  ten times the generations", longer / small, "times as long", at_most=13)
    more = seconds(partial(recording(10_000)[1], 1000), 1)
    report("  ten times the agents", more / small, "times as long", at_most=13)


def by_networkx(game, is_periodic):
    graph = nx.grid_2d_graph(game.width, game.height, periodic=is_periodic)
    graph.remove_nodes_from([(cell.x, cell.y) for cell in game if not cell.alive])
    return list(nx.connected_components(graph))


def at_the_threshold(width, boundary):
    options = {"boundary": boundary, "neighbourhood": von_neumann(), "seed": 1}
    return Life(width, 200, **options).randomise(0.593)


def clusters():
    limit = sys.getrecursionlimit()
    for boundary in ("fixed", "torus"):
        game = at_the_threshold(300, boundary)
        works = (
            partial(game.clusters, True),
            partial(by_networkx, game, boundary == "torus"),
        )
        ours, theirs = (work() for work in works)
        assert set(map(frozenset, ours)) == set(map(frozenset, theirs))
        assert len(ours[0]) > 5 * limit  # So it cannot have been found by recursion.
        report(f"clusters on 300x200, {boundary}: the largest", len(ours[0]), "cells")
        mine, networkx = side_by_side(*works)
        report("  against NetworkX, which agrees", networkx / mine, "times as fast")
    big = at_the_threshold(3000, "torus")
    small, large = side_by_side(works[0], partial(big.clusters, True), repeats=3)
    report("  ten times the cells", large / small, "times as long")


def soup(seed):
    return Life(20, 20, seed=seed).randomise()


def keeping_runs_apart():
    def by_hand():
        return [soup(seed).step(100).population for seed in range(100)]

    def by_sweep():
        return sweep(soup, {}, 100, 100, workers=1)["alive"]

    assert by_hand() == by_sweep()
    loop, swept = side_by_side(by_hand, by_sweep, repeats=3)
    report("A sweep on one worker, against a plain loop", swept / loop, "times as long")


def main():
    for part in (agents, clusters, keeping_runs_apart):
        part()
