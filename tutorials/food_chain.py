# %% [markdown]
# # A longer food chain
#
# In this tutorial you will make the ocean richer in three ways. You will give each shark
# a memory of its own, add orcas that hunt the sharks, and bring summer and winter to the
# water.
#
# You need [A species of your own](wator_species.ipynb), for hooks and overriding. We
# also use fields and `super()`, from [Beyond Life](beyond_life.ipynb), with a reminder
# of each. The last part uses list comprehensions. It also uses a sine wave, and tells
# you what you need to know about it.
#
# ## Something to remember
#
# A biologist wants to tag some sharks, and count the meals of each one. A class
# attribute, such as `breed_age`, cannot hold that count, because all the sharks share
# it. We need a *field*: a value that each instance has for itself, like `age` and
# `energy`.
#
# To add a field, give it a type and a starting value, and put `@frozen`, from the attrs
# library, above the class. The subclass keeps the fields of its parent too.

# %%
from attrs import frozen

from automata import Fish, Shark, WaTor


@frozen
class Tagged(Shark):
    meals: int = 0


print(Tagged())
print(Tagged(meals=5))

# %% [markdown]
# A creature is immutable, which means that its fields never change. So we cannot write
# `shark.meals += 1`. Instead, `replace` makes a copy with new values for the fields
# that you name.

# %%
before = Tagged()
after = before.replace(meals=before.meals + 1)
print(before)
print(after)

# %% [markdown]
# ## Add to what the parent does
#
# Nothing counts the meals yet. For that there is another hook, `fed`. When a creature
# eats, its `tick` calls `fed(meal)`, which returns a copy of the creature as it is after
# the meal. That copy takes the creature's place in the ocean.
#
# `Shark` already has a `fed`, which adds the energy of the meal. If we simply overrode
# it, our sharks would get no energy from their food. So our method first calls
# `super().fed(meal)`, which runs the parent's method. Then it adds one to the count in
# the copy that comes back.
#
# The type `Self` means "an instance of this same class".

# %%
from typing import Self

from automata import AgentCell


@frozen
class Counting(Shark):
    meals: int = 0

    def fed(self, meal: AgentCell) -> Self:
        full = super().fed(meal)
        return full.replace(meals=self.meals + 1)


reef = WaTor(12, 8, {Fish: 20, Counting: 5}, seed=1).step(6)
for shark in reef.agents(Counting):
    print(shark)

# %% [markdown]
# Each shark carries its own count wherever it swims.
#
# ## A third species
#
# A *food chain* is a list of who eats whom. Ours has two links, fish and sharks. The
# third will be the orca, or killer whale, which hunts sharks.
#
# An orca gets hungry just as a shark does, so we make `Orca` a subclass of `Shark`. It
# breeds slowly, and it can go for a long time between meals.
#
# There is a catch. To Python, every orca is now a shark, so `isinstance(other, Shark)`
# is true for another orca. We have to say that orcas do not eat each other.


# %% alt="Blue fish and orange sharks scattered over the ocean, with six pink orcas."
class Orca(Shark):
    symbol = "O"
    colour = "#cc3377"
    breed_age = 50
    birth_energy = 40
    energy_per_fish = 2  # This is for each meal, though its meals are sharks.

    def eats(self, other: AgentCell) -> bool:
        return isinstance(other, Shark) and not isinstance(other, Orca)


ocean = WaTor(40, 30, {Fish: 360, Shark: 60, Orca: 6}, seed=2)
ocean

# %% [markdown]
# Can all three kinds live together? Let us count them for 200 generations, which takes
# a few seconds.
#
# There are hundreds of fish and only a few orcas, so on an ordinary plot the orcas would
# be a flat line at the bottom. We use a *logarithmic scale*, on which 10, 100 and 1,000
# are evenly spaced.

# %% alt="Three curves that never reach zero: many fish, fewer sharks and about ten orcas."
from automata import plot

ax = plot(ocean.run(200))
ax.set_yscale("log")

# %% [markdown]
# All three kinds are still there after 200 generations, but the balance is delicate.
# Change the seed of the ocean, and run both boxes again. With seed 3 the orcas die out.
# With seed 1 the sharks die out, and then the orcas starve.
#
# ## Seasons
#
# A creature knows the time, which is `self.generation`. It also knows where it is, from
# `self.x` and `self.y`. That is enough to make a climate.
#
# We need a number that rises and falls smoothly, and the sine function gives us one.
# `tau` is 2π, which is one whole turn of a circle. As `part` goes from 0 to 1,
# `sin(tau * part)` goes from 0 up to 1, down to -1, and back to 0. Then it repeats.

# %%
from math import sin, tau

for part in [0, 0.25, 0.5, 0.75]:
    print(part, round(sin(tau * part)))

# %% [markdown]
# We use two of these waves. The first, `season`, goes round once in a year of 100
# generations. The second, `latitude`, goes round once from the top of the ocean to the
# bottom. It is positive in the top half, which is the north, and negative in the south.
#
# Multiply them, and the result is positive when both have the same sign. So one half of
# the ocean is warm while the other is cold. The last line of the function changes the
# range, which is -1 to 1, into 0 to 1.

# %% alt="Two waves of temperature. The north is warmest when the south is coldest."
YEAR = 100  # The number of generations in a year.
ROWS = 30  # The height of the ocean.


def temperature(generation: int, y: int) -> float:
    """Return how warm a row is, from 0 for the coldest to 1 for the warmest."""
    season = sin(tau * generation / YEAR)
    latitude = sin(tau * y / ROWS)
    return (1 + season * latitude) / 2


times = list(range(2 * YEAR))
north = [temperature(time, 7) for time in times]
south = [temperature(time, 22) for time in times]
ax = plot({"generation": times, "north": north, "south": south}, against="generation")

# %% [markdown]
# As you see, `plot` can also draw a dictionary of lists, and `against` names the list
# that goes along the bottom. These curves are the temperatures of rows 7 and 22. It is
# summer in the north in generation 25, and summer in the south in generation 75.
#
# Now let the fish feel the cold. When a creature moves, its `tick` calls the hook
# `breeds(age)` to ask whether it is old enough to breed. The usual answer is
# `age >= self.breed_age`. Our fish waits up to 8 turns longer, and the colder the water
# is, the longer it waits.


# %%
class SeasonalFish(Fish):
    cold_delay = 8

    def breeds(self, age: int) -> bool:
        cold = 1 - temperature(self.generation, self.y)
        return age >= self.breed_age + self.cold_delay * cold


# %% [markdown]
# To see the effect of the climate by itself, leave out the sharks. Scatter 30 fish, and
# look at them in generation 25.

# %% alt="Fish crowd the top half of the ocean, and are thinly spread in the bottom half."
summer = WaTor(40, ROWS, {SeasonalFish: 30}, seed=1)
summer.step(25)

# %% [markdown]
# The north is crowded, and the south still has room. Now let an empty ocean wait for
# half a year before the fish arrive. In generation 75, it is the south that is crowded.

# %% alt="Fish crowd the bottom half of the ocean, and are thinly spread in the top half."
winter = WaTor(40, ROWS, {SeasonalFish: 0}, seed=1).step(50)
winter.scatter(SeasonalFish, 30)
winter.step(25)

# %% [markdown]
# Orcas and seasonal fish also come with the package, and you can watch them in
# [the gallery](../gallery.md).
#
# ## Exercises
#
# ### 1. A family tree
#
# Finish the class `Heir`. It is a fish with a field `depth`, which says how many
# ancestors it has, and which starts at 0. The young of an heir is an `Heir` whose depth
# is one greater than its parent's. Like any newborn, it has an age of 0.

# %% [markdown] tags=["starter"]
# ```python
# @frozen
# class Heir(Fish):
#     symbol = "h"
#     # Add the field, and override the hook that makes a newborn.
#
#
# family = WaTor(20, 15, {Heir: 1}, seed=1).step(4)
# for heir in family.agents(Heir):
#     print(heir)  # The four depths should be 0, 1, 1 and 2, in any order.
# ```

# %% [markdown] tags=["hint"]
# A field needs a type, as in `meals: int = 0`. The hook is `young(self)`, and
# `Heir(depth=7)` makes a newborn with a depth of 7.


# %% tags=["solution"]
@frozen
class Heir(Fish):
    symbol = "h"
    depth: int = 0

    def young(self) -> AgentCell:
        return Heir(depth=self.depth + 1)


family = WaTor(20, 15, {Heir: 1}, seed=1).step(4)
for heir in family.agents(Heir):
    print(heir)

# %% tags=["check"]
from attrs import NOTHING, fields_dict

from automata import Fish, WaTor

assert issubclass(Heir, Fish), "Heir should be a subclass of Fish."
assert "depth" in fields_dict(Heir), (
    "Heir has no field called depth. A field needs a type and a starting value, and "
    "the class needs @frozen above it."
)
assert fields_dict(Heir)["depth"].default is not NOTHING, (
    "The field depth has no starting value. Give it one, after its type."
)
assert Heir().depth == 0, f"The depth should start at 0, not at {Heir().depth!r}."
for parent_depth in (0, 1, 5):
    cradle = WaTor(5, 3, {}, seed=1)
    cradle[2, 1] = Heir(age=1, depth=parent_depth)
    newborn = cradle.step()[2, 1]
    assert isinstance(newborn, Heir), (
        f"An heir that breeds should leave an Heir behind, but yours leaves {newborn!r}."
    )
    assert newborn.depth == parent_depth + 1, (
        f"The young of an heir of depth {parent_depth} should have a depth of "
        f"{parent_depth + 1}, but yours has {newborn.depth!r}. The hook young should "
        "work it out from the parent's depth."
    )
    assert newborn.age == 0, (
        f"A newborn should have an age of 0, but yours has {newborn.age}. Is it a copy "
        "of its parent?"
    )

# %% [markdown]
# ### 2. A poisonous fish
#
# A `Puffer` is a poisonous fish. Finish the class `Careless`, a shark whose energy drops
# to 0 when it eats a puffer, so that it dies on its next turn. Any other meal feeds it
# just as it would feed an ordinary shark.

# %% [markdown] tags=["starter"]
# ```python
# class Puffer(Fish):
#     symbol = "p"
#
#
# class Careless(Shark):
#     def fed(self, meal: AgentCell) -> Self:
#         return self  # Your code goes here.
#
#
# tank = WaTor(2, 1, {Puffer: 1, Careless: 1})
# print(tank.step().agents())  # You should see one shark, with no energy.
# print(tank.step().agents())  # You should see an empty list.
# ```

# %% [markdown] tags=["hint"]
# Use `isinstance` to find out whether the meal is a puffer. If it is, return a copy that
# you make with `replace`. If it is not, let the parent class do the work.


# %% tags=["solution"]
class Puffer(Fish):
    symbol = "p"


class Careless(Shark):
    def fed(self, meal: AgentCell) -> Self:
        if isinstance(meal, Puffer):
            return self.replace(energy=0)
        return super().fed(meal)


tank = WaTor(2, 1, {Puffer: 1, Careless: 1})
print(tank.step().agents())
print(tank.step().agents())

# %% tags=["check"]
from automata import Fish, Shark, WaTor

assert issubclass(Puffer, Fish), "Puffer should be a subclass of Fish."
assert issubclass(Careless, Shark), "Careless should be a subclass of Shark."
for dish, dish_kind in [
    ("a puffer", Puffer),
    ("an ordinary fish", Fish),
    ("a cod (a new kind of fish that the check made)", type("Cod", (Fish,), {})),
]:
    for energy_before in (2, 9):
        bowl = WaTor(2, 1, {}, seed=1)
        bowl[0, 0], bowl[1, 0] = Careless(age=4, energy=energy_before), dish_kind()
        diner = bowl.agents(Careless)[0].fed(bowl[1, 0])
        assert isinstance(diner, Careless), (
            f"After {dish}, fed should return a Careless, but it returns {diner!r}."
        )
        energy_after = 0 if dish_kind is Puffer else energy_before + 1
        assert diner.energy == energy_after, (
            f"A shark with an energy of {energy_before} eats {dish}. Its energy should "
            f"then be {energy_after}, but yours has {diner.energy}."
        )
        assert diner.age == 4, (
            f"A meal should not change the shark's age, but {dish} changes it from 4 to "
            f"{diner.age}."
        )

# %% [markdown]
# ### 3. A breeding season
#
# Finish the class `Spawner`. It is a fish that breeds only in the first 20 generations
# of every year of 100: in generations 0 to 19, 100 to 119, and so on. Even then, it must
# be old enough, like any other fish.

# %% [markdown] tags=["starter"]
# ```python
# class Spawner(Fish):
#     def breeds(self, age: int) -> bool:
#         return True  # Your rule goes here.
#
#
# bay = WaTor(20, 15, {Spawner: 0}, seed=1).step(90)
# bay.scatter(Spawner, 1)
# ax = plot(bay.run(20))  # The line should stay flat until generation 100.
# ```

# %% [markdown] tags=["hint"]
# `self.generation % 100` is the remainder after dividing by 100, so it says how far the
# year has gone. `super().breeds(age)` says whether the fish is old enough.


# %% tags=["solution"]
class Spawner(Fish):
    def breeds(self, age: int) -> bool:
        in_season = self.generation % 100 < 20
        return in_season and super().breeds(age)


bay = WaTor(20, 15, {Spawner: 0}, seed=1).step(90)
bay.scatter(Spawner, 1)
ax = plot(bay.run(20))

# %% tags=["check"]
from automata import Fish, WaTor

assert issubclass(Spawner, Fish), "Spawner should be a subclass of Fish."
for moment in (0, 19, 20, 60, 99, 100, 119, 120, 205):
    cove = WaTor(3, 2, {}, seed=1).step(moment)
    is_the_season = moment % 100 < 20
    for turns in (1, 2, 30):
        cove[0, 0] = Spawner(age=turns - 1)  # tick asks about the age after this turn.
        reply = cove.agents(Spawner)[0].breeds(turns)
        claim = f"In generation {moment}, your breeds({turns}) returns {reply!r}"
        if is_the_season:
            assert bool(reply) == (turns >= 2), (
                f"{claim}. That generation is in the season, when a spawner breeds if "
                "the argument age (not self.age) is at least its breed_age."
            )
        else:
            assert not reply, f"{claim}, but that generation is not in the season."

# %% [markdown]
# ## Where next
#
# In the plain ocean, the numbers of fish and sharks rise and fall in waves. In
# [Measure an ecosystem](measure_an_ecosystem.ipynb), you will find out how long those
# waves are.
