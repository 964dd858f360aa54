# %% [markdown]
# # Life in plain procedures
#
# You will build the Game of Life from nothing. It is a grid of red dots that are born,
# crowd each other and die, and a click adds life to it.
#
# You need to know variables, `if`, `for` loops, functions, lists and tuples. Any other
# Python is explained where it first appears. You need no other tutorial.
#
# This tutorial mirrors the Japanese article
# 「ゼロからはじめてみる日本語プログラミング「なでしこ」(25)
# 生物シミュレーション『ライフゲーム』を日本語で作ってみよう」
# ("Programming in Japanese from scratch with Nadesiko, part 25: let's write the Game of
# Life, a simulation of living things, in Japanese"). Its program is in Nadesiko, a
# programming language that reads as Japanese sentences.
#
# The style is called **procedural programming**. We will keep to three constraints:
#
# - The data is numbers and lists. It is kept in **global variables**, which are
#   variables that the whole program shares.
# - Each job is a small **procedure**: a function that reads or changes those variables.
#   Its name says what it does, like a sentence.
# - We write no classes.
#
# ## The rule
#
# Life is played on a **grid** of **cells**. Each cell has a **state**, which is alive or
# dead. The eight cells that touch it, at a side or a corner, are its **neighbours**.
#
# Time passes in **generations**. To find a cell's next state, count its live
# neighbours:
#
# | The cell is | Live neighbours | In the next generation it is |
# | --- | --- | --- |
# | dead | exactly 3 | born |
# | dead | any other number | still dead |
# | alive | 2 or 3 | still alive |
# | alive | fewer than 2, or more than 3 | dead |
#
# Nobody takes turns and nobody wins. You choose the start, and then you watch.
#
# ## Name the numbers
#
# Everything that you might want to change goes at the top, even the rule. Run the code.
# It shows nothing, but the code further down uses these names.

# %%
COLUMNS = 30
ROWS = 25
TILE = 15  # The side of one cell, in pixels.

born_with = [3]
survives_with = [2, 3]

grid: list[list[int]] = []

# %% [markdown]
# The note after `grid:` is a *type hint*. It tells the reader that the grid is a list of
# rows, and that each row is a list of whole numbers. We use 1 for alive and 0 for dead.
# Functions have hints too: `rows: int` says that `rows` is a whole number, and `-> None`
# says that the function returns nothing.
#
# ## Toss a coin for every cell
#
# Here is our first procedure. `random.randint(0, 1)` is the coin: it gives 0 or 1. A
# loop variable is called `_` when we do not use its value. We try the procedure on a
# grid that is small enough to read.

# %%
import random


def fill_the_grid_at_random(columns: int, rows: int) -> None:
    grid.clear()
    for _ in range(rows):
        row = []
        for _ in range(columns):
            row.append(random.randint(0, 1))
        grid.append(row)


random.seed(1)  # The same tosses every time, so your grids will match the text.
fill_the_grid_at_random(6, 4)
for row in grid:
    print(row)

# %% [markdown]
# We write a position as (x, y). Here x counts across from the left and y counts down
# from the top, and both start at 0. In a list of rows you choose the row first, so the
# cell at (x, y) is `grid[y][x]`.
#
# ## Draw it
#
# Dots are easier to read than digits. Pillow is a library for pictures. We ask it for a
# white picture and a pen, and `pen.ellipse` draws a circle inside a box. The box is four
# numbers: its left, top, right and bottom, in pixels.

# %% alt="Red dots scattered at random over about half of a white grid."
from PIL import Image, ImageDraw


def draw_the_grid() -> Image.Image:
    columns, rows = len(grid[0]), len(grid)
    picture = Image.new("RGB", (columns * TILE, rows * TILE), "white")
    pen = ImageDraw.Draw(picture)
    for y in range(rows):
        for x in range(columns):
            if grid[y][x] == 1:
                left, top = x * TILE, y * TILE
                box = (left, top, left + TILE - 1, top + TILE - 1)
                pen.ellipse(box, fill="red", outline="yellow")
    return picture


fill_the_grid_at_random(COLUMNS, ROWS)
draw_the_grid()

# %% [markdown]
# A line such as `left, top = x * TILE, y * TILE` sets two variables at once. The picture
# appears because the value of the last line is always shown.
#
# ## Count the neighbours
#
# A neighbour is at most one step away in x and in y. We call those steps `dx` and `dy`,
# and we skip (0, 0), which is the cell itself. Alive is 1 and dead is 0, so adding up
# the neighbours' states counts the live ones.
#
# A cell at the **boundary**, the edge of the grid, has some neighbours missing. We treat
# those as dead. We do have to check for them, because `grid[-1]` is not an error in
# Python. It is the bottom row!


# %%
def is_on_the_grid(x: int, y: int) -> bool:
    return 0 <= x < len(grid[0]) and 0 <= y < len(grid)


def count_the_live_neighbours(x: int, y: int) -> int:
    count = 0
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            if (dx, dy) != (0, 0) and is_on_the_grid(x + dx, y + dy):
                count += grid[y + dy][x + dx]
    return count


# %% [markdown]
# Try it on a **pattern** that you can check by eye: three live cells in a row. The code
# uses two more pieces of Python.
#
# - `grid[:] = ...` keeps the same list, and replaces what is in it. This matters inside
#   a procedure. There, `grid = ...` would make a *local* variable, which only that
#   procedure can see, and the global grid would not change.
# - `[x * 10 for x in range(3)]` is a *list comprehension*. It builds a list with one
#   item for each `x`, in this case `[0, 10, 20]`. We use one to build a row of counts.

# %%
grid[:] = [
    [0, 0, 0, 0, 0],
    [0, 1, 1, 1, 0],
    [0, 0, 0, 0, 0],
]
for y in range(3):
    print([count_the_live_neighbours(x, y) for x in range(5)])

# %% [markdown]
# Before you read on, use the rule. Which cells will be born, and which will die?
#
# ## Make the next generation
#
# One procedure decides for one cell. In it, `1 if count in born_with else 0` is 1 when
# the count is in that list, and 0 when it is not.
#
# A second procedure asks the first about every cell. It replaces the grid only when it
# has all the answers, so that every cell is judged on the same generation.


# %%
def decide_life_or_death(x: int, y: int) -> int:
    count = count_the_live_neighbours(x, y)
    if grid[y][x] == 1:
        return 1 if count in survives_with else 0
    return 1 if count in born_with else 0


def advance_one_generation() -> None:
    new_rows = []
    for y in range(len(grid)):
        new_rows.append([decide_life_or_death(x, y) for x in range(len(grid[y]))])
    grid[:] = new_rows


advance_one_generation()
for row in grid:
    print(row)

# %% [markdown]
# The two ends died, because each had only one live neighbour. The cells above and below
# the middle had three, so they were born. Run the code again, and the row lies flat once
# more. It goes on like this for ever, and it is called the *blinker*.
#
# Next, we give a random grid 30 generations.


# %% alt="A few loose clumps of red dots and some small shapes, with white space between."
def start_afresh_and_advance(generations: int) -> None:
    random.seed(1)
    fill_the_grid_at_random(COLUMNS, ROWS)
    for _ in range(generations):
        advance_one_generation()


start_afresh_and_advance(30)
draw_the_grid()

# %% [markdown]
# The random dots have gathered into clumps and small, tidy shapes. Nothing in the rule
# mentions either.
#
# ## Add life with a click
#
# A click arrives as a position in pixels. To find the cell, we divide by the size of a
# tile and drop the remainder, which is what `//` does. We can try that with no mouse at
# all. This loop pretends to click on each of the 30 cells along the top.


# %% alt="The same clumps of red dots, with a full row of dots added along the top."
def add_life_under_the_mouse(across: int, down: int) -> None:
    x, y = across // TILE, down // TILE
    if is_on_the_grid(x, y):
        grid[y][x] = 1


for column in range(COLUMNS):
    add_life_under_the_mouse(column * TILE + 7, 7)
add_life_under_the_mouse(9000, 7)  # A click that misses the grid does nothing.
draw_the_grid()

# %% [markdown]
# ## Let a timer run it
#
# In a window, a *timer* advances the grid again and again, and your clicks arrive in
# between. We can play the part of the timer ourselves. Run this code several times, and
# watch what becomes of the row that we clicked.

# %% alt="One generation later, the line of dots along the top is two rows thick in places."
advance_one_generation()
draw_the_grid()

# %% [markdown]
# On a desktop computer, Python comes with Tk, a toolkit for windows. A web page cannot
# open a Tk window, so here you can only read the next piece of code.
#
# `window.after(300, keep_playing)` asks Tk to call `keep_playing` in 300 milliseconds.
# Each call asks for the next one, so the generations keep coming. `label.bind` tells Tk
# which procedure to call for a click. The three small procedures are written inside the
# large one, so that they can use its `window` and `screen`.

# %% tags=["needs-tk"]
import sys


def play_in_a_window() -> None:
    import tkinter as tk

    from PIL import ImageTk

    def show_the_grid() -> None:
        screen.paste(draw_the_grid())

    def keep_playing() -> None:
        advance_one_generation()
        show_the_grid()
        window.after(300, keep_playing)

    def answer_a_click(event: "tk.Event[tk.Label]") -> None:
        add_life_under_the_mouse(event.x, event.y)
        show_the_grid()

    window = tk.Tk()
    window.title("Life in plain procedures")
    screen = ImageTk.PhotoImage(draw_the_grid(), master=window)
    label = tk.Label(window, image=screen, borderwidth=0)
    label.pack()
    label.bind("<Button-1>", answer_a_click)
    window.after(300, keep_playing)
    window.mainloop()


if "--window" in sys.argv:
    fill_the_grid_at_random(COLUMNS, ROWS)
    play_in_a_window()

# %% [markdown]
# If you have Python on your own computer, download this tutorial as a script and run
# `python style_procedures.py --window`. A lone new cell dies at once, so click beside a
# shape that has settled, and watch it wake up.
#
# ## Change the rule
#
# The rule is only two lists. If a cell can survive with anything from one to five
# neighbours, the very same start grows into a maze. Try some numbers of your own in the
# first two lines.

# %% alt="Red dots fill the grid in winding walls, like a maze."
born_with[:] = [3]
survives_with[:] = [1, 2, 3, 4, 5]
start_afresh_and_advance(30)

# Every procedure shares the rule, so we must put it back.
born_with[:] = [3]
survives_with[:] = [2, 3]
draw_the_grid()

# %% [markdown]
# ## The same scene in the framework
#
# The `automata` framework has Life built in. `Life(30, 25)` makes a **controller**,
# which keeps a grid and runs its generations. Its player comes with buttons, and you
# can draw on it with a real mouse.

# %% tags=["theme-dots"] alt="Live cells scattered at random over half of a 30 by 25 grid."
from automata import Life

game = Life(30, 25, seed=1).randomise(0.5)
game

# %% [markdown]
# Does it play the same game as ours? We copy its start into our grid, and compare the
# two for 30 generations. `int` turns `True` into 1 and `False` into 0. An `assert` stops
# the program if its claim is false, so if you see the animation, the two agree.

# %% alt="An animation in which random red dots thin out into clumps and small shapes."
from automata import animate

theirs = game.copy()


def read_the_controller() -> list[list[int]]:
    rows = []
    for y in range(theirs.height):
        rows.append([int(theirs[x, y].alive) for x in range(theirs.width)])
    return rows


grid[:] = read_the_controller()
for _ in range(30):
    advance_one_generation()
    theirs.step()
    assert grid == read_the_controller()

animate(game, generations=30, theme="dots", speed=3)

# %% [markdown]
# ## What the style made easy, and hard
#
# **It is easy to read.** Say the names of the procedures aloud, and you have explained
# the program. A click or a different rule took only a few lines, because every procedure
# can reach the grid.
#
# **It is hard to have two of anything.** There is one grid and one rule, so Life cannot
# run beside the maze. We also had to remember to put the rule back.
#
# ## Exercises

# %% [markdown]
# ### 1. Count the live cells
#
# Finish `count_the_live_cells()`, which returns the number of live cells in `grid`.
#
# The small grid below has four. How many will it have one generation later? Work it out
# on paper, and put the number in `answer`.

# %% [markdown] tags=["starter"]
# ```python
# def count_the_live_cells() -> int:
#     return 0  # Your code goes here.
#
#
# answer = 0
#
# grid[:] = [
#     [1, 0, 1],
#     [0, 1, 1],
# ]
# print(count_the_live_cells())
# ```

# %% [markdown] tags=["hint"]
# Alive is 1 and dead is 0, so `sum(row)` counts the live cells of one row. For `answer`,
# count the live neighbours of all six cells, and remember that a dead cell can be born.


# %% tags=["solution"]
def count_the_live_cells() -> int:
    count = 0
    for row in grid:
        count += sum(row)
    return count


# The top left cell has one live neighbour and dies. The other three survive.
# The dead cells have four and two live neighbours, so neither is born.
answer = 3


# %% tags=["check"]
for sample, live in [
    ([[1, 0, 1], [0, 1, 1]], 4),
    ([[0, 0]], 0),
    ([[1, 1], [0, 0], [1, 0], [1, 1], [0, 1]], 6),
]:
    grid[:] = [list(states) for states in sample]
    try:
        counted = count_the_live_cells()
    except IndexError:
        raise AssertionError(
            f"On the grid {sample}, your procedure raises an IndexError. A grid can "
            "be of any size, so loop over the rows that it really has."
        ) from None
    assert counted is not None, "Your procedure returns None. Return the count."
    assert counted == live, (
        f"The grid {sample} has {live} live cells, "
        f"but your procedure returns {counted!r}."
    )
    assert grid == sample, f"Counting should not change the grid, but it became {grid}."
assert isinstance(answer, int | float), (
    f"answer should be a number, with no quotation marks, "
    f"but its type is {type(answer).__name__}."
)
assert answer == 3, (
    f"Your procedure is right, but the next generation does not have {answer} live "
    "cells. Use the rule on each of the six cells."
)

# %% [markdown]
# ### 2. Flip a cell
#
# Finish `flip_the_cell_under_the_mouse(across, down)`. A click brings a dead cell to
# life, and it kills a live one. A click that misses the grid does nothing.

# %% [markdown] tags=["starter"]
# ```python
# def flip_the_cell_under_the_mouse(across: int, down: int) -> None:
#     pass  # Your code goes here.
#
#
# grid[:] = [[0, 0, 0]]
# flip_the_cell_under_the_mouse(20, 5)
# print(grid)  # This should be [[0, 1, 0]].
# flip_the_cell_under_the_mouse(20, 5)
# print(grid)  # This should be [[0, 0, 0]] again.
# ```

# %% [markdown] tags=["hint"]
# Start from `add_life_under_the_mouse`. Only its last line has to change. What is
# `1 - state` when the state is 0, and when it is 1?


# %% tags=["solution"]
def flip_the_cell_under_the_mouse(across: int, down: int) -> None:
    x, y = across // TILE, down // TILE
    if is_on_the_grid(x, y):
        grid[y][x] = 1 - grid[y][x]


# %% tags=["check"]
for click, job, wanted in [
    ((TILE + 1, 1), "bring (1, 0) to life", [[0, 1, 0], [0, 0, 1]]),
    ((TILE - 1, TILE), "bring (0, 1) to life", [[0, 0, 0], [1, 0, 1]]),
    ((3 * TILE - 1, 2 * TILE - 1), "kill (2, 1)", [[0, 0, 0], [0, 0, 0]]),
    ((3 * TILE, 1), "miss the grid", [[0, 0, 0], [0, 0, 1]]),
    ((1, 2 * TILE), "miss the grid", [[0, 0, 0], [0, 0, 1]]),
    ((-1, 1), "miss the grid", [[0, 0, 0], [0, 0, 1]]),
    ((1, -1), "miss the grid", [[0, 0, 0], [0, 0, 1]]),
]:
    grid[:] = [[0, 0, 0], [0, 0, 1]]
    claim = f"On the grid {grid}, a click at pixel {click} should {job}"
    try:
        flip_the_cell_under_the_mouse(*click)
    except IndexError:
        raise AssertionError(f"{claim}, but yours raises an IndexError.") from None
    assert grid == wanted, f"{claim}, but yours leaves {grid}."

# %% [markdown]
# ### 3. Switch to Seeds
#
# In the rule called *Seeds*, a dead cell is born if it has exactly two live neighbours,
# and no cell ever survives. Finish the procedure `switch_to_seeds()`, which changes the
# global variables `born_with` and `survives_with` to that rule.
#
# When it works, the two live cells below become four: two above them and two below.

# %% [markdown] tags=["starter"]
# ```python
# def switch_to_seeds() -> None:
#     pass  # Your code goes here.
#
#
# switch_to_seeds()
# grid[:] = [
#     [0, 0, 0, 0],
#     [0, 1, 1, 0],
#     [0, 0, 0, 0],
# ]
# advance_one_generation()
# for row in grid:
#     print(row)
#
# # Put Life's rule back.
# born_with[:] = [3]
# survives_with[:] = [2, 3]
# ```

# %% [markdown] tags=["hint"]
# Inside a procedure, `born_with = ...` only makes a local variable. Look at how
# `advance_one_generation` changes the grid. If no count lets a cell survive, what is in
# `survives_with`?


# %% tags=["solution"]
def switch_to_seeds() -> None:
    born_with[:] = [2]
    survives_with[:] = []


# %% tags=["check"]
def _switch_to_life() -> None:
    # A check has global variables of its own, so reach those of the answer.
    switch_to_seeds.__globals__.update(born_with=[3], survives_with=[2, 3])


def _counts(name: str, counts: object) -> list[int]:
    assert isinstance(counts, list | tuple | set | range), (
        f"{name} should be a list of counts, even if it has one count or none, "
        f"but it is {counts!r}."
    )
    return list(counts)


_switch_to_life()
try:
    switch_to_seeds()
    births = _counts("born_with", born_with)
    survivals = _counts("survives_with", survives_with)
finally:
    _switch_to_life()
local = "Inside a procedure, a plain = makes a local variable, and changes no list."
assert births != [3], f"born_with still holds Life's rule. {local}"
assert survivals != [2, 3], f"survives_with still holds Life's rule. {local}"
assert set(births) == {2}, (
    f"In Seeds a birth needs exactly two live neighbours, but born_with is {births}."
)
assert not set(survivals) & set(range(9)), (
    f"In Seeds no cell ever survives, but survives_with is {survivals}."
)

# %% [markdown]
# ## Where next
#
# [Life with events and two buffers](style_events.ipynb) builds the same game with a
# class, so that you can have as many grids as you like.
# [Five styles side by side](../styles.md) compares all five styles.
