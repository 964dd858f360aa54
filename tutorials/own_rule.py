# %% [markdown]
# # Write your own rule
#
# Conway's rule is only one of many. In this tutorial you will write rules of your own:
# one that grows a snowflake, one in which a pattern copies itself, and one in which the
# cells vote.
#
# Each rule is a *class*. You do not need to have written a class before, because the
# first half of the tutorial explains classes, one word at a time.
#
# You need [First steps](first_steps.ipynb). From Python, you need `if`, `for`, lists,
# `and`, `or` and `not`, and you should have written a function with `def` and
# `return`.
#
# ## A cell is an object
#
# An **object** is a value that holds some data, and can do things with that data. A
# board is an object, and so is each of its cells. We can take one cell from a board,
# and give it a name. This is the dead cell just above the middle of the three live
# ones.

# %%
from automata import Life, LifeCell

game = Life(7, 5).place("OOO")
print(game)

cell = game[3, 1]
print(cell)

# %% [markdown]
# ## Attributes: what an object knows
#
# An **attribute** is a value that belongs to an object, and has a name. To read it,
# write the object, a dot, and the name. A cell knows where it is, and whether it is
# alive.

# %%
print(cell.x)
print(cell.y)
print(cell.alive)

# %% [markdown]
# ## Methods: what an object can do
#
# A **method** is a function that belongs to an object. You reach it with a dot too, and
# you call it with round brackets, like any other function. You have already called `place`
# and `step`, which are methods of a board.
#
# A cell has a method that counts its live neighbours. It has another that returns its
# next **state**, which is `True` if it will be alive, and `False` if it will be dead.

# %%
print(cell.live_neighbours())
print(cell.next_state())

# %% [markdown]
# This cell has three live neighbours, so it will be born. It is still dead for now,
# because `next_state` only answers a question, and changes nothing.
#
# `step` is built on this method. The board object, which this package calls a
# **controller**, asks every cell for its `next_state()`. When it has all of the
# answers, it changes all of the cells together. So the whole rule of Life is in that
# one method.
#
# ## Classes: kinds of object
#
# A **class** describes a kind of object. It says which attributes and methods the
# objects of that kind have. Python's `type` function finds the class of any object, and
# `__name__` is the name of that class.

# %%
print(type(cell).__name__)
print(type(game).__name__)

# %% [markdown]
# The class of our cell is `LifeCell`, and the class of our board is `Life`.
#
# ## Instances: the objects of a class
#
# An object that is made from a class is an **instance** of that class. You make an
# instance by calling the class, so `Life(7, 5)` makes an instance of `Life`. That board
# then makes 35 instances of `LifeCell`, one for each square.
#
# All of the instances of a class have the same methods, but each has its own values for
# its attributes. Here are two instances of `LifeCell`.

# %%
corner = game[0, 0]
middle = game[3, 2]
print(corner.x, corner.y, corner.alive)
print(middle.x, middle.y, middle.alive)

# %% [markdown]
# ## Inheritance: a class made from another
#
# You do not have to write a class of cells from nothing. `class Twin(LifeCell):` makes
# a class called `Twin`, which gets all of the attributes and methods of `LifeCell`.
# This is called **inheritance**. `Twin` is a **subclass** of `LifeCell`, and `LifeCell`
# is its **parent class**.
#
# The indented lines under `class` say what is different about the subclass. Here
# nothing is different, so we write `pass`, which means "nothing".
#
# `rule=Twin` tells the board to make its cells from our class. Give it the class
# itself, with no brackets after the name, because the board makes the instances.


# %%
class Twin(LifeCell):
    pass


twins = Life(7, 5, rule=Twin).place("OOO")
twins.step()
print(twins)

# %% [markdown]
# The blinker has turned, as it does in Life. We wrote no rule, but `Twin` has inherited
# `next_state` from its parent class.
#
# ## `self`: the object that was asked
#
# A subclass can add a method of its own. You write it with `def`, indented inside the
# class.
#
# One method serves all of the instances, so it needs to know which of them it is
# working for. The first name in its brackets, always **`self`**, is that instance.
# You do not pass it yourself. When you call `first.describe()`, Python runs the method
# with `self` set to `first`.
#
# To try this, we make two cells by hand, with no board. A new cell is dead, and we
# bring one of the two to life.


# %%
class Talker(LifeCell):
    def describe(self) -> str:
        if self.alive:
            return "I am alive."
        return "I am dead."


first = Talker()
second = Talker()
first.alive = True

print(first.describe())
print(second.describe())

# %% [markdown]
# The same method ran twice, but `self` was a different cell each time. In the first
# call, `self.alive` meant `first.alive`. In the second, it meant `second.alive`.
#
# The `-> str` is a *type annotation*. It is a note which says that the method returns a
# string, and it does not change what the method does. In the same way, `-> bool` says
# that a method returns `True` or `False`.
#
# ## Overriding: replacing a method
#
# If a subclass has a method with the same name as a method of its parent class, then
# its instances use the subclass's method. This is called **overriding**. To write a
# rule of your own, you override `next_state`.
#
# In this rule, a live cell never dies, and a dead cell is born if it has exactly one
# live neighbour. We start from a single live cell. Like `place`, `step` returns the
# board, so the last line makes a board, fills it, steps it and shows it.


# %% alt="A square snowflake with a lacy pattern, grown from one cell in the middle."
class Spread(LifeCell):
    def next_state(self) -> bool:
        return self.alive or self.live_neighbours() == 1


Life(31, 31, rule=Spread).place("O").step(14)

# %% [markdown]
# `Spread` overrides only `next_state`. It still inherits `alive`, `live_neighbours` and
# everything else. Change the `== 1` to `>= 1`, and see what grows then.
#
# ## Polymorphism: one call, different answers
#
# Here are two cells of different classes. Each is alive, and is alone on its board. The
# loop asks them both the same question.

# %%
life_board = Life(7, 5).place("O")
spread_board = Life(7, 5, rule=Spread).place("O")

for lone_cell in [life_board[3, 2], spread_board[3, 2]]:
    print(lone_cell, lone_cell.next_state())

# %% [markdown]
# The `LifeCell` will die, and the `Spread` will live. The loop has only one call of
# `next_state()`, but the class of each object decides which method is run. This is
# called **polymorphism**, which means "many forms".
#
# Polymorphism is the reason that `step` can run your rule, although `step` was written
# before your class was. It calls `next_state()` on each cell, and does not need to know
# the cell's class.
#
# Those are all of the words that you need. The rest of this tutorial uses them.
#
# ## A small change to Life
#
# *HighLife* is Life with one addition: a dead cell is also born if it has six live
# neighbours. In the code, `count in (2, 3)` is true if `count` is 2 or 3. The `(2, 3)`
# is a *tuple*, which is like a list that cannot be changed. A tuple of one number needs
# a comma, as in `(3,)`.
#
# Under this rule, the pattern of twelve cells below makes copies of itself.

# %% alt="A small diagonal pattern copies itself, until four copies lie along a diagonal."
from automata import animate


class HighLife(LifeCell):
    def next_state(self) -> bool:
        count = self.live_neighbours()
        if self.alive:
            return count in (2, 3)
        return count in (3, 6)


shape = """
    ..OOO
    .O..O
    O...O
    O..O.
    OOO..
"""
game = Life(40, 30, rule=HighLife).place(shape)
animate(game, generations=36, scale=10)

# %% [markdown]
# (`scale=10` draws each cell 10 pixels wide.)
#
# ## A short name for a rule
#
# A rule that only counts live neighbours has a short name, called a **rule string**.
# After `B` come the counts at which a dead cell is **b**orn. After `S` come the counts
# at which a live cell **s**urvives. `rule_string` finds this name for a class, by
# trying the class in every situation.

# %%
from automata import rule_string

print(rule_string(LifeCell))
print(rule_string(HighLife))
print(rule_string(Spread))

# %% [markdown]
# You can give a board a rule string in place of a class. In `"B2/S"`, a cell is born if
# it has two live neighbours. There is nothing after the `S`, so no cell survives.

# %%
game = Life(6, 3, rule="B2/S").place("OO")
game.step()
print(game)

# %% [markdown]
# ## When you make a mistake
#
# The next rule has a common mistake: it forgets to say what happens to a dead cell. The
# board stops with an error that says what went wrong.
#
# `try` and `except` catch the error and print it, so that the rest of this lesson can
# still run. You do not need them in your own code. You do not need the `# type: ignore`
# comment either, which tells a program that checks these pages that the mistake is
# deliberate.

# %%
from automata import AutomataError


class Forgetful(LifeCell):
    def next_state(self) -> bool:  # type: ignore[return]
        if self.alive:
            return self.live_neighbours() in (2, 3)


try:
    Life(7, 5, rule=Forgetful).step()
    print("The rule works.")
except AutomataError as error:
    print(error)

# %% [markdown]
# A Python function that reaches its end without a `return` gives back `None`. Correct
# the rule: add `return False` as the last line of the method, indented as far as the
# `if`.
#
# Another common mistake is to write `self.alive = True` in a rule. The board refuses
# that too, because the cells that have not yet been asked would see the change too
# early. Always *return* the new state.
#
# ## A number that you can change
#
# In the next rule, each cell holds a vote among nine cells: its eight neighbours and
# itself. It will be alive if at least five of the nine are alive.
#
# The 5 is given a name, `needed`, inside the class but outside any method. That makes
# it a **class attribute**, which all of the instances share. A method reads it as
# `self.needed`. A class attribute that adjusts a rule is called a **parameter** of the
# rule.
#
# Attributes can be overridden, just as methods can. Every cell has a `colour`, and this
# class overrides it.


# %% alt="Large green patches with smooth edges, which cover a little under half of the board."
class Vote(LifeCell):
    needed = 5
    colour = "seagreen"

    def next_state(self) -> bool:
        votes = self.live_neighbours()
        if self.alive:
            votes += 1
        return votes >= self.needed


Life(60, 30, rule=Vote, boundary="torus", seed=1).randomise(0.5).step(10)

# %% [markdown]
# In ten generations, the random cells have gathered into patches. The player has a
# slider for each parameter that is a number. Look beside the board, or under it. Move
# `Vote.needed` to 4 or to 6, and press Play.
#
# To change a parameter in code, use `with_params`. It returns a version of the class
# that gives the new value to a board, and it leaves `Vote` as it is. Here both boards
# get the same start, with three cells in ten alive.

# %%
EasyVote = Vote.with_params(needed=4)

usual = Life(60, 30, rule=Vote, boundary="torus", seed=1).randomise(0.3)
easy = Life(60, 30, rule=EasyVote, boundary="torus", seed=1).randomise(0.3)
print(Vote.needed, "votes needed:", usual.step(10).population, "alive")
print(EasyVote.needed, "votes needed:", easy.step(10).population, "alive")

# %% [markdown]
# When five votes are needed, every cell is dead within ten generations. When four are
# enough, the live cells take nearly half of the board's 1,800 cells.
#
# If you have installed the package, you can keep your classes in a file such as
# `my_rules.py`. The command `automata play my_rules.py:Vote` then opens a player in a
# window.
#
# ## Exercises
#
# When a rule is checked, your class is tried with every arrangement of
# neighbours. If it gets any of them wrong, you are shown the simplest one. A line
# such as "Seeds gives alive, but B2/S gives dead" has your class's answer first, and
# then the right answer.
#
# The function that does this is `check_rule`, and you can call it yourself, as in
# `check_rule(HighLife, "B36/S23")`, after you import it from `automata`.

# %% [markdown]
# ### 1. Seeds
#
# In *Seeds*, no cell ever survives, and a dead cell is born if it has exactly two live
# neighbours. Its rule string is `B2/S`. Finish the class `Seeds`. The last line tries
# it on a `"block"`, which is a square of four live cells.

# %% [markdown] tags=["starter"]
# ```python
# class Seeds(LifeCell):
#     def next_state(self) -> bool:
#         return False  # Your rule goes here.
#
#
# Life(40, 30, rule=Seeds).place("block").step(10)
# ```

# %% [markdown] tags=["hint"]
# Two things must both be true: the cell is not alive, and it has two live neighbours.
# Use `self.alive` and `self.live_neighbours()`, and join the two tests with `and`.


# %% tags=["solution"]
class Seeds(LifeCell):
    def next_state(self) -> bool:
        return not self.alive and self.live_neighbours() == 2


Life(40, 30, rule=Seeds).place("block").step(10)

# %% tags=["check"]
from automata import check_rule

check_rule(Seeds, "B2/S")

# %% [markdown]
# ### 2. Replicator
#
# In *Replicator*, a cell will be alive if it has an odd number of live neighbours. It
# does not matter whether the cell is alive now, so its rule string is `B1357/S1357`.
# Finish the class `Replicator`.
#
# When your rule is right, eight steps turn the glider into eight gliders. Try another
# small pattern too.

# %% [markdown] tags=["starter"]
# ```python
# class Replicator(LifeCell):
#     def next_state(self) -> bool:
#         return False  # Your rule goes here.
#
#
# Life(40, 30, rule=Replicator).place("glider").step(8)
# ```

# %% [markdown] tags=["hint"]
# `n % 2` is the remainder when `n` is divided by 2. What is that remainder when `n` is
# odd?


# %% tags=["solution"]
class Replicator(LifeCell):
    def next_state(self) -> bool:
        return self.live_neighbours() % 2 == 1


Life(40, 30, rule=Replicator).place("glider").step(8)

# %% tags=["check"]
from automata import check_rule

check_rule(Replicator, "B1357/S1357")

# %% [markdown]
# ### 3. A stricter vote
#
# Write a class `StrictVote`, in which a cell needs six of the nine votes. Do not write
# the rule again. Make `StrictVote` inherit `next_state` from `Vote`, and override only
# what is different.

# %% [markdown] tags=["starter"]
# ```python
# class StrictVote(LifeCell):  # Is this the right parent class?
#     pass
#
#
# Life(60, 30, rule=StrictVote, boundary="torus", seed=1).randomise(0.7).step(5)
# ```

# %% [markdown] tags=["hint"]
# The parent class goes in the brackets after the name of the class. `Vote.next_state`
# reads `self.needed`, so a subclass only has to give that attribute another value.


# %% tags=["solution"]
class StrictVote(Vote):
    needed = 6


Life(60, 30, rule=StrictVote, boundary="torus", seed=1).randomise(0.7).step(5)

# %% tags=["check"]
from automata import Life

assert isinstance(StrictVote, type), "StrictVote should be a class."
assert issubclass(StrictVote, Vote), (
    "StrictVote should be a subclass of Vote, but its parent class is "
    f"{StrictVote.__bases__[0].__name__}."
)
assert "next_state" not in vars(StrictVote), (
    "StrictVote has a next_state of its own. Take it out, so that it inherits Vote's."
)
assert Vote.needed != 6 or "needed" in vars(StrictVote), (
    "You have changed Vote itself, so that it needs 6 votes too. Put Vote back as it "
    "was, by running its box again, and give StrictVote its own `needed`."
)
# Ask a cell, and not the class, since __init__ or a property may set the number.
strict = Life(12, 9, rule=StrictVote, seed=1).randomise(0.6)
needed: object = getattr(strict[0, 0], "needed", None)
assert not callable(needed), (
    "Your `needed` is a method, but the rule reads it as a number. "
    "Make it a class attribute, as it is in Vote."
)
assert needed == 6, (
    f"A StrictVote should need 6 votes, but its `needed` is {needed!r}. "
    "Set `needed` to the number inside the class but outside any method, as Vote does."
)
right = Life(12, 9, rule="B678/S5678", seed=1).randomise(0.6)
assert strict.step().to_pattern() == right.step().to_pattern(), (
    "Your `needed` is right, but the cells do not vote as Vote's do. "
    "Leave the rest of the rule as it is."
)

# %% [markdown]
# ### 4. One function for every rule
#
# Finish the function `next_population`. It is given a board, and it returns the number
# of cells that will be alive in the next generation. It must not change the board, so
# it cannot call `board.step()`.
#
# Use polymorphism, so that your function works for any rule, even one that you have
# never seen. `board.cells` holds all of the cells of a board. In the first line,
# `board: Life` is a type annotation which says that `board` is a `Life`.

# %% [markdown] tags=["starter"]
# ```python
# def next_population(board: Life) -> int:
#     total = 0
#     for cell in board.cells:
#         pass  # Your code goes here.
#     return total
#
#
# print(next_population(Life(7, 5).place("O")))  # This should be 0.
# print(next_population(Life(7, 5, rule=Spread).place("O")))  # This should be 9.
# ```

# %% [markdown] tags=["hint"]
# You do not need to count any neighbours. Every cell has a method that says whether it
# will be alive. Call that method, and add 1 to `total` if the answer is `True`.


# %% tags=["solution"]
def next_population(board: Life) -> int:
    total = 0
    for cell in board.cells:
        if cell.next_state():
            total += 1
    return total


print(next_population(Life(7, 5).place("O")))  # This should be 0.
print(next_population(Life(7, 5, rule=Spread).place("O")))  # This should be 9.

# %% tags=["check"]
from automata import Life

for name in ("B3/S23", "B1/S012345678", "B25/S04"):
    trial = Life(9, 6, rule=name, seed=2).randomise(0.3)
    untouched = trial.copy()
    got = next_population(trial)
    assert str(trial) == str(untouched), (
        "next_population has changed the board. It should only ask the cells."
    )
    assert got is not None, "next_population returns None. End it with a return."
    wanted = untouched.step().population
    assert got == wanted, (
        f"On the test board below, with the rule {name}, {wanted} cells will be alive "
        f"next, but your function returns {got!r}. Does it call the next_state() of "
        f"every cell?\n{trial}"
    )

# %% [markdown]
# ## Where next
#
# All of these cells were either alive or dead. In [Beyond Life](beyond_life.ipynb) you
# will give cells other states, and set a forest on fire.
