# %% [markdown]
# # Measure an ecosystem
#
# Watch Wa-Tor for a while, and it seems to breathe. Fish spread, sharks feast, fish
# grow scarce, sharks starve, and round it goes. How long is one breath? How far behind
# the fish are the sharks? You will record a run, plot it, and write the few lines that
# answer both questions.
#
# You need to know functions, lists and slices. It helps to have met the fish and the
# sharks in "Wa-Tor and a species of your own".
#
# ## Count once
#
# Here is our ocean after 30 generations, with blue fish and orange sharks.

# %% tags=["live"]
from automata import WaTor

ocean = WaTor(40, 30, seed=2)
ocean.step(30)

# %% [markdown]
# A *census* counts the cells of each kind.

# %%
ocean.census()

# %% [markdown]
# ## Count every generation
#
# `run` steps the controller, takes a census of each generation, and hands them all
# back as a `History`. We start afresh with the same seed, so it is the same ocean.

# %%
ocean = WaTor(40, 30, seed=2)
history = ocean.run(300)
history

# %% [markdown]
# A history works like a dictionary of lists. Each list is called a *series*. It begins
# before the first step, so 300 steps give 301 numbers, and number 30 is the census
# that we took above.

# %%
print(len(history["Fish"]), "counts")
print("Generation 30 had", history["Fish"][30], "fish")
print("The most sharks at once:", max(history["Shark"]))

# %% [markdown]
# `plot` draws each series in the colour of its cells. (In a script, follow it with
# `matplotlib.pyplot.show()`.)

# %%
from automata import plot

ax = plot(history)

# %% [markdown]
# Both kinds come in waves. The sharks climb in steps, because they all began at age 0
# and so they breed together, every 12 generations.
#
# ## Measures of your own
#
# A census cannot tell you how *well fed* the sharks are. For that, write a *measure*:
# a function that takes the controller and returns a number. Looping over a controller
# gives you its cells.

# %%
from statistics import mean

from automata import Shark


def shark_energy(ocean: WaTor) -> float:
    """Return the average energy of the sharks, or 0 if there are none."""
    energies = [cell.energy for cell in ocean if isinstance(cell, Shark)]
    return mean(energies) if energies else 0


print(round(shark_energy(ocean), 2))

# %% [markdown]
# Give `run` the function itself, with no brackets after it, and it is called in every
# generation. The result is one more series, under a name of your choice.

# %%
meals = WaTor(40, 30, seed=2).run(150, measure={"energy": shark_energy})
ax = plot(meals, "energy")

# %% [markdown]
# A meal only pays for the turn that it takes, so no shark ever has more than the 3
# energy that it was born with. The deep dip just after generation 40 is a famine: look
# back at the first plot, and you will find the fish at their lowest.
#
# ## How long is a cycle?
#
# The *period* is the number of generations from one peak to the next. You could read
# it off the plot, but the peaks are ragged, and no two are alike. There is a better
# way, which uses every number: **slide the series along itself**, and see when it fits.
#
# We leave out the first 50 generations, while the ocean settles down. Then we lay the
# fish over the same fish, some generations later.

# %%
from matplotlib import pyplot as plt

fish, sharks = history["Fish"][50:], history["Shark"][50:]

_, panels = plt.subplots(2, figsize=(7, 4.4), sharex=True, layout="constrained")
for ax, shift in zip(panels, [25, 50], strict=True):
    ax.plot(fish[:-shift], color="#56b4e9")
    ax.plot(fish[shift:], color="#555555", linestyle="--")
    ax.set(title=f"Fish now (solid) and {shift} generations later (dashed)")
    ax.set(xlabel="generations since 50", ylabel="fish")
    ax.label_outer()

# %% [markdown]
# Slid by 25, peaks land on troughs. Slid by 50, peaks land on peaks.
#
# The standard library can put a number on the fit. The *correlation* of two lists is 1
# if they rise and fall together, -1 if one rises as the other falls, and near 0 if
# they show no such link.

# %%
from statistics import correlation


def likeness(first: list[int], second: list[int], shift: int) -> float:
    """Return how well `first` fits `second` as it is `shift` generations later."""
    return correlation(first[: len(first) - shift], second[shift:])


for shift in (0, 25, 50):
    print(f"shift {shift:2}: {likeness(fish, fish, shift):5.2f}")

# %% [markdown]
# Now try every shift.


# %%
def plot_likeness(first: list[int], second: list[int]) -> None:
    _, ax = plt.subplots(figsize=(7, 3), layout="constrained")
    ax.axhline(0, color="#cccccc")
    ax.plot([likeness(first, second, shift) for shift in range(120)], color="#009e73")
    ax.set(xlabel="shift, in generations", ylabel="likeness", ylim=(-1.05, 1.05))


plot_likeness(fish, fish)

# %% [markdown]
# The ragged counts have become a smooth wave. A shift of 0 fits perfectly, of course.
# Then the series falls out of step, and comes back into step. The top of that next
# hill is the period, and it is plainly somewhere between 25 and 75.

# %%
cycle = max(range(25, 75), key=lambda shift: likeness(fish, fish, shift))
print("The period is", cycle, "generations")

# %% [markdown]
# ## How far behind are the sharks?
#
# The same trick works on two different series. Slide the sharks along the fish, and
# the best fit within one period is the *lag*.

# %%
plot_likeness(fish, sharks)

delay = max(range(cycle), key=lambda shift: likeness(fish, sharks, shift))
print("The sharks peak", delay, "generations after the fish")

# %% [markdown]
# Food does not turn into sharks at once: a shark has to live for 12 turns before it
# can breed.
#
# You have just written the heart of `automata.models.series`. Its `period` finds the
# hill without being told where to look, and its `lag` does the rest.

# %%
from automata.models.series import lag, period

print("period", period(fish), "and lag", lag(fish, sharks))
assert (period(fish), lag(fish, sharks)) == (cycle, delay)

# %% [markdown]
# ## The phase plot
#
# Leave time out altogether, and draw each generation as a point: fish along the
# bottom, sharks up the side. This is a *phase plot*, and on it a cycle is a loop. The
# arrows follow one lap, from generation 188.

# %%
ax = plot(history, "Shark", against="Fish")
ax.lines[0].set_alpha(0.4)
points = list(zip(history["Fish"], history["Shark"], strict=True))
for i in range(188, 188 + cycle):
    ax.annotate("", points[i + 1], points[i], arrowprops={"arrowstyle": "->"})

# %% [markdown]
# The ocean goes round anticlockwise:
#
# | Where | What is happening |
# | --- | --- |
# | Along the bottom | Sharks are few, so the fish multiply. |
# | Up the right | Food is everywhere, so the sharks multiply. |
# | Back along the top | The sharks eat fish faster than the fish can breed. |
# | Down the left | Fish are scarce, so the sharks starve. |
#
# No two laps are the same, because chance has a hand in every turn. When a lap dips
# close to the bottom, the sharks are close to dying out.
#
# ## Take the numbers with you
#
# `to_csv` writes a file that any spreadsheet can open, with a row for each generation.

# %%
from pathlib import Path

history.to_csv("ocean.csv")
print(*Path("ocean.csv").read_text().splitlines()[:4], sep="\n")

# %% [markdown]
# Note the size and the seed beside your results, and anyone can repeat them. To watch
# this ocean carry on, run the tutorial as a script with `--window`.

# %%
import sys

from automata import play

if "--window" in sys.argv:
    play(ocean)

# %% [markdown]
# ## Exercises
#
# **1. The other way round.** How many generations after a peak of sharks comes the
# next peak of fish? Predict it from the period and the lag, and then ask `lag`. Your
# prediction should be within two generations.

# %% tags=["solution"]
# From fish to sharks, and on from sharks to fish, is one whole cycle.
prediction = period(fish) - lag(fish, sharks)
assert abs(lag(sharks, fish) - prediction) <= 2

# %% [markdown]
# **2. Room to move.** Write a measure `blocked` that counts the fish with no water
# neighbour; `cell.neighbours_of(Water)` will help. Record it for 60 generations of
# `WaTor(40, 30, seed=2)`. Its correlation with the number of fish should be over 0.8.

# %% tags=["solution"]
from automata import Fish, Water


def blocked(ocean: WaTor) -> int:
    return sum(isinstance(c, Fish) and not c.neighbours_of(Water) for c in ocean)


crowding = WaTor(40, 30, seed=2).run(60, measure={"blocked": blocked})
assert correlation(crowding["blocked"], crowding["Fish"]) > 0.8

# %% [markdown]
# **3. Was it luck?** One run is only one run. Measure the period and the lag again
# with seed 1, for 300 generations, leaving out the first 50. You should get 48 and 16:
# close to ours, though not the same.

# %% tags=["solution"]
again = WaTor(40, 30, seed=1).run(300)
assert period(again["Fish"][50:]) == 48
assert lag(again["Fish"][50:], again["Shark"][50:]) == 16
