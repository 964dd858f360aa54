"""The behaviour that the window, the widget and the web page share."""

from automata import Controller, Elementary, Life, LifeCell, WaTor
from automata.live.player import Player
from tests.helpers import rows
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
    assert [name for name, *_ in player.series()] == ["Mower", "tree", "fire"]


def test_there_are_sliders_for_both_layers():
    player = Player(WaTor(5, 4, {}, ground=Forest))
    sliders = {slider.label: slider for slider in player.sliders()}
    player.slide(sliders["Forest.growth"], 1.0)
    player.step()
    assert "Shark.breed_age" in sliders
    assert player.game.ground.count("tree") == 20
