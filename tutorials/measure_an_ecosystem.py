# %% [markdown]
# # Measure an ecosystem
#
# If you watch Wa-Tor for a while, it seems to breathe. The fish spread, and the sharks
# feast. Then the fish grow scarce, the sharks starve, and it all begins again. How long
# is one breath? How far behind the fish are the sharks? You will record a run, plot it,
# and write the few lines that answer both questions.
#
# You need [Fish and sharks](wator.ipynb). You also need functions, dictionaries, list
# comprehensions, and slices such as `numbers[50:]`. You need no statistics beyond an
# average.
#
# ## Count once
#
# If you give `WaTor` no numbers, it fills 30% of its cells with fish and 5% with sharks.
# Here is such an ocean after 30 generations.

# %% alt="An ocean crowded with blue fish, in which orange sharks have eaten dark holes."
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
# `run` steps the controller and takes a census of each generation. It returns all of
# them as a `History`. We start again with the same seed, so this is the same ocean. The
# 300 generations take a few seconds.

# %%
ocean = WaTor(40, 30, seed=2)
history = ocean.run(300)
history

# %% [markdown]
# A history works like a dictionary of lists, and each list is called a *series*. A
# series begins before the first step, so 300 steps give 301 numbers. The number at index
# 30 comes from the same census that we took above.

# %%
print(len(history["Fish"]), "counts")
print("Generation 30 had", history["Fish"][30], "fish")
print("The most sharks at once:", max(history["Shark"]))

# %% [markdown]
# `plot` draws each series in the colour of its cells. (In a script on your own computer,
# follow it with `matplotlib.pyplot.show()`.)

# %% alt="Six waves in the number of fish, each followed by a smaller wave of sharks."
from automata import plot

ax = plot(history)

# %% [markdown]
# Both kinds come in waves. The sharks climb in steps, because they all began at age 0.
# So they breed together, every 12 generations.
#
# ## Measures of your own
#
# A census cannot tell you how well fed the sharks are. For that, write a *measure*: a
# function that takes the controller and returns a number. `ocean.agents(Shark)` is a
# list of all the sharks, and `mean` gives the average of a list.

# %%
from statistics import mean

from automata import Shark


def shark_energy(ocean: WaTor) -> float:
    """Return the average energy of the sharks, or 0 if there are none."""
    energies = [shark.energy for shark in ocean.agents(Shark)]
    if len(energies) == 0:
        return 0
    return mean(energies)


print(round(shark_energy(ocean), 2))

# %% [markdown]
# Give `run` the function itself, with no brackets after it, and `run` will call it in
# every generation. The results make one more series, under a name that you choose. Give
# that name to `plot` to draw that series alone.

# %% alt="The sharks' average energy is near 3, but for a deep dip just after generation 40."
meals = WaTor(40, 30, seed=2).run(100, measure={"energy": shark_energy})
ax = plot(meals, "energy")

# %% [markdown]
# A turn costs one unit of energy and a meal gives one back, so no shark ever has more
# than the 3 that it was born with. The deep dip just after generation 40 is a famine.
# Look back at the first plot, and you will see that the fish are at their lowest then.
#
# ## Follow one shark
#
# An average hides the individuals. With `per_agent`, `run` also keeps a table that has a
# row for each agent in each generation. Each function is given one agent, and makes one
# column. A fish has no `energy`, so we use `getattr`, which gives its last argument if
# the attribute is missing.

# %%
from automata import AgentCell


def energy_of(agent: AgentCell) -> int | None:
    return getattr(agent, "energy", None)


pond = WaTor(12, 10, seed=2)
table = pond.run(20, per_agent={"energy": energy_of}).agents
table

# %% [markdown]
# An agent keeps its `unique_id` for as long as it lives, so the rows with one id tell
# one life. We take the id of the first shark in the table. `zip` goes through two
# columns side by side.

# %%
hero = table["unique_id"][table["kind"].index("Shark")]
rows = zip(table["unique_id"], table["energy"], strict=True)
print("Its energy:", [energy for unique_id, energy in rows if unique_id == hero])

# %% [markdown]
# Its energy holds steady while it eats, and falls on each turn that it does not. Is it
# still alive? `agent` returns the agent that has an id, as it is now, or `None` if it has
# gone.

# %%
print(pond.agent(hero))

# %% [markdown]
# ## How long is a cycle?
#
# The *period* is the number of generations from one peak to the next. You could read it
# from the plot, but the peaks are ragged, and no two are alike. There is a better way,
# which uses every number: **slide the series along itself**, and see when it fits.
#
# We leave out the first 50 generations, while the ocean settles down.

# %%
fish = history["Fish"][50:]
sharks = history["Shark"][50:]
print(len(fish), "counts are left")

# %% [markdown]
# To slide a series, we take two slices of it. With a *shift* of 25, `fish[:-25]` leaves
# out the last 25 counts, and `fish[25:]` leaves out the first 25. The two lists have the
# same length. At every index, the second list holds the count from 25 generations later
# than the first.
#
# `plot` can draw a dictionary of lists, so we can lay one slice over the other. Both
# curves count fish.

# %% alt="Two curves of fish. Where one has a peak, the other has a trough."
ax = plot({"fish now": fish[:-25], "25 generations later": fish[25:]})

# %% [markdown]
# That is a bad fit: where one curve is high, the other is low. Try a shift of 50.

# %% alt="Two curves of fish that rise and fall at nearly the same times."
ax = plot({"fish now": fish[:-50], "50 generations later": fish[50:]})

# %% [markdown]
# This time the peaks land on peaks, so the period must be near 50.
#
# ### Put a number on the fit
#
# The *correlation* of two lists is a number that says how well they fit. It is 1 if they
# rise and fall together perfectly, and -1 if one rises just as the other falls. It is
# near 0 if they show no such link. Python's standard library can work it out.

# %%
from statistics import correlation

print(correlation([1, 2, 3], [10, 20, 30]))
print(correlation([1, 2, 3], [30, 20, 10]))

# %% [markdown]
# Our function `likeness` takes the two slices and returns their correlation. It accepts
# two series, because we will soon want to compare the fish with the sharks. For now, we
# give it the fish twice.


# %%
def likeness(first: list[int], second: list[int], shift: int) -> float:
    """Return how well `first` fits `second` as it is `shift` generations later."""
    now = first[: len(first) - shift]  # first[:-shift] would be empty for a shift of 0.
    later = second[shift:]
    return correlation(now, later)


for shift in [0, 25, 50]:
    print("shift", shift, "likeness", round(likeness(fish, fish, shift), 2))

# %% [markdown]
# ### Try every shift
#
# The list `fits` holds the likeness for each shift from 0 to 119, so the index in the
# list is the shift. `against` tells `plot` which list goes along the bottom.

# %% alt="A smooth wave. It starts at 1, dips near a shift of 25, and peaks again near 50."
shifts = list(range(120))
fits = [likeness(fish, fish, shift) for shift in shifts]
ax = plot({"shift": shifts, "likeness": fits}, against="shift")

# %% [markdown]
# The ragged counts have become a smooth wave. A shift of 0 fits perfectly, of course.
# Then the series falls out of step with itself, and then it comes back into step. The
# top of that next hill is the period.
#
# The plot shows that the top is somewhere between 25 and 75. So we take the best fit in
# that range, and `index` tells us where it is in the list.

# %%
best = max(fits[25:75])
cycle = fits.index(best)
print("The period is", cycle, "generations")

# %% [markdown]
# ## How far behind are the sharks?
#
# The *lag* is the number of generations from a peak of fish to the next peak of sharks.
# The same method finds it. We slide the sharks along the fish, and take the best fit
# within one period.

# %% alt="A smooth wave of likeness between fish and sharks, with its first peak near 15."
shark_fits = [likeness(fish, sharks, shift) for shift in shifts]
ax = plot({"shift": shifts, "likeness": shark_fits}, against="shift")

# %%
delay = shark_fits.index(max(shark_fits[:cycle]))
print("The sharks peak", delay, "generations after the fish")

# %% [markdown]
# Food does not turn into sharks at once, because a shark has to live for 12 turns before
# it can breed.
#
# The package has two functions that work in the same way as your code. `period` finds
# the hill without being told where to look, and `lag` finds the lag.

# %%
from automata.models.series import lag, period

print("The period is", period(fish))
print("The lag is", lag(fish, sharks))

# %% [markdown]
# ## The phase plot
#
# There is another way to look at a cycle. Draw each generation as a point, with the
# number of fish along the bottom and the number of sharks up the side, and join the
# points in order. This is a *phase plot*. It has no axis for time, and a cycle shows as
# a loop.
#
# To see which way the ocean goes round, we draw one part of a lap again, in another
# colour. `ax=ax` tells `plot` to add to the first picture. We also print some points
# from the whole of that lap. Find them on the plot, one after another.

# %% alt="Sharks against fish make rough loops. Part of one loop is in a second colour."
ax = plot(history, "Shark", against="Fish")
part = {
    "Fish": history["Fish"][190:221],
    "generations 190 to 220": history["Shark"][190:221],
}
ax = plot(part, against="Fish", ax=ax)
ax.set_ylabel("Shark")

for generation in range(190, 241, 10):
    x = history["Fish"][generation]
    y = history["Shark"][generation]
    print("Generation", generation, "has", x, "fish and", y, "sharks")

# %% [markdown]
# The marked part starts at the bottom left, runs to the right, and then climbs. So the
# ocean goes round anticlockwise.
#
# | Where | What is happening |
# | --- | --- |
# | Along the bottom | Sharks are few, so the fish multiply. |
# | Up the right | Food is everywhere, so the sharks multiply. |
# | Back along the top | The sharks eat fish faster than the fish can breed. |
# | Down the left | Fish are scarce, so the sharks starve. |
#
# No two laps are the same, because every turn involves chance. When a lap dips close to
# the bottom, the sharks are close to dying out.
#
# ## Take the numbers with you
#
# `to_csv` writes a file that any spreadsheet can open, with a row for each generation.
# The course's site offers it for download. Here we also print its first four lines.

# %%
from pathlib import Path

history.to_csv("ocean.csv")
lines = Path("ocean.csv").read_text().splitlines()
for line in lines[:4]:
    print(line)

# %% [markdown]
# The table of agents has a `to_csv` too. If you know the pandas library,
# `pandas.DataFrame(history.to_dict())` takes either table into it.
#
# Write down the size of the ocean and the seed beside your results. Then anyone can
# repeat them.
#
# ## Exercises
#
# ### 1. The other way round
#
# In our run, how many generations after a peak of sharks comes the next peak of fish?
# Work it out from the period and the lag, and put the number in `prediction`. Then see
# whether `lag(sharks, fish)` agrees with you, to within two generations.

# %% [markdown] tags=["starter"]
# ```python
# prediction = 0  # Work it out from the period and the lag.
# print("I predict", prediction)
# ```

# %% [markdown] tags=["hint"]
# Draw a line for time, and mark two peaks of fish on it. Now mark the peak of sharks
# that lies between them. Which distances do you know?

# %% tags=["solution"]
# From fish to sharks, and on from sharks to fish, is one whole cycle.
prediction = period(fish) - lag(fish, sharks)
print("I predict", prediction)
print("The measured lag is", lag(sharks, fish))

# %% tags=["check"]
from numbers import Real

assert isinstance(prediction, Real), (
    f"prediction should be a number, but it is {prediction!r}."
)
assert prediction > 0, (
    f"The next peak of fish comes later, so the number must be over 0, not {prediction}."
)
assert prediction < 49, (
    f"You predict {prediction}, but the fish must peak in less than one whole period."
)
assert abs(prediction - 34) <= 2, (
    f"You predict {prediction}, which is more than two generations out. From fish to "
    "sharks, and on from sharks to fish, is one whole cycle."
)

# %% [markdown]
# ### 2. Room to move
#
# A fish that has no water beside it cannot move, and so it cannot breed. Finish the
# measure `blocked`, which returns the number of such fish in an ocean. The last lines
# record it for 60 generations. You should find that it rises and falls with the number
# of fish, with a correlation of more than 0.8.

# %% [markdown] tags=["starter"]
# ```python
# from automata import Fish, Water
#
#
# def blocked(ocean: WaTor) -> int:
#     return ocean.count(Fish)  # This counts all the fish. Count only the blocked ones.
#
#
# crowding = WaTor(40, 30, seed=2).run(60, measure={"blocked": blocked})
# print(correlation(crowding["blocked"], crowding["Fish"]))
# ax = plot(crowding, "Fish", "blocked")
# ```

# %% [markdown] tags=["hint"]
# Loop over `ocean.agents(Fish)`. For each fish, `neighbours_of(Water)` returns a list of
# the water beside it. Count the fish for which that list is empty.

# %% tags=["solution"]
from automata import Fish, Water


def blocked(ocean: WaTor) -> int:
    total = 0
    for cell in ocean.agents(Fish):
        if len(cell.neighbours_of(Water)) == 0:
            total += 1
    return total


crowding = WaTor(40, 30, seed=2).run(60, measure={"blocked": blocked})
print(correlation(crowding["blocked"], crowding["Fish"]))
ax = plot(crowding, "Fish", "blocked")

# %% tags=["check"]
from numbers import Real

from automata import WaTor

for picture, expected in [
    (". . . . .\n. f f . .\n. . . . .\n. . . . .", 0),
    ("f f f f .\nf f f f .\nf f f f .\n. . . . .", 2),
    ("S S S S .\nS f S S .\nS S S S .\n. . . . .", 1),
    ("f f f f f\nf f f f f\nf f f f f\nf f f f .", 11),
    (". . . . .\n. . S . .\n. . . . .\n. . . . .", 0),
]:
    got: object = blocked(WaTor(5, 4, {}, seed=1).place(picture))
    assert isinstance(got, Real), f"blocked should return a number, not {got!r}."
    assert got == expected, (
        f"The check made this ocean, which is a torus. blocked should return {expected}, "
        f"but yours returns {got}. Count only the fish that have no water beside them."
        f"\n{picture}"
    )

# %% [markdown]
# ### 3. Was it luck?
#
# One run is only one run. Measure an ocean of the same size again, with seed 1. Run it
# for 300 generations, and leave out the first 50 counts, as we did. Put its period in
# `new_period` and its lag in `new_lag`. Are they close to ours? The run takes a few
# seconds.

# %% [markdown] tags=["starter"]
# ```python
# # Record the new run here.
#
# new_period = 0
# new_lag = 0
# print("The period is", new_period, "and the lag is", new_lag)
# ```

# %% [markdown] tags=["hint"]
# `WaTor(40, 30, seed=1).run(300)` gives the history. Take the slice `[50:]` of each of
# its two series, and give those to `period` and `lag`. For `lag`, the fish come first.

# %% tags=["solution"]
again = WaTor(40, 30, seed=1).run(300)
new_fish = again["Fish"][50:]
new_sharks = again["Shark"][50:]

new_period = period(new_fish)
new_lag = lag(new_fish, new_sharks)
print("The period is", new_period, "and the lag is", new_lag)

# %% tags=["check"]
assert new_period == 48, (
    f"Your period is {new_period!r}, which is not the period of that run. Check the "
    "seed, the size and the number of generations, and leave out the first 50 counts."
)
assert new_lag == 16, (
    f"The period is right, but the lag is not {new_lag!r}. Give lag the fish first and "
    "the sharks second, both from the new run and both without their first 50 counts."
)

# %% [markdown]
# ## Where next
#
# In Wa-Tor the fish never run out of food. In
# [Sheep, wolves and grass](sheep_wolves_grass.ipynb), the sheep have to eat too, and
# their grass takes time to grow back.
