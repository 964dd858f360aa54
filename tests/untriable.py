"""Rules that cannot be tried in every situation, each for a different reason."""

import enum
import itertools
import random
import statistics
import time
from functools import cache, cached_property

import attrs
import numpy as np

from automata import LifeCell, StateCell, moore
from tests.learners import Heat

calls, dice = [], random.Random()


class FarSouth(LifeCell):
    def next_state(self):
        return self.y > 500


class SwallowsErrors(LifeCell):
    def next_state(self):
        try:
            return self.x > 99
        except Exception:
            return False


class LateStarter(LifeCell):
    def next_state(self):
        return self.generation > 500


class DrawsFromTheBoard(LifeCell):
    def next_state(self):
        return self.rng.random() < 1e-9


class DrawsFromTheModule(LifeCell):
    def next_state(self):
        return random.random() < 1e-9


class RollsItsOwnDice(LifeCell):
    def next_state(self):
        return dice.random() < 1e-9


class AsksItsNeighbours(LifeCell):
    def next_state(self):
        return any(n.count(True) > 8 for n in self.neighbours)


class CountsItsCalls(LifeCell):
    def next_state(self):
        calls.append(1)
        return False


class LoopsOverACrowd(LifeCell):
    neighbourhood = moore(3)

    def next_state(self):
        return sum(n.alive for n in self.neighbours) > 99


class ComparesTypes(LifeCell):
    def next_state(self):
        return type(self.neighbours[0]) is ComparesTypes


class RemembersItsTotal(LifeCell):
    @cached_property
    def total(self):
        return self.count(1)

    def next_state(self):
        return self.total == 9


class HidesItsPosition(LifeCell):
    def next_state(self):
        try:
            return self.x > 99
        except:  # noqa: E722
            return False


class LooksTwiceInSecret(LifeCell):
    def next_state(self):
        try:
            return self.neighbour(0, -1).neighbour(0, -1).alive
        except BaseException:
            return False


class Dispatches(StateCell):
    states = ("empty", "tree")

    def next_state(self):
        return getattr(self, "when_" + self.state)()

    def when_empty(self):
        return "tree" if random.random() < 1e-9 else "empty"

    def when_tree(self):
        return "empty"


class Die:
    def __init__(self):
        self.value = random.randint(1, 6)


class MakesAHelper(LifeCell):
    def next_state(self):
        return Die().value > 6


class Plot(enum.Enum):
    EMPTY, TREE = range(2)

    def after(self):
        return Plot.TREE if np.random.rand() < 1e-9 else Plot.EMPTY


class AsksItsState(StateCell):
    states = Plot

    def next_state(self):
        return self.state.after()


class ImportsAsItRuns(LifeCell):
    def next_state(self):
        from random import random as draw

        return draw() < 1e-9


class DrawsThroughALibrary(LifeCell):
    def next_state(self):
        return statistics.NormalDist().samples(1)[0] > 99


generator, ticket = np.random.default_rng(1), itertools.count()


class HasANumPyGenerator(LifeCell):
    def next_state(self):
        return generator.random() < 1e-9


class TakesATicket(LifeCell):
    def next_state(self):
        return next(ticket) < 0


class Clock:
    def __bool__(self):
        return time.time() < 0


class ReadsAClock(LifeCell):
    def next_state(self):
        return bool(Clock())


is_odd = False


class FlipsAGlobal(LifeCell):
    def next_state(self):
        global is_odd
        is_odd = not is_odd
        return False


@cache
def live_round(cell):
    return cell.live_neighbours()


class CachesByCell(LifeCell):
    def next_state(self):
        return live_round(self) == 9


@attrs.define
class RemembersInASlot(LifeCell):
    @cached_property
    def total(self):
        return self.count(1)

    def next_state(self):
        return self.total == 9


class KnowsItsOwnType(LifeCell):
    def next_state(self):
        return self.live_neighbours() == 8 and type(self) is KnowsItsOwnType


#: Each rule, after some words that its refusal must contain. These can be recorded.
BEYOND_TABLES = [
    ("position", FarSouth),
    ("its position", SwallowsErrors),
    ("generation", LateStarter),
    ("rng", DrawsFromTheBoard),
    ("neighbour's neighbours", AsksItsNeighbours),
    ("too many situations", LoopsOverACrowd),
    ("reads its position", HidesItsPosition),
    ("a neighbour's neighbours", LooksTwiceInSecret),
]
#: FastController refuses these too.
UNSOUND = [
    ("the random module", DrawsFromTheModule),
    ("the random module", RollsItsOwnDice),
    ("changes something", CountsItsCalls),
    ("exact type", ComparesTypes),
    ("cached", RemembersItsTotal),
    ("the random module", Dispatches),
    ("the random module", MakesAHelper),
    ("the random module", AsksItsState),
    ("the random module", ImportsAsItRuns),
    ("the random module", DrawsThroughALibrary),
    ("the random module", HasANumPyGenerator),
    ("iterator", TakesATicket),
    ("clock", ReadsAClock),
    ("changes something outside", FlipsAGlobal),
    ("cached answer for each cell", CachesByCell),
    ("cached answer in its cell", RemembersInASlot),
    ("a cell's exact type", KnowsItsOwnType),
]
UNTRIABLE = [*BEYOND_TABLES, *UNSOUND, ("list its states", Heat)]
