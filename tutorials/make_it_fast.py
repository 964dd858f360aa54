# %% [markdown]
# # Make it fast
#
# A board of cell objects is easy to understand, but a million objects are slow to run.
# In this tutorial you will turn a class into a table, and run that table in two quicker
# ways. Then you will meet `FastController`, which does all of this for you, and see how
# it runs a rule that no table could hold.
#
# You need [Write your own rule](own_rule.ipynb), and `super()` and `self.chance` from
# [Beyond Life](beyond_life.ipynb). In Python, you need functions, loops, lists of lists,
# slices such as `items[:3]`, dictionaries, f-strings, and `try` with `except`. One
# section also needs you to know how a number is written in binary. We use the NumPy
# library, and explain it on the way.
#
# The tutorial is long. A good place for a rest is after "The race".
#
# ## The same question, again and again
#
# HighLife is Conway's Life with one change: a dead cell is also born if it has six live
# neighbours. Here it runs for 20 generations on a random board. The board is a *torus*,
# which means that each edge is joined to the opposite one. We step a copy, so that we
# can use `start` again later.

# %% alt="A board of HighLife after 20 generations, with scattered clumps of live cells."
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
# This board is the right answer, and every short cut that we take must match it.
#
# There are 1,800 cells, so those 20 generations took 36,000 calls of `next_state`. Yet
# the method looks at only two things: whether the cell is alive, and how many of its
# neighbours are alive. There are 2 states, and 9 counts from 0 to 8. So a cell can be
# in only 18 different *situations*, and we could ask about each of them just once.
#
# ## Ask once
#
# We can set up any situation on a board of 3 by 3, and ask the cell in the middle what
# it would do. From here on, we write 1 for alive and 0 for dead. The type
# `type[LifeCell]` says that `rule` is a class, such as `HighLife`, and not an instance.


# %%
def set_up(rule: type[LifeCell], alive: int, count: int) -> Controller[LifeCell]:
    """Return a tiny board whose middle cell has `count` live neighbours."""
    game = Controller(rule, 3, 3)
    game[1, 1] = bool(alive)
    for neighbour in game[1, 1].neighbours[:count]:
        game[neighbour.x, neighbour.y] = True
    return game


tiny = set_up(HighLife, alive=0, count=6)
print(tiny)
print("The middle cell says", tiny[1, 1].next_state())

# %% [markdown]
# ## Keep the answers
#
# Next we do that for all 18 situations, and write the answers in a table. The table has
# one row for a dead cell and one for a live cell, and each row has an answer for every
# count. The line that begins with `Table =` gives a short name to its type.

# %%
Table = list[list[int]]


def table_of(rule: type[LifeCell]) -> Table:
    """Return what a rule answers in each of the 18 situations."""
    rows = []
    for alive in (0, 1):
        answers = []
        for count in range(9):
            middle = set_up(rule, alive, count)[1, 1]
            answers.append(int(middle.next_state()))
        rows.append(answers)
    return rows


table = table_of(HighLife)
print("count", list(range(9)))
print("dead ", table[0])
print("alive", table[1])

# %% [markdown]
# There is the whole rule: birth at 3 and 6, and survival at 2 and 3. We never read the
# code of the class. We only asked it questions. A cell's next state is
# `table[alive][count]`, so we have no more need of the objects.
#
# ## Arrays
#
# We still have to count the neighbours of every cell, and a Python loop does that
# slowly. The NumPy library can do it without one.
#
# An **array** is a row or a grid of numbers that all have the same type, and are stored
# side by side in memory. An operation on an array works on all of its numbers. The loop
# is inside NumPy, where it runs far faster than a loop in Python. Compare what `+` does
# to two lists and to two arrays.

# %%
import numpy as np

tens = [10, 20, 30]
ones = [1, 2, 3]
print("Lists: ", tens + ones)
print("Arrays:", np.array(tens) + np.array(ones))

# %% [markdown]
# `np.asarray` turns a board into an array. `np.roll` slides an array along, and what
# falls off one edge comes back at the other, just as on a torus. Its `axis` says which
# way to slide: axis 0 goes down, and axis 1 goes to the right.

# %%
blinker = np.asarray(Controller(HighLife, 5, 3).place("OOO"))
print(blinker)
print("After a slide of one place to the right:")
print(np.roll(blinker, 1, axis=1))

# %% [markdown]
# ## Count for every cell at once
#
# After that slide, each position holds the state of its left neighbour. A slide in
# another direction brings it the state of another neighbour. So if we slide the board
# in all eight directions, and add up the results, every position holds its count.
#
# `np.zeros_like(board)` makes an array of zeros with the same shape as the board. Our
# type `Array` is an array of `uint8`, which is NumPy's name for a whole number that
# fits in one byte.

# %%
from numpy.typing import NDArray

Array = NDArray[np.uint8]


def counts_of(board: Array) -> Array:
    """Return the number of live neighbours of every cell."""
    counts = np.zeros_like(board)
    for down in (-1, 0, 1):
        for right in (-1, 0, 1):
            if (down, right) != (0, 0):
                counts += np.roll(board, (down, right), axis=(0, 1))
    return counts


print(counts_of(blinker))

# %% [markdown]
# The loops in `counts_of` make eight slides, however big the board is.
#
# ## Look every cell up at once
#
# If the table is an array, `answers[0, 3]` looks up one answer: that of a dead cell with
# three live neighbours. NumPy also lets us put a whole array in the place of each of
# those two numbers. It then does one look-up for each position, and returns an array of
# the results. That array is the next generation.

# %%
answers = np.array(table, np.uint8)
print("One cell:", answers[0, 3])
print("Every cell:")
print(answers[blinker, counts_of(blinker)])

# %% [markdown]
# The blinker has turned upright. Let us put that in a loop, and run the random board.
# Does it match the objects in all 1,800 cells? `np.array_equal` compares two arrays or
# boards, and `assert` stops the program with an error if its condition is false.


# %%
def run_array(board: Array, table: Table, generations: int) -> Array:
    """Return a board after some generations of the rule in a table."""
    answers = np.array(table, np.uint8)
    for _ in range(generations):
        board = answers[board, counts_of(board)]
    return board


soup = np.asarray(start)
assert np.array_equal(run_array(soup, table, 20), objects)
print("The arrays agree with the objects.")

# %% [markdown]
# ## Many cells in one integer
#
# Here is a second way to be quick, which needs no NumPy. The array spends a byte, or
# eight bits, on each cell, although one bit would do. An integer written in binary is a
# row of ones and zeros, so one integer can hold a whole row of cells. Python's integers
# can be as long as we like.
#
# In Python, a number that starts with `0b` is in binary. The operators `>>` and `<<`
# slide its bits to the right and to the left. In an f-string, `:08b` shows a number as
# eight binary digits.

# %%
row = 0b00111000
left = row >> 1
right = row << 1

print(f"{row:08b}  the row")
print(f"{left:08b}  cells whose left neighbour is alive")
print(f"{right:08b}  cells whose right neighbour is alive")

# %% [markdown]
# Three more operators work on all the bits of an integer at once. `a & b` has a 1 where
# both `a` and `b` have one. `a | b` has a 1 where at least one of them has. `~b` turns
# every bit over, so `a & ~b` means "`a` but not `b`".

# %%
print(f"{left & right:08b}  both neighbours are alive")
print(f"{left | right:08b}  at least one is alive")
print(f"{left & ~right:08b}  the left one is alive, but not the right one")

# %% [markdown]
# ## Count with bits
#
# One bit cannot hold a count, so we keep a list of nine integers, one for each count.
# `exactly[3]` has a 1 for each cell that has met exactly three live neighbours so far.
#
# Every cell starts in `exactly[0]`. Then we go through the neighbours, one direction at
# a time. A cell whose neighbour is dead stays where it is, and a cell whose neighbour
# is alive moves up to the next count. The argument `everyone` has a 1 for every cell of
# the row.


# %%
def tally(neighbours: list[int], everyone: int) -> list[int]:
    """Return, for each count from 0 to 8, the cells that have that count."""
    exactly = [everyone, 0, 0, 0, 0, 0, 0, 0, 0]
    for alive in neighbours:
        updated = [exactly[0] & ~alive]
        for count in range(1, 9):
            staying = exactly[count] & ~alive
            moving_up = exactly[count - 1] & alive
            updated.append(staying | moving_up)
        exactly = updated
    return exactly


exactly = tally([left, right], everyone=0b11111111)
print(f"{row:08b}  the row")
for count in range(3):
    print(f"{exactly[count]:08b}  cells with a count of {count}")

# %% [markdown]
# That counted only the neighbours on the left and on the right. On a board, a cell has
# eight. Two of them are straight above and below it. We get the other six by sliding
# three rows in both directions: the row above, the row itself, and the row below.
#
# Our board is a torus, so the bit that slides off one end must come back at the other.
# `2**width - 1` is a row of `width` ones, and `& everyone` cuts off any bits that have
# gone past the left end.


# %%
def neighbours_of(above: int, row: int, below: int, width: int) -> list[int]:
    """Return the neighbours of a row's cells, as one integer for each direction."""
    everyone = 2**width - 1
    neighbours = [above, below]
    for bits in (above, row, below):
        slid_right = (bits >> 1) | (bits << (width - 1))
        slid_left = (bits << 1) | (bits >> (width - 1))
        neighbours.append(slid_right & everyone)
        neighbours.append(slid_left & everyone)
    return neighbours


# %% [markdown]
# Once we have the counts, the table says which cells will be alive. For each count at
# which a cell is born, we take the dead cells that have that count. For each count at
# which a cell survives, we take the live ones. There is no loop over the cells.


# %%
def next_row(row: int, exactly: list[int], table: Table) -> int:
    """Return the next generation of a row, given the tally of its neighbours."""
    new_row = 0
    for count in range(9):
        if table[0][count] == 1:
            born = exactly[count] & ~row
            new_row = new_row | born
        if table[1][count] == 1:
            surviving = exactly[count] & row
            new_row = new_row | surviving
    return new_row


# %% [markdown]
# A whole board is a list of integers, with one for each row. `pack` makes that list
# from an array. For each cell, it slides the bits so far to the left, and adds the cell
# at the right-hand end.


# %%
def pack(board: Array) -> list[int]:
    """Return each row of an array as one integer."""
    rows = []
    for cells in board.tolist():  # Python's own integers have no limit on their size.
        bits = 0
        for cell in cells:
            bits = (bits << 1) + cell
        rows.append(bits)
    return rows


print("The rows of the blinker:", pack(blinker))
print(f"In binary, 14 is {14:05b}.")

# %% [markdown]
# The last function steps every row in turn. Again, we test it against the objects.


# %%
def run_bits(rows: list[int], table: Table, width: int, generations: int) -> list[int]:
    """Return packed rows after some generations of the rule in a table."""
    for _ in range(generations):
        new_rows = []
        for y in range(len(rows)):
            above = rows[y - 1]  # For the top row this is rows[-1], the bottom row.
            below = rows[(y + 1) % len(rows)]
            neighbours = neighbours_of(above, rows[y], below, width)
            exactly = tally(neighbours, everyone=2**width - 1)
            new_rows.append(next_row(rows[y], exactly, table))
        rows = new_rows
    return rows


assert run_bits(pack(soup), table, 60, 20) == pack(np.asarray(objects))
print("The integers agree with the objects.")

# %% [markdown]
# ## Let the framework do it
#
# You do not have to write any of that for your own rules. `FastController` asks your
# class about every situation, and keeps the answers. For a rule like this one, it uses
# both of our tricks together: it keeps a NumPy array of integers, with 64 cells in each
# integer. You change one word, and the class stays as it is.

# %% alt="The same scattered clumps of live cells as on the first board of this tutorial."
from automata import FastController

fast = FastController(HighLife, 60, 30, boundary="torus").place(soup)
fast.step(20)
assert np.array_equal(fast, objects)
fast

# %% [markdown]
# `FastController` is a subclass of `Controller`, so it has all the same methods.
# `fast[x, y]` still gives you a cell object, which is made when you ask for it.
#
# ## The race
#
# How many cells does each way update in a second? `perf_counter()` reads a clock, in
# seconds. We read it before the work starts, and `report` reads it again afterwards.
#
# The objects keep their small board, because they are slow. The others get a board of
# 512 by 512. Each controller takes one step before we start the clock, because its
# first step includes some setting up.

# %%
from time import perf_counter


def report(name: str, updates: int, began: float) -> None:
    """Print the speed of some work that has just finished."""
    seconds = perf_counter() - began
    millions = updates / seconds / 1_000_000
    print(f"{name}: {millions:,.1f} million cells a second")


small = start.copy().step()
big = FastController(HighLife, 512, 512, boundary="torus", seed=1).randomise(0.3).step()
big_array = np.asarray(big)
big_rows = pack(big_array)

began = perf_counter()
small.step(50)
report("Objects", 60 * 30 * 50, began)

began = perf_counter()
run_array(big_array, table, 20)
report("Our arrays", 512 * 512 * 20, began)

began = perf_counter()
run_bits(big_rows, table, 512, 10)
report("Our integers", 512 * 512 * 10, began)

began = perf_counter()
big.step(500)
report("FastController", 512 * 512 * 500, began)

# %% [markdown]
# The figures depend on the computer, and they change a little in every run. They are
# lower in a browser, and `FastController` gains the most from a desktop, for a reason
# that "Faster still" explains below. Wherever you run the race, you should find that
# the objects come last, and that `FastController` comes first.
#
# Each of our own ways has only half of the trick. The arrays handle a whole board at
# once, but they spend a byte on every cell. The integers spend one bit on a cell, but
# they need a Python loop over the rows. `FastController` has neither cost, and it adds
# up the neighbours in far fewer operations than `tally` does.
#
# ## What a table cannot hold
#
# A table works only if the same situation always has the same answer. The next rule
# breaks that, because nothing can live in the right half of its board. In the left
# half, `super().next_state()` calls the method of the parent class, `HighLife`.


# %% alt="Clumps of live cells in the left half of the board. The right half is empty."
class Desert(HighLife):
    def next_state(self) -> bool:
        return self.x < 30 and super().next_state()


desert = Controller(Desert, 60, 30).place(soup).step(5)
desert

# %% [markdown]
# Our `table_of` only ever asks the cell at (1, 1), so it never finds the desert. It
# gives us the table of plain HighLife, without a word of warning. `FastController`
# notices that the class reads `self.x`, and gets the right answer.

# %%
print("Our table is just HighLife's:", table_of(Desert) == table_of(HighLife))

fast_desert = FastController(Desert, 60, 30).place(soup).step(5)
assert np.array_equal(fast_desert, desert)
print("FastController agrees with the objects.")

# %% [markdown]
# ## Record the arithmetic
#
# How does it do that? When no table will do, `FastController` finds out what arithmetic
# the rule does, and then does the same arithmetic on whole arrays. It needs this most
# when the states are floats, since no table could list all of those.
#
# We can build a small version. Python turns `a + b` into the method call
# `a.__add__(b)`. In the same way, `-` calls `__sub__`, and `*` calls `__mul__`. A class
# that has these methods can be a *stand-in* for a number. Ours does no arithmetic. It
# only writes down what it was asked to do.
#
# It has two more special methods. Python calls `__init__` to set up an instance, and
# `__str__` to turn an instance into text.


# %%
class StandIn:
    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text

    def __add__(self, other: object) -> "StandIn":
        return StandIn(f"({self} + {other})")

    def __sub__(self, other: object) -> "StandIn":
        return StandIn(f"({self} - {other})")

    def __mul__(self, other: object) -> "StandIn":
        return StandIn(f"({self} * {other})")


print(StandIn("x") * 2 + 1)

# %% [markdown]
# Here is a rule for heat in a metal rod. A cell gains a quarter of the difference
# between each neighbour and itself. The type `Any` says that the function takes values
# of any type, so we can call it with numbers or with stand-ins.

# %%
from typing import Any


def warmed(me: Any, neighbours: list[Any]) -> Any:
    heat = me
    for neighbour in neighbours:
        heat = heat + (neighbour - me) * 0.25
    return heat


print("With numbers:", warmed(8.0, [0.0, 0.0]))

formula = warmed(StandIn("me"), [StandIn("left"), StandIn("right")])
print("With stand-ins:", formula)

# %% [markdown]
# The function cannot tell a stand-in from a number, so it has handed us its own
# formula. The loop has gone, and only the arithmetic is left.
#
# That formula is a piece of Python, and the function `eval` can run it. We give `eval` a
# dictionary that says what each name means. If the three names mean whole arrays, the
# formula works out every cell of the rod at once. (`eval` runs any code at all, so never
# give it text from someone whom you do not trust.)

# %%
rod = np.array([0.0, 0.0, 8.0, 0.0, 0.0])
arrays = {"me": rod, "left": np.roll(rod, 1), "right": np.roll(rod, -1)}
print("Before:", rod)
print("After: ", eval(formula.text, arrays))

# %% [markdown]
# The heat has spread from the middle cell to its neighbours. `FastController` records
# your `next_state` in the same way, and it has two more ideas.
#
# **It runs an `if` both ways.** A stand-in cannot know whether it is greater than 3. So
# it answers yes, and then the rule is run again and it answers no. That gives two
# formulas. They are joined into one, which picks the right one for each cell.
#
# **It asks a cell that is in doubt.** If you divide by zero, Python raises an error, but
# an array just holds infinity and carries on. So the formula also marks each cell where
# something of that sort happens, and those few cells are asked in the ordinary way.
#
# ## Rules that are refused
#
# One formula has to serve for every cell, in every generation. So the rule must depend
# on nothing but the board and its own parameters. If it depends on something else,
# `FastController` raises an error that gives the line and the reason. This box catches
# the error, and prints it.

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
# `FastController` refuses all the rules in this table. They still run on `Controller`.
#
# | A rule that | cannot run on arrays because |
# | --- | --- |
# | keeps an attribute of its own, such as an age | the arrays hold only the state |
# | uses the `random` module | asking once would give the same outcome for ever |
# | changes a global variable as it runs | the next cell would get another answer |
# | has too many ways through its `if`s | there is no time to try them all |
#
# ## Chance
#
# There is a way to be random that even a table can hold. `self.chance(p)` is true with
# probability `p`. `FastController` tries your rule with both answers, and stores the
# probability of each result. In this rule, mould has one chance in five of spreading to
# each cell that it touches.


# %% alt="A round patch of green mould with a ragged edge, in the middle of the board."
class Mould(LifeCell):
    colour = "seagreen"

    def next_state(self) -> bool:
        if self.alive:
            return True
        return self.live_neighbours() > 0 and self.chance(0.2)


FastController(Mould, 160, 120, seed=1).place("O").step(90)

# %% [markdown]
# The same seed repeats a run, as always. But the two controllers draw their random
# numbers in different ways. With chance, they agree on average, and not cell for cell.
#
# To see that, we fill every second column of a board with mould. Then all 5,000 dead
# cells touch the mould, so about 1,000 of them should be born in one step. Multiplying
# a list by a number repeats its items.

# %%
one_row = [True, False] * 50
stripes = [one_row] * 100

slow_mould = Controller(Mould, 100, 100, seed=1).place(stripes).step()
fast_mould = FastController(Mould, 100, 100, seed=1).place(stripes).step()
print("Born on Controller:    ", slow_mould.population - 5000)
print("Born on FastController:", fast_mould.population - 5000)

# %% [markdown]
# ## Faster still
#
# Everything so far needs only NumPy. On a desktop computer you can also install Numba,
# a library that *compiles* Python loops: it turns them into the processor's own
# instructions. Run `pip install '.[fast]'` in the project's folder, and `FastController`
# uses Numba with no change to your code. Its first step pauses for a moment to compile.
#
# With Numba, `FastController` also uses threads. A **thread** is one sequence of
# instructions that a program is carrying out. A program can have several threads, which
# share its memory, and each *core* of the processor can run one of them at a time. For
# example, with two cores, one thread can work out the top half of a board while another
# works out the bottom half. `FastController(HighLife, 512, 512, threads=2)` asks for
# two threads at most.
#
# A browser has neither Numba nor Python's threads. The output that is printed on the
# course's site was made with both. So `FastController` wins that race by more there than
# it does when you run the code in a browser.
#
# [Fish and sharks](wator.ipynb) move from cell to cell, so no table or formula can
# describe them. `FastWaTor` runs them in compiled code of its own, and it cannot work
# without Numba. Here is an ocean of a million cells. The `else` part runs only if
# there was no error.

# %% tags=["needs-numba"]
from automata import FastWaTor

try:
    ocean = FastWaTor(1000, 1000, seed=1)
except AutomataError as error:
    print(error)  # Numba is missing.
else:
    began = perf_counter()
    for _ in range(5):
        census = ocean.step(20).census()
        fish, sharks = census["Fish"], census["Shark"]
        print(f"Generation {ocean.generation}: {fish:,} fish and {sharks:,} sharks")
    seconds = perf_counter() - began
    print(f"That took {seconds:.1f} seconds, including any time spent on compiling.")

# %% [markdown]
# The fish and the sharks of a `FastWaTor` may have any parameters. A species that
# overrides a method needs the ordinary `WaTor`.
#
# ## Exercises
#
# ### 1. Another table
#
# In Conway's Life, a dead cell is born with exactly three live neighbours, and a live
# cell survives with two or three. Write its table by hand, as `life_table`. Afterwards,
# you can compare it with `table_of(LifeCell)`, since `LifeCell` itself follows that
# rule.

# %% [markdown] tags=["starter"]
# ```python
# life_table = [
#     [0, 0, 0, 0, 0, 0, 0, 0, 0],  # A dead cell, with 0 to 8 live neighbours.
#     [0, 0, 0, 0, 0, 0, 0, 0, 0],  # A live cell, with 0 to 8 live neighbours.
# ]
# print(run_array(blinker, life_table, 1))
# ```

# %% [markdown] tags=["hint"]
# The first item of each row is for a count of 0, so the item for a count of 3 is the
# fourth. Your table should differ from HighLife's in only one place.

# %% tags=["solution"]
life_table = [
    [0, 0, 0, 1, 0, 0, 0, 0, 0],  # A dead cell, with 0 to 8 live neighbours.
    [0, 0, 1, 1, 0, 0, 0, 0, 0],  # A live cell, with 0 to 8 live neighbours.
]
print(run_array(blinker, life_table, 1))

# %% tags=["check"]
assert len(life_table) == 2, (
    f"life_table should have 2 rows, but it has {len(life_table)}."
)
for state, entries, lives_with in [
    ("dead", life_table[0], [3]),
    ("live", life_table[1], [2, 3]),
]:
    assert len(entries) == 9, (
        f"The row for a {state} cell needs 9 items, for the counts from 0 to 8, "
        f"but it has {len(entries)}."
    )
    for count, entry in enumerate(entries):
        assert entry == (count in lives_with), (
            f"For a {state} cell with a count of {count}, your table has {entry!r}. "
            "That is not what Life does. The row for a dead cell comes first, and each "
            "row starts at a count of 0."
        )

# %% [markdown]
# ### 2. Fool the table
#
# Finish the class `Drift`, in which each cell copies the state of its left neighbour.
# On a torus, that neighbour is `self.neighbours[3]`.
#
# The starter runs your rule for five generations in three ways. Set `table_mistakes` to
# the number of cells in which our table's result differs from that of the objects. Set
# `fast_mistakes` to the same number for `FastController`. Can you explain the two
# numbers?

# %% [markdown] tags=["starter"]
# ```python
# class Drift(LifeCell):
#     def next_state(self) -> bool:
#         return self.alive  # Copy the left neighbour instead.
#
#
# truth = Controller(Drift, 60, 30, boundary="torus").place(soup).step(5)
# quick = FastController(Drift, 60, 30, boundary="torus").place(soup).step(5)
# by_objects = np.asarray(truth)
# by_fast = np.asarray(quick)
# by_table = run_array(soup, table_of(Drift), 5)
#
# table_mistakes = -1  # Compare by_table with by_objects.
# fast_mistakes = -1  # Compare by_fast with by_objects.
# print("Our table:", table_mistakes, "FastController:", fast_mistakes)
# ```

# %% [markdown] tags=["hint"]
# A neighbour is a cell, so it has `.alive`. For two arrays, `a != b` is an array that
# holds `True` wherever they differ, and `(a != b).sum()` counts those places.


# %% tags=["solution"]
class Drift(LifeCell):
    def next_state(self) -> bool:
        return self.neighbours[3].alive


truth = Controller(Drift, 60, 30, boundary="torus").place(soup).step(5)
quick = FastController(Drift, 60, 30, boundary="torus").place(soup).step(5)
by_objects = np.asarray(truth)
by_fast = np.asarray(quick)
by_table = run_array(soup, table_of(Drift), 5)

# Our table knows how many neighbours are alive, but not which ones. FastController sees
# that the rule looks at one neighbour, and makes that neighbour part of the situation.
table_mistakes = (by_table != by_objects).sum()
fast_mistakes = (by_fast != by_objects).sum()
print("Our table:", table_mistakes, "FastController:", fast_mistakes)

# %% tags=["check"]
from numbers import Real

import numpy as np

from automata import Controller

trial = Controller(Drift, 60, 30, boundary="torus", seed=1).randomise(0.3)
before = np.asarray(trial)
strays = (np.asarray(trial.step()) != np.roll(before, 1, axis=1)).sum()
assert strays == 0, (
    "One step of Drift should move the whole picture one cell to the right, but on a "
    f"random torus that the check made, {strays} of the 1,800 cells are wrong. Each "
    "cell should return whether its left neighbour is alive."
)
differences = run_array(before, table_of(Drift), 5) != np.roll(before, 5, axis=1)
for label, given, expected, other in [
    ("table_mistakes", table_mistakes, differences.sum(), "by_table"),
    ("fast_mistakes", fast_mistakes, 0, "by_fast"),
]:
    assert isinstance(given, Real), (
        f"{label} should be one number, not a value of type {type(given).__name__}."
    )
    assert given == expected, (
        f"{label} is {given}, which is not the number of cells in which "
        f"{other} differs from by_objects. Count the places where they are not equal."
    )

# %% [markdown]
# ### 3. A million cells
#
# In Conway's Life, the five cells of the `"r-pentomino"` take 1,103 generations to
# settle down. They throw out gliders on the way, so they need a lot of room. Run them
# for that long in the middle of a board of 1000 by 1000, and set `survivors` to the
# number of live cells at the end. Do not try it with `Controller`, which would have to
# call `next_state` over a billion times.

# %% [markdown] tags=["starter"]
# ```python
# million = FastController(LifeCell, 100, 100)  # This board is too small.
# # Place the pattern, and run it.
# survivors = million.population
# print(survivors)
# ```

# %% [markdown] tags=["hint"]
# `place("r-pentomino")` puts the pattern in the middle. One call of `step(1103)` is
# quicker than 1,103 calls of `step()`.

# %% tags=["solution"]
million = FastController(LifeCell, 1000, 1000)
million.place("r-pentomino")
million.step(1103)
survivors = million.population
print(survivors)

# %% tags=["check"]
from numbers import Real

assert isinstance(survivors, Real), (
    f"survivors should be a number, not a value of type {type(survivors).__name__}."
)
assert survivors == 116, (
    f"The r-pentomino does not end with {survivors} live cells. Make sure that the rule "
    "is LifeCell, the board is 1000 by 1000, and you count the cells after you have "
    "run 1,103 generations."
)

# %% [markdown]
# ## Where next
#
# [Reaction and diffusion](reaction_and_diffusion.ipynb) puts `FastController` to work on
# a rule whose states are floats, and grows coral with it.
