# %% [markdown]
# # Life with generations as values
#
# You will build a Life in which no cell is ever changed. Then you will use it to spin a
# galaxy, and to look back in time.
#
# You need to know `for` loops, functions, lists, strings and the operators `//` and `%`,
# and be able to read a type hint such as `x: int`. Tuples, classes and comprehensions
# are explained as they come. You need no other tutorial.
#
# This tutorial mirrors the Japanese article 「ライフゲームを実装してみた!」 ("I had a go
# at implementing the Game of Life!"). Its program is in JavaScript, and uses the drawing
# library p5.js.
#
# We will keep to three constraints:
#
# - A generation is a *value*, like the number 7. Once it is made, it never changes.
# - Its states lie in one flat sequence, and its `next()` returns another generation.
# - The program has a `setup` that runs once, and a `draw` that runs for every frame of
#   the animation. A program of this shape is called a *sketch*.
#
# ## What is a cellular automaton?
#
# Take a **grid** of **cells**, and give each cell a **state**. Choose which nearby cells
# count as a cell's **neighbourhood**. Then choose a rule that gives a cell's next state
# from what it sees there. Apply the rule to all the cells at once, and you have the next
# **generation**. That is a cellular automaton.
#
# In the Game of Life, the states are alive and dead, and a cell's **neighbours** are the
# eight cells around it.
#
# ## The rule in four pictures
#
# Each picture shows a neighbourhood, and then what becomes of the cell in the middle.
# Grey is alive, white is dead and red is newly born. The neighbours may change too, but
# we leave them as they were.
#
# The first piece of code draws the pictures with Pillow, a library for pictures. Run
# it. You do not need to read it.

# %%
from PIL import Image, ImageDraw


def rule_picture(neighbourhood: str, fate: str) -> Image.Image:
    before = ["grey" if s == "O" else "white" for s in neighbourhood.replace(" ", "")]
    after = before.copy()
    after[4] = fate
    picture = Image.new("RGB", (320, 140), "white")
    pen = ImageDraw.Draw(picture)
    pen.polygon([(150, 58), (172, 70), (150, 82)], fill="black")
    for left, colours in [(10, before), (190, after)]:
        for index in range(9):
            x, y = left + index % 3 * 40, 10 + index // 3 * 40
            pen.rectangle((x, y, x + 40, y + 40), fill=colours[index], outline="black")
        pen.rectangle((left + 39, 49, left + 81, 91), outline="black", width=3)
    return picture


# %% [markdown]
# **Birth.** A dead cell with exactly three live neighbours comes to life.

# %% alt="A white middle cell with three grey neighbours turns red."
rule_picture("O.O ... .O.", fate="red")

# %% [markdown]
# **Survival.** A live cell with two or three live neighbours stays alive.

# %% alt="A grey middle cell with two grey neighbours stays grey."
rule_picture("O.. .OO ...", fate="grey")

# %% [markdown]
# **Underpopulation.** A live cell with one live neighbour, or none, dies.

# %% alt="A grey middle cell with one grey neighbour turns white."
rule_picture("... .O. ..O", fate="white")

# %% [markdown]
# **Overcrowding.** A live cell with four or more live neighbours dies.

# %% alt="A grey middle cell with four grey neighbours turns white."
rule_picture("OO. .OO O..", fate="white")

# %% [markdown]
# ## A grid in one line
#
# A value is **immutable** if it cannot be changed after it is made. Numbers and strings
# are immutable. A list is *mutable*, because you can replace its items. A **tuple**, such
# as `(0, 1, 1)`, is like a list, but it is immutable. We will keep the states in a tuple.
#
# The rows go end to end, so each cell has a single number, its *index*. Here are the
# indices for a grid that is five cells wide. The code in square brackets is a *list
# comprehension*, which builds a list with one item for each `x`.

# %%
for y in range(3):
    print([y * 5 + x for x in range(5)])

# %% [markdown]
# A position (x, y) counts across and down from the top left. The cell at (x, y) has the
# index `y * width + x`. To go back, divide the index by the width. The whole part is y,
# and the remainder is x. So index 7 is at (2, 1).
#
# ## A generation
#
# A **class** describes a kind of value, and each value that is made from it is an
# **instance** of the class. Our class is `Generation`. Every instance has two named
# parts, called **fields**: a `width` and its `cells`. The functions in a class are its
# **methods**, and in each of them `self` is the generation that we are asking.
#
# The line `@dataclass(frozen=True)` asks Python to write the routine code for us: the
# code that makes an instance from its fields, prints it, and compares it with another.
# `frozen=True` makes the instances immutable.

# %%
from dataclasses import dataclass


@dataclass(frozen=True)
class Generation:
    width: int
    cells: tuple[int, ...]  # Any number of states. 1 is alive and 0 is dead.

    def position_of(self, index: int) -> tuple[int, int]:
        return index % self.width, index // self.width

    def state_at(self, x: int, y: int) -> int:
        index = y * self.width + x
        on_grid = 0 <= x < self.width and 0 <= index < len(self.cells)
        return self.cells[index] if on_grid else 0

    def next_state(self, index: int) -> int:
        x, y = self.position_of(index)
        nine = [self.state_at(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        count = sum(nine) - self.cells[index]
        return int(count == 3 or (count == 2 and self.cells[index] == 1))

    def next(self) -> "Generation":
        indices = range(len(self.cells))
        return Generation(self.width, tuple(self.next_state(i) for i in indices))


row = Generation(5, (0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0))
row.next()

# %% [markdown]
# Read the four methods from the top.
#
# - `position_of` returns two numbers as a tuple. Further down, `x, y = ...` takes that
#   tuple apart again.
# - `state_at` says that everything beyond the edge of the grid is dead. The expression
#   `a if on_grid else b` gives `a` when `on_grid` is true, and `b` when it is not.
# - `next_state` collects the nine states of the 3x3 square. A comprehension with two
#   `for` parts works like one loop inside another. It adds them up, and takes away the
#   cell itself, which leaves the live neighbours. `int` turns `True` into 1 and `False`
#   into 0.
# - `next` gathers all the answers into *another* instance. `tuple(... for i in indices)`
#   is like a list comprehension, but it builds a tuple.
#
# ## Draw it
#
# A picture is easier to read than a line of digits. Again, you can run the drawing code
# without reading it. The last line draws `row` and the two generations after it.


# %% alt="Three blue panels. Three turquoise cells lie flat, stand up, and lie flat again."
def picture_of(generation: Generation, size: int = 30) -> Image.Image:
    height = len(generation.cells) // generation.width
    picture = Image.new("RGB", (generation.width * size, height * size), "#0080ff")
    pen = ImageDraw.Draw(picture)
    for index in range(len(generation.cells)):
        if generation.cells[index] == 1:
            x, y = generation.position_of(index)
            box = (x * size, y * size, (x + 1) * size, (y + 1) * size)
            pen.rectangle(box, fill="#00ced1", outline="white")
    return picture


def side_by_side(generations: list[Generation], size: int = 30) -> Image.Image:
    pictures = [picture_of(generation, size) for generation in generations]
    across, down = pictures[0].width + 8, pictures[0].height + 8
    columns, rows = min(len(pictures), 3), (len(pictures) + 2) // 3
    sheet = Image.new("RGB", (columns * across - 8, rows * down - 8), "white")
    for number in range(len(pictures)):
        sheet.paste(pictures[number], (number % 3 * across, number // 3 * down))
    return sheet


side_by_side([row, row.next(), row.next().next()])

# %% [markdown]
# We have called `row.next()` three times, and `row` is just as it was. In the same way,
# working out `7 + 1` does not change 7. Two generations can also be compared with `==`,
# as two numbers can. They are equal if their fields are equal.

# %%
print("The same after one generation:", row.next() == row)
print("The same after two generations:", row.next().next() == row)

# %% [markdown]
# If we try to change a generation, Python refuses with an error. Here `try` and `except`
# catch the error, so that we can print it. (The comment tells a type checker that we are
# making this mistake on purpose.)

# %%
from dataclasses import FrozenInstanceError

try:
    row.width = 3  # type: ignore[misc]
except FrozenInstanceError as error:
    print("Refused:", error)

# %% [markdown]
# ## The galaxy
#
# This **pattern** of 48 cells is called Kok's galaxy. We write it as text on a grid of
# 16x16, with `O` for alive and `.` for dead. `parse` turns such text into a generation.
# A space or a line break separates the rows.


# %% alt="Four thick turquoise bars on blue, set around a square like the sails of a windmill."
def parse(text: str) -> Generation:
    lines = text.split()
    states = []
    for line in lines:
        for symbol in line:
            states.append(1 if symbol == "O" else 0)
    return Generation(len(lines[0]), tuple(states))


GALAXY = parse("""
................
................
................
....OO.OOOOOO...
....OO.OOOOOO...
....OO..........
....OO.....OO...
....OO.....OO...
....OO.....OO...
...........OO...
....OOOOOO.OO...
....OOOOOO.OO...
................
................
................
................
""")
picture_of(GALAXY)

# %% [markdown]
# Nothing is ever written over, so a list is all that we need to keep the past.
# `history[-1]` is the last item of the list. Here are generations 0 to 8, from left to
# right and then downwards. Compare the first with the last.

# %% alt="Nine generations. The four bars break into spiral arms, and then form again."
history = [GALAXY]
for _ in range(8):
    history.append(history[-1].next())

print("Back after eight generations:", history[8] == history[0])
side_by_side(history, size=12)

# %% [markdown]
# ## Setup and draw
#
# A moving picture needs *something* to change. In this style, the only thing that
# changes is which generation the variable `current` refers to. The generations
# themselves stay as they are. (`global current` lets a function assign to a variable
# that lives outside it.)
#
# A sketch calls `draw` about 60 times a second. That is too fast to follow, so we step
# only on every tenth frame. A press of the mouse steps at once.

# %%
current = GALAXY


def setup() -> None:
    global current
    current = GALAXY


def mouse_pressed() -> None:
    global current
    current = current.next()


def draw(frame: int) -> Image.Image:
    global current
    if frame % 10 == 0:
        current = current.next()
    return picture_of(current)


# %% [markdown]
# We can run the sketch with no window, by calling those three functions ourselves.
# Twenty frames and one press should bring us to generation 3. Add a press, or some more
# frames, and run it again.

# %% alt="Generation 3 of the galaxy: scattered turquoise cells that form four arms."
setup()
for frame in range(1, 21):
    draw(frame)
mouse_pressed()

print("This is generation", history.index(current))
picture_of(current)

# %% [markdown]
# On a desktop computer, a window can make those calls for us. This code uses Tk, the
# window toolkit that comes with Python, so in a browser you can only read it.
# `window.after` asks Tk to call `show` again in 16 milliseconds. `label.bind` tells Tk
# what to call for a click, and the `lambda` is a small function with no name.

# %% tags=["needs-tk"]
import sys


def run_sketch() -> None:
    import tkinter as tk

    from PIL import ImageTk

    def show(frame: int) -> None:
        screen.paste(draw(frame))
        window.after(16, show, frame + 1)

    setup()
    window = tk.Tk()
    window.title("Life with generations as values")
    screen = ImageTk.PhotoImage(picture_of(current), master=window)
    label = tk.Label(window, image=screen, borderwidth=0)
    label.pack()
    label.bind("<Button-1>", lambda event: mouse_pressed())
    show(1)
    window.mainloop()


if "--window" in sys.argv:
    run_sketch()

# %% [markdown]
# If you have Python on your own computer, download this tutorial as a script and run
# `python style_values.py --window`.
#
# ## The same scene in the framework
#
# The `automata` framework knows the galaxy by name. `Life(16, 16)` makes a
# **controller**, which holds a grid and runs it. Press Play to watch it spin.

# %% tags=["theme-lagoon"] alt="The galaxy's four bars, set around a square."
from automata import Life

game = Life(16, 16).place("galaxy", at=(4, 3))
game

# %% [markdown]
# A controller is mutable: it changes when it steps. So we step a copy, and compare it
# with our history. An `assert` stops the program if its claim is false, so if you see
# the animation, the two agree. (When you want a value to keep from a controller, call
# `game.snapshot()`.)

# %% alt="An animation of the galaxy, which turns through eight shapes and starts again."
from automata import animate

theirs = game.copy()
for generation in history:
    assert generation.cells == tuple(int(cell.alive) for cell in theirs.cells)
    theirs.step()

animate(game, generations=7, theme="lagoon", speed=6)

# %% [markdown]
# ## What the style made easy, and hard
#
# **It is easy to work with time.** The history is a list, and "has it come back?" is
# `==`. No cell can ever see a half-finished generation, because there is no such thing.
#
# **It is hard to make a small change.** To bring one cell to life, you must build a whole
# generation. The flat tuple also makes us convert between indices and positions for
# every neighbour, and that takes time.
#
# ## Exercises

# %% [markdown]
# ### 1. Find the period
#
# On a small grid, every start ends up in a cycle of generations that repeats for ever.
# The length of that cycle is the *period*. Finish `period(start)`, which returns it. It
# should give 2 for `row` and 8 for `GALAXY`.
#
# Take care, because the start may not be part of the cycle. `parse("O")` dies and then
# stays empty, so its period is 1.

# %% [markdown] tags=["starter"]
# ```python
# def period(start: Generation) -> int:
#     return 0  # Your code goes here.
#
#
# print(period(row), period(GALAXY))
# ```

# %% [markdown] tags=["hint"]
# Keep a list `seen` of the generations so far. Use a `while` loop that stops when the
# next generation is already `in` the list. Then `seen.index(generation)` tells you where
# the cycle began.


# %% tags=["solution"]
def period(start: Generation) -> int:
    seen = []
    generation = start
    while generation not in seen:
        seen.append(generation)
        generation = generation.next()
    return len(seen) - seen.index(generation)


# %% tags=["check"]
from itertools import count as count_from

calls = count_from(1)


class Watched(Generation):
    """A generation that stops an endless loop, and says why."""

    def counted_next(self) -> Generation:
        assert next(calls) < 20_000, (
            'Your function never ends for parse("O"). That start never comes back, so '
            "look for any generation that you have seen before."
        )
        return Watched(self.width, Generation.next(self).cells)

    next = counted_next


for sample, sample_name, cycle in [
    (row, "row", 2),
    (GALAXY, "GALAXY", 8),
    (Watched(1, (1,)), 'parse("O")', 1),
    (parse("OO. OO."), "a block, which never changes,", 1),
    (parse("O.... ..... ..OOO ....."), "a blinker beside a cell that dies", 2),
    (row, "row, when the check asks for it a second time,", 2),
]:
    measured = period(sample)
    assert measured == cycle, (
        f"The period of {sample_name} is {cycle}, but your function returns "
        f"{measured}. Begin each call with nothing seen, and count only the "
        "generations that are in the cycle."
    )

# %% [markdown]
# ### 2. Bring one cell to life
#
# Finish `with_life_at(generation, x, y)`. It returns a generation that is like the one
# it was given, except that the cell at (x, y) is alive. You can assume that the position
# is on the grid.

# %% [markdown] tags=["starter"]
# ```python
# def with_life_at(generation: Generation, x: int, y: int) -> Generation:
#     return generation  # Your code goes here.
#
#
# changed = with_life_at(GALAXY, 2, 0)
# print(sum(GALAXY.cells), sum(changed.cells))  # This should be 48 49.
# side_by_side([GALAXY, changed], size=12)
# ```

# %% [markdown] tags=["hint"]
# `list(generation.cells)` gives you a copy that you can change. Afterwards, turn it back
# into a tuple, and make another `Generation` from it.


# %% tags=["solution"]
def with_life_at(generation: Generation, x: int, y: int) -> Generation:
    cells = list(generation.cells)
    cells[y * generation.width + x] = 1
    return Generation(generation.width, tuple(cells))


# %% tags=["check"]
for spot, wanted in [
    ((1, 0), ".O.. ..O. ...."),
    ((0, 2), ".... ..O. O..."),
    ((3, 2), ".... ..O. ...O"),
    ((2, 1), ".... ..O. ...."),
]:
    made = with_life_at(parse(".... ..O. ...."), *spot)
    assert isinstance(made, Generation), (
        f"Your function should return a Generation, but it returns {made!r}."
    )
    assert isinstance(made.cells, tuple), (
        f"The cells should be an immutable tuple, "
        f"but yours are a {type(made.cells).__name__}."
    )
    assert made == parse(wanted), (
        f"On a 4x3 grid where only (2, 1) is alive, life at {spot} should give "
        f"{parse(wanted)}, but yours gives {made}."
    )

# %% [markdown]
# ### 3. Two pasts, one future
#
# Why do we keep a history, when we might run the rule backwards? Find two different
# generations of the same size, `first` and `second`, for which
# `first.next() == second.next()`.

# %% [markdown] tags=["starter"]
# ```python
# first = parse("... OOO ...")
# second = parse(".O. .O. .O.")
#
# side_by_side([first.next(), second.next()])
# ```

# %% [markdown] tags=["hint"]
# A 2x2 block never changes. What happens to a block that has one cell missing?

# %% tags=["solution"]
# Both become the block, so a generation cannot tell you what came before it.
first = parse("OO. O.. ...")
second = parse("OO. OO. ...")

# %% tags=["check"]
for past in (first, second):
    assert isinstance(past, Generation), (
        f"first and second should be generations, as parse makes, but one is {past!r}."
    )
assert (first.width, len(first.cells)) == (second.width, len(second.cells)), (
    "first and second should have the same width and the same height."
)
assert tuple(first.cells) != tuple(second.cells), (
    "first and second have the same cells. They should be different."
)
assert first.next() == second.next(), (
    f"Their next generations differ: {first.next().cells} and {second.next().cells}."
)

# %% [markdown]
# ## Where next
#
# [Pure functions and algebraic types](style_functions.ipynb) takes immutable values
# further, and builds an ocean of fish and sharks with them.
# [Five styles side by side](../styles.md) compares all five styles.
