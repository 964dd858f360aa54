# %% [markdown]
# # First steps
#
# In ten minutes you will run Conway's Game of Life, draw on it, follow a glider
# round a torus and save what you made. You need to know how to call a function,
# and nothing more.
#
# Install the package as the front page shows, start `python`, and type each piece
# of code at the `>>>` prompt. A notebook will do as well.
#
# ## A board
#
# Life is played on a grid of **cells**. Each is alive (■) or dead (□). Make a board
# 7 cells wide and 5 high, and put three live cells in the middle.

# %%
from automata import Life

game = Life(7, 5)
game.place("OOO")
print(game)

# %% [markdown]
# At the prompt you saw the board twice. `place` hands the game back, and Python
# shows whatever you evaluate, so there you can leave out `print` and just type
# `game`. In a notebook, and on this page, that draws a picture.
#
# ## One generation
#
# Every cell counts its eight **neighbours**, and then they all change at once:
#
# - A dead cell with exactly three live neighbours is born.
# - A live cell with two or three survives.
# - Every other cell is dead.
#
# Here are the counts. Can you see what will happen?

# %%
print(game.neighbour_counts())

# %% [markdown]
# `step` makes the next **generation**.

# %%
print(game.step())

# %% [markdown]
# Step again and it lies down again. This is the *blinker*.
#
# ## Ask a cell why
#
# A position is `(x, y)`: so many cells to the right of the top left corner, and so
# many down, counting from 0. The top of the blinker is at (3, 1).

# %%
from automata import explain

print(explain(game, 3, 1))

# %% [markdown]
# ## Draw your own
#
# `game[x, y]` is one cell, which you can bring to life. For more than a few, draw
# a picture in `.` and `O`, and say where its top left corner goes.

# %%
game = Life(12, 7)
game[10, 5].alive = True
game.place(
    """
    .O.
    ..O
    OOO
    """,
    at=(1, 1),
)
print(game)

# %% [markdown]
# Four generations later, the lone cell is gone. The other five have the shape they
# began with, one cell further right and one further down. They are a *glider*.

# %%
print(game.step(4))

# %% [markdown]
# ## A board with no edge
#
# A glider that meets the edge of this board is wrecked. On a **torus**, whatever
# leaves at the right comes back at the left, and likewise at the top and bottom.
# Well-known **patterns** have names, so this time there is no need to draw it.

# %% tags=["live"]
from automata import Life

game = Life(12, 12, boundary="torus").place("glider")
game

# %% [markdown]
# There are three ways to see it move. `watch(game)` runs it in the terminal until
# you press Ctrl-C, and `play(game)` opens a window in which you can draw. Import
# them from `automata` and try both. `animate` makes a GIF:

# %%
from automata import animate

animate(game, "glider.gif", generations=47)

# %% [markdown]
# ## A random start
#
# `randomise(0.3)` brings about three cells in ten to life. With the same `seed`
# you get the same board every time.

# %%
soup = Life(48, 24, seed=1).randomise(0.3)
soup

# %% [markdown]
# `run` is like `step`, but it keeps a record: it returns the counts of every
# generation.

# %%
history = soup.run(200)
print(history)

# %% [markdown]
# Most of a random start dies quickly, and the rest settles into a few shapes that
# you will soon know by sight.

# %%
soup

# %% [markdown]
# ## Keep it
#
# `save` writes RLE, the format that Golly and LifeWiki use. `load` gives back a
# game that is ready to go on.
# To stop now and go on tomorrow with any model, random numbers and all, save it
# as `soup.json` instead.

# %%
from automata import load, save

save(soup, "soup.rle")
print(load("soup.rle").generation)

# %% [markdown]
# ## Exercises
#
# **1.** Find four cells that never change. Draw them on a 6x5 board, and check
# that `print(game)` and `print(game.step())` show the same.

# %% tags=["solution"]
game = Life(6, 5).place("OO\nOO")
before = str(game)
assert str(game.step()) == before

# %% [markdown]
# **2.** The pattern called `"diehard"` has seven cells and vanishes in the end.
# When? Use a 40x40 board, and a `while` loop that looks at `game.population`.
# The answer is between 100 and 200, and its digits add up to 4. (At the prompt,
# write `game = game.step()` in the loop, or every board will be shown.)

# %% tags=["solution"]
game = Life(40, 40).place("diehard")
while game.population > 0:
    game = game.step()
assert game.generation == 130

# %% [markdown]
# **3.** How many generations does a glider take to come home on a 12x8 torus?
# Work it out first. Then check, by stepping until `str(game)` is what it was.

# %% tags=["solution"]
game = Life(12, 8, boundary="torus").place("glider")
home = str(game)
while str(game.step()) != home:
    pass
# It must move 24 cells, which both 12 and 8 divide, at 4 generations a cell.
assert game.generation == 96
