"""Which cells are neighbours, for any shape, size and boundary."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from automata import Life, Neighbourhood, hexagonal, line, moore, von_neumann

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


def test_neighbours_come_row_by_row_and_stop_at_a_fixed_edge():
    game = Life(5, 4)
    assert [(n.x, n.y) for n in game[2, 1].neighbours] == [
        *[(1, 0), (2, 0), (3, 0)],
        *[(1, 1), (3, 1)],
        *[(1, 2), (2, 2), (3, 2)],
    ]
    assert [(n.x, n.y) for n in game[4, 3].neighbours] == [(3, 2), (4, 2), (3, 3)]
    assert game[4, 3].neighbour(1, 0) is None


def test_von_neumann_on_a_torus():
    game = Life(5, 4, boundary="torus", neighbourhood=von_neumann())
    assert [(n.x, n.y) for n in game[0, 0].neighbours] == [
        (0, 3),
        (4, 0),
        (1, 0),
        (0, 1),
    ]
    assert game[-1, 4] is game[4, 0]


@pytest.mark.parametrize(
    ("size", "start", "population"), [(2, "OO", 2), (2, "OO\nOO", 0), (3, "OOO", 9)]
)
def test_tiny_tori_count_as_golly_does(size, start, population):
    assert (
        Life(size, size, boundary="torus").place(start).step().population == population
    )
