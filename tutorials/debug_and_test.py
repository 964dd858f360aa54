# %% [markdown]
# # Debug and test your rule
#
# A wrong rule often makes pictures that are just as pretty as the right one's. You will
# track down a bug by asking a cell what it was thinking, check a rule in every
# neighbourhood, and finish with a file of tests that keeps it mended.
#
# You need "First steps" and "Write your own rule".
#
# ## Read the message
#
# The easy bugs are those that stop the program. Python prints a long *traceback*, and
# the useful part is at the bottom. This helper runs a rule for one generation and
# prints only that part. (`try` and `except` catch the error, so that we can carry on.)

# %%
import warnings
from textwrap import fill

from automata import AutomataError, Life, LifeCell


def attempt(rule: type[LifeCell]) -> None:
    """Step a blinker with this rule, and print any warning or error."""
    try:
        with warnings.catch_warnings(record=True, action="always") as caught:
            Life(5, 3, rule=rule).place("blinker").step()
        messages = [f"Warning: {warning.message}" for warning in caught]
    except AutomataError as error:
        messages = [str(error), *getattr(error, "__notes__", [])]
    for message in messages:
        print(fill(message, 72))


class Misspelt(LifeCell):
    def next_stat(self) -> bool:
        return self.live_neighbours() == 2


attempt(Misspelt)

# %% [markdown]
# That is a *warning*, so the program carries on. The class has no `next_state` of its
# own, and it plays ordinary Life. Always read a warning, because the answer that
# follows it may be wrong.
#
# The next class forgets to return anything when the cell is dead, and that is an
# error. (The comment hushes mypy and ruff, two checkers that find this bug without
# even running the code.)


# %%
class Forgetful(LifeCell):
    def next_state(self) -> bool:  # type: ignore[return]  # noqa: RET503
        if self.alive:
            return self.live_neighbours() in (2, 3)


attempt(Forgetful)

# %% [markdown]
# And this one changes its state on the spot, while its neighbours still need the old
# one.


# %%
class Hasty(LifeCell):
    def next_state(self) -> bool:
        self.alive = self.live_neighbours() == 3
        return self.alive


attempt(Hasty)

# %% [markdown]
# ## Ask a cell why
#
# The hard bugs raise no error. `MyLife` is meant to be Conway's rule. Can you see what
# is wrong with it? Its blinker blinks well enough.


# %%
class MyLife(LifeCell):
    def next_state(self) -> bool:
        count = self.live_neighbours()
        if self.alive:
            return count in (2, 3)
        return count >= 3


Life(5, 3, rule=MyLife).place("blinker").step()

# %% [markdown]
# But a beehive should never change, and this one fills up.

# %%
hive = Life(6, 5, rule=MyLife).place("beehive")
print(hive, hive.copy().step(), sep="\n\n")

# %% [markdown]
# Choose one cell that went wrong, such as (2, 2), and ask about it *before* the step.
# `explain` runs your own `next_state` and reports what happened. It changes nothing.

# %%
from automata import explain

print(explain(hive, 2, 2))

# %% [markdown]
# There is the bug, with the line that it is on. Five neighbours should not cause a
# birth: the `>=` ought to be `==`.
#
# ## Try every neighbourhood
#
# We were lucky to try a beehive. But a cell and its eight neighbours have only 512
# cases, so there is no need for luck. `check_rule` covers them all, against a rule
# string or another class. `"B3/S23"` is Life: **b**irth with 3, **s**urvival with 2 or
# 3.
#
# If it finds a difference it raises an `AssertionError`, with the smallest case. Mend
# the rule here, and run it again.

# %% tags=["live"]
from automata import LifeCell, check_rule


class Suspect(LifeCell):
    def next_state(self) -> bool:
        count = self.live_neighbours()
        if self.alive:
            return count in (2, 3)
        return count >= 3


try:
    check_rule(Suspect, "B3/S23")
    print("No difference.")
except AssertionError as difference:
    print(difference)

# %% [markdown]
# ## Which rule did I write?
#
# `rule_string` works the other way round. It tries your class, and names the rule that
# it really follows. Every digit after `B3` here is a birth that we did not mean.

# %%
from automata import rule_string

print(rule_string(MyLife))


# %% [markdown]
# With the `==` in place, `check_rule` has nothing to say, which is good news.


# %%
class Mended(LifeCell):
    def next_state(self) -> bool:
        count = self.live_neighbours()
        if self.alive:
            return count in (2, 3)
        return count == 3


check_rule(Mended, "B3/S23")
print(rule_string(Mended))

# %% [markdown]
# ## Before and after
#
# A rule that you have invented has no rule string to check against. What you do have is
# examples, worked out on paper. `assert_becomes` takes a picture, steps it, and
# compares it with a second picture.

# %%
from automata import assert_becomes

beehive = """
    . O O .
    O . . O
    . O O .
"""
assert_becomes(Mended, beehive, beehive)

try:
    assert_becomes(MyLife, beehive, beehive)
except AssertionError as difference:
    print(difference)

# %% [markdown]
# The grid is the size of the pictures, with a fixed boundary. Make it wider than it is
# tall, and a mix-up of x and y will show too. For another boundary, or for agents, give
# a controller in place of the class.
#
# ## Rules that use chance
#
# A rule with luck in it has no one right answer. `check_rule` says so, and does not let
# it pass.


# %%
class Frail(Mended):
    risk = 0.1

    def next_state(self) -> bool:
        return super().next_state() and not self.chance(self.risk)


try:
    check_rule(Frail, "B3/S23")
except ValueError as refusal:
    print(fill(str(refusal), 72))

# %% [markdown]
# You can still test the extremes, where luck plays no part. With no risk the beehive
# must last, and with a risk of 1 it must vanish.

# %%
assert_becomes(Frail.with_params(risk=0), beehive, beehive, steps=5)
assert_becomes(Frail.with_params(risk=1), beehive, ".... \n .... \n ....")

# %% [markdown]
# ## How does it end?
#
# Some facts are about a whole run. `find_cycle` steps a copy of the controller until a
# generation comes round again.

# %%
from automata import find_cycle

game = Life(13, 11, rule=Mended).place("OOO \n .O.")
print(find_cycle(game))

# %% [markdown]
# From generation 9 these four cells repeat, every 2 generations. To go there, run
# `until="settled"`. It stops at the first repeat, in generation 11, with four blinkers.

# %%
game.run(1000, until="settled")
game

# %% [markdown]
# ## Keep your checks
#
# A check is worth most when you run it after every change. *pytest* does that: it finds
# each function whose name starts with `test_`, calls it, and reports any that fail.
#
# Put your class in `my_rule.py`, and the following in `test_my_rule.py`, with
# `from my_rule import Mended` at the top.

# %%
from automata import Life, assert_becomes, check_rule, find_cycle


def test_it_is_conways_rule() -> None:
    check_rule(Mended, "B3/S23")


def test_three_cells_grow_into_a_block() -> None:
    assert_becomes(Mended, "OO. \n O..", "OO. \n OO.")


def test_a_glider_goes_right_round_a_torus() -> None:
    game = Life(8, 6, rule=Mended, boundary="torus").place("glider")
    assert find_cycle(game).period == 96  # 24 cells along, at 4 generations each.


# %% [markdown]
# Then, in a terminal:
#
# ```sh
# pip install pytest
# pytest test_my_rule.py
# ```
#
# Tests are ordinary functions, so in a notebook you can simply call them.

# %%
test_it_is_conways_rule()
test_three_cells_grow_into_a_block()
test_a_glider_goes_right_round_a_torus()
print("All three pass.")

# %% [markdown]
# Now put the `>=` back, and see which tests notice. A test that you have never seen
# fail may not be testing anything.
#
# ## Exercises
#
# **1. Nearly HighLife.** HighLife is Life with one addition: a dead cell with six live
# neighbours is born. Run this, read the case that it shows, and mend the rule.
#
# ```{live}
# from automata import LifeCell, check_rule
#
#
# class HighLife(LifeCell):
#     def next_state(self) -> bool:
#         count = self.live_neighbours()
#         return count in (3, 6) or (self.alive and count == 2)
#
#
# check_rule(HighLife, "B36/S23")
# print("Correct!")
# ```


# %% tags=["solution"]
class HighLife(LifeCell):
    def next_state(self) -> bool:
        count = self.live_neighbours()
        # Six neighbours cause a birth, but they do not let a live cell survive.
        return count in (2, 3) if self.alive else count in (3, 6)


check_rule(HighLife, "B36/S23")

# %% [markdown]
# **2. Rain that will not fall.** Each drop should move down one row in a generation.
# There are two mistakes in one line. Let the pictures lead you to them.
#
# ```{live}
# from automata import LifeCell, assert_becomes
#
#
# class Rain(LifeCell):
#     def next_state(self) -> bool:
#         above = self.neighbour(1, 0)
#         return above is not None and above.alive
#
#
# assert_becomes(Rain, ".O.. \n ...O \n ....", ".... \n .O.. \n ...O")
# print("Correct!")
# ```


# %% tags=["solution"]
class Rain(LifeCell):
    def next_state(self) -> bool:
        above = self.neighbour(0, -1)  # x comes first, and y counts downwards.
        return above is not None and above.alive


assert_becomes(Rain, ".O.. \n ...O \n ....", ".... \n .O.. \n ...O")

# %% [markdown]
# **3. A test of your own.** The pattern `"pentadecathlon"` has a period of 15. Write a
# test that says so. If it fails, ask yourself whether the pattern has room to grow.


# %% tags=["solution"]
def test_the_pentadecathlon_has_period_15() -> None:
    game = Life(20, 18, rule=Mended).place("pentadecathlon")
    assert find_cycle(game).period == 15


test_the_pentadecathlon_has_period_15()
