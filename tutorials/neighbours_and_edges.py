# %% [markdown]
# # Neighbours and edges
#
# So far, you have changed the rule and the states of a cell. In this tutorial you will
# change what a cell can see: which cells are its neighbours, and what lies past the
# edge of the board. On the way you will grow continents and a leopard's spots.
#
# You need [Write your own rule](own_rule.ipynb), and the section "Numbers as states" of
# [Beyond Life](beyond_life.ipynb). From Python, you need lists, tuples, dictionaries,
# `None`, and the operator `%`, which gives the remainder of a division.
#
# ## The shape of a neighbourhood
#
# The **neighbourhood** of a cell is the set of cells that count as its neighbours. To
# see the shape of a neighbourhood, we can spill some ink. In this rule, a cell gets ink
# as soon as any of its neighbours has ink, and it never loses it.
#
# The usual eight neighbours are called the **Moore neighbourhood**. With them, one drop
# of ink grows into a square.

# %% alt="A filled square, nine cells wide, in the middle of the board."
from automata import Life, LifeCell


class Ink(LifeCell):
    def next_state(self) -> bool:
        return self.alive or self.live_neighbours() > 0


Life(15, 11, rule=Ink).place("O").step(4)

# %% [markdown]
# The **von Neumann neighbourhood** has only four cells: the ones above, below, to the
# left and to the right. We keep the same rule, and give the board this neighbourhood.
# The drop grows into a diamond.

# %% alt="A filled diamond, nine cells wide, in the middle of the board."
from automata import von_neumann

Life(15, 11, rule=Ink, neighbourhood=von_neumann()).place("O").step(4)

# %% [markdown]
# With `hexagonal()`, each cell has six neighbours. The board is then drawn as a
# honeycomb, so that those six are the cells that touch it.

# %% alt="A filled hexagon on a slanting board of six-sided cells."
from automata import hexagonal

Life(15, 11, rule=Ink, neighbourhood=hexagonal()).place("O").step(4)

# %% [markdown]
# ## A neighbourhood of your own
#
# A neighbourhood is made from a list of **offsets**. An offset `(dx, dy)` is the way
# from a cell to one of its neighbours: `dx` cells to the right, and `dy` cells down. A
# negative number means left, or up.
#
# These four offsets lead to the cells that touch at the corners. Here is the ink after
# one step.

# %%
from automata import Neighbourhood

corners = Neighbourhood([(-1, -1), (1, -1), (-1, 1), (1, 1)])
print(Life(7, 5, rule=Ink, neighbourhood=corners).place("O").step())

# %% [markdown]
# ## Looking further
#
# The **radius** of a neighbourhood says how far it reaches. The neighbourhoods above
# all have a radius of 1. `moore(2)` has a radius of 2, so it is a square of 5 by 5
# cells. A cell is not its own neighbour, so that makes 24 neighbours.

# %%
from automata import moore

print(Life(9, 7, rule=Ink, neighbourhood=moore(2)).place("O").step())

# %% [markdown]
# Some rules only make sense with a certain neighbourhood. Such a rule can name it in
# the class attribute `neighbourhood`, and then you do not have to tell each board.
#
# In this rule, each cell joins the majority of the 25 cells in its square. Small
# specks disappear, and the random start turns into continents.

# %% alt="Random specks merge into a few large shapes with smooth edges, like continents."
from automata import animate


class Majority(LifeCell):
    neighbourhood = moore(2)

    def next_state(self) -> bool:
        votes = self.live_neighbours()
        if self.alive:
            votes += 1
        return votes >= 13


voters = Life(48, 32, rule=Majority, boundary="torus", seed=1).randomise(0.5)
animate(voters, generations=8, scale=8, speed=3)

# %% [markdown]
# (`speed=3` shows three generations in each second.)
#
# ## Two neighbourhoods at once
#
# Alan Turing suggested that the markings of an animal could come from two chemicals. In
# models of this kind, one chemical makes the skin dark, and stays close to where it was
# made. The other stops the skin from going dark, and spreads further.
#
# We can imitate that with two neighbourhoods. A live cell is a dark one. Dark cells
# that are *near* encourage a cell to be dark, and dark cells in a *wider* area
# discourage it.
#
# `self.neighbours_in(...)` returns the cells of any neighbourhood that you give it.
# Here the wider one is `von_neumann(4)`, a diamond of 40 cells. The number 0.36 says
# how strongly each of those cells discourages.


# %% alt="Dark brown spots and short stripes, evenly spaced on a golden ground."
class Coat(LifeCell):
    colours = ("#e9b44c", "#3b2313")
    discouragement = 0.36

    def next_state(self) -> bool:
        near = self.live_neighbours()
        if self.alive:
            near += 1
        wide = 0
        for cell in self.neighbours_in(von_neumann(4)):
            if cell.alive:
                wide += 1
        return near > self.discouragement * wide


Life(48, 32, rule=Coat, boundary="torus", seed=1).randomise(0.2).step(8)

# %% [markdown]
# Nothing in the rule mentions spots. They appear because a dark cell helps the cells
# beside it to be dark, and hinders those a little further away. Move the slider down to
# about 0.25 and press Play, and the spots grow larger.
#
# ## What lies past the edge
#
# A cell at the edge of the board has some of its neighbours missing. The **boundary**
# of the board decides what the cell sees in their place. There are three boundaries
# that you can ask for by name.
#
# With `"fixed"`, there is nothing past the edge. This is what you get if you do not
# choose. Here are the neighbours of the top left corner.

# %%
for cell in Life(6, 4, boundary="fixed")[0, 0].neighbours:
    print(cell.x, cell.y)

# %% [markdown] tags=["only-page"]
# ```{index} ! wrap around edges, ! periodic boundary
# ```

# %% [markdown]
# It has only three. With `"torus"`, each edge is joined to the opposite edge, so the
# edges wrap around. The corner has all eight neighbours, and five of them are on the far
# sides of the board, in column 5 or in row 3.

# %%
for cell in Life(6, 4, boundary="torus")[0, 0].neighbours:
    print(cell.x, cell.y)

# %% [markdown]
# With `"mirror"`, a mirror stands along each edge. A cell that looks past the edge sees
# the reflections of itself and of the cells beside it. The corner again has eight
# neighbours, but three of them are its own reflections, at (0, 0).

# %%
for cell in Life(6, 4, boundary="mirror")[0, 0].neighbours:
    print(cell.x, cell.y)

# %% [markdown]
# The boundary can change what a rule does. In the rule `"B1/S1"`, a cell will be alive
# only if it has exactly one live neighbour. We put one live cell in the middle of the
# left edge, and take one step with each boundary.

# %%
for boundary in ["fixed", "torus", "mirror"]:
    game = Life(6, 3, rule="B1/S1", boundary=boundary).place("O", at=(0, 1))
    game.step()
    print(boundary)
    print(game)
    print()

# %% [markdown]
# - With **fixed**, the five cells round the live cell are born. The live cell has no
#   live neighbour, so it dies.
# - With **torus**, three more cells are born on the far right, because they are its
#   neighbours too.
# - With **mirror**, the live cell sees one live neighbour, which is its own reflection,
#   so it survives. The cells above and below it see both the cell and its reflection.
#   That makes two, so they stay dead.
#
# A fourth boundary, `"endless"`, makes the board grow so that nothing ever reaches the
# edge. You will meet it in [Networks and other spaces](spaces.ipynb).
#
# ## A boundary of your own
#
# To make another boundary, write a subclass of `Boundary`, and override its one method,
# `locate`. The board calls `locate` whenever a cell looks at a position that is off the
# board. It passes that position, and its own width and height. The method returns one
# of two things:
#
# - the position `(x, y)` of the cell that is seen there, which must be on the board;
# - `None`, if there is nothing there.
#
# The annotation `tuple[int, int] | None` says the same: a pair of whole numbers, or
# `None`.
#
# A *cylinder* joins the left edge to the right edge, and has nothing past the top or
# the bottom. `x % width` does the joining. On a board that is 15 cells wide, `15 % 15`
# is 0, which is the first column, and `-1 % 15` is 14, which is the last.

# %%
from automata import Boundary


class Cylinder(Boundary):
    def locate(self, x: int, y: int, width: int, height: int) -> tuple[int, int] | None:
        if y < 0 or y >= height:
            return None
        return (x % width, y)


print(Cylinder().locate(-1, 2, 15, 11))  # Past the left edge.
print(Cylinder().locate(3, -1, 15, 11))  # Past the top edge.

# %% [markdown]
# Give the board an *instance* of your boundary, so write `Cylinder()` with its
# brackets. We spill the ink in the top left corner.

# %% alt="Ink fills the top left corner and the top right corner. The bottom has none."
Life(15, 11, rule=Ink, boundary=Cylinder()).place("O", at=(0, 0)).step(3)

# %% [markdown]
# The ink has crossed the left edge and come back on the right. It has not come back at
# the bottom.
#
# ## Exercises

# %% [markdown]
# ### 1. A knight's neighbours
#
# In chess, a knight moves two squares along a row or a column, and then one square to
# the side. Make `knight` a `Neighbourhood` of all the cells that a knight can reach in
# one move. Two of the offsets are there already.

# %% [markdown] tags=["starter"]
# ```python
# knight = Neighbourhood([(2, 1), (-2, -1)])
#
# print(Life(9, 7, rule=Ink, neighbourhood=knight).place("O").step())
# ```

# %% [markdown] tags=["hint"]
# There are eight offsets. In each of them, one number is 1 or -1, and the other is 2 or
# -2.

# %% tags=["solution"]
knight = Neighbourhood(
    [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)]
)

print(Life(9, 7, rule=Ink, neighbourhood=knight).place("O").step())

# %% tags=["check"]
from automata import Neighbourhood

assert isinstance(knight, Neighbourhood), (
    f"knight should be a Neighbourhood, but yours is a {type(knight).__name__}."
)
for dx, dy in knight.offsets:
    assert abs(dx * dy) == 2, f"The offset ({dx}, {dy}) is not a knight's move."
assert len(set(knight.offsets)) == 8, (
    f"A knight has 8 moves, but your neighbourhood has {len(set(knight.offsets))}."
)

# %% [markdown]
# ### 2. Where does the heat go?
#
# The class `Heat` below is the hot plate from [Beyond Life](beyond_life.ipynb). Each
# cell takes the average of itself and its neighbours. Does the total amount of heat
# stay the same? That depends on the boundary.
#
# For each of the three boundaries, put 9.0 in the top left corner of a 7 by 5 plate,
# and take ten steps. Then add up the states of all of the cells, and store the sum in
# the dictionary `totals`, under the name of the boundary.
#
# Look at your totals. Then fill the list `keeps` with the names of the boundaries that
# keep the total at 9. A computer's arithmetic with fractions is not exact, so count a
# total such as 8.999999999999998 as 9.

# %% [markdown] tags=["starter"]
# ```python
# from automata import Controller, StateCell
#
#
# class Heat(StateCell[float]):
#     blank = 0.0
#
#     def next_state(self) -> float:
#         total = self.state
#         for neighbour in self.neighbours:
#             total += neighbour.state
#         return total / (1 + len(self.neighbours))
#
#
# totals = {}
# for boundary in ["fixed", "torus", "mirror"]:
#     plate = Controller(Heat, 7, 5, boundary=boundary)
#     # Heat the corner, take ten steps, and add up the states.
#     totals[boundary] = 0.0
# print(totals)
#
# keeps = []
# ```

# %% [markdown] tags=["hint"]
# `plate[0, 0] = 9.0` heats the corner. After the steps, start a sum at 0, loop over
# `plate.cells`, and add the `state` of each cell to the sum.

# %% tags=["solution"]
from automata import Controller, StateCell


class Heat(StateCell[float]):
    blank = 0.0

    def next_state(self) -> float:
        total = self.state
        for neighbour in self.neighbours:
            total += neighbour.state
        return total / (1 + len(self.neighbours))


totals = {}
for boundary in ["fixed", "torus", "mirror"]:
    plate = Controller(Heat, 7, 5, boundary=boundary)
    plate[0, 0] = 9.0
    plate.step(10)
    heat = 0.0
    for spot in plate.cells:
        heat += spot.state
    totals[boundary] = heat
print(totals)

# With these two, every cell gives away its heat in nine equal parts, so none is lost.
# At a fixed edge, cells average over different numbers of neighbours, so the parts of a
# cell's heat do not add up to the whole.
keeps = ["torus", "mirror"]

# %% tags=["check"]
assert isinstance(totals, dict), f"totals should be a dictionary, but it is {totals!r}."
for name, right in {"fixed": 5.1278, "torus": 9.0, "mirror": 9.0}.items():
    assert name in totals, f"totals has no entry for {name!r}."
    assert isinstance(totals[name], int | float), (
        f"totals[{name!r}] should be a number, "
        f"but its type is {type(totals[name]).__name__}."
    )
    assert abs(totals[name] - right) < 0.005, (
        f"Your total for {name!r} is {totals[name]}, which is not right. Start with 9.0 "
        "at (0, 0), take ten steps, and then add up the states of all 35 cells. "
        "Begin a new sum for each boundary."
    )
assert isinstance(keeps, list | tuple | set), (
    f"keeps should be a list of names, but it is {keeps!r}."
)
assert set(keeps) == {"torus", "mirror"}, (
    f"Your totals are right, but keeps is {keeps!r}. It should name every boundary "
    "whose total is 9, or very nearly 9, and no other."
)

# %% [markdown]
# ### 3. A Klein bottle
#
# A *Klein bottle* is a torus with a twist. The left and right edges are joined in the
# usual way. The top and bottom edges are joined too, but whatever crosses the top *or*
# the bottom comes back with left and right swapped. So something that leaves at the
# top, near the left, comes back at the bottom, near the right.
#
# The class `Klein` below is still a plain torus. Give it the twist. Remember that a
# cell with a wide neighbourhood can look more than one cell past the edge.

# %% [markdown] tags=["starter"]
# ```python
# class Klein(Boundary):
#     def locate(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
#         # Your twist goes here.
#         return (x % width, y % height)
#
#
# Life(15, 11, rule=Ink, boundary=Klein()).place("O", at=(3, 0)).step(2)
# ```

# %% [markdown] tags=["hint"]
# A position is past the top if `y < 0`, and past the bottom if `y >= height`. In both
# cases, change `x` before the `return`. Column 0 must become column `width - 1`, column
# 1 must become column `width - 2`, and so on.


# %% tags=["solution"]
class Klein(Boundary):
    def locate(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        if y < 0 or y >= height:
            x = width - 1 - x
        return (x % width, y % height)


Life(15, 11, rule=Ink, boundary=Klein()).place("O", at=(3, 0)).step(2)


# %% tags=["check"]
twisted = "it should come back at the {}, with left and right swapped"
plain = "it should come back on the {}, in the same row"
cornered = "it should wrap round both ways, with left and right swapped"
for width, height in [(6, 4), (5, 7)]:
    columns, rows = [*range(width)], [*range(height)]
    left, right_of = [-1, -2], [width, width + 1]
    above, below = [-1, -2], [height, height + 1]
    for where, should, xs, ys in [
        ("the left edge", plain.format("right"), left, rows),
        ("the right edge", plain.format("left"), right_of, rows),
        ("the top edge", twisted.format("bottom"), columns, above),
        ("the bottom edge", twisted.format("top"), columns, below),
        ("a corner", cornered, left + right_of, above + below),
    ]:
        for x, y in [(x, y) for y in ys for x in xs]:
            column = x if y in rows else width - 1 - x
            got = Klein().locate(x, y, width, height)
            found = tuple(got) if isinstance(got, tuple | list) else got
            assert found == (column % width, y % height), (
                f"On a board {width} wide and {height} high, ({x}, {y}) is past "
                f"{where}, so {should}. Your locate returns {got!r}, which is not "
                "that place."
            )

# %% [markdown]
# ## Where next
#
# The simplest board of all is a single row, in which each cell has two neighbours. In
# [One dimension](one_dimension.ipynb) you will see how much such a row can do.
