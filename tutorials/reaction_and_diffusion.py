# %% [markdown]
# # Reaction and diffusion
#
# In 1952, Alan Turing suggested how an animal could get its spots: from two chemicals
# that react with each other as they spread. You will build such a system one part at a
# time, and end by growing coral in a big dish.
#
# You need "Write your own rule" and "Beyond Life". You do not need any chemistry.
#
# ## Diffusion
#
# A drop of ink spreads in water, because more of it leaves a crowded place than comes
# back. This is called *diffusion*. Our state is the amount of ink in a cell. That can be
# any float, so we do not list the states. We only say which one is `blank`.
#
# Each neighbour gives a cell a share of the difference between them. If the neighbour
# has less, the difference is negative, and the cell loses ink.

# %% tags=["live"]
from automata import Controller, StateCell, von_neumann


class Ink(StateCell[float]):
    blank = 0.0
    neighbourhood = von_neumann()
    spread = 0.2

    def next_state(self) -> float:
        flow = 0.0
        for neighbour in self.neighbours:
            flow += neighbour.state - self.state
        return self.state + self.spread * flow


glass = Controller(Ink, 31, 21)
glass[15, 10] = 50.0
glass.step(20)

# %% [markdown]
# We wrote no code for drawing: a board of numbers is shaded by value.
#
# Whatever one cell gains, its neighbour loses, so the total should still be 50.
# `values()` gives the states as a NumPy array, which can add itself up.

# %%
print(f"The total is {glass.values().sum():.6f}.")
print(f"The darkest cell has {glass.values().max():.2f}.")

# %% [markdown]
# ## Two chemicals in one state
#
# Diffusion alone wipes every pattern out. To make one we need two chemicals, which by
# custom are called u and v. Think of u as food, and of v as something that lives on it.
#
# A cell has just one state, so we put both amounts in a *record*. `@frozen` makes it
# *immutable*, which means that it cannot be changed once it is made. A rule must return
# a new one.

# %%
from attrs import frozen


@frozen
class Mixture:
    u: float = 1.0
    v: float = 0.0


Mixture(), Mixture(0.5, 0.25)

# %% [markdown]
# ## The reaction
#
# Peter Gray and Stephen Scott studied a reaction in which three things happen.
#
# 1. Where one u meets two v, the u turns into v. So this happens at the rate
#    `u * v * v`.
# 2. Fresh u is fed in, at the rate `feed * (1 - u)`. That stops when u is 1.
# 3. v is drained away, at the rate `(feed + kill) * v`.
#
# Here is that, with no diffusion yet. Each cell is a separate test tube.


# %%
class Tube(StateCell[Mixture]):
    blank = Mixture()
    feed = 0.0545
    kill = 0.062

    def next_state(self) -> Mixture:
        u, v = self.state.u, self.state.v
        reaction = u * v * v
        return Mixture(
            u - reaction + self.feed * (1 - u),
            v + reaction - (self.feed + self.kill) * v,
        )


# %% [markdown]
# Run one tube, and plot it. For states like these, `plot` draws the mean of each field.

# %%
from automata import plot

tube = Controller(Tube, 1, 1)
tube[0, 0] = Mixture(0.5, 0.25)
ax = plot(tube.run(400))

# %% [markdown]
# At first v holds its own. But it eats the food faster than the food comes in, so in the
# end it starves, and u goes back to 1. In a test tube, v cannot last.
#
# ## Both together
#
# Now let the chemicals spread. `Dish` is a subclass of `Tube`, so it inherits the
# parameters, and `super().next_state()` gives it the result of the reaction. It only has
# to add the flow.
#
# Turing's insight was that the two must spread *at different speeds*. If u spreads faster
# than v, a patch of v can draw in food from all round it, and leave none for a rival
# close by.


# %%
from automata import Colour


class Dish(Tube):
    neighbourhood = von_neumann()
    u_spread = 0.16
    v_spread = 0.08

    def next_state(self) -> Mixture:
        u_flow = v_flow = 0.0
        for neighbour in self.neighbours:
            u_flow += neighbour.state.u - self.state.u
            v_flow += neighbour.state.v - self.state.v
        reacted = super().next_state()
        return Mixture(
            reacted.u + self.u_spread * u_flow, reacted.v + self.v_spread * v_flow
        )

    @property
    def colour(self) -> Colour:
        """From deep blue water, where there is no v, to pink coral."""
        level = round(50 * min(max(self.state.v / 0.35, 0), 1))
        return 5 + 5 * level, 40 + 2 * level, 80 + level


drop = [[Mixture(0.5, 0.25)] * 8] * 8
small = Controller(Dish, 40, 30).place(drop).step(600)
small

# %% [markdown]
# This time v has survived, and the drop has grown into a ring. The middle starved, as the
# tube did, but the rim is fed from outside.
#
# ## A bigger dish
#
# To see a real pattern, we need thirty times as many cells and over ten times as many
# generations. Cell objects would take ten minutes or more. So change one word:
# `FastController` runs the same class on arrays. ("Make it fast" explains how.)
#
# Before we trust it, let us check it against the small dish.

# %%
from automata import FastController

quick = FastController(Dish, 40, 30).place(drop).step(600)
assert quick.snapshot() == small.snapshot()

# %% [markdown]
# They agree in every digit of every cell. Now scatter some drops in a big dish, and let
# them grow for a while.


# %%
def seeded(rule: type[Dish], width: int, height: int) -> Controller[Dish]:
    """Return a dish with some drops in it, at the same places every time."""
    dish = FastController(rule, width, height, boundary="torus", seed=3)
    for _ in range(1 + width * height // 3000):
        dish.place(drop, at=(dish.rng.randrange(width), dish.rng.randrange(height)))
    return dish


reef = seeded(Dish, 240, 160)
reef.step(2500)

# %% [markdown]
# Each ring buckles as it grows, and the buckles branch. They stop when they come near
# another branch, because there is not enough food between them. In the end they fill the
# dish, much as a brain coral covers its skeleton.

# %%
reef.step(5500)

# %% [markdown]
# No line of the rule mentions a stripe, or says how wide one should be. To watch it grow,
# and to move `feed` and `kill` while it does, call `play(reef)` on your own computer.
#
# ## Exercises
#
# **1. Spots.** Make a dish of 120x80 with `feed=0.03`, by
# `Dish.with_params`. Run it for 5,000 generations. What does it grow in place of stripes?

# %% tags=["solution"]
# It grows spots, which divide as living cells do.
spotted = seeded(Dish.with_params(feed=0.03), 120, 80).step(5000)
assert 0.05 < (spotted.values("v") > 0.2).mean() < 0.3
spotted

# %% [markdown]
# **2. Was Turing right?** Let v spread as fast as u. Run a dish of 120x80 for 2,000
# generations, and use `values("v")` to find the most v in any cell.

# %% tags=["solution"]
# He was. With no difference in speed, v dies out, as it did in the tube.
even = seeded(Dish.with_params(v_spread=0.16), 120, 80).step(2000)
assert even.values("v").max() < 0.001

# %% [markdown]
# **3. Too fast.** Give `Ink` a `spread` of 0.3, and run the drop of ink for 40
# generations. What is the lowest value on the board? Work out by hand what happens to
# the middle cell in the first step, and find the highest `spread` that is safe.

# %% tags=["solution"]
# The middle cell gives 0.3 of its ink to each of four neighbours, which is more than it
# has. The error then grows in every step. A cell can give away at most a quarter to each.
for spread in (0.3, 0.25):
    glass = Controller(Ink.with_params(spread=spread), 31, 21)
    glass[15, 10] = 50.0
    lowest = glass.step(40).values().min()
    print(f"With a spread of {spread}, the lowest value is {lowest:,.0f}.")
    assert (lowest < 0) == (spread > 0.25)

# %% [markdown]
# **4. A map of patterns.** Write a subclass of `Dish` whose `kill` is a property that
# depends on `self.x`. Let it rise from 0.056 at the left of a 300x60 dish to 0.068 at
# the right. Run it for 4,000 generations. On which side does v fill the dish?


# %% tags=["solution"]
class Gradient(Dish):
    @property
    def kill(self) -> float:  # type: ignore[override]
        return 0.056 + 0.012 * self.x / 300


# It fills the left, where least is killed. Stripes grow only in a band in the middle.
chart = seeded(Gradient, 300, 60).step(4000)
assert chart.values("v")[:, :100].mean() > 3 * chart.values("v")[:, 200:].mean()
chart
