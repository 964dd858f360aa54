"""Each model of the gallery against its known value."""

import ast
from math import sinh
from statistics import mean

import numpy as np
import pytest

import automata
from automata import Controller, Elementary, Life, Pattern, rule_string
from automata.cli.sources import Request
from automata.files import loading
from automata.models import (
    brians_brain,
    day_and_night,
    epidemic,
    falling_sand,
    forest_fire,
    gray_scott,
    highlife,
    ising,
    langtons_ant,
    lenia,
    sandpile,
    schelling,
    seeds,
    waves,
    wireworld,
)
from automata.models.gallery import GALLERY
from tests.helpers import ROOT, command


@pytest.mark.parametrize("name", GALLERY)
def test_a_model_runs_by_name_and_uses_no_private_door(name):
    result = command("run", name, "-n", "2", "--seed", "1", "--out", "model.png")
    assert "generation 2" in result.stdout
    source = ROOT / (GALLERY[name].scene.__module__.replace(".", "/") + ".py")
    for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("automata"):
            # The rules that a rule string can name are kept beside the notation.
            is_a_rule = node.module.startswith("automata.rules.families")
            assert is_a_rule or {a.name for a in node.names} <= set(automata.__all__)
        if isinstance(node, ast.Attribute):
            assert not node.attr.startswith("_") or node.attr.endswith("__")


def test_all_256_elementary_rules():
    every_triple = [0, 0, 0, 1, 0, 1, 1, 1]  # On a ring, each of the eight occurs once.
    triples = [
        "".join(str(every_triple[(x + d) % 8]) for d in (-1, 0, 1)) for x in range(8)
    ]
    for number in range(256):
        row = Elementary(number, 8, boundary="torus").place([every_triple]).step()
        digits = f"{number:08b}"[::-1]
        assert [int(cell.alive) for cell in row] == [
            int(digits[int(t, 2)]) for t in triples
        ]


def test_the_centre_column_of_rule_30():
    history = (
        Elementary(30, 41)
        .place("O")
        .run(19, measure={"c": lambda row: row[20, 0].alive})
    )
    assert "".join(str(int(bit)) for bit in history["c"]) == "11011100110001011001"


@pytest.mark.parametrize("cars", [10, 30, 50, 80])
def test_the_flow_of_rule_184(cars):
    road = Elementary(184, 100, boundary="torus", seed=1).scatter(True, cars).step(100)
    assert sum(c.alive and not c.neighbour(1, 0).alive for c in road) == min(
        cars, 100 - cars
    )


def test_the_life_like_rules_are_the_published_ones():
    rules = [
        highlife.HighLife,
        seeds.Seeds,
        day_and_night.DayAndNight,
        brians_brain.BriansBrain,
    ]
    assert list(map(rule_string, rules)) == ["B36/S23", "B2/S", "B3678/S34678", "/2/3"]
    replicator = Life(20, 20, highlife.HighLife).place(highlife.REPLICATOR)
    assert (
        replicator.step(12).population
        == 2 * Pattern.parse(highlife.REPLICATOR).population
    )


def test_a_diode_passes_electrons_one_way_only():
    def head_at(y):
        return lambda circuit: circuit[23, y].state is wireworld.Part.HEAD

    circuit = wireworld.scene(24, 7, wireworld.Wireworld)
    history = circuit.run(120, measure={"upper": head_at(1), "lower": head_at(5)})
    assert (sum(history["upper"]), sum(history["lower"])) == (10, 0)


@pytest.mark.slow
def test_fire_crosses_from_a_density_near_0_593():
    dry = forest_fire.Forest.with_params(growth=0, lightning=0)

    def crosses(density, seed):
        forest = Controller(dry, 32, 32, seed=seed).randomise({"tree": density})
        edge = [forest[31, y] for y in range(32) if forest[31, y].state == "tree"]
        forest.place([["fire"]] * 32, at=(0, 0)).run(
            999, until=lambda f: not f.count("fire")
        )
        return any(cell.state != "tree" for cell in edge)

    low, middle, high = (
        mean(crosses(d, s) for s in range(25)) for d in (0.52, 0.593, 0.66)
    )
    assert low < 0.2 < middle < 0.8 < high


def test_a_sandpile_with_taller_piles_loses_no_grain():
    class Tall(sandpile.Sand):
        states, colours, rain = range(100), None, 0

    pile = Controller(Tall, 13, 9, boundary="torus")
    pile[6, 4] = 90
    assert pile.step(200).values().sum() == 90
    assert pile.values().max() == 3


@pytest.mark.slow
def test_the_mean_height_of_a_sandpile():
    pile = Controller(sandpile.Sand.with_params(rain=0), 50, 50, seed=1)
    pile.randomise({2: 0.35, 3: 0.45, 4: 0.2})
    while max(cell.state for cell in pile) > 3:
        pile.step(50)
    assert np.asarray(pile).mean() == pytest.approx(2.10, abs=0.02)


def test_the_ants_highway():
    floor, (x, y), turns = GALLERY["langtons-ant"].scene(), (40, 40), []
    for _ in range(10_500):
        turns.append(floor[x, y].on_black)
        floor.step()
        (ant,) = floor[x, y].neighbours_of(langtons_ant.Ant)
        x, y = ant.x, ant.y
    last_odd_turn = max(
        n for n in range(len(turns) - 104) if turns[n] != turns[n + 104]
    )
    assert last_odd_turn + 1 == pytest.approx(9977, abs=1)
    assert turns[-300:-52] != turns[-248:]


@pytest.mark.parametrize("temperature", [1.8, 2.1, 2.8])
def test_a_magnet_orders_as_onsager_found(temperature):
    magnet = ising.scene(
        28, 24, ising.Spin.with_params(temperature=temperature), seed=1
    )
    ups = magnet.randomise(1).step(100).run(300)["1"]
    expected = max(1 - sinh(2 / temperature) ** -4, 0) ** (1 / 8)
    found = mean(abs(2 * up / (28 * 24) - 1) for up in ups)
    assert found == pytest.approx(expected, abs=0.04 if expected else 0.25)


def test_a_30_percent_wish_gives_70_to_76_percent_alike():
    town = GALLERY["schelling"].scene(seed=1).step(30)
    assert (
        0.70
        < mean(c.alike() for c in town if isinstance(c, schelling.Household))
        < 0.76
    )


def test_an_epidemic_spreads_and_ends_at_its_stated_rates():
    rule = epidemic.Person.with_params(infection=0.1, recovery=0.25)
    town = Controller(rule, 120, 80, boundary="torus", seed=1).place([[0, 1] * 60] * 80)
    assert town.step().count(epidemic.Health.RECOVERED) == pytest.approx(
        4800 * 0.25, rel=0.08
    )
    assert town.count(epidemic.Health.SUSCEPTIBLE) == pytest.approx(
        4800 * 0.9**6, rel=0.05
    )


def test_gray_scott_agrees_with_the_equations_on_arrays():
    def laplacian(a):
        return (
            sum(np.roll(a, step, axis) for step in (1, -1) for axis in (0, 1)) - 4 * a
        )

    dish = gray_scott.scene(20, 14, gray_scott.Reactor, seed=1)
    u, v = (np.reshape([getattr(c.state, n) for c in dish], (14, 20)) for n in "uv")
    for _ in range(300):
        du, dv = 0.16 * laplacian(u) + 0.04 * (1 - u), 0.08 * laplacian(v) - 0.1 * v
        u, v = u + du - u * v * v, v + dv + u * v * v
    assert [cell.state.v for cell in dish.step(300)] == pytest.approx(v.ravel())
    assert v.max() > 0.2
    assert len(dish.census()) == 2


def test_lenias_creature_keeps_its_mass_and_swims():
    game = lenia.scene(64, 60, lenia.Lenia, fast=True).step(10)
    start = game.values()
    end = game.step(40).values()
    assert end.sum() == pytest.approx(start.sum(), rel=0.05)
    assert 60 < end.sum() < 90
    assert (start * end).sum() < 0.02 * (start * start).sum()


def test_a_standing_wave_has_the_period_that_theory_gives():
    still = waves.Pond.with_params(friction=0)
    row = [waves.Water(np.cos(2 * np.pi * x / 40)) for x in range(40)]
    pond = Controller(still, 40, 1, boundary="torus").place([row])
    heights = pond.run(200, measure={"h": lambda game: game[0, 0].state.height})["h"]
    crossings = np.flatnonzero(np.diff(np.sign(heights)))
    assert 2 * np.diff(crossings).mean() == pytest.approx(
        40 / still.tension**0.5, abs=1
    )


def test_sand_is_never_lost_and_ends_in_a_pile():
    game = Controller(falling_sand.FallingSand, 17, 12).place(["ooo"] * 9, at=(7, 0))
    assert set(game.run(60)["sand"]) == {27}
    is_sand = game.values() == "sand"
    assert (is_sand[1:] >= is_sand[:-1]).all()  # No grain has air under it.
    heights = is_sand.sum(axis=0)
    assert abs(np.diff(heights)).max() <= 2 < heights.max() < 9


@pytest.mark.parametrize(
    ("name", "settings", "is_on_arrays"),
    [
        ("gray-scott", [], True),
        ("lenia", [], True),
        ("waves", [], True),
        ("highlife", [], True),
        ("brians-brain", [], True),
        ("sandpile", ["rain=0"], True),
        ("sandpile", [], False),
        ("ising", [], False),
    ],
)
def test_the_command_uses_arrays_only_where_the_run_is_the_same(
    monkeypatch, name, settings, is_on_arrays
):
    request = Request(name, size=(24, 21), seed=1, settings=settings)
    small = request.controller(None)
    monkeypatch.setattr(loading, "BIG", 100)
    big = request.controller(None)
    assert isinstance(big, automata.FastController) == is_on_arrays
    assert not isinstance(small, automata.FastController)
    assert big.step(3).snapshot() == small.step(3).snapshot()
