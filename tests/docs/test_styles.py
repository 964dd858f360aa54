"""The four styles of Life play the framework's game, and their windows work."""

import runpy
import time
from contextlib import contextmanager
from functools import cache
from random import Random

import pytest
from PIL import ImageGrab

from automata import Life
from tests.benchmarks.styles import FUNCTIONS, lengths
from tests.helpers import ROOT, alive, independent_step
from tests.screens import xdotool

#: The tutorials' windows, with all that they refer to. See automata.display.players.window._kept.
KEPT = []


def load(style):
    """Run a tutorial, and return the names that its functions really share."""
    names = runpy.run_path(str(ROOT / "tutorials" / f"style_{style}.py"))
    # run_path returns a copy, which would not show a global being rebound.
    return next(
        value.__globals__
        for value in names.values()
        if getattr(value, "__globals__", {}).get("__name__") == "<run_path>"
    )


tutorial = cache(load)


def positions(rows):
    return {(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s}


# Each of these yields the live positions of generations 0, 1, 2 and so on.


def procedures(rows):
    names = tutorial("procedures")
    names["grid"][:] = rows
    while True:
        yield positions(names["grid"])
        names["advance_one_generation"]()


def events(rows, step="step_with_two_buffers"):
    names = tutorial("events")
    grid = names["Grid"](len(rows[0]), len(rows))
    grid.place(" ".join("".join(".O"[s] for s in row) for row in rows), 0, 0)
    while True:
        yield set(grid.live_positions())
        names[step](grid)


def swapped_buffers(rows):
    return events(rows, "step_by_swapping")


def objects(rows, kind="Controller"):
    controller = tutorial("objects")[kind](len(rows[0]), len(rows))
    for x, y in positions(rows):
        controller.cell_at(x, y).alive = True
    while True:
        yield {(cell.x, cell.y) for cell in controller.cells if cell.alive}
        controller.step()


def quick_objects(rows):
    return objects(rows, "QuickController")


def values(rows):
    cells = tuple(state for row in rows for state in row)
    generation = tutorial("values")["Generation"](len(rows[0]), cells)
    while True:
        yield {generation.position_of(i) for i, s in enumerate(generation.cells) if s}
        generation = generation.next()


@pytest.mark.parametrize(
    "style", [procedures, events, swapped_buffers, objects, quick_objects, values]
)
@pytest.mark.parametrize(
    ("width", "height"), [(13, 7), (6, 17), (9, 1), (1, 8), (3, 2)]
)
def test_a_style_and_the_framework_give_the_same_generations(style, width, height):
    for seed in range(5):
        rng = Random(seed)
        rows = [[rng.randint(0, 1) for _ in range(width)] for _ in range(height)]
        game, generations = Life(width, height), style(rows)
        for position in positions(rows):
            game[position] = True
        for _ in range(15):
            assert next(generations) == alive(game), (seed, game.generation)
            game.step()


def test_one_buffer_goes_wrong_where_the_tutorial_says():
    rows = [[int(y == 2 and 2 <= x <= 4) for x in range(7)] for y in range(5)]
    generations = events(rows, "step_with_one_buffer")
    right = independent_step(next(generations), 7, 5)
    wrong = next(generations)
    assert (3, 1) in right & wrong
    assert (4, 1) in wrong - right


def test_the_zoo_is_52_cells_with_period_2():
    names = tutorial("events")
    zoo = names["make_zoo"]()
    start = set(zoo.live_positions())
    still_lifes = {(x, y) for x, y in start if y < 9}
    assert (len(start), len(still_lifes)) == (52, 29)
    names["step_with_two_buffers"](zoo)
    changed = start ^ set(zoo.live_positions())
    assert all(y >= 9 for _, y in changed)
    for left, right in [(9, 11), (14, 17), (20, 23), (27, 30)]:  # The oscillators.
        assert any(left <= x <= right for x, _ in changed)
    names["step_with_two_buffers"](zoo)
    assert set(zoo.live_positions()) == start


def test_the_square_has_period_2_from_generation_5():
    generations = objects(
        [[int(8 <= x < 11 and 6 <= y < 9) for x in range(20)] for y in range(16)]
    )
    seen = [next(generations) for _ in range(8)]
    assert seen[4] != seen[6] != seen[5] == seen[7]
    assert len(seen[5]) == 12


@pytest.mark.parametrize("position", [(20, 0), (-1, 1), (0, 16), (0, -1)])
def test_a_position_off_the_grid_does_not_land_on_another_row(position):
    with pytest.raises(IndexError, match="not on the grid"):
        tutorial("objects")["QuickController"](20, 16).cell_at(*position)


@pytest.mark.parametrize("style", FUNCTIONS)
def test_the_comparison_gives_the_lines_that_a_step_has(style):
    page = (ROOT / "docs/styles.md").read_text(encoding="utf-8")
    (row,) = (line for line in page.splitlines() if f"/style_{style}>` |" in line)
    step, *called = lengths(style)
    assert f"| {step} | {step + sum(called)} |" in row


class Visitor:
    """Stands in for mainloop(), with a real mouse and an eye on the screen."""

    def __init__(self, screen, root):
        self.screen, self.root = screen, root
        (self.picture,) = root.winfo_children()
        self.wait_until(self.picture.winfo_viewable)

    def wait_until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline
            self.root.tk.dooneevent(2)  # One event, without waiting for it.
            time.sleep(0.001)

    def stop_the_timer(self):
        self.root.update_idletasks()
        for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
            self.root.after_cancel(timer)

    def over(self, x, y, size):
        return (
            self.picture.winfo_rootx() + x * size + size // 2,
            self.picture.winfo_rooty() + y * size + size // 2,
        )

    def click(self, x, y, size):
        xdotool(self.screen, "mousemove", *self.over(x, y, size), "click", 1)

    def wait_to_see(self, colour, x, y, size):
        def is_there():
            self.root.update()
            shot = ImageGrab.grab(xdisplay=self.screen)
            return shot.getpixel(self.over(x, y, size))[:3] == colour

        self.wait_until(is_there)


@pytest.fixture
def window(display, monkeypatch):
    """Run a tutorial with --window, and stop it once its window is open."""
    import tkinter as tk

    class Opened(Exception):
        pass

    def mainloop(root):
        raise Opened(root)

    problems = []
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setattr("sys.argv", ["tutorial", "--window"])
    monkeypatch.setattr(tk.Tk, "mainloop", mainloop)
    monkeypatch.setattr(
        tk.Tk, "report_callback_exception", lambda *problem: problems.append(problem)
    )

    @contextmanager
    def open_window(style):
        with pytest.raises(Opened) as opened:
            load(style)
        KEPT.append(opened)
        visitor = Visitor(display, opened.value.args[0])
        try:
            yield visitor, opened.traceback[-2].frame.f_globals
        finally:
            visitor.stop_the_timer()
            visitor.root.destroy()
        assert not problems

    return open_window


def test_the_window_of_procedures(window):
    with window("procedures") as (visitor, names):
        grid = names["grid"]
        for _ in range(2):  # Twice, to see that the timer is set again.
            expected = independent_step(positions(grid), 30, 25)
            visitor.wait_until(lambda expected=expected: positions(grid) == expected)
        visitor.stop_the_timer()
        x, y = next((x, 3) for x in range(10, 30) if not grid[3][x])
        visitor.wait_to_see((255, 255, 255), x, y, 15)
        visitor.click(x, y, 15)
        visitor.wait_to_see((255, 0, 0), x, y, 15)
        assert positions(grid) == expected | {(x, y)}


def test_the_window_of_events(window):
    with window("events") as (visitor, names):
        grid = names["form"].grid
        visitor.wait_to_see((255, 255, 255), 9, 5, 8)  # The block.
        for colour in [(255, 255, 255), (0, 0, 0)]:  # One arm of the blinker.
            visitor.wait_to_see(colour, 9, 11, 8)
        visitor.stop_the_timer()
        before = set(grid.live_positions())
        visitor.click(40, 30, 8)
        visitor.wait_to_see((255, 255, 255), 40, 30, 8)
        assert set(grid.live_positions()) == before | {(40, 30)}


def test_the_window_of_values(window):
    with window("values") as (visitor, names):
        visitor.wait_to_see((0, 206, 209), 4, 3, 30)
        visitor.wait_until(lambda: names["current"] == names["history"][2])
        visitor.wait_until(lambda: names["current"] == names["history"][3])
        visitor.stop_the_timer()
        expected = names["current"].next()
        visitor.click(1, 2, 30)
        visitor.wait_until(lambda: names["current"] == expected)
