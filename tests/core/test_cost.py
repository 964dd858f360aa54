"""A step of agents does work in proportion to those that act, not to the board.

The work is counted in lines of Python, so the tests do not depend on the clock.
"""

import random
import sys

import numpy as np
import pytest

from automata import AgentCell, Controller, LifeCell, Move, Stay, moore
from automata.core import neighbour_tables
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


class Hawk(AgentCell):
    def tick(self):
        assert len(self.neighbours_in(moore(3))) == 48
        return Move(self.neighbour(1, 1), self)


def test_a_second_neighbourhood_is_worked_out_only_where_it_is_asked_for():
    small, large = (
        Controller(White, width, 30, boundary="torus").place([[Hawk]], at=(5, 5))
        for width in (40, 400)
    )
    small.copy().step()
    assert lines_run(lambda: large.step(9)) <= 1.1 * lines_run(lambda: small.step(9))


def test_an_agent_that_roams_does_not_fill_a_table(monkeypatch):
    monkeypatch.setattr(neighbour_tables, "SPARE_LINKS", 480)
    game = Controller(White, 41, 30, boundary="torus").place([[Hawk]]).step(300)
    assert len(game._grid.places.tables._tables[moore(3)]) <= 11


@pytest.mark.parametrize(("rule", "value"), [(White, Ant), (LifeCell, True)])
def test_scattering_one_by_one_does_not_search_the_board(rule, value):
    def lines(width):
        game = Controller(rule, width, 30, seed=1).scatter(value, 1).scatter(value, 1)
        return lines_run(lambda: [game.scatter(value, 1) for _ in range(30)])

    assert lines(400) <= 1.2 * lines(40)


@pytest.mark.parametrize(("rule", "value"), [(White, Spider), (LifeCell, True)])
def test_scatter_counts_the_free_cells_row_by_row_whatever_came_before(rule, value):
    game, twin = Controller(rule, 9, 7, seed=5), random.Random(5)
    blank = rule if rule is White else False
    for turn in range(60):
        free = np.flatnonzero(np.asarray(game) == 0).tolist()
        expected = {free[rank] for rank in twin.sample(range(len(free)), turn % 3)}
        game.scatter(value, turn % 3)
        assert {*free} - {*np.flatnonzero(np.asarray(game) == 0)} == expected
        game[turn % 9, turn % 7] = blank
        if turn % 20 == 19:
            game.step() if rule is LifeCell else game.clear()


class Mover(AgentCell):
    def tick(self):
        twin = random.Random()
        twin.setstate(self.rng.getstate())
        cells = self.controller.cells
        guesses = (cells[twin.randrange(len(cells))] for _ in range(30))
        empty = [cell for cell in cells if type(cell) is White]
        expected = next((c for c in guesses if c in empty), None) or twin.choice(empty)
        assert self.pick(White) is expected
        return Move(expected, self)


def test_picking_on_a_board_that_is_nearly_full_draws_from_the_cells_in_order():
    game = Controller(White, 15, 12, seed=2).scatter(Mover, 177)
    assert game.step(2).population == 177
