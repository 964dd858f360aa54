"""What is printed, and pasting it back."""

import enum
import textwrap

import pytest

from automata import Controller, Life, LifeCell, StateCell, WaTor
from tests.helpers import refused
from tests.learners import Forest, Heat, Signs, Soil, Tally


class Hand(enum.Enum):
    ROCK = 1
    PAPER = 2
    PEBBLE = 3


class Hands(StateCell):
    states = Hand


class Numbers(StateCell):
    states = range(14)


class SpaceForBlank(StateCell):
    states = "abc"
    symbols = " !$"


class Emoji(StateCell):
    states = "abc"
    symbols = ".🌲🔥"


BOARDS = {
    "life": lambda: Life(7, 4),
    "forest": lambda: Controller(Forest, 7, 4),
    "ocean": lambda: WaTor(7, 4, {}),
    "enum": lambda: Controller(Hands, 7, 4),
    "numbers": lambda: Controller(Numbers, 7, 4),
    "signs": lambda: Controller(Signs, 7, 4),
    "counter": lambda: Controller(Tally, 7, 4),
    "floats": lambda: Controller(Heat, 7, 4),
    "space": lambda: Controller(SpaceForBlank, 7, 4),
    "emoji": lambda: Controller(Emoji, 7, 4),
    "one symbol": lambda: Life(7, 4, LifeCell.with_params(symbol="@")),
}


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize(
    "printed",
    [str, repr, lambda game: textwrap.indent(f">>> game\n{game!r}\n", "    ")],
)
def test_whatever_was_printed_can_be_pasted_back(board, printed):
    game = board()
    game.rng.seed(1)
    game.randomise()
    assert game.population
    assert board().place(printed(game)).census() == game.census()
    assert str(board().place(printed(game))) == str(game)


def test_a_big_board_is_cut_to_the_terminal_around_what_is_alive():
    shown = repr(Life(200, 100).place("glider", at=(150, 70)))
    lines = shown.splitlines()
    assert len(lines) < 24
    assert max(map(len, lines)) <= 80
    assert shown.count("■") == 5
    assert lines[-1].startswith("… cut to 40x21")
    with refused(ValueError, "cut", "print()"):
        Life(200, 100).place(shown)


def test_short_reprs():
    game = Life(3, 3, Soil, boundary="torus").place("O")
    assert repr(game[1, 1]) == "<Soil at (1, 1): alive, damp=0.0>"
    assert len(repr(game.run(1000))) < 100
