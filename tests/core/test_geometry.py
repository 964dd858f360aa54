"""Other neighbourhoods, boundaries and sorts of state."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from automata import (
    Boundary,
    Controller,
    Life,
    Neighbourhood,
    StateCell,
    hexagonal,
    line,
    moore,
    save,
    von_neumann,
)
from tests.helpers import refused

offsets = st.sets(st.tuples(st.integers(-4, 4), st.integers(-4, 4)), max_size=6)
shapes = st.sampled_from(
    [moore(2), von_neumann(3), hexagonal(), line(2)]
) | offsets.map(Neighbourhood)


@given(
    shapes,
    st.integers(1, 11),
    st.integers(1, 10),
    st.sampled_from(["fixed", "torus", "mirror"]),
)
def test_neighbours_agree_with_numpys_padding(shape, width, height, boundary):
    mode = {"fixed": "constant", "torus": "wrap", "mirror": "symmetric"}[boundary]
    padded = np.pad(np.arange(1, width * height + 1).reshape(height, width), 4, mode)
    first = Life(width, height, boundary=boundary, neighbourhood=shape)
    for cell, other in zip(first, Life(width, height, boundary=boundary), strict=True):
        expected = [
            padded[cell.y + 4 + dy, cell.x + 4 + dx] for dx, dy in shape.offsets
        ]
        for found in (cell.neighbours, other.neighbours_in(shape)):
            assert [n.y * width + n.x + 1 for n in found] == list(
                filter(None, expected)
            )


def test_the_sizes_of_the_shapes():
    assert list(map(len, [moore(3), von_neumann(3), hexagonal(), line(3)])) == [
        48,
        24,
        6,
        6,
    ]


def test_a_boundary_that_points_off_the_board():
    class Leaky(Boundary):
        def locate(self, x, y, width, height):
            return x % width, y

    with refused(ValueError, "Leaky.locate()", "(2, -1)"):
        Life(3, 2, boundary=Leaky())


@pytest.mark.parametrize(
    ("blank", "values", "printed", "census"),
    [
        (0, [0, 3, 3, 250], "  0   3   3 250", {"0": 1, "3": 2, "other": 1}),
        (
            0.0,
            [0.0, 0.125, -1.5, 2.0],
            " 0.00  0.12 -1.50  2.00",
            {"blank": 1, "other": 3},
        ),
        ((0, 0), [(0, 0), (1, 2), (3, 4), (0, 0)], "□ ■ ■ □", {"blank": 2, "other": 2}),
    ],
)
def test_unlimited_states_are_printed_and_counted(blank, values, printed, census):
    game = Controller(type("Rule", (StateCell,), {"blank": blank}), 4, 1)
    for x, value in enumerate(values):
        game[x, 0] = value
    assert (str(game), game.census()) == (printed, census)
    with refused(ValueError, "'3' is not a state of Rule"):
        game[0, 0] = "3"


@pytest.mark.parametrize("suffix", ["rle", "csv"])
@pytest.mark.parametrize(("blank", "state"), [(0.0, 0.5), (0, -1), ((0, 0), (1, 2))])
def test_states_that_a_file_could_not_bring_back_are_refused(blank, state, suffix):
    game = Controller(type("Rule", (StateCell,), {"blank": blank}), 2, 1).scatter(
        state, 1
    )
    with refused(ValueError, "whole state numbers"):
        save(game, f"board.{suffix}")
