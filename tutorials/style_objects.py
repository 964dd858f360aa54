# %% [markdown]
# # Life with objects
#
# You will build a Life in which every cell is an object. A cell knows its neighbours,
# and works out its own next state. Then you will find out why the program is slow to
# start, and cure it.
#
# You need to know `for` loops, functions, lists, tuples, slices and f-strings, and be
# able to read a type hint such as `x: int`. Classes and list comprehensions are
# explained as they come. You need no other tutorial.
#
# This tutorial mirrors the Japanese article
# 「ライフゲームをモダンな書き方で・Swift編・探究の章」 ("The Game of Life in a modern
# style: Swift edition, the chapter of exploration") by 東亜 プリン (`@dezamisystem`). Its
# program is in Swift.
#
# The style is called **object-oriented programming**, and the `automata` framework has
# the same design. We will keep to three constraints:
#
# - Each cell keeps its own state and a list of its neighbours.
# - A cell looks only at those neighbours. It never sees the grid.
# - A *controller* owns the cells, and tells them when to change.
#
# The rule is Conway's Game of Life. A cell's neighbours are the eight cells around it. A
# dead cell with exactly three live neighbours is born, and a live cell with two or three
# survives. Every other cell is dead in the next generation.
#
# ## One cell
#
# An **object** is some data together with the functions that work on it. A **class**
# describes one kind of object, and each object that is made from the class is an
# **instance** of it. Below, `Cell` is a class, and `Cell(1, 0)` makes an instance.
#
# The functions in a class are its **methods**. In each of them, `self` means "this
# cell". Python calls the method `__init__` to set up each instance. It gives the cell its
# **attributes**, which are the variables that belong to it, such as `self.alive`.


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
# `other is not self` says that they are two different objects, so a cell does not touch
# itself.
#
# `[neighbour.alive for neighbour in self.neighbours]` is a *list comprehension*. It
# builds a list with one item for each neighbour, such as `[True, False, True]`. Python
# counts `True` as 1, so `sum` gives the number of live neighbours.
#
# We can try the rule before there is any grid. We give a dead cell three neighbours, and
# bring them to life one by one. Run the code.

# %%
cell = Cell(1, 1)
cell.neighbours = [Cell(0, 0), Cell(1, 0), Cell(2, 0)]
for neighbour in cell.neighbours:
    neighbour.alive = True
    print(cell.live_neighbours(), "alive. Will it be born?", cell.next_state())

# %% [markdown]
# There are four instances here, and each has its own `alive`. When we call
# `cell.next_state()`, Python passes `cell` as `self`.
#
# Notice two things. The list holds the neighbours themselves, not copies, so the cell
# sees each change at once. Also, `next_state` only answers a question. The cell is still
# dead.
#
# ## The controller
#
# Something has to make the cells, and tell each one who its neighbours are. Cells never
# move, so once is enough. They go in one list, row after row. A position (x, y) counts
# from the top left, so the cell there has the *index* `y * width + x` in the list.
#
# In `find_neighbours`, the comprehension ends with an `if`, so it keeps only the cells
# that pass that test. In `step`, `zip` pairs the first cell with the first state, the
# second with the second, and so on. `strict=True` checks that none is left over.


# %%
class Controller:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.cells: list[Cell] = []
        for y in range(height):
            for x in range(width):
                self.cells.append(Cell(x, y))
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
# A controller *has* cells. Building one object out of others is called **composition**.
#
# `step` has two halves: **ask every cell, then change every cell**. If a cell changed as
# soon as it had answered, its neighbours would count a mixture of two generations.
#
# In `cell_at`, `raise` stops the program with an error if the position is not on the
# grid. That check matters. On a grid 20 wide, (20, 0) has index 20, and so does (0, 1).
# Without the check, a wrong position would quietly land on the next row.
#
# ## See what the cells see
#
# Let us print the grid in two ways, side by side. The left shows each cell's state, and
# the right shows its count of live neighbours. When a rule surprises you, the counts
# tell you why. (`" ".join(...)` joins strings together, with a space between them.)


# %%
def rows_of(controller: Controller, counts: bool = False) -> list[str]:
    rows = []
    for y in range(controller.height):
        symbols = []
        for x in range(controller.width):
            cell = controller.cell_at(x, y)
            if counts:
                symbols.append(str(cell.live_neighbours()))
            elif cell.alive:
                symbols.append("■")
            else:
                symbols.append("□")
        rows.append(" ".join(symbols))
    return rows


def show_both(controller: Controller) -> None:
    states = rows_of(controller)
    counts = rows_of(controller, counts=True)
    for y in range(controller.height):
        print(states[y], "   ", counts[y])


small = Controller(5, 3)
for x in (1, 2, 3):
    small.cell_at(x, 1).alive = True
show_both(small)

# %% [markdown]
# Two dead cells see a 3, so they will be born. Of the live cells, only the middle one
# sees a 2, so only it will survive. The cells at the edge of the grid needed no special
# code. Their lists of neighbours are just shorter.

# %%
small.step()
show_both(small)

# %% [markdown]
# ## Three runs
#
# Next we use a grid of 20x16, with a square of live cells whose top left corner is at
# (8, 6). Text would fill the page, so we draw with Pillow, a library for pictures. `film`
# runs a controller, and draws the generations that we ask for, three to a row. You can
# run the drawing code without reading it.

# %%
from PIL import Image, ImageDraw


def picture_of(controller: Controller, label: str) -> Image.Image:
    size = (controller.width * 9 + 10, controller.height * 9 + 30)
    picture = Image.new("RGB", size, "white")
    pen = ImageDraw.Draw(picture)
    pen.text((5, 5), label, fill="black", font_size=14)
    for cell in controller.cells:
        left, top = 5 + cell.x * 9, 24 + cell.y * 9
        colour = "navy" if cell.alive else "#e8e8e8"
        pen.rectangle((left, top, left + 7, top + 7), fill=colour)
    return picture


def film(controller: Controller, generations: list[int]) -> Image.Image:
    pictures = []
    for generation in range(max(generations) + 1):
        if generation > 0:
            controller.step()
        if generation in generations:
            pictures.append(picture_of(controller, f"generation {generation}"))
    across, down = pictures[0].size
    columns, rows = min(len(pictures), 3), (len(pictures) + 2) // 3
    sheet = Image.new("RGB", (columns * across, rows * down), "white")
    for number in range(len(pictures)):
        sheet.paste(pictures[number], (number % 3 * across, number // 3 * down))
    return sheet


# %% [markdown]
# The smallest square is **one cell**. It has no neighbour to keep it alive.


# %% alt="One dark cell in generation 0, and an empty grid in generation 1."
def with_square(side: int) -> Controller:
    controller = Controller(20, 16)
    for y in range(6, 6 + side):
        for x in range(8, 8 + side):
            controller.cell_at(x, y).alive = True
    return controller


film(with_square(1), [0, 1])

# %% [markdown]
# In **a 2x2 square**, each cell has three live neighbours, and no dead cell has more
# than two. This pattern is called the *block*, and it never changes.

# %% alt="The same square of four dark cells in generations 0, 1 and 2."
film(with_square(2), [0, 1, 2])

# %% [markdown]
# What about **a 3x3 square**? Make a guess before you look.

# %% alt="Generations 0 to 8. A square spreads into rings, and then into four short bars."
film(with_square(3), [0, 1, 2, 3, 4, 5, 6, 7, 8])

# %% [markdown]
# It spreads outwards and settles into four *blinkers*, which are rows of three that turn
# back and forth. From generation 5, the grid repeats every two generations.
#
# ## A busier start
#
# We can reach a cell by its index as well as by its position. Here we bring to life
# every cell whose index can be divided by 3 or by 7, and then add a small rectangle.
# (`index % 3` is the remainder when the index is divided by 3.)


# %% alt="Six generations. Slanting stripes fill the grid, break up, and leave a few clumps."
def busy_start() -> Controller:
    controller = Controller(20, 16)
    for index in range(len(controller.cells)):
        controller.cells[index].alive = index % 3 == 0 or index % 7 == 0
    for y in (6, 7):
        for x in (8, 9, 10):
            controller.cell_at(x, y).alive = True
    return controller


film(busy_start(), [0, 1, 2, 3, 6, 10])

# %% [markdown]
# ## Why is it slow to start?
#
# Our controller has a fault that small grids hide. To see it, we measure how long it
# takes to make one. Each grid below has four times as many cells as the one before.
#
# `time.perf_counter()` reads a clock, in seconds. A class can be passed to a function
# like any other value, so here `kind(width, height)` makes a `Controller`.

# %%
import time


def time_the_start(kind: type[Controller]) -> None:
    for width, height in [(10, 8), (20, 16), (40, 32)]:
        began = time.perf_counter()
        kind(width, height)
        milliseconds = 1000 * (time.perf_counter() - began)
        print(width * height, "cells:", round(milliseconds, 1), "ms")


time_the_start(Controller)

# %% [markdown]
# Your times will differ, but look at how they grow. Four times as many cells take about
# *sixteen* times as long. The time grows with the square of the number of cells, and we
# call that *quadratic*.
#
# The cause is in `find_neighbours`, where every cell asks every cell "do we touch?". For
# 320 cells, that is 102,400 questions. For a grid of 200x160, it would be over a
# thousand million.
#
# ## Cure it with a subclass
#
# There is no need to search, because we know where the neighbours are. The eight steps
# that lead to them make up the cell's **neighbourhood**.
#
# We want a controller that is the same as ours, except for one method.
# `class QuickController(Controller)` makes a **subclass** of `Controller`, and
# `Controller` is its **parent class**. A subclass gets all the methods of its parent,
# and this is called **inheritance**. It can also replace one, by defining a method with
# the same name. This is called **overriding**.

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
        neighbours = []
        for dx, dy in NEIGHBOURHOOD:
            x, y = cell.x + dx, cell.y + dy
            if 0 <= x < self.width and 0 <= y < self.height:
                neighbours.append(self.cell_at(x, y))
        return neighbours


time_the_start(QuickController)

# %% [markdown]
# This time, four times as many cells take about four times as long. (The `fmt` comments
# only ask a formatting tool to leave the layout alone.)
#
# `QuickController` inherits `__init__`, `cell_at` and `step`. Look again at the line in
# `__init__` that calls `self.find_neighbours(cell)`. For a `Controller`, it runs the slow
# search. For a `QuickController`, the very same line runs the quick method. This is
# **polymorphism**: one call runs different methods, depending on the class of the
# object. It also means that `film` and `show_both` work with either kind of controller.
#
# A cure must not change the answer, so we check that each cell gets the same neighbours
# as the slow search would give it. An `assert` stops the program if its claim is false.

# %%
quick = QuickController(20, 16)
for cell in quick.cells:
    assert cell.neighbours == [other for other in quick.cells if cell.touches(other)]
print("All", len(quick.cells), "cells have the right neighbours.")

# %% [markdown]
# ## The same scene in the framework
#
# Here is the 3x3 square again, in the `automata` framework. `Life(20, 16)` makes a
# controller. In the pattern, `O` is a live cell and `\n` starts the next row.

# %% alt="A square of nine live cells near the middle of an empty board."
from automata import Life

game = Life(20, 16).place("OOO\nOOO\nOOO", at=(8, 6))
game

# %% [markdown]
# It agrees with ours for ten generations, both in the states and in the counts.

# %% alt="An animation in which the square spreads out and becomes four blinkers."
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
# You have just written a small `automata`. Each part has one job, so you can replace one
# part and keep the rest.
#
# | You wrote | In the framework | So that |
# | --- | --- | --- |
# | `Cell.next_state` | `LifeCell.next_state` | another rule overrides one method |
# | `cell.neighbours` | the same, found once | a rule needs no positions |
# | `NEIGHBOURHOOD` | `neighbourhood=` | any rule can use other neighbours |
# | the `if` in `find_neighbours` | `boundary=` | any rule can wrap around the edges |
# | ask all, then change all | `step()` | no rule sees half a generation |
# | `cell_at(x, y)` | `game[x, y]` | a position off the grid is an error |
#
# ## What the style made easy, and hard
#
# **It is easy to write the rule, and to replace a part.** The rule is two lines, from one
# cell's point of view, and we tested it with no grid. The cure for the slow start was one
# method.
#
# **It is hard to set up.** An object and a list for every cell cost time and memory, and
# one harmless-looking line hid more than a million questions. The past is lost, too,
# because each step writes over it.
#
# ## Exercises

# %% [markdown]
# ### 1. Corners, edges and the middle
#
# On a 20x16 grid, how many cells have three neighbours, how many have five, and how many
# have eight? Work it out on paper, and then ask the cells. Put the three numbers in the
# list `answer`, in that order.

# %% [markdown] tags=["starter"]
# ```python
# controller = QuickController(20, 16)
# print(len(controller.cell_at(0, 0).neighbours))
#
# answer = [0, 0, 0]
# ```

# %% [markdown] tags=["hint"]
# Build a list that holds `len(cell.neighbours)` for every cell in `controller.cells`. If
# you call it `sizes`, then `sizes.count(3)` says how many of its items are 3.

# %% tags=["solution"]
controller = QuickController(20, 16)
sizes = [len(cell.neighbours) for cell in controller.cells]
answer = [sizes.count(3), sizes.count(5), sizes.count(8)]
print(answer)

# %% tags=["check"]
assert isinstance(answer, list | tuple), (
    f"answer should be a list, but it is {answer!r}."
)
assert len(answer) == 3, f"answer should hold three numbers, but it is {answer}."
assert all(isinstance(given, int | float) for given in answer), (
    "Each item of answer should be a number, which says how many cells there are."
)
in_all = answer[0] + answer[1] + answer[2]
assert in_all == 320, (
    f"The grid has 320 cells, but your numbers add up to {in_all}. "
    "Each cell should be counted once."
)
for given, cells_with, how_many in zip(answer, (4, 64, 252), (3, 5, 8), strict=True):
    assert given == cells_with, (
        f"The number of cells with {how_many} neighbours is not {given}. "
        "Count the corners, then the rest of the edges, and then the middle."
    )

# %% [markdown]
# ### 2. Wrap around the edges
#
# On a *torus*, the left edge of the grid joins the right, and the top joins the bottom.
# So every cell has eight neighbours. Finish the subclass `TorusController`, by overriding
# `find_neighbours`.
#
# The code below puts a blinker across the left and right edges. When your class works,
# a step leaves live cells at (0, 0), (0, 1) and (0, 4).

# %% [markdown] tags=["starter"]
# ```python
# class TorusController(Controller):
#     def find_neighbours(self, cell: Cell) -> list[Cell]:
#         return []  # Your code goes here.
#
#
# torus = TorusController(6, 5)
# for x in (5, 0, 1):
#     torus.cell_at(x, 0).alive = True
# torus.step()
# show_both(torus)
# ```

# %% [markdown] tags=["hint"]
# Start from the method in `QuickController`. The remainder operator wraps a number
# around: `-1 % 20` is 19, and `20 % 20` is 0. With that, you do not need the `if`.


# %% tags=["solution"]
class TorusController(Controller):
    def find_neighbours(self, cell: Cell) -> list[Cell]:
        neighbours = []
        for dx, dy in NEIGHBOURHOOD:
            x = (cell.x + dx) % self.width
            y = (cell.y + dy) % self.height
            neighbours.append(self.cell_at(x, y))
        return neighbours


# %% tags=["check"]
assert issubclass(TorusController, Controller), (
    "TorusController should be a subclass of Controller."
)
for wide, high in [(6, 5), (4, 7)]:
    try:
        wrapped = TorusController(wide, high)
    except IndexError as problem:
        raise AssertionError(
            f"On a {wide}x{high} grid, your method asks for a cell that is not there: "
            f"{problem} Wrap x with self.width, and y with self.height."
        ) from None
    for centre in wrapped.cells:
        assert centre.neighbours is not None, "find_neighbours should return a list."
        assert all(other in wrapped.cells for other in centre.neighbours), (
            "The neighbours should be the controller's own cells, "
            "as cell_at returns them."
        )
        found = sorted((other.x, other.y) for other in centre.neighbours)
        around = [
            ((centre.x + dx) % wide, (centre.y + dy) % high) for dx, dy in NEIGHBOURHOOD
        ]
        assert found == sorted(around), (
            f"On a {wide}x{high} torus, the neighbours of ({centre.x}, {centre.y}) "
            f"should be {sorted(around)}, but yours are {found}."
        )

# %% [markdown]
# ### 3. Count the population
#
# Count the live cells of `busy_start()` in each of generations 0 to 10. Put the eleven
# numbers in the list `populations`.

# %% [markdown] tags=["starter"]
# ```python
# busy = busy_start()
# populations = []
# # Your loop goes here.
#
# print(populations)
# ```

# %% [markdown] tags=["hint"]
# `live_neighbours` shows how to count the live cells in a list. Generation 0 is the
# start, so count first, and step afterwards.

# %% tags=["solution"]
busy = busy_start()
populations = []
for _ in range(11):
    populations.append(sum([cell.alive for cell in busy.cells]))
    busy.step()
print(populations)

# %% tags=["check"]
assert isinstance(populations, list | tuple), (
    f"populations should be a list, but its type is {type(populations).__name__}. "
    "Add each number to the list with append."
)
assert len(populations) == 11, (
    f"Generations 0 to 10 need 11 numbers, but your list has {len(populations)}."
)
assert all(isinstance(live, int | float) for live in populations), (
    "Each item of populations should be one number: how many cells are alive."
)
assert populations[0] != 171, (
    "Your list starts with generation 1. Count the cells before the first step."
)
for when, live in enumerate([141, 171, 81, 122, 58, 58, 39, 40, 23, 20, 22]):
    assert populations[when] == live, (
        f"Generation {when} does not have {populations[when]} live cells. "
        "Make one busy_start(), count only its live cells, and step it once after "
        "each count."
    )

# %% [markdown]
# ## Where next
#
# [Life with generations as values](style_values.ipynb) never writes over anything, so it
# keeps the past. [Five styles side by side](../styles.md) compares all five styles.
