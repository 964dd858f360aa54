# %% [markdown]
# # To generation one billion
#
# How many cells has a glider gun made after a billion generations? At a thousand steps
# a second you would wait for over eleven days, even if you had a board that was big
# enough. In this tutorial you will build a program that answers in a few seconds at
# most. It is Bill Gosper's *HashLife*, and its one trick is never to work anything out
# twice.
#
# You need [First steps](first_steps.ipynb), and the classes of
# [Write your own rule](own_rule.ipynb). In Python, you need functions, loops, lists,
# tuples, dictionaries and f-strings, and one exercise uses sets. Above all, you need to
# have met *recursion*, in which a function calls itself. Most of the functions here are
# recursive, so this is one of the harder tutorials.
#
# Here is the gun. It shoots a glider every 30 generations.

# %% alt="The Gosper glider gun: two groups of cells between two small square blocks."
from automata import Pattern

gun = Pattern.named("gosper-glider-gun")
gun

# %% [markdown]
# ## Never work it out twice
#
# We will try the trick on a smaller problem first. The Fibonacci numbers are 0, 1, 1,
# 2, 3, 5, 8 and so on: each one is the sum of the two before it. This function says
# exactly that. It also adds an item to a list whenever it is called, so that we can
# count the calls.

# %%
slow_calls: list[int] = []


def slow_fibonacci(n: int) -> int:
    slow_calls.append(n)
    if n < 2:
        return n
    return slow_fibonacci(n - 1) + slow_fibonacci(n - 2)


print("The answer is", slow_fibonacci(25))
print("Calls:", len(slow_calls))
print("Calls that asked about 2:", slow_calls.count(2))

# %% [markdown]
# There are only 26 different questions here, from 0 to 25, but the function asks them
# again and again.
#
# A **cache** is a store of answers that have already been worked out. Before you do
# some work, you look in the cache. If the answer is there, you use it. If it is not,
# you do the work, and put the answer in the cache for next time.
#
# Python gives a function a cache if you write `@cache` on the line above it. Keeping a
# function's answers like this is also called *memoisation*.

# %%
from functools import cache

calls: list[int] = []


@cache
def fibonacci(n: int) -> int:
    calls.append(n)
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)


print("The answer is", fibonacci(25))
print("Calls:", len(calls))

# %% [markdown]
# The body of the function ran 26 times, and not 242,785. A cache is safe here because
# the same question always has the same answer.
#
# Life repeats itself too. It is full of the same gliders, the same blocks, and a great
# deal of the same empty space. To use a cache, we must cut a pattern into pieces that
# come up again and again.
#
# ## Squares made of squares
#
# Our pieces will be squares. A square has four *quarters*: north-west, north-east,
# south-west and south-east. Each quarter is a smaller square with four quarters of its
# own, and so on, down to single cells. So the side of a square is always 1, 2, 4, 8 or
# another power of two. This way of storing a picture is called a *quadtree*.
#
# The class below holds a square's side and its quarters. Python calls the method
# `__init__` whenever you make an instance, and this one stores its arguments as
# attributes. A single cell is a square of side 1, with no quarters. We need only two of
# those, one dead and one alive. (The type `"Square"` is in quotes because the class is
# not finished at that point.)


# %%
class Square:
    def __init__(self, side: int, quarters: list["Square"]) -> None:
        self.side = side
        self.quarters = quarters


DEAD = Square(1, [])
ALIVE = Square(1, [])

# %% [markdown]
# We will make every bigger square with `join`. Since `join` has a cache, the same four
# quarters always give back the very same object. The operator `is` tests for that.


# %%
@cache
def join(nw: Square, ne: Square, sw: Square, se: Square) -> Square:
    """Return the square that has these four quarters."""
    return Square(2 * nw.side, [nw, ne, sw, se])


first = join(ALIVE, DEAD, DEAD, DEAD)
second = join(ALIVE, DEAD, DEAD, DEAD)
print("The side is", first.side)
print("They are the same object:", first is second)

# %% [markdown]
# So no square is ever stored twice. To compare two squares, Python only has to ask
# whether they are the same object, and it never looks at the cells inside them. That is
# as quick for a huge square as for a tiny one.
#
# An empty square shows how much this saves. Its four quarters are all the same smaller
# empty square. (`//` divides and rounds down.)


# %%
@cache
def empty(side: int) -> Square:
    """Return the square of this side that has no live cells."""
    if side == 1:
        return DEAD
    quarter = empty(side // 2)
    return join(quarter, quarter, quarter, quarter)


print("The side is", empty(1024).side)

# %% [markdown]
# That square has over a million cells, but it is made of only 11 objects: one for each
# of the sides 1, 2, 4 and so on up to 1,024.
#
# ## From a pattern to a square
#
# `build` makes a square from the positions of the live cells. First it keeps only the
# positions that are inside the square. If there are none, the square is empty. If there
# is one and the side is 1, the square is a live cell. Otherwise, `build` calls itself
# to make each quarter.
#
# The line that begins with `Positions =` gives a short name to a long type: a list of
# `(x, y)` pairs.

# %%
Positions = list[tuple[int, int]]


def build(cells: Positions, side: int, left: int, top: int) -> Square:
    """Return the square of this side whose top left corner is at (left, top)."""
    inside = []
    for x, y in cells:
        if left <= x < left + side and top <= y < top + side:
            inside.append((x, y))
    if not inside:
        return empty(side)
    if side == 1:
        return ALIVE
    half = side // 2
    nw = build(inside, half, left, top)
    ne = build(inside, half, left + half, top)
    sw = build(inside, half, left, top + half)
    se = build(inside, half, left + half, top + half)
    return join(nw, ne, sw, se)


blinker = build([(0, 1), (1, 1), (2, 1)], side=4, left=0, top=0)

# %% [markdown]
# ## From a square to a picture
#
# `live_cells` goes the other way. It asks each quarter for its live cells, and puts the
# four lists together. The line `nw, ne, sw, se = square.quarters` *unpacks* a list of
# four items into four names.


# %%
def live_cells(square: Square, left: int, top: int) -> Positions:
    """Return the live cells of a square whose top left corner is at (left, top)."""
    if square is empty(square.side):
        return []
    if square is ALIVE:
        return [(left, top)]
    half = square.side // 2
    nw, ne, sw, se = square.quarters
    return (
        live_cells(nw, left, top)
        + live_cells(ne, left + half, top)
        + live_cells(sw, left, top + half)
        + live_cells(se, left + half, top + half)
    )


print(live_cells(blinker, 0, 0))

# %% [markdown]
# Those are the three positions that we put in. With them, we can print a small square.


# %%
def show(square: Square) -> None:
    alive = live_cells(square, 0, 0)
    for y in range(square.side):
        line = ""
        for x in range(square.side):
            if (x, y) in alive:
                line += "■ "
            else:
                line += "□ "
        print(line)


show(blinker)

# %% [markdown]
# ## What a square knows
#
# What will this 4 by 4 square be in the next generation? We cannot say for its outer
# cells, because they have neighbours that we cannot see. But the four cells in the
# middle have all their neighbours inside the square. Their next states are certain,
# wherever the square may be.
#
# To count neighbours, we need the cells in rows. The quarters of a square's quarters
# are its *sixteenths*, and this function lays them out as four rows of four. For a 4 by
# 4 square, each sixteenth is a single cell.

# %%
Rows = list[list[Square]]


def sixteenths(square: Square) -> Rows:
    """Return the quarters of a square's quarters, as four rows of four."""
    nw, ne, sw, se = square.quarters
    a, b, e, f = nw.quarters
    c, d, g, h = ne.quarters
    i, j, n, o = sw.quarters
    k, m, p, q = se.quarters
    return [
        [a, b, c, d],
        [e, f, g, h],
        [i, j, k, m],
        [n, o, p, q],
    ]


# %% [markdown]
# Next comes Conway's rule, for one cell of those rows. This is the only place in the
# program that knows the rule.


# %%
def next_state(rows: Rows, x: int, y: int) -> Square:
    """Return the next state of the cell in column x of row y."""
    count = 0
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            if (dx, dy) != (0, 0) and rows[y + dy][x + dx] is ALIVE:
                count += 1
    if count == 3 or (count == 2 and rows[y][x] is ALIVE):
        return ALIVE
    return DEAD


def middle_four(rows: Rows) -> Square:
    """Return the middle of four rows of four cells, one generation later."""
    nw = next_state(rows, 1, 1)
    ne = next_state(rows, 2, 1)
    sw = next_state(rows, 1, 2)
    se = next_state(rows, 2, 2)
    return join(nw, ne, sw, se)


show(middle_four(sixteenths(blinker)))

# %% [markdown]
# The blinker has turned upright, and we see its lower two cells. Its top cell is not in
# the middle of the square, so it is not part of the answer.
#
# ## Bigger squares see further
#
# A cell affects only its neighbours, so news from outside a square travels inwards by
# one cell in each generation. The bigger the square is, the longer its middle is safe.
#
# | A square of side | is sure of a middle of side | for this many generations |
# | --- | --- | --- |
# | 4 | 2 | 1 |
# | 8 | 4 | 2 |
# | 16 | 8 | 4 |
# | 32 | 16 | 8 |
#
# We will call this the square's *future*. The future is a square of half the side, and
# the number of generations is a quarter of the side. It depends on nothing outside the
# square, so we can keep it in a cache.
#
# We can already find the future of a square of side 4. A bigger future is made from
# smaller ones, in two leaps:
#
# ```text
#   a b c d
#   e f g h   -->   r s t
#   i j k m         u v w   -->   A B
#   n o p q         x y z         C D
#
#     now         half-way       the future
# ```
#
# Think of a square of side 8, so that each letter is a square of side 2.
#
# 1. Join `a`, `b`, `e` and `f`. They make a square of side 4, and its future is `r`.
# 2. Move one place to the right, and join `b`, `c`, `f` and `g`. Their future is `s`.
#    There are nine such groups, and they give the nine squares from `r` to `z`. One
#    generation has passed.
# 3. Do the same again with those nine. The future of `r`, `s`, `u` and `v` is `A`.
#    There are four such groups, and a second generation has passed.
# 4. Join `A`, `B`, `C` and `D`. This is the middle of the square, two generations on.
#
# The same steps work for any bigger square. In the code, `leap` is one arrow of the
# diagram, and `future` uses it twice. Each of the two functions calls the other, on
# smaller and smaller squares, until the side is 4.


# %%
def leap(rows: Rows) -> Rows:
    """Return the future of every group of two by two squares."""
    new_rows = []
    for y in range(len(rows) - 1):
        upper = rows[y]
        lower = rows[y + 1]
        new_row = []
        for x in range(len(rows) - 1):
            group = join(upper[x], upper[x + 1], lower[x], lower[x + 1])
            new_row.append(future(group))
        new_rows.append(new_row)
    return new_rows


@cache
def future(square: Square) -> Square:
    """Return a square's middle, after as many generations as a quarter of its side."""
    rows = sixteenths(square)
    if square.side == 4:
        return middle_four(rows)
    half_way = leap(rows)
    north, south = leap(half_way)
    return join(north[0], north[1], south[0], south[1])


# %% [markdown]
# That is the whole of HashLife. Let us try it on a glider. A pattern's `cells` gives
# the positions of its live cells, counted from (0, 0). We build a square of side 16
# that starts at (-4, -4), so that the glider is in the top left corner of its middle.

# %%
glider = list(Pattern.named("glider").cells)

print("The middle, at the start:")
show(build(glider, side=8, left=0, top=0))
print("The future:")
show(future(build(glider, side=16, left=-4, top=-4)))

# %% [markdown]
# With one call of `future`, the glider has gone through four generations. It has moved
# one cell to the right, and one cell down.
#
# ## Is it right?
#
# To go further, we put the pattern in the middle of a bigger square. The side must be
# four times the number of generations, so that number has to be a power of two. It must
# also be big enough for the whole result to fit in the middle of the square.
#
# Here is the gun after 128 generations. To draw it, we turn the square into a
# `Pattern`, which takes a dictionary with a 1 for each live position.


# %% alt="The glider gun, with a line of four gliders flying away to the lower right."
def after(pattern: Pattern, generations: int) -> Square:
    """Return the square around a pattern, after a power of two of generations."""
    side = 4 * generations
    corner = -side // 2
    return future(build(list(pattern.cells), side, corner, corner))


states = {}
for position in live_cells(after(gun, 128), 0, 0):
    states[position] = 1
ours = Pattern(states)
ours

# %% [markdown]
# It looks right, but we should test it. A controller can take all 128 steps one at a
# time. The package also has a HashLife of its own, called `evolve`. Our answer should
# equal both of theirs. An `assert` does nothing if its condition is true, and stops the
# program with an error if it is false.

# %%
from automata import Life, evolve

step_by_step = Life(60, 48).place(gun, at=(2, 2)).step(128)
assert ours == step_by_step.to_pattern()
assert ours == evolve(gun, 128)
print("All three agree.")

# %% [markdown]
# ## A billion
#
# Two to the power of 30, which Python writes as `2**30`, is just over a billion. By
# that generation there will be far too many cells to list. We can still count them,
# with the same trick as before: a square's population is the sum of the populations of
# its quarters, and a cache remembers each one.


# %%
@cache
def population(square: Square) -> int:
    """Return the number of live cells in a square."""
    if square is ALIVE:
        return 1
    total = 0
    for quarter in square.quarters:
        total += population(quarter)
    return total


print(population(blinker))

# %% [markdown]
# We are ready. `future.cache_info().currsize` is the number of answers in the cache of
# `future`. In an f-string, `:,` puts commas into a long number.

# %%
for power in (10, 20, 30):
    alive = population(after(gun, 2**power))
    known = future.cache_info().currsize
    print(f"Generation {2**power:,} has {alive:,} cells. Futures known: {known:,}")

assert alive == evolve(gun, 2**30).population

# %% [markdown]
# Look at the number of futures. Each line goes about a thousand times as far as the one
# before, and yet it needs only a few thousand more futures. One stretch of the stream
# of gliders is just like another, so nearly every answer is in the cache already.
#
# That is also the weakness of HashLife. A chaotic pattern keeps making squares that
# have never been seen before, so the cache is of little help until it calms down.
#
# ## The package's HashLife
#
# `evolve` does a few things that our program does not. It takes any number of
# generations, it adds space as the pattern grows, and it clears its cache before that
# fills the memory. It takes a pattern, or the name of one.

# %%
far = evolve("gosper-glider-gun", 1_000_000_000)
print(f"There are {far.population:,} cells, in a pattern {far.width:,} cells wide.")

# %% [markdown]
# `evolve` can also run another rule, if you give it `rule=` with a rule string or a
# class of your own. The rule must look only one cell away, use no chance, and leave
# empty space empty.
#
# There is no board here, so a pattern never bumps into an edge. That lets us ask what a
# pattern really does. `classify` runs it until it repeats, in the same place or in
# another. The *period* is the number of generations that it takes to repeat. The
# *shift* is how far it moves in that time, to the right and down.

# %%
from automata import classify

for name in ("beehive", "pulsar", "glider", "diehard"):
    print(f"{name}: {classify(name)}")
print(f"gun: {classify(gun, limit=100)}")

# %% [markdown]
# We told `classify` to give up on the gun after 100 generations. It is "unsettled"
# because the whole pattern never repeats: there is always one more glider.
#
# ## Exercises
#
# ### 1. Predict the gun
#
# The gun starts with 36 cells. Every 30 generations it is back in its first shape, and
# it has made one more glider. Finish the function `gun_cells`, which returns the number
# of live cells in a generation that is a multiple of 30. Use arithmetic alone, and then
# see whether `evolve` agrees about generation 3,000,000.

# %% [markdown] tags=["starter"]
# ```python
# def gun_cells(generation: int) -> int:
#     return 36  # Add the cells of the gliders.
#
#
# print("You predict", gun_cells(3_000_000))
# print("evolve finds", evolve(gun, 3_000_000).population)
# ```

# %% [markdown] tags=["hint"]
# There are `generation // 30` gliders. Count the cells of one glider in a picture above.


# %% tags=["solution"]
def gun_cells(generation: int) -> int:
    gliders = generation // 30
    return 36 + 5 * gliders


print("You predict", gun_cells(3_000_000))
print("evolve finds", evolve(gun, 3_000_000).population)


# %% tags=["check"]
for when, cell_count in [(0, 36), (30, 41), (300, 86), (3_000_000, 500_036)]:
    predicted = gun_cells(when)
    assert predicted is not None, "gun_cells returns None. Return the number."
    assert predicted == cell_count, (
        f"In generation {when:,} there are {cell_count:,} live cells, "
        f"but gun_cells({when}) returns {predicted!r}. Count the gun's own cells, "
        "and the cells of one glider for every 30 generations."
    )

# %% [markdown]
# ### 2. Count the squares
#
# Finish the function `squares_in`. It returns the set of all the different squares that
# a square is made of: the square itself, its quarters, their quarters, and so on, down
# to the single cells. An empty square of side 128 has 16,384 cells, yet you should find
# only 8 squares in it.

# %% [markdown] tags=["starter"]
# ```python
# @cache
# def squares_in(square: Square) -> set[Square]:
#     found = {square}
#     # Add the squares that are in each quarter.
#     return found
#
#
# print("Empty:", len(squares_in(empty(128))))
# print("The gun:", len(squares_in(after(gun, 128))))
# ```

# %% [markdown] tags=["hint"]
# Loop over `square.quarters`, as `population` does, and call `squares_in` for each
# quarter. `found.update(other)` adds every item of the set `other` to `found`.


# %% tags=["solution"]
@cache
def squares_in(square: Square) -> set[Square]:
    found = {square}
    for quarter in square.quarters:
        found.update(squares_in(quarter))
    return found


print("Empty:", len(squares_in(empty(128))))
print("The gun:", len(squares_in(after(gun, 128))))


# %% tags=["check"]
samples = {
    "a single live cell": ALIVE,
    "a square of side 2 with one live cell": join(DEAD, DEAD, DEAD, ALIVE),
    "an empty square of side 128": empty(128),
    "a square of side 8 with four live cells": build(
        [(0, 0), (5, 0), (0, 7), (7, 7)], 8, 0, 0
    ),
}
for description, sample in samples.items():
    parts = [sample]
    for part in parts:
        parts.extend(set(part.quarters) - set(parts))
    returned = squares_in(sample)
    assert isinstance(returned, set | frozenset), (
        f"squares_in should return a set, "
        f"not a value of type {type(returned).__name__}."
    )
    assert sample in returned, (
        f"For {description}, your set leaves out the square itself."
    )
    assert len(returned) == len(parts), (
        f"For {description}, your set should have {len(parts)} squares, "
        f"but it has {len(returned)}. Add everything that squares_in finds in each "
        "of the four quarters."
    )
    assert returned == set(parts), (
        f"For {description}, your set holds something that is not one of its squares."
    )

# %% [markdown]
# ### 3. A race
#
# The `"glider"`, the `"lwss"` and the `"loafer"` are spaceships: patterns that move.
# How many columns does each one cross in 28 million generations? Work it out from the
# `period` and the `shift` that `classify` finds, and put the three answers in the
# dictionary `columns`. A distance is never negative, whichever way the ship flies.
#
# You can test your answers with `evolve`. A pattern's `origin` is the position of its
# top left corner, so the starter prints where each ship starts and where it ends.

# %% [markdown] tags=["starter"]
# ```python
# columns = {}
# for name in ("glider", "lwss", "loafer"):
#     ship = Pattern.named(name)
#     result = classify(ship)
#     print(name, "has period", result.period, "and shift", result.shift)
#     print("It goes from", ship.origin, "to", evolve(ship, 28_000_000).origin)
#     columns[name] = 0  # Work it out here.
#
# print(columns)
# ```

# %% [markdown] tags=["hint"]
# First find how many periods there are in 28 million generations. In each period, the
# ship moves `result.shift[0]` columns to the right. `abs` takes away a minus sign.

# %% tags=["solution"]
columns = {}
for name in ("glider", "lwss", "loafer"):
    result = classify(name)
    if result.period and result.shift:  # They are None if a pattern never repeats.
        periods = 28_000_000 // result.period
        columns[name] = periods * abs(result.shift[0])

print(columns)

# %% tags=["check"]
assert isinstance(columns, dict), f"columns should be a dictionary, not {columns!r}."
for racer, distance in {"glider": 7e6, "lwss": 14e6, "loafer": 4e6}.items():
    assert racer in columns, f"The dictionary columns has no answer for {racer!r}."
    crossed = columns[racer]
    assert isinstance(crossed, int | float), (
        f"The answer for the {racer} should be one number, but it is {crossed!r}."
    )
    assert crossed >= 0, (
        f"A distance is never negative, but your answer for the {racer} is {crossed:,}."
    )
    assert abs(crossed - distance) < 0.5, (
        f"The {racer} does not cross {crossed:,} columns. How many periods does it go "
        "through, and how many columns does it move in each?"
    )

# %% [markdown]
# ## Where next
#
# HashLife is quick when a pattern is regular. [Make it fast](make_it_fast.ipynb) shows
# how to speed up a big board even when it is chaotic.
