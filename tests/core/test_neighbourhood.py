"""The shapes of neighbourhood that come with the package."""

from automata import hexagonal, line, moore, von_neumann


def test_the_sizes_of_the_shapes():
    assert list(map(len, [moore(3), von_neumann(3), hexagonal(), line(3)])) == [
        48,
        24,
        6,
        6,
    ]
