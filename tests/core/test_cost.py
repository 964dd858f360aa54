"""A step of agents does work in proportion to those that act, not to the board.

The work is counted in lines of Python, so the tests do not depend on the clock.
"""

import sys

import pytest

from automata import AgentCell, Controller, Stay
from automata.models import ant_on_ground
from automata.models.langtons_ant import Ant, Black, White


def lines_run(work):
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += event == "line"
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(previous)
    return count


class Spider(AgentCell):
    def tick(self):
        assert self.pick(Ant) is not None
        return Stay(self)


def floor(width, order=None):
    game = Controller(White, width, 30, order=order, seed=1)
    game[20, 15], game[0, 0] = Ant(), Black()
    return game


@pytest.mark.parametrize("order", ["shuffled", "scan", "naive-scan", (Ant,)])
def test_one_ant_is_no_more_work_on_a_big_board(order):
    small, large = floor(40, order), floor(400, order)
    floor(40, order).run(20)  # The first run of these classes has more to work out.
    assert lines_run(lambda: large.run(20)) <= 1.1 * lines_run(lambda: small.run(20))


def test_picking_a_rare_kind_does_not_search_the_board():
    small, large = floor(40).scatter(Spider, 1), floor(400).scatter(Spider, 1)
    assert lines_run(lambda: large.step(5)) <= 1.5 * lines_run(lambda: small.step(5))


def test_ground_with_no_rule_is_no_more_work_on_a_big_board():
    small, large = (
        ant_on_ground.scene(width, 30, ant_on_ground.Ant, ant_on_ground.Tile)
        for width in (40, 400)
    )
    assert lines_run(lambda: large.step(20)) <= 1.1 * lines_run(lambda: small.step(20))
