"""The behaviour that the window, the widget and the web page share."""

from automata import Controller, Elementary, Life, LifeCell, WaTor
from automata.live.player import Player
from tests.helpers import rows
from tests.learners import Forest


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
    assert [(name, counts) for name, _, counts in player.series()] == [
        ("Fish", [18]),
        ("Shark", [3]),
    ]


def test_randomising_an_ocean_keeps_its_proportions():
    player = Player(WaTor(60, 50, seed=1))
    player.clear(), player.randomise()
    assert 110 < player.game.census()["Shark"] < 190


def test_a_slider_acts_on_this_board_alone():
    player = Player(Controller(Forest, 5, 4))
    (slider,) = player.sliders()
    player.slide(slider, 1.0)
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
