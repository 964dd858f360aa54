# %% [markdown]
# # Wa-Tor and a species of your own
#
# In Life, cells sit still and switch on and off. In Wa-Tor they swim about, breed and
# eat one another. You will start with its fish and sharks, and then stock the ocean
# with creatures of your own: minnows, wary fish, turtles that lay eggs, and orcas.
# Last of all, you will give it summer and winter.
#
# You need to know functions and lists. Classes are explained as they come, and most
# of ours are under ten lines long.
#
# ## The ocean
#
# A `WaTor` is a controller: it holds a grid of cells and runs the generations. There
# are three kinds of cell: dark water, blue fish and orange sharks. The `seed` fixes
# the luck, so that your ocean will be the same as this one.

# %%
from automata import Fish, Shark, WaTor, animate, plot

ocean = WaTor(40, 30, {Fish: 360, Shark: 60}, seed=2)
ocean

# %% [markdown]
# In each generation every creature takes one turn, in a shuffled order.
#
# - A **fish** moves to a water neighbour, if it has one.
# - A **shark** loses one energy, and dies if none is left. Otherwise it moves onto a
#   neighbouring fish and eats it or, failing that, moves into water.
# - A creature that moves, and is old enough, leaves a newborn behind.
#
# The boundary is a torus: whatever swims off one side comes back on the other.

# %%
animate(ocean, generations=60, scale=8)

# %% [markdown]
# ## Ask a creature what it will do
#
# Small oceans are easier to think about. The `{}` asks for an empty one, and `place`
# takes a picture, with `.` for water, `f` for a fish and `S` for a shark.

# %%
pool = WaTor(5, 3, {}, seed=1).place("S f")
print(pool)

# %% [markdown]
# `pool[x, y]` is a cell. Calling its `tick()` asks what it would do with a turn. The
# answer is a **tick result**, which is a `Stay`, a `Move` or a `Die`, and `match`
# takes the first `case` that fits it. A `Move` destroys whoever is on its target, which
# is how a shark eats.

# %%
from automata import AgentCell, Die, Move, Stay


def plan(cell: AgentCell) -> str:
    """Return what a cell would do with its turn, in words."""
    match cell.tick():
        case Stay():
            return "stay"
        case Move(to=Fish() as meal):
            return f"eat the fish at ({meal.x}, {meal.y})"
        case Move(to=water):
            return f"swim to ({water.x}, {water.y})"
        case Die():
            return "die"


print("The shark would", plan(pool[1, 1]))
print("The fish would", plan(pool[2, 1]))
print("The water would", plan(pool[0, 0]))
print(pool)

# %% [markdown]
# Nobody has moved. A cell only ever *asks*; the controller applies the tick results
# when you call `step()`. This time the fish's turn comes first, and it gets away.

# %%
print(pool.step())

# %% [markdown]
# ## Change the numbers
#
# The numbers in the rules are called *parameters*, and they belong to the class.

# %%
print("Fish breed at", Fish.breed_age, "and sharks at", Shark.breed_age)
print("A shark is born with", Shark.birth_energy, "energy")
print("A meal gives it", Shark.energy_per_fish)

# %% [markdown]
# `with_params` gives you a kind with other numbers, and leaves the original alone.
# Surely sharks would do better if they bred twice as fast? `run` steps the ocean and
# counts every generation, and `plot` draws the counts. (In a script, follow it with
# `matplotlib.pyplot.show()`.)

# %%
eager = Shark.with_params(breed_age=6)
ocean = WaTor(40, 30, {Fish: 360, eager: 60}, seed=2)
ax = plot(ocean.run(40))

# %% [markdown]
# Only for a while. They eat the last fish, and by generation 30 the ocean is empty.
# (To change a parameter in the middle of a run, use
# `ocean.set_params(Shark, breed_age=6)`.)
#
# ## A new species in four lines
#
# `class Minnow(Fish)` says "a minnow is a fish, except for what follows". That makes
# it a *subclass*. The lines inside it are *class attributes*, shared by all minnows.
#
# Here three yellow minnows, which breed on every turn, race three ordinary fish for an
# empty ocean. Try giving the minnows a `breed_age` of 2, or of 4.

# %% tags=["live"]
from automata import Fish, WaTor


class Minnow(Fish):
    symbol = "m"
    colour = "#f0e442"
    breed_age = 1


race = WaTor(30, 20, {Fish: 3, Minnow: 3}, seed=1)
race.step(6)

# %% [markdown]
# The census lists each kind under its own name. But a minnow *is* a fish, so
# `count(Fish)` includes the minnows, and sharks will eat them.

# %%
print(race.census())
print(race.count(Fish), "fish of all kinds")

# %% [markdown]
# ## Three hooks
#
# To change what a creature *does*, write a function inside its class. Such a function
# is a *method*, and its first argument, `self`, is the creature whose turn it is.
#
# You need not rewrite the whole turn. `tick()` asks small questions along the way,
# called *hooks*, and your class can give its own answer to any of them.
#
# ### What does it eat?
#
# `eats` is asked about each neighbour. This shark likes nothing but minnows.


# %%
class Gourmet(Shark):
    symbol = "G"

    def eats(self, other: AgentCell) -> bool:
        return isinstance(other, Minnow)


table = WaTor(5, 3, {Fish: 0, Minnow: 0, Gourmet: 0}, seed=1)
table.place("f f f\nf G f\nf f m")
print(table)
print("The gourmet would", plan(table[2, 1]))

# %% [markdown]
# Seven ordinary fish are within reach, and it picks the minnow. (Asking for 0 of a
# kind adds none, but tells the controller what its symbol means.)
#
# ### Where does it go?
#
# `choose` is given the cells that the creature could move to, and returns one. The
# usual choice is a random one. A wary fish looks for the fewest sharks.

# %%
from collections.abc import Sequence


class Wary(Fish):
    symbol = "w"
    colour = "#009e73"

    def choose(self, options: Sequence[AgentCell]) -> AgentCell:
        danger = {cell: len(cell.neighbours_of(Shark)) for cell in options}
        least = min(danger.values())
        return self.rng.choice([cell for cell in options if danger[cell] == least])


trap = WaTor(7, 5, {Wary: 0}, seed=1).place(". . S . .\nS . w . .\n. . S . .")
print(trap)
print("The wary fish would", plan(trap[3, 2]))

# %% [markdown]
# Its safest choices are (4, 1) and (4, 3), each beside only one shark.
#
# Always take chance from `self.rng`, so that the seed can repeat the run. Does being
# wary pay? Start with equal numbers of each.

# %%
ocean = WaTor(40, 30, {Fish: 180, Wary: 180, Shark: 60}, seed=2)
ax = plot(ocean.run(100))

# %% [markdown]
# It does in this run. Both kinds crash near generation 40, but the wary fish come out
# of it about five times as many as the others.
#
# ### What are its young like?
#
# `young` returns what is left behind at a birth. That is usually one of the parent's
# own kind, but a turtle leaves an egg. An egg is no swimmer, so we build it on the
# plain `AgentCell` and write its whole `tick`: stay here, as a turtle.

# %%
from automata import TickResult


class Turtle(Fish):
    symbol = "T"
    breed_age = 3

    def young(self) -> AgentCell:
        return Egg()


class Egg(AgentCell):
    symbol = "o"

    def tick(self) -> TickResult:
        return Stay(Turtle())


lagoon = WaTor(7, 3, {Turtle: 1}, seed=1).step(2)
for _ in range(2):
    print(f"Generation {lagoon.step().generation}\n{lagoon}\n")

# %% [markdown]
# The turtle lays its egg in generation 3, and one generation later there are two
# turtles.
#
# ## Something to remember
#
# A class attribute is the same for the whole kind. A *field*, like `age`, is each
# creature's own. To add one, give it a type and a starting value, and put `@frozen`,
# from the attrs library, above the class.
#
# Frozen means that a creature never changes. It asks to be replaced by a changed copy,
# which `replace` makes. The hook `fed` returns what it is like after a meal, and
# `super().fed(meal)` is what an ordinary shark would have returned.

# %%
from typing import Self

from attrs import frozen


@frozen
class Tagged(Shark):
    meals: int = 0

    def fed(self, meal: AgentCell) -> Self:
        return super().fed(meal).replace(meals=self.meals + 1)


reef = WaTor(12, 8, {Fish: 20, Tagged: 5}, seed=1).step(6)
for cell in reef:
    if isinstance(cell, Tagged):
        print(cell)

# %% [markdown]
# Each shark carries its own count wherever it swims.
#
# ## A third species
#
# Now for something that hunts the hunters. An orca gets hungry just as a shark does,
# so it is a subclass of `Shark`. That makes every orca a shark as far as Python can
# tell, so we have to say that orcas do not eat each other.


# %%
class Orca(Shark):
    symbol = "O"
    colour = "#cc3377"
    breed_age = 50
    birth_energy = 40
    energy_per_fish = 2  # For each meal, though its meals are sharks.

    def eats(self, other: AgentCell) -> bool:
        return isinstance(other, Shark) and not isinstance(other, Orca)


ocean = WaTor(40, 30, {Fish: 360, Shark: 60, Orca: 6}, seed=2)
animate(ocean.copy(), generations=40, scale=8)

# %% [markdown]
# We animated a copy, so the ocean itself is still at generation 0. Orcas are rare, so
# this plot has a logarithmic scale, on which 10, 100 and 1,000 are evenly spaced.

# %%
ax = plot(ocean.run(200))
ax.set_yscale("log")

# %% [markdown]
# All three kinds are still there after 200 generations. It is a delicate balance: with
# seed 3 the orcas die out, and with seed 1 the sharks go and the orcas follow them.
#
# ## Seasons
#
# A creature knows where it is (`self.x`, `self.y`) and when (`self.generation`), and
# that is enough for a climate. Let a year be 100 generations. A sine wave in time makes
# the seasons, and another down the grid makes the north warm while the south is cold.
#
# The hook `breeds` says whether the creature is old enough. In the coldest water, this
# fish waits 8 turns longer.

# %%
from math import sin, tau


class SeasonalFish(Fish):
    year = 100
    rows = 30  # The height of the ocean. North is the top half.
    cold_delay = 8

    def temperature(self) -> float:
        """Return how warm it is here and now, from 0 to 1."""
        season = sin(tau * self.generation / self.year)
        latitude = sin(tau * self.y / self.rows)
        return (1 + season * latitude) / 2

    def breeds(self, age: int) -> bool:
        return age >= self.breed_age + self.cold_delay * (1 - self.temperature())


# %% [markdown]
# To see the climate by itself, leave out the sharks. Scatter 30 fish, and look at them
# in generation 25, the height of the northern summer.

# %%
summer = WaTor(40, 30, {SeasonalFish: 30}, seed=1)
summer.step(25)

# %% [markdown]
# The north is crowded, and the south still has room. Now let an empty ocean wait half
# a year before the fish arrive. In generation 75, it is the south that is crowded.

# %%
winter = WaTor(40, 30, {}, seed=1).step(50)
winter.scatter(SeasonalFish, 30).step(25)

# %% [markdown]
# The orcas and the seasonal fish come with the package, in `automata.models.orcas` and
# `automata.models.seasons`. To watch the three species live, run this tutorial as a
# script with `--window`. To find out how long their waves are, go on to the tutorial
# "Measure an ecosystem".

# %%
import sys

from automata import play

if "--window" in sys.argv:
    play(ocean)

# %% [markdown]
# ## Exercises
#
# **1. Against the current.** Write a `Salmon` that takes the option with the smallest
# `y`, and that breeds at 99. Put one at (2, 5) in an empty 5 by 7 ocean. After four
# steps it should be in row 1.


# %% tags=["solution"]
class Salmon(Fish):
    breed_age = 99

    def choose(self, options: Sequence[AgentCell]) -> AgentCell:
        return min(options, key=lambda cell: cell.y)


river = WaTor(5, 7, {})
river[2, 5] = Salmon()
assert [cell.y for cell in river.step(4) if isinstance(cell, Salmon)] == [1]

# %% [markdown]
# **2. A family tree.** Write an `Heir`, a fish with a field `depth` that starts at 0.
# Its young have a depth one greater than its own. Put one in a 20 by 15 ocean. After
# four steps, the sorted depths should be `[0, 1, 1, 2]`.


# %% tags=["solution"]
@frozen
class Heir(Fish):
    depth: int = 0

    def young(self) -> AgentCell:
        return Heir(depth=self.depth + 1)


family = WaTor(20, 15, {Heir: 1}, seed=1).step(4)
assert sorted(cell.depth for cell in family if isinstance(cell, Heir)) == [0, 1, 1, 2]

# %% [markdown]
# **3. A poisonous fish.** Write a `Puffer`, and a `Careless` shark whose energy drops
# to 0 when it eats one. Put one of each in a 2 by 1 ocean. The population should be 1
# after one step, and 0 after two.


# %% tags=["solution"]
class Puffer(Fish):
    symbol = "p"


class Careless(Shark):
    def fed(self, meal: AgentCell) -> Self:
        if isinstance(meal, Puffer):
            return self.replace(energy=0)
        return super().fed(meal)


tank = WaTor(2, 1, {Puffer: 1, Careless: 1})
assert tank.step().population == 1
assert tank.step().population == 0
