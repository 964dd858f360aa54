"""The ground under the agents: when it changes, and what it shares with them."""

import copy
import pickle

import numpy as np
import pytest

from automata import (
    AgentCell,
    Controller,
    Die,
    LifeCell,
    Move,
    StateCell,
    Stay,
    WaTor,
    sweep,
    von_neumann,
)
from tests.helpers import alive, independent_step, refused, rows
from tests.learners import Empty, Forest, Lawn, Mower, Soil, Tally, garden


@pytest.mark.parametrize(
    ("result", "ground"),
    [
        (lambda me: Stay(me, ground="short"), "w.w"),
        (lambda me: Move(me.neighbour(1, 0), me, ground="short"), "ww."),
        (lambda me: Die(ground="short"), "w.w"),
        (lambda me: Die(), "www"),
    ],
)
def test_the_ground_changes_where_the_turn_ends(result, ground):
    class Goat(AgentCell):
        tick = result

    game = garden("w w w", Goat)
    game[1, 0] = Goat()
    assert rows(game.step().ground) == [ground]


def test_the_next_agent_sees_the_change_and_the_ground_steps_last():
    class Doubling(StateCell):
        blank = 0

        def next_state(self):
            return self.state * 2

    class Copier(AgentCell):
        def tick(self):
            left = self.neighbour(-1, 0)
            return Stay(self, ground=left.ground.state + 1 if left else 1)

    game = Controller(Empty, 3, 1, ground=Doubling, order="scan").scatter(Copier, 3)
    assert np.asarray(game.step().ground).tolist() == [[2, 4, 6]]


def test_a_false_state_is_a_change_too():
    class Eraser(AgentCell):
        def tick(self):
            return Stay(self, ground=0)

    for ground in (LifeCell, Tally):
        game = Controller(Empty, 3, 2, ground=ground).scatter(Eraser, 6)
        game.ground.randomise(1)
        assert game.step().ground.population == 0


@pytest.mark.parametrize("order", ["shuffled", "scan", "naive-scan"])
def test_the_ground_is_synchronous_with_its_own_neighbourhood(order):
    ocean = WaTor(
        9, 7, ground=LifeCell, neighbourhood=von_neumann(), order=order, seed=1
    )
    before = alive(ocean.ground.randomise())
    assert alive(ocean.step().ground) == independent_step(before, 9, 7, torus=True)
    assert (len(ocean[0, 0].neighbours), len(ocean[0, 0].ground.neighbours)) == (4, 8)
    assert ocean.ground.generation == ocean.ground[0, 0].generation == 1
    assert (ocean.ground.rng, ocean.ground.seed) == (ocean.rng, 1)


def test_each_layer_can_find_the_other():
    game = garden("w . M\nM w .")
    assert [cell.ground for cell in game] == list(game.ground)
    assert [c.occupant for c in game.ground] == [None, None, *game.agents(), None, None]
    assert [(agent.x, agent.y) for agent in game.agents(Mower)] == [(2, 0), (0, 1)]
    assert game.agents(Empty) == []


def test_parameters_can_be_set_through_either_controller():
    game = Controller(Empty, 4, 3, ground=Forest.with_params(growth=0))
    assert game.set_params(Forest, growth=1).copy().step().ground.count("tree") == 12
    game.ground.set_params(growth=0)
    assert (game.step().ground.population, Forest.growth) == (0, 0.2)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_has_its_own_ground_with_the_same_fields(duplicate):
    game = garden("M □ ■", ground=Soil)
    game.ground[1, 0].damp = 0.5
    twin, ground = duplicate(game), duplicate(game.ground)
    game.ground.clear()
    game.ground[1, 0].damp = 0
    assert (str(twin), twin[1, 0].ground.damp) == ("M □ ■", 0.5)
    assert (str(ground), type(ground[0, 0].occupant)) == ("□ □ ■", Mower)


def test_a_snapshot_has_the_ground_and_fits_only_a_board_like_its_own():
    game = garden("M w w")
    start = game.snapshot()
    game.ground[2, 0] = "short"
    assert game.snapshot() != start
    assert str(game.step().restore(start)) == "M w w"
    bare, other = Controller(Empty, 3, 1), garden(". T .", ground=Forest)
    for board, snapshot in [(bare, start), (game, bare.snapshot()), (other, start)]:
        before = repr(board)
        with refused(ValueError, "Restore"):
            board.restore(snapshot)
        assert repr(board) == before


def test_a_board_has_not_settled_while_its_ground_changes():
    game = Controller(Empty, 5, 5, ground=LifeCell)
    game.ground.place("OO\nO.")
    assert game.run(9, until="settled")["alive"] == [3, 4, 4]


def test_a_history_and_a_sweep_have_both_censuses():
    history = garden("M w w").run(2)
    assert history.to_dict() == {
        "generation": [0, 1, 2],
        "Empty": [2, 2, 2],
        "Mower": [1, 1, 1],
        "short": [1, 2, 3],
        "long": [2, 1, 0],
    }
    table = sweep(lambda row, seed: garden(row), {"row": ["M w w w"]}, 1, 2, workers=1)
    assert (table["Mower"], table["long"]) == ([1], [1])
    with refused(ValueError, "'long'", "Rename"):
        garden("M w").run(1, measure={"long": id})


def test_a_state_and_a_kind_with_one_name_are_counted_apart():
    class Wood(Lawn):
        states = ("Bare", "Tree")

    class Tree(AgentCell):
        pass

    class Seed(AgentCell):
        def tick(self):
            return Stay(Tree())

    history = garden("S w w", Seed, ground=Wood).run(1)
    assert (history["Tree"], history["Tree (ground)"]) == ([0, 1], [2, 2])
