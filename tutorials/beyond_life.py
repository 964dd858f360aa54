# %% [markdown]
# # Beyond Life
#
# Life has two states, eight neighbours and no luck. None of that is compulsory. You
# will change one ingredient at a time, and build a forest fire, an electric wire, a hot
# plate and a leopard's coat.
#
# You need "First steps" and "Write your own rule".
#
# ## More states
#
# A patch of forest is not just alive or dead: it is empty, a tree, or on fire. For
# states of your own, subclass `StateCell` and list them, with the blank one first. The
# `[str]` says that these states are strings.
#
# `self.count("fire")` is the number of neighbours in that state, and `Controller` runs
# any rule that you give it.

# %% tags=["live"]
from automata import Controller, StateCell


class Forest(StateCell[str]):
    states = ("empty", "tree", "fire")
    symbols = ".T*"
    colours = ("#f1e9d8", "#00795c", "#ff8c1a")

    def next_state(self) -> str:
        if self.state == "tree":
            return "fire" if self.count("fire") > 0 else "tree"
        return "empty"


wood = Controller(Forest, 31, 21, seed=1).randomise({"tree": 0.7})
wood[15, 10] = "fire"
wood.step(7)

# %% [markdown]
# Seven cells in ten began as trees, and we lit the middle one. Seven generations later
# there is a ring of fire, with bare ground inside it. Try a thinner wood, of 0.3.
#
# `symbols` and `colours` have one entry for each state, in the same order. The census
# counts the states by name.

# %%
wood.census()

# %% [markdown]
# ## Chance
#
# Real fires are not so square. `self.chance(0.3)` is true three times in ten, so a damp
# tree may hold out for a while, or escape altogether.

# %%
from automata import animate


class Damp(Forest):
    catching = 0.3

    def next_state(self) -> str:
        if self.state != "tree":
            return "empty"
        sparks = self.count("fire")
        return "fire" if sparks and self.chance(self.catching * sparks) else "tree"


damp = Controller(Damp, 60, 40, seed=1).randomise({"tree": 0.9}).place("* *\n* *")
animate(damp, generations=30, scale=8)

# %% [markdown]
# The `seed` fixes the luck: the same seed burns the same trees every time. For other
# sorts of luck there is `self.rng`, which has `choice`, `randint` and all the rest of
# Python's `random`.
#
# ## States with proper names
#
# Your editor cannot tell `"fire"` from `"fier"`. An `Enum` is a class that is only a
# list of names, and your editor can check those and finish them for you.
#
# In Wireworld, a spark has a head and a tail. The head becomes a tail, the tail becomes
# wire again, and wire becomes a head if one or two of its neighbours are heads.

# %%
from enum import Enum


class Part(Enum):
    EMPTY = 0
    HEAD = 1
    TAIL = 2
    WIRE = 3


class Circuit(StateCell[Part]):
    states = Part
    symbols = ".Ht="

    def next_state(self) -> Part:
        if self.state == Part.HEAD:
            return Part.TAIL
        if self.state == Part.TAIL:
            return Part.WIRE
        if self.state == Part.WIRE and self.count(Part.HEAD) in (1, 2):
            return Part.HEAD
        return self.state


wire = Controller(Circuit, 8, 1).place("t H = = = = = =")
for _ in range(4):
    print(wire)
    wire.step()

# %% [markdown]
# The spark runs along the wire, and its tail stops it from turning back.
#
# ## Numbers as states
#
# A temperature can be any number, and nobody can list them all. In place of `states`,
# give just the `blank` one. Each cell of this hot plate takes the average of itself and
# its neighbours, which are the cells in `self.neighbours`.


# %%
class Heat(StateCell[float]):
    blank = 0.0

    def next_state(self) -> float:
        heats = [self.state] + [cell.state for cell in self.neighbours]
        return sum(heats) / len(heats)


plate = Controller(Heat, 7, 5)
plate[3, 2] = 9.0
print(plate.step())

# %% [markdown]
# Nine units of heat have been shared among nine cells. In a picture, numbers from 0 to
# 1 are shades. Here are twelve hot spots, six generations after they were lit.

# %%
Controller(Heat, 36, 24, seed=3).scatter(25.0, 12).step(6)

# %% [markdown]
# ## Two things in one state
#
# A log has some fuel left, *and* it is alight or not. A *record* keeps several values
# together. `@frozen`, from the attrs library, makes one from a list of fields. Frozen
# means that it never changes, so the rule returns a new one.
#
# With no list of states there is no list of symbols either. We work the symbol out in a
# *property*, which is a method that is used without brackets.

# %%
from attrs import frozen


@frozen
class Log:
    fuel: int = 0
    alight: bool = False


class Hearth(StateCell[Log]):
    blank = Log()

    def next_state(self) -> Log:
        fuel = self.state.fuel - 1 if self.state.alight else self.state.fuel
        flames = self.state.alight or any(cell.state.alight for cell in self.neighbours)
        return Log(fuel, alight=flames and fuel > 0)

    @property
    def symbol(self) -> str:
        return "*" if self.state.alight else str(self.state.fuel)


hearth = Controller(Hearth, 5, 1)
for x, fuel in enumerate([1, 3, 1, 2, 1]):
    hearth[x, 0] = Log(fuel, alight=x == 0)
for _ in range(6):
    print(hearth)
    hearth.step()

# %% [markdown]
# The flame moves right, and the log with 3 fuel burns for three generations.
#
# ## Other neighbourhoods
#
# To see the shape of a neighbourhood, spill some ink. A cell is inked as soon as any
# neighbour is. With the usual eight, the *Moore* neighbourhood, the blot is a square.

# %%
from automata import Life, LifeCell, hexagonal, moore, von_neumann


class Ink(LifeCell):
    def next_state(self) -> bool:
        return self.alive or self.live_neighbours() > 0


Life(15, 11, rule=Ink).place("O").step(4)

# %% [markdown]
# The *von Neumann* neighbourhood is only north, west, east and south. The rule is the
# same, and the blot is a diamond.

# %%
Life(15, 11, rule=Ink, neighbourhood=von_neumann()).place("O").step(4)

# %% [markdown]
# With `hexagonal()` a cell has six neighbours, and the picture becomes a honeycomb.

# %%
Life(15, 11, rule=Ink, neighbourhood=hexagonal()).place("O").step(4)

# %% [markdown]
# ## Looking further
#
# `moore(2)` has a *radius* of 2: it is a 5 by 5 square, with 24 neighbours. A rule that
# needs a certain neighbourhood can say so in its class. This one sides with the
# majority, and turns random speckles into continents.


# %%
class Vote(LifeCell):
    neighbourhood = moore(2)

    def next_state(self) -> bool:
        return self.alive + self.live_neighbours() > 12  # Out of 25, with itself.


voters = Life(48, 32, rule=Vote, boundary="torus", seed=1).randomise()
animate(voters, generations=8, scale=8, speed=3)

# %% [markdown]
# ## Two neighbourhoods at once
#
# Alan Turing suggested that an animal's markings come from two chemicals. One makes
# pigment and stays close; the other prevents it and spreads far. `neighbours_in` gives
# a rule its second, wider neighbourhood.


# %%
class Coat(LifeCell):
    colours = ("#e9b44c", "#3b2313")

    def next_state(self) -> bool:
        near = self.alive + self.live_neighbours()
        far = sum(cell.alive for cell in self.neighbours_in(von_neumann(4)))
        return near > 0.36 * far


Life(48, 32, rule=Coat, boundary="torus", seed=1).randomise(0.2).step(8)

# %% [markdown]
# Nobody told the cells to make spots. They come from encouraging near and discouraging
# far.
#
# ## Boundaries
#
# What does a cell at the edge see beyond it? That is up to the boundary. Here is one
# live cell on the left edge, after one generation of a rule in which a cell lives only
# if it has exactly one live neighbour.

# %%
for boundary in ("fixed", "torus", "mirror"):
    game = Life(6, 3, rule="B1/S1", boundary=boundary).place("O", at=(0, 1))
    print(f"{boundary}\n{game.step()}\n")

# %% [markdown]
# - **fixed**: there is nothing past the edge.
# - **torus**: each edge joins the opposite one, so cells are born on the far right.
# - **mirror**: the edge reflects. The live cell sees one neighbour, its own reflection,
#   and survives. The cells above and below it see two, and stay dead.
#
# A boundary of your own needs one method. `locate` is given a position that is off the
# grid, and returns the position that stands in for it, or `None`. A cylinder joins left
# to right, and leaves the top and the bottom open.

# %%
from automata import Boundary


class Cylinder(Boundary):
    def locate(self, x: int, y: int, width: int, height: int) -> tuple[int, int] | None:
        return (x % width, y) if 0 <= y < height else None


Life(15, 11, rule=Ink, boundary=Cylinder()).place("O", at=(0, 0)).step(3)

# %% [markdown]
# Ink spilt in the top left corner comes round on the right, but not at the bottom.
#
# ## Exercises
#
# **1. Brian's Brain.** A ready cell fires if exactly two neighbours are firing. A
# firing cell rests, and a resting cell becomes ready. Finish the rule. `check_rule`
# tries every neighbourhood, and shows you one that is still wrong.
#
# ```{live}
# from automata import StateCell, check_rule
#
#
# class Brain(StateCell[str]):
#     states = ("ready", "firing", "resting")
#     symbols = ".*z"
#
#     def next_state(self) -> str:
#         return "ready"  # Mend this.
#
#
# check_rule(Brain, "B2/S/C3")
# print("Correct!")
# ```

# %% tags=["solution"]
from automata import check_rule


class Brain(StateCell[str]):
    states = ("ready", "firing", "resting")
    symbols = ".*z"

    def next_state(self) -> str:
        if self.state == "ready" and self.count("firing") == 2:
            return "firing"
        return "resting" if self.state == "firing" else "ready"


check_rule(Brain, "B2/S/C3")

# %% [markdown]
# **2. A Klein bottle.** This is a torus with a twist. Left joins right as usual, but
# whatever crosses the top or the bottom comes back with left and right swapped. The
# code below is still a plain torus. Give it the twist.
#
# ```{live}
# from automata import Boundary, Life, assert_becomes
#
#
# class Klein(Boundary):
#     def locate(self, x, y, width, height):
#         return x % width, y % height  # Mend this.
#
#
# bottle = Life(6, 4, rule="B1/S", boundary=Klein())
# before = "O..... \n ...... \n ...... \n ......"
# after = ".O...O \n OO...O \n ...... \n O...OO"
# assert_becomes(bottle, before, after)
# print("Correct!")
# ```

# %% tags=["solution"]
from automata import assert_becomes


class Klein(Boundary):
    def locate(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        if (y // height) % 2 == 1:  # It has crossed an odd number of times.
            x = width - 1 - x
        return x % width, y % height


bottle = Life(6, 4, rule="B1/S", boundary=Klein())
before = "O..... \n ...... \n ...... \n ......"
after = ".O...O \n OO...O \n ...... \n O...OO"
assert_becomes(bottle, before, after)

# %% [markdown]
# **3. Where does the heat go?** Put 9.0 in the corner of a 7 by 5 `Heat` grid, step ten
# times, and add up the states. Which of the three boundaries keep the total at 9?

# %% tags=["solution"]
keeps = []
for boundary in ("fixed", "torus", "mirror"):
    plate = Controller(Heat, 7, 5, boundary=boundary)
    plate[0, 0] = 9.0
    if round(sum(cell.state for cell in plate.step(10)), 6) == 9:
        keeps.append(boundary)

# Only on these two does every cell share its heat in nine equal parts.
assert keeps == ["torus", "mirror"]
