"""game.clusters(), against NetworkX and boards that can be counted by eye."""

import pytest

from automata import (
    Controller,
    Creature,
    FastController,
    FastWaTor,
    Fish,
    Life,
    LifeCell,
    Neighbourhood,
    StateCell,
    Water,
    WaTor,
    hexagonal,
    moore,
    von_neumann,
)
from tests.helpers import package, refused

PICTURE = """
O..OO.O
.O..O.O
.......
O.....O
"""


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({}, [3, 2, 2, 1, 1]),
        ({"neighbourhood": von_neumann()}, [3, 2, 1, 1, 1, 1]),
        ({"boundary": "torus"}, [6, 3]),
        ({"boundary": "mirror"}, [3, 2, 2, 1, 1]),
    ],
)
def test_the_neighbourhood_and_the_boundary_decide_what_is_joined(options, sizes):
    found = Life(7, 4, **options).place(PICTURE).clusters(True)
    assert list(map(len, found)) == sizes
    assert {(3, 0), (4, 0), (4, 1)} in found


class Three(StateCell[str]):
    states = "abc"

    def next_state(self):
        return self.state


@pytest.mark.parametrize("make", [Controller, FastController])
@pytest.mark.parametrize("boundary", ["fixed", "torus"])
@pytest.mark.parametrize(
    "shape", [moore(), von_neumann(), hexagonal(), Neighbourhood([(2, 1), (0, -1)])]
)
def test_against_networkx(make, boundary, shape):
    nx = package("networkx")
    game = make(Three, 17, 11, boundary=boundary, neighbourhood=shape, seed=3)
    states = game.randomise({"b": 0.45, "c": 0.25}).values()
    graph = nx.empty_graph((x, y) for x in range(17) for y in range(11))
    for x, y in list(graph):
        for dx, dy in shape.offsets:
            u, v = (
                ((x + dx) % 17, (y + dy) % 11)
                if boundary == "torus"
                else (x + dx, y + dy)
            )
            if (u, v) in graph and states[v, u] == states[y, x]:
                graph.add_edge((x, y), (u, v))
    for value in [None, "a", "b"]:
        nodes = [(x, y) for x, y in graph if value in (None, states[y, x])]
        expected = nx.connected_components(graph.subgraph(nodes))
        found = game.clusters(value)
        assert sorted(map(sorted, found)) == sorted(map(sorted, expected))
        assert list(map(len, found)) == sorted(map(len, found), reverse=True)


def test_one_long_cluster_needs_no_recursion():
    assert list(map(len, FastController(LifeCell, 30_000, 1).clusters())) == [30_000]


@pytest.mark.parametrize("make", [WaTor, FastWaTor])
def test_a_kind_includes_its_subclasses(make):
    if make is FastWaTor:
        package("numba")
    ocean = make(6, 1, {}).place("f S . f f .")
    assert (
        ocean.clusters(Fish) == ocean.clusters("Fish") == [{(3, 0), (4, 0)}, {(0, 0)}]
    )
    assert ocean.clusters(Creature) == [{(0, 0), (1, 0)}, {(3, 0), (4, 0)}]
    assert ocean.clusters(Water) == [{(2, 0)}, {(5, 0)}]
    assert len(ocean.clusters()) == 5


@pytest.mark.parametrize("make", [Controller, FastController])
@pytest.mark.parametrize(
    ("blank", "a", "b"), [(0, 20, 30), (0.0, 0.5, 0.7), ((0,), (1,), (2,))]
)
def test_states_that_are_not_listed(make, blank, a, b):
    rule = type("Any", (StateCell,), {"blank": blank, "next_state": lambda s: s.state})
    game = make(rule, 5, 1).place([[a, a, b, blank, a]])
    assert game.clusters(a) == [{(0, 0), (1, 0)}, {(4, 0)}]
    assert game.clusters(blank) == [{(3, 0)}]
    assert len(game.clusters()) == 4


def test_wrong_requests():
    assert Life(3, 2).clusters("alive") == []
    with refused(ValueError, "'alve' is not a state"):
        Life(3, 2).clusters("alve")
    with refused(TypeError, "Give a kind"):
        WaTor(3, 2).clusters(Fish())
    with refused(ValueError, "10,000,000 cells"):
        FastController(LifeCell, 4000, 3000).clusters()
