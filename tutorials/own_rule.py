# %% [markdown]
# # Write your own rule
#
# Conway's rule is one of many. Here you will write three more, as classes of a few
# lines. You need "First steps", and you need not have written a class before.
#
# At the `>>>` prompt, an empty line ends a class, so type none inside one. It is
# easier to put the code in a file, and run it with `python -i FILE`.
#
# ## A cell is an object
#
# Each cell knows where it is, whether it is alive, and who its neighbours are.

# %%
from automata import Life, LifeCell

game = Life(7, 5).place("OOO")
print(game)
cell = game[3, 1]
print(cell, cell.alive, cell.live_neighbours())

# %% [markdown]
# It also knows what it will be next. Asking changes nothing.

# %%
print(cell.next_state())

# %% [markdown]
# That is all there is to `step`. The game, which is a **controller**, asks every
# cell for its `next_state()`, and only when it has all of the answers does it
# apply them. So the rule lives in one method of the cell.
#
# ## Change that method
#
# A **class** describes a sort of object. `class Spread(LifeCell)` says that a
# `Spread` is a `LifeCell` in every way except those written below it. Inside a
# method, `self` is the cell that is being asked.


# %%
class Spread(LifeCell):
    def next_state(self) -> bool:
        return self.alive or self.live_neighbours() == 1


game = Life(31, 31, rule=Spread).place("O")
game.step(14)

# %% [markdown]
# Give the controller the class itself, with no brackets after it. It makes the 961
# cells for you. The `-> bool` is a note that the method returns True or False.
#
# ## A small change to Life
#
# *HighLife* is Life with one addition: six neighbours also cause a birth. In it,
# these twelve cells make copies of themselves.

# %% tags=["live"]
from automata import Life, LifeCell


class HighLife(LifeCell):
    def next_state(self) -> bool:
        if self.alive:
            return self.live_neighbours() in (2, 3)
        return self.live_neighbours() in (3, 6)


game = Life(40, 30, rule=HighLife)
game.place("""
    ..OOO
    .O..O
    O...O
    O..O.
    OOO..
""")

# %%
from automata import animate

animate(game, "highlife.gif", generations=36, scale=10)

# %% [markdown]
# Rules of this sort have a short name: the counts for **B**irth, then those for
# **S**urvival. `rule_string` finds it by trying your class in every situation, and
# you can give such a string in place of a class.

# %%
from automata import rule_string

print(rule_string(HighLife))
print(Life(7, 3, rule="B2/S").place("OO").step())

# %% [markdown]
# ## When you make a mistake
#
# This rule forgets to say what happens to a dead cell. Here `try` catches the
# error, so that the page can go on. At the prompt, just read its last lines.

# %%
from automata import AutomataError


class Forgetful(LifeCell):
    def next_state(self) -> bool:  # type: ignore[return]
        if self.alive:
            return self.live_neighbours() in (2, 3)


try:
    Life(7, 5, rule=Forgetful).step()
except AutomataError as error:
    print(error)

# %% [markdown]
# The other common slip is to write `self.alive = True` in a rule. That is refused
# too, because the cells that have not yet been asked would see the change. Always
# *return* the new state.
#
# ## A number that you can change
#
# In this rule, each cell joins the majority of the nine cells round and including
# it. A name that is set in the class, like `needed`, is a **parameter**. `colour`
# is one that every cell has. (At the prompt, leave out the empty line before `def`.)


# %%
class Vote(LifeCell):
    needed = 5
    colour = "seagreen"

    def next_state(self) -> bool:
        return self.live_neighbours() + self.alive >= self.needed


Life(60, 30, rule=Vote, boundary="torus", seed=1).randomise(0.5).step(10)

# %% [markdown]
# `with_params` makes a version of the class with another value. From the start
# below, `Vote` dies out within ten steps. When four votes are enough, it takes half
# of the board.

# %%
easy = Vote.with_params(needed=4)
Life(60, 30, rule=easy, boundary="torus", seed=1).randomise(0.3).step(10)

# %% [markdown]
# In the window that `play(game)` opens, every numeric parameter has a slider. And
# if your class is in `my_rules.py`, then `automata play my_rules.py:Vote` opens it
# from the command line.
#
# ## Exercises
#
# `check_rule` marks these for you. It tries every neighbourhood, and shows the
# smallest one that your rule gets wrong. If it says nothing, your rule is right.
#
# **1.** In *Seeds*, no cell ever survives, and a dead cell is born if it has
# exactly two live neighbours.
#
# ```{live}
# from automata import LifeCell, check_rule
#
#
# class Seeds(LifeCell):
#     def next_state(self) -> bool:
#         return self.live_neighbours() == 2  # Nearly right.
#
#
# check_rule(Seeds, "B2/S")
# print("Correct!")
# ```

# %% tags=["solution"]
from automata import check_rule


class Seeds(LifeCell):
    def next_state(self) -> bool:
        return not self.alive and self.live_neighbours() == 2


check_rule(Seeds, "B2/S")

# %% [markdown]
# **2.** In *Replicator*, a cell is alive next if it has an odd number of live
# neighbours. When yours is right, place any small pattern on a 40x40 board, and
# take eight steps.
#
# ```{live}
# from automata import LifeCell, check_rule
#
#
# class Replicator(LifeCell):
#     def next_state(self) -> bool:
#         return False  # Your rule goes here.
#
#
# check_rule(Replicator, "B1357/S1357")
# print("Correct!")
# ```


# %% tags=["solution"]
class Replicator(LifeCell):
    def next_state(self) -> bool:
        return self.live_neighbours() % 2 == 1


check_rule(Replicator, "B1357/S1357")
Life(40, 40, rule=Replicator).place("glider").step(8)
