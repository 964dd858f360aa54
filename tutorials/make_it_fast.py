# %% [markdown]
# # Make it fast
#
# A board of cell objects is easy to read, but a million of them are slow to run. Here
# you will turn a class into a table, and run that table in two quicker ways. Then you
# will meet `FastController`, which does it all for you, and see how it records a rule
# that no table could hold.
#
# You need functions, lists and "Write your own rule". We use a little NumPy, and
# explain it on the way.
#
# ## The same question, again and again
#
# Here is HighLife once more, on a random board whose edges join up.

# %%
from automata import Controller, LifeCell


class HighLife(LifeCell):
    def next_state(self) -> bool:
        if self.alive:
            return self.live_neighbours() in (2, 3)
        return self.live_neighbours() in (3, 6)


start = Controller(HighLife, 60, 30, boundary="torus", seed=1).randomise(0.3)
objects = start.copy().step(20)
objects

# %% [markdown]
# This is the right answer, and every short cut that we take must match it.
#
# Those 20 generations took 36,000 calls of `next_state`. Yet the method looks at only
# two things: whether the cell is alive, and how many of its neighbours are. That is 2
# states and 9 counts, so there are only 18 different *situations*.
#
# ## Ask once
#
# We can stage any situation on a 3x3 board, and ask the cell in the middle.


# %%
def stage(rule: type[LifeCell], alive: int, count: int) -> Controller[LifeCell]:
    """Return a tiny board whose middle cell has `count` live neighbours."""
    game = Controller(rule, 3, 3)
    game[1, 1] = bool(alive)
    for neighbour in game[1, 1].neighbours[:count]:
        game[neighbour.x, neighbour.y] = True
    return game


tiny = stage(HighLife, alive=0, count=6)
print(tiny)
print("The middle cell says", tiny[1, 1].next_state())

# %% [markdown]
# ## Keep the answers
#
# Do that 18 times, and write down what the cell says, with 1 for alive and 0 for dead.

# %%
Rows = list[list[int]]


def table_of(rule: type[LifeCell]) -> Rows:
    return [
        [int(stage(rule, alive, count)[1, 1].next_state()) for count in range(9)]
        for alive in (0, 1)
    ]


table = table_of(HighLife)
print("count", *range(9))
print("dead ", *table[0])
print("alive", *table[1])

# %% [markdown]
# There is the whole rule: birth at 3 and 6, survival at 2 and 3. We never read the
# code of the class. We only asked it. From now on, a cell's next state is
# `table[alive][count]`.
#
# ## Count for every cell at once
#
# A NumPy *array* is a grid of numbers. Add two arrays, and NumPy adds every pair of
# numbers in one go, far faster than a Python loop could. `np.asarray` turns a board
# into an array, and `np.roll` slides it along, wrapping round at the edge.

# %%
import numpy as np
from numpy.typing import NDArray

blinker = np.asarray(Controller(HighLife, 5, 3).place("OOO"))
print(blinker)
print("Slid one place to the right:")
print(np.roll(blinker, 1, axis=1))

# %% [markdown]
# After the slide, each position holds what its left neighbour held. Slide the board in
# all eight directions, add up the results, and every cell has its count.

# %%
Array = NDArray[np.uint8]
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def counts_of(board: Array) -> Array:
    counts = np.zeros_like(board)
    for dx, dy in AROUND:
        counts += np.roll(board, (dy, dx), axis=(0, 1))  # NumPy puts y first.
    return counts


print(counts_of(blinker))

# %% [markdown]
# ## Look every cell up at once
#
# Index an array with whole arrays, and NumPy does one look-up for each position. So a
# generation is one line. Does it match the objects, in all 1,800 cells?


# %%
def run_array(board: Array, table: Rows, generations: int) -> Array:
    answers = np.array(table, np.uint8)
    for _ in range(generations):
        board = answers[board, counts_of(board)]
    return board


board = run_array(np.asarray(start), table, 20)
assert np.array_equal(board, objects)
Controller(HighLife, 60, 30).place(board)

# %% [markdown]
# ## Many cells in one integer
#
# The array spends eight bits on each cell, where one would do. Written in binary, an
# integer *is* a row of cells. `<<` and `>>` slide it, and three more operators work on
# all of its bits at once.

# %%
row = 0b00111000
left, right = row >> 1, row << 1  # Each cell's neighbour on that side.

print(f"{row:08b}  the row")
print(f"{left:08b}  my left neighbour is alive")
print(f"{right:08b}  my right neighbour is alive")
print(f"{left & right:08b}  both are: &")
print(f"{left | right:08b}  at least one is: |")
print(f"{left ^ right:08b}  exactly one is: ^")

# %% [markdown]
# One bit cannot hold a count, so we keep nine integers. `exactly[3]` has a 1 for each
# cell with exactly three live neighbours so far. Every cell starts in `exactly[0]`, and
# moves up one whenever it meets a live neighbour. (`a & ~b` means "`a` but not `b`".)


# %%
def tally(neighbours: list[int], everyone: int) -> list[int]:
    exactly = [everyone] + [0] * 8
    for live in neighbours:
        for count in range(8, 0, -1):
            exactly[count] = (exactly[count] & ~live) | (exactly[count - 1] & live)
        exactly[0] &= ~live
    return exactly


for count, cells in enumerate(tally([left, right], 0b11111111)[:3]):
    print(f"{cells:08b}  have exactly {count}")

# %% [markdown]
# To step a row, tally its eight neighbours: two slides of the row itself, and three
# each from the rows above and below. Then the table says which cells will be alive.


# %%
def next_row(above: int, row: int, below: int, table: Rows, width: int) -> int:
    everyone = 2**width - 1
    neighbours = [above, below]
    for bits in (above, row, below):  # A bit that slides off comes round again.
        neighbours.append((bits >> 1 | bits << (width - 1)) & everyone)
        neighbours.append((bits << 1 | bits >> (width - 1)) & everyone)
    new = 0
    for count, cells in enumerate(tally(neighbours, everyone)):
        if table[0][count]:
            new |= cells & ~row  # Births.
        if table[1][count]:
            new |= cells & row  # Survivals.
    return new


# %% [markdown]
# There is no loop over the cells of a row. Now pack each row of the board into an
# integer, run them, unpack them, and check against the objects again.


# %%
def run_bits(rows: list[int], table: Rows, width: int, generations: int) -> list[int]:
    for _ in range(generations):
        rows = [
            next_row(rows[y - 1], row, rows[(y + 1) % len(rows)], table, width)
            for y, row in enumerate(rows)
        ]
    return rows


def pack(board: Array) -> list[int]:
    return [int("".join(map(str, cells)), 2) for cells in board.tolist()]


rows = run_bits(pack(np.asarray(start)), table, 60, 20)
assert rows == pack(np.asarray(objects))
print("The top row is the number", rows[0])
Controller(HighLife, 60, 30).place([[b == "1" for b in f"{r:060b}"] for r in rows])

# %% [markdown]
# ## Let the framework do it
#
# `FastController` asks your class about every situation, and keeps the answers. For a
# rule like this one it uses both of your tricks together: NumPy arrays of integers,
# with 64 cells in each. You change one word, and the class stays as it is.

# %%
from automata import FastController

fast = FastController(HighLife, 60, 30, boundary="torus").place(np.asarray(start))
fast.step(20)
assert np.array_equal(fast, objects)
fast

# %% [markdown]
# It has the same methods as any controller. `fast[x, y]` still gives you a cell, which
# is made when you ask for it.
#
# ## The race
#
# How many cells does each way update in a second? The objects keep their small board,
# and the others get one of 512x512. Your figures will differ from these.

# %%
from collections.abc import Callable
from time import perf_counter


def speed(run: Callable[[int], object], cells: int, generations: int) -> float:
    """Return the number of cells that `run` updates in a second."""
    run(1)  # Warm up first.
    began = perf_counter()
    run(generations)
    return cells * generations / (perf_counter() - began)


big = FastController(HighLife, 512, 512, boundary="torus", seed=1).randomise(0.3)
array, packed = np.asarray(big), pack(np.asarray(big))

slow = speed(start.copy().step, 60 * 30, 50)
speeds = {
    "Our arrays": speed(lambda n: run_array(array, table, n), 512 * 512, 20),
    "Our integers": speed(lambda n: run_bits(packed, table, 512, n), 512 * 512, 10),
    "FastController": speed(big.step, 512 * 512, 500),
}
for name, rate in speeds.items():
    print(f"{name:15}{rate / slow:7,.0f} times as fast as the objects")

# %% [markdown]
# Each of our ways has only half of the trick. The arrays handle a whole board at once,
# but spend a byte on every cell. The integers spend one bit, but need a Python loop
# over the rows. `FastController` has neither cost, and it adds up the neighbours in far
# fewer operations than `tally` does.
#
# ## What a table cannot hold
#
# A table works only if the same situation always has the same answer. This rule breaks
# that: nothing can live in the right half of its board.


# %%
class Desert(HighLife):
    def next_state(self) -> bool:
        return self.x < 30 and super().next_state()


Controller(Desert, 60, 30, seed=1).randomise(0.3).step(5)

# %% [markdown]
# Our `table_of` only ever asks the cell at (1, 1), so it never finds the desert. It
# gives us plain HighLife, without a word of warning. `FastController` notices that the
# class reads `x`, and gets the right answer.

# %%
assert table_of(Desert) == table_of(HighLife)  # Wrong!

dry = Controller(Desert, 60, 30).place(np.asarray(start)).step(5)
assert np.array_equal(
    FastController(Desert, 60, 30).place(np.asarray(start)).step(5), dry
)

# %% [markdown]
# ## Record the arithmetic
#
# How? Where no table will do, it finds out *what the rule does* with its numbers. It
# needs this most when the states are floats, since there is no end to those.
#
# Python turns `a + b` into the method call `a.__add__(b)`, and does the like for `-` and
# `*`. So we can make a *stand-in* for a number. It does no arithmetic, and only writes
# down what it was asked to do.


# %%
class StandIn:
    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text

    def __add__(self, other: object) -> "StandIn":
        return StandIn(f"({self} + {other})")

    def __sub__(self, other: object) -> "StandIn":
        return StandIn(f"({self} - {other})")

    def __mul__(self, other: object) -> "StandIn":
        return StandIn(f"({self} * {other})")


# %% [markdown]
# Here is a rule for heat in a metal rod. It cannot tell a stand-in from a number, so when
# we call it with stand-ins, it hands us its own formula. The loop has gone, and only the
# arithmetic is left.

# %%
from typing import Any


def warmed(me: Any, neighbours: list[Any]) -> Any:
    heat = me
    for neighbour in neighbours:
        heat = heat + (neighbour - me) * 0.25
    return heat


formula = warmed(StandIn("me"), [StandIn("left"), StandIn("right")])
formula

# %% [markdown]
# That text is Python, and `eval` can run it. Let its three names stand for whole arrays,
# and it works out every cell of the rod at once.

# %%
rod = np.array([0.0, 0.0, 8.0, 0.0, 0.0])
arrays = {"me": rod, "left": np.roll(rod, 1), "right": np.roll(rod, -1)}
eval(formula.text, arrays)

# %% [markdown]
# `FastController` does just this with your `next_state`, and has two more ideas.
#
# **An `if` is run both ways.** A stand-in cannot know whether it is above 3. So it says
# yes, and then the rule is run again and it says no. The two formulas are joined into
# one, which picks between them for each cell, as `np.where` does.
#
# **A cell in doubt is asked.** Divide by zero, and Python raises an error, but an array
# quietly holds infinity. So the formula also marks the cells at which anything of that
# sort happens, and those few are asked in the ordinary way.
#
# One formula serves for every cell, so the rule must depend on nothing but the board and
# its parameters. One that does not is refused, with the line and the reason.

# %%
import random

from automata import AutomataError


class Gambler(HighLife):
    def next_state(self) -> bool:
        return random.random() < 0.5


try:
    FastController(Gambler, 60, 30)
except AutomataError as error:
    print(error)

# %% [markdown]
# These are refused, and still run on `Controller`:
#
# | A rule that | cannot run on arrays because |
# | --- | --- |
# | keeps a field of its own, such as an age | the arrays hold only the state |
# | uses the `random` module | asking once would freeze one outcome |
# | changes a global as it runs | the next cell would get another answer |
# | has too many ways through its `if`s | there is no time to try them all |
#
# ## Chance
#
# There is a way to be random that even a table can hold. `self.chance(p)` is true with
# probability `p`. `FastController` tries your rule with both answers, and keeps the
# odds. Here, mould has one chance in five of spreading to each cell that it touches.


# %%
class Mould(LifeCell):
    colour = "seagreen"

    def next_state(self) -> bool:
        return self.alive or (self.live_neighbours() > 0 and self.chance(0.2))


FastController(Mould, 160, 120, seed=1).place("O").step(90)

# %% [markdown]
# A seed repeats a run, as always. But the two controllers draw their random numbers in
# different ways, so with chance they agree on average, and not cell for cell. In these
# stripes, 5,000 dead cells touch the mould, so about 1,000 should be born.

# %%
stripes = [[True, False] * 50] * 100
for kind in (Controller, FastController):
    born = kind(Mould, 100, 100, seed=1).place(stripes).step().population - 5000
    print(kind.__name__, born)
    assert 900 < born < 1100

# %% [markdown]
# ## Faster still
#
# Everything here runs on NumPy alone. The `fast` extra adds Numba, which compiles the
# inner loops, so that they can run on several cores. Install it with
# `pip install '.[fast]'` in the project's folder, and `FastController` uses it with no
# change to your code. The first step pauses for a moment to compile.
#
# Fish and sharks move, so no table can describe them. With the extra, `FastWaTor` runs
# them in compiled code of its own:
#
# ```text
# ocean = FastWaTor(1000, 1000, seed=1).step(100)
# ```
#
# They may have any parameters, but a species that overrides a method needs `WaTor`.
#
# ## Exercises
#
# **1. Another table.** Write down the table of Conway's Life, which is the rule of
# `LifeCell` itself. It differs from HighLife's in one place. Check it with `table_of`.

# %% tags=["solution"]
life = [[0, 0, 0, 1, 0, 0, 0, 0, 0], [0, 0, 1, 1, 0, 0, 0, 0, 0]]
assert life == table_of(LifeCell)

# %% [markdown]
# **2. Fool the table.** Write a rule in which each cell copies its left neighbour,
# `self.neighbours[3]`. Run it for five generations from `np.asarray(start)`, on a
# torus. Show that `run_array` disagrees with the objects, and `FastController` agrees.
# Why?


# %% tags=["solution"]
class Drift(LifeCell):
    def next_state(self) -> bool:
        return self.neighbours[3].alive


soup = np.asarray(start)
truth = Controller(Drift, 60, 30, boundary="torus").place(soup).step(5)
quick = FastController(Drift, 60, 30, boundary="torus").place(soup).step(5)

# Our table knows how many neighbours are alive, but not which. FastController sees the
# rule look at one neighbour, and makes that part of the situation.
assert not np.array_equal(run_array(soup, table_of(Drift), 5), truth)
assert np.array_equal(quick, truth)
assert np.array_equal(truth, np.roll(soup, 5, axis=1))

# %% [markdown]
# **3. A million cells.** In Life, the five cells of the `"r-pentomino"` take 1,103
# generations to settle. Run them on a 1000x1000 board, so that the gliders have room to
# fly. You should end with 116 live cells.

# %% tags=["solution"]
million = FastController(LifeCell, 1000, 1000).place("r-pentomino")
assert million.step(1103).population == 116
