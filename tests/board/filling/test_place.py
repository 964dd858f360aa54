"""Putting patterns, pictures, lists and arrays on a board."""

import numpy as np
import pytest

from automata import Life, Pattern
from tests.helpers import alive, rows


@pytest.mark.parametrize(
    "glider",
    [
        "glider",
        " GLI-der ",
        "bo$2bo$3o!",
        "\n    .O.\n    ..O\n    OOO\n    ",
        ".#\r\n..#\r\n###",
        [".O.", "..O", "OOO"],
        [[0, 1, 0], [0, 0, 1], [1, 1, 1]],
        np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]], bool),
        np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]], float),
        Pattern.named("glider"),
        {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)},
    ],
)
def test_place_takes_many_things_and_centres_them(glider):
    assert alive(Life(7, 5).place(glider)) == {(3, 1), (4, 2), (2, 3), (3, 3), (4, 3)}


def test_a_pattern_adds_and_a_picture_replaces():
    assert Life(3, 3).randomise(1).place("glider").population == 9
    assert Life(3, 3).randomise(1).place(".O.\n..O\nOOO").population == 5


def test_place_wraps_on_a_torus():
    game = Life(4, 3, boundary="torus").place("block", at=(3, -1))
    assert rows(game) == ["O..O", "....", "O..O"]
