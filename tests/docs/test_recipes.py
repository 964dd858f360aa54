"""Each recipe is short, and does what a separate few lines of NumPy or Python do."""

import re
from contextlib import chdir

import networkx
import numpy as np
import pytest
from PIL import Image

from automata import assert_becomes
from tests.helpers import ROOT

PAGE = (ROOT / "docs/how-to/recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"(?ms)^## ([^\n]+).*?^```\{recipe\}.*?\n\n(.*?)^```", PAGE))


def cooked(heading):
    names = {"__name__": "__main__"}
    with chdir(ROOT / "docs/how-to"):
        exec(RECIPES[heading], names)
    return names


def in_square(marked, radius=1):
    """Count the marked cells round each cell of a torus, itself included."""
    span = range(-radius, radius + 1)
    return sum(np.roll(marked, (dy, dx), (0, 1)) * 1 for dy in span for dx in span)


def ageing(ages):
    alive = ages > 0
    total = in_square(alive)
    return np.where((total == 3) | (alive & (total == 4)), np.minimum(ages + 1, 5), 0)


def turing(alive):
    return in_square(alive) > 0.19 * (in_square(alive, 3) - alive)


def hands(states):
    after = states.copy()
    for loser, winner in [(0, 1), (1, 2), (2, 0)]:
        after[(states == loser) & (in_square(states == winner) >= 3)] = winner
    return after


def herds(states):
    states = states.copy()
    for herd, axis in [(1, 1), (2, 0)]:
        movers = (states == herd) & (np.roll(states, -1, axis) == 0)
        states[movers] = 0
        states[np.roll(movers, 1, axis)] = herd
    return states


def hexagons(alive):
    far_corners = np.roll(alive, (1, -1), (0, 1)) + np.roll(alive, (-1, 1), (0, 1))
    count = in_square(alive) - alive - far_corners
    return np.where(alive, (count == 3) | (count == 4), count == 2)


def test_there_are_eleven_recipes_of_one_fence_each():
    assert len(RECIPES) == PAGE.count("```") / 2 == 11
    assert (
        len(set(re.findall(r"\{recipe\} (\S+)", PAGE))) == 11
    )  # They name the pictures.


@pytest.mark.parametrize("heading", RECIPES)
def test_a_recipe_has_a_description_and_alt_text_and_ends_with_its_game(heading):
    entry = PAGE.split(f"## {heading}\n")[1]
    description, alt = re.match(r"(?s)(.*?)```\S+ \S+\n:alt: ([^\n]+)", entry).groups()
    assert len(description.split()) >= 30
    assert len(alt.split()) >= 10
    assert RECIPES[heading].endswith("\ngame\n")


@pytest.mark.parametrize("heading", RECIPES)
def test_a_recipe_is_under_50_lines_on_the_public_api(heading):
    assert len(RECIPES[heading].splitlines()) < 50
    assert not re.search(r"automata\.|\._(?!_init__)", RECIPES[heading])


@pytest.mark.parametrize(
    ("heading", "stepper"),
    [
        ("Life coloured by age", ageing),
        ("Turing patterns with two radii", turing),
        ("Rock-paper-scissors", hands),
        ("Two herds, east and then south", herds),
        ("Life on hexagons", hexagons),
    ],
)
def test_a_recipe_agrees_with_a_stepper_of_arrays(heading, stepper):
    game = cooked(heading)["game"]
    assert 0 < game.population < game.width * game.height
    states = game.cell_type.states
    game.randomise(dict.fromkeys(states[1:], 1 / len(states)))
    expected = np.asarray(game)
    for _ in range(6):
        expected = stepper(expected) * 1
        assert np.array_equal(game.step(), expected)


def test_each_car_drives_as_far_as_it_may_or_brakes_by_one():
    names = cooked("Single-lane traffic with random braking")
    game, braked = names["game"], []

    def speeds():
        return {cell.x: cell.speed for cell in game if isinstance(cell, names["Car"])}

    for _ in range(100):
        before = speeds()
        game.step()
        driven = {(x - speed) % 100: speed for x, speed in speeds().items()}
        assert driven.keys() == before.keys()
        for x, speed in before.items():
            gap = min((other - x - 1) % 100 for other in before)
            most = min(speed + 1, 5, gap)
            assert driven[x] in (most, max(most - 1, 0))
            braked += [driven[x] < most] * (most > 0)
    assert np.mean(braked) == pytest.approx(0.3, abs=0.04)


def test_people_see_past_the_floor_but_not_past_a_seat():
    names = cooked("Seating by the first seat in sight")
    seat, game = names["Seat"], names["game"]
    assert_becomes(seat, "#..L.L", "#..L.#")
    # The middle two see five people each and leave. Seeing four, they stay.
    assert_becomes(seat, "#.#.#. \n ...... \n #.#.#.", "#.L.#. \n ...... \n #.L.#.")
    assert_becomes(seat, "#.#.#. \n ...... \n #.#...", "#.#.#. \n ...... \n #.#...")
    assert str(game.copy().step()) == str(game)


def test_the_herds_have_settled_only_when_both_are_blocked():
    names = cooked("Two herds, east and then south")
    game = names["Controller"](names["Herds"], 5, 2, boundary="torus")
    game.place("v>...\nv....")  # The > has three cells to go.
    assert game.run(100, until="settled").generations[-1] == 4


@pytest.mark.parametrize(("density", "braking"), [(0.5, 0.25), (0.2, 0.5)])
def test_the_flow_of_traffic_with_a_top_speed_of_one(density, braking):
    """The formula is Schreckenberg, Schadschneider, Nagel and Ito's, of 1995."""
    names = cooked("Single-lane traffic with random braking")
    car = names["Car"].with_params(top_speed=1, braking=braking)
    road = names["Controller"](names["Road"], 400, 1, boundary="torus", seed=1)
    road.scatter(car, int(400 * density)).step(100)
    speeds = road.run(200, per_agent={"speed": lambda car: car.speed}).agents["speed"]
    exact = (1 - (1 - 4 * (1 - braking) * density * (1 - density)) ** 0.5) / 2
    assert density * np.mean(speeds) == pytest.approx(exact, abs=0.004)


def test_the_current_of_the_exclusion_process():
    names = cooked("An exclusion process")
    game = names["Controller"](names["Gap"], 1000, 1, boundary="torus", seed=1)
    game.scatter(names["Particle"], 500).step(200)
    hops = sum(particle.hops for particle in game.agents())
    assert hops / game.generation / game.width == pytest.approx(0.25, abs=0.005)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_mean_attendance_at_the_bar(seed):
    weeks = cooked("The El Farol bar")["Bar"](seed).step(70).attendance[-40:]
    assert np.mean(weeks) == pytest.approx(60, abs=3)
    assert min(weeks) < 60 < max(weeks)


def test_walkers_never_go_down_and_end_on_both_summits():
    names = cooked("Walking uphill on an elevation map")
    heights = np.loadtxt(names["HILLS"].splitlines(), skiprows=5)
    assert np.array_equal(names["game"].ground.values(), heights)
    summits = {(11, 3), (3, 6)}
    assert summits <= {walker.position for walker in names["game"].agents()}
    game = names["game"].clear().scatter(names["Walker"], 1)
    walker = {"up": lambda walker: heights[walker.y, walker.x]}
    climb = game.run(15, per_agent=walker).agents["up"]
    assert list(climb) == sorted(climb)
    assert game.agents()[0].position in summits


def test_what_is_left_of_the_maze_is_the_shortest_path():
    pixels = np.asarray(Image.open(ROOT / "docs/how-to/maze.png"))
    graph = networkx.grid_2d_graph(*pixels.shape[:2])
    graph.remove_nodes_from(map(tuple, np.argwhere(pixels[..., 0] == 0).tolist()))
    doors = np.argwhere(pixels[..., 0] > pixels[..., 1]).tolist()
    path = networkx.shortest_path(graph, *map(tuple, doors))
    game = cooked("Solving a maze from a picture")["game"]
    assert {(cell.y, cell.x) for cell in game if cell.state == "open"} == set(
        path[1:-1]
    )
