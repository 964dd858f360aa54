# %% [markdown]
# # Fish and sharks
#
# *Wa-Tor* is a planet that is all ocean. Its fish swim about and breed, and its sharks
# eat the fish. A. K. Dewdney described it in 1984, and ours is a variation on his rules.
# In this tutorial you will learn the rules, read a creature's plans with Python's
# `match` statement, plot the populations, and see what happens when sharks breed faster.
#
# You need [Write your own rule](own_rule.ipynb), for classes, instances and
# attributes, and [Things that move](things_that_move.ipynb), for agents, tick results
# and `isinstance`. You also need functions, `for` loops, lists, dictionaries and
# f-strings. You need not have seen `match` before, and you will not write a class.
#
# ## The ocean
#
# `WaTor` is a controller for agents. It has three kinds of agent, and each kind is a
# class: dark `Water`, blue `Fish` and orange `Shark`.
#
# This ocean is 40 cells wide and 30 high. The dictionary says how many of each kind to
# scatter over it, and the rest is water. The `seed` fixes the random choices, so your
# ocean will be the same as ours.

# %% alt="A dark ocean with many blue fish and a few orange sharks scattered over it."
from automata import Fish, Shark, WaTor

ocean = WaTor(40, 30, {Fish: 360, Shark: 60}, seed=2)
ocean

# %% [markdown]
# In each generation every creature takes one turn, in a shuffled order. A creature has
# eight neighbours, and these are its rules.
#
# - A **fish** moves to a neighbour that is water, if it has one.
# - A **shark** first loses one unit of energy, and it dies if none is left. Otherwise,
#   it moves onto a neighbouring fish and eats it, which gives it energy. If there is no
#   fish beside it, it moves into water.
# - A creature that moves, and is old enough, leaves a newborn behind.
#
# When there are several places to go, the creature picks one at random. The boundary is
# a torus, so whatever swims off one side comes back on the other.
#
# Here are the first 60 generations. The fish fill the ocean, and then the sharks eat
# nearly all of them. Watch what happens to the sharks after that.

# %% alt="Fish fill the ocean. Sharks eat most of them and starve, and the fish come back."
from automata import animate

animate(ocean, generations=60, scale=8)

# %% [markdown]
# ## One creature at a time
#
# The rules are easier to see in a small ocean. The empty dictionary, `{}`, asks for
# nothing but water. `place` then takes a text picture, with `f` for a fish, `S` for a
# shark and `.` for water.
#
# Here is one fish by itself. `agents()` lists every agent that is not water.

# %%
pond = WaTor(5, 3, {}, seed=1).place("f")
for _ in range(3):
    print("Generation", pond.generation, pond.agents())
    pond.step()

# %% [markdown]
# The fish has a field, `age`, which counts its turns. A fish is old enough to breed at
# 2, so in generation 2 there are two fish. Breeding sets the parent's `age` back to 0.
#
# A shark has a second field, `energy`. Here is one with nothing to eat.

# %%
pond = WaTor(5, 3, {}, seed=1).place("S")
for _ in range(4):
    print("Generation", pond.generation, pond.agents())
    pond.step()

# %% [markdown]
# It is born with 3 units of energy, so it starves on its third turn.
#
# ## Ask a creature what it will do
#
# Now put a shark next to a fish.

# %%
pool = WaTor(5, 3, {}, seed=1).place("S f")
print(pool)

# %% [markdown]
# `pool[1, 1]` is the shark. Its `tick` method returns a tick result, which says what
# the shark wants to do with its turn. A tick result is always an instance of one of
# three classes: `Stay`, `Move` or `Die`.

# %%
print(pool[1, 1].tick())

# %% [markdown]
# This one is a `Move`, and a `Move` has three attributes that matter here.
#
# | Attribute | What it holds | In this result |
# | --- | --- | --- |
# | `to` | The cell that the creature moves onto. | The fish, which will be eaten. |
# | `cell` | The creature as it will be after the move. | The shark, one turn older. |
# | `leave` | What it leaves behind. | `None`, which means water. |
#
# When a creature breeds, `leave` is its newborn. When it only swims, `leave` is the
# `Water` that it changes places with.
#
# Let us turn a tick result into words. We must find out which class it belongs to, and
# you already know one way to do that: `isinstance`.

# %%
from automata import Die, Move, Stay, TickResult


def verb(result: TickResult) -> str:
    """Return one word for a tick result."""
    if isinstance(result, Stay):
        return "stay"
    if isinstance(result, Move):
        return "move"
    return "die"


print("The shark would", verb(pool[1, 1].tick()))
print("The water would", verb(pool[0, 0].tick()))

# %% [markdown]
# ## The `match` statement
#
# Python has a statement that is made for choosing between cases like these. A **`match`
# statement** compares one value with several *patterns*, from the top down. It runs the
# code under the first `case` whose pattern fits, and skips all the others. (The word
# "pattern" is Python's own here. It has nothing to do with patterns of cells.)
#
# The simplest pattern is a plain value, which fits anything that is equal to it. The
# pattern `_` fits everything, so it does the job of `else`.


# %%
def meaning(symbol: str) -> str:
    """Return what a symbol in a text picture stands for."""
    match symbol:
        case "f":
            return "a fish"
        case "S":
            return "a shark"
        case _:
            return "something else"


print(meaning("S"))
print(meaning("?"))

# %% [markdown]
# ### Match a class
#
# A **class pattern** is the name of a class with brackets after it. `case Move():` fits
# any instance of `Move`, so it asks the same question as `isinstance(result, Move)`. It
# looks like a call, but it does not make a new `Move`. Do not leave out the brackets:
# without them it is not a class pattern.
#
# This function gives the same answers as `verb`.


# %%
def verb_by_match(result: TickResult) -> str:
    """Return one word for a tick result."""
    match result:
        case Stay():
            return "stay"
        case Move():
            return "move"
        case Die():
            return "die"


print("The shark would", verb_by_match(pool[1, 1].tick()))
print("The water would", verb_by_match(pool[0, 0].tick()))

# %% [markdown]
# ### Look inside
#
# Eating and swimming are both moves. To tell them apart, we must look at the attribute
# `to`. Inside the brackets of a class pattern, you can give a pattern for an attribute.
# Read `Move(to=Fish())` as "a `Move` whose `to` is a `Fish`".


# %%
def plan(result: TickResult) -> str:
    """Return a few words for a tick result."""
    match result:
        case Stay():
            return "stay"
        case Move(to=Fish()):
            return "eat a fish"
        case Move():
            return "swim"
        case Die():
            return "die"


print("The shark would", plan(pool[1, 1].tick()))
print("The fish would", plan(pool[2, 1].tick()))

# %% [markdown]
# The order of the cases matters. `Move()` fits every move, so it must come after
# `Move(to=Fish())`. Swap those two cases and run the box again: the shark will seem to
# be out for a swim.
#
# ### Keep a part
#
# A plain name in a pattern fits anything, and it becomes a variable that holds what it
# fitted. So `Move(to=target)` fits every move, and it also sets `target` to the move's
# `to`.

# %%
match pool[1, 1].tick():
    case Move(to=target):
        print("The shark wants to go to column", target.x, "of row", target.y)
    case _:
        print("The shark is going nowhere")

# %% [markdown]
# ### Asking is not doing
#
# We have asked the shark many times, and the fish is still there. An agent only says
# what it wants. The controller carries out the tick results, and it does so only when
# you call `step`. We step a copy here, so that you can still run the boxes above.

# %%
print("Before the step:")
print(pool)
print("After the step:")
print(pool.copy().step())

# %% [markdown]
# The fish got away! Its turn came first, and it swam out of reach. When the shark's turn
# came, the controller asked the shark again, and this time there was nothing to eat.
#
# ## Count the creatures
#
# Go back to the large ocean, and start it again. `run` steps an ocean just as `step`
# does, but it also counts each kind in every generation. It returns the counts as a
# *history*, which works like a dictionary of lists. Each list begins with generation 0.

# %%
ocean = WaTor(40, 30, {Fish: 360, Shark: 60}, seed=2)
history = ocean.run(120)
print("Fish at the start:", history["Fish"][0])
print("Fish in generation 10:", history["Fish"][10])

# %% [markdown]
# `plot` draws a history, with each kind in its own colour. (In a script on your own
# computer, follow it with `matplotlib.pyplot.show()`.)

# %% alt="The number of fish rises and falls in waves, and the sharks follow in smaller waves."
from automata import plot

ax = plot(history)

# %% [markdown]
# The numbers come in waves. When there are many fish, the sharks eat well and multiply.
# Then there are too many sharks, and the fish become scarce. The sharks starve, and so
# the fish can recover.
#
# ## Change the numbers
#
# The numbers in the rules are called *parameters*. Each one is an attribute of a class,
# so it is the same for every creature of that kind.

# %%
print("A fish breeds at", Fish.breed_age)
print("A shark breeds at", Shark.breed_age)
print("A shark is born with", Shark.birth_energy, "units of energy")
print("A meal gives it", Shark.energy_per_fish)

# %% [markdown]
# `with_params` returns a version of a class that has other numbers. The original class
# does not change.

# %%
eager = Shark.with_params(breed_age=6)
print(eager.breed_age, Shark.breed_age)

# %% [markdown]
# These eager sharks breed twice as fast. Will there be more sharks in the end, or fewer?
# Make a guess before you look at the plot.

# %% alt="The sharks climb in steps. The fish peak and fall to zero, and the sharks follow."
ocean = WaTor(40, 30, {Fish: 360, eager: 60}, seed=2)
ax = plot(ocean.run(40))

# %% [markdown]
# The sharks do better, but only for a while. They eat the last fish, and by generation
# 30 the ocean is empty. What is good for each shark can be bad for all of them.
#
# You can also change a parameter in the middle of a run, for one ocean alone, with
# `ocean.set_params(Shark, breed_age=6)`.
#
# ## Exercises
#
# ### 1. A long fast
#
# Use `with_params` to make a version of `Shark` called `hardy`. In an ocean with no
# fish, a newborn one should still be alive after 7 steps, and dead after 8.

# %% [markdown] tags=["starter"]
# ```python
# hardy = Shark.with_params(breed_age=12)  # Change the right parameter.
#
# desert = WaTor(7, 5, {hardy: 1})
# print(desert.run(9)["Shark"])
# ```

# %% [markdown] tags=["hint"]
# An ordinary shark is alive after 2 steps and dead after 3. Which of its parameters
# decides that?

# %% tags=["solution"]
hardy = Shark.with_params(birth_energy=8)

desert = WaTor(7, 5, {hardy: 1})
print(desert.run(9)["Shark"])

# %% tags=["check"]
from automata import Shark, WaTor

assert Shark in getattr(hardy, "__mro__", []), (
    f"hardy should be the class that Shark.with_params returns, but it is {hardy!r}."
)
fasting = WaTor(7, 5, {hardy: 1}, seed=1)
first_id = fasting.agents()[0].unique_id  # We follow this shark, and not its young.
for steps in range(1, 8):
    assert fasting.step().agent(first_id) is not None, (
        f"Your shark should live through 7 steps, but it dies in step {steps}. It "
        "needs to start its life with more energy."
    )
assert fasting.step().agent(first_id) is None, (
    "Your shark should be dead after 8 steps, but it is still alive. It starts its life "
    "with too much energy."
)

# %% [markdown]
# ### 2. Birth announcements
#
# Finish the function `news`, with a `match` statement. It takes a tick result and
# returns one of these texts.
#
# | Tick result | Text |
# | --- | --- |
# | A `Move` that leaves a fish behind | `"a fish is born"` |
# | A `Move` that leaves a shark behind | `"a shark is born"` |
# | A `Die` | `"a shark starves"` |
# | Anything else | `"no news"` |

# %% [markdown] tags=["starter"]
# ```python
# def news(result: TickResult) -> str:
#     match result:
#         # Add your cases here.
#         case _:
#             return "no news"
#
#
# nursery = WaTor(5, 3, {})
# nursery[2, 1] = Fish(age=1)  # It will breed on its next turn.
# print(news(nursery[2, 1].tick()))
# ```

# %% [markdown] tags=["hint"]
# `Move(to=Fish())` looks at where the creature goes. You need the same sort of pattern,
# for the attribute that holds what it leaves behind.


# %% tags=["solution"]
def news(result: TickResult) -> str:
    match result:
        case Move(leave=Fish()):
            return "a fish is born"
        case Move(leave=Shark()):
            return "a shark is born"
        case Die():
            return "a shark starves"
        case _:
            return "no news"


nursery = WaTor(5, 3, {})
nursery[2, 1] = Fish(age=1)  # It will breed on its next turn.
print(news(nursery[2, 1].tick()))

# %% tags=["check"]
from automata import Fish, Shark, Water, WaTor

for situation, creature, around, expected in [
    ("a fish that breeds", Fish(age=1), Water, "a fish is born"),
    ("a fish that only swims", Fish(), Water, "no news"),
    ("a fish that cannot move", Fish(age=1), Fish, "no news"),
    ("a shark that swims and breeds", Shark(age=11), Water, "a shark is born"),
    ("a shark that eats and breeds", Shark(age=11), Fish, "a shark is born"),
    ("a shark that only eats", Shark(), Fish, "no news"),
    ("a shark that only swims", Shark(), Water, "no news"),
    ("a shark that runs out of energy", Shark(energy=1), Water, "a shark starves"),
]:
    test_pool = WaTor(5, 3, {}, seed=1).place([[around] * 5] * 3)
    test_pool[2, 1] = creature
    wish = test_pool[2, 1].tick()
    got = news(wish)
    assert got == expected, (
        f"For {situation}, news should return {expected!r}, but it returns {got!r}. "
        f"Which of your cases fits this tick result, which the check gave it?\n{wish}"
    )

# %% [markdown]
# ### 3. The last fish
#
# Finish the function `last_fish`. It takes a history that began at generation 0, and
# returns the number of the first generation in which there are no fish. If the fish
# never die out, it returns `None`. Use it to find out when the eager sharks ate their
# last fish.

# %% [markdown] tags=["starter"]
# ```python
# from automata import History
#
#
# def last_fish(history: History) -> int | None:
#     counts = history["Fish"]
#     return None  # Search the list first.
#
#
# doomed = WaTor(40, 30, {Fish: 360, eager: 60}, seed=2)
# print(last_fish(doomed.run(40)))
# ```

# %% [markdown] tags=["hint"]
# `counts[10]` is the number of fish in generation 10. Loop over `range(len(counts))`,
# and return as soon as you find a 0. Return `None` only when the loop has ended.

# %% tags=["solution"]
from automata import History


def last_fish(history: History) -> int | None:
    counts = history["Fish"]
    for generation in range(len(counts)):
        if counts[generation] == 0:
            return generation
    return None


doomed = WaTor(40, 30, {Fish: 360, eager: 60}, seed=2)
print(last_fish(doomed.run(40)))

# %% tags=["check"]
from automata import WaTor

for picture, length in [("S f", 6), ("f S f", 2), ("S .", 4), ("f . .", 4), ("S f", 1)]:
    record = WaTor(len(picture.split()), 1, {}, seed=1).place(picture).run(length)
    fish_counts = list(record["Fish"])
    first_zero = fish_counts.index(0) if 0 in fish_counts else None
    claim = (
        f"The check made a history whose counts of fish are {fish_counts}. For that, "
        f"last_fish should return {first_zero}"
    )
    try:
        found = last_fish(record)
    except Exception as error:
        error.add_note(f"{claim}.")
        raise
    assert found == first_zero, f"{claim}, but it returns {found!r}."

# %% [markdown]
# ## Where next
#
# Parameters change only the numbers in the rules. In
# [A species of your own](wator_species.ipynb), you will change the rules themselves.
