"""plot(): histories and plain lists as lines."""

import io

import numpy as np
import pytest
from matplotlib.figure import Figure

from automata import (
    WaTor,
    plot,
)
from tests.helpers import refused
from tests.pixels import soup


def test_a_plot_has_the_cells_own_colours():
    history, ax = WaTor(12, 9, seed=1).run(5), Figure().subplots()
    assert plot(history, ax=ax) is ax
    assert [(c.get_label(), c.get_color(), list(c.get_ydata())) for c in ax.lines] == [
        ("Fish", "#56b4e9", history["Fish"]),
        ("Shark", "#f0841c", history["Shark"]),
    ]
    phase = plot(history, "Shark", against="Fish", ax=Figure().subplots())
    assert (phase.get_xlabel(), phase.get_ylabel()) == ("Fish", "Shark")
    assert list(phase.lines[0].get_xdata()) == history["Fish"]


def test_a_second_plot_on_the_same_axes_keeps_the_first_in_the_legend():
    ax = plot({"now": [1, 2]}, ax=Figure().subplots())
    ax.axhline(0)
    legend = plot({"later": [2, 3]}, ax=ax).get_legend()
    assert [text.get_text() for text in legend.get_texts()] == ["now", "later"]


def test_a_plot_of_plain_lists():
    ax = plot(
        {"a": [3, None, 1], "b": (n * n for n in range(2))}, ax=Figure().subplots()
    )
    assert [list(curve.get_xdata()) for curve in ax.lines] == [[0, 1, 2], [0, 1]]
    assert np.array_equal(ax.lines[0].get_ydata(), [3, np.nan, 1], equal_nan=True)
    ax = plot({"y": np.array([4, 9]), "x": [2, 3]}, against="x", ax=Figure().subplots())
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("x", "y")
    assert [curve.get_xydata().tolist() for curve in ax.lines] == [[[2, 4], [3, 9]]]


@pytest.mark.parametrize(
    ("lists", "against", "words"),
    [
        ({"x": [1, 2], "y": [1]}, "x", "the 1 numbers of 'y' against the 2 of 'x'"),
        ({"shift": [1]}, "shfit", "Did you mean 'shift'?"),
        ({"Fish": 360}, None, "360, not a list of numbers"),  # A census, not a history.
        ({"y": "123"}, None, "not a list of numbers"),
        ({"y": {1: 5}}, None, "not a list of numbers"),
        ({"y": [[1, 2]]}, None, "not a list of numbers"),
    ],
)
def test_lists_that_cannot_be_plotted(lists, against, words):
    with refused(Exception, words):
        plot(lists, against=against)


def test_a_name_in_a_plot_is_not_taken_for_maths():
    ax = plot(
        soup().run(2, measure={r"_$\oops$": lambda game: 1}), ax=Figure().subplots()
    )
    ax.figure.savefig(io.BytesIO())
    assert ax.get_legend().get_texts()[0].get_text() == r"_$\oops$"
