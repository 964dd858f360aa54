# %% [markdown]
# # Reaction and diffusion
#
# In 1952, Alan Turing suggested how an animal could get its spots: from two chemicals
# that react with each other as they spread. In this tutorial you will build such a
# system one part at a time, and end by growing coral in a big dish.
#
# You need [Write your own rule](own_rule.ipynb), the records, properties and `super()`
# of [Beyond Life](beyond_life.ipynb), and
# [Neighbours and edges](neighbours_and_edges.ipynb). We also use arrays and
# `FastController` from [Make it fast](make_it_fast.ipynb), but the reminders here are
# enough if you have not read it. In Python, you need functions, loops, lists and
# f-strings. You do not need any chemistry.
#
# ## Diffusion
#
# A drop of ink spreads in water, because more ink leaves a crowded place than comes
# back to it. This is called *diffusion*.
#
# In our model, the state of a cell is the amount of ink in it. That can be any float,
# so we cannot list the states. We only say which one is `blank`. The *von Neumann*
# neighbourhood is the four cells that share a side with this one.
#
# Each neighbour gives a cell a share of the difference between them, and `spread` says
# how big that share is. Suppose that a cell has 10 and its neighbour has 30. The
# difference is 20, so with a `spread` of 0.2 the cell gains 4. If the neighbour has
# less than the cell, the difference is negative, and the cell loses ink.

# %% alt="A round blot of ink that is strongest in the middle and fades towards its edge."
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
# We put 50 units of ink in one cell, and after 20 generations they have spread into a
# round blot. We wrote no code for drawing, because a board of numbers is shaded by
# value.
#
# Whatever one cell gains, its neighbour loses, so the total should still be 50.
# `values()` returns all the states as a NumPy *array*, which is a grid of numbers. An
# array has methods such as `sum`, `min` and `max`. In an f-string, `:.2f` shows a number
# with two digits after the point.

# %%
amounts = glass.values()
print(f"The total is {amounts.sum():.2f}.")
print(f"The fullest cell has {amounts.max():.2f}.")

# %% [markdown]
# ## Two chemicals in one state
#
# Diffusion alone wipes every pattern out. To make a pattern we need two chemicals, which
# by custom are called u and v. Think of u as food, and of v as something that lives on
# that food.
#
# A cell has just one state, so we put both amounts in a *record*, with a field for each.
# `@frozen` makes the record *immutable*: it cannot be changed once it is made, so a rule
# must return another one. Unless we say otherwise, a mixture is full of food and has no
# v in it.

# %%
from attrs import frozen


@frozen
class Mixture:
    u: float = 1.0
    v: float = 0.0


print(Mixture())
print(Mixture(u=0.5, v=0.25))

# %% [markdown]
# ## The reaction
#
# Peter Gray and Stephen Scott studied a reaction in which three things happen in every
# step.
#
# 1. Where one u meets two v, the u turns into v. The more there is of each, the more
#    often they meet, so the amount that changes is `u * v * v`.
# 2. Fresh u is fed in. The amount is `feed * (1 - u)`, so the feeding stops when u has
#    reached 1.
# 3. Some v is drained away. The amount is `(feed + kill) * v`.
#
# The numbers `feed` and `kill` are the *parameters* of the rule: class attributes that
# we can adjust. Here is the reaction, with no diffusion yet. A cell does not look at its
# neighbours, so it is like a closed test tube.


# %%
class Tube(StateCell[Mixture]):
    blank = Mixture()
    feed = 0.0545
    kill = 0.062

    def next_state(self) -> Mixture:
        u = self.state.u
        v = self.state.v
        reaction = u * v * v
        fed = self.feed * (1 - u)
        drained = (self.feed + self.kill) * v
        return Mixture(u - reaction + fed, v + reaction - drained)


# %% [markdown]
# Let us run a board that has just one cell. `run` steps the board and returns its
# history, and `plot` draws that history. For states like these, there is a line for the
# mean of each field.

# %% alt="Two lines. After a small rise, v falls to 0, while u dips and then climbs to 1."
from automata import plot

tube = Controller(Tube, 1, 1)
tube[0, 0] = Mixture(u=0.5, v=0.25)
history = tube.run(400)
ax = plot(history)

# %% [markdown]
# At first v grows a little. But it eats the food faster than the food comes in, so in
# the end it starves, and u goes back to 1. In this test tube, v cannot last.
#
# ## Both together
#
# Next we let the chemicals spread. `Dish` is a subclass of `Tube`, so it inherits `feed`
# and `kill`. It overrides `next_state`, and calls `super().next_state()` to get the
# result of the reaction from its parent class. Then it adds the flow of each chemical,
# just as `Ink` did.
#
# Turing's insight was that the two chemicals must spread *at different speeds*. Here, u
# spreads twice as fast as v. So a patch of v stays together, while it draws in food from
# all round it, and leaves little for a rival close by.
#
# The property `colour` is only for the picture. It turns the amount of v into a `level`
# from 0 to 50, and then into amounts of red, green and blue.

# %%
from automata import Colour


class Dish(Tube):
    neighbourhood = von_neumann()
    u_spread = 0.16
    v_spread = 0.08

    def next_state(self) -> Mixture:
        u_flow = 0.0
        v_flow = 0.0
        for neighbour in self.neighbours:
            u_flow += neighbour.state.u - self.state.u
            v_flow += neighbour.state.v - self.state.v
        reacted = super().next_state()
        u = reacted.u + self.u_spread * u_flow
        v = reacted.v + self.v_spread * v_flow
        return Mixture(u, v)

    @property
    def colour(self) -> Colour:
        """Deep blue where there is no v, and coral pink where there is a lot."""
        level = round(50 * self.state.v / 0.35)
        level = max(level, 0)
        level = min(level, 50)
        red = 5 + 5 * level
        green = 40 + 2 * level
        blue = 80 + level
        return (red, green, blue)


# %% [markdown]
# We start with a square drop of 8 by 8 cells, which hold the same mixture as the tube
# did. Multiplying a list by a number repeats its items, and `place` takes a list of
# rows. This box takes several seconds in a browser.

# %% alt="A pink ring with a darker middle, in a dish of deep blue."
one_row = [Mixture(u=0.5, v=0.25)] * 8
drop = [one_row] * 8

small = Controller(Dish, 32, 24).place(drop)
small.step(500)

# %% [markdown]
# This time v has survived, and the drop has grown into a ring. The middle has starved,
# as the tube did, but the rim is fed from outside.
#
# ## A bigger dish
#
# To see a real pattern, we need a dish with 25 times as many cells, and we must run it
# for 14 times as many generations. With cell objects, you would wait 350 times as long
# as you just did. So we change one word. `FastController` runs the same class on arrays,
# which is much quicker.
#
# Before we trust it, let us test it on the small dish. A `snapshot` is a copy of all the
# states of a board, and `assert` stops the program with an error if its condition is
# false.

# %%
from automata import FastController

quick = FastController(Dish, 32, 24).place(drop)
quick.step(500)
assert quick.snapshot() == small.snapshot()
print("The two dishes agree in every digit of every cell.")

# %% [markdown]
# The next function makes a dish of any size, and scatters some drops in it. The dish is
# a *torus*, so a pattern that grows over one edge comes back at the opposite edge.
#
# `dish.rng.randrange(width)` picks a random column. The seed is fixed, so the drops land
# in the same places every time. The type `type[Dish]` says that `rule` is a class:
# either `Dish` or one of its subclasses.


# %% alt="A dark blue dish with a few small square drops scattered over it."
def dish_of(rule: type[Dish], width: int, height: int) -> Controller[Dish]:
    """Return a dish with one drop, and one more for every 3,000 cells."""
    dish = FastController(rule, width, height, boundary="torus", seed=3)
    drops = 1 + width * height // 3000
    for _ in range(drops):
        x = dish.rng.randrange(width)
        y = dish.rng.randrange(height)
        dish.place(drop, at=(x, y))
    return dish


reef = dish_of(Dish, 160, 120)
reef

# %% [markdown]
# The drops grow slowly, so we jump ahead by 2,000 generations. This box and the next
# one each take several seconds in a browser.

# %% alt="Pink rings have grown from the drops, and have buckled into lobes."
reef.step(2000)

# %% [markdown]
# Each ring buckles as it grows, and the buckles turn into branches. A branch stops when
# it comes near another one, because there is not enough food between them. In the end
# they fill the dish, and it looks much like a brain coral.

# %% alt="A maze of winding pink stripes, all of the same width, fills the blue dish."
reef.step(5000)

# %% [markdown]
# No line of the rule mentions a stripe, or says how wide one should be. Press Play under
# the dish, and move the sliders for `feed` and `kill` a little to see the pattern
# change. (On your own computer, `play(reef)` opens the same controls in a window.)
#
# ## Exercises
#
# Most of these take a few seconds to run.
#
# ### 1. Less food
#
# `Dish.with_params(kill=0.06)` returns a version of `Dish` that has a different `kill`.
# In the same way, make a class called `Hungry` whose `feed` is 0.03, and run it. What
# does it grow? Set `grows` to `"stripes"`, `"spots"` or `"nothing"`.

# %% [markdown] tags=["starter"]
# ```python
# Hungry = Dish  # Give it less food.
# grows = "?"
#
# dish_of(Hungry, 90, 60).step(4000)
# ```

# %% [markdown] tags=["hint"]
# Call `Dish.with_params` with `feed=` in place of `kill=`. Run it and look at the
# dish before you choose your word.

# %% tags=["solution"]
Hungry = Dish.with_params(feed=0.03)
grows = "spots"  # They divide, as living cells do, until they fill the dish.

dish_of(Hungry, 90, 60).step(4000)

# %% tags=["check"]
assert isinstance(Hungry, type), (
    "Hungry should be the class that with_params returns, and not a dish or a cell."
)
assert issubclass(Hungry, Dish), "Hungry should be made from Dish, so that it spreads."
sample = Controller(Hungry, 1, 1)[0, 0]
assert abs(sample.feed - 0.03) < 1e-9, (
    f"The feed of Hungry should be 0.03, but it is {sample.feed}."
)
assert abs(sample.kill - 0.062) < 1e-9, (
    f"Change only the feed. The kill should stay at 0.062, but it is {sample.kill}."
)
word = str(grows).strip().lower()
assert word in ("stripes", "spots", "nothing"), (
    f'Set grows to "stripes", "spots" or "nothing". Yours is {grows!r}.'
)
assert word == "spots", f"The answer is not {word!r}. Run it, and look at the dish."

# %% [markdown]
# ### 2. Was Turing right?
#
# Does v really have to spread more slowly than u? Finish the function `most_v`. It
# should make a dish of 60 by 40 whose rule has the given `v_spread`, run it for 1,000
# generations, and return the largest amount of v in any cell. For a board of records,
# `values("v")` gives the array of just that field.
#
# The starter tries our usual 0.08, and then 0.16, which is as fast as u.

# %% [markdown] tags=["starter"]
# ```python
# def most_v(v_spread: float) -> float:
#     dish = dish_of(Dish, 60, 40)  # Use a rule that has this v_spread.
#     # Run the dish.
#     return 0.0  # Return the largest v.
#
#
# print(f"When v is slower than u: {most_v(0.08):.3f}")
# print(f"When v is as fast as u: {most_v(0.16):.3f}")
# ```

# %% [markdown] tags=["hint"]
# The rule is `Dish.with_params(v_spread=v_spread)`. An array's `max()` method returns
# its largest number.


# %% tags=["solution"]
def most_v(v_spread: float) -> float:
    rule = Dish.with_params(v_spread=v_spread)
    dish = dish_of(rule, 60, 40)
    dish.step(1000)
    return float(dish.values("v").max())


# Turing was right. With no difference in speed, v dies out, as it did in the tube.
print(f"When v is slower than u: {most_v(0.08):.3f}")
print(f"When v is as fast as u: {most_v(0.16):.3f}")

# %% tags=["check"]
from numbers import Real

for speed in (0.08, 0.16):
    returned: object = most_v(speed)
    assert returned is not None, "most_v returns None. It should return the largest v."
    assert isinstance(returned, Real), (
        f"most_v should return one number, not a value of type {type(returned).__name__}."
    )
    trial = dish_of(Dish.with_params(v_spread=speed), 60, 40).step(1000)
    assert abs(returned - trial.values("v").max()) < 0.005, (
        f"most_v({speed}) returns {returned:.3f}. That is not the largest v after 1,000 "
        f"generations of a rule whose v_spread is {speed}."
    )

# %% [markdown]
# ### 3. Too fast
#
# An amount of ink can never be negative, but our model does not know that. Give `Ink` a
# `spread` of 0.3, and run the drop for 40 generations. Set `lowest` to the lowest value
# on the board.
#
# To see what went wrong, work out on paper what happens to the middle cell in the first
# step. Then set `safe_spread` to the highest `spread` at which that cell cannot go below
# zero.

# %% [markdown] tags=["starter"]
# ```python
# jar = Controller(Ink, 31, 21)  # Use a spread of 0.3.
# jar[15, 10] = 50.0
# jar.step(40)
#
# lowest = 0.0
# safe_spread = 0.0
# print("The lowest value is", lowest)
# jar
# ```

# %% [markdown] tags=["hint"]
# An array has a `min()` method. In the first step, the middle cell gives `spread` times
# its ink to each of its four neighbours. At what `spread` does it give away all that it
# has?

# %% tags=["solution"]
jar = Controller(Ink.with_params(spread=0.3), 31, 21)
jar[15, 10] = 50.0
jar.step(40)

# The middle cell has 50, and gives 15 to each of four neighbours, which leaves it with
# -10. The error then grows. A cell can give each neighbour a quarter at most.
lowest = jar.values().min()
safe_spread = 0.25
print("The lowest value is", lowest)
jar

# %% tags=["check"]
from numbers import Real

for label, number in {"lowest": lowest, "safe_spread": safe_spread}.items():
    assert not callable(number), f"{label} is a method. Call it, with brackets."
    assert isinstance(number, Real), (
        f"{label} should be one number, not a value of type {type(number).__name__}."
    )
unstable = Controller(Ink.with_params(spread=0.3), 31, 21)
unstable[15, 10] = 50.0
assert abs(lowest / unstable.step(40).values().min() - 1) < 0.01, (
    f"Your lowest is {lowest:,.2f}. That is not the lowest value after 40 generations "
    "with a spread of 0.3."
)
left_over = 50 - 4 * 50 * safe_spread
assert left_over > -1e-9, (
    f"A spread of {safe_spread} is not safe: it leaves the middle cell with {left_over:g}."
)
assert left_over < 1e-9, (
    f"A spread of {safe_spread} leaves the middle cell with {left_over:g}, "
    "so a higher one is safe too."
)

# %% [markdown]
# ### 4. A map of patterns
#
# A property can take the place of a parameter, and give each cell a value of its own.
# Finish the class `Gradient`, so that its `kill` depends on the column, `self.x`. It
# should be 0.056 at the left edge of a dish that is 200 cells wide, and rise evenly to
# 0.068 at the right edge.
#
# Run it. On which side does v fill the dish? Set `full_side` to `"left"` or `"right"`.

# %% [markdown] tags=["starter"]
# ```python
# class Gradient(Dish):
#     @property
#     def kill(self) -> float:
#         return 0.062  # Make this depend on self.x.
#
#
# full_side = "?"
#
# dish_of(Gradient, 200, 45).step(3000)
# ```

# %% [markdown] tags=["hint"]
# `self.x / 200` goes from 0 at the left edge to nearly 1 at the right edge. Over that
# distance, `kill` has to rise by 0.012.


# %% tags=["solution"]
class Gradient(Dish):
    @property
    def kill(self) -> float:  # type: ignore[override]
        return 0.056 + 0.012 * self.x / 200


# v fills the side where least of it is killed. Stripes grow only in a band in between.
full_side = "left"

dish_of(Gradient, 200, 45).step(3000)

# %% tags=["check"]
assert issubclass(Gradient, Dish), "Gradient should be a subclass of Dish."
strip = Controller(Gradient, 200, 3)
for column, line in [(0, 0), (199, 0), (100, 1), (50, 2), (150, 2)]:
    kill: object = strip[column, line].kill
    assert not callable(kill), "kill is a method. Write @property on the line above it."
    assert isinstance(kill, float), f"kill should return a float, not {kill!r}."
    wanted = 0.056 + 0.012 * column / 200
    assert abs(kill - wanted) < 0.0001, (
        f"In column {column}, kill should be about {wanted:.3f}, but yours is {kill:.4f}. "
        "It should rise evenly from 0.056 to 0.068, over the 200 columns."
    )
side = str(full_side).strip().lower()
assert side in ("left", "right"), (
    f'Set full_side to "left" or "right". Yours is {full_side!r}.'
)
assert side == "left", "Look at the dish again. Pink is v, and deep blue is no v."

# %% [markdown]
# ## Where next
#
# You have changed parameters by hand, one run at a time.
# [Run an experiment](run_an_experiment.ipynb) shows how to try many values at once, and
# how to report what you find. For more rules whose states are floats, see Lenia and
# Waves in [the gallery](../gallery.md).
