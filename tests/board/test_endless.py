"""The endless board, against Golly, a stepper on sets, and a fixed board that is big enough."""

import pickle
from collections import Counter
from functools import cached_property
from pathlib import Path

import attrs
import numpy as np
import pytest

from automata import (
    AgentCell,
    Box,
    Controller,
    Cycle,
    Elementary,
    FastController,
    FastWaTor,
    Fish,
    Life,
    LifeCell,
    Move,
    Pattern,
    StateCell,
    Stay,
    Triangles,
    assert_becomes,
    explain,
    find_cycle,
    load,
    moore,
    parse_rule,
    save,
)
from automata.display.players.player import Player
from automata.mistakes import in_geometry
from automata.models import ant_on_ground, epidemic, schelling
from automata.models.brians_brain import BriansBrain
from automata.models.floor import Floor
from automata.models.forest_fire import Forest
from tests.files.runs.seeing import assert_goes_on_alike, reloaded
from tests.helpers import MOORE, command, golly, package, refused
from tests.interrupts import interrupted_at_each_line

on_both = pytest.mark.parametrize("controller", [Controller, FastController])


def filled(game):
    blank = game._grid.catalogue.blank
    return {cell.position: cell.state for cell in game if cell.state != blank}


def life_on_a_set(alive):
    counts = Counter((x + dx, y + dy) for x, y in alive for dx, dy in MOORE)
    return {p for p, n in counts.items() if n == 3 or (n == 2 and p in alive)}


@on_both
def test_life_equals_a_stepper_with_no_board_and_cells_keep_their_positions(controller):
    game = controller(LifeCell, 5, 3, boundary="endless").place("r-pentomino")
    assert (game.width, game.height) == (5, 3)
    alive, held = set(filled(game)), game[2, 1]
    for steps in 1, 1, 7, 30, 60:
        for _ in range(steps):
            alive = life_on_a_set(alive)
        assert set(filled(game.step(steps))) == alive
        assert (held.position, held.alive) == ((2, 1), (2, 1) in alive)
        assert game[2, 1] is held
        assert held.neighbours[0].position == (1, 0)
    assert min(alive) < (0, 0)
    assert game.to_pattern().origin == tuple(map(min, zip(*alive, strict=True)))


def test_a_file_with_no_board_is_endless_and_one_that_names_a_board_keeps_it():
    Path("r.rle").write_text("x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!")
    game = load("r.rle")
    assert (game.width, game.height, game.step(1103).population) == (67, 67, 116)
    save(game, "later.rle")
    assert load("later.rle").step(400).population == 116
    assert "1103, 116 alive" in command("run", "r.rle", "-n", "1103").stdout
    assert (
        "67x67, generation 1103, 174"
        in command("run", "r.rle", "-n", "1103", "--size", "67x67").stdout
    )
    Path("r.rle").write_text("x = 3, y = 3, rule = B3/S23:T9,7\nb2o$2o$bo!")
    assert load("r.rle").step(99).width == 9


@pytest.mark.parametrize(
    ("rule", "algorithm"),
    [
        ("B36/S23", "QuickLife"),
        ("B2/S34H", "QuickLife"),
        ("B2-a3/S12", "QuickLife"),
        ("345/2/4", "Generations"),
        ("R2,C0,M1,S6..11,B7..9,NM", "Larger than Life"),
    ],
)
def test_other_rules_equal_golly(rule, algorithm):
    soup = Life(14, 11, seed=5).randomise().to_pattern()
    Path("in.rle").write_text(attrs.evolve(soup, rule=rule).to_rle())
    assert load("in.rle").step(90).to_pattern() == golly("in.rle", 90, algorithm)


class FarSighted(LifeCell):
    """It looks past its neighbourhood, and further still if it has seen something."""

    def next_state(self):
        return self.neighbour(5, 0).alive and not self.neighbour(-9, 3).alive


class Gossip(LifeCell):
    def next_state(self):
        return sum(m.alive for n in self.neighbours for m in n.neighbours) in (1, 3)


class Wide(LifeCell):
    def next_state(self):
        return sum(n.alive for n in self.neighbours_in(moore(3))) == 2


class Heat(StateCell[float]):
    blank = 20.0

    def next_state(self):
        return sum(n.state for n in self.neighbours) / 8


class Stripes(StateCell[int]):
    blank = 0

    def next_state(self):
        x, y = self.position
        west = self.neighbour(1, 1)
        return (x * 7 + y + west.x) % 5 + 1 if west.state else 0


class TwoMoves(LifeCell):
    stages = ("west", "north", "west")

    def west(self):
        return self.neighbour(1, 0).alive

    def north(self):
        return self.neighbour(0, 1).alive


@on_both
@pytest.mark.parametrize(
    ("rule", "value"),
    [
        (FarSighted, 1),
        (Gossip, 1),
        (Wide, 1),
        (Heat, 90.0),
        (TwoMoves, 1),
        (BriansBrain, 1),
    ],
)
def test_any_rule_equals_a_torus_that_it_never_gets_round(controller, rule, value):
    if controller is FastController and rule in (Gossip, Wide):
        rule = parse_rule("R3,C0,M0,S2..2,B2..2,NM")
    game, torus = (
        controller(rule, 3, 2, boundary="endless"),
        Controller(rule, 70, 60, boundary="torus"),
    )
    game.place([[value, value]], at=(1, 1)), torus.place([[value, value]], at=(36, 31))
    expected = {
        (x - 35, y - 30): state for (x, y), state in filled(torus.step(6)).items()
    }
    assert expected
    assert filled(game.step(6)) == (
        pytest.approx(expected) if rule is Heat else expected
    )


@on_both
def test_a_rule_sees_its_true_position(controller):
    game = controller(Stripes, 2, 2, boundary="endless").place([[1]], at=(0, 0))
    for n in range(1, 30):
        assert filled(game.step()) == {(-n, -n): (-7 * n - n + 1 - n) % 5 + 1}


@pytest.mark.parametrize(
    ("small", "large", "shift"),
    [
        (Triangles(3, 2, corners=True), Triangles(60, 30, corners=True), (30, 14)),
        (Box(3, 2, 2), Box(15, 14, 13), (6, 6, 6)),
    ],
)
def test_triangles_and_boxes_can_be_endless(small, large, shift):
    class Spark(LifeCell):
        def next_state(self):
            return self.live_neighbours() == 1

    game, fixed = (
        Life(space=small, rule=Spark, boundary="endless"),
        Life(space=large, rule=Spark),
    )
    game[(0,) * len(shift)] = fixed[shift] = True
    expected = {tuple(np.subtract(p, shift)) for p in filled(fixed.step(4))}
    assert set(filled(game.step(4))) == expected
    assert_goes_on_alike(game, reloaded(game, [Spark]), 1)


def test_a_line_stays_one_row():
    row = Elementary(90, 1, boundary="endless").place("O").step(63)
    assert (row.height, row.population) == (
        1,
        64,
    )  # A row of Pascal's triangle, all odd.
    with refused(IndexError, "y from 0 to 0"):
        row[0, 1]
    with refused(ValueError, "does not fit"):
        row.place("block")


def test_langtons_ant_builds_its_highway():
    game = Controller(Floor, 1, 1, boundary="endless", ground=ant_on_ground.Tile)
    ant = game.add(ant_on_ground.Ant).step(10_500).agents()[0]
    (x, y), black = ant.position, game.ground.population
    later = game.step(10 * 104).agents()[0]
    assert (abs(later.x - x), abs(later.y - y)) == (20, 20)
    assert (game.ground.population - black, ant.position) == (120, (x, y))


@attrs.frozen
class Flea(AgentCell):
    hops: int = 0

    def tick(self):
        return Move(self.neighbour(-11, 2), self.replace(hops=self.hops + 1))


@pytest.mark.parametrize("capacity", [1, None])
def test_agents_leap_and_keep_their_ids(capacity):
    game = Controller(Floor, 3, 2, boundary="endless", capacity=capacity, seed=1)
    first = game.add(Flea, (0, 0)).add(Flea, (0, 1)).agents()
    found = [(a.unique_id, a.position, a.hops) for a in game.step(9).agents()]
    assert found == [(1, (-99, 18), 9), (2, (-99, 19), 9)]
    assert [agent.position for agent in first] == [(0, 0), (0, 1)]
    assert_goes_on_alike(game, reloaded(game, [Flea]))


def test_a_background_that_takes_turns_spreads():
    class Soil(AgentCell):
        def tick(self):
            return Stay(Moss() if isinstance(self.neighbour(1, 0), Moss) else self)

    class Moss(AgentCell):
        pass

    game = Controller(Soil, 1, 1, boundary="endless", order="scan").add(Moss).step(30)
    assert [moss.position for moss in game.agents()] == [(x, 0) for x in range(-30, 1)]


def test_ground_with_a_rule_spreads():
    game = Controller(Floor, 1, 1, boundary="endless", ground=LifeCell)
    game.ground.place("glider", at=(0, 0))
    start = filled(game.ground)
    assert set(filled(game.step(60).ground)) == {(x + 15, y + 15) for x, y in start}


def test_picking_an_empty_cell_does_not_make_it_grow_for_ever():
    restless = schelling.Blue.with_params(wish=2)
    town = Controller(schelling.Vacant, 6, 5, boundary="endless", seed=1).scatter(
        restless, 20
    )
    size = town.step().width, town.height
    assert (town.step(40).width, town.height, town.population) == (*size, 20)


@on_both
def test_looking_changes_nothing_and_writing_makes_room(controller):
    game = controller(LifeCell, 5, 3, boundary="endless").place("blinker")
    far = game[-(10**9), 7]
    assert (far.position, far.alive) == ((-(10**9), 7), False)
    assert "birth" in explain(game, 2, 0)
    assert "stay dead" in explain(game, -4, -4)
    with refused(ValueError, "game[position] = value"):
        far.alive = True
    with refused(Exception, "'maybe'"):
        game[40, 40] = "maybe"
    assert (game.width, game.height) == (5, 3)
    game[-7, 20] = True
    game.place("block", at=(30, -9)).place(np.ones((1, 2), int), at=(-20, 0))
    assert set(filled(game)) == {
        *[(1, 1), (2, 1), (3, 1), (-7, 20), (-20, 0), (-19, 0)],
        *[(30, -9), (31, -9), (30, -8), (31, -8)],
    }
    assert (
        controller(LifeCell, 2, 2, boundary="endless")
        .place("pulsar")
        .step(3)
        .population
        == 48
    )


@on_both
def test_snapshots_and_cycles_do_not_go_by_the_size(controller):
    game = controller(LifeCell, 3, 1, boundary="endless").place("blinker")
    assert find_cycle(game) == Cycle(0, 2)
    assert len({game.snapshot(), game.step(2).snapshot(), game.step().snapshot()}) == 2
    glider = controller(LifeCell, 3, 3, boundary="endless").place("glider")
    assert glider.snapshot() != glider.step(4).snapshot()
    with refused(ValueError, "has not repeated"):
        find_cycle(glider, 60)
    assert_becomes(
        controller(LifeCell, 3, 3, boundary="endless"), "...\nOOO\n...", ".O.\n.O.\n.O."
    )


@on_both
def test_a_run_with_chance_goes_on_alike_from_any_copy(controller):
    rule = epidemic.Person.with_params(infection=0.4)
    game = controller(rule, 4, 3, boundary="endless", seed=1).scatter("INFECTED", 5)
    start, player = game.snapshot(), Player(game)
    end = game.copy().step(25)
    for _ in range(25):
        player.step()
    assert str(game) == str(end)
    for _ in range(25):
        player.back()
    assert (game.width, game.snapshot()) == (4, start)
    assert str(end.copy().restore(start).step(25)) == str(end) == str(game.step(25))
    assert str(game.restore(start).restore(end.snapshot())) == str(end)
    assert_goes_on_alike(game, reloaded(game))
    assert_goes_on_alike(game, pickle.loads(pickle.dumps(game)))


def test_a_snapshot_that_is_refused_loses_nothing():
    game = Life(3, 3, boundary="endless").place("glider").step(40)
    before = str(game)
    with refused(ValueError, "states"):
        game.restore(Controller(BriansBrain, 2, 2, boundary="endless").snapshot())
    assert str(game) == before


class Rain(LifeCell):
    def next_state(self):
        return self.y == 0


class Spring(LifeCell):
    def next_state(self):
        return self.neighbour(1, 0).alive or self.position in [(0, 0), (1, 1), (5, 4)]


@on_both
def test_a_spring_anywhere_on_the_first_board_is_heard(controller):
    game = controller(Spring, 6, 5, boundary="endless").step(20)
    assert set(filled(game)) == {
        (x - n, y) for x, y in [(0, 0), (1, 1), (5, 4)] for n in range(20)
    }


def rolls(test):
    return type("Dice", (LifeCell,), {"next_state": lambda cell: test(cell.rng)})


@pytest.mark.parametrize(
    "test",
    [
        lambda rng: rng.randint(1, 6) == 3,
        lambda rng: rng.randrange(1000) == 7,
        lambda rng: 0.5 < rng.random() < 0.501,
        lambda rng: rng.choice("abcde") == "c",
        lambda rng: rng.gauss(0, 1) > 6,
    ],
)
def test_sprouting_by_any_sort_of_chance_is_refused(test):
    with refused(ValueError, "may become True"):
        Life(6, 5, rolls(test), boundary="endless").step()


@pytest.mark.parametrize("decorate", [attrs.define, lambda cls: cls])
def test_a_step_that_does_not_count_leaves_no_cached_answers(decorate):
    @decorate
    class Planner(LifeCell):
        @cached_property
        def far(self):
            return self.neighbour(6, 0)

        @cached_property
        def first_count(self):
            return self.live_neighbours()

        def next_state(self):
            return self.first_count > 0 or bool(self.far and self.far.alive)

    game = Life(9, 9, Planner, boundary="endless").place("O", at=(2, 2))
    fixed = Life(60, 9, Planner).place("O", at=(52, 2))
    assert set(filled(game.step(7))) == {(x - 50, y) for x, y in filled(fixed.step(7))}


@on_both
def test_a_history_has_a_total_that_does_not_jump(controller):
    game = controller(Heat, 3, 2, boundary="endless").place([[29.0]])
    assert game.run(14)["total"] == pytest.approx([9] * 15)


def test_a_cell_beyond_the_edge_gives_no_false_answers():
    game = Controller(Floor, 3, 2, boundary="endless", ground=LifeCell)
    far = game[-1, 0]
    assert (far.ground.position, far.ground.occupant, far.here()) == ((-1, 0), None, [])
    for ask in far.ground.live_neighbours, lambda: far.neighbour(1, 0):
        with refused(ValueError, "no neighbours yet", "explain()"):
            ask()
    assert "far out in blank space" in explain(game, 5000, 5000)


class Dawn(LifeCell):
    def next_state(self):
        return self.generation == 3


class Weeds(AgentCell):
    def tick(self):
        return Stay(Fish() if self.chance(1e-9) else self)


class Scout(AgentCell):
    def tick(self):
        cell = self
        while cell := cell.neighbour(1, 0):
            pass
        return Stay(self)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda **o: Life(rule="B0/S8", **o), "will become True"),
        (lambda **o: FastController("B0/S8", **o), "will become True"),
        (lambda **o: Controller(Forest, **o), "may become 'tree'"),
        (lambda **o: FastController(Forest, **o), "may become 'tree'"),
        (lambda **o: Controller(Floor, ground=Forest, **o), "under Forest"),
        (lambda **o: Controller(Weeds, **o), "may return Stay"),
        (lambda **o: Life(rule=Dawn, **o).step(5), "will become True"),
        (lambda **o: Life(rule=Rain, **o).step(), "by where they are"),
        (lambda **o: FastController(Rain, **o).step(), "by where they are"),
        (lambda **o: Controller(Floor, **o).add(Scout).step(), "more than 64 cells"),
        (
            lambda **o: (
                Controller(Forest.with_params(growth=0), **o)
                .step()
                .set_params(growth=1e-9)
                .step()
            ),
            "may become",
        ),
    ],
)
def test_a_rule_that_would_fill_the_plane_is_refused(make, words):
    with refused(ValueError, words, 'boundary="fixed"'):
        make(width=6, height=5, boundary="endless")


def test_fast_wator_is_not_endless():
    package("numba")
    with refused(ValueError, "use WaTor"):
        FastWaTor(9, 9, boundary="endless")


def test_at_the_limit_the_last_whole_generation_is_kept(monkeypatch):
    monkeypatch.setattr(in_geometry, "MAX_CELLS", 1500)
    game = Life(3, 3, boundary="endless").place("glider")
    alive = set(filled(game))
    with refused(ValueError, "cannot grow any more", "1,500") as caught:
        game.run(999)
    assert caught.value.history.generations[-1] == game.generation > 20
    for _ in range(game.generation):
        alive = life_on_a_set(alive)
    assert set(filled(game)) == alive


@pytest.mark.slow
def test_ctrl_c_while_it_grows_leaves_a_whole_board(monkeypatch):
    monkeypatch.setattr("automata.board.endless.growing.SPARE", 0)

    class Creeper(AgentCell):
        neighbourhood = Elementary(0, 1).cell_type.neighbourhood

        def tick(self):
            return Move(self.neighbour(-1, 0), self, ground=True)

    def make():
        options = {"neighbourhood": Creeper.neighbourhood, "capacity": 2, "seed": 1}
        ground = Elementary(204, 1).cell_type
        game = Controller(Floor, 6, 1, boundary="endless", ground=ground, **options)
        return game.add(Creeper, (2, 0))

    for game in interrupted_at_each_line(make, Controller.step):
        game.step(3 - game.generation)
        assert [a.position for a in game.agents()] == [(-1, 0)]
        assert set(filled(game.ground)) == {(1, 0), (0, 0), (-1, 0)}


def test_after_generation_can_add_far_away_and_is_undone_whole():
    class Sower(Life):
        def after_generation(self):
            self.place("block", at=(-30 * self.generation, 0))
            assert self.generation < 3

    game = Sower(2, 2, boundary="endless")
    with pytest.raises(AssertionError):
        game.step(5)
    assert (game.generation, game.population) == (2, 8)
    assert game.to_pattern() == Pattern(
        {(x, y): 1 for x in (0, 1, 30, 31) for y in (0, 1)}
    )
