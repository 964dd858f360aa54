# %% [markdown]
# # Beyond Life
#
# A cell of Life has only two states, and nothing in its rule is random. In this
# tutorial you will give cells other kinds of state. You will build a forest fire, an
# electric wire, a hot plate and a row of burning logs.
#
# You need [First steps](first_steps.ipynb) and [Write your own rule](own_rule.ipynb),
# which explains classes, inheritance and overriding. From Python, you also need
# `range`. Everything else is explained when it first appears.
#
# ## More than two states
#
# A patch of forest is not just alive or dead. It is empty, or it has a tree, or it is
# on fire. For states of your own, write a subclass of `StateCell`. `StateCell[str]`
# means that the states will be strings.
#
# The class has three class attributes:
#
# - `states` lists the states. The first is the **blank** state, which fills a new
#   board.
# - `symbols` has one character for each state, in the same order. `print` uses these.
# - `colours` has one colour for each state. A colour is a name, such as `"orange"`, or
#   a code as on a web page, such as `"#ff8c1a"`.
#
# In the rule, `self.state` is the state of the cell, and `self.count("fire")` is the
# number of its neighbours that are on fire. A tree catches fire from any burning
# neighbour, and a fire burns out after one generation.

# %%
from automata import Controller, StateCell


class Forest(StateCell[str]):
    states = ("empty", "tree", "fire")
    symbols = ".T*"
    colours = ("#f1e9d8", "#00795c", "#ff8c1a")

    def next_state(self) -> str:
        if self.state != "tree":
            return "empty"
        if self.count("fire") > 0:
            return "fire"
        return "tree"


# %% [markdown]
# `Life` makes boards of cells that are alive or dead. For any other cells, use
# `Controller`, and give it the class, the width and the height.
#
# `randomise({"tree": 0.7})` plants a tree on about seven cells in ten. The
# `{"tree": 0.7}` is a *dictionary*, which pairs each key, here a state, with a value.
# Then we set the middle cell on fire, and take seven steps.

# %% alt="A square ring of orange fire in a green wood, with bare ground inside it."
wood = Controller(Forest, 31, 21, seed=1).randomise({"tree": 0.7})
wood[15, 10] = "fire"
wood.step(7)

# %% [markdown]
# There is a ring of fire, with bare ground inside it. Press Step a few times to watch
# it spread. Then try fewer trees: write 0.3 in place of 0.7, and `step(0)` in place of
# `step(7)`, so that you see the fire from its start. For how many generations does it
# burn?
#
# The method `census` counts the cells in each state, and returns a dictionary.

# %%
print(wood.census())

# %% [markdown]
# ## Chance
#
# Real fires are not so square, because a tree does not always catch fire.
# `self.chance(0.5)` makes a random choice, and returns `True` half of the time.
# `self.chance(0.1)` would return `True` one time in ten.
#
# `Damp` is a subclass of `Forest`, so it inherits the states, the symbols and the
# colours. It overrides the rule. A damp tree is a little wet, so beside a fire it may
# catch fire, or it may escape.

# %% alt="A fire spreads through a green wood with a ragged edge, and leaves some trees behind."
from automata import animate


class Damp(Forest):
    catching = 0.5

    def next_state(self) -> str:
        if self.state != "tree":
            return "empty"
        if self.count("fire") > 0 and self.chance(self.catching):
            return "fire"
        return "tree"


damp = Controller(Damp, 60, 40, seed=1).randomise({"tree": 0.9})
damp.place("***")
animate(damp, generations=24, scale=8)

# %% [markdown]
# Notice that `place` understands the symbols of the class, so `"***"` is three fires.
#
# The seed decides these random choices too, so the same seed burns the same trees every
# time. For other kinds of random choice, a cell has `self.rng`, which is the board's
# *random number generator*. For example, `self.rng.randint(1, 6)` gives a whole number
# from 1 to 6.
#
# ## Add to a rule with `super()`
#
# `Damp` had to repeat most of the rule of `Forest`. Often you want to keep the rule of
# the parent class, and only add one case to it.
#
# Inside a method, **`super()`** lets you call a method of the parent class, even one
# that you have overridden. So `super().next_state()` means "the answer that my parent
# class would give for this cell".
#
# In this forest, a new tree sometimes grows on empty ground. In every other case, the
# rule of `Forest` decides.


# %% alt="A large ring of fire in a wood, with new trees growing on the burnt ground inside it."
class Regrowing(Forest):
    growth = 0.02

    def next_state(self) -> str:
        if self.state == "empty" and self.chance(self.growth):
            return "tree"
        return super().next_state()


young = Controller(Regrowing, 60, 40, seed=1).randomise({"tree": 0.7})
young.place("***")
young.step(16)

# %% [markdown]
# New trees are growing behind the fire. Be careful to write `super().next_state()`, and
# not `self.next_state()`. With `self`, the method would call itself again and again.
#
# ## States with proper names
#
# It is easy to mistype a string, and an editor cannot tell that `"fier"` should be
# `"fire"`. An **enumeration** is a class that holds a fixed set of names, which an
# editor can check. To make one, write a subclass of Python's `Enum`, and give each name
# a different number.
#
# These are the four states of *Wireworld*, an automaton that imitates electric
# circuits. A spark on a wire has a head and a tail.

# %%
from enum import Enum


class Part(Enum):
    EMPTY = 0
    HEAD = 1
    TAIL = 2
    WIRE = 3


print(Part.HEAD)

# %% [markdown]
# An enumeration can be the `states` of a cell. In Wireworld, a head becomes a tail, and
# a tail becomes wire again. Wire becomes a head if one or two of its neighbours are
# heads. Any other cell stays as it is.
#
# The board below has only one row, and we print it in four generations. The loop does
# not use its variable, so we follow the custom of calling that variable `_`.


# %%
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
# The spark runs along the wire to the right. It cannot turn back, because the cell
# behind its head is a tail, and only wire can become a head.
#
# ## Numbers as states
#
# A temperature can be any number, so we cannot list all of the states. In place of
# `states`, we give only the `blank` state.
#
# Each cell of this hot plate takes the average of its own heat and the heat of its
# neighbours. `self.neighbours` holds the neighbouring cells, so a `for` loop can visit
# each of them.


# %%
class Heat(StateCell[float]):
    blank = 0.0

    def next_state(self) -> float:
        total = self.state
        for neighbour in self.neighbours:
            total += neighbour.state
        return total / (1 + len(self.neighbours))


plate = Controller(Heat, 7, 5)
plate[3, 2] = 9.0
plate.step()
print(plate)

# %% [markdown]
# The nine units of heat in the middle have been shared among nine cells.
#
# In a picture, numbers are drawn as shades, and a player's legend shows which number has
# which shade. Its population is the number of cells that are not blank.
# `scatter(25.0, 12)` puts the state 25.0 on twelve cells, chosen at random. Here are
# those twelve hot spots, after six generations.

# %% alt="Blurred patches of heat on a cold plate. The strongest is near the middle."
Controller(Heat, 36, 24, seed=3).scatter(25.0, 12).step(6)

# %% [markdown]
# ## Records: several values in one
#
# Sometimes one value is not enough for a state. A log is a piece of wood for a fire. It
# has some fuel left, *and* it is either alight (burning) or not.
#
# A **record** is an object whose job is to keep a few values together. Each of those
# values is a **field** of the record, and has a name. The record `Log` below has two
# fields. The line `fuel: int = 0` says that the field `fuel` holds a whole number, and
# that it is 0 unless you give another value.
#
# The line `@frozen` is a *decorator*: it adds abilities to the class that is written
# under it. This one comes from another package, called attrs. It writes the code that
# makes a `Log`, prints it, and compares it with another.

# %%
from attrs import frozen


@frozen
class Log:
    fuel: int = 0
    alight: bool = False


log = Log(fuel=3, alight=True)
print(log)
print(log.fuel)
print(Log())

# %% [markdown]
# You read a field with a dot, like any other attribute.
#
# ## Immutable: it never changes
#
# `@frozen` also makes the record **immutable**. An immutable object cannot be changed
# after it has been made. Numbers, strings and tuples are immutable too. A list is
# *mutable*, because you can change what is in it.
#
# If you try to change a field of a `Log`, you get an error.

# %%
try:
    log.fuel = 2  # type: ignore[misc]
except AttributeError as error:
    print("Python refuses, with a", type(error).__name__)

# %% [markdown]
# To get a log with less fuel, you make a new `Log`. The old one stays as it was.

# %%
smaller = Log(fuel=log.fuel - 1, alight=log.alight)
print(smaller)
print(log)

# %% [markdown]
# This is just what we want from a state. While one cell works out its next state, its
# neighbours still need to see its old one. If the state is immutable, then a rule
# cannot spoil it by accident.
#
# ## A record as a state
#
# Each cell of this hearth, or fireplace, holds a `Log`. A burning log uses up one unit
# of fuel in each generation. A log catches fire from a burning neighbour. A log with no
# fuel cannot burn. The rule works out the two new values, and returns a new `Log`.


# %%
class Hearth(StateCell[Log]):
    blank = Log()

    def next_state(self) -> Log:
        fuel = self.state.fuel
        alight = self.state.alight
        if alight:
            fuel -= 1
        for neighbour in self.neighbours:
            if neighbour.state.alight:
                alight = True
        return Log(fuel=fuel, alight=alight and fuel > 0)


pair = Controller(Hearth, 2, 1)
pair[0, 0] = Log(fuel=1, alight=True)
pair[1, 0] = Log(fuel=3)
pair.step()
print(pair[0, 0].state)
print(pair[1, 0].state)

# %% [markdown]
# The first log has burnt out, and it has lit the second one.
#
# ## Properties: attributes that are worked out
#
# `Hearth` has no list of states, so it cannot have a list of symbols either. Each cell
# must work out its own symbol from its state.
#
# A **property** is a method that you read like an attribute, with no brackets. Python
# runs the method each time that you read it, so its value is always up to date. To make
# a property, write the decorator `@property` above the method.
#
# Every cell has a property called `symbol`, and this subclass overrides it. A burning
# log is a star, and any other log shows how much fuel it has.


# %%
class NeatHearth(Hearth):
    @property
    def symbol(self) -> str:
        if self.state.alight:
            return "*"
        return str(self.state.fuel)


one = Controller(NeatHearth, 1, 1)
one[0, 0] = Log(fuel=3)
print(one[0, 0].symbol)
one[0, 0] = Log(fuel=3, alight=True)
print(one[0, 0].symbol)

# %% [markdown]
# We never set `symbol`, but it changed when the state did. When you print a board, it
# reads the `symbol` of each cell. Here is a row of five logs, in six generations.

# %%
hearth = Controller(NeatHearth, 5, 1)
hearth[0, 0] = Log(fuel=1, alight=True)
hearth[1, 0] = Log(fuel=3)
hearth[2, 0] = Log(fuel=1)
hearth[3, 0] = Log(fuel=2)
hearth[4, 0] = Log(fuel=1)

for _ in range(6):
    print(hearth)
    hearth.step()

# %% [markdown]
# The flame moves to the right, and the log with 3 units of fuel burns for three
# generations.
#
# ## Exercises

# %% [markdown]
# ### 1. Brian's Brain
#
# The cells of *Brian's Brain* behave a little like nerve cells. They have three states.
#
# - A `"ready"` cell becomes `"firing"` if exactly two of its neighbours are firing.
#   Otherwise it stays ready.
# - A `"firing"` cell always becomes `"resting"`.
# - A `"resting"` cell always becomes `"ready"`.
#
# Finish the class `Brain`, and keep its states in this order. The check calls this rule
# by its rule string, `B2/S/C3`, in which `C3` means that there are three states.

# %% [markdown] tags=["starter"]
# ```python
# class Brain(StateCell[str]):
#     states = ("ready", "firing", "resting")
#     symbols = ".*z"
#
#     def next_state(self) -> str:
#         return "ready"  # Your rule goes here.
#
#
# Controller(Brain, 40, 30, boundary="torus", seed=1).randomise({"firing": 0.2})
# ```

# %% [markdown] tags=["hint"]
# Look at `self.state` first, with one `if` for each state. Only a ready cell needs to
# look at `self.count("firing")`.


# %% tags=["solution"]
class Brain(StateCell[str]):
    states = ("ready", "firing", "resting")
    symbols = ".*z"

    def next_state(self) -> str:
        if self.state == "ready" and self.count("firing") == 2:
            return "firing"
        if self.state == "firing":
            return "resting"
        return "ready"


Controller(Brain, 40, 30, boundary="torus", seed=1).randomise({"firing": 0.2})

# %% tags=["check"]
from automata import check_rule

in_order = ["ready", "firing", "resting"]
assert set(Brain.states) != set(in_order) or list(Brain.states) == in_order, (
    'Keep the states in the order "ready", "firing", "resting".'
)
check_rule(Brain, "B2/S/C3")

# %% [markdown]
# ### 2. Lightning
#
# `Stormy` is a `Regrowing` forest in which lightning strikes. In each generation, every
# tree has the chance `self.lightning` of being hit, and then it becomes `"fire"`.
# Lightning does nothing to a cell that is not a tree.
#
# Finish the class `Stormy`. Return `super().next_state()` for every cell that is not
# hit. When it works, let it play, and try the two sliders.

# %% [markdown] tags=["starter"]
# ```python
# class Stormy(Regrowing):
#     lightning = 0.001
#
#     def next_state(self) -> str:
#         return self.state  # Your rule goes here.
#
#
# Controller(Stormy, 40, 30, seed=1).randomise({"tree": 0.5})
# ```

# %% [markdown] tags=["hint"]
# The method has the same shape as the one in `Regrowing`. One `if` deals with the new
# case, and the last line returns the answer of the parent class.


# %% tags=["solution"]
class Stormy(Regrowing):
    lightning = 0.001

    def next_state(self) -> str:
        if self.state == "tree" and self.chance(self.lightning):
            return "fire"
        return super().next_state()


Controller(Stormy, 40, 30, seed=1).randomise({"tree": 0.5})

# %% tags=["check"]
from automata import Controller

assert issubclass(Stormy, Regrowing), "Stormy should be a subclass of Regrowing."
assert isinstance(getattr(Stormy, "lightning", None), int | float), (
    "Stormy needs the class attribute lightning, so that a slider or this check can "
    "change it. Write lightning = 0.001 inside the class, but outside any method."
)
hit = "Only a tree can be hit, and its chance is self.lightning, not a fixed number."
missed = "For a cell that is not hit, return super().next_state()."
for lightning, growth, start, wanted, advice in [
    (1, 0, "T . T T .", "* . * * .", hit),
    (1, 0, ". * . . T", ". . . . *", f"{hit} {missed}"),
    (0, 0, "T T * . T", "T * . . T", missed),
    (0, 1, "T . . T .", "T T T T T", missed),
    (1, 1, "T . . * .", "* T T . T", f"{hit} {missed}"),
]:
    weather = Stormy.with_params(lightning=lightning, growth=growth, symbols=".T*")
    got = str(Controller(weather, 5, 1, seed=1).place(start).step())
    assert got == wanted, (
        f"With lightning = {lightning} and growth = {growth}, the row [{start}] "
        f"should become [{wanted}], but yours becomes [{got}]. {advice}"
    )
storm = Controller(Stormy.with_params(lightning=0.3), 40, 25, seed=1)
struck = storm.randomise({"tree": 1}).step().count("fire")
assert 220 < struck < 380, (
    f"With lightning = 0.3, about 300 of 1,000 trees should be hit, but {struck} "
    "were. Ask self.chance(self.lightning) once for each tree."
)
methods = [value for value in vars(Stormy).values() if hasattr(value, "__code__")]
assert any("next_state" in method.__code__.co_names for method in methods), (
    "Your forest behaves correctly, but next_state does not use super(). "
    "Let the parent class decide for the cells that are not hit."
)

# %% [markdown]
# ### 3. More fuel
#
# Finish the function `add_fuel`. It is given a `Log` and a number, `extra`. It returns
# a `Log` that has that much more fuel. The result is alight if the given log was
# alight, and not otherwise.

# %% [markdown] tags=["starter"]
# ```python
# def add_fuel(log: Log, extra: int) -> Log:
#     return log  # Your code goes here.
#
#
# print(add_fuel(Log(fuel=1, alight=True), 4))
# ```

# %% [markdown] tags=["hint"]
# A `Log` is immutable, so `log.fuel += extra` is an error. Make a new `Log`, and give
# it a value for each of its two fields.


# %% tags=["solution"]
def add_fuel(log: Log, extra: int) -> Log:
    return Log(fuel=log.fuel + extra, alight=log.alight)


print(add_fuel(Log(fuel=1, alight=True), 4))


# %% tags=["check"]
for fuel, alight, extra in [
    (1, True, 4),
    (3, False, 2),
    (0, False, 7),
    (2, True, 0),
]:
    given, fuller = Log(fuel, alight), Log(fuel + extra, alight)
    result = add_fuel(given, extra)
    assert result == fuller, (
        f"add_fuel({given}, {extra}) should return {fuller}, "
        f"but yours returns {result!r}."
    )

# %% [markdown]
# ### 4. A glowing hearth
#
# A picture of a board reads the property `colour` of each cell, just as `print` reads
# `symbol`. Finish the property `colour` of the class `Glowing`. It should be:
#
# - `"orange"` if the log is alight;
# - `"brown"` if the log is not alight, and has some fuel;
# - `"grey"` if the log has no fuel.
#
# Each cell's own log is `self.state`. (The variable `log` is the one that we made
# earlier, and belongs to no cell.)

# %% [markdown] tags=["starter"]
# ```python
# class Glowing(NeatHearth):
#     @property
#     def colour(self) -> str:
#         return "grey"  # Your code goes here.
#
#
# fireplace = Controller(Glowing, 20, 12, seed=1).scatter(Log(fuel=5), 150)
# fireplace[10, 6] = Log(fuel=5, alight=True)
# fireplace.step(7)
# ```

# %% [markdown] tags=["hint"]
# The fields of a cell's log are `self.state.alight` and `self.state.fuel`.
# A burning log has fuel too, so the order of your tests matters.


# %% tags=["solution"]
class Glowing(NeatHearth):
    @property
    def colour(self) -> str:
        if self.state.alight:
            return "orange"
        if self.state.fuel > 0:
            return "brown"
        return "grey"


fireplace = Controller(Glowing, 20, 12, seed=1).scatter(Log(fuel=5), 150)
fireplace[10, 6] = Log(fuel=5, alight=True)
fireplace.step(7)

# %% tags=["check"]
from automata import Controller

grate = Controller(Glowing, 1, 1)
for state, colour in [
    (Log(3, True), "orange"),
    (Log(1, True), "orange"),
    (Log(4, False), "brown"),
    (Log(1, False), "brown"),
    (Log(0, False), "grey"),
]:
    grate[0, 0] = state
    shown: object = grate[0, 0].colour
    assert not callable(shown), "colour is a plain method. Write @property above it."
    assert str(shown).lower().replace("gray", "grey") == colour, (
        f"The colour of {state} should be {colour!r}, but yours is {shown!r}. "
        "Look at the cell's own log, self.state: first at alight, and then at fuel."
    )

# %% [markdown]
# ## Where next
#
# Every cell so far has looked at the eight cells round it. In
# [Neighbours and edges](neighbours_and_edges.ipynb) you will change which cells are
# neighbours, and what happens at the edge of the board.
