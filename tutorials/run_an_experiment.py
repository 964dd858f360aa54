# %% [markdown]
# # Run an experiment
#
# How thick must a forest be before a fire can cross it? When can fish and sharks live
# together? One run cannot tell you, but a few hundred can. You will answer the first
# question with a curve, and the second with a map.
#
# You need functions, lists, dictionaries and "Write your own rule". It helps to have
# met the fish and the sharks in "Wa-Tor and a species of your own".
#
# ## A forest, and a match
#
# A `StateCell` lists its own states. In this one, a tree catches fire from a burning
# neighbour, and a fire turns to ash. The *von Neumann* neighbourhood is the four cells
# that share a side, so fire cannot jump across a corner.

# %%
from automata import Controller, FastController, StateCell, von_neumann


class Wood(StateCell[str]):
    states = ("ground", "tree", "fire", "ash")
    symbols = ".T*x"
    colours = ("#f1e9d8", "#00a072", "#ff8c1a", "#3d3d3d")
    neighbourhood = von_neumann()

    def next_state(self) -> str:
        if self.state == "tree" and self.count("fire"):
            return "fire"
        return "ash" if self.state == "fire" else self.state


# %% [markdown]
# An experiment starts with a function that builds one board. This one plants a tree on
# each cell with chance `density`, and lights those on the left edge. `FastController`,
# from "Make it fast", runs the same class more quickly than `Controller` does. One
# thread is plenty for so small a board.


# %%
def forest(density: float, seed: int, size: int = 50) -> Controller[Wood]:
    game = FastController(Wood, size, size, seed=seed, threads=1)
    game.randomise({"tree": density})
    for y in range(size):
        if game[0, y].state == "tree":
            game[0, y] = "fire"
    return game


forest(0.6, seed=1).step(25)

# %% [markdown]
# ## Ask one question
#
# Let it burn until the fire is out. If there is ash on the right edge, it got across.


# %%
def burnt_out(game: Controller[Wood]) -> bool:
    return game.count("fire") == 0


def crossed(game: Controller[Wood]) -> bool:
    return any(game[game.width - 1, y].state == "ash" for y in range(game.height))


def burn(density: float, seed: int) -> Controller[Wood]:
    game = forest(density, seed)
    game.run(10_000, until=burnt_out)
    print("Crossed:", crossed(game))
    return game


burn(0.6, seed=1)

# %% [markdown]
# ## One run is not an answer
#
# The *seed* decides where the trees stand. The same seed always gives the same forest.
# Here is another seed, at the very same density, and this time the fire falls short.

# %%
burn(0.6, seed=2)

# %% [markdown]
# So we need many seeds. `sweep` takes our function, the values to try, the number of
# seeds, and a limit on the generations. It shares the runs among your computer's cores,
# and gives back a table with a row for each run. You read it by column.

# %%
from statistics import mean, pstdev

from automata import sweep

few = sweep(forest, {"density": [0.6]}, seeds=8, generations=10_000, until=burnt_out)
ash = few["ash"]
print("Seeds:      ", few["seed"])
print("Trees burnt:", ash)
print(f"Mean {mean(ash):.0f}, spread {pstdev(ash):.0f}")

# %% [markdown]
# The *spread*, or standard deviation, says how far a typical run is from the mean. Give
# both when you report a result. The table is the same however many cores you have.
#
# ## Sweep the density
#
# Now try nine densities, with 20 seeds each. The table always has the final count of
# each state, and `measure` adds columns of your own.

# %%
densities = [0.45, 0.50, 0.54, 0.57, 0.60, 0.63, 0.66, 0.70, 0.75]
fires = sweep(
    forest,
    {"density": densities},
    seeds=20,
    generations=10_000,
    until=burnt_out,
    measure={"crossed": crossed},
)
fires

# %% [markdown]
# `plot` draws the mean over the seeds, with a band of one spread on either side. (In a
# script, follow it with `matplotlib.pyplot.show()`.)

# %%
from automata import plot

ax = plot(fires, "ash")

# %% [markdown]
# A thin forest hardly burns, and a thick one burns nearly whole. The band is widest in
# between, where luck matters most.
#
# ## Find the threshold
#
# `True` counts as 1 and `False` as 0, so the mean of `crossed` is the share of the
# fires that got across. We trim the band to fit, since a share runs from 0 to 1.

# %%
ax = plot(fires, "crossed")
ax.set_ylim(0, 1.02)
marker = ax.axvline(0.593, color="grey", linestyle="--")

# %% [markdown]
# It leaps from never to always. The place where it leaps is the *percolation
# threshold*, and on a very large board it is known to be about 0.593: the dashed line.
# For our own estimate, find where the curve passes one half.

# %%
from automata import Sweep


def average(table: Sweep, column: str, **wanted: float) -> float:
    """Return the mean of a column, over the runs that had the wanted parameters."""
    return mean(
        float(value)
        for run, value in enumerate(table[column])
        if all(table[name][run] == wanted[name] for name in wanted)
    )


shares = [average(fires, "crossed", density=density) for density in densities]
after = next(i for i, share in enumerate(shares) if share >= 0.5)
before = after - 1
part = (0.5 - shares[before]) / (shares[after] - shares[before])
threshold = densities[before] + part * (densities[after] - densities[before])

print(f"Half of the fires cross at a density of {threshold:.2f}")
assert abs(threshold - 0.593) < 0.01

# %% [markdown]
# Nothing in `Wood` mentions that number. It belongs to the forest as a whole.
#
# ## Two parameters
#
# Now to the ocean. Sharks have an age at which they breed, and an energy that they are
# born with, which is how long they can go without food. Again we start with a function
# that builds one board. To keep it quick, the ocean is small, and each creature has
# just four neighbours.

# %%
from automata import Fish, Shark, WaTor


def ocean(breed_age: int, energy: int, seed: int) -> WaTor:
    shark = Shark.with_params(breed_age=breed_age, birth_energy=energy)
    population = {Fish: 120, shark: 20}
    return WaTor(20, 20, population, neighbourhood=von_neumann(), seed=seed)


ocean(breed_age=8, energy=3, seed=0).step(30)

# %% [markdown]
# Give `sweep` two lists, and it tries every pair. We ask whether both kinds are still
# there after 60 generations, and stop a run early if one has died out.


# %%
def coexist(game: WaTor) -> bool:
    return game.count(Fish) > 0 and game.count(Shark) > 0


ages, energies = [2, 4, 8, 16], [2, 3, 5, 8]
oceans = sweep(
    ocean,
    {"breed_age": ages, "energy": energies},
    seeds=3,
    generations=60,
    until=lambda game: not coexist(game),
    measure={"coexist": coexist},
)
oceans

# %% [markdown]
# ## Draw the map
#
# Each pair gets a square, coloured by the share of its seeds in which both survived.

# %%
from matplotlib import pyplot as plt

survival = [
    [average(oceans, "coexist", breed_age=age, energy=energy) for age in ages]
    for energy in energies
]

figure, ax = plt.subplots(figsize=(5.4, 4), layout="constrained")
squares = ax.imshow(survival, origin="lower", cmap="Greens", vmin=0, vmax=1)
ax.set_xticks(range(len(ages)), map(str, ages))
ax.set_yticks(range(len(energies)), map(str, energies))
ax.set(xlabel="age at which sharks breed", ylabel="energy of a newborn shark")
key = figure.colorbar(squares, label="share of runs in which both survive")

# %% [markdown]
# Slow breeders last, and so do sharks that soon go hungry. What goes wrong at the top
# left? When a map puzzles you, look at one run.

# %%
ax = plot(ocean(breed_age=2, energy=8, seed=0).run(30))

# %% [markdown]
# The sharks eat every fish, and then live on with no food at all! Each one breeds long
# before it starves, and its young get their energy for nothing. No real ocean works
# like that: the experiment has found a limit of the model.
#
# The map speaks only for this size of ocean, these 60 generations and three seeds. Use
# a rough map to find the edge, and then spend more runs there.
#
# ## When a run fails
#
# One bad value should not cost you a night's work. Here one energy is negative. `sweep`
# warns you, and keeps the other runs. We catch the warning, to show it on this page.

# %%
import warnings

with warnings.catch_warnings(record=True) as caught:
    mixed = sweep(ocean, {"breed_age": [8], "energy": [3, -1]}, seeds=1, generations=10)

print(caught[0].message)
print("Fish:", mixed["Fish"])

# %% [markdown]
# The failed run has `None` for its results, and `plot` leaves it out. `mixed.failures`
# lists every failure with its parameters and seed, so you can repeat it by itself.
#
# ## Keep the results
#
# `to_csv` writes a file that any spreadsheet can open, with a row for each run.

# %%
from pathlib import Path

fires.to_csv("fires.csv")
print(*Path("fires.csv").read_text().splitlines()[:4], sep="\n")

# %% [markdown]
# ## More than one computer
#
# `sweep` shares out its runs with joblib, which can send them to a Dask cluster.
# Install the `cluster` extra, with `pip install '.[cluster]'` in the project's folder,
# and install `automata` on every worker. Then connect, and wrap the same call. This
# example is not run here, since it needs a cluster.
#
# ```text
# import joblib
# from dask.distributed import Client
#
# client = Client("tcp://your-scheduler:8786")
# with joblib.parallel_config(backend="dask"):
#     fires = sweep(forest, {"density": densities}, 1000, 10_000, until=burnt_out)
# ```
#
# ## Exercises
#
# **1. The longest fire.** The `"generation"` column says when each run stopped. At
# which of our densities does a fire burn longest, on average? Guess first, and then
# plot that column of `fires`. The peak should be within 0.05 of the threshold.

# %% tags=["solution"]
# In a thin forest the fire soon dies, and in a thick one it runs straight across.
# Near the threshold, it has to wind its way through a maze.
longest = max(densities, key=lambda d: average(fires, "generation", density=d))
assert abs(longest - threshold) < 0.05
ax = plot(fires, "generation")

# %% [markdown]
# **2. Size matters.** `forest` also takes a `size`. Sweep sizes 10 and 50, at densities
# 0.52 and 0.66, with 20 seeds, and plot `crossed`. You get a line for each size. The
# bigger board's should be steeper: the threshold grows sharper as the board grows.

# %% tags=["solution"]
sized = sweep(
    forest,
    {"density": [0.52, 0.66], "size": [10, 50]},
    seeds=20,
    generations=10_000,
    until=burnt_out,
    measure={"crossed": crossed},
)
small, large = (
    average(sized, "crossed", size=size, density=0.66)
    - average(sized, "crossed", size=size, density=0.52)
    for size in (10, 50)
)
assert large > small
ax = plot(sized, "crossed")
