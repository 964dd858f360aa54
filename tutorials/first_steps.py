# %% [markdown]
# # First steps
#
# In this tutorial you will run Conway's Game of Life, draw on its board, follow a
# moving shape and save what you have made.
#
# You need to know a little Python: variables, strings, and how to call a function such
# as `print`. One exercise also uses a `while` loop.

# %% [markdown] tags=["only-page"]
# ## How to use this page
#
# You can do all of it in this page, and you do not have to install anything. Each box
# of code has buttons under it.
#
# - **Run** runs the code, and shows the result under the box. The first run takes
#   longer, because your browser has to fetch Python.
# - You can change the code in any box, and run it again. **Reset** brings back the code
#   that was there at first, so you cannot break anything.
# - **Stop** interrupts code that is taking too long.
#
# The boxes share their variables, so a box can use a name from a box above it. If you
# have not run the boxes above, Run does that for you first. So if a box has an error,
# correct it or press Reset before you go on.

# %% [markdown] tags=["only-download"]
# ## How to use this notebook
#
# Click in a box of code, and press Shift+Enter to run it. The result appears under the
# box. You can change the code in any box, and run it again.
#
# The boxes share their variables, so run them in order, from the top.

# %% [markdown]
# Run this box. Its first line **imports** `Life`, which means that it
# fetches that name from `automata`. That is the *package*, or collection of code, that
# this course uses. You do not need to understand the other line yet.

# %% alt="A pulsar: 48 live cells in short bars, arranged like a flower with four petals."
from automata import Life

Life(21, 17).place("pulsar")

# %% [markdown]
# When the last line of a box is a board, that board is shown in a **player**. Try its
# controls.
#
# - **Play** starts the board, and **Pause** stops it.
# - **Step** goes forward by one step, and **Back** undoes the last change.
# - Click or tap a square of the board to draw on it. Do it again to erase it.
#
# The player works on a copy of the board, so nothing that you do in it changes the boxes
# below.

# %% [markdown] tags=["only-page"]
# A new board starts to play by itself. A board that the code has already moved forward
# waits for you to press Play.
#
# If you have installed the package, you can also type the same code into a notebook, or
# at Python's `>>>` prompt.

# %% [markdown]
# ## A board
#
# Life is played on a board of squares, which are called **cells**. Each cell is either
# alive (■) or dead (□).
#
# `Life(7, 5)` makes a board that is 7 cells wide and 5 cells high, with every cell
# dead. `place` puts live cells in the middle of it, one for each capital letter `O`
# (not a zero). `print` shows the board as text.

# %%
game = Life(7, 5)
game.place("OOO")
print(game)

# %% [markdown]
# ## The rule
#
# The **neighbours** of a cell are the eight cells that touch it, at a side or at a
# corner. Every cell counts how many of its neighbours are alive. Then all of the cells
# change at the same moment, by this **rule**:
#
# - A dead cell with exactly three live neighbours comes to life. We say that it is
#   *born*.
# - A live cell with two or three live neighbours stays alive. We say that it
#   *survives*.
# - Every other cell dies, or stays dead.
#
# A board of cells that all follow one rule in this way is called a **cellular
# automaton**. The plural is *cellular automata*.
#
# Here is the number of live neighbours of each cell on our board. Before you read on,
# use the rule to work out which cells will be alive next.

# %%
print(game.neighbour_counts())

# %% [markdown]
# ## One generation
#
# `step` applies the rule once to every cell. The result is the next **generation** of
# the board. A new board is at generation 0.

# %%
game = Life(7, 5)
game.place("OOO")
game.step()
print(game)

# %% [markdown]
# The middle cell had two live neighbours, so it survived. The cells at the two ends had
# only one each, so they died. The cells above and below the middle had three each, so
# they were born.
#
# Add a second `game.step()` before the `print`, and run the box again. The line lies
# down again. This shape, which goes back and forth for ever, is called the *blinker*.
#
# ## Ask a cell why
#
# The **position** of a cell is a pair of numbers, `(x, y)`. The cell in the top left
# corner is at (0, 0). `x` counts cells to the right, and `y` counts cells *down*.
#
# `explain` tells you what one cell will do next, and why. Here we ask the dead cell at
# (3, 1), which is just above the middle of the line.

# %%
from automata import explain

game = Life(7, 5)
game.place("OOO")
print(explain(game, 3, 1))

# %% [markdown]
# The cell that we asked is in square brackets, with its neighbours round it. It counted
# three live neighbours, so it will be born. The answer also quotes the line of Python
# that decided this. You need not understand that line yet, because you will write such
# lines in the next tutorial.
#
# Now ask the cell at (2, 2), which is the left end of the line. You can ask in any
# player too: change "draw alive" to "ask why", and then click a cell.
#
# ## Draw your own
#
# `game[x, y]` is the cell at that position. To bring it to life, set its `alive` to
# `True`.

# %%
game = Life(12, 7)
game[10, 5].alive = True
print(game)

# %% [markdown]
# For more than a few cells, it is easier to give `place` a picture. Write `O` for a
# live cell and `.` for a dead one. Three quotation marks begin and end a string that
# has several lines. `at=(1, 1)` says where the top left corner of the picture goes.

# %%
shape = """
    .O.
    ..O
    OOO
"""
game = Life(12, 7)
game.place(shape, at=(1, 1))
print(game)

# %% [markdown]
# `step(4)` takes four steps. Compare the next board with the one above.

# %%
game = Life(12, 7)
game.place(shape, at=(1, 1))
game.step(4)
print(game)

# %% [markdown]
# The five cells have the shape that they began with, but the shape is one cell further
# right and one cell further down. It is called a *glider*, and it moves like this every
# four generations.
#
# ## A board with no edge
#
# When the glider reaches the edge of that board, it breaks. Change `step(4)` to
# `step(40)` above to see what is left of it.
#
# On a **torus**, the right edge is joined to the left edge, and the bottom is joined to
# the top. Whatever leaves on one side comes back on the opposite side. To get a torus,
# write `boundary="torus"`.
#
# An arrangement of cells is called a **pattern**. Well-known patterns have names, and
# `place` accepts a name as well as a picture. `place` also returns the board, so you
# can make a board and fill it in one line.

# %% alt="A glider of five live cells near the middle of a 12 by 12 board."
game = Life(12, 12, boundary="torus").place("glider")
game

# %% [markdown]
# The last line is just `game`, with no `print`, so you get a player. Watch the glider
# cross the edges. Then try `"toad"`, `"beacon"` or `"lwss"` in place of `"glider"`.
# That last name is short for "lightweight spaceship", so it begins with the letter L.
#
# `animate` steps a board, and makes a short film of it that repeats. This glider needs
# 48 generations to come back to where it began, so a film of generations 0 to 47 joins
# up smoothly.

# %% alt="A glider moves down and to the right, crosses the edges and returns to its start."
from automata import animate

game = Life(12, 12, boundary="torus").place("glider")
animate(game, generations=47)

# %% [markdown]
# ## A random start
#
# `randomise(0.3)` brings about three cells in every ten to life, chosen at random. A
# random board is often called a *soup*.
#
# The **seed** is a number that decides which random choices are made. With the same
# seed, you get the same soup every time. Try another seed, and you get another soup.

# %% alt="A board with about three cells in ten alive, scattered at random."
Life(48, 24, seed=1).randomise(0.3)

# %% [markdown]
# The number of live cells is the **population** of the board. Here is the population of
# that soup at the start, and after 200 generations.

# %%
soup = Life(48, 24, seed=1).randomise(0.3)
print(soup.population)
soup.step(200)
print(soup.population)

# %% [markdown]
# Most of the soup has died. The rest has settled into a few small patterns, which you
# will soon recognise. Press Step, and you will see that these ones never change. A
# pattern that never changes is called a *still life*.

# %% alt="An almost empty board, with five small still lifes left on it."
soup

# %% [markdown]
# ## Keep a history
#
# `run` takes steps as `step` does, but it also counts the cells in every generation. It
# returns those counts as a **history**, and `plot` draws a history as a chart.

# %% alt="A chart of the live cells, which fall unevenly from over 300 to 26."
from automata import plot

soup = Life(48, 24, seed=1).randomise(0.3)
history = soup.run(200)
ax = plot(history)

# %% [markdown]
# (`plot` returns the chart. We call it `ax`, which is short for "axes", and do not need
# it again here.)
#
# ## Save a board
#
# `save` writes a board to a file. On the course's site, you are offered that file to
# download. `load` reads the file, and returns a board that is ready to go on.

# %%
from automata import load, save

save(soup, "soup.rle")
loaded = load("soup.rle")
print(loaded.generation, loaded.population)

# %% [markdown]
# The loaded board is at generation 200 and has 26 live cells, like the one that we
# saved.
#
# The end of the file's name chooses the format. RLE is the usual format for patterns of
# Life, and other programs, such as Golly, can open it. A name such as `"soup.json"`
# saves everything about a board, and works for every kind of board in this course.
#
# ## Exercises

# %% [markdown] tags=["only-page"]
# Each exercise has a box with some code to start from. **Run** runs your code, so that
# you can see what it does. **Check** runs it and then tests it, and tells you if
# something is wrong. If you are stuck, open the hint before you open the solution.
#
# Your answers are kept in this browser. To hand them in, or to go on at another computer,
# press **Download my work** at the top or the bottom of the page.

# %% [markdown] tags=["only-download"]
# Each exercise has a box with some code to start from. Change it and run it. Then run
# the box below it, which tests your answer and tells you if something is wrong. If you
# are stuck, open the hint before you open the solution.

# %% [markdown]
# ### 1. Four cells that never change
#
# Find a still life that has exactly four live cells. Draw it in the string `picture`.
# When you run the code, the two boards should look the same.

# %% [markdown] tags=["starter"]
# ```python
# picture = """
#     ....
#     OOOO
#     ....
# """
# board = Life(6, 5).place(picture)
# print(board)
# print("One generation later:")
# board.step()
# print(board)
# ```

# %% [markdown] tags=["hint"]
# Every live cell needs two or three live neighbours, so keep the four cells close
# together. You can also look for one among the remains of the soup.

# %% tags=["solution"]
picture = """
    OO
    OO
"""
board = Life(6, 5).place(picture)
print(board)
print("One generation later:")
board.step()
print(board)

# %% tags=["check"]
from automata import Life

assert isinstance(picture, str), (
    f"picture should be a string of . and O, but yours is {picture!r}."
)
# An endless board grows to hold a picture of any size.
roomy = Life(6, 5, boundary="endless").place(picture)
assert roomy.population == 4, (
    f"The picture should have 4 live cells, but yours has {roomy.population}. "
    "Write a capital letter O, and not a zero, for each live cell."
)
before = roomy.to_pattern()
after = roomy.step().to_pattern()
assert after == before, (
    f"Your four cells do not stay the same. They start as:\n{before}\n"
    f"One generation later they are:\n{str(after) or 'all dead'}\n"
    "Each live cell needs two or three live neighbours, and no dead cell may have three."
)

# %% [markdown]
# ### 2. Diehard
#
# The pattern called `"diehard"` has seven cells. It lives for a long time, and then it
# vanishes. What is the first generation in which it has no live cells?
#
# Write a `while` loop that steps the board for as long as `board.population` is more
# than 0. `board.generation` is the number of steps that the board has taken. Put the
# result in the variable `answer`.

# %% [markdown] tags=["starter"]
# ```python
# board = Life(40, 40).place("diehard")
#
# # Write your loop here.
#
# answer = 0
# print(answer)
# ```

# %% [markdown] tags=["hint"]
# The loop begins with `while board.population > 0:`, and it has one line inside it,
# which takes one step. When the loop has ended, ask the board for its generation.

# %% tags=["solution"]
board = Life(40, 40).place("diehard")

while board.population > 0:
    board.step()

answer = board.generation
print(answer)

# %% tags=["check"]
assert isinstance(answer, int | float), (
    f"answer should be a number, with no quotation marks, "
    f"but its type is {type(answer).__name__}."
)
assert answer >= 130, (
    f"Your answer is {answer}, but the pattern still has live cells in that generation. "
    "Ask the board for its generation after your loop has ended."
)
assert answer == 130, (
    f"Your answer is {answer}, but the pattern has vanished before that generation. "
    "A new board is at generation 0."
)

# %% [markdown]
# ### 3. The glider comes home
#
# On the 12 by 12 torus, the glider came back to where it began after 48 generations.
# After how many generations does it first come back on a torus that is 12 cells wide
# and 8 cells high?
#
# Try to work it out on paper, and put your number in `answer`. Run the code to see
# where the glider is after that many generations.

# %% [markdown] tags=["starter"]
# ```python
# answer = 48
#
# board = Life(12, 8, boundary="torus").place("glider")
# print(board)
# print("After", answer, "generations:")
# board.step(answer)
# print(board)
# ```

# %% [markdown] tags=["hint"]
# Every 4 generations, the glider moves one cell right and one cell down. It is in its
# first column again after 12, 24, 36, ... of these moves. After how many moves is it in
# its first row again? Both must happen at the same time.

# %% tags=["solution"]
# The smallest number that both 12 and 8 divide is 24, so the glider needs 24 moves.
# Each move takes 4 generations.
answer = 24 * 4

board = Life(12, 8, boundary="torus").place("glider")
print(board)
print("After", answer, "generations:")
board.step(answer)
print(board)

# %% tags=["check"]
assert isinstance(answer, int | float), (
    f"answer should be a number, with no quotation marks, "
    f"but its type is {type(answer).__name__}."
)
assert answer > 0, f"The glider must travel first, so the answer cannot be {answer}."
assert answer % 96 == 0, (
    f"After {answer} generations the glider is not where it began. It must be back in "
    "its first column and its first row, and each move takes 4 generations."
)
assert answer == 96, (
    f"The glider is home after {answer} generations, but that is not the first time."
)

# %% [markdown]
# ## Where next
#
# So far, every board has followed Conway's rule. In
# [Write your own rule](own_rule.ipynb) you will change the rule, and learn what a class
# is on the way. To see what else cellular automata can do, look round
# [the gallery](../gallery.md).
