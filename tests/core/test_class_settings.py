"""The neighbourhood and the order that a class names are the ones that it gets."""

import pytest

from automata import (
    AgentCell,
    Controller,
    FastController,
    FastWaTor,
    Fish,
    Life,
    LifeCell,
    Move,
    Pattern,
    Stay,
    check_rule,
    evolve,
    explain,
    line,
    moore,
    rule_string,
    von_neumann,
)
from tests.files.runs.seeing import reloaded
from tests.helpers import package, refused


class Floor(AgentCell):
    pass


class Mouse(AgentCell):
    pass


class Hawk(AgentCell):
    neighbourhood = moore(3)


class Owl(AgentCell):
    neighbourhood = moore()


@pytest.mark.parametrize(
    ("kind", "on_the_usual_board", "on_a_cross"),
    [
        (Mouse, 8, 4),
        (Hawk, 48, 48),
        (Owl, 8, 8),
        (type("Chick", (Hawk,), {}), 48, 48),
        (Mouse.with_params(neighbourhood=line(2)), 4, 4),
    ],
)
def test_a_kinds_neighbours(kind, on_the_usual_board, on_a_cross):
    for shape, count in (None, on_the_usual_board), (von_neumann(), on_a_cross):
        game = Controller(Floor, 9, 7, neighbourhood=shape).place([[kind]])
        for board in game, game.copy(), reloaded(game, [Floor, kind]):
            agent = board[4, 3]
            assert len(agent.neighbours) == len(agent.neighbours_of(Floor)) == count
        assert explain(game, 4, 3).count(" .") >= count


def test_the_controller_overrules_what_a_kind_shares_with_the_background():
    class Square(AgentCell):
        neighbourhood = von_neumann()

    class Rook(Square):
        pass

    game = Controller(Square, 9, 7, neighbourhood=moore(2)).place([[Rook]])
    assert len(game[4, 3].neighbours) == len(game[3, 3].neighbours) == 24


class Fuse(LifeCell):
    neighbourhood = line()
    order = "scan"

    def next_state(self):
        return self.alive or self.live_neighbours() > 0


def burnt(game):
    return game.place("O", at=(0, 0)).step().population


def test_a_rules_order():
    assert burnt(Life(6, 1, Fuse)) == burnt(reloaded(Life(6, 1, Fuse), Fuse)) == 6
    assert burnt(Life(6, 1, Fuse, order="synchronous")) == 2
    assert burnt(Life(6, 1, Fuse.with_params(order="synchronous"))) == 2
    field = Controller(Floor, 6, 1, ground=Fuse)
    field.ground[0, 0] = True
    assert field.step().ground.population == 6
    with refused(ValueError, "order cannot change"):
        Life(6, 1, Fuse).set_params(order="shuffled")
    with refused(ValueError, "Did you mean 'shuffled'"):
        Life(6, 1, Fuse.with_params(order="shufled"))


def test_a_rules_order_on_arrays():
    package("numba")
    assert burnt(FastController(Fuse, 6, 1)) == 6
    with refused(ValueError, "overrides order"):
        FastWaTor(6, 4, {type("Cod", (Fish,), {"order": "scan"}): 1})


def test_a_rule_with_an_order_is_not_taken_for_the_one_that_has_none():
    class Hasty(LifeCell):
        order = "scan"

    with refused(AssertionError, "order 'scan'"):
        check_rule(Hasty, "B3/S23")
    with refused(ValueError, "order is 'scan'"):
        rule_string(Hasty)
    with refused(ValueError, "order is 'scan'"):
        evolve(Pattern.named("glider"), 4, rule=Hasty)


class Runner(AgentCell):
    order = "naive-scan"

    def tick(self):
        ahead = self.neighbour(1, 0)
        return Move(ahead, self) if ahead else Stay(self)


def test_a_kinds_order():
    def track(**options):
        return Controller(Floor, 4, 1, **options).place([[Runner]], at=(0, 0))

    assert str(track().step()) == ". . . R"
    assert str(reloaded(track(), [Floor, Runner]).step()) == ". . . R"
    assert str(track(order="shuffled").step()) == ". R . ."
    with refused(ValueError, "Runner and Crawler", "order="):
        track().scatter(type("Crawler", (AgentCell,), {"order": "scan"}), 1).step()


def test_kinds_in_an_order_may_be_given_by_name():
    turns = []

    class Slow(AgentCell):
        order = ("Quick", "Slow")

        def tick(self):
            turns.append(type(self).__name__)
            return Stay(self)

    class Quick(Slow):
        pass

    Controller(Floor, 5, 3).scatter(Slow, 6).scatter(Quick, 6).step()
    assert turns == ["Quick"] * 6 + ["Slow"] * 6


@pytest.mark.parametrize("value", [3, ("rock", "paper"), None])
def test_an_order_of_another_sort_is_the_learners_own(value):
    game = Life(5, 3, type("Mine", (LifeCell,), {"order": value})).place("blinker")
    assert game.set_params(order=value).step().population == 3
