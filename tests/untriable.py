"""Rules that cannot be tried in every situation, each for a different reason."""

import random
from functools import cached_property

from automata import LifeCell, StateCell, moore
from tests.learners import rule

calls, dice = [], random.Random()


def swallowing(self):
    try:
        return self.x > 99
    except Exception:
        return False


UNTRIABLE = {
    "position": rule(lambda self: self.y > 500),
    "its position": rule(swallowing),
    "generation": rule(lambda self: self.generation > 500),
    "rng": rule(lambda self: self.rng.random() < 1e-9),
    "random module": rule(lambda self: random.random() < 1e-9),
    "the random module": rule(lambda self: dice.random() < 1e-9),
    "neighbour's neighbours": rule(
        lambda self: any(n.count(True) > 8 for n in self.neighbours)
    ),
    "changes something": rule(lambda self: bool(calls.append(1))),
    "field that changes": rule(lambda self: setattr(self, "age", 1) or False),
    "too many situations": rule(
        lambda self: sum(n.alive for n in self.neighbours) > 99, neighbourhood=moore(3)
    ),
    "exact type": rule(lambda self: type(self.neighbours[0]) is LifeCell),
    "cached": rule(
        lambda self: self.total == 9, total=cached_property(lambda self: self.count(1))
    ),
    "list its states": type("Mine", (StateCell,), {"blank": 0.0}),
}
