"""Arrays going in and out: states that are numbers, fields, and masks."""

from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from attrs import frozen

from automata import Controller, FastController, Life, Pattern, StateCell, WaTor, save
from tests.helpers import refused

both = pytest.mark.parametrize("controller", [Controller, FastController])


class Still(StateCell):
    def next_state(self):
        return self.state


def rule(**members):
    return type("Rule", (Still,), members)


class Grade(IntEnum):
    LOW = 1
    HIGH = 2


LISTS = [(1, -1), (1, 2, 3, 4, 5), (10, 20, 30), (0, 2, 1), (0.0, 0.5, 1.0), Grade]


@both
@pytest.mark.parametrize("states", [*LISTS, range(-2, 3), (True, False)], ids=str)
def test_an_array_holds_the_states_themselves(controller, states):
    rows = np.random.default_rng(1).choice(list(states), (3, 5))
    game = controller(rule(states=states), 5, 3).place(rows)
    assert [cell.state for cell in game] == rows.ravel().tolist()
    assert np.asarray(game).tolist() == rows.tolist()
    for what in game, game.values(), rows.tolist(), rows.astype(float):
        assert str(controller(game.cell_type, 5, 3).place(what)) == str(game)


@both
def test_a_number_that_is_not_a_state_is_pointed_at(controller):
    game = controller(rule(states=(1, -1)), 3, 2)
    with refused(ValueError, "(2, 1)", "0 is not a state", "1 or -1"):
        game.place(np.array([[-1, -1, -1], [1, 1, 0]]))
    assert game.population == 0
    with refused(ValueError, "(1, 0)", "no state number -1"):
        controller(rule(states="ab"), 3, 2).place(np.array([[1, -1]]))
    with refused(ValueError, "(1, 0)", "NaN", "masked_invalid"):
        controller(rule(blank=0.0), 3, 2).place(np.array([[1, np.nan]]))


@both
def test_a_masked_number_is_blank(controller):
    heights = np.ma.masked_equal([[0, -9999, 3]], -9999)
    game = controller(rule(blank=20.5), 3, 1).place(heights)
    assert game.values().tolist() == [[0, 20.5, 3]]


@pytest.mark.parametrize("suffix", ["csv", "npy"])
@pytest.mark.parametrize("states", LISTS, ids=str)
def test_every_such_board_comes_back_from_a_file(states, suffix):
    cell_type, path = rule(states=states), Path(f"board.{suffix}")
    for state in states:
        game = Controller(cell_type, 3, 2).place([[state] * 3] * 2)
        save(game, path)
        assert str(Controller(cell_type, 3, 2).place(path)) == str(game)
        held = np.load(path) if suffix == "npy" else np.loadtxt(path, delimiter=",")
        assert held.tolist() == [[state] * 3] * 2


def test_a_file_of_state_numbers_from_an_older_release_still_opens():
    Path("old.csv").write_bytes(b"0,4,1\r\n2,0,0\r\n")
    game = Controller(rule(states=(1, 2, 3, 4, 5)), 3, 2).place(Path("old.csv"))
    assert game.values().tolist() == [[1, 5, 2], [3, 1, 1]]


def test_a_file_that_could_hold_either_says_how_to_ask_for_each():
    game, path = Controller(rule(states=(1, 2, 3, 4, 5)), 3, 2), Path("either.csv")
    path.write_text("1,4,1\n2,3,3\n")
    with refused(ValueError, "Line 1, column 1", "'# states'", "Pattern.load(path)"):
        game.place(path)
    assert game.place(Pattern.load(path)).values().tolist() == [[2, 5, 2], [3, 4, 4]]
    path.write_text("# states\n" + path.read_text())
    assert game.place(path).values().tolist() == [[1, 4, 1], [2, 3, 3]]
    with refused(ValueError, "holds states"):
        Pattern.load(path)


@frozen
class Land:
    height: float = 0.0
    trees: int = 2
    wet: bool = False


class Pair(NamedTuple):
    height: float = 0.0
    trees: int = 2
    wet: bool = False


@both
@pytest.mark.parametrize("record", [Land, Pair])
def test_one_field_is_set_and_the_others_stay(controller, record):
    game = controller(rule(blank=record()), 3, 2, boundary="torus")
    game.place(np.array([[5, 6]]), at=(2, 1), field="height")
    game.place([[7, 8, 9], [1, 0, 3]], field="trees")
    Path("wet.csv").write_text("1,0,0\n0,0,1\n")
    game.place(Path("wet.csv"), field="wet")
    assert game.values("height").tolist() == [[0, 0, 0], [6, 0, 5]]
    assert repr(game[2, 1].state) == repr(record(5.0, 3, True))
    assert repr(game[1, 0].state) == repr(record(0.0, 8, False))


@both
def test_a_part_of_a_tuple_is_a_field_too(controller):
    game = controller(rule(blank=(0.0, 1.0)), 2, 1).place("0.5 0.25", field=0)
    assert [cell.state for cell in game] == [(0.5, 1.0), (0.25, 1.0)]


def test_a_field_that_cannot_be_set():
    game, ones = Controller(rule(blank=Land()), 3, 3), np.ones((2, 2))
    with refused(KeyError, "'hieght'", "height"):
        game.place(ones, field="hieght")
    with refused(ValueError, "field='height'"):
        game.place(ones)
    with refused(ValueError, "A pattern has whole states"):
        game.place("glider", field="height")
    with refused(ValueError, "'high' is not one"):
        game.place([["high"]], field="height")
    with refused(ValueError, "True or False"):
        game.place(ones / 2, field="wet")
    with refused(KeyError, "no field"):
        Life(3, 3).place(ones, field="alive")
    with refused(TypeError, "game.ground"):
        WaTor(3, 3).place(ones, field="age")
