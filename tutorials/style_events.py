# %% [markdown]
# # Life with events and two buffers
#
# You will build a desktop program that keeps a small zoo of Life patterns. On the way
# you will make the mistake that nearly everybody makes in a first Life, and mend it.
# You need to know functions and lists. Classes are explained as they come.
#
# This tutorial mirrors a C# program for Windows Forms. Its style has three
# constraints:
#
# - The window, called a *form*, is in charge. Our code runs only when an *event*
#   happens, in a function called a *handler*.
# - Only the paint handler draws, and it never changes a cell.
# - The cells live in *buffers*: tables that are made once and written over.
#
# The rule is Conway's. A cell's neighbours are the eight cells around it. A dead cell
# with exactly three live neighbours is born, a live cell with two or three survives,
# and every other cell is dead in the next generation.
#
# ## A grid, and something to put on it
#
# A *class* describes a kind of thing: what it remembers and what it can do.
# `Grid(50, 50)` makes a new grid and calls `__init__` to set it up. Inside the class,
# `self` means "this particular grid".


# %%
class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.cells = [[False] * width for _ in range(height)]
        self.spare = [[False] * width for _ in range(height)]  # We will need this.

    def place(self, pattern: str, left: int, top: int) -> None:
        for y, row in enumerate(pattern.split(), start=top):
            for x, symbol in enumerate(row, start=left):
                self.cells[y][x] = symbol == "O"

    def live_positions(self) -> list[tuple[int, int]]:
        columns, rows = range(self.width), range(self.height)
        return [(x, y) for y in rows for x in columns if self.cells[y][x]]


grid = Grid(50, 50)
grid.place("OO OO", 9, 5)
grid.live_positions()

# %% [markdown]
# A function inside a class is a *method*. When you call `grid.place(...)`, Python
# passes `grid` as `self`.
#
# A pattern is text, with `O` for alive, `.` for dead, and a space or a new line
# between rows. Positions are (x, y), from the top left. The buffer is a list of rows,
# so that cell's state is `cells[y][x]`.
#
# ## Paint it
#
# Each live cell is a white square, 8 pixels wide, on black. This page cannot hold a
# window, so it gets a picture from the Pillow library, with a thin line between
# cells so that you can count them. A larger `size` gives a closer look.

# %%
from PIL import Image, ImageDraw

SIZE = 8


def picture_of(grid: Grid, size: int = SIZE) -> Image.Image:
    picture = Image.new("RGB", (grid.width * size, grid.height * size), "black")
    pen = ImageDraw.Draw(picture)
    for x, y in grid.live_positions():
        box = (x * size, y * size, (x + 1) * size, (y + 1) * size)
        pen.rectangle(box, fill="white", outline="black")
    return picture


picture_of(grid)

# %% [markdown]
# ## Hand over to the form
#
# A program with a window spends its life waiting. Tk, the toolkit that comes with
# Python, does the waiting in `mainloop()`, and calls us when there is news:
#
# | Event | It happens when | Our handler |
# | --- | --- | --- |
# | paint | the window appears or is uncovered | draws the grid from scratch |
# | timer | a second has passed | steps, repaints and sets the timer again |
# | click | you press the mouse button | flips one cell and repaints |
#
# Look for `self.on_timer` with no brackets after it. That does not call the method.
# It hands the method to Tk, to call later. We give the form its `step` function in
# the same way; the hint `Step` means "a function that takes a grid". Each
# `lambda` is a one-line function that takes Tk's event and calls our handler.

# %%
from collections.abc import Callable

Step = Callable[[Grid], None]


class Form:
    def __init__(self, grid: Grid, step: Step) -> None:
        import tkinter as tk  # Here, so that the rest runs even without Tk.

        self.grid = grid
        self.step = step
        self.window = tk.Tk()
        self.window.title("Life with events and two buffers")
        self.canvas = tk.Canvas(self.window, background="black", highlightthickness=0)
        self.canvas.configure(width=grid.width * SIZE, height=grid.height * SIZE)
        self.canvas.pack(padx=40, pady=40)
        self.canvas.bind("<Expose>", lambda event: self.on_paint())
        self.canvas.bind("<Button-1>", lambda event: self.on_click(event.x, event.y))
        self.window.after(1000, self.on_timer)

    def on_paint(self) -> None:
        self.canvas.delete("all")
        for x, y in self.grid.live_positions():
            box = (x * SIZE, y * SIZE, (x + 1) * SIZE, (y + 1) * SIZE)
            self.canvas.create_rectangle(box, fill="white", width=0)

    def on_timer(self) -> None:
        self.step(self.grid)
        self.on_paint()
        self.window.after(1000, self.on_timer)

    def on_click(self, across: int, down: int) -> None:
        x, y = across // SIZE, down // SIZE
        if 0 <= x < self.grid.width and 0 <= y < self.grid.height:
            self.grid.cells[y][x] = not self.grid.cells[y][x]
            self.on_paint()


# %% [markdown]
# We will open the form soon. Until then we can play the part of Tk ourselves, sending
# paint, timer, paint, timer and so on, and lay the pictures out from left to right.
# With a step that does nothing, a row of three cells just sits there.


# %%
def rehearse(pattern: str, step: Step) -> Image.Image:
    grid = Grid(7, 5)
    grid.place(pattern, 2, 2)
    strip = Image.new("RGB", (4 * 150 - 10, 100), "grey")
    for frame in range(4):
        strip.paste(picture_of(grid, size=20), (frame * 150, 0))  # Paint.
        step(grid)  # Timer.
    return strip


def do_nothing(grid: Grid) -> None:
    pass


rehearse("OOO", do_nothing)

# %% [markdown]
# ## A step that looks right
#
# First the rule, for one cell. The `max` and `min` stop the search at the boundary,
# so everything beyond it counts as dead.


# %%
def next_state(grid: Grid, x: int, y: int) -> bool:
    count = 0
    for j in range(max(y - 1, 0), min(y + 2, grid.height)):
        for i in range(max(x - 1, 0), min(x + 2, grid.width)):
            if grid.cells[j][i] and (i, j) != (x, y):
                count += 1
    return count == 3 or (count == 2 and grid.cells[y][x])


# %% [markdown]
# Now visit every cell and store its next state. By the rule, our row of three should
# stand upright, lie down, and stand up again.


# %%
def step_with_one_buffer(grid: Grid) -> None:
    for y in range(grid.height):
        for x in range(grid.width):
            grid.cells[y][x] = next_state(grid, x, y)


rehearse("OOO", step_with_one_buffer)

# %% [markdown]
# That is not Life! Follow the loop along the row above the pattern. The cell at
# (3, 1) has three live neighbours and is rightly born. Next comes (4, 1). It had two
# live neighbours, but now it sees the newborn as well, so it is born too.
#
# We are reading a generation while we write over it.
#
# ## The second buffer
#
# This is what `spare` is for. Read only from `cells` and write only to `spare`. When
# every cell has been decided, copy the answers back.


# %%
def step_with_two_buffers(grid: Grid) -> None:
    for y in range(grid.height):
        for x in range(grid.width):
            grid.spare[y][x] = next_state(grid, x, y)
    for y in range(grid.height):
        grid.cells[y][:] = grid.spare[y]


rehearse("OOO", step_with_two_buffers)

# %% [markdown]
# There is the *blinker*. Every cell now sees the same generation, so the order of the
# visits no longer matters.
#
# ## The zoo
#
# Some patterns last for ever. The top row holds five *still lifes*, which never
# change: the block, beehive, boat, ship and pond. Below are four *oscillators*, which
# change and come back: the blinker, toad, beacon and clock.

# %%
ZOO = """
......OO..................
OO...O..O...OO....OO...OO.
OO....OO....O.O..O.O..O..O
.............O...OO...O..O
.......................OO.
..........................
.O....O....OO.......O.....
.O....OO...OO.....OO......
.O....OO.....OO.....OO....
.......O.....OO....O......
"""


def make_zoo() -> Grid:
    grid = Grid(50, 50)
    grid.place(ZOO, 9, 4)
    return grid


zoo = make_zoo()
CLOSE_UP = (7 * 16, 2 * 16, 37 * 16, 16 * 16)
picture_of(zoo, size=16).crop(CLOSE_UP)

# %% [markdown]
# One generation later, only the bottom row has changed.

# %%
step_with_two_buffers(zoo)
picture_of(zoo, size=16).crop(CLOSE_UP)

# %% [markdown]
# After one more, all 52 cells are back where they began. We say that the zoo has
# *period* 2.

# %%
step_with_two_buffers(zoo)
assert zoo.cells == make_zoo().cells
len(zoo.live_positions())

# %% [markdown]
# Time to open the form. Download the script and run the command below. Then click
# beside a still life, and see how little it takes to wreck one.
#
# ```sh
# python style_events.py --window
# ```

# %%
import sys

if "--window" in sys.argv:
    form = Form(make_zoo(), step_with_two_buffers)
    form.window.mainloop()

# %% [markdown]
# ## The same scene in the framework
#
# In `automata`, a controller owns the grid. It too decides every cell before it
# changes any.

# %% tags=["live", "theme-mono"]
from automata import Life

pattern = """
......OO..................
OO...O..O...OO....OO...OO.
OO....OO....O.O..O.O..O..O
.............O...OO...O..O
.......................OO.
..........................
.O....O....OO.......O.....
.O....OO...OO.....OO......
.O....OO.....OO.....OO....
.......O.....OO....O......
"""
game = Life(50, 50).place(pattern, at=(9, 4))
game

# %% [markdown]
# The two agree, generation after generation. The animation is what our form shows.

# %%
from automata import animate

for _ in range(4):
    step_with_two_buffers(zoo)
    game.step()
    assert zoo.live_positions() == [(cell.x, cell.y) for cell in game if cell.alive]

animate(game, generations=3, theme="mono", speed=1)

# %% [markdown]
# ## What the style made easy, and hard
#
# **Easy:** adding behaviour. The click took one handler, and the timer knows nothing
# about it. The buffers are reused, however long the program runs.
#
# **Hard:** seeing what happens when, since the order of events is written nowhere in
# our code. And nothing but care keeps us writing to the right buffer. The wrong one
# gave no error, only a different game.
#
# ## Exercises
#
# **1.** Would a test made of still lifes have caught the mistake? Place the top five
# rows of the zoo on a grid, and step it with one buffer. You should find that all 29
# cells stay put. Why?

# %% tags=["solution"]
still = Grid(30, 9)
still.place(" ".join(ZOO.split()[:5]), 2, 2)
before = still.live_positions()
step_with_one_buffer(still)
# Each cell is written over with the state it had, so no neighbour is misled.
assert still.live_positions() == before
assert len(before) == 29

# %% [markdown]
# **2.** The copy is not needed: the buffers can swap names instead. Write
# `step_by_swapping(grid)`. The zoo should have 50 live cells after one step and 52
# after two. Which oscillator accounts for the difference?


# %% tags=["solution"]
def step_by_swapping(grid: Grid) -> None:
    for y in range(grid.height):
        for x in range(grid.width):
            grid.spare[y][x] = next_state(grid, x, y)
    grid.cells, grid.spare = grid.spare, grid.cells


zoo = make_zoo()
step_by_swapping(zoo)
assert len(zoo.live_positions()) == 50  # The beacon's two inner cells blink off.
step_by_swapping(zoo)
assert len(zoo.live_positions()) == 52

# %% [markdown]
# **3.** One pattern would never stay in a zoo. Place the *glider*, `".O. ..O OOO"`,
# on an empty grid. Check that four generations move it one cell right and one down.

# %% tags=["solution"]
wild = Grid(9, 7)
wild.place(".O. ..O OOO", 1, 1)
moved = [(x + 1, y + 1) for x, y in wild.live_positions()]
for _ in range(4):
    step_with_two_buffers(wild)
assert wild.live_positions() == moved
