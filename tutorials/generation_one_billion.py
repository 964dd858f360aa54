# %% [markdown]
# # To generation one billion
#
# How many cells has a glider gun made after a billion generations? At a thousand steps
# a second you would wait over eleven days, given a grid big enough. You will build a
# program that answers in a second or less. It is Bill Gosper's *HashLife*, and its one
# trick is never to work anything out twice.
#
# You need "First steps", and to have met a function that calls itself.

# %%
from automata import Pattern

gun = Pattern.named("gosper-glider-gun")
gun

# %% [markdown]
# ## Never work it out twice
#
# Each Fibonacci number is the sum of the two before it. Written just like that, the
# function asks itself the same questions over and over. `@cache` makes it keep each
# answer, and look it up the next time. This is called *memoisation*.

# %% tags=["live"]
from functools import cache

calls: list[int] = []


@cache
def fibonacci(n: int) -> int:
    calls.append(n)
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


print(fibonacci(25), "took", len(calls), "calls")

# %% [markdown]
# Take away the `@cache`, and 26 calls become 242,785.
#
# Life repeats itself too: the same gliders, the same blocks, and a great deal of the
# same empty space. We need to cut it into questions that come up again and again.
#
# ## Squares made of squares
#
# A square has four quarters: north-west, north-east, south-west and south-east. Each
# quarter is a smaller square, and so on down to single cells, which are 0 or 1. So a
# square can be a tuple of four things.
#
# We make every square with `join`. Since `join` is cached, the same four quarters
# always give the very same square, and no square is stored twice.

# %%
from typing import Any


class Square(tuple[Any, ...]):
    """A tuple of four quarters."""

    __hash__ = object.__hash__


@cache
def join(nw: Any, ne: Any, sw: Any, se: Any) -> Square:
    return Square((nw, ne, sw, se))


corner = join(1, 0, 0, 0)
print(join(corner, corner, corner, corner))
print(join(1, 0, 0, 0) is corner)

# %% [markdown]
# The `__hash__` line matters. To look up a plain tuple, a cache reads everything inside
# it, right down to the cells. This line says "just go by which object it is", which
# takes no longer for a huge square than for a tiny one.
#
# ## From a pattern and back
#
# `build` makes a square from the positions of the live cells, by sharing them out among
# its quarters. `live_cells` goes the other way. A side is always 1, 2, 4, 8 and so on.

# %%
from collections.abc import Iterable

Position = tuple[int, int]
QUARTERS = [(0, 0), (1, 0), (0, 1), (1, 1)]


@cache
def empty(side: int) -> Any:
    return 0 if side == 1 else join(*[empty(side // 2)] * 4)


def build(cells: Iterable[Position], side: int, left: int = 0, top: int = 0) -> Any:
    """Return the square of this side whose top left corner is (left, top)."""
    inside = [(x, y) for x, y in cells if 0 <= x - left < side and 0 <= y - top < side]
    if not inside:
        return empty(side)
    if side == 1:
        return 1
    half = side // 2
    return join(
        *[build(inside, half, left + i * half, top + j * half) for i, j in QUARTERS]
    )


def live_cells(square: Any, side: int) -> list[Position]:
    """Return the positions of a square's live cells."""
    if square is empty(side):
        return []
    if side == 1:
        return [(0, 0)]
    half = side // 2
    return [
        (x + i * half, y + j * half)
        for quarter, (i, j) in zip(square, QUARTERS, strict=True)
        for x, y in live_cells(quarter, half)
    ]


def show(square: Square, side: int) -> None:
    alive = live_cells(square, side)
    for y in range(side):
        print(*["■" if (x, y) in alive else "□" for x in range(side)])


blinker = build([(0, 1), (1, 1), (2, 1)], 4)
print(blinker)
show(blinker, 4)

# %% [markdown]
# ## What a square knows
#
# What will this 4 by 4 square be in the next generation? We cannot say for its outer
# cells, as they have neighbours that we cannot see. But the middle four have all their
# neighbours inside the square. *Their* future is certain, wherever the square may be.
#
# `sixteenths` lays a square out as four rows of four, so that we can count neighbours.

# %%
Rows = list[list[Any]]


def sixteenths(square: Square) -> Rows:
    nw, ne, sw, se = square
    return [
        [*nw[:2], *ne[:2]],
        [*nw[2:], *ne[2:]],
        [*sw[:2], *se[:2]],
        [*sw[2:], *se[2:]],
    ]


def next_state(rows: Rows, x: int, y: int) -> int:
    """Return the next state of one cell, by Conway's rule."""
    block = [rows[y + dy][x + dx] for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    count = sum(block) - rows[y][x]
    return int(count == 3 or (count == 2 and rows[y][x]))


def middle_four(rows: Rows) -> Square:
    return join(*[next_state(rows, 1 + i, 1 + j) for i, j in QUARTERS])


show(middle_four(sixteenths(blinker)), 2)

# %% [markdown]
# That is the lower part of the blinker, now upright.
#
# ## Bigger squares see further
#
# News travels one cell in a generation. So an 8 by 8 square is sure of its middle 4 by
# 4 for two generations, and a 16 by 16 square is sure of its middle 8 by 8 for four.
# Let us call this a square's *future*: **its middle half, after a quarter of its side
# in generations**.
#
# A big future can be made from smaller ones. Cut the square into sixteenths. Any four
# that meet at a point make a square of half the side, whose future is one sixteenth in
# size. There are nine such points. Those nine futures meet at four points, so do it
# again.
#
# ```text
#   a b c d
#   e f g h   -->   r s t
#   i j k l         u v w   -->   A B
#   m n o p         x y z         C D
#
#     now         half-way       the future
# ```
#
# Here `r` is the future of `a b e f`, and `A` is the future of `r s u v`. That is the
# whole of HashLife.


# %%
def leap(rows: Rows) -> Rows:
    """Return the future of every four neighbouring squares."""
    span = range(len(rows) - 1)
    return [
        [future(join(*rows[y][x : x + 2], *rows[y + 1][x : x + 2])) for x in span]
        for y in span
    ]


@cache
def future(square: Square) -> Square:
    """Return a square's middle half, after a quarter of its side in generations."""
    rows = sixteenths(square)
    if isinstance(rows[0][0], int):  # They are single cells.
        return middle_four(rows)
    north, south = leap(leap(rows))
    return join(*north, *south)


glider = Pattern.named("glider")
start = build(glider.cells, 16, -4, -4)  # The middle half starts at (0, 0).
show(future(start), 8)

# %% [markdown]
# The glider began in the top left corner. In one call it has gone four generations: one
# cell to the right, and one down.
#
# ## Is it right?
#
# To go further, put the pattern in the middle of a bigger square. Here is the gun after
# 128 generations.


# %%
def after(pattern: Pattern, generations: int) -> Square:
    """Return the middle of the plane after 1, 2, 4, 8... generations."""
    side = 4 * generations
    return future(build(pattern.cells, side, -side // 2, -side // 2))


ours = Pattern(dict.fromkeys(live_cells(after(gun, 128), 256), 1))
ours

# %% [markdown]
# The package has a HashLife of its own, called `evolve`. Ours should agree with it, and
# with a controller that takes all 128 steps one at a time.

# %%
from automata import Life, evolve

slow = Life(60, 48).place(gun, at=(2, 2)).step(128)
assert ours == evolve(gun, 128) == slow.to_pattern()
print("All three agree.")

# %% [markdown]
# ## A billion
#
# Doubling 30 times gives 1,073,741,824. There will be far too many cells to list, but
# we can count them with the same trick.


# %%
@cache
def population(square: Any) -> int:
    return square if isinstance(square, int) else sum(map(population, square))


for power in (10, 20, 30):
    cells = population(after(gun, 2**power))
    known = future.cache_info().currsize
    print(f"Generation {2**power:>13,}: {cells:>11,} cells, {known:>6,} futures known")

assert cells == evolve(gun, 2**30).population

# %% [markdown]
# Look at the last column. Each line goes about a thousand times as far as the one
# before, for only a few thousand more futures. One stretch of the stream of gliders is
# just like another, so nearly every question has been asked already.
#
# That is also the catch. A chaotic pattern keeps making squares that nobody has seen,
# and HashLife is slow until it calms down.
#
# ## The real thing
#
# `evolve` takes any number of generations, adds space as the pattern grows, and forgets
# old squares before they fill the memory. It has no grid and no boundary. Its `rule=`
# can be a rule string or a class of your own, if that looks only one cell away, uses no
# chance and leaves empty space empty.

# %% tags=["live"]
from automata import evolve

far = evolve("gosper-glider-gun", 1_000_000_000)
print(f"{far.population:,} cells, in a pattern {far.width:,} wide")

# %% [markdown]
# With no boundary to bump into, we can also ask what a pattern really is. `classify`
# watches until it repeats, in the same place or in another.

# %%
from automata import classify

for name in ("beehive", "pulsar", "glider", "lwss", "diehard"):
    print(f"{name:8}", classify(name))
print("gun     ", classify(gun, limit=100))

# %% [markdown]
# The gun is "unsettled" because the whole pattern never repeats: there is always one
# more glider.
#
# ## Exercises
#
# **1. Predict the gun.** The gun has 36 cells, and every 30 generations it adds a
# glider. How many cells are there in generation 3,000,000? Work it out on paper, and
# then ask `evolve`.

# %% tags=["solution"]
gliders = 3_000_000 // 30
assert evolve(gun, 3_000_000).population == 36 + 5 * gliders == 500_036

# %% [markdown]
# **2. Count the squares.** Write `squares(square)`, which returns the set of all the
# different squares inside one, itself included. An empty square of side 1,024 has over
# a million cells, yet you should find only 10 squares in it.


# %% tags=["solution"]
@cache
def squares(square: Any) -> frozenset[Square]:
    if isinstance(square, int):
        return frozenset()
    return frozenset([square]).union(*map(squares, square))


assert len(squares(empty(1024))) == 10  # One each of side 2, 4, 8... 1,024.

# %% [markdown]
# **3. A race.** Use `classify` to find the period and the shift of `"glider"`, `"lwss"`
# and `"loafer"`. How many columns does each cross in 28 million generations? Check with
# the `origin` of what `evolve` returns, which is the position of its top left corner.

# %% tags=["solution"]
for name, columns in {"glider": 7e6, "lwss": 14e6, "loafer": 4e6}.items():
    ship, found = Pattern.named(name), classify(name)
    assert found.shift
    assert found.period
    assert abs(found.shift[0]) * 28_000_000 / found.period == columns
    assert abs(evolve(ship, 28_000_000).origin[0] - ship.origin[0]) == columns
