"""What all three players show is what runs: sliders, colours, charts and headings."""

from itertools import combinations, product
from math import dist
from statistics import mean

import pytest
from attrs import frozen

from automata import (
    AgentCell,
    Controller,
    Elementary,
    FastController,
    FastWaTor,
    Fish,
    Life,
    Shark,
    StateCell,
    WaTor,
    load,
    save,
)
from automata.display.players.player import Player
from automata.models.gallery import GALLERY
from automata.pictures.colours import brightness, rgb
from tests.helpers import package
from tests.learners import Forest


def rule(**body):
    return type("Mine", (StateCell,), {"next_state": lambda cell: cell.state, **body})


def ranges(game):
    return {s.label: (s.low, s.high, s.whole) for s in Player(game).sliders()}


@pytest.mark.parametrize(
    "name", ["wolf-sheep", "elementary", "ising", "wator", "schelling"]
)
@pytest.mark.parametrize("end", ["low", "high"])
def test_a_slider_is_the_same_after_it_has_been_to_its_end_and_been_saved(name, end):
    model = GALLERY[name]
    game = model.scene(12, min(model.size[1], 9), *model.kinds)
    player, before = Player(game), ranges(game)
    for slider in player.sliders():
        player.slide(
            slider.label, int(x) if (x := getattr(slider, end)) % 1 == 0 else x
        )
    assert player.message == ""
    save(game, "run.json")
    assert ranges(game) == ranges(load("run.json")) == before


def test_a_slider_reaches_all_that_its_class_allows_and_any_value_that_is_set():
    assert ranges(Elementary(30, 9)) == {"ElementaryCell.number": (0, 255, True)}
    player = Player(WaTor(5, 4, {Fish.with_params(breed_age=40): 1, Shark: 1}))
    player.game.set_params(Shark, breed_age=500)
    player.slide("Shark.breed_age", 3), player.slide("Fish.breed_age", 3)
    highs = {slider.label: slider.high for slider in player.sliders()}
    assert (highs["Fish.breed_age"], highs["Shark.breed_age"]) == (120, 1500)


def test_steps_that_a_row_player_did_not_see_are_a_gap():
    player = Player(Elementary(254, 21).place("O"))
    player.step(), player.game.step(3), player.catch_up()
    frame, legend = player.frame_and_legend()
    middle = [frame.colours[number] for number in frame.cells[10::21]]
    dead, alive, gap = (colour for _, colour in legend)
    assert middle[:6] == [alive, alive, gap, gap, alive, dead]
    player.explain(10, 0)
    assert player.asked == (10, 4)


@frozen
class Culture:
    language: int = 0
    food: int = 0
    music: int = 0


TRAITS = list(product(range(2), range(3), range(4)))
WORDS = ["".join(map(str, traits)) + "x" for traits in TRAITS]
CULTURES = {
    "listed numbers": (rule(states=range(24)), list(range(24))),
    "listed words": (rule(states=WORDS), WORDS),
    "any word": (rule(blank=WORDS[0]), WORDS),
    "tuples": (rule(blank=(0, 0, 0)), TRAITS),
    "records": (rule(blank=Culture()), [Culture(*traits) for traits in TRAITS]),
}


def drawn_colours(game):
    frame = Player(game).frame()
    return [rgb(frame.colours[number]) for number in frame.cells]


@pytest.mark.parametrize("name", CULTURES)
def test_24_states_have_24_colours(name):
    cls, states = CULTURES[name]
    game = Controller(cls, 12, 2).place([states[:12], states[12:]])
    colours = drawn_colours(game)
    least = 20 if name.startswith("listed") else 0
    assert min(dist(*pair) for pair in combinations(colours, 2)) > least
    if name != "any word":
        fast = FastController(cls, 12, 2).place([states[:12], states[12:]])
        assert drawn_colours(fast) == colours


def test_24_kinds_have_24_colours():
    kinds = [type(f"Kind{n}", (AgentCell,), {}) for n in range(24)]
    colours = drawn_colours(Controller(kinds[0], 12, 2).place([kinds[:12], kinds[12:]]))
    assert min(dist(*pair) for pair in combinations(colours, 2)) > 20


@pytest.mark.parametrize("name", ["sugarscape", "flock", "pasture", "ants"])
def test_randomise_puts_the_first_agents_in_new_places(name):
    def fields():
        return sorted(
            repr(agent.replace()).partition(":")[2] for agent in game.agents()
        )

    player = Player(game := GALLERY[name].scene(seed=1))
    first, picture = fields(), str(game)
    player.step(), player.step(), player.randomise()
    assert (player.message, fields()) == ("", first)
    assert len(set(first)) > 1
    assert str(game) != picture
    assert len({agent.unique_id for agent in game.agents()}) == len(first)


def test_randomise_keeps_the_numbers_of_a_fast_ocean():
    package("numba")
    player = Player(FastWaTor(20, 10, seed=1))
    player.step(), player.randomise()
    assert player.game.census() == {"Water": 130, "Fish": 60, "Shark": 10}


@pytest.mark.parametrize(
    "measure",
    [
        lambda game: mean(fish.age for fish in game.agents(Fish)),
        lambda game: sum(fish.age for fish in game.agents(Fish)) / game.count(Fish),
        lambda game: max(fish.age for fish in game.agents(Fish)),
    ],
)
def test_a_measure_of_nobody_is_a_gap_and_no_error(measure):
    player = Player(WaTor(5, 4, seed=1), measure={"age": measure})
    player.clear(), player.step()
    chart = player.readings.charts()[-1]
    assert (player.message, chart.labels) == ("", ["age has no value"])
    assert chart.lines[0].values == [None, None]


def test_a_chart_keeps_the_whole_of_a_long_run_with_its_peaks():
    spikes = {"spike": lambda game: {777: 9, 1234: -5}.get(game.generation, 0)}
    player = Player(Life(2, 2), measure=spikes)
    for _ in range(3000):
        player.step()
    chart = player.readings.charts()[-1]
    points = dict(zip(chart.generations, chart.lines[0].values, strict=True))
    assert (chart.across, points[777], points[1234]) == ((0, 3000), 9, -5)
    assert len(points) < 700
    assert chart.generations[-100:] == list(range(2901, 3001))


def test_no_line_is_flat_or_pale():
    player = Player(GALLERY["wolf-sheep"].scene(seed=2))
    for _ in range(20):
        player.step()
    charts = player.readings.charts()
    assert {line.name for c in charts for line in c.lines} == {"Sheep", "Wolf", "green"}
    for chart in charts:
        assert all(max(line.values) >= chart.up[1] / 5 for line in chart.lines)
        assert all(brightness(ink) < 170 for ink in chart.inks)


@pytest.mark.parametrize(
    ("cls", "row", "words"),
    [
        (rule(states=range(5)), [0, 4, 4, 1], "mean 2.25"),
        (rule(states=(1, -1)), [1, -1, -1, -1], "mean -0.5"),
        (rule(blank=0.0), [0, 0.5, 0.5, 0], "mean 0.25"),
        (
            rule(blank=Culture()),
            [Culture(1, 2, 0)] * 4,
            "mean language 1, mean food 2, mean music 0",
        ),
        (rule(states=WORDS), WORDS[:4], "3 cells not blank"),
        (Forest, ["tree", "fire", "tree", "empty"], "2 tree, 1 fire"),
    ],
)
def test_a_heading_says_what_is_on_the_board(cls, row, words):
    assert Player(Controller(cls, 4, 1).place([row])).status().endswith(f"0, {words}")
