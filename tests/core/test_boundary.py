"""Boundaries that learners write."""

from automata import Boundary, Life
from tests.helpers import refused


def test_a_boundary_that_points_off_the_board():
    class Leaky(Boundary):
        def locate(self, x, y, width, height):
            return x % width, y

    with refused(ValueError, "Leaky.locate()", "(2, -1)"):
        Life(3, 2, boundary=Leaky())
