# %% [markdown]
# # One dimension
#
# How simple can a rule be, and still surprise you? In this tutorial the board is a
# single row of cells. Each cell has two states and only two neighbours. You will see
# how one number describes such a rule. Then you will draw some chaos, a fractal and a
# traffic jam, and write a rule of your own.
#
# You need [First steps](first_steps.ipynb) and [Write your own rule](own_rule.ipynb).
# The last example also uses `StateCell`, from [Beyond Life](beyond_life.ipynb). In
# Python, you need `for` loops, `if`, functions, strings and lists. Binary numbers are
# explained here.
#
# ## A row of cells
#
# An **elementary** rule is a rule for one row, in which a cell is alive or dead and
# looks only at itself and at the two cells beside it. Stephen Wolfram gave each of
# these rules a number.
#
# `Elementary(30, 21)` makes a controller for rule 30, on a row of 21 cells. We start
# with one live cell, and print each generation below the last.

# %%
from automata import Elementary

row = Elementary(30, 21).place("O")
for _ in range(9):  # The name _ means that we do not use the loop's number.
    print(row)
    row.step()

# %% [markdown]
# It looks like a grid, but it is one row, printed nine times. Time runs down the page.
# Change the 30 to 90, to 110 or to any other number from 0 to 255, and run it again.
#
# ## How a number is a rule
#
# A cell sees three states: its left neighbour's, its own and its right neighbour's.
# Each is alive or dead, so there are `2 * 2 * 2`, or 8, cases. A rule must give an
# answer for each case. If we write 1 for alive and 0 for dead, then a whole rule is a
# list of eight digits.
#
# A number that is written with only 0 and 1 is in **binary**. In an ordinary number,
# each place is worth ten times the place on its right. In binary, it is worth twice as
# much. Here is 30, which is 16 + 8 + 4 + 2.
#
# | The place is worth | 128 | 64 | 32 | 16 | 8 | 4 | 2 | 1 |
# | --- | --- | --- | --- | --- | --- | --- | --- | --- |
# | The digit of 30 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 0 |
#
# Python can do this for you. `format(30, "08b")` writes 30 in binary, with eight
# digits. To go the other way, type `0b` in front of the digits.

# %%
print(format(30, "08b"))
print(0b00011110)

# %% [markdown]
# Those eight digits are the eight answers of rule 30. The cases always come in the same
# order, from three live cells down to three dead ones. This function prints each case
# beside its digit.

# %%
CASES = ["■■■", "■■□", "■□■", "■□□", "□■■", "□■□", "□□■", "□□□"]


def table(number: int) -> None:
    """Print the eight cases of a rule, with the next state of the middle cell."""
    digits = format(number, "08b")
    for i in range(8):
        if digits[i] == "1":
            print(CASES[i], "gives 1, alive")
        else:
            print(CASES[i], "gives 0, dead")


table(30)

# %% [markdown]
# That is the whole of rule 30. Check it against the first two rows that we printed. The
# live cell sees `□■□`, and the cells beside it see `□□■` and `■□□`. All three answers
# are "alive", so one live cell becomes three.
#
# Eight binary digits can count from 0 to 255, so there are exactly 256 elementary
# rules.
#
# ## A picture of space and time
#
# To see more generations, we need a picture with smaller cells. `watch` runs a board
# while you look at it. If the board is one row, it draws each generation below the
# last. This is called a **space-time picture**, because space goes across it and time
# goes down it.
#
# Here are 59 steps of rule 30, at a speed of 60 generations a second.

# %% alt="A triangle grows from one cell. Its left side is striped, and its right is jumbled."
from automata import watch

row = Elementary(30, 121).place("O")
watch(row, 59, speed=60)

# %% [markdown]
# On your own computer, `save(row, "rule30.png", generations=59)` writes a picture like
# this to a file.
#
# ## Rule 30: chaos
#
# The left side of that picture settles into stripes, but the right side is a jumble of
# triangles. The rule does not use chance, and yet its middle column looks like the
# tosses of a coin. Let us read that column, and write H (heads) for alive and T (tails)
# for dead. The middle of 121 cells is at x = 60, and in a single row y is always 0.

# %%
row = Elementary(30, 121).place("O")
tosses = ""
for _ in range(60):
    if row[60, 0].alive:
        tosses += "H"
    else:
        tosses += "T"
    row.step()

print(tosses)
print(tosses.count("H"), "heads and", tosses.count("T"), "tails")

# %% [markdown]
# On an endless row, nobody knows whether that column ever starts to repeat.
#
# ## Rule 90: a fractal
#
# Here is the table of rule 90. Before you read on, try to say the rule in words.

# %%
table(90)

# %% [markdown]
# The middle cell makes no difference. A cell is alive next if exactly one of its two
# neighbours is alive.
#
# This rule draws Sierpiński's triangle. It is a **fractal**, which is a shape that is
# made of smaller copies of itself. Look for the three copies in the picture, and then
# for the three copies inside each of those.

# %% alt="Sierpiński's triangle: three smaller triangles, each made of three smaller ones."
row = Elementary(90, 129).place("O")
watch(row, 63, speed=60)

# %% [markdown]
# ## Rule 184: traffic
#
# Think of the row as a road, and of each live cell as a car. Under rule 184, a car
# moves one cell to the right if that cell is empty. Otherwise it waits. Here is a queue
# of four cars, just as the traffic lights turn green.

# %%
road = Elementary(184, 12).place("OOOO", at=(0, 0))
for _ in range(5):
    print(road)
    road.step()

# %% [markdown]
# The cars leave one at a time, because each must wait for a gap.
#
# On a torus, a car that leaves at the right comes back at the left, so we have a ring
# road. With cars on about 35% of the cells, the first small jams soon clear. After
# that, every car moves in every generation. Its track is a line that slopes down and to
# the right.

# %% alt="A few small jams at the top, and then only lines that slope down to the right."
quiet = Elementary(184, 100, boundary="torus", seed=1).randomise(0.35)
watch(quiet, 49, speed=60)

# %% [markdown]
# With cars on about 65% of the cells, there is not enough room for every car to have a
# gap in front of it. So the jams never clear.

# %% alt="Thick dark bands, the jams, slope down to the left through the whole picture."
busy = Elementary(184, 100, boundary="torus", seed=1).randomise(0.65)
watch(busy, 49, speed=60)

# %% [markdown]
# The jams are the dark bands, and they slope the other way. Cars leave a jam at its
# front and join it at its back. So the cars go forwards, but the jam travels
# *backwards*, just as it does on a motorway.
#
# ## A rule of your own
#
# You can also write a rule for a row as a class. `ExactlyOne` is rule 90, as we said it
# in words. It is a subclass of `LifeCell`, so it inherits `alive` and
# `live_neighbours`, and it overrides the method `next_state`.
#
# The attribute `neighbourhood` says which cells count as neighbours. `line()` means the
# cell on the left and the cell on the right. We give the class to a `Controller`, with
# a width of 15 and a height of 1.

# %%
from automata import Controller, LifeCell, line


class ExactlyOne(LifeCell):
    neighbourhood = line()

    def next_state(self) -> bool:
        return self.live_neighbours() == 1


strip = Controller(ExactlyOne, 15, 1).place("O")
for _ in range(4):
    print(strip)
    strip.step()

# %% [markdown]
# That looks like the top of Sierpiński's triangle. To be sure, ask `rule_string`, which
# tries a class in every case and names its rule. The W stands for Wolfram.

# %%
from automata import rule_string

print(rule_string(ExactlyOne))

# %% [markdown]
# ## Left or right?
#
# `live_neighbours` only counts, so it cannot tell left from right. To look at one
# neighbour, use `self.neighbour(dx, dy)`. It gives the cell that is `dx` to the right
# and `dy` down. So `self.neighbour(1, 0)` is the cell on the right, and
# `self.neighbour(-1, 0)` is the cell on the left.
#
# At the end of the row there is no such cell, and you get `None`. Test for that before
# you ask whether the cell is alive. In this rule, each cell copies the cell on its
# right, so the pattern slides to the left.


# %%
class CopyRight(LifeCell):
    neighbourhood = line()

    def next_state(self) -> bool:
        right = self.neighbour(1, 0)
        if right is None:
            return False
        return right.alive


belt = Controller(CopyRight, 12, 1).place("OO.O")
for _ in range(4):
    print(belt)
    belt.step()

# %% [markdown]
# ## More than the 256
#
# A class is not limited to the elementary rules. `line(2)` reaches two cells each way,
# and a `StateCell` can have more than two states. In this rule the states are 0, 1 and
# 2. A cell adds up its own state and those of its four neighbours. Its next state is
# the remainder when that total is divided by 3, which Python writes as `total % 3`.

# %% alt="A blue and orange pattern, like woven cloth, widens until it fills the row."
from automata import StateCell


class Weave(StateCell[int]):
    states = (0, 1, 2)
    colours = ("#fbf3dd", "#1d3557", "#e76f51")  # Cream, dark blue and orange.
    neighbourhood = line(2)

    def next_state(self) -> int:
        total = self.state
        for cell in self.neighbours:
            total += cell.state
        return total % 3


loom = Controller(Weave, 109, 1)
loom[54, 0] = 1
watch(loom, 53, speed=60)

# %% [markdown]
# This pattern spreads by two cells each way in every generation. So it reaches the ends
# of the row halfway down the picture, and after that the edges disturb it.
#
# ## Exercises
#
# ### 1. Find the number
#
# Which elementary rule slides every pattern one cell to the right? Write the eight
# cases on paper, in the order that `table` prints them, and answer each with 1 or 0.
# Then put your eight digits in `rule_number`.

# %% [markdown] tags=["starter"]
# ```python
# rule_number = 0b00000000  # Your eight digits go after the 0b.
#
# table(rule_number)
# slider = Elementary(rule_number, 12).place("OO.O")
# print(slider)
# print(slider.step())
# ```

# %% [markdown] tags=["hint"]
# If the pattern moves to the right, then each cell takes the state of the cell on its
# left. So in each case, only the first of the three squares matters.

# %% tags=["solution"]
rule_number = 0b11110000  # Alive in the four cases where the left neighbour is alive.

table(rule_number)
slider = Elementary(rule_number, 12).place("OO.O")
print(slider)
print(slider.step())

# %% tags=["check"]
from automata import Elementary, assert_becomes

assert rule_number in range(256), (
    f"rule_number should be a whole number from 0 to 255, but it is {rule_number!r}. "
    "Write eight binary digits with 0b in front of them, and with no quotation marks."
)
try:
    # This row holds all eight cases.
    assert_becomes(Elementary(rule_number, 10), "...O.OOO..", "....O.OOO.")
except AssertionError as difference:
    raise AssertionError(
        f"Rule {rule_number} does not slide the test row below one cell to the right. "
        "Find which case a wrong cell saw, and look at your digit for that case.\n"
        f"{difference}"
    ) from None

# %% [markdown]
# ### 2. Traffic in words
#
# Write rule 184 without its number, by finishing the class `Road`. There are two ways
# for a cell to hold a car in the next generation:
#
# - It holds a car already, and that car is blocked by a car ahead.
# - It is empty, and there is a car behind it.
#
# The code already works out `car_behind` and `car_ahead`. Each is `True` if that
# neighbour exists and is alive.

# %% [markdown] tags=["starter"]
# ```python
# class Road(LifeCell):
#     neighbourhood = line()
#
#     def next_state(self) -> bool:
#         left = self.neighbour(-1, 0)
#         right = self.neighbour(1, 0)
#         car_behind = left is not None and left.alive
#         car_ahead = right is not None and right.alive
#         return False  # Your rule goes here.
# ```

# %% [markdown] tags=["hint"]
# Start with `if self.alive:`. A cell that holds a car needs only one of the two values,
# and an empty cell needs only the other.


# %% tags=["solution"]
class Road(LifeCell):
    neighbourhood = line()

    def next_state(self) -> bool:
        left = self.neighbour(-1, 0)
        right = self.neighbour(1, 0)
        car_behind = left is not None and left.alive
        car_ahead = right is not None and right.alive
        if self.alive:
            return car_ahead
        return car_behind


# %% tags=["check"]
from automata import check_rule

check_rule(Road, "W184")

# %% [markdown]
# ### 3. Count the triangle
#
# Start rule 90 from one live cell. Fill the list `populations` with the number of live
# cells in each generation from 0 to 15.
#
# The code prints each generation in binary, beside its population. Find the link
# between the two. Then use it to work out the population of generation 1000 on an
# endless row, and put that in `prediction`. In binary, 1000 is `1111101000`.

# %% [markdown] tags=["starter"]
# ```python
# triangle = Elementary(90, 41).place("O")
# populations = []
# for generation in range(16):
#     print(format(generation, "04b"), triangle.population)
#     # Add the population to the list, and then take a step.
#
# prediction = 0
# ```

# %% [markdown] tags=["hint"]
# `populations.append(...)` adds a number to the list. For the link, count the 1s in
# each binary number. What happens to the population when there is one more 1?

# %% tags=["solution"]
triangle = Elementary(90, 41).place("O")
populations = []
for generation in range(16):
    print(format(generation, "04b"), triangle.population)
    populations.append(triangle.population)
    triangle.step()

# Each 1 in the binary number doubles the population, and 1111101000 has six of them.
prediction = 2 * 2 * 2 * 2 * 2 * 2

# %% tags=["check"]
assert isinstance(populations, list | tuple), (
    f"populations should be a list, but its type is {type(populations).__name__}. "
    "Add each number to the list with append."
)
assert len(populations) == 16, (
    "populations should hold 16 numbers, for generations 0 to 15, but it holds "
    f"{len(populations)}."
)
assert populations[0] == 1, (
    f"Generation 0 has one live cell, but your list starts with {populations[0]!r}. "
    "Add the population to the list before you take the step."
)
for index, counted in enumerate(populations):
    assert counted == 2 ** index.bit_count(), (
        f"Your list says that generation {index} has a population of {counted!r}, "
        "which is wrong. Take one step each time, on a row that is wide enough."
    )
assert isinstance(prediction, int | float), (
    f"prediction should be a number, with no quotation marks, "
    f"but its type is {type(prediction).__name__}."
)
assert prediction == 64, (
    f"Your list is right, but generation 1000 does not have {prediction!r} live cells. "
    "Compare generations 1, 3, 7 and 15, and then generations 1, 2, 4 and 8."
)

# %% [markdown]
# ## Where next
#
# A rule with a mistake in it can draw a picture that is as pretty as any of these.
# [Debug and test your rule](debug_and_test.ipynb) shows how to find such a mistake.
