"""The real window on a virtual display, with real clicks and keys."""

import sys
import time

import pytest
from PIL import ImageGrab

from automata import Controller, Elementary, Life, Shark, WaTor, load
from automata.display.players.player import Player
from tests.core.spaces.samples import SPACES
from tests.helpers import alive, command, python
from tests.learners import Forest, Lazy, garden
from tests.screens import shows_a_block, wait_for_red, xdotool
from tests.terminals import terminal


class User:
    def __init__(self, display, game, **options):
        import tkinter as tk

        from automata.display.players.window import Window

        self.display, self.game = display, game
        self.window = Window(Player(game, **options), tk.Tk(screenName=display))
        self.problems = []
        self.window.root.report_callback_exception = lambda *problem: (
            self.problems.append(problem)
        )
        self.wait_until(self.window.board.winfo_viewable)
        self.settle()
        self.does("mousemove", 3, 3)  # With no window manager, keys follow the mouse.

    def wait_until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline
            self.window.root.update()
            time.sleep(0.005)

    def settle(self):
        end = time.monotonic() + 0.1
        self.wait_until(lambda: time.monotonic() > end)

    def does(self, *words):
        xdotool(self.display, *words)
        self.settle()

    def over(self, x, y):
        board = self.window.board
        across, down = board.layout.centre(x, y)
        return (
            board.winfo_rootx() + board.corner[0] + int(across),
            board.winfo_rooty() + board.corner[1] + int(down),
        )

    def clicks(self, widget):
        x = widget.winfo_rootx() + widget.winfo_width() // 2
        self.does(
            "mousemove",
            x,
            widget.winfo_rooty() + widget.winfo_height() // 2,
            "click",
            1,
        )

    def reads(self, role=None):
        """Return the message that is on show, or only its lines of one role."""
        panel = self.window.message
        span = panel.text.tag_ranges(role) if role else ("1.0", "end")
        return panel.text.get(*span) if panel.winfo_viewable() else ""

    def sees(self, x, y):
        return ImageGrab.grab(xdisplay=self.display).getpixel(self.over(x, y))[:3]


@pytest.fixture
def opens(display):
    users = []

    def open_window(game, **options):
        users.append(User(display, game, **options))
        return users[-1]

    yield open_window
    for user in users:
        user.window.close()
        assert not user.problems


@pytest.mark.parametrize("name", ["network", "triangles", "box"])
def test_drawing_and_asking_in_other_spaces(opens, name):
    user = opens(Life(space=SPACES[name]()))
    cell = user.game.cells[17]
    user.does("mousemove", *user.over(17, 0), "click", 1)
    assert [each for each in user.game if each.alive] == [cell]
    assert (user.sees(17, 0), user.sees(3, 0)) == ((29, 53, 87), (246, 245, 240))
    user.does("click", 3)
    assert f"at {cell.position!r} is alive" in user.reads()


def test_the_window_follows_an_endless_board(opens):
    user = opens(Life(3, 1, boundary="endless").place("blinker"))
    user.does("key", "Right")
    left, top = user.game.cells[0].position
    assert user.sees(1 - left, -1 - top) == (29, 53, 87) != user.sees(-left, -top)


def test_drawing_stepping_and_stepping_back(opens):
    user = opens(Life(9, 7))
    user.does(
        "mousemove",
        *user.over(3, 2),
        "mousedown",
        1,
        "mousemove",
        *user.over(5, 2),
        "mouseup",
        1,
    )
    assert alive(user.game) == {(3, 2), (4, 2), (5, 2)}
    user.does("key", "Right")
    assert alive(user.game) == {(4, 1), (4, 2), (4, 3)}
    assert (user.sees(4, 1), user.sees(3, 2)) == ((29, 53, 87), (246, 245, 240))
    assert "generation 1, 3 alive" in user.window.status["text"]
    user.clicks(user.window.buttons["Back"])
    assert (user.game.generation, user.game[3, 2].alive) == (0, True)


def test_the_other_keys(opens):
    user = opens(Life(9, 7))
    user.does("key", "r")
    assert user.game.population > 5
    user.does("key", "plus", "plus", "minus", "space")
    user.wait_until(lambda: user.game.generation > 3)
    user.does("key", "space", "c")
    assert (
        user.window.player.playing,
        user.window.player.pace.speed,
        user.game.population,
    ) == (False, 20, 0)
    assert len(user.window.charts.panels[0].plot.coords("series")) > 8


def test_it_scales_and_a_click_off_the_board_does_nothing(opens):
    user = opens(Life(9, 7, boundary="torus"))
    small = user.window.board.layout.scale
    user.window.root.geometry("1350x700+0+0")
    user.wait_until(lambda: user.window.board.layout.scale > small)
    user.settle()
    user.does(
        "mousemove",
        *user.over(-1, 3),
        "click",
        1,
        "mousemove",
        *user.over(8, 6),
        "click",
        1,
    )
    assert alive(user.game) == {(8, 6)}


def test_choosing_a_species_and_asking_why(opens):
    user = opens(WaTor(9, 7, {}))
    user.does("key", "2", "mousemove", *user.over(2, 3), "click", 1, "click", 3)
    assert isinstance(user.game[2, 3], Shark)
    assert "Its result is Move(" in user.reads()


def test_dragging_a_slider(opens):
    user = opens(Controller(Forest, 9, 7))
    scale = user.window.sliders.rows["Forest.growth"][1]
    x, y = scale.winfo_rootx() + int(scale.coords()[0]), scale.winfo_rooty() + 6
    user.does("mousemove", x, y, "mousedown", 1, "mousemove", x + 200, y, "mouseup", 1)
    user.does("mousemove", 3, 3, "key", "Right")
    assert (user.game.count("tree"), Forest.growth) == (63, 0.2)


def test_a_rule_that_raises_pauses_the_window(opens):
    user = opens(Life(9, 7, Lazy).place("block"))
    user.does("key", "space")
    assert "Lazy.next_state() returned None" in user.reads()
    assert user.reads("code").endswith(": pass\n")
    assert (user.window.player.playing, user.game.population) == (False, 4)


def test_saving_through_the_dialogue(opens, tmp_path):
    user = opens(Life(9, 7).place("glider"))
    root = user.window.root

    form = ".__tk_filedialog.contents.f2"

    def answer():
        if (
            root.tk.eval(f"expr {{[winfo exists {form}] && [winfo viewable {form}]}}")
            != "1"
        ):
            root.after(50, answer)
            return
        root.tk.call(f"{form}.ent", "insert", 0, str(tmp_path / "kept.rle"))
        root.tk.call(f"{form}.ok", "invoke")

    root.after(50, answer)
    user.does("key", "s")
    assert repr(load("kept.rle")) == repr(user.game)


def test_at_the_repl_the_prompt_stays_free_and_the_window_follows(display):
    with terminal("-i", "-q", DISPLAY=display) as repl:
        repl.type(
            "from automata import *; game = Life(9, 7); play(game, theme='dots'); 6 * 7\n"
        )
        repl.wait_for("42")
        assert not shows_a_block(display)
        repl.type("game.place('block')\n")
        wait_for_red(display)


def test_another_thread_may_collect_garbage_after_a_window_has_closed(display):
    code = """if True:
        import gc, threading, tkinter as tk
        from automata import WaTor
        from automata.display.players.player import Player
        from automata.display.players.window import Window
        gc.disable()
        Window(Player(WaTor(9, 9)), tk.Tk()).close()
        threading.Thread(target=gc.collect).start()
    """
    result = python("-c", code, env={"DISPLAY": display})
    assert (result.returncode, result.stderr) == (0, "")


def test_the_command_blocks_until_the_window_is_closed(display):
    with terminal("-m", "automata", "play", "glider", DISPLAY=display) as screen:
        window = xdotool(
            display, "search", "--sync", "--onlyvisible", "--name", "Life - automata"
        ).strip()
        assert screen.process.poll() is None
        xdotool(
            display,
            "mousemove",
            "--window",
            window,
            90,
            90,
            "windowfocus",
            "--sync",
            window,
            "key",
            "q",
        )
        assert screen.wait_for() == ""
        assert screen.process.wait() == 0


@pytest.mark.skipif(
    sys.platform != "linux", reason="Elsewhere there is always a display."
)
def test_with_no_display_it_says_to_use_the_terminal():
    result = command("play", "glider", env={"DISPLAY": ""})
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "watch()" in result.stderr


def test_with_no_tk_it_says_what_to_install():
    code = "import sys; sys.modules['tkinter'] = None; from automata import *; play(Life(3, 2))"
    assert "python3-tk" in python("-c", code).stderr


def test_drawing_on_either_layer(opens):
    user = opens(garden(". . .\n. . ."))
    user.does("mousemove", *user.over(0, 0), "click", 1, "key", "3")
    user.does("mousemove", *user.over(2, 1), "click", 1)
    assert str(user.game) == "M . .\n. . w"
    assert (user.sees(0, 0), user.sees(2, 1)) == ((255, 0, 0), (0, 170, 0))


def test_save_offers_the_whole_run_first(opens):
    ocean = WaTor(9, 7, seed=1).step(2)
    user = opens(ocean)
    # The dialogue waits for an answer, so the typing has to come from inside it.
    root, name = user.window.root, ".__tk_filedialog.contents.f2.ent"

    def answer():
        if root.tk.call("winfo", "exists", name) and root.tk.call(
            "winfo", "viewable", name
        ):
            root.tk.call(name, "insert", 0, "lesson")
            root.tk.call(name.replace(".ent", ".ok"), "invoke")
        else:
            root.after(20, answer)

    root.after(20, answer)
    user.window.save()
    assert repr(load("lesson.json").step(5)) == repr(ocean.step(5))


@pytest.mark.parametrize("keys", ["ctrl+c", "ctrl+r", "alt+c", "ctrl+q", "ctrl+Right"])
def test_a_key_with_control_or_alt_is_not_that_key(opens, keys):
    user = opens(Life(9, 7).place("glider"))
    before = repr(user.game)
    user.does("key", keys)
    assert (repr(user.game), user.window.root.winfo_exists()) == (before, True)


def test_a_control_click_asks_why_and_draws_nothing_though_the_hand_shakes(opens):
    user = opens(Life(9, 7))
    user.does("mousemove", *user.over(1, 1), "click", 1)
    user.does("mousemove", *user.over(7, 5), "keydown", "ctrl", "mousedown", 1)
    user.does("mousemove_relative", 2, 1, "mouseup", 1, "keyup", "ctrl")
    assert alive(user.game) == {(1, 1)}
    assert "The LifeCell at (7, 5) is dead" in user.reads()


def test_an_answer_goes_away_when_it_is_closed_or_out_of_date(opens):
    user = opens(Life(9, 7))
    for dismiss in (
        lambda: user.clicks(user.window.message.close),
        lambda: user.game.place("block"),
    ):
        user.does("mousemove", *user.over(2, 3), "click", 3)
        assert "return count == 3" in user.reads("code")
        assert user.window.board.find_withtag("asked")
        dismiss()
        user.wait_until(lambda: not user.reads())
        assert not user.window.board.find_withtag("asked")


def test_back_undoes_a_change_from_the_prompt_and_then_a_whole_stroke(opens):
    user = opens(Life(9, 7))
    user.does("mousemove", *user.over(0, 0), "mousedown", 1)
    user.does("mousemove", *user.over(1, 0))
    user.does("mousemove", *user.over(2, 0), "mouseup", 1)
    user.game.place("block")
    user.does("key", "Left")
    assert alive(user.game) == {(0, 0), (1, 0), (2, 0)}
    user.does("key", "Left")
    assert alive(user.game) == set()


@pytest.mark.parametrize("display", ["800x600"], indirect=True)
@pytest.mark.parametrize(
    ("game", "scale"),
    [(Elementary(30, 301).place("O"), None), (WaTor(60, 90, ground=Forest), 20)],
)
def test_it_fits_a_small_screen(opens, game, scale):
    window = opens(game, scale=scale).window
    parts = [window.board, window.status, window.sliders, *window.buttons.values()]
    for part in parts:
        assert part.winfo_rootx() + part.winfo_width() <= 800
        assert part.winfo_rooty() + part.winfo_height() <= 600
    assert all(b.winfo_width() == b.winfo_reqwidth() for b in window.buttons.values())
    assert window.board.corner[0] >= 0  # None of the board is cut off.


def test_the_legend_a_measure_and_the_top_speed(opens):
    def texts(canvas):
        items = [item for item in canvas.find_all() if canvas.type(item) == "text"]
        return [canvas.itemcget(item, "text") for item in items]

    user = opens(
        Life(9, 7).place("block"), measure={"half": lambda g: g.population / 2}
    )
    assert texts(user.window.legend) == ["dead", "alive"]
    assert [texts(chart.key) for chart in user.window.charts.panels] == [
        ["alive 4"],
        ["half 2"],
    ]
    user.does("key", *["plus"] * 7, "space")
    user.wait_until(lambda: user.game.generation > 3000)
    assert "top speed" in user.window.status["text"]
