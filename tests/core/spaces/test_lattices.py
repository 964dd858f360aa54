"""Triangles and boxes, against neighbours that are worked out from their corners."""

from itertools import product

import pytest

from automata import (
    Boundary,
    Box,
    Controller,
    Life,
    LifeCell,
    Rectangle,
    Triangles,
    hexagonal,
    moore,
    von_neumann,
)
from tests.helpers import refused


def corners_of(x, y, width, height, wraps):
    """Return a triangle's corners, in half sides across and rows down."""
    base, tip = (y + 1, y) if (x + y) % 2 == 0 else (y, y + 1)
    points = {(x - 1, base), (x + 1, base), (x, tip)}
    return {(a % width, b % height) for a, b in points} if wraps else points


def touching_triangles(width, height, shared, wraps=False):
    cells = {
        p: corners_of(*p, width, height, wraps)
        for p in product(range(width), range(height))
    }
    return {
        p: {q for q in cells if q != p and len(cells[p] & cells[q]) >= shared}
        for p in cells
    }


def touching_cubes(sizes, measure, radius, wraps):
    cells = list(product(*map(range, sizes)))

    def apart(p, q):
        gaps = [abs(a - b) for a, b in zip(p, q, strict=True)]
        return measure(
            [min(g, n - g) if wraps else g for g, n in zip(gaps, sizes, strict=True)]
        )

    return {p: {q for q in cells if 0 < apart(p, q) <= radius} for p in cells}


class Mixed(LifeCell):
    def next_state(self):
        return self.live_neighbours() % 3 == 1 + self.alive


def assert_is_the_board(game, expected):
    found = {cell.position: [n.position for n in cell.neighbours] for cell in game}
    assert {p: set(others) for p, others in found.items()} == expected
    assert all(len(others) == len(expected[p]) for p, others in found.items())
    assert all(p in found[q] for p in found for q in found[p])
    alive = {cell.position for cell in game.randomise(0.4) if cell.alive}
    for _ in range(6):
        alive = {
            p for p in expected if len(expected[p] & alive) % 3 == 1 + (p in alive)
        }
        assert {cell.position for cell in game.step() if cell.alive} == alive != set()


@pytest.mark.parametrize("corners", [False, True])
@pytest.mark.parametrize(
    ("width", "height", "boundary"), [(11, 5, "fixed"), (10, 6, "torus")]
)
def test_triangles_equal_an_independent_stepper(width, height, boundary, corners):
    space = Triangles(width, height, corners=corners)
    game = Life(space=space, rule=Mixed, boundary=boundary, seed=1)
    expected = touching_triangles(
        width, height, 1 if corners else 2, boundary == "torus"
    )
    assert max(map(len, expected.values())) == (12 if corners else 3)
    assert_is_the_board(game, expected)


@pytest.mark.parametrize("boundary", ["fixed", "torus"])
@pytest.mark.parametrize("radius", [1, 2])
@pytest.mark.parametrize(("shape", "measure"), [(moore, max), (von_neumann, sum)])
def test_a_box_equals_an_independent_stepper(shape, measure, radius, boundary):
    options = {"boundary": boundary, "neighbourhood": shape(radius), "seed": 1}
    game = Life(space=Box(7, 6, 5), rule=Mixed, **options)
    assert_is_the_board(
        game, touching_cubes((7, 6, 5), measure, radius, boundary == "torus")
    )


def test_a_radius_among_triangles_counts_moves():
    near = touching_triangles(15, 9, 2)
    for position in (7, 4), (8, 4):
        within_two = {r for q in near[position] for r in near[q] | {q}} - {position}
        cell = Life(space=Triangles(15, 9))[position]
        assert {n.position for n in cell.neighbours_in(moore(2))} == within_two


def test_positions_and_sizes():
    game = Life(space=Box(5, 4, 3), boundary="torus")
    cell = game[-1, 1, 2]
    assert (cell.position, cell.x, cell.y, game.width, game.height) == (
        (4, 1, 2),
        4,
        1,
        5,
        4,
    )
    assert repr(cell) == "<LifeCell at (4, 1, 2): dead>"
    with refused(IndexError, "(1, 1, 3) is off this 5x4x3 board", "z from 0 to 2"):
        Life(space=Box(5, 4, 3))[1, 1, 3]
    with refused(TypeError, "three numbers"):
        game[1, 1]
    with refused(ValueError, "The depth must be at least 1"):
        Box(5, 4, 0)


def test_a_rectangle_is_a_space_like_the_others():
    by_space = Life(space=Rectangle(7, 5), boundary="torus", seed=1).randomise()
    by_size = Life(7, 5, boundary="torus", seed=1).randomise()
    assert by_space.step(3).snapshot() == by_size.step(3).snapshot()
    assert by_space.clear().place("glider").population == 5


def test_a_subclass_that_overrides_a_method_is_obeyed():
    class Downhill(Box):
        def neighbours(self, position):
            return [p for p in super().neighbours(position) if p[2] > position[2]]

    game = Life(space=Downhill(5, 4, 3), boundary="torus")
    assert {n.position[2] for n in game[0, 0, 1].neighbours} == {2}
    assert len(game[0, 0, 1].neighbours) == 9


class Cylinder(Boundary):
    def locate(self, x, y, width, height):
        return (x % width, y) if 0 <= y < height else None


@pytest.mark.parametrize(
    ("space", "options", "words"),
    [
        (Triangles(9, 4), {"boundary": "torus"}, "even width"),
        (Triangles(8, 4), {"boundary": "mirror"}, "would not fit"),
        (Box(3, 3, 3), {"boundary": Cylinder()}, "Write a Space"),
        (Box(3, 3, 3), {"neighbourhood": hexagonal()}, "Use moore() or von_neumann()"),
        (Box(3, 3, 3), {"neighbourhood": moore(200)}, "limit of 30"),
        (Box(200, 200, 200), {}, "4,000,000"),
        (Box, {}, "with brackets"),
        ({1: [2], 2: []}, {}, "space=Network(graph)"),
        (Box(3, 3, 3), {"width": 3, "height": 3}, "either a width and a height"),
        (None, {"width": {1: [2], 2: []}}, "space=Network(graph)"),
        (None, {}, "either a width and a height"),
        (None, {"width": Box(3, 3, 3)}, "space=Box"),
    ],
)
def test_what_makes_no_board_is_refused(space, options, words):
    with refused(Exception, words):
        Controller(LifeCell, space=space, **options)
