# %% [markdown]
# # Things that move
#
# A glider only seems to move. Cells are born in front of it, and cells die behind it.
# But an ant or a car really goes somewhere, and it takes its memory with it. You will
# build a walker, Langton's ant, a traffic jam and a town whose people move house.
#
# You need [Write your own rule](own_rule.ipynb), for classes and inheritance, and
# [Beyond Life](beyond_life.ipynb), for `StateCell`, fields and properties. The traffic
# jam is drawn as in [One dimension](one_dimension.ipynb). In Python, you need `if`,
# `for`, functions, lists, dictionaries and `None`.
#
# ## Agents and kinds
#
# An **agent** is a cell that takes turns and can move, such as one ant or one car. A
# **kind** of agent is a subclass of `AgentCell`. Each agent is an instance of its kind.
#
# Every position on this board holds exactly one agent, so even the empty floor needs a
# kind. The kind that we give to the controller is the **background**, and it fills
# every position where there is nobody else. Here is a hall with a floor and one wall.
# The attribute `symbol` says how a kind is printed.

# %%
from automata import AgentCell, Controller


class Floor(AgentCell):
    symbol = "."


class Wall(AgentCell):
    symbol = "#"


hall = Controller(Floor, 5, 1)
hall[3, 0] = Wall()  # The brackets make one instance of the kind Wall.
print(hall)

# %% [markdown]
# An agent often needs to know what is in front of it. Python's function
# **`isinstance`** says whether an object is an instance of a class. An instance of a
# subclass counts too, so a wall is also an `AgentCell`.

# %%
print(isinstance(hall[3, 0], Wall))
print(isinstance(hall[3, 0], Floor))
print(isinstance(hall[3, 0], AgentCell))

# %% [markdown]
# ## A walker
#
# In each generation, every agent gets one turn. On its turn, the controller calls its
# method `tick`. That method does not change the board. It returns a **tick result**,
# which is an object that says what the agent wants to do. The controller then does it.
# There are three tick results.
#
# | Tick result | What it asks for |
# | --- | --- |
# | `Stay(self)` | Keep me where I am. |
# | `Move(to, self)` | Put me where the cell `to` is. The background fills the gap. |
# | `Die()` | Take me off the board. The background fills the gap. |
#
# `Floor` and `Wall` inherit a `tick` that always stays. `Walker` overrides it. It looks
# at `self.neighbour(1, 0)`, which is the cell one to the right and none down. Past the
# edge of the board, that is `None`.

# %%
from automata import Die, Move, Stay, TickResult


class Walker(AgentCell):
    def tick(self) -> TickResult:
        ahead = self.neighbour(1, 0)
        if ahead is None:
            return Die()
        if isinstance(ahead, Floor):
            return Move(ahead, self)
        return Stay(self)


hall = Controller(Floor, 5, 1)
hall[0, 0] = Walker()
for _ in range(6):
    print(hall)
    hall.step()

# %% [markdown]
# The walker has no `symbol`, so it is printed as the first letter of its kind. It
# crosses the hall and falls off the end.
#
# Why does it check for `Floor`? A position holds only one agent, so **a `Move` onto
# an agent of another kind destroys that agent**. That is how a shark eats a fish. (A
# `Move` onto its own kind is an error, since that is seldom meant.) Our walker looks
# before it moves, so a wall stops it.

# %%
hall = Controller(Floor, 5, 1)
hall[0, 0] = Walker()
hall[3, 0] = Wall()
print(hall.step(10))

# %% [markdown]
# ## Something to remember
#
# To bounce off a wall, an agent must remember which way it is going. We keep that in a
# *field*, which is an attribute that each instance has for itself. To make a field,
# give it a type and a starting value, and write `@frozen` above the class. Our field
# `dx` is 1 for "right" and -1 for "left".
#
# An agent is *immutable*: its fields cannot be changed after it is made. So how can it
# turn round? The method `replace` makes a copy that has a different value in a field.

# %%
from attrs import frozen


@frozen
class Arrow(AgentCell):
    dx: int = 1


arrow = Arrow()
turned = arrow.replace(dx=-1)
print("The first arrow still has dx =", arrow.dx)
print("The copy has dx =", turned.dx)

# %% [markdown]
# An agent can put such a copy in its tick result, in place of `self`. `Stay(turned)`
# means "keep me where I am, but as this copy". `Move(to, turned)` works in the same
# way.
#
# This `Bouncer` moves if there is floor ahead. If not, it stays and turns round. To
# follow it, we use `hall.agents(Bouncer)`, which is a list of the agents of that kind.


# %%
@frozen
class Bouncer(AgentCell):
    dx: int = 1

    def tick(self) -> TickResult:
        ahead = self.neighbour(self.dx, 0)
        if isinstance(ahead, Floor):
            return Move(ahead, self)
        turned = self.replace(dx=-self.dx)
        return Stay(turned)


hall = Controller(Floor, 5, 1)
hall[0, 0] = Bouncer()
hall[3, 0] = Wall()
for _ in range(6):
    bouncer = hall.agents(Bouncer)[0]
    print(hall, "   dx =", bouncer.dx)
    hall.step()

# %% [markdown]
# At the wall it uses one turn to turn round, and `dx` becomes -1. It will bounce off
# the edge of the board too, because `None` is not an instance of `Floor`.
#
# ## Something to stand on
#
# Christopher Langton's ant walks on light and dark tiles. On each turn, it does this:
#
# 1. It steps forward onto the next tile.
# 2. If that tile is light, it turns right. If the tile is dark, it turns left.
# 3. It flips the tile to the other colour.
#
# The ant and its tile share a position, so they cannot both be agents. The tiles are
# the **ground**, which is a second layer of cells that lies under the agents. The
# ground is made of state cells. `Tile` has no `next_state`, so a tile never changes by
# itself.
#
# `ahead.ground` is the tile under the cell `ahead`. To change a tile, an agent adds
# `ground=` to its tick result. That gives the new state of the tile on which the agent
# ends its turn. Before we build the ant, here is a simpler agent that uses the ground.

# %%
from automata import StateCell


class Tile(StateCell[str]):
    states = ("light", "dark")


class Painter(AgentCell):
    def tick(self) -> TickResult:
        ahead = self.neighbour(1, 0)
        if ahead is None:
            return Die()
        return Move(ahead, self, ground="dark")


hall = Controller(Floor, 5, 1, ground=Tile)
hall[0, 0] = Painter()
for _ in range(4):
    print(hall)
    hall.step()

# %% [markdown]
# The ground shows wherever there is only background. The first tile is still light,
# because the painter never ended a turn on it.
#
# The ant can face four ways, so it needs two fields, `dx` and `dy`. Remember that y
# counts downwards. Each right turn goes one row down this table, and from the last row
# back to the first.
#
# | Facing | `dx` | `dy` |
# | --- | --- | --- |
# | up | 0 | -1 |
# | right | 1 | 0 |
# | down | 0 | 1 |
# | left | -1 | 0 |
#
# Compare any row with the row below it. After a right turn, the new `dx` is the old
# `-dy`, and the new `dy` is the old `dx`. A left turn has the minus sign on the other
# one.

# %% alt="An orange ant walks round and round, and leaves small loops of dark tiles."
from automata import animate


@frozen
class Ant(AgentCell):
    dx: int = 0
    dy: int = -1  # It starts facing up.

    def tick(self) -> TickResult:
        ahead = self.neighbour(self.dx, self.dy)
        if ahead is None:
            return Die()
        if ahead.ground.state == "light":
            turned_right = self.replace(dx=-self.dy, dy=self.dx)
            return Move(ahead, turned_right, ground="dark")
        turned_left = self.replace(dx=self.dy, dy=-self.dx)
        return Move(ahead, turned_left, ground="light")


tiles = Controller(Floor, 13, 11, ground=Tile)
tiles[6, 6] = Ant()
animate(tiles, generations=100, scale=20)

# %% [markdown]
# The ant scribbles, and it goes on scribbling for about ten thousand generations. Then,
# with no change to its rule, it starts to build a straight road.

# %% alt="A large, untidy patch of dark tiles, with a straight diagonal road coming out of it."
tiles = Controller(Floor, 70, 50, ground=Tile)
tiles[37, 25] = Ant()
tiles.step(10_700)

# %% [markdown]
# ## Who goes first?
#
# In Life, all the cells change at once. Agents cannot do that, because two of them
# might step onto the same position. So they take turns, and each agent sees what the
# earlier ones have done.
#
# This means that the order of the turns matters. You choose it with the controller's
# `order`. Here is a queue of four walkers, after one generation in each of three
# orders.

# %%
for order in ("scan", "shuffled", "naive-scan"):
    queue = Controller(Floor, 10, 1, order=order, seed=1)
    for x in range(4):
        queue[x, 0] = Walker()
    queue[9, 0] = Wall()
    queue.step()
    print(queue, "  ", order)

# %% [markdown]
# - `"scan"` goes from left to right. The three walkers at the back are still blocked
#   when their turns come, so only the front one moves.
# - `"shuffled"` is what you get if you do not choose. It picks a random order in each
#   generation, so it is fair to every direction. A walker can move if the one in front
#   of it has already moved.
# - `"naive-scan"` is a well-known mistake, which is here so that you can see it. It
#   gives a turn to each *position*, and not to each agent. So it meets the front walker
#   again and again, and that walker reaches the wall in one generation.
#
# You can also give the order as kinds. With `order=(Walker, Bouncer)`, all the walkers
# take their turns before any bouncer does.
#
# ## Looking ahead
#
# `neighbour` can reach any distance, so a driver can look along the road. A `Car` has a
# field `speed`, which is the number of cells that it moves in one turn. On each turn,
# it does this:
#
# 1. It speeds up by 1, to a top speed of 5.
# 2. It slows down if it must, so that it does not hit the car in front.
# 3. Sometimes it *dawdles*: it slows down by 1 for no reason.
# 4. It moves.
#
# `dawdling` is the chance of step 3. It has no type, so it is not a field. It is a
# parameter, which all the cars share. `symbol` is a *property*, which is a method that
# is used like an attribute, with no brackets. It prints each car as its speed.


# %%
@frozen
class Car(AgentCell):
    colour = "#1d3557"
    dawdling = 0.25

    speed: int = 0

    @property
    def symbol(self) -> str:
        return str(self.speed)

    def gap(self) -> int:
        """Return the number of free cells in front of this car, up to 5."""
        for distance in range(1, 6):
            if not isinstance(self.neighbour(distance, 0), Floor):
                return distance - 1
        return 5

    def tick(self) -> TickResult:
        speed = min(self.speed + 1, 5)  # min gives the smaller of two numbers.
        speed = min(speed, self.gap())
        if speed > 0 and self.chance(self.dawdling):
            speed -= 1
        car = self.replace(speed=speed)
        to = self.neighbour(speed, 0)
        if speed == 0 or to is None:
            return Stay(car)
        return Move(to, car)


# %% [markdown]
# A torus makes a ring road. `scatter(Car, 4)` puts four cars on free positions, which
# it chooses at random. Watch their speeds rise.

# %%
road = Controller(Floor, 30, 1, boundary="torus", seed=1)
road.scatter(Car, 4)
for _ in range(6):
    print(road.step())

# %% [markdown]
# Next we try a longer road with more cars, and let them drive for 50 generations. Then
# `watch` draws each generation below the last, so that time runs down the picture.

# %% alt="Scattered cars, and dark bands of crowded cars that slope down to the left."
from automata import watch

road = Controller(Floor, 150, 1, boundary="torus", seed=1)
road.scatter(Car, 42)
road.step(50)
watch(road, 74, speed=60)

# %% [markdown]
# The dark bands are jams, and they creep backwards along the road. No accident caused
# them. One car slows a little, and so the car behind it has to slow more.
#
# ## Moving anywhere
#
# The economist Thomas Schelling imagined a town with two kinds of household. (A
# household is the people who live in one house.) A household is content if at least 30%
# of the households around it are of its own kind. If it is not content, it moves to an
# empty place anywhere in the town.
#
# We need three more tools for this.
#
# - `self.neighbours_of(Household)` is a list of the neighbours of that kind. As with
#   `isinstance`, subclasses count too.
# - `type(self)` is the agent's own class. For a blue household, it is `Blue`.
# - `self.pick(Floor)` chooses one cell of that kind from the whole board, at random. It
#   gives `None` if there is no such cell.
#
# `Blue` and `Gold` inherit both of their methods from the parent class `Household`, so
# we write the rule only once.


# %% alt="A town of blue and gold households, evenly mixed, with a few empty places."
class Household(AgentCell):
    wish = 0.3

    def alike(self) -> float:
        """Return the share of the households around that are of this one's kind."""
        around = self.neighbours_of(Household)
        if len(around) == 0:
            return 1.0  # With no neighbours, it is content.
        same = self.neighbours_of(type(self))
        return len(same) / len(around)

    def tick(self) -> TickResult:
        if self.alike() >= self.wish:
            return Stay(self)
        new_home = self.pick(Floor)
        if new_home is None:
            return Stay(self)
        return Move(new_home, self)


class Blue(Household):
    colour = "#0072b2"


class Gold(Household):
    colour = "#e69f00"


town = Controller(Floor, 45, 30, boundary="torus", seed=1)
town.randomise({Blue: 0.45, Gold: 0.45})  # About 45% each, so 10% is left empty.

# %% [markdown]
# The town starts well mixed, and every household is willing to be in a minority. Here
# is a copy of the town, twenty generations later.

# %% alt="The same town, divided into large patches that are all blue or all gold."
later = town.copy()
later.step(20)

# %% [markdown]
# We can measure the change. This function finds the average of `alike` over all the
# households, as a percentage.


# %%
def percent_alike(board: Controller[Floor]) -> int:
    households = board.agents(Household)
    total = 0.0
    for household in households:
        total += household.alike()
    return round(100 * total / len(households))


print("At the start:", percent_alike(town), "per cent alike")
print("After 20 generations:", percent_alike(later), "per cent alike")

# %% [markdown]
# The households asked for only 30%, but they got about three-quarters. A mild wish has
# divided the town, although no household wanted to divide it.
#
# ## Exercises
#
# ### 1. Falling sand
#
# A grain of sand tries three cells in this order, and moves to the first that is
# `Floor`:
#
# 1. The cell below it.
# 2. The cell below it and to the left.
# 3. The cell below it and to the right.
#
# If none of them is `Floor`, it stays. The kind `Sand` below can only fall straight
# down, so it builds a tower. Teach it to slide, so that it makes a heap.

# %% [markdown] tags=["starter"]
# ```python
# class Sand(AgentCell):
#     def tick(self) -> TickResult:
#         below = self.neighbour(0, 1)
#         if isinstance(below, Floor):
#             return Move(below, self)
#         # Try the other two cells here.
#         return Stay(self)
#
#
# box = Controller(Floor, 9, 9, seed=1)
# for _ in range(9):
#     box[4, 0] = Sand()
#     box.step(9)
# print(box)
# ```

# %% [markdown] tags=["hint"]
# The cell below and to the left is `self.neighbour(-1, 1)`. You can write the same
# three lines for each cell, or put them in a loop over the three values of `dx`.


# %% tags=["solution"]
class Sand(AgentCell):
    def tick(self) -> TickResult:
        for dx in (0, -1, 1):
            below = self.neighbour(dx, 1)
            if isinstance(below, Floor):
                return Move(below, self)
        return Stay(self)


box = Controller(Floor, 9, 9, seed=1)
for _ in range(9):
    box[4, 0] = Sand()
    box.step(9)
print(box)

# %% tags=["check"]
from automata import Controller, assert_becomes

for before, after, rule in [
    (".S. \n ...", "... \n .S.", "A grain tries the cell below it first."),
    (".S. \n .S.", "... \n SS.", "Its second choice is below and to the left."),
    (".S. \n SS.", "... \n SSS", "Its third choice is below and to the right."),
    (".S. \n SSS", ".S. \n SSS", "If none of the three cells is Floor, it stays."),
    (".S. \n ###", ".S. \n ###", "A grain moves only onto Floor, and # is a wall."),
    (".S. \n .##", "... \n S##", "It slides off a wall, #, as it does off sand."),
    ("S.. \n #..", "... \n #S.", "Past the edge there is no Floor, and # is a wall."),
    ("..S \n .##", "..S \n .##", "Past the edge there is no Floor, and # is a wall."),
]:
    # Several seeds catch a grain that chooses its side by chance.
    for seed in range(3):
        tray = Controller(Floor, 3, 2, seed=seed).scatter(Wall, 0)
        tray.scatter(Sand.with_params(symbol="S"), 0)
        try:
            assert_becomes(tray, before, after)
        except Exception as error:
            error.add_note(f"The check made a small box, where S is sand. {rule}")
            raise

# %% [markdown]
# ### 2. A tired snail
#
# A `Move` usually leaves the background behind it. To leave another agent there, add
# `leave=`, as in `Move(ahead, self, leave=Wall())`.
#
# Finish the kind `Snail`. Its field `energy` starts at 3. On each turn, it does the
# first of these that fits:
#
# 1. If its energy is 0, it dies.
# 2. If the cell on its right is `Floor`, it moves there and leaves a `Slime` behind.
#    That costs 1 energy.
# 3. Otherwise it stays, which costs nothing.
#
# When it is right, the last line that the code prints is `~ ~ ~ . . .`.

# %% [markdown] tags=["starter"]
# ```python
# class Slime(AgentCell):
#     symbol = "~"
#
#
# @frozen
# class Snail(AgentCell):
#     energy: int = 3
#
#     def tick(self) -> TickResult:
#         return Stay(self)  # Your rule goes here.
#
#
# path = Controller(Floor, 6, 1)
# path[0, 0] = Snail()
# for _ in range(4):
#     print(path.step())
# ```

# %% [markdown] tags=["hint"]
# A snail is immutable, so it cannot subtract from its own energy. Make a copy with
# `self.replace(energy=self.energy - 1)`, and put that copy in the `Move`.


# %% tags=["solution"]
class Slime(AgentCell):
    symbol = "~"


@frozen
class Snail(AgentCell):
    energy: int = 3

    def tick(self) -> TickResult:
        if self.energy == 0:
            return Die()
        ahead = self.neighbour(1, 0)
        if isinstance(ahead, Floor):
            tired = self.replace(energy=self.energy - 1)
            return Move(ahead, tired, leave=Slime())
        return Stay(self)


path = Controller(Floor, 6, 1)
path[0, 0] = Snail()
for _ in range(4):
    print(path.step())

# %% tags=["check"]
from automata import Controller


def _crawl(energy: int, start: str, steps: int, expected: str, left: list[int]) -> None:
    kinds = {".": Floor, "#": Wall, "~": Slime, "S": Snail}
    lane = Controller(Floor, len(start.split()), 1, seed=0)
    for x, mark in enumerate(start.split()):
        lane[x, 0] = Snail(energy=energy) if mark == "S" else kinds[mark]()
    got = " ".join(
        next((mark for mark, kind in kinds.items() if isinstance(cell, kind)), "?")
        for cell in lane.step(steps)
    )
    case = (
        f"The check made the row '{start}', where S is a snail with energy {energy}"
        f"{' and # is a wall' if '#' in start else ''}. In generation {steps}"
    )
    assert got == expected, (
        f"{case} the row should be '{expected}', but it is '{got}'. Go through the "
        "three parts of the rule, in their order."
    )
    energies = [snail.energy for snail in lane.agents(Snail)]
    assert energies == left, (
        f"{case} its energy should be {sum(left)}, but it is {sum(energies)}. A move "
        "costs 1 energy, and staying costs nothing."
    )


assert Snail().energy == 3, (
    f"A new snail should have an energy of 3, but yours has {Snail().energy}."
)
_crawl(3, "S . . . . .", 1, "~ S . . . .", [2])
_crawl(3, "S . . . . .", 3, "~ ~ ~ S . .", [0])
_crawl(3, "S . . . . .", 4, "~ ~ ~ . . .", [])
_crawl(5, "S . . . . .", 4, "~ ~ ~ ~ S .", [1])
_crawl(3, "S . # .", 3, "~ S # .", [2])
_crawl(3, "S .", 3, "~ S", [2])
_crawl(0, "S # .", 1, ". # .", [])

# %% [markdown]
# ### 3. Perfect drivers
#
# Are there still jams on a quiet road if nobody dawdles? Change the code so that
# `perfect_road` is a ring road of 100 cells, with 10 cars that never dawdle. Do not
# change the class `Car`. Use `with_params` to make a version of it.
#
# After 100 generations, work out the average speed of the cars, and put it in
# `average_speed`.

# %% [markdown] tags=["starter"]
# ```python
# perfect_road = Controller(Floor, 100, 1, boundary="torus", seed=1)
# perfect_road.scatter(Car, 10)  # These cars still dawdle.
# perfect_road.step(100)
#
# average_speed = 0  # Work this out from the cars.
# print(average_speed)
# ```

# %% [markdown] tags=["hint"]
# `Car.with_params(dawdling=0.5)` gives a road cars that dawdle half of the time, and
# you can give it to `scatter`. For the average, loop over `perfect_road.agents(Car)`,
# as `percent_alike` loops over the households.

# %% tags=["solution"]
perfect_road = Controller(Floor, 100, 1, boundary="torus", seed=1)
perfect_road.scatter(Car.with_params(dawdling=0), 10)
perfect_road.step(100)

total_speed = 0
for car in perfect_road.agents(Car):
    total_speed += car.speed
average_speed = total_speed / 10
print(average_speed)  # Every car is at the top speed, so there are no jams.

# %% tags=["check"]
from numbers import Real

assert (perfect_road.width, perfect_road.height) == (100, 1), (
    "perfect_road should be 100 cells wide and 1 high, but it is "
    f"{perfect_road.width} by {perfect_road.height}."
)
past_the_end = perfect_road[99, 0].neighbour(1, 0)
assert getattr(past_the_end, "x", None) == 0, (
    "perfect_road is not a ring road: its right end is not joined to its left end."
)
assert perfect_road.count(Car) == 10, (
    f"There should be 10 cars on perfect_road, but there are {perfect_road.count(Car)}."
)
worst = max(driver.dawdling for driver in perfect_road.agents(Car))
assert worst == 0, f"The cars should never dawdle, but their dawdling is {worst}."
if Car.dawdling == 0:
    Car.dawdling = 0.25  # Otherwise the change would spoil your next try as well.
    raise AssertionError(
        "You have changed the class Car itself, so no car on any road dawdles. The check "
        "has put its dawdling back to 0.25. Make a version of Car with with_params."
    )
assert isinstance(average_speed, Real), (
    f"average_speed should be one number, but it is {average_speed!r}."
)
is_right = abs(float(average_speed) - 5) < 0.001
assert is_right or perfect_road.generation >= 100, (
    f"perfect_road is only at generation {perfect_road.generation}. Step it 100 times, "
    "and then work out the average."
)
assert is_right, (
    f"The road is right, but the average speed is not {average_speed}. After 100 "
    "generations, add up the speeds and divide by the number of cars."
)

# %% [markdown]
# ## Where next
#
# In [Fish and sharks](wator.ipynb), the agents hunt and breed. Later,
# [Sheep, wolves and grass](sheep_wolves_grass.ipynb) gives the ground a rule of its own.
