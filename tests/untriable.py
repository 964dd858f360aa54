"""Rules that cannot be tried in every situation, each for a different reason."""

import random
from functools import cached_property

from automata import LifeCell, moore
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


class SetsItsAge(LifeCell):
    def next_state(self):
        self.age = 1
        return False


class LoopsOverACrowd(LifeCell):
    neighbourhood = moore(3)

    def next_state(self):
        return sum(n.alive for n in self.neighbours) > 99


class ComparesTypes(LifeCell):
    def next_state(self):
        return type(self.neighbours[0]) is LifeCell


class RemembersItsTotal(LifeCell):
    @cached_property
    def total(self):
        return self.count(1)

    def next_state(self):
        return self.total == 9


#: Each key is some words that the refusal of that rule must contain.
UNTRIABLE = {
    "position": FarSouth,
    "its position": SwallowsErrors,
    "generation": LateStarter,
    "rng": DrawsFromTheBoard,
    "random module": DrawsFromTheModule,
    "the random module": RollsItsOwnDice,
    "neighbour's neighbours": AsksItsNeighbours,
    "changes something": CountsItsCalls,
    "field that changes": SetsItsAge,
    "too many situations": LoopsOverACrowd,
    "exact type": ComparesTypes,
    "cached": RemembersItsTotal,
    "list its states": Heat,
}
