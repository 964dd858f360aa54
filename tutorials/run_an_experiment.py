# %% [markdown]
# # Run an experiment
#
# How thick must a forest be before a fire can cross it? When can fish and sharks live
# together? One run cannot tell you, but many runs can. In this tutorial you will answer
# the first question with a curve, and the second with a table.
#
# You need [Write your own rule](own_rule.ipynb), [Beyond Life](beyond_life.ipynb) and
# [Fish and sharks](wator.ipynb). We also use `FastController` from
# [Make it fast](make_it_fast.ipynb), but you do not need to know how it works. In
# Python, you need loops, lists, dictionaries, f-strings, and functions with keyword
# arguments and default values. From statistics, you need only the mean.
#
# ## A forest, and a match
#
# In this rule, a tree catches fire from a burning neighbour, and a fire turns to ash.
# The *von Neumann* neighbourhood is the four cells that share a side with this one, so
# the fire cannot jump across a corner.

# %%
from automata import Controller, FastController, StateCell, von_neumann


class Wood(StateCell[str]):
    states = ("ground", "tree", "fire", "ash")
    symbols = ".T*x"
    colours = ("#f1e9d8", "#00a072", "#ff8c1a", "#3d3d3d")
    neighbourhood = von_neumann()

    def next_state(self) -> str:
        if self.state == "tree" and self.count("fire") > 0:
            return "fire"
        if self.state == "fire":
            return "ash"
        return self.state


# %% [markdown]
# An experiment starts with a function that builds one board. This one plants trees at
# random, and lights those on the left edge. The `density` is the chance that a cell has
# a tree. `FastController` runs the same class as `Controller` would, but more quickly.


# %% alt="A patchy green forest. Fire has burnt in from the left, leaving dark ash."
def forest(density: float, seed: int, size: int = 50) -> Controller[Wood]:
    """Return a random forest whose left edge is on fire."""
    game = FastController(Wood, size, size, seed=seed)
    game.randomise({"tree": density})
    for y in range(size):
        if game[0, y].state == "tree":
            game[0, y] = "fire"
    return game


forest(0.6, seed=1).step(25)

# %% [markdown]
# ## Ask one question
#
# Does the fire get across? To find out, we let it burn until it is out, and then look
# for ash on the right edge. Each of those two tests is a function that takes a board.


# %%
def burnt_out(game: Controller[Wood]) -> bool:
    """Say whether the fire is out."""
    return game.count("fire") == 0


def crossed(game: Controller[Wood]) -> bool:
    """Say whether there is any ash on the right edge."""
    right_edge = []
    for y in range(game.height):
        right_edge.append(game[game.width - 1, y].state)
    return "ash" in right_edge


# %% [markdown]
# `run(10_000, until=burnt_out)` takes 10,000 steps at most, and stops as soon as the fire
# is out. Notice that there are no brackets after `burnt_out`. We do not call the
# function ourselves. We hand it to `run`, which calls it in every generation.

# %% alt="A burnt forest. The dark ash reaches from the left edge to the right edge."
first = forest(0.6, seed=1)
first.run(10_000, until=burnt_out)
print("Crossed:", crossed(first))
first

# %% [markdown]
# ## One run is not an answer
#
# The *seed* decides where the trees stand, and the same seed always gives the same
# forest. Here is another seed, at the very same density. This time the fire falls short.

# %% alt="Another burnt forest. The ash stops short, and the right side is still green."
second = forest(0.6, seed=2)
second.run(10_000, until=burnt_out)
print("Crossed:", crossed(second))
second

# %% [markdown]
# So we need many seeds. The function `sweep` does many runs for us, and it takes:
#
# - our function that builds a board;
# - a dictionary that lists the values to try for that function's parameters;
# - the number of seeds to try with each value;
# - the greatest number of generations in a run;
# - if we like, an `until` that ends a run early.
#
# It returns a table that has a row for each run. You read the table by column, as you
# would read a dictionary of lists. Among its columns are the parameters, the seed, and
# the final count of each state.

# %%
from automata import sweep

few = sweep(forest, {"density": [0.6]}, seeds=8, generations=10_000, until=burnt_out)
print("Seeds:      ", few["seed"])
print("Trees burnt:", few["ash"])

# %% [markdown]
# On a desktop computer, `sweep` shares the runs among the cores of the processor. In
# a browser, the runs take turns on one core. The table is the same either way.
#
# The runs differ a great deal, so we sum them up with two numbers. One is the mean. The
# other is the *standard deviation*, which says how far a typical run is from the mean.
# Give both whenever you report a result.
#
# Python's `statistics` module has a function for each. In an f-string, `:.0f` shows a
# number with no digits after the point, and `:.2f` shows it with two.

# %%
from statistics import mean, pstdev

print(f"Mean: {mean(few['ash']):.0f}")
print(f"Standard deviation: {pstdev(few['ash']):.0f}")

# %% [markdown]
# ## Watch the runs unfold
#
# So far, a row has been the end of a run. With `every=10`, the table also has a row for
# every tenth generation on the way. `plot` then draws a line over time for each density.
# The line is the mean over the seeds, and the band reaches one standard deviation above
# and below it. (In a script, call `matplotlib.pyplot.show()` afterwards to open the
# picture.)

# %% alt="Ash over time for three densities. The thin forest's line soon goes flat."
from automata import plot

spread = sweep(forest, {"density": [0.5, 0.6, 0.7]}, seeds=8, generations=150, every=10)
ax = plot(spread, "ash")

# %% [markdown]
# In the thin forest, every fire soon dies. In the thick one, every fire runs across at
# the same pace. In between, the band keeps growing wider, as some fires stop and others
# go on.
#
# ## Sweep the density
#
# Next we try nine densities, with 20 seeds for each. That is 180 fires, so this box
# takes several seconds in a browser.
#
# The argument `measure` adds columns of our own. It is a dictionary that gives a name
# and a function for each column, and `sweep` calls the function at the end of every run.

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
print("Runs:", len(fires["seed"]))
print("Columns:", list(fires))

# %% [markdown]
# This table has only the end of each run, so `plot` draws a column against the density.

# %% alt="Ash against density. The line rises steeply near 0.6, where its band is widest."
ax = plot(fires, "ash")

# %% [markdown]
# A thin forest hardly burns, and a thick one burns nearly whole. The band is widest in
# between, where luck matters most.
#
# ## Find the threshold
#
# Python counts `True` as 1 and `False` as 0. So the mean of the column `crossed` is the
# share of the fires that got across. `plot` returns the chart, and the chart's method
# `axvline` adds an upright line to it.

# %% alt="The share of fires that cross leaps from 0 to 1, around a dashed line at 0.593."
ax = plot(fires, "crossed")
marker = ax.axvline(0.593, color="grey", linestyle="--")

# %% [markdown]
# The share leaps from never to always. The density at which it leaps is called the
# *percolation threshold*. On a very large board it is known to be about 0.593, which is
# where we drew the dashed line.
#
# To make our own estimate, we need the numbers behind the curve. The next function goes
# through the rows of a table. It picks out the runs that had the parameters that we ask
# for, and returns the mean of one column for those runs.

# %%
from automata import Sweep


def average(table: Sweep, column: str, wanted: dict[str, float]) -> float:
    """Return the mean of a column, over the runs that had the wanted parameters."""
    values = []
    for row in range(len(table[column])):
        is_wanted = True
        for name in wanted:
            if table[name][row] != wanted[name]:
                is_wanted = False
        if is_wanted:
            values.append(float(table[column][row]))
    return mean(values)


shares = []
for density in densities:
    share = average(fires, "crossed", {"density": density})
    shares.append(share)
    print(f"At a density of {density:.2f}, the share that crossed is {share:.2f}")

# %% [markdown]
# Our estimate will be the density at which half of the fires cross. That lies between
# two of the densities that we tried. So we find the first share that is at least one
# half, and imagine a straight line from the point before it. Then we work out how far
# along that line the share is exactly one half. This is called *linear interpolation*.

# %%
above = 0
while shares[above] < 0.5:
    above += 1
below = above - 1

how_far = (0.5 - shares[below]) / (shares[above] - shares[below])
gap = densities[above] - densities[below]
threshold = densities[below] + how_far * gap
print(f"Half of the fires cross at a density of {threshold:.2f}")

# %% [markdown]
# That is close to the known value. Nothing in the class `Wood` mentions this number. It
# belongs to the forest as a whole.
#
# ## Why is there a threshold?
#
# A *cluster* is a group of cells that are joined through their neighbours. A fire burns
# every tree in the clusters that it starts in, and no other. `clusters` returns each
# group as a set of positions, with the largest first. So we can explain the threshold
# without running any fire at all.

# %%
for density in [0.45, 0.55, 0.65]:
    groups = forest(density, seed=1).clusters("tree")
    print(f"At {density}: {len(groups)} clusters, with {len(groups[0])} in the largest")

# %% [markdown]
# Below the threshold there are many small clusters. Above it, most of them have joined
# into one, which reaches across the board.
#
# ## Two parameters
#
# Our second question is about the ocean. A shark has an age at which it breeds. It also
# has an energy that it is born with, which is how long it can go without food.
#
# Again we start with a function that builds one board. `Shark.with_params` returns a
# version of `Shark` that has the parameters that we give. To keep the runs quick, the
# ocean is small, and each creature has just four neighbours.

# %% alt="A small dark ocean, with scattered groups of blue fish and orange sharks."
from automata import Fish, Shark, WaTor


def ocean(breed_age: int, energy: int, seed: int) -> WaTor:
    """Return a small ocean whose sharks have these parameters."""
    shark = Shark.with_params(breed_age=breed_age, birth_energy=energy)
    population = {Fish: 120, shark: 20}
    return WaTor(20, 20, population, neighbourhood=von_neumann(), seed=seed)


ocean(breed_age=8, energy=3, seed=0).step(30)

# %% [markdown]
# If you give `sweep` two lists, it tries every pair of values. Four ages, four energies
# and three seeds make 48 runs. We ask whether both kinds are still there after 60
# generations, and we stop a run early if one of them has died out.
#
# This is the slowest cell of the tutorial. In a browser it takes about ten seconds.


# %%
def both_alive(game: WaTor) -> bool:
    return game.count(Fish) > 0 and game.count(Shark) > 0


def one_died_out(game: WaTor) -> bool:
    return not both_alive(game)


ages = [2, 4, 8, 16]
energies = [2, 3, 5, 8]
oceans = sweep(
    ocean,
    {"breed_age": ages, "energy": energies},
    seeds=3,
    generations=60,
    until=one_died_out,
    measure={"both alive": both_alive},
)
print("Runs:", len(oceans["seed"]))

# %% [markdown]
# ## Make a map
#
# We print the results with a row for each energy, and a column for each age. Each number
# is the share of the seeds in which both kinds survived. The 6 in `:6.2f` pads a number
# to six characters, so that the columns line up.

# %%
heading = "breed_age"
for age in ages:
    heading += f"{age:6}"
print(heading)

for energy in energies:
    line = f"energy {energy} "
    for age in ages:
        share = average(oceans, "both alive", {"breed_age": age, "energy": energy})
        line += f"{share:6.2f}"
    print(line)

# %% [markdown]
# Both kinds last when the sharks breed slowly, or when they soon go hungry. What goes
# wrong at the bottom left, where the sharks breed early and have a lot of energy? When a
# result puzzles you, look at one run.

# %% alt="The fish fall to zero, while the sharks rise until they fill the ocean."
puzzle = ocean(breed_age=2, energy=8, seed=0)
ax = plot(puzzle.run(30))

# %% [markdown]
# The sharks eat every fish, and then they live on with no food at all! Each one breeds
# long before it starves, and its young get their energy for nothing. No real ocean works
# like that, so the experiment has found a limit of the model.
#
# Our map tells us only about this size of ocean, these 60 generations and these three
# seeds. Use a rough map like this one to find where the result changes, and then spend
# more runs there. To try only some combinations, give `sweep` a list of them.

# %%
doubtful: list[dict[str, float]] = [
    {"breed_age": 4, "energy": 3},
    {"breed_age": 8, "energy": 5},
]
closer = sweep(
    ocean,
    doubtful,
    seeds=8,
    generations=60,
    until=one_died_out,
    measure={"both alive": both_alive},
)
for combination in doubtful:
    print(combination, average(closer, "both alive", combination))

# %% [markdown]
# ## When a run fails
#
# A big sweep can take all night, and one bad value should not cost you all that work. So
# when a run raises an error, `sweep` gives a warning, and keeps the other runs.
#
# Here, one of the two energies is negative. The `with` line hides the warning, because
# we are going to read the same message from the table's list of `failures`.

# %%
import warnings

with warnings.catch_warnings(action="ignore"):
    mixed = sweep(ocean, {"breed_age": [8], "energy": [3, -1]}, seeds=1, generations=10)

print("Fish:", mixed["Fish"])
for failure in mixed.failures:
    print(failure)

# %% [markdown]
# The run that failed has `None` for its results, and `plot` would leave it out. The
# message gives its parameters and its seed, so you can repeat that run by itself.
#
# ## Keep the results
#
# `to_csv` writes a file that any spreadsheet can open, with a line for each run. This
# page offers the file for you to download. Here are its first four lines.

# %%
from pathlib import Path

fires.to_csv("fires.csv")
lines = Path("fires.csv").read_text().splitlines()
for line in lines[:4]:
    print(line)

# %% [markdown]
# ## More than one computer
#
# A group of computers that share a job is called a *cluster* too. `sweep` hands out its runs with a
# library called joblib, which can send them to a cluster that is managed by another
# library, Dask.
#
# To try it, run `pip install '.[cluster]'` in the project's folder, and install
# `automata` on every computer of the cluster. Then connect to the cluster, and put the
# same call of `sweep` inside a `with` block. This example needs a cluster, so you cannot
# run it here.
#
# ```text
# import joblib
# from dask.distributed import Client
#
# client = Client("tcp://your-scheduler:8786")
# with joblib.parallel_config(backend="dask"):
#     fires = sweep(
#         forest, {"density": densities}, seeds=1000, generations=10_000, until=burnt_out
#     )
# ```
#
# ## Exercises
#
# ### 1. The longest fire
#
# The column `"generation"` says when each run stopped. At which of our nine densities
# does a fire burn for longest, on average? Make a guess first. Then find out from the
# table `fires`, and set `longest` to that density.

# %% [markdown] tags=["starter"]
# ```python
# ax = plot(fires, "ash")  # Plot the right column.
# longest = 0.0
# ```

# %% [markdown] tags=["hint"]
# Look for the peak of the curve. For the exact numbers, loop over `densities`, and print
# `average(fires, "generation", {"density": density})` for each one.

# %% tags=["solution"]
ax = plot(fires, "generation")

# In a thin forest the fire soon dies, and in a thick one it runs straight across. Near
# the threshold, it has to wind its way through a maze.
longest = 0.0
longest_time = 0.0
for density in densities:
    time = average(fires, "generation", {"density": density})
    if time > longest_time:
        longest = density
        longest_time = time
print("Fires burn for longest at a density of", longest)

# %% tags=["check"]
times = {d: average(fires, "generation", {"density": d}) for d in densities}
assert longest in densities, (
    f"longest should be one of our nine densities, but it is {longest!r}."
)
assert times[longest] == max(times.values()), (
    f"At a density of {longest}, a fire burns for {times[longest]:.0f} generations on "
    "average. At another density it burns for longer."
)

# %% [markdown]
# ### 2. Size matters
#
# The function `forest` also takes a `size`. Make a sweep called `sized` that tries the
# densities 0.52 and 0.66, and the sizes 10 and 50, with 20 seeds. Let every fire burn
# out, and measure `crossed` in a column of that name.
#
# The plot will have a line for each size. A steeper line means a sharper threshold. Set
# `sharper` to the size whose line is steeper.

# %% [markdown] tags=["starter"]
# ```python
# sized = sweep(
#     forest,
#     {"density": [0.52, 0.66]},  # Try two sizes as well.
#     seeds=2,  # This is too few.
#     generations=10_000,
#     until=burnt_out,
#     measure={"crossed": crossed},
# )
# ax = plot(sized, "crossed")
# sharper = 0
# ```

# %% [markdown] tags=["hint"]
# Add the key `"size"` to the dictionary, with a list of the two sizes. Keep `"density"`
# first, because `plot` puts the first parameter along the bottom.

# %% tags=["solution"]
sized = sweep(
    forest,
    {"density": [0.52, 0.66], "size": [10, 50]},
    seeds=20,
    generations=10_000,
    until=burnt_out,
    measure={"crossed": crossed},
)
ax = plot(sized, "crossed")

# Luck matters less in a big forest, so the threshold grows sharper as the board grows.
sharper = 50

# %% tags=["check"]
assert isinstance(sized, Sweep), "sized should be the table that sweep returns."
assert not sized.failures, f"Some of your runs failed. The first: {sized.failures[0]}"
for parameter, values in {"density": [0.52, 0.66], "size": [10, 50]}.items():
    assert parameter in sized.parameters, f"Your sweep does not vary the {parameter}."
    tried = sorted(set(sized[parameter]))
    assert tried == values, (
        f"The {parameter} should be {values}, but you tried {tried}."
    )
assert len(set(zip(sized["density"], sized["size"], strict=True))) == 4, (
    "Your sweep should try each density with each size, which makes four combinations."
)
seed_count = len(set(sized["seed"]))
assert seed_count >= 20, f"Your sweep should have 20 seeds, but it has {seed_count}."
assert "crossed" in list(sized), (
    'Your sweep does not measure a column called "crossed".'
)
assert not any(sized["fire"]), "Some of your runs stopped before the fire was out."
assert set(sized["crossed"]) == {False, True}, (
    'The column "crossed" should be True for the fires that crossed, and False for the '
    f"others, but it holds only {set(sized['crossed'])}."
)
assert sharper in (10, 50), (
    f"sharper should be the number 10 or the number 50, but it is {sharper!r}."
)
assert sharper == 50, (
    "The line for size 10 is not the steeper one. Look at the plot again."
)

# %% [markdown]
# ### 3. A measure of your own
#
# A thick forest leaves more ash partly because it had more trees to begin with. It is
# fairer to ask what share of the trees were burnt. Finish the function `share_burnt`,
# which takes a board whose fire is out, and returns a number from 0 to 1. If the board
# never had any trees, it should return 0.

# %% [markdown] tags=["starter"]
# ```python
# def share_burnt(game: Controller[Wood]) -> float:
#     return game.count("ash")  # This is a count, and not a share.
#
#
# burnt = sweep(
#     forest,
#     {"density": [0.4, 0.5, 0.6, 0.7, 0.8]},
#     seeds=5,
#     generations=10_000,
#     until=burnt_out,
#     measure={"share burnt": share_burnt},
# )
# ax = plot(burnt, "share burnt")
# ```

# %% [markdown] tags=["hint"]
# Every tree that stood at the start is either still a `"tree"`, or has become `"ash"`.
# Test for a total of 0 before you divide.


# %% tags=["solution"]
def share_burnt(game: Controller[Wood]) -> float:
    trees_at_the_start = game.count("tree") + game.count("ash")
    if trees_at_the_start == 0:
        return 0.0
    return game.count("ash") / trees_at_the_start


burnt = sweep(
    forest,
    {"density": [0.4, 0.5, 0.6, 0.7, 0.8]},
    seeds=5,
    generations=10_000,
    until=burnt_out,
    measure={"share burnt": share_burnt},
)
ax = plot(burnt, "share burnt")

# %% tags=["check"]
from numbers import Real

for ash, trees, right_share in [(3, 9, 0.25), (5, 0, 1), (0, 4, 0), (0, 0, 0)]:
    sample = Controller(Wood, 7, 4, seed=1).scatter("ash", ash).scatter("tree", trees)
    board = f"a board that the check made, with {ash} cells of ash and {trees} trees"
    try:
        given: object = share_burnt(sample)
    except ZeroDivisionError:
        raise AssertionError(f"On {board}, share_burnt divides by zero.") from None
    assert isinstance(given, Real), f"On {board}, you return {given!r}, not a number."
    assert abs(float(given) - right_share) < 0.001, (
        f"On {board}, the share burnt is {right_share}, but you return {given}."
    )

# %% [markdown]
# ## Where next
#
# Any model in [the gallery](../gallery.md) can be the subject of an experiment like
# these. The next five tutorials ask a different question: in how many ways can one
# program be written? They each build Life from nothing, and the first of them is
# [Life in plain procedures](style_procedures.ipynb).
