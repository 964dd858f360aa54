"""The five guarantees, on random boards whose agents use all that a tick result can do."""

import pickle
from collections import Counter

import pytest
from attrs import frozen
from hypothesis import given
from hypothesis import strategies as st

from automata import AgentCell, Controller, Die, Move, StateCell, Stay, explain
from automata.display.players.player import Player
from tests.learners import Empty

turns, births, fuse = [], [], []


def burn():
    """Raise an error when a lit fuse has burnt down, wherever that may be."""
    if fuse and not fuse.pop():
        raise ZeroDivisionError


class Coins(StateCell[int]):
    """Each cell passes all its coins to the right, if the board goes on that way."""

    blank = 0

    def next_state(self):
        burn()
        self.chance(0.5)
        left, right = self.neighbour(-1, 0), self.neighbour(1, 0)
        comes_in = left.state if left and left.x != self.x else 0
        return comes_in + (0 if right and right.x != self.x else self.state)


@frozen
class Trader(AgentCell):
    coins: int = 3

    def tick(self):
        burn()
        turns.append(self.unique_id)
        near = [cell for cell in dict.fromkeys(self.neighbours) if cell is not self]
        self.rng.shuffle(near)
        me, others = self, {}
        to = near.pop() if near and self.chance(0.6) else None
        for other in near[:2]:
            if me.coins and isinstance(other, Trader):
                others[other] = self.rng.choice([Trader, Miser])(coins=other.coins + 1)
            elif me.coins and self.chance(0.3):
                others[other] = self.replace(coins=1)
                births.append(other)
            else:
                continue
            me = me.replace(coins=me.coins - 1)
        if to is not None:
            me = me.replace(coins=me.coins + to.ground.state)
            return Move(to, me, leave=to, ground=0, others=others)
        if self.chance(0.2):
            return Die(ground=self.ground.state + me.coins, others=others)
        return Stay(me, others=others)


class Miser(Trader):
    pass


class Market(Controller):
    def after_generation(self):
        for trader in self.agents()[:1]:  # The first is taxed, onto the ground.
            self.ground[trader.x, trader.y] = trader.ground.state + trader.coins
            self[trader.x, trader.y] = trader.replace(coins=0)
        burn()


@st.composite
def markets(draw):
    """Return a function that makes one random board, as often as it is called."""
    size = draw(st.integers(1, 6)), draw(st.integers(1, 5))
    controller = draw(st.sampled_from([Controller, Market]))
    options = {
        "order": draw(st.sampled_from(["shuffled", "scan", (Miser, Trader)])),
        "boundary": draw(st.sampled_from(["fixed", "torus"])),
        "seed": draw(st.integers(0, 999)),
    }

    def make():
        game = controller(Empty, *size, ground=Coins, **options)
        game.ground.randomise({1: 0.3, 2: 0.3})
        return game.randomise({Trader: 0.4, Miser: 0.2})

    return make


def everything(game):
    cells = [(repr(cell), cell.unique_id, cell.ground.state) for cell in game]
    return game.generation, cells, game.census(), game.rng.getstate()


def coins(game):
    return sum(a.coins for a in game.agents()) + sum(c.state for c in game.ground)


@given(markets())
def test_one_turn_each_with_no_coin_lost_and_no_id_shared(make):
    """Coins would also be lost if a cell of ground saw a neighbour's new state."""
    game = make()
    total, ever = coins(game), set()
    for _ in range(6):
        before = {agent.unique_id for agent in game.agents()}
        ever |= before
        turns.clear(), births.clear()
        after = [agent.unique_id for agent in game.step().agents()]
        assert Counter(turns) == Counter(before)
        assert len(set(after)) == len(after) == game.population
        assert len(set(after) - before) == len(set(after) - ever) == len(births)
        assert None not in after
        assert coins(game) == total


@given(markets())
def test_a_seed_repeats_the_run_whatever_is_looked_at(make):
    watched = make()
    for _ in range(4):
        repr(watched), watched.snapshot(), Player(watched).frame()
        explain(watched, 0, 0), explain(watched.ground, 0, 0)
        watched[0, 0].tick(), watched.ground[0, 0].next_state()
        watched.step()
    assert everything(watched) == everything(make().step(4))


@given(markets(), st.integers(0, 90))
def test_an_error_leaves_the_last_whole_generation(make, length):
    game = make()
    fuse[:] = [False] + [True] * length
    with pytest.raises(ZeroDivisionError):
        game.step(200)
    assert everything(game) == everything(make().step(game.generation))
    assert everything(game.step(2)) == everything(make().step(game.generation))


@given(markets())
def test_a_copy_a_pickle_and_a_snapshot_go_on_alike(make):
    game = make().step(2)
    twins, snapshot = [game.copy(), pickle.loads(pickle.dumps(game))], game.snapshot()
    expected = everything(game.step(4))
    for twin in [*twins, game.restore(snapshot)]:
        assert everything(twin.step(4)) == expected
