# %% [markdown]
# # Life with events and two buffers
#
# You will build a program that answers a timer and a mouse, and keeps a small zoo of
# Life patterns. On the way you will make the mistake that nearly everybody makes in a
# first Life, and mend it.
#
# You need to know `for` loops, functions, lists, tuples and strings, and be able to read
# a type hint such as `width: int`. Classes are explained as they come. You need no other
# tutorial.
#
# This tutorial mirrors the Japanese article 「ライフゲームを作ってみる(前編)」 ("Having
# a go at making the Game of Life, part one") by きうち (Kiuchi). Its program is in C#,
# and uses Windows Forms.
#
# The style is called **event-driven programming**. We will keep to three constraints:
#
# - The window, called a *form*, is in charge. Our code runs only when something happens,
#   such as a click. That is an **event**, and the function that answers it is a
#   **handler**.
# - Only the paint handler draws, and it never changes a cell.
# - The cells are kept in **buffers**, which are tables that we make once and then write
#   over.
#
# The rule is Conway's Game of Life. A cell's neighbours are the eight cells around it. A
# dead cell with exactly three live neighbours is born, and a live cell with two or three
# survives. Every other cell is dead in the next generation.
#
# ## A grid
#
# A **class** describes a kind of object: what it remembers and what it can do. An object
# that is made from a class is an **instance** of that class. Below, `Grid` is a class,
# and `Grid(50, 50)` makes an instance.
#
# A function inside a class is a **method**. Its first parameter, `self`, is the instance
# that it is working on. Python calls the method `__init__` to set up each instance. The
# variables that it puts on `self`, such as `self.width`, are the instance's
# **attributes**.


# %%
def make_buffer(width: int, height: int) -> list[list[bool]]:
    rows = []
    for _ in range(height):
        rows.append([False] * width)  # A row of dead cells.
    return rows


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.cells = make_buffer(width, height)
        self.spare = make_buffer(width, height)  # We will need this later.

    def place(self, pattern: str, left: int, top: int) -> None:
        rows = pattern.split()
        for y in range(len(rows)):
            for x in range(len(rows[y])):
                self.cells[top + y][left + x] = rows[y][x] == "O"

    def live_positions(self) -> list[tuple[int, int]]:
        positions = []
        for y in range(self.height):
            for x in range(self.width):
                if self.cells[y][x]:
                    positions.append((x, y))
        return positions


grid = Grid(50, 50)
grid.place("OO OO", 9, 5)
grid.live_positions()

# %% [markdown]
# Run the code. When we call `grid.place(...)`, Python passes `grid` as
# `self`, so that grid is the one that changes. Every instance has its own buffers.
#
# A pattern is text, with `O` for alive, `.` for dead, and a space or a line break
# between rows. So `"OO OO"` is a 2x2 square. Positions are (x, y), counted from the top
# left. A buffer is a list of rows, so the state of the cell at (x, y) is `cells[y][x]`.
#
# ## Paint it
#
# Each live cell is a white square on black, 8 pixels wide. We draw it with Pillow, a
# library for pictures. A box is four numbers: its left, top, right and bottom. A thin
# black outline lets you count the cells, and a larger `size` gives a closer look.

# %% alt="A black square, with a block of four small white cells near its top left."
from PIL import Image, ImageDraw


def picture_of(grid: Grid, size: int = 8) -> Image.Image:
    picture = Image.new("RGB", (grid.width * size, grid.height * size), "black")
    pen = ImageDraw.Draw(picture)
    for x, y in grid.live_positions():
        box = (x * size, y * size, (x + 1) * size, (y + 1) * size)
        pen.rectangle(box, fill="white", outline="black")
    return picture


picture_of(grid)

# %% [markdown]
# ## A form and its handlers
#
# A program with a window spends most of its time waiting. An **event loop** does the
# waiting, and calls one of our handlers when something happens. Our form has three.
#
# | Event | It happens when | Our handler |
# | --- | --- | --- |
# | paint | the window appears or is uncovered | draws the whole grid |
# | timer | a second has passed | steps to the next generation, and paints |
# | click | you press the mouse button | flips one cell, and paints |
#
# The form does not know the rule. We give it a *step function*, and it keeps that
# function in an attribute, to call later. The type hint `Step` means "a function that
# takes a grid and returns nothing".
#
# A web page cannot open a window, so this form paints by adding a picture to a list.

# %%
from collections.abc import Callable

Step = Callable[[Grid], None]


class Form:
    def __init__(self, grid: Grid, step: Step, size: int) -> None:
        self.grid = grid
        self.step = step
        self.size = size  # The side of one cell, in pixels.
        self.pictures: list[Image.Image] = []

    def on_paint(self) -> None:
        self.pictures.append(picture_of(self.grid, self.size))

    def on_timer(self) -> None:
        self.step(self.grid)
        self.on_paint()

    def on_click(self, across: int, down: int) -> None:
        x, y = across // self.size, down // self.size  # From pixels to cells.
        if 0 <= x < self.grid.width and 0 <= y < self.grid.height:
            self.grid.cells[y][x] = not self.grid.cells[y][x]
            self.on_paint()


# %% [markdown]
# We can play the part of the event loop, by calling the handlers ourselves. Here the
# window appears, and then somebody clicks three times. `side_by_side` lays out the
# form's pictures from left to right. Change the clicks, and run it again.
#
# Notice that `do_nothing` has no brackets after it where we make the form. We are not
# calling the function. We are handing it over.


# %% alt="Four black panels. The first is empty, and each of the others adds a white cell."
def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    across = pictures[0].width + 10
    strip = Image.new("RGB", (len(pictures) * across - 10, pictures[0].height), "grey")
    for number in range(len(pictures)):
        strip.paste(pictures[number], (number * across, 0))
    return strip


def do_nothing(grid: Grid) -> None:
    pass


form = Form(Grid(7, 5), do_nothing, size=20)
form.on_paint()
form.on_click(50, 50)
form.on_click(70, 50)
form.on_click(90, 50)
side_by_side(form.pictures)

# %% [markdown]
# ## A step that looks right
#
# The timer needs a real step function. We begin with the rule for one cell. The two
# loops visit the 3x3 square around (x, y). `max` and `min` stop them at the edge of the
# grid, so everything beyond the edge counts as dead.


# %%
def next_state(grid: Grid, x: int, y: int) -> bool:
    count = 0
    for j in range(max(y - 1, 0), min(y + 2, grid.height)):
        for i in range(max(x - 1, 0), min(x + 2, grid.width)):
            if grid.cells[j][i] and (i, j) != (x, y):
                count += 1
    return count == 3 or (count == 2 and grid.cells[y][x])


# %% [markdown]
# The step visits every cell and stores its next state. To try it, `rehearse` sends a
# form one paint event and three timer events. By the rule, a row of three cells should
# stand upright, lie down, and stand up again.


# %% alt="Four panels. A row of three cells becomes an uneven shape, and then a square block."
def step_with_one_buffer(grid: Grid) -> None:
    for y in range(grid.height):
        for x in range(grid.width):
            grid.cells[y][x] = next_state(grid, x, y)


def rehearse(pattern: str, step: Step) -> Image.Image:
    grid = Grid(7, 5)
    grid.place(pattern, 2, 2)
    form = Form(grid, step, size=20)
    form.on_paint()
    for _ in range(3):
        form.on_timer()
    return side_by_side(form.pictures)


rehearse("OOO", step_with_one_buffer)

# %% [markdown]
# That is not Life! Follow the loop along the row above the pattern. The cell at (3, 1)
# has three live neighbours, so it is born, which is right. Next comes (4, 1). It had two
# live neighbours, but it also sees the cell that has just been born, so it is born too.
#
# The mistake is that we are reading a generation while we write over it.
#
# ## The second buffer
#
# This is what `spare` is for. We read only from `cells`, and write only to `spare`. When
# every cell has been decided, we copy the answers back. The `[:]` copies the states into
# the row that is already there. This is called **double buffering**.


# %% alt="Four panels. A row of three cells lies flat, stands up, lies flat and stands up."
def step_with_two_buffers(grid: Grid) -> None:
    for y in range(grid.height):
        for x in range(grid.width):
            grid.spare[y][x] = next_state(grid, x, y)
    for y in range(grid.height):
        grid.cells[y][:] = grid.spare[y]


rehearse("OOO", step_with_two_buffers)

# %% [markdown]
# That is right, and the pattern is called the *blinker*. Every cell sees the same
# generation, so the order of the visits does not matter.
#
# ## The zoo
#
# Some patterns last for ever. The top row of the zoo holds five *still lifes*, which
# never change: the block, beehive, boat, ship and pond. Below them are four
# *oscillators*, which change and come back: the blinker, toad, beacon and clock. `crop`
# cuts out the part of the picture that holds them.

# %% alt="Nine small white patterns on black: five in the top row and four below."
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


CLOSE_UP = (7 * 16, 2 * 16, 37 * 16, 16 * 16)

zoo = make_zoo()
picture_of(zoo, size=16).crop(CLOSE_UP)

# %% [markdown]
# One generation later, only the bottom row has changed.

# %% alt="The same five patterns in the top row. The four below have changed shape."
zoo = make_zoo()
step_with_two_buffers(zoo)
picture_of(zoo, size=16).crop(CLOSE_UP)

# %% [markdown]
# After two generations, all 52 cells are back where they began. We say that the zoo has
# *period* 2.

# %%
zoo = make_zoo()
step_with_two_buffers(zoo)
step_with_two_buffers(zoo)
print("Live cells:", len(zoo.live_positions()))
print("The same as at the start:", zoo.cells == make_zoo().cells)

# %% [markdown]
# ## Another kind of form
#
# Suppose that we want a form that paints with text. Its timer and its clicks should work
# as before, so we do not want to write them again.
#
# `class TextForm(Form)` makes a **subclass** of `Form`, and `Form` is its **parent
# class**. A subclass gets all the methods of its parent. This is called **inheritance**.
# A subclass can also replace a method, by defining one with the same name. This is
# called **overriding**.


# %%
class TextForm(Form):
    def on_paint(self) -> None:
        print("The live cells are", self.grid.live_positions())


form = TextForm(Grid(7, 5), step_with_two_buffers, size=20)
form.on_click(50, 50)
form.on_click(70, 50)
form.on_click(90, 50)
form.on_timer()

# %% [markdown]
# `TextForm` inherits `on_click` and `on_timer`, and both of them call `self.on_paint()`.
# For a `Form`, that call draws a picture. For a `TextForm`, the very same call prints a
# line. This is **polymorphism**: one call runs different methods, depending on the class
# of the object.
#
# ## A real window
#
# A form with a real window is one more subclass. It uses Tk, the window toolkit that
# comes with Python on a desktop computer. In a browser you can only read this code.
#
# - `super()` reaches the parent's version of a method. So this `on_timer` does what
#   `Form` does, and then asks Tk for another timer event in 1,000 milliseconds.
# - `bind` tells Tk which function to call for an event. Each `lambda` is a small function
#   with no name, which takes Tk's event and calls our handler.
# - `mainloop()` is Tk's event loop.

# %% tags=["needs-tk"]
import sys


class WindowForm(Form):
    def __init__(self, grid: Grid, step: Step, size: int) -> None:
        import tkinter as tk  # Here, so that the rest runs even without Tk.

        super().__init__(grid, step, size)
        self.window = tk.Tk()
        self.window.title("Life with events and two buffers")
        self.canvas = tk.Canvas(self.window, background="black", highlightthickness=0)
        self.canvas.configure(width=grid.width * size, height=grid.height * size)
        self.canvas.pack(padx=40, pady=40)
        self.canvas.bind("<Expose>", lambda event: self.on_paint())
        self.canvas.bind("<Button-1>", lambda event: self.on_click(event.x, event.y))
        self.window.after(1000, self.on_timer)

    def on_paint(self) -> None:
        size = self.size
        self.canvas.delete("all")
        for x, y in self.grid.live_positions():
            box = (x * size, y * size, (x + 1) * size, (y + 1) * size)
            self.canvas.create_rectangle(box, fill="white", width=0)

    def on_timer(self) -> None:
        super().on_timer()
        self.window.after(1000, self.on_timer)


if "--window" in sys.argv:
    form = WindowForm(make_zoo(), step_with_two_buffers, size=8)
    form.window.mainloop()

# %% [markdown]
# If you have Python on your own computer, download this tutorial as a script and run
# `python style_events.py --window`.
#
# ## The same scene in the framework
#
# In the `automata` framework, an object called a *controller* owns the grid. Like our
# step, it decides every cell before it changes any. Its player has a real timer and
# takes real clicks. Draw a cell beside a still life, and see how little it takes to
# wreck one.

# %% tags=["theme-mono"] alt="The zoo's nine patterns, in two rows at the top of the board."
from automata import Life

game = Life(50, 50).place(ZOO, at=(9, 4))
game

# %% [markdown]
# Do the two agree? An `assert` stops the program if its claim is false, so if you see
# the animation, they agree about every cell for four generations.

# %% alt="An animation of the zoo. The top row is still, and the bottom row blinks."
from automata import animate

ours, theirs = make_zoo(), game.copy()
for _ in range(4):
    step_with_two_buffers(ours)
    theirs.step()
    for cell in theirs:
        assert ours.cells[cell.y][cell.x] == cell.alive

animate(game, generations=3, theme="mono", speed=1)

# %% [markdown]
# ## What the style made easy, and hard
#
# **It is easy to add behaviour.** The click took one handler, and the timer knows
# nothing about it. The two buffers are used again and again, however long the program
# runs.
#
# **It is hard to see what happens when.** With a real window, the order of the events is
# written nowhere in our code. We must also take care to write to the right buffer. The
# wrong one gave no error, only a different game.
#
# ## Exercises

# %% [markdown]
# ### 1. A test that misses the mistake
#
# Would a test made of still lifes have caught our mistake? To find out, finish
# `catches_the_mistake(pattern)`. It returns `True` if one step with one buffer gives
# different cells from one step with two buffers, and `False` if they give the same.
# Place the pattern at (5, 5) on grids of 50x50.
#
# Can you explain what it says about the still lifes?

# %% [markdown] tags=["starter"]
# ```python
# def catches_the_mistake(pattern: str) -> bool:
#     return False  # Your code goes here.
#
#
# still_lifes = " ".join(ZOO.split()[:5])  # The top five rows of the zoo's text.
# print("The still lifes:", catches_the_mistake(still_lifes))
# print("The blinker:", catches_the_mistake("OOO"))
# ```

# %% [markdown] tags=["hint"]
# Make two instances of `Grid`, and place the pattern on both. Give each one a different
# step. Then compare their `cells` with `!=`.


# %% tags=["solution"]
def catches_the_mistake(pattern: str) -> bool:
    wrong, right = Grid(50, 50), Grid(50, 50)
    wrong.place(pattern, 5, 5)
    right.place(pattern, 5, 5)
    step_with_one_buffer(wrong)
    step_with_two_buffers(right)
    return wrong.cells != right.cells


# The still lifes do not catch it. Each cell is written over with the state that it
# already had, so no neighbour is misled.
print(catches_the_mistake(" ".join(ZOO.split()[:5])))


# %% tags=["check"]
for sample, sample_name, differs in [
    ("OOO", "the blinker", True),
    (" ".join(ZOO.split()[:5]), "the still lifes", False),
    ("O", "a single cell", False),
    ("OO O.", "three cells in a corner shape", False),
    (".O. ..O OOO", "the glider", True),
]:
    verdict = catches_the_mistake(sample)
    assert verdict is not None, "Your function returns None. Return True or False."
    assert verdict == differs, (
        f"For {sample_name}, the two steps give "
        f"{'different' if differs else 'the same'} cells, but your function returns "
        f"{verdict}. Step two separate grids, and then compare their cells."
    )

# %% [markdown]
# ### 2. Swap the buffers
#
# The copy at the end of the step is not needed, because the two buffers can swap names
# instead. Finish `step_by_swapping(grid)`, so that the spare buffer becomes `cells`, and
# the other one becomes `spare`.
#
# The zoo has 50 live cells after one step, and 52 after two. Which oscillator makes the
# difference? Set `answer` to `"blinker"`, `"toad"`, `"beacon"` or `"clock"`.

# %% [markdown] tags=["starter"]
# ```python
# def step_by_swapping(grid: Grid) -> None:
#     for y in range(grid.height):
#         for x in range(grid.width):
#             grid.spare[y][x] = next_state(grid, x, y)
#     # Swap the buffers here.
#
#
# answer = ""
#
# rehearse("OOO", step_by_swapping)
# ```

# %% [markdown] tags=["hint"]
# In Python, `a, b = b, a` swaps two variables, and it works for attributes too. For
# `answer`, count each oscillator's cells in the two pictures of the zoo.


# %% tags=["solution"]
def step_by_swapping(grid: Grid) -> None:
    for y in range(grid.height):
        for x in range(grid.width):
            grid.spare[y][x] = next_state(grid, x, y)
    grid.cells, grid.spare = grid.spare, grid.cells


answer = "beacon"  # Its two inner cells blink off and on.


# %% tags=["check"]
swapped, copied = Grid(9, 6), Grid(9, 6)
swapped.place(".O. ..O OOO", 1, 1)
copied.place(".O. ..O OOO", 1, 1)
for steps in (1, 2, 3):
    old_cells, old_spare = swapped.cells, swapped.spare
    step_by_swapping(swapped)
    step_with_two_buffers(copied)
    assert swapped.cells is not swapped.spare, (
        "After your step, cells and spare are the same buffer, so the other one is lost."
    )
    assert swapped.cells == copied.cells, (
        f"After step {steps} of a glider, the live cells should be "
        f"{copied.live_positions()}, but yours are {swapped.live_positions()}. "
        "Swap grid.cells and grid.spare once, after both loops have ended."
    )
    assert (id(swapped.cells), id(swapped.spare)) == (
        id(old_spare),
        id(old_cells),
    ), (
        "The cells are right, but the buffers were not swapped. The step should copy "
        "nothing, and make no other buffer."
    )
chosen = str(answer).strip().lower().removeprefix("the ")
assert chosen in ("blinker", "toad", "beacon", "clock"), (
    'Your step is right. Now set answer to "blinker", "toad", "beacon" or "clock".'
)
assert chosen == "beacon", (
    f"Your step is right, but {answer!r} is not the oscillator whose number of cells "
    "changes. Count them in the two pictures of the zoo."
)

# %% [markdown]
# ### 3. The glider
#
# One pattern would never stay in a zoo. The *glider* comes back to its first shape after
# a few generations, but in a different place. Run it to find out when and where.
#
# Set `glider_period` to the number of generations that it takes. Set `glider_shift` to
# how far it has moved by then, as (cells to the right, cells down).

# %% [markdown] tags=["starter"]
# ```python
# wild = Grid(7, 7)
# wild.place(".O. ..O OOO", 1, 1)
# form = Form(wild, step_with_two_buffers, size=14)
# form.on_paint()
# # Send the form some timer events here.
#
# glider_period = 0
# glider_shift = (0, 0)
#
# side_by_side(form.pictures)
# ```

# %% [markdown] tags=["hint"]
# Call `form.on_timer()` five times, in a loop. The first picture is generation 0. Look
# for exactly the same shape, and not its mirror image. `wild.live_positions()` gives the
# positions as numbers.

# %% tags=["solution"]
wild = Grid(7, 7)
wild.place(".O. ..O OOO", 1, 1)
for generation in range(5):
    print(generation, wild.live_positions())
    step_with_two_buffers(wild)

# In generation 4, every x and every y is one more than in generation 0.
glider_period = 4
glider_shift = (1, 1)

# %% tags=["check"]
assert isinstance(glider_period, int | float), (
    f"glider_period should be a number, with no quotation marks, "
    f"but its type is {type(glider_period).__name__}."
)
assert glider_period != 2, (
    "After 2 generations the glider is a mirror image of its first shape. Keep going."
)
assert glider_period == 4, (
    f"The glider does not first come back to its shape after {glider_period} "
    "generations. Count the first picture as generation 0."
)
assert isinstance(glider_shift, tuple | list), (
    "The period is right, but glider_shift should be a pair of numbers, "
    f"(right, down), and yours is {glider_shift!r}."
)
assert tuple(glider_shift) == (1, 1), (
    f"The period is right, but the glider has not moved by {glider_shift}. "
    "Compare its live positions then with those at the start."
)

# %% [markdown]
# ### 4. Pause the timer
#
# Give the program one more event: a key that pauses it. Finish the subclass
# `PausingForm`. Its handler `on_key` pauses a running form, and starts a paused one
# again. While the form is paused, a timer event does not step the grid, but a click
# still works.

# %% [markdown] tags=["starter"]
# ```python
# class PausingForm(Form):
#     def __init__(self, grid: Grid, step: Step, size: int) -> None:
#         super().__init__(grid, step, size)
#         self.paused = False
#
#     def on_key(self) -> None:
#         pass  # Your code goes here.
#
#     # Override on_timer here.
#
#
# form = PausingForm(make_zoo(), step_with_two_buffers, size=8)
# form.on_key()
# form.on_timer()
# print(len(form.grid.live_positions()))  # This should still be 52.
# ```

# %% [markdown] tags=["hint"]
# `not self.paused` is the opposite of `self.paused`. In your own `on_timer`, call
# `super().on_timer()` to do what the parent class does, but only if the form is running.


# %% tags=["solution"]
class PausingForm(Form):
    def __init__(self, grid: Grid, step: Step, size: int) -> None:
        super().__init__(grid, step, size)
        self.paused = False

    def on_key(self) -> None:
        self.paused = not self.paused

    def on_timer(self) -> None:
        if not self.paused:
            super().on_timer()


# %% tags=["check"]
assert issubclass(PausingForm, Form), "PausingForm should be a subclass of Form."
stepped: list[Grid] = []
trial = PausingForm(Grid(4, 3), stepped.append, 10)
for moment, steps in [
    ("Before any key is pressed", 1),
    ("After one press of the key", 0),
    ("After a second press of the key", 1),
    ("After a third press of the key", 0),
]:
    stepped.clear()
    trial.pictures.clear()
    trial.on_timer()
    trial.on_timer()
    assert len(stepped) == 2 * steps, (
        f"{moment}, two timer events should make {2 * steps} steps, but your form "
        f"makes {len(stepped)}. Each key should switch self.paused, and on_timer "
        "should step only when the form is not paused."
    )
    assert len(trial.pictures) >= len(stepped), (
        f"{moment}, your form steps, but it does not paint afterwards."
    )
    was_alive = trial.grid.cells[1][2]
    trial.on_click(25, 15)
    assert trial.grid.cells[1][2] != was_alive, f"{moment}, a click should flip a cell."
    trial.on_key()

# %% [markdown]
# ## Where next
#
# In [Life with objects](style_objects.ipynb), every cell is an object that works out its
# own next state. [Five styles side by side](../styles.md) compares all five styles.
