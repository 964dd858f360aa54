"""Networks, and a learner's own spaces, which a board keeps as networks."""

from enum import Enum
from itertools import count, product
from math import exp
from random import Random
from statistics import mean

import pytest

from automata import Controller, Life, Network, Space, moore
from automata.models.network_epidemic import Contact, random_graph
from automata.models.voter import Voter, small_world
from tests.core.spaces.samples import Ring
from tests.helpers import MOORE, ROOT, independent_step, package, python, refused


def near(cell):
    return [other.position for other in cell.neighbours]


def test_life_on_a_graph_that_is_a_torus_equals_life_on_the_torus():
    graph = {
        (x, y): [((x + dx) % 13, (y + dy) % 9) for dx, dy in MOORE]
        for y, x in product(range(9), range(13))
    }
    network = Life(space=Network(graph), seed=2).randomise()
    torus = Life(13, 9, boundary="torus", seed=2).randomise()
    alive = {cell.position for cell in network if cell.alive}
    for _ in range(30):
        alive = independent_step(alive, 13, 9, torus=True)
        for game in network, torus:
            assert {cell.position for cell in game.step() if cell.alive} == alive
    assert alive


def test_an_epidemic_reaches_the_share_that_theory_gives():
    share = 0.5
    for _ in range(100):  # It solves s = 1 - exp(-R s), where R is 4 x 0.5.
        share = 1 - exp(-2 * share)
    assert round(share, 3) == 0.797

    def final_size(seed):
        space = Network(random_graph(10_000, 4, Random(seed)))
        game = Controller(Contact, space=space, seed=seed).scatter("infected", 20)
        game.run(200, until=lambda game: not game.count("infected"))
        return game.count("recovered") / 10_000

    assert mean(map(final_size, range(4))) == pytest.approx(share, abs=0.012)


def test_voters_agree_in_the_end_as_often_as_they_began():
    """The chance that blue wins is its share of the ends of the links."""
    friends = small_world(12, 0.3, Random(1))
    assert all(a in friends[b] for a in friends for b in friends[a])
    wins = 0
    for seed in range(400):
        game = Controller(Voter, space=Network(friends), seed=seed)
        for person in range(4):
            game[person] = "blue"
        game.run(999, until=lambda game: game.population in (0, 12))
        wins += game.population // 12
    ends = [len(friends[person]) for person in range(12)]
    assert wins / 400 == pytest.approx(sum(ends[:4]) / sum(ends), abs=0.07)


def test_any_hashable_nodes_one_way_links_and_hermits():
    colour = Enum("Colour", "RED")
    nodes = ["b", 0, (1, 2), frozenset({3}), colour.RED, None, 2.5]
    graph = {node: nodes[n + 1 : n + 3][::-1] for n, node in enumerate(nodes)}
    game = Life(space=Network(graph))
    assert [cell.position for cell in game] == nodes
    assert {node: near(game[node]) for node in nodes} == graph
    assert [n.position for n in game["b"].neighbours_in(moore(2))] == [
        (1, 2),
        0,
        colour.RED,
        frozenset({3}),
    ]
    game[1, 2] = True
    assert repr(game[1, 2]) == "<LifeCell at (1, 2): alive>"


@pytest.mark.parametrize("sort", ["Graph", "DiGraph", "MultiGraph", "MultiDiGraph"])
def test_networkx_graphs_are_copied(sort):
    graph = getattr(package("networkx"), sort)([("c", "a"), ("a", "b"), ("a", "b")])
    game = Life(space=Network(graph))
    expected = {node: list(graph.neighbors(node)) for node in graph}
    graph.add_edge("c", "b")
    assert [(cell.position, near(cell)) for cell in game] == list(expected.items())


SEEDED = """
from automata import Controller, Space
from automata.models.voter import Voter
from tests.core.spaces.samples import town
class Club(Space):
    def positions(self): return set("abcdefghij")
    def neighbours(self, position): return set("abcdefghij") - {position}
for space in town(), Club():
    print(Controller(Voter, space=space, seed=1).randomise().step(2))
"""


def test_a_seed_repeats_in_any_process():
    runs = [
        python("-c", SEEDED, env={"PYTHONHASHSEED": n, "PYTHONPATH": str(ROOT)})
        for n in "123"
    ]
    assert "hermit" in runs[0].stdout == runs[1].stdout == runs[2].stdout


def space_of(positions, neighbours=lambda p: [], centre=lambda p: None):
    methods = {"positions": positions, "neighbours": neighbours, "centre": centre}
    return type("Mine", (Space,), {n: staticmethod(m) for n, m in methods.items()})()


def test_a_space_is_asked_only_when_the_board_is_built():
    links = {1: [2], 2: [1], 3: []}
    game = Life(space=space_of(links.keys, links.get))
    links[1].append(3)
    assert near(game[1]) == near(game.copy()[1]) == [2]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Network({"a": ["b"]}), "'a' has the neighbour 'b', which is not one"),
        (lambda: Network({"ann": "bo", "bo": []}), "as in ['bo']"),
        (lambda: Network({1: 2, 2: 1}), "Give them as a list"),
        (lambda: Network({(0, 0): [[0, 0]]}), "Write it as a tuple"),
        (lambda: Network([(1, 2), (2, 3)]), "networkx.Graph(...)"),
        (lambda: Network({}), "has none"),
        (lambda: Network({1: [], 2: []}, {1: (0, 0)}), "The place to draw 2 is None"),
        (lambda: Network({1: []}, {1: (0, 0, 0)}), "two numbers"),
        (lambda: Network({1: []}, len), "The layout is a dictionary"),
        (lambda: space_of(lambda: 5), "Mine.positions() returned 5"),
        (lambda: space_of(lambda: [1, 1]), "the position 1 twice"),
        (lambda: space_of(lambda: [[0, 1]]), "must be hashable"),
        (lambda: space_of(count), "4,000,000"),
        (
            lambda: space_of(lambda: range(3), lambda p: [p + 1]),
            "In Mine, 2 has the neighbour 3",
        ),
        (lambda: space_of(lambda: range(3), lambda p: None), "[] if there are none"),
        (lambda: space_of(lambda: range(3), centre=lambda p: p), "The place to draw 0"),
    ],
)
def test_a_wrong_graph_or_space_is_refused(make, words):
    with refused(Exception, words):
        Life(space=make())


def test_an_american_centre_is_not_ignored():
    class Dots(Space):
        positions, neighbours, center = Ring.positions, Ring.neighbours, Ring.centre

    with refused(TypeError, "spells that as centre"):
        Life(space=Dots())


def test_a_missing_node_is_named():
    game = Life(space=Network({"a": [], "b": []}))
    assert ("a" in game, game["a"] in game, "z" in game) == (True, True, False)
    for node in "z", 0, ["a"]:
        with refused(IndexError, f"no position {node!r}", "'a', 'b'"):
            game[node]
