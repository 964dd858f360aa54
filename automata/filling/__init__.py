"""Filling: from what a user gave to place, randomise or scatter, to changes of a grid."""

from automata.filling.placing import place
from automata.filling.whole_board import clear, randomise, scatter

__all__ = ["clear", "place", "randomise", "scatter"]
