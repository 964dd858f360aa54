"""The behaviour that the window, the widget and the web page share."""

import itertools
import time
from functools import cached_property

import numpy as np
import pytest
from attrs import field, frozen

from automata import (
    AgentCell,
    Controller,
    Elementary,
    FastController,
    Fish,
    Life,
    LifeCell,
    Shark,
    StateCell,
    WaTor,
)
from automata.display.players.pace import TOP_SPEED
from automata.display.players.player import Player
from automata.models import gray_scott
from automata.models.orcas import Orca
from tests.helpers import alive, independent_step, refused, rows
from tests.learners import Forest, garden


def test_a_stroke_has_no_gaps_and_a_second_one_rubs_out():
    player = Player(Life(6, 2))
    player.press(0, 1)
    player.drag(9, 1)
    assert rows(player.game) == ["......", "OOOOOO"]
    player.press(1, 1)
    player.drag(2, 1)
    assert rows(player.game) == ["......", "O..OOO"]


def test_a_click_off_a_torus_does_not_wrap():
    player = Player(Life(6, 2, boundary="torus"))
    for x, y in [(-1, 0), (6, 0), (0, 2)]:
        player.press(x, y)
        player.explain(x, y)
    assert (player.game.population, player.message) == (0, "")


def test_back_undoes_steps_and_clearing_and_trims_the_chart():
    player = Player(WaTor(9, 7, seed=1))
    start = player.game.snapshot()
    player.step(), player.step(), player.clear()
    for _ in range(4):
        player.back()
    assert (player.game.snapshot(), player.game.generation) == (start, 0)
    assert [(name, counts) for name, _, counts in player.readings.populations()] == [
        ("Fish", [18]),
        ("Shark", [3]),
    ]


def test_randomising_an_ocean_keeps_its_proportions():
    player = Player(WaTor(60, 50, seed=1))
    player.clear(), player.randomise()
    assert player.game.census() == {"Water": 1950, "Fish": 900, "Shark": 150}


def test_a_slider_acts_on_this_board_alone():
    player = Player(Controller(Forest, 5, 4))
    (slider,) = player.sliders()
    player.slide(slider.label, 1.0)
    player.step()
    assert (slider.label, player.game.count("tree"), Forest.growth) == (
        "Forest.growth",
        20,
        0.2,
    )


def test_an_error_pauses_and_shows_the_learners_line():
    class Broken(LifeCell):
        def next_state(self):
            return 1 / self.x > 0

    player = Player(Life(4, 3, Broken).place("block"))
    player.toggle(), player.step()
    assert (player.playing, player.game.population) == (False, 4)
    assert "ZeroDivisionError" in player.message
    assert "return 1 / self.x > 0" in player.message


def test_one_row_is_shown_below_its_past():
    player = Player(Elementary(30, 5).place("O"))
    player.step()
    assert list(player.frame().cells[:15]) == [
        0,
        0,
        1,
        0,
        0,
        0,
        1,
        1,
        1,
        0,
        0,
        0,
        0,
        0,
        0,
    ]


def test_a_brush_draws_on_its_own_layer_and_back_undoes_both():
    player = Player(garden(". . .", ground=Forest.with_params(growth=0)))
    assert list(player.brushes())[1:4] == ["Mower", "Forest empty", "Forest tree"]
    player.press(0, 0)
    player.choose_brush("Forest tree")
    player.press(0, 0), player.drag(2, 0), player.press(2, 0)
    assert (str(player.game), str(player.game.ground)) == ("M T .", "T T .")
    player.clear()
    assert str(player.game) == "M . ."
    player.back()
    assert str(player.game) == "M T ."
    assert [name for name, *_ in player.readings.populations()] == [
        "Mower",
        "tree",
        "fire",
    ]


def test_there_are_sliders_for_both_layers():
    player = Player(WaTor(5, 4, {}, ground=Forest))
    sliders = {slider.label: slider for slider in player.sliders()}
    player.slide("Forest.growth", 1.0)
    player.step()
    assert "Shark.breed_age" in sliders
    assert player.game.ground.count("tree") == 20


BOARDS = {
    "objects": lambda: Controller(Forest, 7, 5, seed=1),
    "arrays": lambda: FastController(Forest, 7, 5, seed=1),
    "ground": lambda: WaTor(7, 5, seed=1, ground=Forest),
}


@pytest.mark.parametrize("make", BOARDS.values(), ids=BOARDS)
def test_back_undoes_one_thing_at_a_time_whoever_did_it(make):
    game = make()
    player = Player(game)

    def stroke():
        player.press(0, 0), player.drag(3, 0), player.drag(3, 4), player.release()

    def slide():
        player.slide("Forest.growth", 0.5), player.slide("Forest.growth", 0.7)

    def state():
        return repr(game), [slider.value for slider in player.sliders()]

    deeds = [stroke, player.step, game.clear, player.randomise, slide, player.step]
    deeds += [lambda: game.set_params(Forest, growth=0.1), player.clear, game.step]
    states = []
    for deed in deeds:
        states.append(state())
        deed()
    for before in reversed(states):
        player.back()
        assert (state(), player.message) == (before, "")


def test_a_step_after_back_is_the_same_step():
    player = Player(WaTor(9, 7, seed=1))
    player.step()
    first = repr(player.game)
    player.back(), player.step()
    assert repr(player.game) == first


def test_back_takes_away_a_new_kind_with_its_brush_and_sliders():
    player = Player(WaTor(5, 4, {}))
    player.game[0, 0] = Orca()
    player.choose_brush("Orca")
    player.back(), player.press(1, 1)
    assert player.game.census() == {"Water": 19, "Fish": 1, "Shark": 0}
    assert not [slider for slider in player.sliders() if "Orca" in slider.label]


def test_back_copes_with_a_field_that_holds_an_array():
    @frozen
    class Brainy(AgentCell):
        weights: np.ndarray = field(factory=lambda: np.broadcast_to(0, 3))  # Read-only.

    game = WaTor(3, 2, {})
    game[0, 0] = Brainy()
    player = Player(game)
    game[0, 0] = Brainy(weights=np.broadcast_to(1, 3))
    player.back()
    assert (list(game[0, 0].weights), player.message) == ([0, 0, 0], "")


def test_drawing_and_asking_are_not_things_to_undo():
    class Tinted(LifeCell):
        @cached_property
        def tint(self):
            return "red" if self.x else "blue"

        @property
        def colour(self):
            return self.tint

    player = Player(Life(5, 3, Tinted).place("blinker"))
    player.frame(), player.step(), player.explain(2, 1), player.frame()
    assert "The Tinted at (2, 1)" in player.message
    player.back()
    assert player.game.generation == 0


@pytest.mark.parametrize("action", [Player.clear, Player.step, Player.back])
def test_these_pause(action):
    player = Player(Life(5, 3))
    player.toggle(), action(player)
    assert not player.playing


def test_an_answer_lasts_until_the_board_changes():
    player = Player(Life(5, 3))
    player.explain(1, 2), player.catch_up()
    assert (player.message[:22], player.asked) == ("The LifeCell at (1, 2)", (1, 2))
    player.game.place("blinker")
    player.catch_up()
    assert (player.message, player.asked) == ("", None)


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves only when it is told to."""
    now = [100.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


@pytest.mark.parametrize("speed", [0.5, 10, 60, 100, 1000])
def test_ten_seconds_hold_ten_times_the_speed_however_often_it_is_asked(clock, speed):
    player = Player(Life(2, 2), speed=speed)
    player.toggle()
    for _ in range(2000):
        player.tick(), player.tick()
        clock[0] += 0.005
    assert player.game.generation == pytest.approx(10 * speed, rel=0.01, abs=1)


def test_at_top_speed_a_frame_has_the_steps_that_fit_and_back_undoes_it(clock):
    class Slow(Life):
        def after_generation(self):
            clock[0] += 0.001

    player = Player(Slow(9, 7, boundary="torus").place("glider"), speed=TOP_SPEED)
    expected = alive(player.game)
    player.toggle(), player.tick()
    clock[0] += 1
    player.tick()
    assert 40 <= player.game.generation <= 81
    for _ in range(player.game.generation):
        expected = independent_step(expected, 9, 7, torus=True)
    assert alive(player.game) == expected
    player.back()
    assert player.game.generation == 1


def test_a_trail_misses_no_row_at_speed(clock):
    slow, quick = (Player(Elementary(30, 41).place("O"), speed=600) for _ in range(2))
    quick.toggle(), quick.tick()
    clock[0] += 0.05
    quick.tick()
    assert quick.game.generation > 5
    for _ in range(quick.game.generation):
        slow.step()
    assert quick.frame() == slow.frame()


def test_measures_get_a_chart_of_their_own_with_gaps_for_what_is_no_number():
    odd = iter([np.float32(1.5), None, float("inf"), 10**400, "tall"])
    measure = {"left": lambda game: game[1, 1].alive, "odd": lambda game: next(odd)}
    player = Player(Life(5, 3).place("blinker"), measure=measure)
    for _ in range(4):
        player.step(), player.catch_up()
    population, measures = player.readings.charts()
    assert population.labels == ["alive 3"]
    assert [line.values for line in measures.lines] == [
        [1, 0, 1, 0, 1],
        [1.5, None, None, None, None],
    ]
    assert (measures.labels, measures.up) == (["left 1", "odd 'tall'"], (0, 1.5))


def test_a_measure_that_fails_pauses_and_shows_its_line():
    measure = {"room": lambda game: {1: 15}[game.population]}
    player = Player(Life(5, 3).place("O"), measure=measure)
    player.toggle(), player.tick()
    assert (player.playing, "[game.population]" in player.message) == (False, True)
    player.back()
    assert (player.message, player.readings.charts()[1].labels) == ("", ["room 15"])


def test_measures_are_checked_as_run_checks_them():
    with refused(TypeError, "{name: function}"):
        Player(Life(5, 3), measure=len)
    with refused(ValueError, "'alive'", "Rename"):
        Player(Life(5, 3), measure={"alive": len})


def test_the_legend_has_the_colours_that_are_drawn():
    _, legend = Player(Life(5, 3), theme="mono").frame_and_legend()
    assert legend == [("dead", "#000000"), ("alive", "#ffffff")]
    _, legend = Player(WaTor(5, 3, ground=Forest)).frame_and_legend()
    assert [name for name, _ in legend] == [
        "Fish",
        "Shark",
        *(f"Forest {s}" for s in Forest.states),
    ]
    assert legend[:2] == [("Fish", Fish.colour), ("Shark", Shark.colour)]


@pytest.mark.parametrize("controller", [Controller, FastController])
def test_the_legend_of_a_board_of_numbers_has_examples_from_it(controller):
    class Heat(StateCell[float]):
        blank = 0.0

        def next_state(self):
            return self.state / 2

    game = controller(Heat, 9, 2).place([[n * 2.5 for n in range(9)]], at=(0, 0))
    frame, legend = Player(game).frame_and_legend()
    assert legend == [
        (name, frame.colours[frame.cells[x]])
        for name, x in zip(["0", "5", "10", "15", "20"], itertools.count(0, 2))
    ]


def test_the_legend_has_examples_of_a_kind_whose_colour_shows_a_field():
    @frozen
    class Miser(AgentCell):
        coins: int = 0

        @property
        def colour(self):
            return "gold" if self.coins else "grey"

    game = WaTor(3, 1, {}).place([[Miser(coins=4), Miser()]])
    _, legend = Player(game).frame_and_legend()
    assert legend[-2:] == [("Miser coins 0", "grey"), ("Miser coins 4", "gold")]


@pytest.mark.parametrize("fast", [False, True])
def test_a_cleared_board_of_records_can_be_drawn_on_and_randomised(fast):
    player = Player(gray_scott.scene(20, 10, gray_scott.Reactor, fast=fast, seed=1))
    player.clear(), player.press(2, 3)
    assert player.game[2, 3].state == gray_scott.Mixture(0.5, 0.25)
    player.randomise()
    assert (player.message, 50 < player.game.population < 90) == ("", True)


def test_what_is_drawn_or_randomised_after_a_slide_has_the_new_parameter():
    player = Player(WaTor(9, 7, seed=1))
    player.slide("Fish.breed_age", 9)
    player.randomise(), player.press(0, 0), player.press(0, 1)
    assert {fish.breed_age for fish in player.game.agents(Fish)} == {9}


def test_back_undoes_one_move_of_a_slider():
    player = Player(Controller(Forest, 5, 4))
    for values in [(0.3, 0.5), (0.6, 0.9)]:
        for value in values:
            player.slide("Forest.growth", value)
        player.release()
    player.back()
    assert player.game.cell_type.growth == 0.5


def test_back_brings_a_trail_into_view_again_and_the_newest_row_is_the_one_asked():
    player = Player(Elementary(30, 21).place("O"))
    player.step(), player.step()
    before = player.frame()
    for action in [player.step] * 12 + [player.back] * 12:
        action(), player.frame()
    assert player.frame() == before
    player.explain(10, 0)
    assert player.asked == (10, 2)
