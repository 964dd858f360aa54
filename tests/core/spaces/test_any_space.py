"""All that should work in every space, and all that the gate refuses."""

import pickle

import attrs
import numpy as np
import pytest

from automata import (
    AgentCell,
    Controller,
    FastController,
    Fish,
    Life,
    LifeCell,
    Move,
    Network,
    Pattern,
    StateCell,
    WaTor,
    assert_becomes,
    explain,
    find_cycle,
    load,
    save,
    sweep,
)
from automata.models import boltzmann, epidemic, pasture, schelling
from automata.models.floor import Floor
from automata.models.voter import Voter
from tests.core.spaces.samples import SPACES, Ring, town
from tests.files.runs.seeing import assert_goes_on_alike, reloaded
from tests.helpers import package, refused


@pytest.fixture(params=SPACES)
def space(request):
    return SPACES[request.param]()


class Tide(StateCell[int]):
    states = range(3)
    stages = ("rise", "fall")

    def rise(self):
        return max([self.state, *(n.state for n in self.neighbours)])

    def fall(self):
        return self.state - 1 if self.state and self.chance(0.3) else self.state


@attrs.frozen
class Walker(AgentCell):
    steps: int = 0

    def tick(self):
        to = self.rng.choice(self.neighbours or [self])
        return Move(to, self.replace(steps=self.steps + 1), ground=2)


MODELS = {
    "life": lambda **o: Life(**o).randomise(),
    "epidemic": lambda **o: Controller(epidemic.Person, **o).scatter("INFECTED", 9),
    "schelling": lambda **o: Controller(schelling.Vacant, **o).randomise(
        {schelling.Blue: 0.4, schelling.Gold: 0.4}
    ),
    "wator": lambda **o: WaTor(**o),
    "scanned": lambda **o: WaTor(order="naive-scan", **o),
    "stages": lambda **o: Controller(Tide, order="scan", **o).scatter(2, 3),
    "crowds on ground": lambda **o: Controller(
        Floor, capacity=None, ground=Tide, **o
    ).scatter(Walker, 60),
}


@pytest.mark.parametrize("model", MODELS)
def test_a_run_repeats_through_copies_snapshots_and_files(space, model):
    game = MODELS[model](space=space, seed=3)
    start = game.snapshot()
    assert game.step(2).snapshot() != start
    for twin in game.copy, lambda: pickle.loads(pickle.dumps(game)):
        assert_goes_on_alike(game, twin(), 1)
    assert_goes_on_alike(game, reloaded(game, [Tide, Walker]), 1)
    again = MODELS[model](space=space, seed=4).restore(start)
    assert again.step(5).snapshot() == game.snapshot()
    for cell in game.cells[::7]:
        assert repr(cell.position) in explain(game, cell.position)
    assert again.step().snapshot() == game.step().snapshot()


def test_agents_go_only_along_links(space):
    game = Controller(Floor, space=space, capacity=None, ground=Tide, seed=1)
    table = (
        game.scatter(Walker, 9).run(5, per_agent={"at": lambda a: a.position}).agents
    )
    axes = [name for name in table if name in ("x", "y", "z")]
    written = zip(*map(table.get, axes), strict=True) if axes else table["position"]
    assert list(written) == table["at"]
    for before, after in zip(table["at"], table["at"][9:], strict=False):
        assert after in (space.neighbours(before) or [before])


def test_clusters_agree_with_networkx(space):
    nx, game = package("networkx"), Life(space=space, seed=1).randomise(0.3)
    graph = nx.Graph({p: space.neighbours(p) for p in space.positions()})
    alive = graph.subgraph(cell.position for cell in game if cell.alive)
    expected = set(map(frozenset, nx.connected_components(alive)))
    assert set(map(frozenset, game.clusters("alive"))) == expected


def test_a_scan_goes_in_the_order_of_the_positions():
    class Copier(LifeCell):
        def next_state(self):
            return self.alive or any(n.alive for n in self.neighbours)

    chain = {"c": [], "a": ["c"], "d": ["a"], "b": ["e"], "e": ["d"]}
    game = Life(space=Network(chain), rule=Copier, order="scan")
    game["c"] = True
    assert [cell.position for cell in game.step() if cell.alive] == list("cade")
    assert find_cycle(game).start == 2


def voters(space, seed):
    return Controller(Voter, space=space, seed=seed).randomise()


def test_a_sweep_over_spaces_is_the_same_on_two_workers():
    spaces = [make() for make in SPACES.values()]
    one, two = (
        sweep(voters, {"space": spaces}, generations=3, seeds=2, workers=n)
        for n in (1, 2)
    )
    assert (
        one["blue"]
        == two["blue"]
        == [
            voters(space, seed).step(3).population
            for space, seed in zip(one["space"], one["seed"], strict=True)
        ]
    )


def test_a_snapshot_does_not_fit_other_positions():
    with refused(ValueError, "does not fit this board, which is on triangles 10x4"):
        Life(space=SPACES["triangles"]()).restore(Life(10, 4).snapshot())
    assert Life(space=town()).snapshot() != Life(space=Ring(40)).snapshot()


def test_an_error_in_a_rule_names_the_node():
    class Picky(LifeCell):
        def next_state(self):
            return self.neighbours[0].alive

    with pytest.raises(IndexError, match="the Picky at 'hermit'"):
        Life(space=town(), rule=Picky).step()


@pytest.mark.parametrize(
    ("use", "instead"),
    [
        (lambda game: game.place("glider"), "game[position] = value"),
        (lambda game: game.place(Pattern.named("block")), "game[position] = value"),
        (lambda game: game.place(np.ones((1, 1))), "game[position] = value"),
        (lambda game: game.to_pattern(), "game[position] = value"),
        (lambda game: assert_becomes(game, "O", "."), "game[position] = value"),
        (lambda game: game.cells[0].neighbour(1, 0), "cell's neighbours"),
        (lambda game: save(game, "a.rle"), ".json"),
        (lambda game: save(game, "a.cells"), ".json"),
        (lambda game: save(game, "a.csv"), ".json"),
        (lambda game: save(game, "a.png", generations=3), "animate()"),
        (np.asarray, "cell.position"),
        (lambda game: game.values(), "cell.position"),
        (lambda game: Life(50, 50).place(game), "cell.position"),
    ],
)
def test_the_gate_says_what_to_do_instead(space, use, instead):
    with refused(TypeError, "so it cannot have", instead):
        use(Life(space=space))


def test_the_gate_for_arrays_and_for_coordinates(space):
    with refused(TypeError, "cannot have a FastController", "Use Controller"):
        FastController(LifeCell, space=space)
    game = Life(space=town())
    for use in (lambda: game.width, lambda: game["hermit"].x):
        with refused(TypeError, "on a network of 40 nodes"):
            use()
    for boundary in "torus", "endless":
        with refused(TypeError, "Leave it out"):
            Life(space=Ring(5), boundary=boundary)


def test_a_learners_own_position_is_left_alone():
    @attrs.frozen
    class Bead(Fish):
        position: float = 0.5

    ocean = WaTor(space=town(), population={Bead: 1}, seed=1).step(2)
    assert {bead.position for bead in ocean.agents()} == {0.5}
    assert "at 'house" in repr(ocean.agents()[0])


def test_the_gallerys_crowds_need_no_rectangle():
    game = Controller(Floor, space=Ring(12), capacity=None, seed=1)
    assert (
        sum(p.coins for p in game.scatter(boltzmann.Person, 30).step(9).agents()) == 30
    )
    field = Controller(
        Floor, space=Ring(40), capacity=None, ground=pasture.Turf, seed=1
    )
    assert field.scatter(pasture.Sheep(energy=9), 5).step(2).population >= 5


def test_a_saved_run_holds_a_space_without_its_class():
    class Keeper(Life):
        def __init__(self):
            super().__init__(space=Ring(9))
            self.other = town()

    game = reloaded(Keeper(), [Keeper])
    assert [n.position for n in game[0].neighbours] == [7, 8, 1, 2]
    assert game.other == town()
    assert game._grid.geometry.space.centre(0) == (1, 0)


def test_a_node_that_a_file_cannot_hold_is_refused():
    with refused(ValueError, "Network.nodes", "cannot be stored"):
        save(Life(space=Network({object(): []})), "run.json")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"house 1",', ""),
        ('"house 1"', '"house 2"'),
        ('"network"', '"ring"'),
        ('"eF', '"eG'),
    ],
)
def test_a_damaged_network_is_refused(tmp_path, old, new):
    save(Life(space=town()), path := tmp_path / "run.json")
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))
    with refused(ValueError, "damaged at space"):
        load(path)
