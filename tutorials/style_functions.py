# %% [markdown]
# # Pure functions and algebraic types
#
# Wa-Tor is a planet that is all ocean. Fish swim and breed. Sharks swim, breed, eat fish
# and starve. You will build this world from nothing. Our first version has two surprises
# in it, and you will catch both and mend them.
#
# This is the longest and hardest of the five style tutorials. You need to be comfortable
# with all of this Python:
#
# - functions, with default values, keyword arguments and type hints;
# - lists, tuples, dictionaries and sets, and slices such as `row[:3]`;
# - taking a tuple apart, as in `x, y = position`;
# - list comprehensions, also with an `if` or with two `for` parts;
# - f-strings, `" ".join(...)`, `assert`, and the operators `//`, `%` and `**`.
#
# It helps to have done [Life with generations as values](style_values.ipynb), which
# introduces immutable values more gently. Dataclasses, `isinstance`, `match`, `lambda`
# and the rest are explained where they first appear.
#
# This tutorial mirrors the Japanese article
# 「第19章 Wa-Tor シミュレーション - セルオートマトン」 ("Chapter 19: A Wa-Tor simulation,
# a cellular automaton"). Its program is in Haskell.
#
# The style is called **functional programming**. We will keep to four constraints:
#
# 1. Every value is **immutable**, which means that it cannot be changed after it is made.
#    To get an older fish, we make another fish.
# 2. Every function of the simulation is **pure**. The same arguments always give the same
#    answer, and nothing else happens. Printing and plotting are kept apart.
# 3. A type lists its cases, and a function says what to do in each case.
# 4. Chance is a value too. It is passed in to a function, and handed back.
#
# ## A cell is water, a fish or a shark
#
# A **class** describes a kind of value, and each value that is made from it is an
# **instance** of the class. Our classes only hold named parts, which are called
# **fields**. A shark has two fields, a fish has one, and water has none.
#
# The line `@dataclass(frozen=True)` asks Python to write the code that makes an instance
# from its fields, prints it, and compares it with `==`. `frozen=True` makes the instances
# immutable. Run the code.

# %%
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Water:
    pass


@dataclass(frozen=True)
class Fish:
    age: int = 0  # Turns since it was born or last bred.


@dataclass(frozen=True)
class Shark:
    age: int
    energy: int


Cell = Water | Fish | Shark

young = Fish()
older = replace(young, age=1)
print(young, older)

# %% [markdown]
# `replace` made a copy with one field changed, and `young` is as young as ever.
#
# The line `Cell = Water | Fish | Shark` gives a name to a type, for use in type hints.
# Read it as "a cell is one of these three". A shark is an age *and* an energy. A cell is
# water *or* a fish *or* a shark. A type that is built from "and" and "or" is called an
# **algebraic type**. It leaves no way to write down nonsense, such as hungry water.
#
# ## A world that never changes
#
# The rules need four numbers, which we call the *parameters*. `FIRST_TRY` holds some that
# sound reasonable.


# %%
@dataclass(frozen=True)
class Params:
    fish_breed_age: int
    shark_breed_age: int
    birth_energy: int  # What a newborn shark has.
    energy_per_fish: int  # What a meal gives.


FIRST_TRY = Params(
    fish_breed_age=3, shark_breed_age=5, birth_energy=10, energy_per_fish=3
)

# %% [markdown]
# A world is a grid of cells, together with its parameters. The grid is a tuple of rows,
# because a tuple is immutable and a list is not. The hint `tuple[Cell, ...]` means "a
# tuple of any number of cells". A position is (x, y), with (0, 0) at the top left.
#
# `make_world` takes a dictionary from positions to cells. `cells.get((x, y), Water())`
# looks up a position, and gives water if it is not there. In `peek`, `ljust(24)` adds
# spaces to a string until it is 24 characters long, so that the columns line up.

# %%
Position = tuple[int, int]
Row = tuple[Cell, ...]


@dataclass(frozen=True)
class World:
    width: int
    height: int
    rows: tuple[Row, ...]
    params: Params


def make_world(
    width: int, height: int, cells: dict[Position, Cell], params: Params = FIRST_TRY
) -> World:
    """Return a world with these cells in it, and water everywhere else."""
    rows = []
    for y in range(height):
        row = [cells.get((x, y), Water()) for x in range(width)]
        rows.append(tuple(row))
    return World(width, height, tuple(rows), params)


def peek(world: World) -> None:
    """Print every cell of a tiny world in full."""
    for row in world.rows:
        print("".join([str(cell).ljust(24) for cell in row]))


pond = make_world(3, 2, {(0, 0): Fish()})
peek(pond)

# %% [markdown]
# `make_world` does change its own list, `rows`, while it works. Nothing outside the
# function can see that happen, so the function is still pure.
#
# How do you change one item of a tuple? You cannot, so you build another tuple. Inside
# brackets, a `*` spreads out the items of a sequence. This takes the items before index
# 2, then a different item, and then the items after index 2.

# %%
letters = ("a", "b", "c", "d")
print((*letters[:2], "X", *letters[3:]))
print(letters)

# %% [markdown]
# We put a shark in a world in the same way. `put` builds a row with one different cell,
# and then a world with one different row. That costs less than it sounds. Rows never
# change, so the two worlds can safely share all their other rows.


# %%
def get(world: World, position: Position) -> Cell:
    x, y = position
    return world.rows[y][x]


def put(world: World, position: Position, cell: Cell) -> World:
    """Return a world like this one, but with `cell` at `position`."""
    x, y = position
    row = (*world.rows[y][:x], cell, *world.rows[y][x + 1 :])
    rows = (*world.rows[:y], row, *world.rows[y + 1 :])
    return World(world.width, world.height, rows, world.params)


danger = put(pond, (1, 1), Shark(age=0, energy=10))
peek(danger)
print("The first world still has", get(pond, (1, 1)), "there.")

# %% [markdown]
# ## Wrapping and neighbours
#
# If you swim off the right of Wa-Tor, you come back on the left. If you swim off the top,
# you come back at the bottom. A grid that wraps like this is called a *torus*. The
# remainder operator does all the work: on a grid 7 wide, `7 % 7` is 0 and `-1 % 7` is 6.
#
# Here are the eight neighbours of the top left corner. (The `fmt` comments only ask a
# formatting tool to leave the layout alone.)

# %%
# fmt: off
NEIGHBOURHOOD = (
    (-1, -1), (0, -1), (1, -1),
    (-1,  0),          (1,  0),
    (-1,  1), (0,  1), (1,  1),
)
# fmt: on


def wrap(world: World, x: int, y: int) -> Position:
    return x % world.width, y % world.height


def neighbours(world: World, position: Position) -> list[Position]:
    x, y = position
    return [wrap(world, x + dx, y + dy) for dx, dy in NEIGHBOURHOOD]


print(neighbours(make_world(7, 5, {}), (0, 0)))

# %% [markdown]
# A creature wants to know which of its neighbours are water, or which are fish.
# `isinstance(cell, Fish)` is true if the cell is an instance of `Fish`. A class can be
# passed to a function like any other value, so one function does for every kind of cell.


# %%
def neighbours_of(world: World, position: Position, kind: type) -> list[Position]:
    """Return the positions of the neighbours of one kind."""
    return [p for p in neighbours(world, position) if isinstance(get(world, p), kind)]


print("The fish next to the shark:", neighbours_of(danger, (1, 1), Fish))

# %% [markdown]
# There is only one fish, but it is listed twice. This world is just two rows high, so the
# row above the shark is also the row below it.
#
# ## A turn has three possible results
#
# A creature's turn is called a *tick*. A pure function cannot move a fish. It can only
# *say* that the fish should move. What it says is a **tick result**, and that is our
# second algebraic type.


# %%
@dataclass(frozen=True)
class Stay:
    cell: Cell  # What is here afterwards.


@dataclass(frozen=True)
class Move:
    to: Position
    cell: Cell  # What arrives there.
    leave: Cell  # What is left behind: water, or a newborn.


@dataclass(frozen=True)
class Die:
    pass


TickResult = Stay | Move | Die

print(Move(to=(1, 0), cell=Fish(age=1), leave=Water()))

# %% [markdown]
# ## Chance as a value
#
# A fish picks its way at random. Python's `random.choice` is not pure, because it keeps
# some hidden data and changes it on every call. We bring that data into the open.
#
# Our random number generator, `Rng`, is an immutable value that holds one number, the
# *seed*. When you use it, you get two things back: an answer, and the generator to use
# next time. You do not need to follow the arithmetic.


# %%
@dataclass(frozen=True)
class Rng:
    seed: int


def roll(sides: int, rng: Rng) -> tuple[int, Rng]:
    """Return a number from 0 to sides - 1, and the generator to use next."""
    # Multiplying by a huge number, and keeping the remainder, scrambles the seed.
    seed = (rng.seed * 6364136223846793005 + 1442695040888963407) % 2**64
    return seed * sides // 2**64, Rng(seed)


rng = Rng(1)
first, _ = roll(100, rng)  # The name _ is for a value that we do not want.
second, _ = roll(100, rng)
print("The same generator twice:", first, second)

first, rng = roll(100, rng)
second, rng = roll(100, rng)
print("Each generator passed on:", first, second)

# %% [markdown]
# ## Swimming and breeding
#
# Fish and sharks move and breed in the same way, so one function does it for both. A
# creature has a list of places where it could go. If the list is empty, which is what
# `not options` asks, it stays. Otherwise it moves to one of them at random. If it moves
# and it is old enough, it leaves a newborn behind, and its own age starts again from 0.
#
# `swim` returns a tick result and a generator, so `[0]` picks out the tick result.


# %%
def swim(
    me: Fish | Shark, options: list[Position], breed_age: int, baby: Cell, rng: Rng
) -> tuple[TickResult, Rng]:
    """Return a move to one of the options, or a stay if there are none."""
    if not options:
        return Stay(me), rng
    index, rng = roll(len(options), rng)
    if me.age >= breed_age:
        return Move(options[index], replace(me, age=0), leave=baby), rng
    return Move(options[index], me, leave=Water()), rng


print("Young:  ", swim(Fish(age=1), [(1, 0), (0, 1)], 3, Fish(), Rng(1))[0])
print("Old:    ", swim(Fish(age=3), [(1, 0), (0, 1)], 3, Fish(), Rng(1))[0])
print("Trapped:", swim(Fish(age=3), [], 3, Fish(), Rng(1))[0])

# %% [markdown]
# ## One case for each kind of cell
#
# A `match` statement compares a value with each `case` in turn, and runs the first one
# that fits. A case can also take the fields out of the value.
#
# - `case Fish(age)` asks "is it a fish?". If so, it puts the fish's age in `age`.
# - In `case Shark(_, energy)`, the `_` stands for a field that we do not need.
# - An `if` after a case is called a *guard*. The case fits only if the guard is true.


# %%
def introduce(cell: Cell) -> str:
    match cell:
        case Water():
            return "water"
        case Fish(age):
            return f"a fish of age {age}"
        case Shark(_, energy) if energy <= 1:
            return "a starving shark"
        case Shark(age, energy):
            return f"a shark of age {age}, with energy {energy}"


print(introduce(Fish(2)))
print(introduce(Shark(4, 1)))
print(introduce(Shark(4, 9)))

# %% [markdown]
# ## Ticking one cell
#
# The rules of Wa-Tor have the same four cases.
#
# - **Water** stays as it is.
# - A **fish** grows one turn older, and swims to a water neighbour.
# - A **shark** loses one energy on every turn, so a shark with only one left dies.
# - Any other shark grows one turn older. If there is a fish beside it, it swims onto the
#   fish and gains energy. If not, it swims to a water neighbour.
#
# The last case uses two short forms, and both treat an empty list as false.
# `a if prey else 0` gives `a` when there is some prey, and 0 when there is none.
# `prey or b` gives the list `prey` when there is some, and `b` when there is none.


# %%
def tick_cell(world: World, here: Position, rng: Rng) -> tuple[TickResult, Rng]:
    """Return what the cell at `here` does with its turn, and the next generator."""
    params = world.params
    match get(world, here):
        case Water():
            return Stay(Water()), rng
        case Fish(age):
            water = neighbours_of(world, here, Water)
            return swim(Fish(age + 1), water, params.fish_breed_age, Fish(), rng)
        case Shark(_, energy) if energy <= 1:
            return Die(), rng
        case Shark(age, energy):
            prey = neighbours_of(world, here, Fish)
            me = Shark(age + 1, energy - 1 + (params.energy_per_fish if prey else 0))
            options = prey or neighbours_of(world, here, Water)
            baby = Shark(0, params.birth_energy)
            return swim(me, options, params.shark_breed_age, baby, rng)


attack, _ = tick_cell(danger, (1, 1), Rng(1))
print(attack)

# %% [markdown]
# The shark means to eat the fish at (0, 0). It spends 1 energy and gains 3. But nothing
# has happened yet, and the fish is still there.
#
# ## Applying a tick result
#
# One function decided what to do, and another does it. This one knows nothing about fish
# or sharks. It has a case for each tick result. A move needs `put` twice: once for what
# is left behind, and once for what arrives.


# %%
def apply(world: World, here: Position, result: TickResult) -> World:
    """Return the world after the cell at `here` has had this result."""
    match result:
        case Stay(cell):
            return put(world, here, cell)
        case Move(to, cell, leave):
            return put(put(world, here, leave), to, cell)
        case Die():
            return put(world, here, Water())


peek(apply(danger, (1, 1), attack))

# %% [markdown]
# ## Ticking the world
#
# To make the next generation, we scan every position, column by column. Each turn takes
# the world and the generator that the turn before gave back. The loop changes no value.
# It only makes the names `world` and `rng` refer to later values. Functional programmers
# call this kind of loop a *fold*.


# %%
def positions(world: World) -> list[Position]:
    return [(x, y) for x in range(world.width) for y in range(world.height)]


def scan_world(world: World, rng: Rng) -> tuple[World, Rng]:
    """Return the world after a tick at every position, and the next generator."""
    for here in positions(world):
        result, rng = tick_cell(world, here, rng)
        world = apply(world, here, result)
    return world, rng


later, _ = scan_world(pond, Rng(4))
peek(later)

# %% [markdown]
# Our fish has moved. Does anything else about it look odd? We will come back to it.
#
# ## Display and counts
#
# Bigger worlds need a smaller picture, with one character for each cell. Even `display`
# is pure, because it returns text and leaves the printing to us. `count` adds up a list
# of `True` and `False`, and Python counts each `True` as 1.


# %%
def symbol(cell: Cell) -> str:
    match cell:
        case Water():
            return "."
        case Fish():
            return "f"
        case Shark():
            return "S"


def display(worlds: list[World]) -> str:
    """Return a picture of some worlds of the same height, side by side."""
    lines = []
    for y in range(worlds[0].height):
        parts = []
        for world in worlds:
            parts.append(" ".join([symbol(cell) for cell in world.rows[y]]))
        lines.append("    ".join(parts))
    return "\n".join(lines)


def count(world: World, kind: type) -> int:
    return sum([isinstance(cell, kind) for row in world.rows for cell in row])


print(display([danger]))
print("Water:", count(danger, Water))
print("Fish:", count(danger, Fish))
print("Sharks:", count(danger, Shark))

# %% [markdown]
# ## A first ocean
#
# No world is ever written over, so a run is just a list of worlds.
#
# Functions are values too, so we can tell `run` which step function to use. We pass
# `scan_world` with no brackets after it, and `run` calls it under the name `step`. The
# hint `Step` means "a function that takes a world and a generator, and returns another
# pair of them". Here are two fish and a shark, in generations 0, 2 and 4.

# %%
from collections.abc import Callable

Step = Callable[[World, Rng], tuple[World, Rng]]


def run(step: Step, world: World, rng: Rng, generations: int) -> list[World]:
    """Return the world and each of the generations that follow it."""
    worlds = [world]
    for _ in range(generations):
        world, rng = step(world, rng)
        worlds.append(world)
    return worlds


bay = make_world(9, 6, {(1, 1): Fish(), (4, 2): Fish(), (7, 4): Shark(0, 10)})
worlds = run(scan_world, bay, Rng(42), 4)
print(display([worlds[0], worlds[2], worlds[4]]))

# %% [markdown]
# ## Tests
#
# Pure functions are easy to test. You build a value, call the function, and compare the
# answer with `==`. An `assert` says nothing when all is well.

# %%
lone = make_world(5, 5, {(2, 2): Fish()})

# The edges wrap.
assert wrap(lone, 5, 2) == (0, 2)
assert wrap(lone, -1, 2) == (4, 2)

# A fish moves to a neighbour.
result, _ = tick_cell(lone, (2, 2), Rng(42))
assert isinstance(result, Move)
assert result.to in neighbours(lone, (2, 2))

# A shark on its last energy dies, even beside a fish.
too_late = put(lone, (1, 2), Shark(0, 1))
result, _ = tick_cell(too_late, (1, 2), Rng(42))
assert result == Die()

# One fish that is ready to breed makes two.
ready = make_world(5, 5, {(2, 2): Fish(age=2)})
after, _ = scan_world(ready, Rng(42))
assert count(after, Fish) == 2
print(display([ready, after]))

# %% [markdown]
# ## The first surprise
#
# All four tests pass. But the last one should hold for *any* generator, and we tried only
# one. Let us try a thousand.


# %%
def bad_seeds(step: Step) -> list[int]:
    """Return the seeds for which one breeding fish does not make two."""
    seeds = []
    for seed in range(1000):
        after, _ = step(ready, Rng(seed))
        if count(after, Fish) != 2:
            seeds.append(seed)
    return seeds


bad = bad_seeds(scan_world)
print(len(bad), "seeds fail. Here is seed", bad[0])
print(display(run(scan_world, ready, Rng(bad[0]), 1)))

# %% [markdown]
# There are too many fish! Before you read on, look at `scan_world` again. What happens to
# a fish that swims down, or to the right?
#
# The same seed always gives the same run, so we can replay the failure slowly.

# %%
world, rng = ready, Rng(bad[0])
for here in positions(world):
    result, rng = tick_cell(world, here, rng)
    world = apply(world, here, result)
    if isinstance(result, Move):
        print("The fish at", here, "moves to", result.to, "and leaves", result.leave)

# %% [markdown]
# It is the same fish every time. It lands on a position that the scan has not visited
# yet, so it gets **another turn**, and then another. That was the odd thing about the
# fish in the pond: its age went up by more than one in a single generation.
#
# To mend it, we list the creatures *before* any of them moves, and give each one turn. We
# shuffle the list too, so that those on the left do not always eat first.
#
# `shuffled` holds a lottery. Each item gets a ticket with a random number, and we sort
# the items by their tickets. The `key` of `sorted` is a function that says what to sort
# by. `lambda item: tickets[item]` is a small function with no name, which takes an item
# and returns its ticket.


# %%
def shuffled(items: list[Position], rng: Rng) -> tuple[list[Position], Rng]:
    """Return the items in the order of a lottery, and the next generator."""
    tickets = {}
    for item in items:
        tickets[item], rng = roll(2**32, rng)
    return sorted(items, key=lambda item: tickets[item]), rng


print(shuffled([(0, 0), (1, 0), (2, 0), (3, 0)], Rng(2))[0])

# %% [markdown]
# One trap is left. Suppose that a shark eats a fish that is still waiting for its turn.
# The shark is then at a position on the list, and it would take the fish's turn as well.
# So we keep a set of the positions where creatures have arrived, and we skip those. The
# set changes, but only inside the function, so the function is still pure.


# %%
def tick_world(world: World, rng: Rng) -> tuple[World, Rng]:
    """Return the world after one turn for each creature, and the next generator."""
    creatures = [p for p in positions(world) if not isinstance(get(world, p), Water)]
    order, rng = shuffled(creatures, rng)
    arrived: set[Position] = set()
    for here in order:
        if here not in arrived:
            result, rng = tick_cell(world, here, rng)
            world = apply(world, here, result)
            if isinstance(result, Move):
                arrived.add(result.to)
    return world, rng


print(len(bad_seeds(tick_world)), "seeds fail.")
print(display(run(tick_world, ready, Rng(bad[0]), 1)))

# %% [markdown]
# ## The second surprise
#
# We are ready for a whole ecosystem. It is a 50 by 50 ocean, with fish spaced evenly over
# it, and two sharks. More fish should feed more sharks. Those should leave fewer fish, so
# that sharks starve and the fish come back. So we expect the numbers to go up and down in
# waves.
#
# To see them, we borrow `plot` from the `automata` framework. It takes a dictionary of
# lists, and draws a line for each. `against` names the list that goes along the bottom.
# The run is a long one, so be ready to wait for it.

# %% alt="Fish fill the ocean and then fall to zero. Sharks rise and stay near the top."
from automata import plot


def draw(worlds: list[World]) -> None:
    """Plot the number of fish and of sharks in each generation."""
    counts = {
        "generation": list(range(len(worlds))),
        "Fish": [count(world, Fish) for world in worlds],
        "Shark": [count(world, Shark) for world in worlds],
    }
    ax = plot(counts, against="generation")
    ax.set_ylabel("cells")


def spaced_ocean() -> World:
    """Return a 50 by 50 ocean with a fish in every fifth row and column, and two sharks."""
    cells: dict[Position, Cell] = {}
    for x in range(5, 50, 5):
        for y in range(5, 50, 5):
            cells[x, y] = Fish()
    cells[25, 25] = Shark(0, 10)
    cells[10, 40] = Shark(0, 10)
    return make_world(50, 50, cells)


draw(run(tick_world, spaced_ocean(), Rng(1), 72))

# %% [markdown]
# There are no waves. The sharks eat the last fish and then, with nothing at all to eat,
# they keep the ocean nearly full. Why don't they starve? Let us make the puzzle smaller,
# with one shark and no fish.


# %%
def energies(world: World) -> list[int]:
    """Return the energy of each shark, lowest first."""
    cells = [get(world, position) for position in positions(world)]
    return sorted([cell.energy for cell in cells if isinstance(cell, Shark)])


one_shark = make_world(5, 4, {(2, 2): Shark(0, 10)})
worlds = run(tick_world, one_shark, Rng(1), 15)
for generation in (0, 4, 5, 9, 10, 14, 15):
    print(f"generation {generation}: energies {energies(worlds[generation])}")

# %% [markdown]
# A shark takes 10 turns to starve, but only 5 to breed, and its newborn gets 10 energy
# from nowhere. Each shark dies, but it has always bred by then, so **the sharks never die
# out**.
#
# This time the code is right, and the parameters are wrong. A shark should have to eat
# before it can breed. So its birth energy must run out before it reaches its breeding
# age. Here are generations 0 to 3 of a lone shark, with better parameters.

# %%
CYCLING = Params(
    fish_breed_age=2, shark_breed_age=12, birth_energy=3, energy_per_fish=1
)

hungry = make_world(5, 4, {(2, 2): Shark(0, 3)}, CYCLING)
print(display(run(tick_world, hungry, Rng(1), 3)))

# %% [markdown]
# A shark with no food is gone in three turns. Let us try those parameters on an ocean
# with 360 fish and 60 sharks. To scatter them, we shuffle all the positions, and give the
# first 360 to fish and the next 60 to sharks. This run also takes a while.


# %% alt="Fish rise and fall in three uneven waves. Sharks are fewer, and peak as the fish fall."
def random_ocean(rng: Rng) -> tuple[World, Rng]:
    """Return a 40 by 30 ocean of 360 fish and 60 sharks, and the next generator."""
    places, rng = shuffled(positions(make_world(40, 30, {})), rng)
    cells: dict[Position, Cell] = {}
    for place in places[:360]:
        cells[place] = Fish()
    for place in places[360:420]:
        cells[place] = Shark(0, CYCLING.birth_energy)
    return make_world(40, 30, cells, CYCLING), rng


start, rng = random_ocean(Rng(2))
history = run(tick_world, start, rng, 140)
draw(history)

# %% [markdown]
# There are the waves. The sharks multiply, the fish become scarce, the sharks starve, and
# the fish come back. (In an ocean this small, an unlucky seed can still lose every shark.)
#
# We still have every generation, so we can go back and look. Here is one corner in
# generations 20, 36 and 42. First it is full of fish, then it is crowded with sharks, and
# then there is little left to eat.


# %%
def corner(world: World) -> World:
    """Return the top left 9 by 7 cells, as a world of their own."""
    rows = [row[:9] for row in world.rows[:7]]
    return World(9, 7, tuple(rows), world.params)


print(display([corner(history[20]), corner(history[36]), corner(history[42])]))

# %% [markdown]
# ## The same scene in the framework
#
# `automata` has these rules built in, with one shuffled turn for each creature, and the
# parameters that make waves. Its cells are immutable, and they answer with `Stay`, `Move`
# or `Die`, as ours do. An object called a *controller* holds the grid and the generator,
# and applies the tick results. We write `automata.Fish`, because `Fish` is our own class.
#
# Here is its ocean after 30 generations. Press **Play** to watch it go on.

# %% alt="Light blue fish fill most of the ocean. Orange sharks surround dark, empty water."
import automata

ocean = automata.WaTor(40, 30, {automata.Fish: 360, automata.Shark: 60}, seed=1)
ocean.step(30)

# %% [markdown]
# The two programs use different generators, so their runs do not match cell for cell. But
# their averages should be close. We run each of them with 12 seeds, for four generations.
# The framework's `census()` returns a dictionary of counts.

# %%
from statistics import mean

ours, theirs = [], []
for seed in range(12):
    start, rng = random_ocean(Rng(seed))
    ours.append(run(tick_world, start, rng, 4)[-1])
    other = automata.WaTor(40, 30, {automata.Fish: 360, automata.Shark: 60}, seed=seed)
    theirs.append(other.step(4).census())

for name, kind in [("Fish", Fish), ("Shark", Shark)]:
    our_mean = mean([count(world, kind) for world in ours])
    their_mean = mean([census[name] for census in theirs])
    print(f"{name}: ours {round(our_mean)}, the framework's {round(their_mean)}")

# %% [markdown]
# The averages are close, for both fish and sharks.
#
# ## What the style made easy, and hard
#
# **It is easy to test, and to look back.** A test is one comparison. A failure can be
# replayed exactly, and every past generation is still there. If you leave a kind of cell
# out of `tick_cell`, a type checker such as mypy notices before you run the program.
#
# **It is hard to pass everything along.** The generator has to go through every function
# that needs chance. If you use an old one by mistake, it quietly repeats its numbers.
# Each move copies part of the grid. To add a kind of cell, you must add a case to every
# `match` on cells.
#
# Remember, too, that a pure function can still be wrong. Both surprises came from
# perfectly pure functions.
#
# ## Exercises

# %% [markdown]
# ### 1. A fish in a crowd
#
# The code below fills a 3 by 2 world with newborn fish, and runs it for five generations.
# How old are the fish then? Put your prediction in `crowd_age`.
#
# Then it puts water at (0, 0). What will the tick result of the fish at (1, 0) be? Write
# it out in `prediction`, as a `Stay`, a `Move` or a `Die`. It is the same for any
# generator.

# %% [markdown] tags=["starter"]
# ```python
# fish = {}
# for position in positions(make_world(3, 2, {})):
#     fish[position] = Fish()
# crowd = run(tick_world, make_world(3, 2, fish), Rng(1), 5)[-1]
# with_a_gap = put(crowd, (0, 0), Water())
# print(display([crowd, with_a_gap]))
#
# crowd_age = 0
# prediction = Die()
# ```

# %% [markdown] tags=["hint"]
# Read `swim` again. Can a fish breed when it cannot move? A move is written as
# `Move(to=..., cell=..., leave=...)`, and in this world a fish breeds from the age of 3.

# %% tags=["solution"]
# The fish cannot move, so they cannot breed, and their ages never start again.
crowd_age = 5

# There is one place to go, and the fish is more than old enough to breed.
prediction = Move(to=(0, 0), cell=Fish(age=0), leave=Fish(age=0))

# %% tags=["check"]
assert isinstance(crowd_age, int | float), (
    f"crowd_age should be a number, with no quotation marks, "
    f"but its type is {type(crowd_age).__name__}."
)
assert crowd_age == 5, (
    f"The fish are not {crowd_age} turns old. What does a turn do to a fish that "
    "cannot move?"
)
assert isinstance(prediction, Stay | Move | Die), (
    "prediction should be one tick result, written with its brackets and its fields, "
    "as in Stay(Water())."
)
assert isinstance(prediction, Move), (
    f"The fish has water beside it, so its tick result is not {prediction}."
)
assert prediction.to in [(0, 0), [0, 0]], (
    f"There is no water at {prediction.to}. The field `to` says where the fish arrives."
)
for field in (prediction.cell, prediction.leave):
    assert isinstance(field, Water | Fish | Shark), (
        "The fields `cell` and `leave` should each hold an instance of Water, Fish or "
        "Shark, so write brackets after the name of the class."
    )
assert prediction.leave == Fish(0), (
    f"The fish does not leave {prediction.leave} behind. Is it old enough to breed?"
)
assert prediction.cell == Fish(0), (
    f"What arrives is not {prediction.cell}. What happens to a parent's age?"
)

# %% [markdown]
# ### 2. Tell the story
#
# Finish `describe(result)`, using one `match`. It returns `"stays"`, `"dies"`, `"swims"`
# or `"breeds"`. A creature *swims* if it moves and leaves water behind, and it *breeds*
# if it moves and leaves a newborn.

# %% [markdown] tags=["starter"]
# ```python
# def describe(result: TickResult) -> str:
#     match result:
#         case Stay():
#             return "stays"
#         # Your cases go here.
#
#
# print(describe(Stay(Fish())))
# print(describe(Move((0, 0), Fish(), leave=Fish())))
# ```

# %% [markdown] tags=["hint"]
# A case can look inside a field, as in `case Move(leave=Water())`. The first case that
# fits is the one that runs, so put the special case before the general one.


# %% tags=["solution"]
def describe(result: TickResult) -> str:
    match result:
        case Stay():
            return "stays"
        case Die():
            return "dies"
        case Move(leave=Water()):
            return "swims"
        case Move():
            return "breeds"


# %% tags=["check"]
stories: list[tuple[TickResult, str]] = [
    (Stay(Fish(4)), "stays"),
    (Stay(Water()), "stays"),
    (Die(), "dies"),
    (Move((1, 0), Fish(1), Water()), "swims"),
    (Move((0, 2), Shark(3, 7), Water()), "swims"),
    (Move((1, 0), Fish(0), Water()), "swims"),
    (Move((1, 0), Fish(0), Fish(0)), "breeds"),
    (Move((0, 2), Shark(0, 4), Shark(0, 10)), "breeds"),
]
for sample, story in stories:
    told = describe(sample)
    assert told == story, f"{sample} should give {story!r}, but yours gives {told!r}."

# %% [markdown]
# ### 3. The tipping point
#
# Sharks breed at the age of 5. What is the largest birth energy for which a lone newborn
# shark, with no fish, dies before it breeds? Make a guess first.
#
# Then finish `dies_out(energy)`. It puts a newborn shark with that energy in an empty
# 5 by 4 world, runs 20 generations, and returns `True` if no shark is left. Put the
# largest energy that dies out in `answer`.

# %% [markdown] tags=["starter"]
# ```python
# def dies_out(energy: int) -> bool:
#     params = replace(FIRST_TRY, birth_energy=energy)
#     return False  # Your code goes here.
#
#
# for energy in range(1, 11):
#     print(energy, dies_out(energy))
#
# answer = 0
# ```

# %% [markdown] tags=["hint"]
# The lesson makes `hungry` in much the same way. `run` returns a list of worlds, so `[-1]`
# is the last of them. Use `tick_world` as the step, and `count` the sharks.


# %% tags=["solution"]
def dies_out(energy: int) -> bool:
    params = replace(FIRST_TRY, birth_energy=energy)
    world = make_world(5, 4, {(2, 2): Shark(0, energy)}, params)
    last = run(tick_world, world, Rng(1), 20)[-1]
    return count(last, Shark) == 0


# With 5, it starves at the start of the very turn in which it would breed.
answer = 5


# %% tags=["check"]
advice = (
    "Does your shark start with that energy, and do you return True when no "
    "shark is left after 20 generations?"
)
for energy, starves in [(1, True), (10, False)]:
    verdict = dies_out(energy)
    assert verdict == starves, (
        f"dies_out({energy}) should be {starves}, but yours returns {verdict}. {advice}"
    )
assert all(dies_out(energy) == (energy <= 5) for energy in range(2, 10)), (
    f"Your function is right for 1 and 10, but not for every energy between. {advice}"
)
assert isinstance(answer, int | float), (
    f"answer should be a number, with no quotation marks, "
    f"but its type is {type(answer).__name__}."
)
assert answer == 5, (
    f"Your function is right, but {answer} is not the largest energy for which it "
    "returns True."
)

# %% [markdown]
# ## Where next
#
# [Five styles side by side](../styles.md) compares the five styles. To build Wa-Tor with
# the framework instead, see [Fish and sharks](wator.ipynb).
