"""Rules that calculate, as learners write them, each with a way to make a random state."""

import dataclasses
import enum
import math
import statistics
from math import exp, floor
from typing import NamedTuple

import attrs
import numpy as np

from automata import LifeCell, StateCell, hexagonal, moore, von_neumann

#: Each class, with a function from a random.Random to a state.
RULES = []


def starts_with(make_state):
    return lambda cls: RULES.append((cls, make_state)) or cls


floats = starts_with(lambda rng: rng.random())
ints = starts_with(lambda rng: rng.randrange(-9, 30))


def listed(cls):
    return starts_with(lambda rng: rng.choice(list(cls.states)))(cls)


class Floats(StateCell):
    blank = 0.0


class Ints(StateCell):
    blank = 0


@floats
class Blur(Floats):
    def next_state(self):
        return sum(n.state for n in self.neighbours) / len(self.neighbours)


@floats
class Erodes(Floats):
    def next_state(self):
        height = self.state
        for neighbour in self.neighbours:
            gap = neighbour.state - self.state
            if gap > 0.1:
                height += 0.05 * gap
        return 1 if height > 1 else height * height + height / 9


@floats
class Spread(Floats):
    def next_state(self):
        around = [n.state for n in self.neighbours]
        return max(around) - min(around) + abs(self.state - 0.5) % 0.1


def squash(value):
    if value < 0:
        return 0.0
    return 1 / (1 + exp(-value))


@floats
class UsesMath(Floats):
    bend = math.atan

    def next_state(self):
        total = math.fsum(squash(n.state - 0.5) for n in self.neighbours)
        wave = math.sin(self.x / 3) * math.cos(self.y + self.generation) ** 3
        root = math.sqrt(abs(self.state)) + math.log(1 + total, 2) + floor(total)
        return self.bend(wave + root + math.hypot(wave, root)) + round(self.state, 2)


@floats
class UsesNumPy(Floats):
    neighbourhood = von_neumann()

    def next_state(self):
        around = np.array([n.state for n in self.neighbours])
        mean = np.mean(np.tanh(around)) + np.maximum(self.state, 0.3) + around.std()
        return float(np.clip(np.exp(-mean) + np.float64(0.5) * self.state, 0.1, 0.6))


@floats
class UsesStatistics(Floats):
    def next_state(self):
        mean = statistics.mean(n.state for n in self.neighbours)
        return 0.5 if math.isclose(mean, self.state, abs_tol=0.05) else mean


@floats
class CatchesDivisionByZero(Floats):
    def next_state(self):
        try:
            return 0.7 / int(self.state * 5)
        except ZeroDivisionError:
            return 0.9


@floats
class FlowsToTheLowest(Floats):
    neighbourhood = von_neumann()

    def next_state(self):
        lowest = min([self, *self.neighbours], key=lambda cell: cell.state)
        return self.state if lowest is self else lowest.state + 0.01 * lowest.x


@floats
class LooksTwice(Floats):
    neighbourhood = von_neumann()

    @property
    def curve(self):
        return sum(n.state - self.state for n in self.neighbours)

    def next_state(self):
        return self.state - 0.01 * sum(n.curve - self.curve for n in self.neighbours)


@floats
class WideAndWeighted(Floats):
    neighbourhood = moore(2)

    def next_state(self):
        total = 0.0
        for number, neighbour in enumerate(self.neighbours):
            total += neighbour.state * (0.003 * number)
        return total


@floats
class Median(Floats):
    def next_state(self):
        row = [self.neighbour(dx, 0) for dx in (-1, 0, 1)]
        return sorted(cell.state for cell in row if cell is not None)[1]


@ints
class AddsBools(Ints):
    def next_state(self):
        east = self.neighbour(1, 0) or self
        both = (self.state > 3) + (east.state > 3) - (self.state == 0)
        return both * 5 + sum(n.state > 4 for n in self.neighbours) + -(self.x > 2)


@ints
class DividesAndShifts(Ints):
    def next_state(self):
        whole, rest = divmod(self.state, -4)
        bits = (self.state << 2 ^ self.x) & 63 | self.state >> 1 & 3
        return (
            whole + rest + bits + (-1) ** self.y + ~self.state + self.state**2
        ) % 41 - 9


@ints
class Hashes(Ints):
    def next_state(self):
        return (self.state * 1103515245 + 12345 + self.x) % 2**31


@ints
class OverflowsOnTheWay(Ints):
    def next_state(self):
        return (self.state * 2**61 + self.state**17 + self.y) % 1009


@ints
class BecomesFloats(Ints):
    def next_state(self):
        return self.state + sum(n.state - self.state for n in self.neighbours) / 8


@ints
class LooksUp(Ints):
    table = (3, 1, 4, 1, 5, 9, 2)

    def next_state(self):
        if self.state in {0, 2}:
            return 300
        return self.table[self.state % 7] + {1: 5}.get(self.state, self.state // 2)


@ints
class CountsAnyNumber(Ints):
    def next_state(self):
        is_whole = isinstance(self.state, int) and type(self.state) == int  # noqa: E721
        return (self.count(self.state % 3) + self.count(1) + is_whole) % 4


@listed
class Hodgepodge(StateCell):
    states = range(101)

    def next_state(self):
        ill = self.count(100)
        infected = sum(1 for n in self.neighbours if 0 < n.state < 100)
        if self.state == 0:
            return infected // 2 + ill // 3
        if self.state == 100:
            return 0
        total = self.state + sum(n.state for n in self.neighbours)
        return min(int(total / (infected + ill + 1)) + 28, 100)


@listed
class Turing(LifeCell):
    def next_state(self):
        far = sum(cell.alive for cell in self.neighbours_in(moore(3)))
        return self.alive + self.live_neighbours() > 0.19 * far


@listed
class Herds(StateCell):
    states = (".", ">", "v")

    def next_state(self):
        herd, dx, dy = ("v", 0, 1) if self.generation % 2 else (">", 1, 0)
        ahead, behind = self.neighbour(dx, dy), self.neighbour(-dx, -dy)
        if self.state == herd and ahead and ahead.state == ".":
            return "."
        if self.state == "." and behind and behind.state == herd:
            return herd
        return self.state


@listed
class Dilemma(StateCell):
    """Nowak and May's game, in which each player copies its most successful neighbour."""

    states = ("cooperate", "defect")

    def payoff(self):
        friends = self.count("cooperate")
        return 1.85 * friends if self.state == "defect" else friends + 1

    def next_state(self):
        return max([self, *self.neighbours], key=lambda cell: cell.payoff()).state


class Plot(enum.Enum):
    BARE, TREE, FIRE = range(3)


@listed
class Seasons(StateCell):
    states = Plot
    neighbourhood = hexagonal()

    def next_state(self):
        match self.state:
            case Plot.BARE if (self.generation + self.x) % 3 == 0:
                return Plot.TREE
            case Plot.TREE if self.count(Plot.FIRE) > 1:
                return Plot.FIRE
        return Plot.BARE if self.state is Plot.FIRE else self.state


@listed
class Signs(StateCell):
    states = (0, 1, -1)

    def next_state(self):
        total = sum(n.state for n in self.neighbours) + self.y % 2
        return (total > 0) - (total < 0)


@attrs.frozen(cache_hash=True)
class Patch:
    grass: float = attrs.field(default=0.0, validator=attrs.validators.ge(0))
    age: int = 0
    is_wet: bool = False


@starts_with(lambda rng: Patch(rng.random(), rng.randrange(9), rng.random() < 0.5))
class Meadow(StateCell):
    blank = Patch()

    def next_state(self):
        if self.state.age > 7:
            return self.blank
        is_wet = any(n.state.is_wet and n.state.age == 3 for n in self.neighbours)
        grown = attrs.evolve(self.state, age=self.state.age + 1, is_wet=is_wet)
        return attrs.evolve(grown, grass=grown.grass + 0.1) if grown.is_wet else grown


@dataclasses.dataclass(frozen=True)
class Arrow:
    dx: float
    dy: float

    def __add__(self, other):
        return Arrow(self.dx + other.dx, self.dy + other.dy)


@starts_with(lambda rng: Arrow(rng.random() - 0.5, rng.random() - 0.5))
class Flock(StateCell):
    blank = Arrow(0, 0)

    def next_state(self):
        total = sum((n.state for n in self.neighbours), self.state)
        angle = math.atan2(total.dy, total.dx)
        return Arrow(math.cos(angle), math.sin(angle))


class Pair(NamedTuple):
    now: int
    before: int


@starts_with(lambda rng: Pair(rng.randrange(2), rng.randrange(2)))
class Reversible(StateCell):
    blank = Pair(0, 0)

    def next_state(self):
        now, before = self.state
        return Pair(sum(n.state.now for n in self.neighbours) % 2 ^ before, now)


@starts_with(lambda rng: (rng.random(), rng.randrange(5)))
class PlainTuples(StateCell):
    blank = (0.0, 0)

    def next_state(self):
        return max(self.state, (self.neighbour(0, 1) or self).state)[0] / 2, self.x


class Damped(Blur):
    def next_state(self):
        return 0.9 * super().next_state() + math.exp(-self.state)


floats(Damped)


@ints
class UsesNumPysLogic(Ints):
    def next_state(self):
        east = (self.neighbour(1, 0) or self).state
        either = int(np.logical_or(self.state, east)) + int(
            np.logical_xor(self.state, 0)
        )
        return np.floor(self.state / 2) + either + np.sign(east) + np.maximum(east, 2)


@floats
class CatchesAMissingNeighbour(Floats):
    def next_state(self):
        try:
            east = self.neighbour(1, 0).state
            return np.exp(east).clip(0, 1.5).item() + np.heaviside(east - 0.5, 0)
        except AttributeError:
            return np.round(self.state * 0.37, 3)


@floats
class ReturnsNumPyNumbers(Floats):
    neighbourhood = von_neumann()

    def next_state(self):
        around = np.array([n.state for n in self.neighbours])
        weighted = (around * self.state).sum() + np.where(self.state > 0.5, 0.1, 0.2)
        return (around > 0.5).sum() / 8 + np.argmax(around) / 9 + weighted / 9


# Loops with an "if" in them, which are joined where that is safe.


@listed
class HodgepodgeInALoop(Hodgepodge):
    def next_state(self):
        ill = infected = 0
        total = self.state
        for neighbour in self.neighbours:
            total += neighbour.state
            if neighbour.state == 100:
                ill += 1
            elif neighbour.state > 0:
                infected += 1
        if self.state == 0:
            return infected // 2 + ill // 3
        return 0 if self.state == 100 else min(total // (infected + ill + 1) + 28, 100)


@floats
class CountsACrowd(Floats):
    neighbourhood = moore(2)

    def next_state(self):
        higher, flow = 0, 0.0
        for neighbour in self.neighbours:
            if neighbour.state <= self.state:
                continue
            gap = neighbour.state - self.state
            higher, flow = higher + 1, flow + gap
        return flow / (higher + 1)


@floats
class LeavesALoop(Floats):
    def next_state(self):
        total = 0.0
        for neighbour in self.neighbours:
            if neighbour.state > 0.8:
                break
            total += neighbour.state
        else:
            return total / 9
        for neighbour in self.neighbours:
            if neighbour.state < 0.1:
                return neighbour.state + 0.5
        return total % 1


@floats
class KeepsThingsInALoop(Floats):
    neighbourhood = von_neumann()

    def next_state(self):
        high, best, word = [], self, "none"
        for neighbour in self.neighbours:
            if neighbour.state > 0.5:
                high.append(neighbour.state)
        for neighbour in self.neighbours:
            if neighbour.state > best.state:
                best, word = neighbour, "some"
        return (sum(high) + best.state + len(word) + neighbour.state) % 1


@floats
class LoopsInLoops(Floats):
    neighbourhood = von_neumann()

    def next_state(self):
        total = 0.0
        for weight in (1, 2):
            for near in self.neighbours:
                for far in near.neighbours:
                    if far.state > near.state:
                        total += weight * far.state
        twice = [n.state for _ in "ab" for n in self.neighbours if n.state > 0.5]
        return (total + len(twice)) % 1


@floats
class ChangesThingsFromInside(Floats):
    neighbourhood = von_neumann()

    def next_state(self):
        total, seen = 0.0, []

        def add(amount):
            nonlocal total
            total += amount

        for neighbour in self.neighbours:
            if neighbour.state > 0.5:
                add(neighbour.state)
        self.note(seen, self.state)
        total += sum(last := n.state for n in self.neighbours if n.state >= 0)
        return (total + len(seen) + last) % 1

    def note(self, seen, value):
        seen += [value] * (2 if value > 0.5 else 1)


@floats
class HasTemporaries(Floats):
    def next_state(self):
        total, limits = 0.0, [0.3, 0.6]
        for cell in self.neighbours:
            cell = cell.state
            if cell > 0.9:
                extra = cell - 0.9
                total += extra
            elif cell > limits[1]:
                total += 0.1
            elif cell > limits[0]:
                total += 0.05
        return total


@floats
class RemembersTheLastTurn(Floats):
    def next_state(self):
        rises = previous = 0
        for cell in self.neighbours:
            if cell.state > previous:
                rises += 1
            previous = cell.state
        return (rises / 9 + cell.state) % 1


@dataclasses.dataclass(unsafe_hash=True)
class Tally:
    high: int = 0


@floats
class ChangesThingsInALoop(Floats):
    neighbourhood = von_neumann()

    def next_state(self):
        tally = Tally()
        for cell in self.neighbours:
            self.note(tally, cell)
        return (tally.high / 7 + self.peak()) % 1

    def note(self, tally, cell):
        if cell.state > 0.5:
            tally.high += 1

    def peak(self):
        peak = 0.0
        for cell in self.neighbours:
            if cell.state > 0.5:
                any((peak := cell.state * w) > 9 for w in (0.25, 0.5))
        return peak
