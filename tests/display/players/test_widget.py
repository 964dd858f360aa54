"""The widget in a real JupyterLab, and briefly in Notebook 7 and in Firefox."""

import base64
import io
import re

import pytest
from PIL import Image

from tests.browsing import (
    MESSAGE,
    STATUS,
    drawn,
    eventually,
    expect,
    firefox,
    generation,
    press,
    says,
    spot,
)
from tests.notebooks import Lesson, jupyter

pytestmark = pytest.mark.browser

BLINKER = "from automata import *\ngame = Life(9, 7).place('blinker')\n"
TOGGLE = "[data-action=toggle]"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with jupyter(tmp_path_factory.mktemp("lessons")) as server:
        yield server


@pytest.fixture
def page(browser, server):
    page = browser.new_page(viewport={"width": 1300, "height": 1400})
    yield page
    page.close()
    server.end_kernels()


@pytest.fixture
def lab(page, server):
    return lambda *cells: Lesson(page, server, cells).open_in_lab()


def test_a_cell_of_a_box_can_be_drawn_on_and_asked(lab):
    lesson = lab("from automata import *\nplay(Life(space=Box(3, 5, 3)))")
    lesson.run(0)
    widget = lesson.players
    says(widget, STATUS, "in a box 3x5x3")
    widget.locator("canvas").click()
    widget.locator("canvas").click(button="right")
    says(widget, MESSAGE, "The LifeCell at (1, 2, 1) is alive")


def test_it_acts_on_the_real_controller_and_back_undoes_another_cell(lab):
    lesson = lab(
        BLINKER + "play(game)",
        "print('seen:', game.generation, game[0, 0].alive)\ngame[8, 6] = True",
    )
    lesson.run(0)
    widget = lesson.players
    says(widget, STATUS, "generation 0, 3 alive")
    press(widget, "Step")
    widget.locator("canvas").click(position=spot(widget, 0, 0, 9, 7))
    widget.locator("canvas").click(button="right")
    says(widget, MESSAGE, "The LifeCell at (4, 3) is alive")
    lesson.run(1)
    says(lesson.page, ".jp-Notebook", "seen: 1 True")
    says(widget, STATUS, "generation 1, 5 alive")
    expect(widget.locator(MESSAGE)).to_be_hidden()
    assert drawn(widget, 9, 7) == {(0, 0), (4, 2), (4, 3), (4, 4), (8, 6)}
    press(widget, "Back")
    says(widget, STATUS, "generation 1, 4 alive")
    assert drawn(widget, 9, 7) == {(0, 0), (4, 2), (4, 3), (4, 4)}


def test_it_shows_once_from_any_line_with_its_scale_charts_and_sliders(lab):
    lesson = lab(
        "from automata import *\nocean = WaTor(9, 7, seed=1)\n"
        "widget = play(ocean, scale=11, measure={'wet': lambda o: o.count(Water)})\n"
        "print('after')",
        "widget",
    )
    lesson.run(0)
    widget = lesson.players
    says(widget, ".automata-legend", "WaterFishShark")
    says(widget, ".automata-charts", re.compile("Fish 18.*Shark 3.*wet 42"))
    assert widget.locator("canvas").bounding_box()["width"] == 99
    expect(lesson.cell(0).locator("img")).to_be_hidden()
    widget.get_by_label("Fish.breed_age").press("End")
    says(widget, ".automata-sliders", "Fish.breed_age10")
    lesson.run(1)
    expect(lesson.players).to_have_count(2)


ENDLESS = """\
class Stuck(LifeCell):
    def next_state(self):
        while self.generation == 2: pass
        return False
play(Life(9, 7, Stuck))"""


def test_an_interrupt_pauses_between_frames_and_in_a_rule_that_never_ends(lab):
    lesson = lab(BLINKER + "play(game, speed=2)", ENDLESS)
    lesson.run(0), lesson.run(1)
    between, within = lesson.players.nth(0), lesson.players.nth(1)
    for widget in (between, within):
        press(widget, "Play")
        says(widget, STATUS, re.compile("generation [2-9]"))
        if widget is within:
            says(widget, ".automata-waiting", "Waiting for the kernel")
        lesson.toolbar("notebook:interrupt-kernel")
        says(widget, TOGGLE, "Play")
        paused_at = generation(widget)
        if widget is within:
            says(widget, f"{MESSAGE} mark", "your cell, line 3: while self.generation")
        press(widget, "Back")
        says(widget, STATUS, f"generation {paused_at - 1}")


def test_after_a_restart_it_is_disabled_and_says_to_run_the_cell_again(lab):
    lesson = lab(BLINKER + "play(game)")
    lesson.run(0)
    widget = lesson.players
    press(widget, "Play")
    says(widget, TOGGLE, "Pause")
    lesson.toolbar("notebook:restart-kernel")
    lesson.page.locator(".jp-Dialog .jp-mod-accept").click()
    says(widget, ".automata-notice", "Run the cell again")
    expect(widget.get_by_role("button", name="Play")).to_be_disabled()
    says(lesson.page, "#jp-main-statusbar", "Idle")
    lesson.start(0)
    expect(widget.locator(".automata-notice")).to_be_hidden()
    press(widget, "Step")
    says(widget, STATUS, "generation 1,")


def test_it_is_disabled_too_if_it_was_paused_when_its_kernel_was_shut_down(lab):
    lesson = lab(BLINKER + "play(game)")
    lesson.run(0)
    says(lesson.players, STATUS, "generation 0")
    lesson.server.end_kernels()
    says(lesson.players, ".automata-notice", "Run the cell again")


def test_a_saved_notebook_keeps_a_picture_of_the_board_as_it_was_left(lab):
    lesson = lab(BLINKER + "play(game)")
    lesson.run(0)
    press(lesson.players, "Step")
    says(lesson.cell(0), ".automata-board", "generation 1")
    still = lesson.saved_outputs(0)[-1]["data"]["image/png"]
    image = Image.open(io.BytesIO(base64.b64decode(still)))
    dark = [y for y in range(7) if image.getpixel((4 * 16 + 8, y * 16 + 8))[0] < 99]
    assert dark == [2, 3, 4]
    lesson.page.goto("about:blank")
    lesson.server.end_kernels()
    lesson.open_in_lab()
    expect(lesson.cell(0).get_by_alt_text("Life 9x7, generation 1")).to_be_visible()


def test_watch_moves_and_an_interrupt_ends_it_quietly(lab):
    lesson = lab(BLINKER + "watch(game, 10**6, speed=5)\nwatch(game, 3)\nprint('over')")
    lesson.start(0)
    for later in ("[1-9]", "[4-9]"):
        says(lesson.cell(0), ".automata-board", re.compile(f"generation {later}"))
    lesson.toolbar("notebook:interrupt-kernel")
    says(lesson.cell(0), ".jp-OutputArea", "over")
    headings = lesson.cell(0).locator(".automata-board").all_inner_texts()
    first, second = (int(re.search(r"generation (\d+)", text)[1]) for text in headings)
    assert second == first + 3


def test_shift_enter_after_a_click_is_for_jupyter_and_other_keys_for_the_player(lab):
    lesson = lab(BLINKER + "play(game)", "game.population")
    lesson.run(0)
    widget = lesson.players
    widget.locator("canvas").click(position=spot(widget, 0, 0, 9, 7))
    for key in ("Enter", "n", "b", "x"):  # To Jupyter, B makes a cell and X cuts one.
        lesson.page.keyboard.press(key)
    says(widget, STATUS, "generation 0, 4 alive")
    expect(lesson.page.locator(".jp-Cell")).to_have_count(2)
    lesson.page.keyboard.press("Shift+Enter")
    says(lesson.cell(0), ".jp-InputPrompt", "[2]")
    says(widget, STATUS, "generation 0, 3 alive")


def test_two_players_of_one_game_agree(lab):
    lesson = lab(BLINKER + "play(game)", "play(game, theme='mono')")
    lesson.run(0), lesson.run(1)
    one, other = lesson.players.nth(0), lesson.players.nth(1)
    press(one, "Step")
    says(other, STATUS, "generation 1,")
    press(other, "Back")
    says(one, STATUS, "generation 0,")
    press(one, "Play")
    says(other, TOGGLE, "Pause")
    press(other, "Pause")
    says(one, TOGGLE, "Play")
    eventually(lambda: generation(one) == generation(other) > 0)


def test_running_a_cell_again_lets_go_of_its_old_players(lab):
    lesson = lab(
        "import gc, weakref\ngames = weakref.WeakSet()\n"
        "hooks = get_ipython().events.callbacks['post_run_cell']\nbefore = len(hooks)",
        BLINKER + "games.add(game)\nplay(game)",
        "gc.collect()\nprint('games', len(games), 'hooks', len(hooks) - before)",
    )
    for number in (0, 1, 1, 1, 1, 2):
        lesson.run(number)
    says(lesson.cell(2), ".jp-OutputArea", "games 1 hooks 1")


def test_gray_scott_reaches_thousands_of_generations_at_top_speed(lab):
    lesson = lab(
        "from automata import play\nfrom automata.models.gray_scott import *\n"
        "play(scene(48, 32, Reactor, fast=True, seed=1))"
    )
    lesson.run(0)
    lesson.players.get_by_label("Speed").select_option(label="top speed")
    press(lesson.players, "Play")
    eventually(lambda: generation(lesson.players) > 5000)


@pytest.mark.parametrize("open_in", [Lesson.open_in_lab, Lesson.open_in_notebook_7])
def test_sliders_and_the_saved_picture_follow_the_board_after_a_reload(
    page, server, open_in
):
    wolves = "from automata.models.wolf_sheep import *\n"
    wolves += "play(meadow := scene(12, 9, Sheep, Wolf, Grass, seed=1))"
    cells = [BLINKER + "play(game)", "game.step(50);", wolves]
    lesson = open_in(Lesson(page, server, cells))
    lesson.run(0)
    widget = lesson.players.first
    press(widget, "Step")
    says(widget, STATUS, "generation 1, 3 alive")
    assert drawn(widget, 9, 7) == {(4, 2), (4, 3), (4, 4)}
    widget.locator("canvas").click(button="right")
    says(widget, MESSAGE, "The LifeCell at (4, 3) is alive")
    lesson.saved_outputs(0)
    open_in(lesson)
    press(widget, "Step")
    lesson.run(1)
    says(lesson.cell(0), ".automata-board", "generation 52,")
    expect(lesson.cell(0).locator("img")).to_be_hidden()
    *_, still = saved = lesson.saved_outputs(0)
    assert len(saved) == 2
    assert "generation 52," in "".join(still["data"]["text/plain"])
    lesson.run(2)
    slider = lesson.players.last.get_by_label("Grass.growth")
    slider.press("Home"), slider.fill("0.12")
    says(lesson.players.last, ".automata-sliders", "Grass.growth0.12")


def test_steps_in_another_cell_leave_a_gap_in_the_picture_of_a_row(lab):
    lesson = lab(
        "from automata import *\nplay(e := Elementary(254, 21).place('O'))", "e.step(5)"
    )
    lesson.run(0)
    press(lesson.players, "Step")
    says(lesson.players, STATUS, "generation 1,")
    lesson.run(1)
    says(lesson.players, ".automata-legend", "not seen")
    # Rule 254 grows by one cell each way, so the width of a row is its generation.
    assert drawn(lesson.players, 21, 10) == {
        (x, y) for y in (0, 1, 6) for x in range(10 - y, 11 + y)
    }


def test_in_firefox(server):
    with firefox() as page:
        page.driver.get(server.in_lab(server.write([BLINKER + "play(game)"])))
        page.says("#jp-main-statusbar", "Idle")
        page.find("[data-command='notebook:run-cell-and-select-next']").click()
        page.find("[data-action=step]").click()
        page.says(STATUS, "generation 1, 3 alive")
        page.find(".automata-player canvas").click()
        page.says(".automata-chart", "alive 2")
    server.end_kernels()


def test_pause_while_a_cell_runs_waits_for_the_kernel_and_does_not_mean_play(lab):
    lesson = lab(BLINKER + "play(game)", "while True: pass")
    lesson.run(0)
    widget = lesson.players
    press(widget, "Play")
    says(widget, TOGGLE, "Pause")
    lesson.start(1)
    says(widget, ".automata-waiting", "Waiting for the kernel")
    press(widget, "Pause")
    lesson.toolbar("notebook:interrupt-kernel")
    says(widget, TOGGLE, "Play")
    widget.get_by_label("Speed").select_option(label="1 a second")
    lesson.page.wait_for_timeout(
        500
    )  # Time enough to start again, if it were going to.
    assert widget.locator(TOGGLE).inner_text() == "Play"


def test_players_in_a_box_show_once_and_show_what_their_rule_prints(lab):
    lesson = lab(
        BLINKER + "from ipywidgets import HBox\nclass Talker(LifeCell):\n"
        "    def next_state(self): return bool(print('asked at', self.x))\n"
        "HBox([play(game), play(Life(3, 2, Talker))])"
    )
    lesson.run(0)
    expect(lesson.players).to_have_count(4)
    shown = lesson.page.locator(".automata-player:visible")
    expect(shown).to_have_count(2)
    press(shown.last, "Step")
    says(shown.last, ".automata-printed", "asked at 2")
