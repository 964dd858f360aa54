"""Networks, beside Mesa's, and the endless board."""

import gc
import tempfile
from pathlib import Path
from random import Random
from statistics import mean

import networkx as nx
from mesa import Model
from mesa.discrete_space import FixedAgent
from mesa.discrete_space import Network as MesaNetwork

from automata import Controller, Network, Pattern, load, save
from automata.models.network_epidemic import Contact, random_graph
from automata.models.voter import Voter
from tests.benchmarks.timing import report, seconds, side_by_side


class ShuffledVoter(Voter):
    order = "shuffled"


class MesaVoter(FixedAgent):
    """It keeps a tuple of its neighbours, which is the quickest ordinary way."""

    def __init__(self, model, cell):
        super().__init__(model)
        self.cell, self.opinion = cell, self.random.random() < 0.5

    def step(self):
        if self.friends:
            self.opinion = self.random.choice(self.friends).opinion


class MesaVoters(Model):
    def __init__(self, graph):
        super().__init__(rng=1)
        places = {node: (node, 0) for node in graph}
        self.grid = MesaNetwork(graph, capacity=1, random=self.random, layout=places)
        for cell in self.grid.all_cells:
            MesaVoter(self, cell)
        for agent in self.agents:
            agent.friends = tuple(agent.cell.neighborhood.agents)

    def step(self):
        self.agents.shuffle_do("step")


def voters(graph):
    return Controller(ShuffledVoter, space=Network(graph), seed=1).randomise()


def seconds_to_build(graph):
    times = []
    for _ in range(5):
        gc.collect()  # Or the time to free the last board would be counted.
        times.append(seconds(lambda: Controller(Voter, space=Network(graph)), 1))
    return min(times)


def building():
    """Links that are drawn at random reach all over memory, which costs more as it grows."""
    for sort, make in [
        ("a small world", lambda n: nx.watts_strogatz_graph(n, 10, 0.1, seed=1)),
        ("a random graph", lambda n: nx.gnm_random_graph(n, 5 * n, seed=1)),
    ]:
        tenth, whole, double = (seconds_to_build(make(n * 10_000)) for n in (1, 10, 20))
        report(f"Building {sort} of 500,000 links", whole, "seconds")
        report("  against a tenth as many", whole / tenth, "times as long")
        report("  twice as many against it", double / whole, "times as long")


def stepping():
    graph = nx.gnm_random_graph(100_000, 500_000, seed=1)
    game = voters(graph)
    ours, theirs = side_by_side(game.step, MesaVoters(graph).step)
    report("100,000 voters, against Mesa", theirs / ours, "times as fast")


def final_size(seed, people=20_000):
    space = Network(random_graph(people, 4, Random(seed)))
    game = Controller(Contact, space=space, seed=seed).scatter("infected", 10)
    game.run(500, until=lambda game: not game.count("infected"))
    return 100 * game.count("recovered") / people


def endless():
    with tempfile.TemporaryDirectory() as folder:
        save(Pattern.named("r-pentomino"), path := Path(folder, "r.rle"))
        took = seconds(lambda: load(path).step(1103))
    report("The R-pentomino through load, for 1,103 generations", took, "seconds")


def main():
    building()
    stepping()
    report(
        "An epidemic's final size (theory: 79.7)", mean(map(final_size, range(20))), "%"
    )
    endless()
