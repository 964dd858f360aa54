"""Learners' classes that several test files use."""

import itertools

import attrs

from automata import AgentCell, Controller, Die, Fish, LifeCell, Move, Shark, StateCell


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


def conway(cell, count):
    """Say whether Life makes a cell alive, given its count of live neighbours."""
    return count == 3 or (cell.alive and count == 2)


class Signs(StateCell):
    states = (-1, 0, 1)


class Tally(StateCell):
    blank = 0


class Heat(StateCell):
    blank = 0.0


class Wind(StateCell):
    blank = (0, 0)


class Lazy(LifeCell):
    """This rule gives no answer."""

    def next_state(self):
        pass


class Impatient(LifeCell):
    """This rule assigns the new state, where it should return it."""

    def next_state(self):
        self.alive = True


class AssumesEightNeighbours(LifeCell):
    """This is Life, except at a fixed edge, where a cell has fewer neighbours."""

    def next_state(self):
        return conway(self, 8 - self.count(False))


serials = itertools.count()
turns = []


class Logged:
    """An agent with this parent adds each of its turns to the list `turns`."""

    def tick(self):
        turns.append((self, result := super().tick()))
        return result


@attrs.define
class TaggedFish(Logged, Fish):
    tag: int = attrs.field(factory=lambda: next(serials))


@attrs.define
class TaggedShark(Logged, Shark.with_params(breed_age=2)):
    tag: int = attrs.field(factory=lambda: next(serials))


# These have the parameters of the Haskell article on Wa-Tor.
ArticleFish = Fish.with_params(breed_age=3)
ArticleShark = Shark.with_params(breed_age=5, birth_energy=10, energy_per_fish=3)


# These two meet too many situations to be tried in them all.


class Majority(StateCell):
    states = range(12)

    def next_state(self):
        return max(self.states, key=self.count)


class Total(StateCell):
    states = range(5)

    def next_state(self):
        return sum(n.state for n in self.neighbours) % len(self.states)


# These are for boards with ground.


class Empty(AgentCell):
    pass


class Lawn(StateCell[str]):
    """It has no rule, so only agents change it."""

    states = ("short", "long")
    symbols = ".w"
    colours = ("#eeddbb", "#00aa00")


class Mower(AgentCell):
    colour = "#ff0000"

    def tick(self):
        ahead = self.neighbour(1, 0)
        return Move(ahead, self, ground="short") if ahead else Die()


def garden(picture, *kinds, ground=Lawn, controller=Controller, **options):
    """Return a board of the size of a picture, which shows both layers."""
    rows = [row.split() for row in picture.split("\n")]
    game = controller(Empty, len(rows[0]), len(rows), ground=ground, seed=1, **options)
    for kind in kinds or [Mower]:
        game.scatter(kind, 0)
    return game.place(picture)
