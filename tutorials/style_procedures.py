# %% [markdown]
# # Life in plain procedures
#
# You will build the Game of Life from nothing: a grid of red dots that are born,
# crowd each other and die, in a window where a click adds life. You need to know
# functions, lists and `for` loops.
#
# This tutorial mirrors a program in Nadesiko, a language whose programs read as
# Japanese sentences. Its style has three constraints:
#
# - The data is numbers and lists, in variables that the whole program shares.
# - Each job is a small *procedure*: a function, named like a sentence, that works on
#   those variables.
# - We write no classes.
#
# ## The rule
#
# Life is played on a **grid** of **cells**. Each cell has a **state**: alive or dead.
# The eight cells that touch it, at a side or a corner, are its **neighbours**.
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
# Nobody takes turns and nobody wins. You choose the start, and watch.
#
# ## Name the numbers
#
# Everything that you might want to change goes at the top, even the rule.

# %%
COLUMNS = 30
ROWS = 25
TILE = 15  # The side of one cell, in pixels.

born_with = [3]
survives_with = [2, 3]

grid: list[list[int]] = []

# %% [markdown]
# The note after `grid:` is a *type hint*. It says that the grid is a list of rows,
# and that each row is a list of whole numbers: 1 for alive and 0 for dead.
#
# ## Toss a coin for every cell
#
# Here is our first procedure, tried on a grid small enough to read.

# %%
import random


def fill_the_grid_at_random(columns: int, rows: int) -> None:
    grid.clear()
    for _ in range(rows):
        grid.append([random.randint(0, 1) for _ in range(columns)])


random.seed(1)  # The same tosses every time, so your grids will match this page.
fill_the_grid_at_random(6, 4)
for row in grid:
    print(row)

# %% [markdown]
# We write a position as (x, y): x counts across from the left and y counts down from
# the top, both from 0. A list of rows wants the row first, so the cell at (x, y) is
# `grid[y][x]`.
#
# ## Draw it
#
# Dots are easier on the eye than digits. Pillow, a picture library, draws a circle
# inside any box that we give it.

# %%
from PIL import Image, ImageDraw


def draw_the_grid() -> Image.Image:
    picture = Image.new("RGB", (len(grid[0]) * TILE, len(grid) * TILE), "white")
    pen = ImageDraw.Draw(picture)
    for y, row in enumerate(grid):
        for x, state in enumerate(row):
            if state == 1:
                box = (x * TILE, y * TILE, (x + 1) * TILE - 1, (y + 1) * TILE - 1)
                pen.ellipse(box, fill="red", outline="yellow")
    return picture


fill_the_grid_at_random(COLUMNS, ROWS)
draw_the_grid()

# %% [markdown]
# ## Count the neighbours
#
# A neighbour is at most one step away in x and in y. Because alive is 1 and dead is
# 0, adding up the neighbours' states counts the live ones.
#
# A cell at the **boundary** has some neighbours missing, and we treat those as dead.
# We do have to check: `grid[-1]` is no error in Python, but the bottom row!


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
# Try it on a **pattern** that you can check by eye: three live cells in a row.
# (`grid[:] = ...` replaces what is in the list, and keeps the list itself.)

# %%
grid[:] = [
    [0, 0, 0, 0, 0],
    [0, 1, 1, 1, 0],
    [0, 0, 0, 0, 0],
]
for y in range(3):
    print([count_the_live_neighbours(x, y) for x in range(5)])

# %% [markdown]
# Before you read on, use the rule: which cells will be born, and which will die?
#
# ## Make the next generation
#
# One procedure decides for one cell. Another asks it about every cell, and replaces
# the grid only when all the answers are in.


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
# The two ends died, with one neighbour each. The cells above and below the middle
# had three, and were born. One more generation will lay the row flat again, and so
# on for ever. This pattern is called the *blinker*.
#
# Now give a random grid 30 generations.


# %%
def start_afresh_and_advance(generations: int) -> None:
    random.seed(1)
    fill_the_grid_at_random(COLUMNS, ROWS)
    for _ in range(generations):
        advance_one_generation()


start_afresh_and_advance(30)
draw_the_grid()

# %% [markdown]
# The noise has gathered into clumps and small, tidy shapes. Nothing in the rule
# mentions either.
#
# ## Add life with a click
#
# A click arrives as a position in pixels. Dividing by the size of a tile, and
# dropping the remainder, gives the cell. We can try that with no mouse at all: here
# are 30 clicks along the top.


# %%
def add_life_under_the_mouse(across: int, down: int) -> None:
    x, y = across // TILE, down // TILE
    if is_on_the_grid(x, y):
        grid[y][x] = 1


for across in range(7, COLUMNS * TILE, TILE):
    add_life_under_the_mouse(across, 7)
add_life_under_the_mouse(9000, 7)  # A click that misses the grid does nothing.
draw_the_grid()

# %% [markdown]
# ## Let a timer run it
#
# Python comes with Tk, a toolkit for windows. `window.after(300, keep_playing)` asks
# Tk to call `keep_playing` in 300 milliseconds. Each call books the next, so the
# generations keep coming, and in between Tk is free to notice your clicks.

# %%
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
# To see the window, download the script and run this:
#
# ```sh
# python style_procedures.py --window
# ```
#
# A lone new cell dies at once, so click beside a shape that has settled, and watch it
# wake up.
#
# ## Change the rule
#
# The rule is only two lists. Let a cell survive with anything from one to five
# neighbours, and the very same start grows into a maze.

# %%
survives_with = [1, 2, 3, 4, 5]
start_afresh_and_advance(30)
draw_the_grid()

# %% [markdown]
# Try some numbers of your own. Then put the rule back: every procedure shares it.

# %%
survives_with = [2, 3]

# %% [markdown]
# ## The same scene in the framework
#
# In `automata`, a **controller** keeps the grid and runs the generations. `Life`
# makes one.

# %% tags=["live", "theme-dots"]
from automata import Life

game = Life(30, 25, seed=1).randomise(0.5)
game

# %% [markdown]
# Does it play the same game as ours? Copy its start into our grid, and compare the
# two for 30 generations. An `assert` stops the program if its claim is false, so
# reaching the animation means that they agree.

# %%
from automata import animate


def read_the_controller() -> list[list[int]]:
    return [[int(game[x, y].alive) for x in range(COLUMNS)] for y in range(ROWS)]


start = game.copy()
grid[:] = read_the_controller()
for _ in range(30):
    advance_one_generation()
    game.step()
    assert grid == read_the_controller()

animate(start, generations=30, theme="dots", speed=1 / 0.3)

# %% [markdown]
# ## What the style made easy, and hard
#
# **Easy:** reading it. Say the names of the procedures aloud and you have explained
# the program. A click or a new rule took only a few lines, since everything can
# reach the grid.
#
# **Hard:** having two of anything. There is one grid and one rule, so Life cannot run
# beside the maze, and we had to remember to put the rule back. The next tutorial,
# *Life with events and two buffers*, gives each grid a home of its own.
#
# ## Exercises
#
# **1.** Write `count_the_live_cells()`. After `grid[:] = [[1, 0, 1], [0, 1, 1]]` it
# should return 4. What does it return one generation later? Work it out on paper
# first: you should get 3.


# %% tags=["solution"]
def count_the_live_cells() -> int:
    return sum(sum(row) for row in grid)


grid[:] = [[1, 0, 1], [0, 1, 1]]
assert count_the_live_cells() == 4
advance_one_generation()
assert count_the_live_cells() == 3

# %% [markdown]
# **2.** Write `flip_the_cell_under_the_mouse(across, down)`, which also kills a live
# cell. Starting from `[[0, 0, 0]]`, a click at (20, 5) should give `[[0, 1, 0]]`, and
# a second click should undo it.


# %% tags=["solution"]
def flip_the_cell_under_the_mouse(across: int, down: int) -> None:
    x, y = across // TILE, down // TILE
    if is_on_the_grid(x, y):
        grid[y][x] = 1 - grid[y][x]


grid[:] = [[0, 0, 0]]
flip_the_cell_under_the_mouse(20, 5)
assert grid == [[0, 1, 0]]
flip_the_cell_under_the_mouse(20, 5)
assert grid == [[0, 0, 0]]

# %% [markdown]
# **3.** In the rule called *Seeds*, a cell is born with exactly two live neighbours,
# and no cell ever survives. Set it up, and put two live cells side by side in the
# middle of a 4x3 grid. The next generation should have four: two above and two below.

# %% tags=["solution"]
born_with, survives_with = [2], []
grid[:] = [[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]]
advance_one_generation()
assert grid == [[0, 1, 1, 0], [0, 0, 0, 0], [0, 1, 1, 0]]
born_with, survives_with = [3], [2, 3]
