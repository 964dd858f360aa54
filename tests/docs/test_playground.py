"""The player and the editor in the playground, used in Chromium as a new reader would."""

import re

import pytest

from tests.browsing import (
    MESSAGE,
    PHONE,
    STATUS,
    drawn,
    eventually,
    expect,
    finish,
    generation,
    get_code,
    press,
    run,
    says,
    set_code,
    spot,
)
from tests.mistaken_programs import FIBONACCI, MISTAKES, line_to_blame

pytestmark = pytest.mark.browser

BLINKER = "from automata import *\ngame = Life(9, 7).place('blinker')\n"
ERROR, NOTE, TOGGLE = ".live-error", ".live-note", "[data-action=toggle]"


def marked_line(example, why="fault"):
    return example.locator(
        f".CodeMirror-code > :has(.live-{why}) .CodeMirror-linenumber"
    )


def with_endless_rule(code):
    return code.replace("if self.alive:", "while True: pass\n        if self.alive:")


@pytest.mark.parametrize("program", MISTAKES.values(), ids=MISTAKES)
def test_the_line_to_blame_is_marked_and_quoted_whole(examples, program):
    life, (number, text) = examples[0], line_to_blame(program)
    run(life, program)
    expect(life.locator("mark").last).to_contain_text(
        f"your code, line {number}: {text}"
    )
    expect(marked_line(life)).to_have_text(str(number))


def test_a_wrong_colour_is_marked_after_its_code_has_finished(examples):
    life = examples[0]
    code = "from automata import *\nclass Mine(LifeCell):\n    colour = 'gren'\n"
    run(life, code + "Life(5, 3, Mine)")
    says(life, ERROR, 'such as "green"')
    expect(marked_line(life)).to_have_text("3")


def test_an_error_in_play_is_beside_the_code_and_fades_with_an_edit(examples):
    life = examples[0]
    run(life, get_code(life).replace("(3,)", "(3)"))
    press(life, "Play")
    says(life, ERROR, "TypeError")
    expect(life.locator(ERROR)).to_be_in_viewport(ratio=1)
    expect(marked_line(life)).to_have_text("8")
    expect(marked_line(life)).to_be_in_viewport()
    set_code(life, get_code(life).replace("(3)", "(3,)"))
    expect(marked_line(life)).to_have_count(0)
    says(life, NOTE, "The code has changed")


def test_an_answer_is_in_view_with_its_line_marked_until_the_next_step(examples):
    life = examples[0]
    run(life)
    life.locator("canvas").click(modifiers=["Control"])
    says(life, f"{MESSAGE} mark", "return self.live_neighbours() in")
    expect(life.locator(MESSAGE)).to_be_in_viewport(ratio=1)
    expect(marked_line(life, "reason")).to_have_text(re.compile("7|8"))
    press(life, "Step")
    expect(life.locator(MESSAGE)).to_be_hidden()
    expect(marked_line(life, "reason")).to_have_count(0)


def test_clear_pauses_and_back_undoes_a_stroke_at_a_time(examples):
    life = examples[0]
    run(life, BLINKER + "game")
    press(life, "Play")
    says(life, TOGGLE, "Pause")
    press(life, "Clear")
    says(life, TOGGLE, "Play")
    canvas = life.locator("canvas")
    for y in (0, 6):
        ends = spot(life, 0, y, 9, 7), spot(life, 2, y, 9, 7)
        canvas.drag_to(canvas, source_position=ends[0], target_position=ends[1])
    says(life, STATUS, "6 alive")
    press(life, "Back")
    says(life, STATUS, "3 alive")
    assert drawn(life, 9, 7) == {(0, 0), (1, 0), (2, 0)}


def test_charts_a_legend_a_scale_and_the_top_speed(examples):
    life = examples[0]
    measure = "{'<b>west</b>': lambda game: game[3, 3].alive}"
    run(life, f"{BLINKER}play(game, scale=10, measure={measure})")
    says(life, ".automata-legend", "deadalive")
    assert life.locator("canvas").bounding_box()["width"] == 90
    press(life, "Step"), press(life, "Step")
    says(life, STATUS, "generation 2")
    says(life, ".automata-charts", "<b>west</b> 1")
    path = life.locator(".automata-line").last.get_attribute("d")
    top, bottom, again = map(float, re.findall(r" ([\d.]+)", path))
    assert top == again < bottom
    life.get_by_label("Speed").select_option(label="top speed")
    press(life, "Play")
    eventually(
        lambda: generation(life) > 5000
    )  # At 60 a second, there is no time for that.


def test_a_minnow_is_not_drawn_as_a_fish(examples):
    ocean = examples[1]
    run(
        ocean,
        "from automata import *\nclass Minnow(Fish): pass\nWaTor(9, 7, {Fish: 0, Minnow: 63})",
    )
    says(ocean, ".automata-legend", "WaterFishSharkMinnow")
    swatches = ocean.locator(".automata-legend .automata-swatch")
    _, fish, _, minnow = swatches.evaluate_all(
        "all => all.map(s => s.style.backgroundColor)"
    )
    pixel = (
        "c => c.getContext('2d').getImageData(5, 5, 1, 1).data.slice(0, 3).join(', ')"
    )
    assert f"rgb({ocean.locator('canvas').evaluate(pixel)})" == minnow != fish


@pytest.mark.parametrize("way_out", ["Run", "Reset", "Stop"])
def test_a_rule_that_never_ends_can_be_left_and_spares_the_other_board(
    examples, way_out
):
    life, ocean = examples
    original = get_code(life)
    run(ocean), press(ocean, "Step")
    says(ocean, STATUS, "generation 1,")
    run(life, with_endless_rule(original))
    press(life, "Play")
    says(life, NOTE, "press Stop")
    set_code(life, original)
    press(life, way_out)
    if way_out == "Stop":
        says(life, ERROR, "line 6: while True: pass")
    if way_out != "Run":
        run(life)
    press(life, "Step"), press(ocean, "Step")
    says(life, STATUS, "generation 1,")
    says(ocean, STATUS, "generation 2,")
    expect(life.get_by_role("button", name="Stop")).to_be_enabled()


def test_a_double_click_on_run_and_a_needless_stop_spare_the_other_board(examples):
    life, ocean = examples
    run(ocean), press(ocean, "Play")
    life.get_by_role("button", name="Run").dblclick()
    press(life, "Play")
    says(life, TOGGLE, "Pause")
    press(life, "Stop")
    says(life, NOTE, "Stopped")
    says(life, TOGGLE, "Play")
    so_far = generation(ocean)
    eventually(lambda: generation(ocean) > so_far + 2)


def test_stop_ends_another_examples_loop_if_that_is_what_it_waits_for(examples):
    life, ocean = examples
    run(life, "print('in')\nwhile True: pass")
    says(life, ".live-output", "in")
    run(ocean), press(ocean, "Stop")
    says(life, ERROR, "interrupted")
    run(ocean)
    says(ocean, STATUS, "generation 0")


DEAF = "print('in')\nimport itertools\nsum(itertools.repeat(0))"


def test_code_that_cannot_be_interrupted_costs_the_other_board_only_its_controls(
    examples,
):
    life, ocean = examples
    original = get_code(life)
    run(ocean), run(life, DEAF)
    says(life, ".live-output", "in")
    run(life, original)
    says(ocean, ".automata-notice", "Press Run")
    expect(ocean.locator("canvas")).to_be_visible()
    says(life, STATUS, "generation 0")


def test_code_that_shows_nothing_gets_a_hint(examples):
    run(examples[0], BLINKER)
    says(examples[0], NOTE, "put game alone on the last line")


def test_watch_takes_its_steps_in_view_before_the_code_goes_on(examples):
    life = examples[0]
    run(life, BLINKER + "watch(game, 4, speed=2)\nprint('now', game.generation)")
    says(life, STATUS, re.compile("generation [1-3]"))
    says(life, ".live-output", "now 4")
    press(life, "Back")
    says(life, STATUS, "generation 3")


def test_tab_passes_through_the_editor_unless_one_is_editing(visit):
    page = visit("playground")
    life = page.locator(".live").first
    original, button = get_code(life), life.get_by_role("button", name="Run")
    life.get_by_role("button", name="Make a link").focus()
    page.keyboard.press("Tab")
    expect(life.get_by_text("Escape leaves the editor")).to_be_visible()
    page.keyboard.press("Tab")
    expect(button).to_be_focused()
    assert (
        get_code(life),
        page.evaluate("Object.keys(localStorage).join()").count("automata"),
    ) == (original, 0)
    life.locator(".CodeMirror-line").first.click()
    page.keyboard.press("Tab"), page.keyboard.press("Escape")
    expect(button).to_be_focused()
    assert get_code(life) == "    " + original


def test_two_tabs_keep_their_own_code_and_neither_is_lost(visit):
    first = visit("playground")
    second = first.context.new_page()
    second.goto(first.url)
    tabs = {first: "one = 1", second: "two = 2"}
    for tab, code in tabs.items():
        set_code(tab.locator(".live").first, code)
    for tab, code in tabs.items():
        tab.reload()
        assert get_code(tab.locator(".live").first) == code
    third = first.context.new_page()
    third.goto(first.url)
    life = third.locator(".live").first
    assert get_code(life) == "two = 2"
    press(life, "Bring back my code")
    assert get_code(life) == "one = 1"


def touch(page, *fingers):
    """Move fingers over the screen. Each is its start and its end, as (x, y, x, y)."""
    screen = page.context.new_cdp_session(page)
    for n in range(11):
        points = [
            {"x": x + (to_x - x) * n / 10, "y": y + (to_y - y) * n / 10, "id": number}
            for number, (x, y, to_x, to_y) in enumerate(fingers)
        ]
        kind = "touchMove" if n else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_timeout(200)  # Or the page would glide on.
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_on_a_phone_a_tap_draws_a_swipe_scrolls_and_a_pinch_zooms(visit):
    page = visit("playground", **PHONE)
    life = page.locator(".live").first
    run(life, "from automata import *\nLife(50, 50)")
    canvas = life.locator("canvas")
    press(life, "Zoom in")
    assert canvas.bounding_box()["width"] >= 50 * 24
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    canvas.tap(position=spot(life, 25, 26, 50, 50))
    says(life, STATUS, " 1 alive")
    press(life, "Zoom out")
    canvas.evaluate("c => c.scrollIntoView({block: 'center', behavior: 'instant'})")
    before = page.evaluate("scrollY")
    touch(page, (190, 420, 190, 340))
    eventually(lambda: page.evaluate("scrollY") > before)
    touch(page, (170, 330, 60, 330), (210, 330, 320, 330))
    eventually(lambda: page.evaluate("visualViewport.scale") > 1)
    assert drawn(life, 50, 50) == {(25, 26)}


def test_on_a_phone_words_in_an_error_wrap_and_a_grid_does_not(visit):
    life = visit("playground", **PHONE).locator(".live").first
    run(
        life, "from automata import *\nassert False, 'word ' * 30 + f'\\n{Life(40, 3)}'"
    )
    says(life, ERROR, "AssertionError")
    height = "all => all.map(line => line.offsetHeight)"
    rows = life.locator(".automata-cells").evaluate_all(height)
    (words,) = life.locator(".automata-words").evaluate_all(height)
    assert len(rows) == 3
    assert max(rows) < 25 < words


TALKER = """\
from automata import *
class Talker(LifeCell):
    def next_state(self):
        print("asked in generation", self.generation)
        return 1 / (2 - self.generation) > 9
"""


def test_one_boards_error_outlasts_another_boards_frames(examples):
    life = examples[0]
    run(life, TALKER + "play(Life(4, 3, Talker))\nplay(Life(5, 3))")
    failing, sound = (
        life.locator(".live-player").first,
        life.locator(".live-player").last,
    )
    expect(life.locator(".live-player")).to_have_count(2)
    press(failing, "Play")
    says(life, ERROR, "ZeroDivisionError")
    press(sound, "Step")
    says(sound, STATUS, "generation 1")
    says(life, ERROR, "ZeroDivisionError")
    expect(marked_line(life)).to_have_text("5")


def test_the_controls_stay_put_when_a_rule_prints_and_when_its_error_goes(examples):
    life = examples[0]
    run(life, TALKER + "Life(4, 3, Talker)")

    def place_after(button, selector, words):
        press(life, button)
        says(life, selector, words)
        return life.locator("canvas").bounding_box()["y"] - life.bounding_box()["y"]

    printed = ".automata-printed"
    assert place_after("Step", printed, "on 0") == place_after("Step", printed, "on 1")
    assert life.locator(printed).evaluate("box => box.scrollTop") > 0
    assert place_after("Step", ERROR, "Zero") == place_after("Back", STATUS, "on 1")
    expect(life.locator(ERROR)).to_be_hidden()


def test_stop_is_heard_in_a_long_sleep(examples):
    life = examples[0]
    run(life, "from time import sleep\nprint('in')\nsleep(600)")
    says(life, ".live-output", "in")
    press(life, "Stop")
    says(life, ERROR, "line 3: sleep(600)")


DAWDLER = """\
from automata import *
class Dawdler(LifeCell):
    def next_state(self):
        n = 0
        while n < 2000:
            n += 1
        return self.alive
game = Life(9, 7, Dawdler).place("block")
print("in")
"""
ENDLESS = {
    "while": "while game.population > 0:  # here\n    game.step()",
    "for": "for _ in range(10**9):\n    game.step()  # here",
    "asleep": "import time\nwhile True:  # here\n    print(1)\n    time.sleep(0.1)",
    "many steps": "game.step(10**9)  # here",
    "in a function": "def go():\n    while True:  # here\n        for _ in 'ab': game.step()\ngo()",
    "in a helper": "def stuck():\n    while True: pass  # here\nwhile game.step(): stuck()",
}


@pytest.mark.parametrize("loop", ENDLESS.values(), ids=ENDLESS)
def test_stop_marks_the_loop_that_goes_on_and_not_the_rule(examples, loop):
    life = examples[0]
    run(life, DAWDLER + loop)
    says(life, ".live-output", "in")
    press(life, "Stop")
    expect(marked_line(life)).to_have_text(str(line_to_blame(DAWDLER + loop)[0]))


TOO_DEEP = [
    FIBONACCI + "f(5000)",
    "def f(n): return max(map(f, [n]))\nf(1)",
    "def f(n): return sorted([n], key=f)\nf(1)",
    "class A:\n    def __getattr__(self, name): return self.other\nA().size",
    "class A:\n    def __repr__(self): return f'{self!r}'\nA()",
    "class A:\n    def __eq__(self, other): return [self] == [A()]\nA() == 1",
]


def test_a_deep_recursion_gives_its_answer_or_an_error_and_python_lives(examples):
    life, ocean = examples
    run(ocean), run(life, FIBONACCI)
    a, b = 0, 1
    for _ in range(400):
        a, b = b, a + b
    says(life, ".live-output", str(a % 10**10))
    for code in TOO_DEEP:
        set_code(life, code)
        assert re.search(r"RecursionError.*\nyour code, line", finish(life, "Run")), (
            code
        )
    press(ocean, "Step")
    says(ocean, STATUS, "generation 1,")


WOLVES = """\
from automata.models.wolf_sheep import *
game = scene(30, 20, Sheep, Wolf, Grass, seed=1)
"""


def test_a_slider_of_decimals_comes_back_from_its_end_and_keeps_its_range(examples):
    life = examples[0]
    reloaded = (
        "from automata import *\ngame.set_params(growth=0)\nsave(game, 'a.json')\n"
    )
    for code in (WOLVES + "game", WOLVES + reloaded + "load('a.json')"):
        set_code(life, code), finish(life, "Run")
        slider = life.get_by_label("Grass.growth")
        slider.press("Home")
        expect(life.locator("label", has_text="growth")).to_have_text("Grass.growth0")
        slider.fill("0.12")
        says(life, ".automata-sliders", "Grass.growth0.12")
        expect(slider).to_have_attribute("max", "0.5")
    run(life, "from automata import *\nElementary(30, 21).place('O')")
    life.get_by_label("ElementaryCell.number").press("End")
    says(life, ".automata-sliders", "number255")


def test_wolves_and_sheep_can_be_read_from_the_start_of_a_long_run(examples):
    life = examples[0]
    run(life, WOLVES + "game")
    life.get_by_label("Speed").select_option(label="60 a second")
    press(life, "Play")
    eventually(lambda: generation(life) > 230)
    press(life, "Pause")
    says(life, TOGGLE, "Play")
    lines = life.evaluate(
        """box => [...box.querySelectorAll(".automata-line")].map((line) => {
            const [own, axes] = [line, line.parentNode.firstChild].map((it) => it.getBBox());
            const height = (axes.y + axes.height - own.y) / axes.height;
            return [own.x - axes.x, height, line.getAttribute("stroke")];
        })"""
    )
    assert len(lines) == 3
    for left, height, colour in lines:
        assert (round(left), height > 0.19, colour != "#ffffff") == (0, True, True)
    says(life, ".automata-chart:first-child svg", "0generation")


def test_clear_leaves_a_gap_in_a_mean_of_nobody(examples):
    life = examples[0]
    measure = "{'energy': lambda game: mean(a.energy for a in game.agents())}"
    imports = "from statistics import mean\nfrom automata import play\n"
    run(life, f"{imports}{WOLVES}play(game, measure={measure})")
    press(life, "Clear")
    says(life, ".automata-charts", "energy has no value")
    expect(life.locator(ERROR)).to_be_hidden()
