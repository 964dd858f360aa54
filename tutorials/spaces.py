# %% [markdown]
# # Networks and other spaces
#
# A rumour does not spread to the eight squares around you. It spreads to your friends,
# wherever they live. In this tutorial you will run rules on a network of friends, on
# triangles, in three dimensions and on a board with no edge. Then you will write a space
# of your own.
#
# You need [Beyond Life](beyond_life.ipynb), and you should have met a dictionary.
#
# ## A network
#
# A **network** is a set of **nodes**, with **links** between some of them. We can write
# one as a dictionary, which gives the neighbours of each node. A controller takes it as
# its `space`, in place of a width and a height.

# %%
from automata import Controller, Network, StateCell

friends = {
    "ann": ["bo", "cy"],
    "bo": ["ann", "cy"],
    "cy": ["ann", "bo", "di"],
    "di": ["cy", "ed"],
    "ed": ["di"],
    "flo": [],
}


class Rumour(StateCell[str]):
    states = ("unaware", "knows")
    symbols = ".!"

    def next_state(self) -> str:
        return "knows" if self.count("knows") > 0 else self.state


club = Controller(Rumour, space=Network(friends))
club["ann"] = "knows"
print(club)

# %% [markdown]
# Each line has a node, its state and its neighbours. The node is the cell's `position`,
# so we wrote `club["ann"]` where we used to write `game[3, 4]`.
#
# Look at the rule. It says nothing about networks. It only asks about its neighbours, so
# it runs in any space. After two steps, who knows?

# %% alt="Six discs, five of them joined by lines. Four are dark, and the lone one is pale."
club.step(2)

# %% [markdown]
# Ed is three links from Ann, so he will hear it next. Flo never will. As on any board,
# you can ask a cell why.

# %%
from automata import explain

print(explain(club, "ed"))

# %% [markdown]
# ## A small world
#
# NetworkX is a library that makes and measures networks, which it calls *graphs*. The
# page has it. On your own computer, install it with `pip install networkx`.
#
# Watts and Strogatz began with a ring of people, who each know the nearest four. Then
# they took a small share of the links, and moved one end of each to a random stranger.

# %% alt="A ring of eighty discs with a few links across it. Dark discs are in several groups."
import networkx


def town(share_moved: float) -> Controller[Rumour]:
    graph = networkx.connected_watts_strogatz_graph(80, 4, share_moved, seed=3)
    ring = networkx.circular_layout(graph)  # This says where to draw each node.
    game = Controller(Rumour, space=Network(graph, layout=ring))
    game[0] = "knows"
    return game


town(0.05).step(3)

# %% [markdown]
# The rumour has jumped across the ring, and is now spreading from several places. How
# much difference do those few links make?

# %% alt="Three lines rise to 80. With no links moved it takes 20 steps, and with a few, half that."
from automata import plot

knowing = {
    f"{share:.0%} moved": town(share).run(20)["knows"] for share in (0, 0.05, 0.3)
}
ax = plot(knowing)
_ = ax.set(xlabel="generation", ylabel="people who know")

# %% [markdown]
# One link in twenty is enough to bring everyone much closer. Such a network is called a
# **small world**. Most of your friends know each other, and yet a short chain of friends
# leads to anyone.
#
# A board copies the links when it is built. To change them, build another board.
#
# ## Triangles, and three dimensions
#
# Two more spaces come ready made. We use the very same class on each. A triangle has
# three neighbours, which share an edge with it.

# %% alt="Rows of triangles. Those near the middle are dark, and make a rough hexagon."
from automata import Box, Triangles

tiles = Controller(Rumour, space=Triangles(25, 11))
tiles[12, 5] = "knows"
tiles.step(7)

# %% [markdown]
# A `Box` has layers, and its positions are `(x, y, z)`. With von Neumann's neighbourhood
# a cell has six neighbours, one on each face. The layers are shown side by side.

# %%
from automata import von_neumann

block = Controller(Rumour, space=Box(5, 5, 5), neighbourhood=von_neumann())
block[2, 2, 2] = "knows"
print(block.step(2))

# %% [markdown]
# ## No edge at all
#
# With `boundary="endless"`, a board grows before anything can reach its edge. A cell
# keeps its position, so the new cells above and to the left have negative ones.

# %%
plane = Controller(Rumour, 1, 1, boundary="endless")
plane[0, 0] = "knows"
plane.step(20)
print(plane.population, "know, on a board of", plane.width, "by", plane.height)
print(plane[-20, -20], plane[-21, -20])

# %% [markdown]
# This works only if blank cells stay blank when nothing is near them. If someone could
# think of the rumour by chance, then on an endless plane it would start in infinitely
# many places at once. The controller refuses such a rule.
#
# ## A space of your own
#
# `Network`, `Triangles` and `Box` are all subclasses of `Space`, and you can write another.
# It needs two methods. `positions` lists the positions, and `neighbours` lists the
# neighbours of one of them. A third, `centre`, is optional, and says where to draw it.
#
# Here is a chessboard on which the neighbours are a knight's move away.

# %% alt="Discs in a five by five square, with slanting lines. A corner and two others are dark."
from automata import Space

Square = tuple[int, int]


class Knights(Space):
    def __init__(self, size: int) -> None:
        self.size = size

    def positions(self) -> list[Square]:
        return [(x, y) for y in range(self.size) for x in range(self.size)]

    def neighbours(self, position: Square) -> list[Square]:
        x, y = position
        return [(i, j) for i, j in self.positions() if abs((i - x) * (j - y)) == 2]

    def centre(self, position: Square) -> Square:
        return position


chessboard = Controller(Rumour, space=Knights(5))
chessboard[0, 0] = "knows"
chessboard.step()

# %% [markdown]
# The rumour now moves as a knight does. So it can answer a question about chess: how many
# moves does a knight need to get from one corner of a real board to the opposite one?

# %%
chessboard = Controller(Rumour, space=Knights(8))
chessboard[0, 0] = "knows"
chessboard.run(99, until=lambda game: game[7, 7].state == "knows")
print(chessboard.generation)

# %% [markdown]
# The controller called the methods of our class without knowing what class it was. That is
# polymorphism again. The rule and the space are two separate choices, and any rule that goes
# by its neighbours can be put together with any space.
#
# ## Exercises
#
# ### 1. The best connected
#
# Finish the function `hub`, which returns the position of the cell that has the most
# neighbours.

# %% [markdown] tags=["starter"]
# ```python
# def hub(game: Controller[Rumour]) -> object:
#     return game.cells[0].position  # This is just the first.
#
#
# print(hub(club))
# ```

# %% [markdown] tags=["hint"]
# Go through `game.cells`, and keep the cell for which `len(cell.neighbours)` is greatest.


# %% tags=["solution"]
def hub(game: Controller[Rumour]) -> object:
    return max(game.cells, key=lambda cell: len(cell.neighbours)).position


print(hub(club))

# %% tags=["check"]
examples: list[tuple[str, Space, object]] = [
    ("the network of friends", Network(friends), "cy"),
    ("the network {1: [2], 2: [], 3: [1, 2]}", Network({1: [2], 2: [], 3: [1, 2]}), 3),
    ("Knights(5)", Knights(5), (2, 2)),
]
for title, example, best in examples:
    found = hub(Controller(Rumour, space=example))
    assert found == best, (
        f"The check made a board on {title}. The cell with the most neighbours there has "
        f"the position {best!r}, but you return {found!r}."
    )

# %% [markdown]
# ### 2. Hard to convince
#
# A `Sceptic` believes the rumour once at least half of its neighbours know it, and then
# never forgets. One with no neighbours stays as it is. The rule below was written for a
# torus, where every cell has eight neighbours. Make it right for any network.

# %% [markdown] tags=["starter"]
# ```python
# class Sceptic(Rumour):
#     def next_state(self) -> str:
#         return "knows" if self.count("knows") >= 4 else self.state
# ```

# %% [markdown] tags=["hint"]
# Compare the count with half of `len(self.neighbours)`. What does that give for Flo?


# %% tags=["solution"]
class Sceptic(Rumour):
    def next_state(self) -> str:
        count = self.count("knows")
        if count > 0 and count >= len(self.neighbours) / 2:
            return "knows"
        return self.state


# %% tags=["check"]
for told, convinced in [
    (["ann"], ["ann", "bo"]),
    (["ann", "bo"], ["ann", "bo", "cy"]),
    (["di"], ["di", "ed"]),
    (["flo"], ["flo"]),
]:
    doubters = Controller(Sceptic, space=Network(friends))
    for name in told:
        doubters[name] = "knows"
    case = f"The check made sceptics of the friends in the lesson, and told {told}."
    try:
        stepped = doubters.copy().step()
    except ZeroDivisionError:
        raise AssertionError(
            f"{case} Your rule divides by zero. Remember that flo has no neighbours."
        ) from None
    for name in friends:
        doubter = doubters[name]
        should_be = "knows" if name in convinced else "unaware"
        assert stepped[name].state == should_be, (
            f"{case} The state of {name} is {doubter.state!r}, and {doubter.count('knows')} "
            f"of its {len(doubter.neighbours)} neighbours know. Its next state should be "
            f"{should_be!r}, but yours is {stepped[name].state!r}."
        )

# %% [markdown]
# ### 3. A family tree
#
# Finish the space `Tree`. Its positions are the numbers from 1 to `size`. The children of
# n are 2n and 2n + 1, if those are in the tree. The neighbours of a position are its parent
# and its children. Position 1 has no parent.

# %% [markdown] tags=["starter"]
# ```python
# class Tree(Space):
#     def __init__(self, size: int) -> None:
#         self.size = size
#
#     def positions(self) -> range:
#         return range(1, self.size + 1)
#
#     def neighbours(self, position: int) -> list[int]:
#         return []  # Nobody has any family yet.
#
#
# Controller(Rumour, space=Tree(15))
# ```

# %% [markdown] tags=["hint"]
# The parent of n is `n // 2`. List all three, and keep those that are from 1 to `self.size`.


# %% tags=["solution"] alt="Fifteen pale discs, joined by lines into a tree that branches in twos."
class Tree(Space):
    def __init__(self, size: int) -> None:
        self.size = size

    def positions(self) -> range:
        return range(1, self.size + 1)

    def neighbours(self, position: int) -> list[int]:
        family = [position // 2, 2 * position, 2 * position + 1]
        return [other for other in family if 1 <= other <= self.size]


Controller(Rumour, space=Tree(15))

# %% tags=["check"]
for size, node, family in [
    (15, 1, [2, 3]),
    (15, 5, [2, 10, 11]),
    (15, 6, [3, 12, 13]),
    (15, 7, [3, 14, 15]),
    (15, 15, [7]),
    (10, 5, [2, 10]),
]:
    near = Tree(size).neighbours(node)
    assert near is not None, "neighbours returns None. It should return a list."
    near = sorted(near)
    assert near == family, (
        f"In Tree({size}), the neighbours of {node} are {family}, but you give {near}."
    )
assert len(Controller(Rumour, space=Tree(15)).cells) == 15, "Tree(15) has 15 positions."

# %% [markdown]
# ## Where next
#
# The gallery has [two models on networks](../gallery.md#networks), and
# [Spaces](../spaces.md) gives the exact rules.
#
# Every board so far has taken one generation at a time.
# [To generation one billion](generation_one_billion.ipynb) shows how to jump far ahead.
