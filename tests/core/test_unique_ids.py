"""Who keeps an id, and who keeps a turn, when agents are replaced."""

import pytest
from attrs import frozen

from automata import AgentCell, Controller, Cycle, Die, Move, Stay, WaTor, find_cycle
from tests.helpers import refused
from tests.learners import Empty


@frozen
class Box(AgentCell):
    weight: int = 0


def ids(game):
    return [cell.unique_id for cell in game]


# The row is: the actor (id 1), a box (id 2), a gap, and a box (id 3).
@pytest.mark.parametrize(
    ("result", "expected"),
    [
        (lambda me, box, gap, far: Stay(me.replace()), [1, 2, None, 3]),
        (lambda me, box, gap, far: Stay(Box()), [1, 2, None, 3]),
        (lambda me, box, gap, far: Stay(Empty()), [None, 2, None, 3]),
        (lambda me, box, gap, far: Move(gap, Box()), [None, 2, 1, 3]),
        (lambda me, box, gap, far: Move(box, me), [None, 1, None, 3]),
        (lambda me, box, gap, far: Move(box, me, box), [2, 1, None, 3]),
        (lambda me, box, gap, far: Move(box, me, box.replace()), [2, 1, None, 3]),
        (lambda me, box, gap, far: Move(box, me, Box()), [4, 1, None, 3]),
        (lambda me, box, gap, far: Move(gap, me, me.replace()), [4, 2, 1, 3]),
        (lambda me, box, gap, far: Move(gap, me, far.replace()), [4, 2, 1, 3]),
        (lambda me, box, gap, far: Move(gap, Box(), me), [1, 2, 4, 3]),
        (lambda me, box, gap, far: Move(box, box.replace(), me), [1, 2, None, 3]),
        (lambda me, box, gap, far: Move(box, me, others={gap: box}), [None, 1, 2, 3]),
        (lambda me, box, gap, far: Stay(me, others={box: Box()}), [1, 2, None, 3]),
        (
            lambda me, box, gap, far: Stay(me, others={box: me.replace()}),
            [1, 2, None, 3],
        ),
        (lambda me, box, gap, far: Stay(me, others={gap: me.replace()}), [1, 2, 4, 3]),
        (
            lambda me, box, gap, far: Stay(me, others={box: far, far: box}),
            [1, 3, None, 2],
        ),
        (
            lambda me, box, gap, far: Stay(me, others={gap: box.replace(), box: box}),
            [1, 2, 4, 3],
        ),
        (
            lambda me, box, gap, far: Stay(me, others={box: Box(), gap: box}),
            [1, 4, 2, 3],
        ),
        (lambda me, box, gap, far: Die(others={gap: me.replace()}), [None, 2, 4, 3]),
        (lambda me, box, gap, far: Die(others={box: Empty()}), [None, None, None, 3]),
    ],
)
def test_who_has_which_id_after_a_turn(result, expected):
    class Actor(AgentCell):
        def tick(self):
            return result(self, *(self.neighbour(dx, 0) for dx in (1, 2, 3)))

    game = Controller(Empty, 4, 1).place([[Actor, Box, Empty, Box]])
    assert ids(game.step()) == expected


def test_an_assignment_keeps_an_id_only_for_a_copy_of_what_it_replaces():
    game = Controller(Empty, 4, 1).place([[Box, Box, Empty, Empty]])
    game[0, 0] = game[0, 0].replace(weight=5)
    game[1, 0] = game.copy()[1, 0].replace()
    game[2, 0] = game[0, 0].replace()
    assert ids(game) == [1, 3, 4, None]
    assert sorted(ids(game.clear().scatter(Box(), 4))) == [5, 6, 7, 8]


def test_an_agent_from_an_earlier_generation_still_knows_its_id():
    ocean = WaTor(9, 7, seed=1)
    agents = ocean.agents()
    before = [agent.unique_id for agent in agents]
    ocean.step(5)
    assert [agent.unique_id for agent in agents] == before


@pytest.mark.parametrize("giver_first", [False, True])
def test_an_agent_that_others_change_has_one_turn_and_a_newborn_has_none(giver_first):
    @frozen
    class Counter(AgentCell):
        turns: int = 0
        gifts: int = 0

        def tick(self):
            return Stay(self.replace(turns=self.turns + 1))

    class Giver(AgentCell):
        def tick(self):
            gifts = {
                c: c.replace(gifts=c.gifts + 1) for c in self.neighbours_of(Counter)
            }
            births = {cell: Counter() for cell in self.neighbours_of(Empty)}
            return Stay(self, others=gifts | births)

    order = (Giver, Counter) if giver_first else (Counter, Giver)
    game = Controller(Empty, 4, 1, order=order).place([[Giver, Counter, Giver, Empty]])
    assert [(c.turns, c.gifts) for c in game.step().agents(Counter)] == [(1, 2), (0, 0)]


def test_a_background_that_takes_turns_keeps_its_turn_too():
    @frozen
    class Moss(AgentCell):
        height: int = 5

        def tick(self):
            return Stay(self.replace(height=self.height + 1))

    class Snail(AgentCell):
        def tick(self):
            return Stay(self, others={self.neighbour(1, 0): Moss(height=0)})

    game = Controller(Moss, 2, 1, order="scan").place([[Snail, Moss]]).step()
    assert (game[1, 0].height, ids(game)) == (1, [1, None])


def test_a_repeat_is_no_proof_if_the_rule_reads_ids_that_do_not_repeat():
    class Phoenix(AgentCell):
        def tick(self):
            if self.unique_id > 100:
                return Die()
            return Move(self.neighbour(1, 0), Empty(), leave=Phoenix())

    game = Controller(Empty, 2, 1).place([[Phoenix, Empty]])
    assert find_cycle(game) == Cycle(101, 1)
    with refused(ValueError, "reads unique_id"):
        find_cycle(game, limit=50)
