# %% [markdown]
# # Pure functions and algebraic types
#
# Wa-Tor is a planet that is all ocean. Fish swim and breed; sharks swim, breed, eat
# fish and starve. You will build it from nothing, in the style of the language
# Haskell, after a Japanese article that does it there. Our first version has two
# surprises in it. You will catch both, and mend them.
#
# You need to know functions, lists and tuples. The style has four constraints:
#
# 1. **A value never changes.** For an older fish, make a new fish.
# 2. **Functions are pure.** The same arguments give the same answer, and nothing
#    else happens. Printing is kept apart.
# 3. **A type lists its cases**, and a function says what to do in each.
# 4. **Chance is a value too.** It is passed in and handed back.
#
# ## A cell is water, a fish or a shark
#
# Each kind of cell has different things to remember. A *dataclass* is a class that
# holds named values, called fields, and `frozen=True` forbids changing them.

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
# `replace` made a changed copy, and `young` is as young as ever.
#
# Read `Cell = Water | Fish | Shark` as "a cell is one of these three". A shark is an
# age *and* an energy; a cell is water *or* a fish *or* a shark. A type built from
# "and" and "or" is called *algebraic*. It leaves no way to write down nonsense, such
# as hungry water.
#
# ## A world that never changes
#
# The world is a grid of cells and the four numbers that the rules need. The grid is
# a tuple of rows, because a tuple, unlike a list, cannot be altered. A position is
# (x, y), with (0, 0) at the top left.

# %%
Position = tuple[int, int]


@dataclass(frozen=True)
class Params:
    fish_breed_age: int = 3
    shark_breed_age: int = 5
    birth_energy: int = 10  # What a newborn shark has.
    energy_per_fish: int = 3  # What a meal gives.


@dataclass(frozen=True)
class World:
    width: int
    height: int
    rows: tuple[tuple[Cell, ...], ...]
    params: Params


ARTICLE = Params()


def make_world(
    width: int, height: int, cells: dict[Position, Cell], params: Params = ARTICLE
) -> World:
    """Return a world with these cells in it, and water everywhere else."""
    rows = tuple(
        tuple(cells.get((x, y), Water()) for x in range(width)) for y in range(height)
    )
    return World(width, height, rows, params)


def peek(world: World) -> None:
    """Print every cell of a tiny world in full."""
    for row in world.rows:
        print("".join(f"{cell!s:24}" for cell in row).rstrip())


pond = make_world(3, 2, {(0, 0): Fish()})
peek(pond)

# %% [markdown]
# How do you put a shark in a world that cannot change? You make a second world, like
# the first but for one cell. That costs less than it sounds: rows never change, so
# the two worlds can share all the rows but one.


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
print("\nThe first world still has", get(pond, (1, 1)), "there.")

# %% [markdown]
# ## Wrapping and neighbours
#
# Swim off the right of Wa-Tor and you come back on the left; swim off the top and you
# come back at the bottom. This boundary is called a *torus*, and the remainder
# operator `%` is all that it takes. Here are the eight neighbours of a corner, `@`.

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


def neighbours_of(world: World, position: Position, kind: type) -> list[Position]:
    """Return the positions of the neighbours of one kind."""
    return [p for p in neighbours(world, position) if isinstance(get(world, p), kind)]


marks = {(0, 0): "@"} | dict.fromkeys(neighbours(make_world(7, 5, {}), (0, 0)), "n")
for y in range(5):
    print(*(marks.get((x, y), ".") for x in range(7)))

# %% [markdown]
# ## A turn has three possible results
#
# A pure function cannot move a fish. It can only *say* that the fish should move.
# What it says is a **tick result**, and that is our second algebraic type.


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
# A fish picks its way at random, but `random.choice` is not pure: it keeps a hidden
# number, and changes it on every call. We bring that number into the open. Our
# generator is a frozen value, and using it gives you an answer *and the next
# generator*.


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
print("The same generator:", roll(100, rng)[0], roll(100, rng)[0])

first, rng = roll(100, rng)
second, rng = roll(100, rng)
print("Passed along:      ", first, second)

# %% [markdown]
# ## Ticking one cell
#
# A **fish** grows one turn older and moves to a random water neighbour. If there is
# none, it stays. If it moves and is old enough, it leaves a newborn behind, and its
# age starts again from 0.
#
# Sharks move and breed in the same way, so that part gets a function of its own.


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


print(swim(Fish(age=1), [(1, 0), (0, 1)], 3, Fish(), Rng(1))[0])
print(swim(Fish(age=3), [(1, 0), (0, 1)], 3, Fish(), Rng(1))[0])
print(swim(Fish(age=3), [], 3, Fish(), Rng(1))[0])

# %% [markdown]
# A **shark** loses one energy first, and dies if that leaves none. Otherwise it moves
# onto a neighbouring fish and gains energy or, failing that, moves into water.
#
# `match` takes the first `case` that fits. `case Fish(age)` asks "is it a fish?" and,
# if so, puts its age in the variable `age`.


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


result, _ = tick_cell(danger, (1, 1), Rng(1))
print(result)

# %% [markdown]
# The shark means to eat the fish at (0, 0): it spends 1 energy and gains 3. But
# nothing has happened yet. The fish is still there.
#
# ## Applying a tick result
#
# Deciding was one function, and doing is another. This one knows nothing about fish
# or sharks. It has a case for each tick result.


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


peek(apply(danger, (1, 1), result))

# %% [markdown]
# ## Ticking the world
#
# To make the next generation, visit every position, column by column. Each turn takes
# the world and the generator that the last turn gave back. (Haskell calls this a
# *fold*. The loop points two names at new values, and alters no value.)


# %%
def positions(world: World) -> list[Position]:
    return [(x, y) for x in range(world.width) for y in range(world.height)]


def scan_world(world: World, rng: Rng) -> tuple[World, Rng]:
    """Return the world after a tick at every position, and the next generator."""
    for here in positions(world):
        result, rng = tick_cell(world, here, rng)
        world = apply(world, here, result)
    return world, rng


peek(scan_world(pond, Rng(4))[0])

# %% [markdown]
# Our fish has moved. Does anything else about it look odd? Keep the thought.
#
# ## Display and counts
#
# Bigger worlds need a smaller picture, with one character for each cell. Even
# `display` is pure: it returns text, and leaves the printing to us.


# %%
def symbol(cell: Cell) -> str:
    match cell:
        case Water():
            return "."
        case Fish():
            return "f"
        case Shark():
            return "S"


def display(*worlds: World) -> str:
    """Return a picture of one world, or of several side by side."""
    pictures = [[" ".join(map(symbol, row)) for row in w.rows] for w in worlds]
    return "\n".join("    ".join(line) for line in zip(*pictures, strict=True))


def count(world: World, kind: type) -> int:
    return sum(isinstance(cell, kind) for row in world.rows for cell in row)


print(display(danger))
print({kind.__name__: count(danger, kind) for kind in (Water, Fish, Shark)})

# %% [markdown]
# ## A first ocean
#
# No world is ever overwritten, so a run is just a list of worlds. `run` takes the
# step as an argument, because functions are values too. Here are two fish and a
# shark, in generations 0, 2 and 4.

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
print(display(worlds[0], worlds[2], worlds[4]))

# %% [markdown]
# ## Tests
#
# Pure functions are a pleasure to test. Build a value, call the function, and compare
# the answer with `==`. An `assert` says nothing when all is well.

# %%
lone = make_world(5, 5, {(2, 2): Fish()})

# The boundary wraps.
assert wrap(lone, 5, 2) == (0, 2)
assert wrap(lone, -1, 2) == (4, 2)

# A fish moves to a neighbour.
result, _ = tick_cell(lone, (2, 2), Rng(42))
assert isinstance(result, Move)
assert result.to in neighbours(lone, (2, 2))

# A shark on its last energy dies, even beside a fish.
assert tick_cell(put(lone, (1, 2), Shark(0, 1)), (1, 2), Rng(42))[0] == Die()

# One fish that is ready to breed makes two.
ready = make_world(5, 5, {(2, 2): Fish(age=2)})
after, _ = scan_world(ready, Rng(42))
assert count(after, Fish) == 2
print(display(ready, after))

# %% [markdown]
# ## The first surprise
#
# All four pass. But the last one should hold for *any* generator, and we tried only
# one. Try a thousand.


# %%
def bad_seeds(step: Step) -> list[int]:
    """Return the seeds for which one breeding fish does not make two."""
    return [s for s in range(1000) if count(step(ready, Rng(s))[0], Fish) != 2]


bad = bad_seeds(scan_world)
print(len(bad), "seeds fail. Here is seed", bad[0])
print(display(ready, scan_world(ready, Rng(bad[0]))[0]))

# %% [markdown]
# Too many fish! Before you read on, look at `scan_world` again. What happens to a
# fish that swims down, or to the right?
#
# The same seed always gives the same run, so we can replay the failure slowly.

# %%
world, rng = ready, Rng(bad[0])
for here in positions(world):
    result, rng = tick_cell(world, here, rng)
    world = apply(world, here, result)
    if isinstance(result, Move):
        birth = "and breeds" if result.leave != Water() else ""
        print("The fish at", here, "moves to", result.to, birth)

# %% [markdown]
# It is the same fish every time. It lands on a position that the scan has yet to
# visit, so it gets **another turn**, and another. That was the odd thing about the
# fish in the pond: it aged by more than one in a single generation.
#
# To mend it, list the creatures *before* anyone moves, and give each one turn. Shuffle
# the list too, so that those on the left do not always eat first.


# %%
def shuffled(items: list[Position], rng: Rng) -> tuple[list[Position], Rng]:
    """Return the items in the order of a lottery, and the next generator."""
    tickets = {}
    for item in items:
        tickets[item], rng = roll(2**32, rng)
    return sorted(items, key=lambda item: tickets[item]), rng


print(shuffled([(0, 0), (1, 0), (2, 0), (3, 0)], Rng(2))[0])

# %% [markdown]
# One trap is left. If a shark eats a fish that is still waiting, the shark is now at
# a position on the list, and would take the fish's turn. So we note where creatures
# arrive, and skip those positions. The set of them does change, but nothing outside
# the function can tell, so the function is still pure.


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
print(display(ready, tick_world(ready, Rng(bad[0]))[0]))

# %% [markdown]
# ## The second surprise
#
# Now for a whole ecosystem: a 50 by 50 ocean, with fish spaced evenly over it, and two
# sharks. More fish should feed more sharks, who leave fewer fish, so that sharks
# starve and the fish come back. We expect waves. (In a script, call `plt.show()` to
# see a plot.)

# %%
from matplotlib import pyplot as plt


def draw(worlds: list[World]) -> None:
    """Plot the number of fish and of sharks in each generation."""
    _, ax = plt.subplots(figsize=(7, 3.2), layout="constrained")
    ax.plot([count(w, Fish) for w in worlds], color="#56b4e9", label="Fish")
    ax.plot([count(w, Shark) for w in worlds], color="#f0841c", label="Shark")
    ax.set(xlabel="generation", ylabel="cells")
    ax.spines[["top", "right"]].set_visible(False)
    ax.legend(frameon=False, ncols=2, loc="lower left", bbox_to_anchor=(0, 1))


spaced: dict[Position, Cell] = {
    (x, y): Fish() for x in range(5, 50, 5) for y in range(5, 50, 5)
}
ecosystem = make_world(
    50, 50, spaced | dict.fromkeys([(25, 25), (10, 40)], Shark(0, 10))
)
draw(run(tick_world, ecosystem, Rng(1), 72))

# %% [markdown]
# The sharks eat the last fish and then, with nothing at all to eat, they keep the
# ocean nearly full. Why don't they starve? Shrink the puzzle: one shark, and no fish.


# %%
def energies(world: World) -> list[int]:
    """Return the energy of each shark, lowest first."""
    return sorted(c.energy for row in world.rows for c in row if isinstance(c, Shark))


worlds = run(tick_world, make_world(5, 4, {(2, 2): Shark(0, 10)}), Rng(1), 15)
for generation in (0, 4, 5, 9, 10, 14, 15):
    print(f"generation {generation:2}: energies {energies(worlds[generation])}")

# %% [markdown]
# A shark takes 10 turns to starve, but only 5 to breed, and its newborn gets 10 energy
# from nowhere. Each shark dies, but never before it has an heir, so **the sharks as a
# kind never starve**.
#
# The code is right this time, and the numbers are wrong. A shark must have to eat
# before it can breed: its birth energy must run out before its breeding age.

# %%
CYCLING = Params(
    fish_breed_age=2, shark_breed_age=12, birth_energy=3, energy_per_fish=1
)

hungry = make_world(5, 4, {(2, 2): Shark(0, 3)}, CYCLING)
print(display(*run(tick_world, hungry, Rng(1), 3)))

# %% [markdown]
# Now a shark with no food is gone in three turns. Try those numbers on an ocean with
# 360 fish and 60 sharks, scattered at random.


# %%
def random_ocean(rng: Rng) -> tuple[World, Rng]:
    """Return a 40 by 30 ocean of 360 fish and 60 sharks, and the next generator."""
    places, rng = shuffled(positions(make_world(40, 30, {})), rng)
    creatures: list[Cell] = [Fish()] * 360
    creatures += [Shark(0, CYCLING.birth_energy)] * 60
    return make_world(40, 30, dict(zip(places, creatures, strict=False)), CYCLING), rng


worlds = run(tick_world, *random_ocean(Rng(2)), 140)
draw(worlds)

# %% [markdown]
# There are the waves. The sharks multiply, the fish crash, the sharks starve, and the
# fish come back. (In an ocean this small, an unlucky seed can still lose every shark.)
#
# We still have every generation, so we can go back and look. Here is one corner in
# generations 20, 36 and 42: the feast, the crowd of sharks, and the famine.


# %%
def corner(world: World) -> World:
    return World(9, 7, tuple(row[:9] for row in world.rows[:7]), world.params)


print(display(corner(worlds[20]), corner(worlds[36]), corner(worlds[42])))

# %% [markdown]
# ## The same scene in the framework
#
# `automata` has these rules built in, with one shuffled turn each and the numbers that
# cycle. Its cells are frozen, and they answer with `Stay`, `Move` or `Die`, as ours
# do. A controller holds the grid and the generator, and applies the tick results.

# %% tags=["live"]
import automata

ocean = automata.WaTor(40, 30, {automata.Fish: 360, automata.Shark: 60}, seed=1)
ocean.step(30)

# %% [markdown]
# The two programs use different generators, so no two runs match cell for cell. But
# their averages should. We run each 12 times for four generations, and check that the
# gap between the averages is within three *standard errors*, which is about as far as
# luck goes.

# %%
from statistics import mean, variance

ours = [run(tick_world, *random_ocean(Rng(seed)), 4)[-1] for seed in range(12)]
theirs = [automata.WaTor(40, 30, seed=seed).step(4).census() for seed in range(12)]

for kind in (Fish, Shark):
    a = [count(world, kind) for world in ours]
    b = [census[kind.__name__] for census in theirs]
    print(f"{kind.__name__:5}  ours {mean(a):5.1f}  framework {mean(b):5.1f}")
    assert abs(mean(a) - mean(b)) <= 3 * ((variance(a) + variance(b)) / 12) ** 0.5

# %% [markdown]
# To watch the ocean live, run this tutorial as a script with `--window`.

# %%
import sys

if "--window" in sys.argv:
    automata.play(ocean)

# %% [markdown]
# ## What the style made easy, and hard
#
# **Easy.** A test is one comparison. A failure can be replayed exactly. Every past
# generation is still there to look at. And if you leave a `case` out of `tick_cell`,
# a type checker such as mypy notices before you run it.
#
# **Hard.** The generator has to be passed through every function that needs chance,
# and using an old one by mistake quietly repeats its numbers. Each move copies part of
# the grid. A new kind of cell means revisiting every `match` on cells. And pure is
# not the same as right: both surprises came from perfectly pure functions.
#
# ## Exercises
#
# **1. A fish in a crowd.** Fill a 3 by 2 world with newborn fish, and run it for five
# generations. How old are they? Put water at (0, 0), and tick the fish at (1, 0).
# Predict the tick result, and check it with `==`. It is the same for any generator.

# %% tags=["solution"]
crowd = make_world(3, 2, {(x, y): Fish() for x in range(3) for y in range(2)})
crowd = run(tick_world, crowd, Rng(1), 5)[-1]
assert get(crowd, (1, 0)) == Fish(age=5)  # It could not move, so it could not breed.

result, _ = tick_cell(put(crowd, (0, 0), Water()), (1, 0), Rng(1))
assert result == Move(to=(0, 0), cell=Fish(age=0), leave=Fish(age=0))

# %% [markdown]
# **2. Tell the story.** Write `describe(result)` with one `match`. It returns
# `"stays"`, `"dies"`, `"swims"` or `"breeds"`. A case can look inside a field, as in
# `case Move(leave=Water())`. Check that `Move((0, 0), Fish(), Fish())` breeds.


# %% tags=["solution"]
def describe(result: TickResult) -> str:
    match result:
        case Stay():
            return "stays"
        case Die():
            return "dies"
        case Move(leave=Water()):
            return "swims"
        case _:
            return "breeds"


assert describe(Move((0, 0), Fish(), Fish())) == "breeds"
assert describe(Move((0, 0), Fish(1), Water())) == "swims"
assert (describe(Stay(Fish())), describe(Die())) == ("stays", "dies")

# %% [markdown]
# **3. The tipping point.** With sharks breeding at 5, what is the largest birth energy
# for which a lone newborn shark, with no fish, leaves no heir? Guess, then try 1 to 10
# for 20 generations each. You should find that five of the ten die out.


# %% tags=["solution"]
def dies_out(energy: int) -> bool:
    world = make_world(5, 4, {(2, 2): Shark(0, energy)}, Params(birth_energy=energy))
    return count(run(tick_world, world, Rng(1), 20)[-1], Shark) == 0


# With 5, it starves at the start of the very turn in which it would breed.
assert [energy for energy in range(1, 11) if dies_out(energy)] == [1, 2, 3, 4, 5]
