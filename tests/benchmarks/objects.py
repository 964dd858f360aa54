"""Cell objects beside Mesa's."""

import gc
import sys
import tracemalloc
from functools import partial

import numpy as np

from automata import Life, LifeCell, WaTor
from automata.models import langtons_ant
from tests.benchmarks.in_mesa import MesaLife, MesaWaTor
from tests.benchmarks.timing import memory, report, seconds, side_by_side


class Conway(LifeCell):
    def next_state(self):
        return self.live_neighbours() in ((2, 3) if self.alive else (3,))


def life():
    for rule in (LifeCell, Conway):
        ours = Life(256, 256, rule, boundary="torus", seed=1).randomise()
        theirs = MesaLife(np.asarray(ours))
        mine, mesa = side_by_side(ours.step, theirs.step, repeats=10)
        assert all(ours[a.cell.coordinate].alive == a.alive for a in theirs.agents)
        name = f"{rule.__name__} 256x256"
        report(f"{name}: million updates a second", 256 * 256 / mine / 1e6, "")
        report(f"{name}: speed against Mesa", mesa / mine, "times", at_least=6)
        held, _ = memory(lambda rule=rule: Life(256, 256, rule).randomise().step())
        report(f"{name}: memory", held / 256**2, "bytes a cell", at_most=300)


def building():
    def once(width, height):
        gc.collect()  # Or this board would pay for clearing away the last.
        return seconds(lambda: Life(width, height), 1)

    rounds = [(once(256, 256), once(810, 809)) for _ in range(3)]
    small, large = map(min, zip(*rounds, strict=True))
    report("Building ten times the cells", large / small, "times as long", at_most=13)


def wator():
    ocean, model = WaTor(100, 100, seed=1), MesaWaTor(100)
    turns, times = np.zeros(2), np.zeros(2)
    for _ in range(300):
        turns += ocean.population, len(model.agents)
        times += side_by_side(ocean.step, model.step, repeats=1)
    assert abs(turns[0] / turns[1] - 1) < 0.1
    ours, mesa = turns / times
    report("Wa-Tor 100x100: thousand turns a second", ours / 1e3, "")
    report("Wa-Tor 100x100: speed against Mesa", ours / mesa, "times", at_least=1)


def one_ant():
    small, large = (langtons_ant.scene(n, n, langtons_ant.Ant) for n in (100, 1000))
    for method in ("step", "run"):
        on_small, on_large = side_by_side(
            *(partial(getattr(floor, method), 200) for floor in (small, large))
        )
        name = f"One ant, {method}(200)"
        report(f"{name}: 100x100", on_small / 200 * 1e6, "microseconds a step")
        report(f"{name}: 1000x1000 against it", on_large / on_small, "times", at_most=2)


def wator_memory():
    ocean = WaTor(20, 15, seed=1)
    tracemalloc.start()
    held = []
    for _ in range(10):
        for _ in range(100):  # So small an ocean dies out, so keep it stocked.
            ocean.randomise(0.4).step(10)
        gc.collect()
        sys._clear_type_cache()  # Python keeps up to 4,096 names of attributes there.
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    report(
        "Wa-Tor: memory at tick 10,000 against 1,000",
        held[-1] / held[0],
        "times",
        at_most=1.2,
    )


def main():
    for benchmark in (life, building, wator, one_ant, wator_memory):
        benchmark()
