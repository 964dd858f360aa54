"""Learners' classes that several test files use."""

import itertools

import attrs

from automata import Controller, Fish, LifeCell, Shark, StateCell


class Forest(StateCell[str]):
    states = ("empty", "tree", "fire")
    symbols = ".T*"
    growth = 0.2

    def next_state(self):
        if self.state == "empty":
            return "tree" if self.chance(self.growth) else "empty"
        if self.state == "tree":
            return "fire" if self.count("fire") or self.chance(0.02) else "tree"
        return "empty"


@attrs.define
class Soil(LifeCell):
    damp: float = 0.0


def forest(seed=1, **options):
    return Controller(
        Forest.with_params(growth=0.3), 14, 9, seed=seed, **options
    ).randomise()


serials = itertools.count()


turns = []


class Logged:
    def tick(self):
        turns.append((self, result := super().tick()))
        return result


@attrs.define
class TaggedFish(Logged, Fish):
    tag: int = attrs.field(factory=lambda: next(serials))


@attrs.define
class TaggedShark(Logged, Shark.with_params(breed_age=2)):
    tag: int = attrs.field(factory=lambda: next(serials))


ArticleFish = Fish.with_params(breed_age=3)


ArticleShark = Shark.with_params(breed_age=5, birth_energy=10, energy_per_fish=3)


def rule(next_state, name="Mine", **attributes):
    return type(name, (LifeCell,), {"next_state": next_state, **attributes})


def conway(cell, count):
    return count == 3 or (cell.alive and count == 2)


def mine(**members):
    return type("Mine", (LifeCell,), members)
