# %% [markdown]
# # Life with generations as values
#
# You will build a Life in which no cell is ever changed, and use it to spin a galaxy
# and to look back in time. You need to know functions and lists. Tuples and classes
# are explained as they come.
#
# This tutorial mirrors a sketch in p5.js, a JavaScript library for drawing. Its style
# has three constraints:
#
# - A generation is a *value*, like the number 7. Once made, it never changes.
# - Its states lie in one flat sequence, and its `next()` returns a new generation.
# - The program is a `setup` that runs once and a `draw` that runs for every frame.
#
# ## What is a cellular automaton?
#
# Take a **grid** of **cells**, and give each a **state**. Choose which nearby cells
# count as a cell's **neighbourhood**. Then choose a rule that gives a cell's next
# state from what it sees there. Apply the rule to all cells at once, and you have the
# next **generation**. That is a cellular automaton.
#
# In the Game of Life the states are alive and dead, and a cell's **neighbours** are
# the eight cells around it.
#
# ## The rule in four pictures
#
# Each picture shows a neighbourhood, and then what becomes of the cell in the middle.
# Grey is alive, white is dead and red is newly born. The neighbours have fates of
# their own, but we leave them as they were. You can skip the drawing code.

# %%
from PIL import Image, ImageDraw


def rule_picture(neighbourhood: str, fate: str) -> Image.Image:
    before = ["grey" if s == "O" else "white" for s in neighbourhood.replace(" ", "")]
    after = [*before[:4], fate, *before[5:]]
    picture = Image.new("RGB", (320, 140), "white")
    pen = ImageDraw.Draw(picture)
    pen.polygon([(150, 58), (172, 70), (150, 82)], fill="black")
    for left, colours in [(10, before), (190, after)]:
        for index, colour in enumerate(colours):
            x, y = left + index % 3 * 40, 10 + index // 3 * 40
            pen.rectangle((x, y, x + 40, y + 40), colour, "black")
        pen.rectangle((left + 39, 49, left + 81, 91), outline="black", width=3)
    return picture


# %% [markdown]
# **Birth.** A dead cell with exactly three live neighbours comes to life.

# %%
rule_picture("O.O ... .O.", fate="red")

# %% [markdown]
# **Survival.** A live cell with two or three live neighbours stays alive.

# %%
rule_picture("O.. .OO ...", fate="grey")

# %% [markdown]
# **Underpopulation.** A live cell with one live neighbour, or none, dies.

# %%
rule_picture("... .O. ..O", fate="white")

# %% [markdown]
# **Overcrowding.** A live cell with four or more live neighbours dies.

# %%
rule_picture("OO. .OO O..", fate="white")

# %% [markdown]
# ## A grid in one line
#
# We will keep the states in a *tuple*, which is like a list that cannot be changed.
# The rows go end to end, so each cell has a single number, its *index*. For a grid
# five cells wide:

# %%
for y in range(3):
    print(*[f"{y * 5 + x:2}" for x in range(5)])

# %% [markdown]
# The cell at (x, y) has index `y * width + x`. To go back, divide the index by the
# width: the whole part is y and the remainder is x. So index 7 is at (2, 1).
#
# ## A generation
#
# A *class* joins some data to the functions that use it, which are called *methods*.
# In a method, `self` is the generation that was asked. The line
# `@dataclass(frozen=True)` has Python write the routine parts for us: making a
# generation from a width and its cells, comparing two, and refusing to change one.

# %%
from dataclasses import dataclass


@dataclass(frozen=True)
class Generation:
    width: int
    cells: tuple[int, ...]  # 1 is alive and 0 is dead.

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
# Read it from the top. `state_at` says that everything beyond the **boundary** is
# dead. `next_state` adds up the 3x3 square and takes the cell itself away, which
# leaves its live neighbours. And `next` gathers the answers into a *new* generation.
#
# ## Draw it
#
# Turquoise on blue is kinder than a line of digits. Here are `row`, `row.next()` and
# `row.next().next()`.


# %%
def picture_of(generation: Generation, size: int = 30) -> Image.Image:
    height = len(generation.cells) // generation.width
    picture = Image.new("RGB", (generation.width * size, height * size), (0, 128, 255))
    pen = ImageDraw.Draw(picture)
    for index, state in enumerate(generation.cells):
        if state == 1:
            x, y = generation.position_of(index)
            box = (x * size, y * size, (x + 1) * size, (y + 1) * size)
            pen.rectangle(box, fill=(0, 206, 209), outline="white")
    return picture


def side_by_side(generations: list[Generation], size: int = 30) -> Image.Image:
    pictures = [picture_of(generation, size) for generation in generations]
    across, down = pictures[0].width + 8, pictures[0].height + 8
    sheet = Image.new("RGBA", (3 * across - 8, (len(pictures) + 2) // 3 * down - 8))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % 3 * across, number // 3 * down))
    return sheet


side_by_side([row, row.next(), row.next().next()])

# %% [markdown]
# We have called `row.next()` three times now, and `row` is just as it was, in the same
# way that `7 + 1` does not spoil 7. Values can be compared, too. And if we try to
# change one, Python says no.

# %%
from dataclasses import FrozenInstanceError

print("Back after two generations:", row.next().next() == row)
try:
    row.width = 3  # type: ignore[misc]
except FrozenInstanceError as error:
    print("Refused:", error)

# %% [markdown]
# ## The galaxy
#
# This **pattern** of 48 cells is Kok's galaxy. We write it as text, with `O` for
# alive, on a grid of 16x16.


# %%
def parse(text: str) -> Generation:
    rows = text.split()
    return Generation(len(rows[0]), tuple(int(s == "O") for s in "".join(rows)))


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
# Since nothing is written over, keeping the past takes only a list. Here are
# generations 0 to 8, in reading order. Compare the first with the last.

# %%
history = [GALAXY]
for _ in range(8):
    history.append(history[-1].next())

assert history[8] == history[0]
side_by_side(history, size=12)

# %% [markdown]
# ## Setup and draw
#
# A moving picture needs *something* to change. In this style it is a name: `current`
# is moved from one generation on to the next. (`global` lets a function move a name
# that lives outside it.)
#
# `draw` is called about 60 times a second. That is too fast to follow, so it steps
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
# We can run the sketch with no window. Twenty frames and one press should bring us to
# generation 3.

# %%
setup()
for frame in range(1, 21):
    draw(frame)
mouse_pressed()

assert current == history[3]
picture_of(current)

# %% [markdown]
# p5.js supplies the loop that calls those three functions. We can make one with Tk,
# the window toolkit that comes with Python. Download the script and run this:
#
# ```sh
# python style_values.py --window
# ```

# %%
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
# ## The same scene in the framework
#
# `automata` knows the galaxy by name. Its **controller** holds the grid and runs it.

# %% tags=["live", "theme-lagoon"]
from automata import Life

game = Life(16, 16).place("galaxy", at=(4, 3))
game

# %% [markdown]
# It goes through the same generations as our history. A controller does change when
# it steps; when you want a value to keep, call `game.snapshot()`.

# %%
from automata import animate

for generation in history[:8]:
    assert generation.cells == tuple(int(cell.alive) for cell in game.cells)
    game.step()

animate(game, generations=7, theme="lagoon", speed=6)

# %% [markdown]
# ## What the style made easy, and hard
#
# **Easy:** anything to do with time. History is a list, and "has it come back?" is
# `==`. No cell can ever see a half-finished generation, because there is no such
# thing.
#
# **Hard:** small changes. To bring one cell to life you must build a whole new
# generation. And the flat tuple has us converting between indices and positions for
# every neighbour, which takes time.
#
# ## Exercises
#
# **1.** Write `period(start)`, which returns the number of steps before a generation
# first repeats itself. It should give 2 for `row` and 8 for `GALAXY`. Take care that
# it also ends for `parse("O")`, which dies and then stays empty: that has period 1.


# %% tags=["solution"]
def period(start: Generation) -> int:
    seen = [start]
    while seen[-1].next() not in seen:
        seen.append(seen[-1].next())
    return len(seen) - seen.index(seen[-1].next())


assert [period(row), period(GALAXY), period(parse("O"))] == [2, 8, 1]

# %% [markdown]
# **2.** Write `with_life_at(generation, x, y)`, which returns a generation with that
# cell alive. `with_life_at(GALAXY, 2, 0)` should have 49 live cells, and `GALAXY`
# should still have 48.


# %% tags=["solution"]
def with_life_at(generation: Generation, x: int, y: int) -> Generation:
    cells = list(generation.cells)
    cells[y * generation.width + x] = 1
    return Generation(generation.width, tuple(cells))


changed = with_life_at(GALAXY, 2, 0)
assert changed.state_at(2, 0) == 1
assert (sum(changed.cells), sum(GALAXY.cells)) == (49, 48)

# %% [markdown]
# **3.** Why keep a history, and not run the rule backwards? Find two different
# generations `a` and `b` for which `a.next() == b.next()`.

# %% tags=["solution"]
a, b = parse("OO. O.. ..."), parse("OO. OO. ...")
assert a != b
assert a.next() == b.next()  # So a generation cannot tell you what came before it.
