"""Cell objects beside Mesa's."""

import gc
import sys
import tracemalloc
from functools import partial

import attrs
import numpy as np

from automata import AgentCell, Controller, Life, LifeCell, Move, WaTor, moore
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
        report(f"{name}: speed against Mesa", mesa / mine, "times")
        held, _ = memory(lambda rule=rule: Life(256, 256, rule).randomise().step())
        report(f"{name}: memory", held / 256**2, "bytes a cell", at_most=300)


def building():
    def once(width, height):
        gc.collect()  # Or this board would pay for clearing away the last.
        return seconds(lambda: Life(width, height), 1)

    rounds = [(once(256, 256), once(810, 809)) for _ in range(3)]
    small, large = map(min, zip(*rounds, strict=True))
    report("Building ten times the cells", large / small, "times as long", at_most=12)


def wator():
    ocean, model = WaTor(100, 100, seed=1), MesaWaTor(100)
    turns, times = np.zeros(2), np.zeros(2)
    for _ in range(300):
        turns += ocean.population, len(model.agents)
        times += side_by_side(ocean.step, model.step, repeats=1)
    assert abs(turns[0] / turns[1] - 1) < 0.1
    ours, mesa = turns / times
    report("Wa-Tor 100x100: thousand turns a second", ours / 1e3, "")
    report("Wa-Tor 100x100: speed against Mesa", ours / mesa, "times", at_least=1.5)


def one_ant():
    small, large = (langtons_ant.scene(n, n, langtons_ant.Ant) for n in (100, 1000))
    for method in ("step", "run"):
        on_small, on_large = side_by_side(
            *(partial(getattr(floor, method), 200) for floor in (small, large))
        )
        name = f"One ant, {method}(200)"
        report(f"{name}: 100x100", on_small / 200 * 1e6, "microseconds a step")
        report(f"{name}: 1000x1000 against it", on_large / on_small, "times", at_most=2)


class Floor(AgentCell):
    pass


@attrs.frozen
class Hawk(AgentCell):
    vision: int = 1

    def tick(self):
        self.neighbours_in(moore(self.vision))
        return Move(self.rng.choice(self.neighbours_of(Floor)), self)


class Walker(AgentCell):
    def tick(self):
        return Move(self.neighbour(1, 0), self)


def cost_follows_the_work():
    """Each is timed on a board of 100x100, and on one with a hundred times the cells."""

    def look_round(game):
        for vision in range(1, 11):
            game.add(Hawk(vision=vision))
        return seconds(partial(game.step, 20))

    def scatter(game):
        return seconds(lambda: [game.scatter(Walker, 1) for _ in range(300)])

    for what, time in [
        ("Ten agents that each look with another radius", look_round),
        ("Scattering one at a time", scatter),
    ]:
        small, large = (
            time(Controller(Floor, n, n, boundary="torus")) for n in (100, 1000)
        )
        report(f"{what}: 1000x1000 against 100x100", large / small, "times as long")


def picking():
    def seconds_to_pick(share):
        game = Controller(Floor, 300, 300, seed=1).scatter(Walker, int(90_000 * share))
        cell = game[0, 0]
        return seconds(lambda: [cell.pick(Floor) for _ in range(2000)])

    half, nearly = seconds_to_pick(0.5), seconds_to_pick(0.99)
    report(
        "pick on a board that is 99% full, against half full",
        nearly / half,
        "times as long",
    )


def only_moving():
    game = Controller(Floor, 100, 100, boundary="torus", seed=1)
    game.place([[Walker]] * 100)
    report(
        "A turn that only moves", seconds(partial(game.step, 100)) * 100, "microseconds"
    )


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
    for benchmark in (only_moving, cost_follows_the_work, picking):
        benchmark()
