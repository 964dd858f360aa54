# %% [markdown]
# # Life with objects
#
# You will build a Life in which every cell is an object that knows its neighbours and
# works out its own future. Then you will find out why it is slow to start, and cure
# it. You need to know functions and lists. Classes are explained as they come.
#
# This tutorial mirrors a Swift program, whose design is also the design of
# `automata`. Its style has three constraints:
#
# - Each cell keeps its own state and a list of its neighbours.
# - A cell looks only at those neighbours. It never sees the grid.
# - A controller owns the cells, and tells them when to change.
#
# The rule is Conway's. A cell's neighbours are the eight cells around it. A dead cell
# with exactly three live neighbours is born, a live cell with two or three survives,
# and every other cell is dead in the next generation.
#
# ## One cell
#
# A *class* describes a kind of object. `Cell(1, 0)` makes one, and calls `__init__`
# to give it its *attributes*: the things that it remembers. The other functions in
# the class are its *methods*, and in each of them `self` means "this cell".


# %%
class Cell:
    def __init__(self, x: int, y: int) -> None:
        self.x = x
        self.y = y
        self.alive = False
        self.neighbours: list[Cell] = []

    def touches(self, other: "Cell") -> bool:
        near = abs(other.x - self.x) <= 1 and abs(other.y - self.y) <= 1
        return near and other is not self

    def live_neighbours(self) -> int:
        return sum([neighbour.alive for neighbour in self.neighbours])

    def next_state(self) -> bool:
        count = self.live_neighbours()
        return count == 3 or (count == 2 and self.alive)


# %% [markdown]
# Python counts `True` as 1, so `sum` counts the live neighbours.
#
# We can try the rule before there is any grid. Give a dead cell three neighbours, and
# bring them to life one by one.

# %%
cell = Cell(1, 1)
cell.neighbours = [Cell(0, 0), Cell(1, 0), Cell(2, 0)]
for neighbour in cell.neighbours:
    neighbour.alive = True
    print(cell.live_neighbours(), "alive. Will it be born?", cell.next_state())

# %% [markdown]
# Notice two things. The list holds the neighbours themselves, not copies, so the cell
# sees each change at once. And `next_state` only answers a question: the cell is
# still dead.
#
# ## The controller
#
# Something has to make the cells and introduce them to each other. Cells never move,
# so once is enough. They go in one list, row after row, which puts the cell at (x, y)
# at the *index* `y * width + x`.


# %%
class Controller:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.cells = [Cell(x, y) for y in range(height) for x in range(width)]
        for cell in self.cells:
            cell.neighbours = self.find_neighbours(cell)

    def find_neighbours(self, cell: Cell) -> list[Cell]:
        return [other for other in self.cells if cell.touches(other)]

    def cell_at(self, x: int, y: int) -> Cell:
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"({x}, {y}) is not on the grid.")
        return self.cells[y * self.width + x]

    def step(self) -> None:
        states = [cell.next_state() for cell in self.cells]
        for cell, state in zip(self.cells, states, strict=True):
            cell.alive = state


# %% [markdown]
# `step` has two halves: **ask every cell, then change every cell**. If a cell changed
# as soon as it had answered, its neighbours would count a mixture of two generations.
#
# The check in `cell_at` matters too. On a grid 20 wide, (20, 0) has index 20, and so
# does (0, 1). Without the check, a slip would quietly land on the next row.
#
# ## See what the cells see
#
# Let us draw the grid in two ways, side by side: each cell's state, and its count of
# live neighbours. When a rule surprises you, the second view tells you why.


# %%
def rows_of(controller: Controller, counts: bool = False) -> list[str]:
    if counts:
        symbols = [str(cell.live_neighbours()) for cell in controller.cells]
    else:
        symbols = ["■" if cell.alive else "□" for cell in controller.cells]
    width = controller.width
    return [" ".join(symbols[i : i + width]) for i in range(0, len(symbols), width)]


def show_both(controller: Controller) -> None:
    states, counts = rows_of(controller), rows_of(controller, counts=True)
    for left, right in zip(states, counts, strict=True):
        print(left, "   ", right)


small = Controller(5, 3)
for x in (1, 2, 3):
    small.cell_at(x, 1).alive = True
show_both(small)

# %% [markdown]
# Two dead cells see a 3, and will be born. Only the middle live cell sees a 2, and
# will survive. Cells at the boundary needed no special code: their lists are shorter.

# %%
small.step()
show_both(small)

# %% [markdown]
# ## Three runs
#
# Now for a grid of 20x16, with a square of live cells whose corner is at (8, 6). Text
# would fill the page, so `film` runs the controller and draws the generations that we
# ask for. You can skip its details.

# %%
from PIL import Image, ImageDraw


def film(controller: Controller, generations: list[int]) -> Image.Image:
    across, down = controller.width * 9 + 10, controller.height * 9 + 30
    rows = (len(generations) + 2) // 3
    picture = Image.new(
        "RGB", (min(len(generations), 3) * across, rows * down), "white"
    )
    pen = ImageDraw.Draw(picture)
    for generation in range(max(generations) + 1):
        if generation > 0:
            controller.step()
        if generation in generations:
            row, column = divmod(generations.index(generation), 3)
            left, top = column * across + 5, row * down + 24
            pen.text(
                (left, top - 19), f"generation {generation}", "black", font_size=14
            )
            for cell in controller.cells:
                x, y = left + cell.x * 9, top + cell.y * 9
                pen.rectangle((x, y, x + 7, y + 7), "navy" if cell.alive else "#e8e8e8")
    return picture


def with_square(side: int) -> Controller:
    controller = Controller(20, 16)
    for y in range(6, 6 + side):
        for x in range(8, 8 + side):
            controller.cell_at(x, y).alive = True
    return controller


# %% [markdown]
# **One cell** has no neighbour to keep it alive.

# %%
film(with_square(1), [0, 1])

# %% [markdown]
# In **a 2x2 square**, each cell has three live neighbours, and no dead cell has more
# than two. This pattern, the *block*, never changes.

# %%
film(with_square(2), [0, 1, 2])

# %% [markdown]
# What about **a 3x3 square**? Make a guess before you look.

# %%
film(with_square(3), [0, 1, 2, 3, 4, 5, 6, 7, 8])

# %% [markdown]
# It bursts outwards and settles into four *blinkers*, rows of three that turn back
# and forth. From generation 5, the grid repeats every two generations.
#
# ## A busier start
#
# Cells can be set by index as well as by position. Here we take every index that 3
# or 7 divides, and add a small rectangle.


# %%
def busy_start() -> Controller:
    controller = Controller(20, 16)
    for index, cell in enumerate(controller.cells):
        cell.alive = index % 3 == 0 or index % 7 == 0
    for y in (6, 7):
        for x in (8, 9, 10):
            controller.cell_at(x, y).alive = True
    return controller


film(busy_start(), [0, 1, 2, 3, 6, 10])

# %% [markdown]
# ## Why is it slow to start?
#
# The author of the Swift program noticed that setting up took a long time. Let us
# measure ours, on grids that have four times as many cells each time.

# %%
import time


def time_the_start(kind: type[Controller]) -> None:
    for width, height in [(10, 8), (20, 16), (40, 32)]:
        began = time.perf_counter()
        kind(width, height)
        milliseconds = 1000 * (time.perf_counter() - began)
        print(f"{width * height:5} cells: {milliseconds:6.1f} ms")


time_the_start(Controller)

# %% [markdown]
# Your times will differ, but look at how they grow. Four times the cells takes about
# *sixteen* times as long.
#
# The cause is in `find_neighbours`, where every cell asks every cell "do we touch?".
# For 320 cells that is 102,400 questions. For a grid of 200x160 it would be over a
# thousand million.
#
# There is no need to search: we know where the neighbours are. The steps that lead to
# them make up the cell's **neighbourhood**.

# %%
# fmt: off
NEIGHBOURHOOD = [
    (-1, -1), (0, -1), (1, -1),
    (-1,  0),          (1,  0),
    (-1,  1), (0,  1), (1,  1),
]
# fmt: on


class QuickController(Controller):
    def find_neighbours(self, cell: Cell) -> list[Cell]:
        around = [(cell.x + dx, cell.y + dy) for dx, dy in NEIGHBOURHOOD]
        return [
            self.cell_at(x, y)
            for x, y in around
            if 0 <= x < self.width and 0 <= y < self.height
        ]


time_the_start(QuickController)

# %% [markdown]
# Now four times the cells takes about four times as long.
#
# `class QuickController(Controller)` makes a *subclass*: a controller in every way,
# except for the method that it *overrides* with its own. We did not touch `Cell` or
# `step`. A cure must not change the answer, so check that each cell gets the same
# neighbours as before.

# %%
quick = QuickController(20, 16)
for cell in quick.cells:
    assert cell.neighbours == [other for other in quick.cells if cell.touches(other)]

# %% [markdown]
# ## The same scene in the framework
#
# Here is the 3x3 square again.

# %% tags=["live"]
from automata import Life

game = Life(20, 16).place("OOO\nOOO\nOOO", at=(8, 6))
game

# %% [markdown]
# It agrees with ours for ten generations, in both views.

# %%
from automata import animate

ours, theirs = with_square(3), game.copy()
for _ in range(10):
    ours.step()
    theirs.step()
    assert rows_of(ours) == str(theirs).splitlines()
    assert rows_of(ours, counts=True) == theirs.neighbour_counts().splitlines()

animate(game, generations=10, speed=2)

# %% [markdown]
# ## Why the framework has this shape
#
# You have just written a small `automata`. Each part has one job, so you can replace
# one part and keep the rest.
#
# | You wrote | In the framework | So that |
# | --- | --- | --- |
# | `Cell.next_state` | `LifeCell.next_state` | a new rule is one method |
# | `cell.neighbours` | the same, found once | a rule needs no positions |
# | `NEIGHBOURHOOD` | `neighbourhood=` | any rule can use other neighbours |
# | the `if` in `find_neighbours` | `boundary=` | any rule can wrap around |
# | ask all, then change all | `step()` | no rule sees half a generation |
# | `cell_at(x, y)` | `game[x, y]` | a position off the grid is an error |
#
# ## What the style made easy, and hard
#
# **Easy:** the rule. It is two lines, from one cell's point of view, and we tested it
# with no grid. The cure for the slow start was one method.
#
# **Hard:** the setting up. An object and a list for every cell cost time and memory,
# and one innocent line hid a million questions. The past is lost, too, since each
# step writes over it. The next tutorial, *Life with generations as values*, keeps it.
#
# ## Exercises
#
# **1.** On a 20x16 grid, how many cells have three neighbours, how many have five and
# how many have eight? Work it out, then ask the cells. You should get 4, 64 and 252.

# %% tags=["solution"]
sizes = [len(cell.neighbours) for cell in QuickController(20, 16).cells]
assert [sizes.count(size) for size in (3, 5, 8)] == [4, 64, 252]

# %% [markdown]
# **2.** Write a subclass, `TorusController`, whose boundary wraps around: left joins
# right, and top joins bottom. (Hint: `-1 % 20` is 19.) On a 6x5 grid, bring (5, 0),
# (0, 0) and (1, 0) to life. A step should leave (0, 0), (0, 1) and (0, 4).


# %% tags=["solution"]
class TorusController(Controller):
    def find_neighbours(self, cell: Cell) -> list[Cell]:
        return [
            self.cell_at((cell.x + dx) % self.width, (cell.y + dy) % self.height)
            for dx, dy in NEIGHBOURHOOD
        ]


torus = TorusController(6, 5)
for x in (5, 0, 1):
    torus.cell_at(x, 0).alive = True
torus.step()
assert [(c.x, c.y) for c in torus.cells if c.alive] == [(0, 0), (0, 1), (0, 4)]

# %% [markdown]
# **3.** Count the live cells of `busy_start()` in generations 0 to 10. The list should
# begin 141, 171, 81 and end with 22.

# %% tags=["solution"]
busy = busy_start()
populations = []
for _ in range(11):
    populations.append(sum(cell.alive for cell in busy.cells))
    busy.step()
assert populations == [141, 171, 81, 122, 58, 58, 39, 40, 23, 20, 22]
