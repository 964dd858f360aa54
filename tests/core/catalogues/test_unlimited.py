"""Boards whose class has too many states to list."""

import pytest

from automata import Controller
from tests.helpers import refused
from tests.learners import Heat, Tally, Wind


@pytest.mark.parametrize(
    ("cell_type", "values", "printed", "census"),
    [
        (Tally, [0, 3, 3, 250], "  0   3   3 250", {"0": 1, "3": 2, "other": 1}),
        (
            Heat,
            [0.0, 0.125, -1.5, 2.0],
            " 0.00  0.12 -1.50  2.00",
            {"blank": 1, "other": 3},
        ),
        (Wind, [(0, 0), (1, 2), (3, 4), (0, 0)], "□ ■ ■ □", {"blank": 2, "other": 2}),
    ],
)
def test_unlimited_states_are_printed_and_counted(cell_type, values, printed, census):
    game = Controller(cell_type, 4, 1)
    for x, value in enumerate(values):
        game[x, 0] = value
    assert (str(game), game.census()) == (printed, census)
    with refused(ValueError, f"'3' is not a state of {cell_type.__name__}"):
        game[0, 0] = "3"
