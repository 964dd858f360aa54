# %% [markdown]
# # One dimension
#
# How simple can a rule be, and still surprise you? Take a single row of cells, with two
# states and two neighbours each. You will see how one number describes such a rule,
# draw a fractal, some chaos and a traffic jam, and then write a rule of your own.
#
# You need "First steps" and "Write your own rule".
#
# ## A row of cells
#
# These rules are called *elementary*, and Stephen Wolfram gave each one a number.
# `Elementary(30, 21)` is a controller for rule 30, on a row of 21 cells. Start with one
# live cell, and print each generation below the last.

# %% tags=["live"]
from automata import Elementary

row = Elementary(30, 21).place("O")
for _ in range(9):
    print(row)
    row.step()

# %% [markdown]
# It looks like a grid, but it is one row, nine times over. Time runs down the page. Try
# 90, 110 or any other number from 0 to 255 in place of the 30.
#
# ## How a number is a rule
#
# A cell sees three states: its left neighbour's, its own and its right neighbour's.
# That makes `2 * 2 * 2` cases, and a rule is just an answer to each. Eight answers,
# each 0 or 1, are a number written in binary.

# %%
print(f"30 in binary is {30:08b}")

# %% [markdown]
# Write the eight cases from `111` down to `000`, and put one digit under each.


# %%
def table(number: int) -> None:
    """Print the eight cases of a rule, with the next state under each."""
    cases = "   ".join(f"{case:03b}" for case in range(7, -1, -1))
    answers = "   ".join(f" {digit} " for digit in f"{number:08b}")
    print(f"{cases}\n{answers}".replace("0", "□").replace("1", "■"))


table(30)

# %% [markdown]
# That is all there is to rule 30. Check it against the first two rows above. The
# live cell sees `□■□`, and the cells beside it see `□□■` and `■□□`.
# All three answers are `■`, so one live cell becomes three.
#
# Eight binary digits count from 0 to 255, so there are exactly 256 elementary rules.
#
# ## A picture of space and time
#
# For more generations we need smaller cells. Given `generations`, `save` draws that
# many more rows below the first, and leaves the controller as it was. `Image.open`,
# from the Pillow library, shows the file in a notebook. (From a script, open the file
# as you would any picture.)

# %%
from typing import Any

from PIL import Image

from automata import Controller, save


def picture(row: Controller[Any], name: str, generations: int) -> Image.Image:
    """Save a picture of a row's next generations, and return it."""
    save(row, name, generations=generations, scale=4)
    return Image.open(name).copy()


picture(Elementary(30, 161).place("O"), "rule30.png", 79)

# %% [markdown]
# ## Rule 30: chaos
#
# The left side settles into stripes, but the right is a jumble of triangles. There is
# no chance in the rule, yet its middle column looks like the tosses of a coin. Nobody
# knows whether that column ever starts to repeat.

# %%
row = Elementary(30, 161).place("O")
tosses = ""
for _ in range(60):
    tosses += "H" if row[80, 0].alive else "T"
    row.step()
print(tosses)
print(tosses.count("H"), "heads and", tosses.count("T"), "tails")

# %% [markdown]
# ## Rule 90: a fractal
#
# Can you put this one into words?

# %%
table(90)

# %% [markdown]
# The middle cell makes no difference. A cell is alive next if exactly one of its two
# neighbours is. From that comes Sierpiński's triangle, which is made of three smaller
# copies of itself.

# %%
picture(Elementary(90, 131).place("O"), "rule90.png", 63)

# %% [markdown]
# ## Rule 184: traffic
#
# Read a live cell as a car. Under rule 184, a car moves one cell to the right if that
# cell is empty, and otherwise it waits. Watch a queue pull away from the lights.

# %%
road = Elementary(184, 12).place("OOOO", at=(0, 0))
for _ in range(5):
    print(road)
    road.step()

# %% [markdown]
# A torus boundary makes it a ring road. With cars on about 35% of the cells, the first
# small jams soon clear. Then every car slides down and to the right, at full speed.

# %%
quiet = Elementary(184, 140, boundary="torus", seed=1).randomise(0.35)
picture(quiet, "quiet.png", 60)

# %% [markdown]
# At 65% there is not room for every car to have a gap in front, so the jams never
# clear. They are the dark bands, and they slope the other way: the cars go forwards,
# but a jam travels *backwards*, just as on a motorway.

# %%
busy = Elementary(184, 140, boundary="torus", seed=1).randomise(0.65)
picture(busy, "busy.png", 60)

# %% [markdown]
# ## A rule of your own
#
# Any cell class can live on a row. Give it the neighbourhood `line()`, which is the
# cell to the left and the cell to the right, and a grid with a height of 1. Here is
# rule 90 as we put it in words.

# %%
from automata import LifeCell, check_rule, line


class ExactlyOne(LifeCell):
    neighbourhood = line()

    def next_state(self) -> bool:
        return self.live_neighbours() == 1


check_rule(ExactlyOne, "W90")
print(Controller(ExactlyOne, 15, 1).place("O").step(3))

# %% [markdown]
# `"W90"` is the rule string for Wolfram's number 90. `check_rule` tried every case, and
# would have complained if any had differed.
#
# Now you can leave the 256 behind. `line(2)` reaches two cells each way, and a row can
# have more than two states. This rule adds up five cells, and keeps the remainder after
# dividing by 3.

# %%
from automata import StateCell


class Weave(StateCell[int]):
    states = (0, 1, 2)
    colours = ("#fbf3dd", "#1d3557", "#e76f51")
    neighbourhood = line(2)

    def next_state(self) -> int:
        return (self.state + sum(cell.state for cell in self.neighbours)) % 3


loom = Controller(Weave, 163, 1)
loom[81, 0] = 1
picture(loom, "weave.png", 40)

# %% [markdown]
# ## Exercises
#
# **1. Find the number.** Which rule slides every pattern one cell to the right? Write
# out the eight cases, answer each, and read the answers as a binary number.
#
# ```{live}
# from automata import Elementary, assert_becomes
#
# number = 0b00000000  # Mend this. The 0b tells Python that it is binary.
#
# assert_becomes(Elementary(number, 10), "...O.OOO..", "....O.OOO.")
# print("Correct!")
# ```

# %% tags=["solution"]
from automata import assert_becomes

number = 0b11110000  # Alive in the four cases where the left neighbour is.

assert_becomes(Elementary(number, 10), "...O.OOO..", "....O.OOO.")
assert number == 240

# %% [markdown]
# **2. Traffic in words.** Write rule 184 without its number. A cell holds a car next if
# its own car is blocked, or if it is empty and a car comes from the left.
# `self.neighbour(-1, 0)` is the cell on the left, or `None` past a fixed edge.
#
# ```{live}
# from automata import LifeCell, check_rule, line
#
#
# class Road(LifeCell):
#     neighbourhood = line()
#
#     def next_state(self) -> bool:
#         left, right = self.neighbour(-1, 0), self.neighbour(1, 0)
#         car_behind = left is not None and left.alive
#         car_ahead = right is not None and right.alive
#         return car_behind  # Mend this.
#
#
# check_rule(Road, "W184")
# print("Correct!")
# ```


# %% tags=["solution"]
class Road(LifeCell):
    neighbourhood = line()

    def next_state(self) -> bool:
        left, right = self.neighbour(-1, 0), self.neighbour(1, 0)
        car_behind = left is not None and left.alive
        car_ahead = right is not None and right.alive
        return car_ahead if self.alive else car_behind


check_rule(Road, "W184")

# %% [markdown]
# **3. Count the triangle.** Start rule 90 from one live cell, and print its population
# in generations 0 to 15, beside the generation in binary. Find the link, and use it to
# predict the population of generation 100. You should get 8.

# %% tags=["solution"]
row = Elementary(90, 203).place("O")
for generation in range(101):
    ones = f"{generation:b}".count("1")
    assert row.population == 2**ones  # Each 1 in the binary doubles it.
    row.step()

assert 2 ** f"{100:b}".count("1") == 8
