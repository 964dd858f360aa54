# %% [markdown]
# # A species of your own
#
# The ocean has only fish and sharks. In this tutorial you will add four species of your
# own: minnows that breed fast, sharks that are fussy about their food, wary fish that
# keep away from sharks, and turtles that lay eggs. Each takes only a few lines, because
# it inherits the rest.
#
# You need [Fish and sharks](wator.ipynb), and the classes and methods of
# [Write your own rule](own_rule.ipynb). You also need `isinstance` and tick results,
# from [Things that move](things_that_move.ipynb), and list comprehensions, such as
# `[n for n in numbers if n > 0]`.
#
# ## A new species in four lines
#
# `class Minnow(Fish)` says that a minnow is a fish, except for what follows. This is
# **inheritance**: the subclass `Minnow` gets all the attributes and methods of its parent
# class, `Fish`. So a minnow can swim and breed, though we write no code for that.
#
# The three lines inside the class set **class attributes**. A class attribute belongs to
# the class, and all of its instances share it. Every minnow is printed as `m`, is drawn
# in yellow, and breeds on every turn.

# %%
from automata import Fish, Shark, WaTor


class Minnow(Fish):
    symbol = "m"
    colour = "#f0e442"
    breed_age = 1


print("A minnow breeds at", Minnow.breed_age)
print("An ordinary fish still breeds at", Fish.breed_age)

# %% [markdown]
# An ocean takes your class just as it takes `Fish`. Here three minnows race three
# ordinary fish to fill an empty ocean. Try giving the minnows a `breed_age` of 2, or of
# 4. Run the box above again, and then this one.

# %% alt="Large patches of yellow minnows, and a few blue fish, after six generations."
race = WaTor(30, 20, {Fish: 3, Minnow: 3}, seed=1)
race.step(6)

# %% [markdown]
# `census` counts each kind under its own name. But an instance of a subclass is also an
# instance of its parent class: a minnow *is* a fish. So `count(Fish)` includes the
# minnows, and sharks will eat them.

# %%
print(race.census())
print(race.count(Fish), "fish of all kinds")
print("Is a minnow a fish?", isinstance(Minnow(), Fish))
print("Is an ordinary fish a minnow?", isinstance(Fish(), Minnow))

# %% [markdown]
# ## Change what it does
#
# Class attributes change a creature's looks and numbers. To change what it *does*, you
# write a method with the same name as one that it inherits. This is **overriding**:
# Python then uses your method in place of the parent's.
#
# You could override `tick`, but then you would have to write the whole turn again. There
# is an easier way. `Fish` and `Shark` both inherit their `tick` from one parent class,
# `Creature`, and that `tick` calls smaller methods to make each decision. A method that
# is there for you to override is called a **hook**. We will use three hooks.
#
# | Hook | The question that it answers | The usual answer |
# | --- | --- | --- |
# | `eats(other)` | Would I eat this neighbour? | A shark eats any fish. A fish eats nothing. |
# | `choose(options)` | Which of these cells do I go to? | Any one of them, at random. |
# | `young()` | What do I leave behind when I breed? | A newborn of my own class. |
#
# ### What does it eat?
#
# On a shark's turn, `tick` calls `eats` once for each neighbour. `self` is the shark,
# and `other` is the neighbour. A *gourmet* is someone who is fussy about food, and this
# one eats nothing but minnows.

# %%
from automata import AgentCell


class Gourmet(Shark):
    symbol = "G"
    colour = "#d62828"

    def eats(self, other: AgentCell) -> bool:
        return isinstance(other, Minnow)


table = WaTor(5, 3, {Minnow: 0, Gourmet: 0}, seed=1)
table.place("""
    f f f
    f G f
    f f m
""")
print(table[2, 1].tick())

# %% [markdown]
# Seven ordinary fish are within reach, but the gourmet's `Move` goes to the minnow.
#
# We asked the ocean for 0 minnows and 0 gourmets. That adds no creatures, but it tells
# the controller about the two classes, so that `place` knows what `m` and `G` mean.
#
# ### Where does it go?
#
# `choose` is given the cells that the creature could move to, and it must return one of
# them. For a fish, these are the neighbours that are water. There is always at least
# one, because `tick` does not call `choose` when there is nowhere to go.
#
# A wary fish is a careful one. It counts the sharks beside each option, and keeps the
# options that have the fewest. Then `self.rng.choice` picks one of those at random.
# Always take random numbers from `self.rng`, so that the seed can repeat the run.
#
# The type `Sequence[AgentCell]` means a list, or something like a list, of agents.

# %%
from collections.abc import Sequence


def danger(cell: AgentCell) -> int:
    """Return the number of sharks beside a cell."""
    return len(cell.neighbours_of(Shark))


class Wary(Fish):
    symbol = "w"
    colour = "#009e73"

    def choose(self, options: Sequence[AgentCell]) -> AgentCell:
        least = min([danger(cell) for cell in options])
        safest = [cell for cell in options if danger(cell) == least]
        return self.rng.choice(safest)


trap = WaTor(7, 5, {Wary: 0}, seed=1)
trap.place("""
    . . . . . . .
    . . . S . . .
    . S . w . . .
    . . . S . . .
    . . . . . . .
""")
print(trap[3, 2].tick())

# %% [markdown]
# Its safest options are (4, 1) and (4, 3), at the top right and the bottom right. Each
# of them is beside only one shark.
#
# Does it pay to be wary? Start an ocean with equal numbers of both kinds of fish.

# %% alt="Both kinds of fish crash near generation 40. The wary fish recover far better."
from automata import plot

ocean = WaTor(40, 30, {Fish: 180, Wary: 180, Shark: 60}, seed=2)
ax = plot(ocean.run(100))

# %% [markdown]
# It does in this run. Both kinds crash near generation 40, but afterwards there are
# about five times as many wary fish as ordinary ones.
#
# ### What are its young like?
#
# `young` returns the agent that is left behind at a birth. A turtle leaves an egg.
#
# An egg does not swim, eat or breed, so it has no use for anything in `Fish`. We make it
# a subclass of the plain `AgentCell`, and write its whole `tick`. `Stay(Turtle())` means
# "keep this position, but as a turtle".

# %%
from automata import Stay, TickResult


class Turtle(Fish):
    symbol = "T"
    colour = "#b48ce0"
    breed_age = 3

    def young(self) -> AgentCell:
        return Egg()


class Egg(AgentCell):
    symbol = "o"
    colour = "#ffffff"

    def tick(self) -> TickResult:
        return Stay(Turtle())


lagoon = WaTor(7, 3, {Turtle: 1}, seed=1).step(2)
for _ in range(2):
    lagoon.step()
    print("Generation", lagoon.generation)
    print(lagoon)

# %% [markdown]
# The turtle lays its egg in generation 3. One generation later the egg has hatched, and
# there are two turtles.
#
# ## One question, many answers
#
# Here is the family tree of our classes. Each class inherits from the one that it hangs
# from, and the methods that we overrode are in brackets.
#
# ```text
# AgentCell
# ├── Water
# ├── Egg (tick)
# └── Creature
#     ├── Fish
#     │   ├── Minnow
#     │   ├── Wary (choose)
#     │   └── Turtle (young)
#     └── Shark
#         └── Gourmet (eats)
# ```
#
# When you call a method, Python looks for it in the object's own class first. If it is
# not there, Python tries the parent class, then the parent's parent, and so on. It runs
# the first one that it finds.
#
# Let us ask three creatures the same two questions. `type(hunter).__name__` is the name
# of the hunter's class.

# %%
for hunter in [Wary(), Shark(), Gourmet()]:
    print(type(hunter).__name__)
    print("  eats a minnow:", hunter.eats(Minnow()))
    print("  eats a turtle:", hunter.eats(Turtle()))

# %% [markdown]
# The call `hunter.eats(...)` is the same each time round the loop, but it runs three
# different methods.
#
# - `Wary` has no `eats`, and nor has `Fish`. So Python uses the one in `Creature`, which
#   always says no.
# - `Shark` overrides that method with one that says yes to any fish. To Python, our
#   turtle is a fish.
# - `Gourmet` overrides it again, so Python never reaches the one in `Shark`.
#
# This is **polymorphism**: one call works on objects of different classes, and each
# object answers in the way of its own class. The loop needs no `if` to find out which
# creature it has.
#
# Polymorphism is why your species work at all. The controller calls `tick()` on every
# agent, and a creature's `tick` calls `self.eats(...)`. That code was written before
# your classes were, and it knows nothing about them. Yet all of them can share an ocean.
# Here the gourmets are red, the turtles are purple, and their eggs are white.

# %% alt="Yellow minnows, green wary fish, purple turtles, and orange and red sharks."
everyone = {Minnow: 20, Wary: 40, Turtle: 40, Shark: 20, Gourmet: 20}
WaTor(30, 20, everyone, seed=1)

# %% [markdown]
# ## Exercises
#
# ### 1. Against the current
#
# Salmon swim upstream, and in our ocean that is towards the top. Finish the class
# `Salmon`. It breeds at 99, and it always chooses the option with the smallest `y`. If
# several options share the smallest `y`, any of them will do.

# %% [markdown] tags=["starter"]
# ```python
# class Salmon(Fish):
#     symbol = "s"
#     # Set one more class attribute, and override one hook.
#
#
# river = WaTor(5, 7, {}, seed=1)
# river[2, 5] = Salmon()
# print(river.step(4))  # You should see one salmon, in the second row from the top.
# ```

# %% [markdown] tags=["hint"]
# Start from the `choose` method of `Wary`. It looks for the smallest `danger(cell)`, and
# you want the smallest `cell.y`. Remember to return a cell, and not a number.


# %% tags=["solution"]
class Salmon(Fish):
    symbol = "s"
    breed_age = 99

    def choose(self, options: Sequence[AgentCell]) -> AgentCell:
        least = min([cell.y for cell in options])
        highest = [cell for cell in options if cell.y == least]
        return self.rng.choice(highest)


river = WaTor(5, 7, {}, seed=1)
river[2, 5] = Salmon()
print(river.step(4))

# %% tags=["check"]
from automata import Fish, Water, WaTor

assert issubclass(Salmon, Fish), "Salmon should be a subclass of Fish."
salmon = WaTor(5, 7, {Salmon: 1}, seed=1).agents(Salmon)[0]
first_age = next((age for age in range(1000) if salmon.breeds(age)), "1000 or more")
assert first_age == 99, (
    f"A salmon should breed at 99, but yours breeds at {first_age}. See how Minnow sets "
    "its age for breeding."
)
for start_x, start_y in [(2, 5), (0, 3), (4, 1), (3, 0), (1, 6)]:
    for rocks in ([], [-1, 0], [-1, 0, 1]):
        stream = WaTor(5, 7, {}, seed=start_x)
        for rock in rocks:  # Other fish block some of the row above.
            stream[(start_x + rock) % 5, (start_y - 1) % 7] = Fish()
        stream[start_x, start_y] = Salmon()
        free = stream[start_x, start_y].neighbours_of(Water)
        rows = sorted({cell.y for cell in free})
        chosen = stream.agents(Salmon)[0].choose(list(free))
        assert chosen in free, (
            f"choose should return one of its options, but yours returns {chosen!r}. "
            f"The check made a river in which the options are {free}."
        )
        assert chosen.y == rows[0], (
            f"The check put a salmon at ({start_x}, {start_y}) on a torus, with options "
            f"in the rows {rows}. It should go to row {rows[0]}, but yours goes to row "
            f"{chosen.y}."
        )

# %% [markdown]
# ### 2. An egg thief
#
# Finish the class `Thief`. It is a shark that eats eggs, and also every kind of fish
# except turtles, whose shells are too hard. It eats nothing else.

# %% [markdown] tags=["starter"]
# ```python
# class Thief(Shark):
#     symbol = "X"
#     # Override one hook.
#
#
# for food in [Egg(), Fish(), Minnow(), Turtle(), Shark()]:
#     print(type(food).__name__, Thief().eats(food))
# ```

# %% [markdown] tags=["hint"]
# Look at the family tree. `isinstance(other, Fish)` is true for a turtle, and false for
# an egg. So each of those two needs a test of its own.


# %% tags=["solution"]
class Thief(Shark):
    symbol = "X"

    def eats(self, other: AgentCell) -> bool:
        if isinstance(other, Egg):
            return True
        return isinstance(other, Fish) and not isinstance(other, Turtle)


for food in [Egg(), Fish(), Minnow(), Turtle(), Shark()]:
    print(type(food).__name__, Thief().eats(food))

# %% tags=["check"]
from automata import Fish, Shark, Water, WaTor

assert issubclass(Thief, Shark), "Thief should be a subclass of Shark."
for dish, dish_kind, is_eaten in [
    ("an egg", Egg, True),
    ("an ordinary fish", Fish, True),
    ("a minnow", Minnow, True),
    ("a wary fish", Wary, True),
    (
        "a cod (a new kind of fish that the check made)",
        type("Cod", (Fish,), {"symbol": "c"}),
        True,
    ),
    ("a turtle", Turtle, False),
    ("a shark", Shark, False),
    ("water", Water, False),
]:
    larder = WaTor(4, 3, {}, seed=1)
    larder[1, 1], larder[2, 1] = Thief(), dish_kind()
    verdict = larder.agents(Thief)[0].eats(larder[2, 1])
    assert bool(verdict) == is_eaten, (
        f"A thief should {'eat' if is_eaten else 'not eat'} {dish}, but your eats "
        f"returns {verdict!r}."
    )

# %% [markdown]
# ### 3. Whose method runs?
#
# A `Hatchling` is a subclass of `Turtle` with nothing of its own but a symbol. For each
# call below, which class holds the method that Python runs? Put the names of the four
# classes into the dictionary `owners`, as strings. Work them out from the family tree.
# (`Creature` has `tick` and all three hooks. `Fish` overrides none of them.)

# %% [markdown] tags=["starter"]
# ```python
# class Hatchling(Turtle):
#     symbol = "h"
#
#
# owners = {
#     "hatchling.young()": "?",
#     "hatchling.choose(options)": "?",
#     "gourmet.eats(other)": "?",
#     "gourmet.tick()": "?",
# }
# ```

# %% [markdown] tags=["hint"]
# Start at the object's own class, and go from parent to parent. Stop at the first class
# that has a method of that name.


# %% tags=["solution"]
class Hatchling(Turtle):
    symbol = "h"


owners = {
    "hatchling.young()": "Turtle",
    "hatchling.choose(options)": "Creature",
    "gourmet.eats(other)": "Gourmet",
    "gourmet.tick()": "Creature",
}

# %% tags=["check"]
for call, family, owner in [
    ("hatchling.young()", "Hatchling Turtle Fish Creature AgentCell", "Turtle"),
    ("hatchling.choose(options)", "Hatchling Turtle Fish Creature", "Creature"),
    ("gourmet.eats(other)", "Gourmet Shark Creature AgentCell", "Gourmet"),
    ("gourmet.tick()", "Gourmet Shark Creature AgentCell", "Creature"),
]:
    assert call in owners, f"The dictionary owners has lost its key {call!r}."
    named = str(getattr(owners[call], "__name__", owners[call])).strip().lower()
    ancestors = family.lower().split()
    assert named in [*ancestors, "agentcell"], (
        f"For {call} you gave {owners[call]!r}. That is not the name of the object's "
        "class, or of a class that it inherits from."
    )
    assert named not in ancestors[: ancestors.index(owner.lower())], (
        f"For {call} you gave {owners[call]!r}, but that class only inherits the "
        "method. Keep going from parent to parent."
    )
    assert named == owner.lower(), (
        f"For {call} you gave {owners[call]!r}, but Python finds the method before "
        "it gets that far."
    )

# %% [markdown]
# ## Where next
#
# So far, all the creatures of a species are alike. In
# [A longer food chain](food_chain.ipynb), each one gets a memory of its own, and the
# sharks get something to fear.
