# %% [markdown]
# # Debug and test your rule
#
# A **bug** is a mistake in a program, and to **debug** is to find it and mend it. A
# rule with a bug often makes pictures that are just as pretty as those of the right
# rule, so it is not enough to look. You will find a bug by asking a cell what it did,
# check a rule in every possible case, and write tests that tell you if the bug comes
# back.
#
# You need [First steps](first_steps.ipynb) and [Write your own rule](own_rule.ipynb).
# One section uses `super()` and `chance`, from [Beyond Life](beyond_life.ipynb), and
# one exercise uses `neighbour`, from [One dimension](one_dimension.ipynb). In Python,
# you need `if`, `for` and functions. `try`, `with` and `assert` are explained here.
#
# ## Read the error
#
# The easiest bugs are the ones that stop the program. Python then *raises an error*,
# which has a message. If you see a long report, called a *traceback*, read it from the
# bottom, because the message is there.
#
# This class forgets to return anything when the cell is dead. We do not want its error
# to stop the tutorial, so we **catch** it. Python runs the lines under `try`. If they
# raise an `AutomataError`, it jumps to the lines under `except`, where `error` holds
# the message. `fill` only breaks a long message into short lines.

# %%
from textwrap import fill

from automata import AutomataError, Life, LifeCell


class Forgetful(LifeCell):
    def next_state(self) -> bool:  # type: ignore[return]  # noqa: RET503
        if self.alive:
            return self.live_neighbours() in (2, 3)


try:
    Life(5, 3, rule=Forgetful).place("blinker").step()
except AutomataError as error:
    print(fill(str(error)))

# %% [markdown]
# The message names the class and the method, and says what to do. (The comment after
# `def` is for mypy and ruff. They are tools that find this bug without running the
# code, and the comment tells them that we made it on purpose.)
#
# Here is another common mistake. This cell changes its own state at once, while its
# neighbours still need to see the old state.


# %%
class Hasty(LifeCell):
    def next_state(self) -> bool:
        self.alive = self.live_neighbours() == 3
        return self.alive


try:
    Life(5, 3, rule=Hasty).place("blinker").step()
except AutomataError as error:
    print(fill(str(error)))

# %% [markdown]
# ## Read the advice
#
# Some mistakes are found before the first step. Can you see the one in the next class?


# %%
class Misspelt(LifeCell):
    def next_stat(self) -> bool:
        return self.live_neighbours() == 2


try:
    Life(5, 3, rule=Misspelt)
except AutomataError as error:
    print(fill(str(error)))

# %% [markdown]
# A method overrides the method of its parent class only if it has exactly the same
# name. `next_stat` overrides nothing. So `Misspelt` would inherit `next_state` from
# `LifeCell`, and play ordinary Life. Python itself sees nothing wrong in that, which
# is why the package checks for it.
#
# ## Ask a cell why
#
# The hard bugs give no error at all. `MyLife` is meant to be Conway's rule. Its
# blinker turns upright after one step, just as it should.


# %% alt="Three live cells in an upright line: the blinker after one step."
class MyLife(LifeCell):
    def next_state(self) -> bool:
        count = self.live_neighbours()
        if self.alive:
            return count in (2, 3)
        return count >= 3


Life(5, 3, rule=MyLife).place("blinker").step()

# %% [markdown]
# Now try the *beehive*, a pattern that never changes in Conway's Life. We step a copy
# of the board, so that `hive` itself stays at generation 0.

# %%
hive = Life(6, 5, rule=MyLife).place("beehive")
print("Before:")
print(hive)
print("After:")
print(hive.copy().step())

# %% [markdown]
# The two cells in the middle were born, so there is a bug. Choose one cell that went
# wrong, such as (2, 2), and ask about it on the board from *before* the step. `explain`
# runs your own `next_state` for that cell and reports what happened. It does not change
# the board.

# %%
from automata import explain

print(explain(hive, 2, 2))

# %% [markdown]
# The report shows the line that gave the answer. This cell has five live neighbours,
# and five should not cause a birth. The `>=` should be `==`.
#
# ## Try every case
#
# We found that bug only because we happened to try a beehive. We can do better than
# luck. A cell and its eight neighbours are nine cells, and each is alive or dead, so
# there are only 2⁹ = 512 cases. `check_rule` covers them all.
#
# Give it your class and the rule that you meant to write. The rule string `"B3/S23"` is
# Conway's Life: **b**irth with 3 neighbours, and **s**urvival with 2 or 3. If the two
# differ, `check_rule` raises an `AssertionError`, which is the error that Python uses
# for a check that has failed.

# %%
from automata import check_rule

try:
    check_rule(MyLife, "B3/S23")
    print("There is no difference.")
except AssertionError as difference:
    print(difference)

# %% [markdown]
# It shows the wrong case that has the fewest live cells, because that is the easiest
# one to think about.
#
# ## Which rule did I write?
#
# `rule_string` works the other way round. It tries your class, and names the rule that
# the class really follows.

# %%
from automata import rule_string

print(rule_string(MyLife))

# %% [markdown]
# The digits 4 to 8 are births that we did not want. Here is the class again, with `==`
# in place of `>=`. When `check_rule` finds no difference, it prints nothing and the
# program goes on.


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
# If you invent a rule, there may be no rule string to check it against. But you can
# still work out some examples on paper. `assert_becomes` takes a rule and two pictures.
# It steps the first picture, and compares the result with the second.
#
# A beehive should become a beehive. `Mended` passes this check in silence, and `MyLife`
# fails it.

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
# The board is the same size as the pictures, and it has a fixed edge. Make your
# pictures wider than they are tall. Then you are more likely to notice if you have
# mixed up x and y. To check a rule on a torus, give a controller in place of the class.
#
# ## Rules that use chance
#
# `Frail` is a subclass of `Mended` in which a cell may die by bad luck.
# `self.chance(0.1)` is true about one time in ten. The rest of the time,
# `super().next_state()` gives the answer of the parent class.
#
# A rule like this has no single right answer, so `check_rule` refuses to check it.


# %%
class Frail(Mended):
    risk = 0.1

    def next_state(self) -> bool:
        if self.chance(self.risk):
            return False
        return super().next_state()


try:
    check_rule(Frail, "B3/S23")
except ValueError as refusal:
    print(fill(str(refusal)))

# %% [markdown]
# You can still check the two extremes, where luck plays no part. With a risk of 0, the
# beehive must last. With a risk of 1, it must vanish in one step. `with_params` makes a
# version of the class that has another value for `risk`.

# %%
nothing = """
    . . . .
    . . . .
    . . . .
"""
assert_becomes(Frail.with_params(risk=0), beehive, beehive, steps=5)
assert_becomes(Frail.with_params(risk=1), beehive, nothing)
print("Both checks pass.")

# %% [markdown]
# ## How does it end?
#
# Some facts are about a whole run, and not about one step. When a board comes back to a
# state that it has had before, it is in a **cycle**. The **period** of the cycle is the
# number of generations that it takes to come back. A blinker has a period of 2, and a
# beehive has a period of 1.
#
# `find_cycle` steps a copy of a board until it repeats. We try it on four cells in the
# shape of a T.

# %%
from automata import find_cycle

game = Life(13, 11, rule=Mended)
game.place("""
    O O O
    . O .
""")

cycle = find_cycle(game)
print("The cycle starts in generation", cycle.start)
print("Its period is", cycle.period)

# %% [markdown]
# To see that cycle, run the board with `until="settled"`. It stops at the first repeat,
# which is generation 11. The four cells have become four blinkers.

# %% alt="Four blinkers in a ring, round an empty centre."
game.run(1000, until="settled")
game

# %% [markdown]
# ## Make a check of your own
#
# Python's **`assert`** statement checks any fact that you like. If the condition after
# `assert` is true, nothing happens. If it is false, Python raises an `AssertionError`,
# with the message that comes after the comma.

# %%
assert cycle.period == 2, "The period should be 2."
print("The first check passes.")

try:
    assert cycle.period == 3, "The period should be 3."
except AssertionError as failure:
    print("The second check fails:", failure)

# %% [markdown]
# A **test** is a function that sets up an example and checks the result. It *passes* if
# it ends without an error. This test is given a rule, and checks that a beehive still
# has six cells after one step.


# %%
def beehive_test(rule: type[LifeCell]) -> None:
    board = Life(6, 5, rule=rule).place("beehive")
    board.step()
    assert board.population == 6, "The beehive should still have 6 cells."


beehive_test(Mended)
print("Mended passes.")

# %% [markdown]
# The note `type[LifeCell]` says that `rule` is a class, and not an instance: it is
# `LifeCell` or one of its subclasses.
#
# A test that you have never seen fail may not be testing anything. So always try it on
# a rule that you know is wrong.

# %%
try:
    beehive_test(MyLife)
    print("MyLife passes, so the test has missed the bug.")
except AssertionError as failure:
    print("MyLife fails:", failure)

# %% [markdown]
# ## Keep your tests
#
# Tests are most useful when you run them all again after every change. Here are three
# for `Mended`. In the short pictures, `\n` starts a new row.


# %%
def test_it_is_conways_rule() -> None:
    check_rule(Mended, "B3/S23")


def test_three_cells_grow_into_a_block() -> None:
    assert_becomes(Mended, "OO. \n O..", "OO. \n OO.")


def test_a_glider_goes_right_round_a_torus() -> None:
    board = Life(8, 6, rule=Mended, boundary="torus").place("glider")
    # It is home after 24 cells, since 8 and 6 both divide 24. Each takes 4 generations.
    assert find_cycle(board).period == 96


test_it_is_conways_rule()
test_three_cells_grow_into_a_block()
test_a_glider_goes_right_round_a_torus()
print("All three pass.")

# %% [markdown]
# Here we call the tests ourselves. On your own computer, a tool called
# *pytest* can do that for you. It finds each function whose name starts with `test_`,
# calls it, and reports the ones that fail.
#
# To use it, put your class in `my_rule.py`. Put the three functions in
# `test_my_rule.py`, with `from my_rule import Mended` and the imports from `automata`
# at the top. Then type this in a terminal:
#
# ```sh
# pip install pytest
# pytest test_my_rule.py
# ```
#
# ## Exercises
#
# ### 1. Nearly HighLife
#
# HighLife is Life with one addition: a dead cell with six live neighbours is born. The
# class `HighLife` below has a bug. Check it, read the case that you are shown, and mend
# the rule.

# %% [markdown] tags=["starter"]
# ```python
# class HighLife(LifeCell):
#     def next_state(self) -> bool:
#         count = self.live_neighbours()
#         if count in (3, 6):
#             return True
#         return self.alive and count == 2
#
#
# print(rule_string(HighLife))
# ```

# %% [markdown] tags=["hint"]
# In the case that Check shows, is the cell in brackets alive or dead? Write one answer
# for a live cell and another for a dead cell, as `Mended` does.


# %% tags=["solution"]
class HighLife(LifeCell):
    def next_state(self) -> bool:
        count = self.live_neighbours()
        if self.alive:
            return count in (2, 3)  # Six neighbours do not let a live cell survive.
        return count in (3, 6)


print(rule_string(HighLife))

# %% tags=["check"]
from automata import check_rule

check_rule(HighLife, "B36/S23")

# %% [markdown]
# ### 2. Rain that will not fall
#
# Each live cell is a drop of rain, and it should move down one row in each generation.
# A drop in the bottom row leaves the board. So each cell should copy the cell above it.
#
# One line of the class `Rain` has two mistakes in it. Run it to see which way the
# drops really go, and then mend the line.

# %% [markdown] tags=["starter"]
# ```python
# class Rain(LifeCell):
#     def next_state(self) -> bool:
#         above = self.neighbour(1, 0)
#         if above is None:
#             return False
#         return above.alive
#
#
# sky = Life(5, 3, rule=Rain).place("O.O")
# print("Before:")
# print(sky)
# print("After:")
# print(sky.step())
# ```

# %% [markdown] tags=["hint"]
# `self.neighbour(dx, dy)` is the cell that is `dx` to the right and `dy` *down*. Mend
# one mistake, run the code again, and see what has changed.


# %% tags=["solution"]
class Rain(LifeCell):
    def next_state(self) -> bool:
        above = self.neighbour(0, -1)  # x comes first, and y counts downwards.
        if above is None:
            return False
        return above.alive


sky = Life(5, 3, rule=Rain).place("O.O")
print("Before:")
print(sky)
print("After:")
print(sky.step())

# %% tags=["check"]
from automata import assert_becomes

assert_becomes(Rain, ".... \n .O.. \n ....", ".... \n .... \n .O..")
assert_becomes(Rain, "OO..O \n .O.OO \n O.O.O", "..... \n OO..O \n .O.OO")
assert_becomes(Rain, "OOOO\nOOOO\nOOOO", "....\nOOOO\nOOOO")

# %% [markdown]
# ### 3. A test of your own
#
# In Conway's Life, the pattern called `"pentadecathlon"` has a period of 15. Finish the
# function `pentadecathlon_test`, so that it tests this one fact for the `rule` that it
# is given.
#
# Check will call your test several times. Your test must pass when the rule is right,
# and it must fail when a wrong rule breaks the pentadecathlon. If it fails for a right
# rule, ask yourself whether the pattern has enough room to grow.

# %% [markdown] tags=["starter"]
# ```python
# def pentadecathlon_test(rule: type[LifeCell]) -> None:
#     board = Life(12, 5, rule=rule).place("pentadecathlon")
#     # Your check goes here.
#
#
# pentadecathlon_test(Mended)
# print("Mended passes.")
# ```

# %% [markdown] tags=["hint"]
# Use `assert` and `find_cycle`, as the test of the glider does. The pattern grows
# during its cycle, and the edge of a small board wrecks it. Leave at least three empty
# cells on every side of it.


# %% tags=["solution"]
def pentadecathlon_test(rule: type[LifeCell]) -> None:
    board = Life(18, 11, rule=rule).place("pentadecathlon")
    assert find_cycle(board).period == 15, "The period should be 15."


pentadecathlon_test(Mended)
print("Mended passes.")

# %% tags=["check"]
from contextlib import redirect_stdout
from io import StringIO

from automata import parse_rule


def _passes(rule: str) -> bool:
    try:
        with redirect_stdout(StringIO()):
            pentadecathlon_test(parse_rule(rule))
    except AssertionError:
        return False
    return True


assert _passes("B3/S23"), (
    "Your test fails for Conway's rule, B3/S23, but it should pass. Does it compare "
    "the cycle's period with 15, and does the pattern have room to grow?"
)
for wrong_rule, fate in [
    ("B3/S", "dies out"),
    ("B/S012345678", "never changes"),
    ("B35/S3468", "falls into a period of 18"),
]:
    assert not _passes(wrong_rule), (
        f"Your test passes for the wrong rule {wrong_rule}, in which the pattern {fate}. "
        "It should fail. Does it give its rule to the board, and assert the exact period?"
    )
assert _passes("B3/S238"), (
    "Your test fails for B3/S238, in which the pentadecathlon still has a period of 15. "
    "Test only the pattern's period, and not the whole rule."
)

# %% [markdown]
# ## Where next
#
# So far, every cell has stayed in its place and changed its state. In
# [Things that move](things_that_move.ipynb), the cells walk about.
