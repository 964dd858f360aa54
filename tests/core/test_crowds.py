"""Several agents in a cell: the rules, against pictures and against plain lists."""

import random
from collections import Counter
from contextlib import suppress

import attrs
import numpy as np
import pytest

from automata import (
    AgentCell,
    Controller,
    Die,
    FastWaTor,
    Life,
    LifeCell,
    Move,
    StateCell,
    Stay,
    WaTor,
    assert_becomes,
    line,
    load,
    save,
)
from tests.copying import COPIERS
from tests.helpers import package, refused


@attrs.frozen
class Floor(AgentCell):
    wear: int = 0


@attrs.frozen
class Person(AgentCell):
    coins: int = 0


class Rock(AgentCell):
    pass


class Snow(StateCell[str]):
    states = ("fresh", "trodden")
    symbols = ".:"


def actor(tick):
    return type("Actor", (AgentCell,), {"tick": tick})


def row(tick=lambda s: Stay(s), width=4, capacity=None, **options):
    game = Controller(Floor, width, 1, capacity=capacity, **{"seed": 1, **options})
    return game.scatter(actor(tick), 0).scatter(Person, 0).scatter(Rock, 0)


def east(agent):
    return agent.neighbour(1, 0)


def first_east(agent):
    return east(agent).here()[0]


@pytest.mark.parametrize(
    ("tick", "after"),
    [
        (lambda s: Move(east(s), s), "R A+P*2 . ."),
        (lambda s: Move(first_east(s), s), "R A+P*2 . ."),
        (lambda s: Move(east(s), s, leave=east(s)), "R A+P*2 . ."),
        (lambda s: Move(east(s), s, leave=Person()), "P+R A+P*2 . ."),
        (lambda s: Move(first_east(s), s, leave=first_east(s)), "P+R A+P . ."),
        (lambda s: Move(s, s), "A+R P*2 . ."),
        (lambda s: Move(s.neighbour(0, 0), s), "A+R P*2 . ."),
        (lambda s: Move(east(s), s, others={first_east(s): None}), "R A+P . ."),
        (lambda s: Move(first_east(s), s, others={first_east(s): None}), "R A+P . ."),
        (lambda s: Move(east(s), s, born=[Rock(), Rock()]), "R A+P*2+R*2 . ."),
        (lambda s: Stay(s, born=[s.replace()]), "A*2+R P*2 . ."),
        (lambda s: Stay(s, others={east(s): Rock()}), "A+R P*2+R . ."),
        (lambda s: Stay(s, others=dict.fromkeys(s.here())), "A P*2 . ."),
        (
            lambda s: Stay(
                s, others={(p := first_east(s)): None, s.neighbour(3, 0): p}
            ),
            "A+R P . P",
        ),
        (lambda s: Stay(Person()), "P+R P*2 . ."),
        (lambda s: Stay(Floor()), "R P*2 . ."),
        (lambda s: Die(born=(Person(),)), "P+R P*2 . ."),
    ],
)
def test_what_a_result_does(tick, after):
    assert_becomes(row(tick), "A+R P*2 . .", after)


def test_the_background_stays_under_the_agents_and_can_be_changed():
    def tread(s):
        return Move(east(s), s, others={east(s): Floor(wear=east(s).wear + 1)})

    game = row(tread).place("A*3 P . .").step(2)
    assert [cell.wear for cell in game] == [0, 3, 3, 0]
    game[2, 0] = Floor(wear=9)
    assert (game[2, 0].wear, len(game[2, 0].here())) == (9, 3)
    assert game.census() == {"Floor": 4, "Actor": 3, "Person": 1, "Rock": 0}
    assert np.asarray(game).tolist() == [[0, 2, 1, 0]]
    assert game.neighbour_counts() == "1 3 1 3"
    game[2, 0] = Floor
    assert game.population == 1


def test_an_assignment_adds_an_agent_unless_it_is_a_changed_copy_of_one_there():
    game = row().place("P*2 . . .")
    first, second = game.agents()
    game[0, 0], game[1, 0] = first.replace(coins=7), second.replace(coins=8)
    game[0, 0] = Person(coins=9)
    found = [(person.x, person.unique_id, person.coins) for person in game.agents()]
    assert found == [(0, 1, 7), (0, 2, 0), (0, 4, 9), (1, 3, 8)]


def test_a_background_that_takes_turns():
    class Spring(AgentCell):
        def tick(self):
            return Stay(self, born=[Rock()] if self.x == 0 else [])

    class Drifter(AgentCell):
        def tick(self):
            return Move(east(self), self)

    assert str(Controller(Spring, 2, 1, capacity=None).step(3)).split() == ["R*3", "."]
    with refused(ValueError, "background stays"):
        Controller(Drifter, 2, 1, capacity=2, boundary="torus").step()


def test_who_is_here_and_who_is_near():
    game = row(capacity=2, ground=Snow).place("P+R P . R*2")
    person, rock = game[0, 0].here()
    assert (person.here(), rock.here(Person), rock.here(Rock)) == ([rock], [person], [])
    assert game.ground[0, 0].here((Rock, Person)) == [person, rock]
    assert game.ground[0, 0].occupant is rock
    middle = game[1, 0].here()[0]
    assert middle.neighbours == (game[0, 0], game[2, 0])
    assert middle.neighbours_of(Floor) == [game[2, 0]]
    assert middle.neighbours_of(AgentCell) == [person, rock, game[2, 0]]
    assert len(game[2, 0].neighbours_of(Rock)) == 2
    with refused(TypeError, "Snow is ground"):
        person.here(Snow)
    with refused(TypeError, "A kind is a class"):
        person.here(rock)


def test_a_kind_with_a_neighbourhood_of_its_own():
    class Seer(AgentCell):
        neighbourhood = line(3)

    game = row().add(Seer, (0, 0)).add(Rock, (3, 0)).add(Rock, (3, 0))
    assert len(game[0, 0].here()[0].neighbours_of(Rock)) == 2


def test_here_add_born_and_update_where_the_capacity_is_one():
    game = row(lambda s: Die(born=[Rock()]), capacity=1, ground=Snow)
    game.add(Person, (0, 0)).place("A", at=(2, 0))
    assert (game[0, 0].here(), game.ground[0, 0].here()) == ([], [game[0, 0]])
    assert Life(2, 1)[0, 0].here() == []
    game.step().update({game[0, 0]: Person(coins=5), game[1, 0]: Rock()})
    assert (str(game), game.agent(1).coins) == ("P R R .", 5)
    assert str(game.add(Person)) == "P R R P"
    with refused(ValueError, "Every position", "full"):
        game.add(Person)


def test_pick_is_fair_to_each_agent_and_to_each_position_with_room():
    picked = Counter()

    def tick(s):
        picked.update((s.pick(Person).unique_id, s.pick(Floor).x) for _ in range(3000))
        return Stay(s)

    row(tick, capacity=3).place("P*3 A+P . R*3").step()
    assert len({person for person, _ in picked}) == 4
    assert {x for _, x in picked} == {1, 2}
    assert all(300 < count < 450 for count in picked.values())


def test_pick_and_agent_keep_up_within_a_generation():
    seen = []

    def tick(s):
        rock = s.pick(Rock)
        seen.append(
            rock and s.controller.agent(rock.unique_id) is rock and rock.unique_id
        )
        return Stay(s, born=[Rock()], others={rock: None} if rock else {})

    row(tick).place("A*3 . . .").step()
    assert seen == [None, 4, 5]


@pytest.mark.parametrize("capacity", [None, 3])
def test_scatter_draws_evenly_from_the_positions_with_room(capacity):
    game = Controller(Floor, 50, 40, capacity=capacity, seed=1).scatter(Rock, 2000)
    sizes = Counter(len(cell.here()) for cell in game)
    assert sizes[0] / 2000 == pytest.approx(np.exp(-1), abs=0.03)  # As Poisson gives.
    assert (max(sizes) > 3) == (capacity is None)
    assert len({rock.unique_id for rock in game.agents()}) == 2000
    assert game.clear().randomise({Rock: 1}).population == 2000


@pytest.mark.parametrize(
    ("attempt", "builtin", "words"),
    [
        (lambda g: g.add(Rock, (1, 0)), ValueError, "(1, 0) is full"),
        (lambda g: g.__setitem__((1, 0), Rock()), ValueError, "(1, 0) is full"),
        (lambda g: g.scatter(Rock, 6), ValueError, "room for 5"),
        (lambda g: g.place("R*3 . . ."), ValueError, "(0, 0) is full"),
        (lambda g: g.place("*12 . . ."), ValueError, "does not say who"),
        (lambda g: g.place("R+. . . ."), ValueError, ". is not one"),
        (lambda g: g.add(Rock, (4, 0)), IndexError, "off this"),
        (lambda g: g.add(Floor), ValueError, "background"),
        (lambda g: g.add("R"), TypeError, "is not one"),
        (lambda g: g.add(g.agents()[0]), ValueError, "two places"),
        (
            lambda g: g.update({g.agents()[1].replace(): None}),
            ValueError,
            "not on this board",
        ),
        (lambda g: g.update({g.copy().agents()[0]: None}), ValueError, "not on this"),
        (lambda g: g.update({Person(): None}), ValueError, "not on this board"),
        (lambda g: g.update([g.agents()[0]]), TypeError, "update() takes"),
        (lambda g: g.update({g.agents()[0]: 3}), TypeError, "update() asked"),
        (lambda g: g.update({g[0, 0]: Rock(), g[1, 0]: Rock()}), ValueError, "is full"),
        (lambda g: g.restore(row(capacity=3).snapshot()), ValueError, "does not fit"),
        (lambda g: g.place(g.copy()), ValueError, "only the top agent"),
        (lambda g: g.to_pattern(), ValueError, ".json"),
        (lambda g: save(g, "a.rle"), ValueError, ".json"),
        (lambda g: save(g, "a.cells"), ValueError, ".json"),
        (lambda g: save(g, "a.csv"), ValueError, ".json"),
    ],
)
def test_a_wrong_request_changes_nothing(attempt, builtin, words):
    game = row(capacity=2).place("A P*2 . .")
    before = game.agents(), game.rng.getstate(), game.census()
    with refused(builtin, words):
        attempt(game)
    assert (game.agents(), game.rng.getstate(), game.census()) == before


@pytest.mark.parametrize(
    ("tick", "builtin", "words"),
    [
        (lambda s: Move(east(s), s), ValueError, "(1, 0) is full"),
        (lambda s: Stay(s, born=[Rock(), Rock()]), ValueError, "(0, 0) is full"),
        (lambda s: Stay(s, others={east(s): Rock()}), ValueError, "(1, 0) is full"),
        (lambda s: Stay(s, born=Rock()), TypeError, "born=[Actor()]"),
        (lambda s: Stay(s, born=[Rock]), TypeError, "the class Rock"),
        (lambda s: Stay(s, born=[s]), ValueError, "two places"),
        (lambda s: Die(born=[Rock()] * 2), ValueError, "two places"),
        (lambda s: Stay(s, born=[Floor()]), ValueError, "background"),
        (lambda s: Stay(s, others={Person(): None}), ValueError, "not a cell of this"),
        (lambda s: Stay(s, others={s: None}), ValueError, "the agent itself"),
        (lambda s: s.controller.add(Rock), TypeError, "middle of a step"),
    ],
)
def test_a_wrong_result_changes_nothing(tick, builtin, words):
    game = row(tick, capacity=2).place("A P*2 . .")
    before = game.agents()
    with refused(builtin, words):
        game.step()
    assert (game.agents(), game.generation) == (before, 0)


def test_a_result_may_make_the_room_that_it_needs():
    def eat(s):
        return Move(east(s), s, others={first_east(s): None})

    assert_becomes(row(eat, capacity=2), "A P*2 . .", ". A+P . .")
    with refused(ValueError, "is full", "leave="):
        row(lambda s: Stay(s, born=[Rock()]), capacity=1).place("A").step()


def test_wrong_capacities():
    for capacity in (-1, 0):
        with refused(ValueError, "capacity", "at least 1"):
            row(capacity=capacity)
    with refused(TypeError, "capacity", "whole number"):
        row(capacity=2.5)
    with refused(ValueError, "capacity is for agents"):
        Controller(LifeCell, 3, 2, capacity=None)
    with refused(ValueError, "4,000,000"):
        row().scatter(Rock, 10**9)
    with refused(TypeError, "add() is for agents"):
        Life(3, 2).add(Rock)
    package("numba")
    with refused(ValueError, "use WaTor"):
        FastWaTor(3, 2, capacity=2)
    assert (
        FastWaTor(2, 1, {}).add(WaTor(1, 1, {}).place("f")[0, 0].replace()).population
        == 1
    )


# Random tick results, against a board that is a list of lists.


class Lists:
    """Each position is a list of [name, coins], in order of arrival."""

    def __init__(self, game):
        self.at = [[[a.name, a.coins] for a in cell.here()] for cell in game]

    def take(self, name):
        for there in self.at:
            there[:] = [entry for entry in there if entry[0] != name]

    def entry(self, name):
        return next(entry for there in self.at for entry in there if entry[0] == name)


@attrs.frozen
class Jostler(AgentCell):
    name: int = 0
    coins: int = 0

    def tick(self):
        game, rng = self.controller, self.rng
        game.turns.append(self.name)
        if len(game.turns) == game.fail_at:
            raise KeyboardInterrupt
        lists, others, born = game.lists, {}, []
        to = rng.choice(self.neighbours_of(Floor) or [None])
        for other in rng.sample(near := self.neighbours_of(Jostler), min(len(near), 2)):
            if rng.random() < 0.08:
                others[other] = None
                lists.take(other.name)
            else:
                others[other] = other.replace(coins=other.coins + 1)
                lists.entry(other.name)[1] += 1
        if rng.random() < 0.05:
            lists.take(self.name)
            return Die(others=others)
        if to is None or rng.random() < 0.3:
            lists.entry(self.name)[1] += 10
            return Stay(self.replace(coins=self.coins + 10), others=others)
        lists.take(self.name)
        there = lists.at[to.y * game.width + to.x]
        there.append([self.name, self.coins])
        if len(there) < 3 and rng.random() < 0.5:
            born = [self.replace(name=rng.getrandbits(60), coins=0)]
            there.append([born[0].name, 0])
        return Move(to, self, others=others, born=born, ground="trodden")


class Scrum(Controller):
    def __init__(self, seed, capacity, order):
        options = {"capacity": capacity, "order": order, "ground": Snow, "seed": seed}
        super().__init__(Floor, 4, 3, **options)
        for name in range(20):
            self.add(Jostler(name=name))
        self.turns, self.fail_at, self.lists = [], 0, Lists(self)


def seen(game):
    return [(a.x, a.y, a.name, a.coins, a.unique_id) for a in game.agents()]


@pytest.mark.parametrize("order", ["shuffled", "scan", "naive-scan", "random"])
@pytest.mark.parametrize("capacity", [None, 3])
@pytest.mark.parametrize("seed", range(4))
def test_random_results_agree_with_lists_and_can_be_undone(seed, capacity, order):
    game, twin, names = Scrum(seed, capacity, order), Scrum(seed, capacity, order), {}
    for _ in range(12):
        before, agents, game.turns = seen(game), game.agents(), []
        game.fail_at = random.Random(game.generation).randint(1, 6)
        with suppress(KeyboardInterrupt):
            game.step()
            break  # There were too few left for it to fail.
        assert (seen(game), game.agents(), game.turns) == (before, agents, [])
        game.fail_at = 0
        assert Lists(game.step()).at == game.lists.at
        assert seen(game) == seen(twin.step())
        assert game.population == game.count(Jostler) == sum(map(len, game.lists.at))
        assert all(
            names.setdefault(a.unique_id, a.name) == a.name for a in game.agents()
        )
        if order in ("shuffled", "scan"):  # Each has one turn, unless it is taken away.
            at_first = {name for _, _, name, _, _ in before}
            assert len(set(game.turns)) == len(game.turns)
            assert (
                at_first & {a.name for a in game.agents()}
                <= set(game.turns)
                <= at_first
            )
    assert game.generation > 3


@attrs.frozen
class Giver(AgentCell):
    """What it does depends on the order of arrival, and on a draw from the whole board."""

    coins: int = 0

    def tick(self):
        to = self.rng.choice(self.neighbours)
        other = (to.here(Giver) or [self.pick(Giver)])[0]
        gift = {} if other is self else {other: other.replace(coins=other.coins + 1)}
        return Move(to, self, others=gift, born=[Giver()] * self.chance(0.05))


def saved(game):
    save(game, "run.json")
    return load("run.json", [Floor, Giver, Snow])


def restored(game):
    snapshot = game.snapshot()
    return game.copy().step(2).restore(snapshot)


@pytest.mark.parametrize("copier", [*COPIERS, saved, restored])
@pytest.mark.parametrize("size", [0, 30])
def test_a_copy_goes_on_as_the_original_does(copier, size):
    game = Controller(Floor, 5, 3, capacity=None, ground=Snow, seed=2)
    game.scatter(Giver, size).step(3)[1, 1] = Floor(wear=4)
    twin = copier(game)
    assert twin.snapshot() == game.snapshot()
    assert twin[0, 0].controller is twin.ground[0, 0].controller is twin
    ours, theirs = (
        [(repr(a), a.unique_id) for a in g.step(5).agents()] for g in (game, twin)
    )
    assert ours == theirs
    assert twin[1, 1].wear == 4


def test_a_crowd_too_big_to_write_out_is_packed():
    game = Controller(Floor, 30, 20, capacity=40, seed=1).scatter(Giver, 12_000)
    assert saved(game).snapshot() == game.snapshot()


def test_clusters_histories_and_settling():
    game = row(lambda s: Move(east(s) or s, s), width=5).place("A*2+R R . P+R A")
    assert game.clusters(Rock) == [{(0, 0), (1, 0)}, {(3, 0)}]
    assert game.clusters(Floor) == [{(2, 0)}]
    assert len(game.clusters()) == 5
    game = row(lambda s: Move(east(s), s) if east(s) else Stay(s)).place("A*2 R . A")
    history = game.run(99, until="settled", per_agent={})
    assert (history.generations[-1], history["Actor"]) == (4, [3] * 5)
    assert history.agents["x"][-4:].count(3) == 3
