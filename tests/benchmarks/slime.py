"""Keller and Segel's slime mould: agents that climb a scent, on ground where it spreads."""

import random

import numpy as np

from automata import AgentCell, Controller, FastController, Move, StateCell, Stay, moore
from tests.benchmarks.timing import report, side_by_side

SIDE, AMOEBAE = 256, 1000


class Scent(StateCell[float]):
    blank = 0.0

    def next_state(self):
        mean = sum(cell.state for cell in self.neighbours) / 8
        return 0.95 * (0.5 * self.state + 0.5 * mean)


class Agar(AgentCell):
    pass


class Amoeba(AgentCell):
    def tick(self):
        if not (free := self.neighbours_of(Agar)):
            return Stay(self, ground=self.ground.state + 1)
        if self.chance(0.2):
            to = self.rng.choice(free)
        else:
            to = max(free, key=lambda cell: cell.ground.state)
        return Move(to, self, ground=to.ground.state + 1)


def dish(controller, side=SIDE, amoebae=AMOEBAE):
    game = controller(Agar, side, side, ground=Scent, boundary="torus", seed=1)
    return game.scatter(Amoeba, amoebae)


class ByHand:
    """The same model, with NumPy for the scent and a plain loop for the amoebae."""

    def __init__(self):
        self.rng, self.scent = random.Random(1), np.zeros((SIDE, SIDE))
        indices = self.rng.sample(range(SIDE * SIDE), AMOEBAE)
        self.amoebae = [divmod(index, SIDE) for index in indices]

    def step(self, generations):
        rng, amoebae, taken, offsets = (
            self.rng,
            self.amoebae,
            {*self.amoebae},
            moore().offsets,
        )
        for _ in range(generations):
            scent = self.scent
            rng.shuffle(amoebae)
            for number, (y, x) in enumerate(amoebae):
                near = [((y + dy) % SIDE, (x + dx) % SIDE) for dx, dy in offsets]
                if free := [place for place in near if place not in taken]:
                    is_lost = rng.random() < 0.2
                    to = (
                        rng.choice(free)
                        if is_lost
                        else max(free, key=scent.__getitem__)
                    )
                    taken.remove((y, x))
                    taken.add(to)
                    amoebae[number] = to
                scent[amoebae[number]] += 1
            rows = scent + np.roll(scent, 1, 0) + np.roll(scent, -1, 0)
            around = rows + np.roll(rows, 1, 1) + np.roll(rows, -1, 1) - scent
            self.scent = 0.95 * (0.5 * scent + 0.5 * around / 8)


def main():
    fast, slow, by_hand = dish(FastController), dish(Controller), ByHand()
    assert fast.step(20).snapshot() == slow.step(20).snapshot()
    fast.step(130)  # By now there is some scent in every cell.
    by_hand.step(150)
    ours, theirs = side_by_side(lambda: fast.step(50), lambda: by_hand.step(50))
    mine, hands = fast.ground.values(), by_hand.scent
    assert abs(mine.sum() / hands.sum() - 1) < 1e-6
    assert abs(mine.std() / hands.std() - 1) < 0.1
    report("Slime mould 256x256, ground on arrays: a step", 20 * ours, "ms")
    report("  against NumPy and a loop", theirs / ours, "times as fast", at_least=0.5)
    ours, objects = side_by_side(fast.step, slow.restore(fast.snapshot()).step)
    report("  against Controller", objects / ours, "times as fast")
