# %% [markdown]
# # Things that move
#
# A glider only seems to move: cells switch on in front of it and off behind. An ant or
# a car really goes somewhere, and takes its memory along. You will build a walker,
# Langton's ant, a traffic jam and a town whose people move house.
#
# You need "First steps" and "Write your own rule".
#
# ## A walker
#
# A cell that can move is an *agent*, and a subclass of `AgentCell` is a *kind* of
# agent. Every position holds exactly one, so even the empty floor is a kind. We give it
# to the controller as the background.
#
# In each generation, every agent gets a turn, and its `tick` method says what it wants
# to do. `self.neighbour(1, 0)` is the cell one to the right and none down.

# %% tags=["live"]
from automata import AgentCell, Controller, Die, Move, Stay, TickResult


class Floor(AgentCell):
    symbol = "."


class Walker(AgentCell):
    def tick(self) -> TickResult:
        ahead = self.neighbour(1, 0)
        if ahead is None:  # This is the edge of the grid.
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
# It crosses the hall and falls off the end. What `tick` returns is a **tick result**,
# and there are only three.
#
# | Tick result | What it asks for |
# | --- | --- |
# | `Stay(cell)` | Keep this position, as `cell`. |
# | `Move(to, cell)` | Go to `to`, as `cell`. Whoever was there is destroyed. |
# | `Die()` | Leave the grid. The background fills the gap. |
#
# **A `Move` onto another agent destroys that agent**, with no error. It is how a shark
# eats a fish. So look before you move: `isinstance(ahead, Floor)` asks "is that cell
# floor?". Without it, the walker would wipe out anything in its way. With it, a wall
# stops the walker. A wall needs no `tick`, since an agent without one just stays.


# %%
class Wall(AgentCell):
    symbol = "#"


hall[0, 0], hall[3, 0] = Walker(), Wall()
print(hall.step(10))

# %% [markdown]
# ## Something to remember
#
# To bounce off the wall, an agent must remember which way it is going. A value that
# each agent has for itself is a *field*. Give it a type and a starting value, and put
# `@frozen`, from the attrs library, above the class.
#
# Frozen means that an agent never changes. `self.replace(dx=-1)` makes a changed copy,
# and the tick result puts the copy in its place. That is why `Stay` takes a cell.

# %%
from attrs import frozen


@frozen
class Bouncer(AgentCell):
    dx: int = 1

    def tick(self) -> TickResult:
        ahead = self.neighbour(self.dx, 0)
        if isinstance(ahead, Floor):
            return Move(ahead, self)
        return Stay(self.replace(dx=-self.dx))


hall.clear()
hall[0, 0], hall[3, 0] = Bouncer(), Wall()
for _ in range(6):
    print(hall, "  ", *[cell for cell in hall if isinstance(cell, Bouncer)])
    hall.step()

# %% [markdown]
# At the wall it spends one turn on turning round, and `dx` becomes -1.
#
# ## Something to stand on
#
# Christopher Langton's ant walks on a floor of light and dark tiles.
#
# 1. It steps forward, and flips the tile that it lands on to the other colour.
# 2. If that tile was light it turns right, and if it was dark it turns left.
#
# A position holds only one agent, so the tiles are not agents. They are the *ground*: a
# layer of state cells that lies under the agents. `ahead.ground` is the tile under
# `ahead`, and `ground=` in a tick result is the new state of the tile where the agent
# ends up. A ground with no `next_state` changes only in that way.

# %%
from automata import StateCell, animate


class Tile(StateCell[str]):
    states = ("light", "dark")


@frozen
class Ant(AgentCell):
    dx: int = 0
    dy: int = -1  # It starts facing north.

    def tick(self) -> TickResult:
        ahead = self.neighbour(self.dx, self.dy)
        if ahead is None:
            return Die()
        if ahead.ground.state == "light":
            return Move(ahead, self.replace(dx=-self.dy, dy=self.dx), ground="dark")
        return Move(ahead, self.replace(dx=self.dy, dy=-self.dx), ground="light")


tiles = Controller(Floor, 13, 11, ground=Tile)
tiles[6, 6] = Ant()
animate(tiles, generations=100, scale=20)

# %% [markdown]
# It scribbles, and it goes on scribbling for about ten thousand generations. Then, with
# no change to its rule, it starts to build a road.

# %%
tiles = Controller(Floor, 70, 50, ground=Tile)
tiles[37, 25] = Ant()
tiles.step(10_700)

# %% [markdown]
# ## Who goes first?
#
# In Life, all the cells change at once. Agents cannot do that, or two might step onto
# the same position. They take turns, and each sees what the earlier ones have done. So
# the `order` of the turns matters. Here is one generation of a queue, in three orders.

# %%
for order in ("scan", "shuffled", "naive-scan"):
    queue = Controller(Floor, 10, 1, order=order, seed=1)
    for x in range(4):
        queue[x, 0] = Walker()
    queue[9, 0] = Wall()
    print(queue.step(), "  ", order)

# %% [markdown]
# - **scan** goes from left to right. The walkers at the back are blocked when their
#   turns come, so only the front one moves.
# - **shuffled** is the default. It draws a new order for each generation, so no
#   direction is favoured. A walker can follow if the one in front went before it.
# - **naive-scan** is a classic mistake, kept so that you can see it. It gives a turn to
#   each *position*, so it meets the front walker again and again, all the way to the
#   wall.
#
# The order can also be a tuple of kinds: with `order=(Walker, Bouncer)`, all the
# walkers go before any bouncer.
#
# ## Looking ahead
#
# `neighbour` can reach any distance, so a driver can look down the road. This one
# speeds up when it can, never drives further than the gap in front, and now and then
# dawdles. Its symbol is its speed, worked out by a *property*: a method that is used
# without brackets.


# %%
@frozen
class Car(AgentCell):
    colour = "#1d3557"
    dawdling = 0.25  # With no type, this is a parameter of the kind, not a field.

    speed: int = 0

    def tick(self) -> TickResult:
        speed, wanted = 0, min(self.speed + 1, 5)
        while speed < wanted and isinstance(self.neighbour(speed + 1, 0), Floor):
            speed += 1
        if speed > 0 and self.chance(self.dawdling):
            speed -= 1
        car, to = self.replace(speed=speed), self.neighbour(speed, 0)
        return Move(to, car) if speed > 0 and to else Stay(car)

    @property
    def symbol(self) -> str:
        return str(self.speed)


road = Controller(Floor, 30, 1, boundary="torus", seed=1).scatter(Car, 4)
for _ in range(6):
    print(road.step())

# %% [markdown]
# The torus boundary makes a ring road. Now try a longer one, with more cars. `save` can
# draw each generation of a row below the last, so that time runs down the picture.

# %%
from PIL import Image

from automata import save

road = Controller(Floor, 150, 1, boundary="torus", seed=1)
save(road.scatter(Car, 42).step(50), "road.png", generations=90, scale=4)
Image.open("road.png").copy()

# %% [markdown]
# The dark bands are jams, and they creep backwards along the road. There was no
# accident: one car slows a little, and the one behind has to slow more.
#
# ## Moving anywhere
#
# The economist Thomas Schelling imagined a town with two kinds of household. Each is
# content if at least 30% of the households around it are of its own kind. If not, it
# moves to any empty plot.
#
# `neighbours_of` lists the neighbours of one kind. `pick` chooses a cell of a kind from
# the whole grid, at random, and gives `None` if there is none.


# %%
class Household(AgentCell):
    wish = 0.3

    def alike(self) -> float:
        """Return the share of the households around that are of this one's kind."""
        around = self.neighbours_of(Household)
        return len(self.neighbours_of(type(self))) / len(around) if around else 1

    def tick(self) -> TickResult:
        plot = self.pick(Floor) if self.alike() < self.wish else None
        return Move(plot, self) if plot else Stay(self)


class Blue(Household):
    colour = "#0072b2"


class Gold(Household):
    colour = "#e69f00"


town = Controller(Floor, 45, 30, boundary="torus", seed=1)
town.randomise({Blue: 0.45, Gold: 0.45})

# %% [markdown]
# The town starts well mixed, and everyone in it would be happy in a minority. Twenty
# generations later it looks like this.

# %%
start = town.copy()
town.step(20)

# %%
for moment in (start, town):
    shares = [cell.alike() for cell in moment if isinstance(cell, Household)]
    print(f"Generation {moment.generation}: {sum(shares) / len(shares):.0%} alike")

# %% [markdown]
# They asked for 30%, and got about three-quarters. A mild wish has divided the town,
# though no household set out to do so. For agents that hunt and breed, go on to "Wa-Tor
# and a species of your own". For ground that grows, see "Sheep, wolves and grass".
#
# ## Exercises
#
# **1. Falling sand.** A grain falls if there is air below it. If not, it slides down
# and to the left or, failing that, down and to the right. This one can only fall. Teach
# it to slide.
#
# ```{live}
# from automata import AgentCell, Controller, Move, Stay, assert_becomes
#
#
# class Air(AgentCell):
#     symbol = "."
#
#
# class Sand(AgentCell):
#     def tick(self):
#         below = self.neighbour(0, 1)  # Mend this.
#         return Move(below, self) if isinstance(below, Air) else Stay(self)
#
#
# box = Controller(Air, 3, 2).scatter(Sand, 0)  # Now it knows that S means Sand.
# assert_becomes(box, ".S. \n ...", "... \n .S.")
# assert_becomes(box, ".S. \n .S.", "... \n SS.")
# assert_becomes(box, ".S. \n SS.", "... \n SSS")
# print("Correct!")
# ```

# %% tags=["solution"]
from automata import assert_becomes


class Air(AgentCell):
    symbol = "."


class Sand(AgentCell):
    def tick(self) -> TickResult:
        for dx in (0, -1, 1):
            below = self.neighbour(dx, 1)
            if isinstance(below, Air):
                return Move(below, self)
        return Stay(self)


box = Controller(Air, 3, 2).scatter(Sand, 0)
assert_becomes(box, ".S. \n ...", "... \n .S.")
assert_becomes(box, ".S. \n .S.", "... \n SS.")
assert_becomes(box, ".S. \n SS.", "... \n SSS")

# %% [markdown]
# **2. A tired snail.** A `Move` usually leaves the background behind it, but `leave=` can
# name another agent. Write a `Snail` with a field `energy` that starts at 3. Each move to
# the right costs one, and leaves `Slime` behind. With none left, it dies. Start it at the
# left of a 6 by 1 grid. After four steps you should see `~ ~ ~ . . .`.


# %% tags=["solution"]
class Slime(AgentCell):
    symbol = "~"


@frozen
class Snail(AgentCell):
    energy: int = 3

    def tick(self) -> TickResult:
        ahead = self.neighbour(1, 0)
        if ahead is None or self.energy == 0:
            return Die()
        return Move(ahead, self.replace(energy=self.energy - 1), leave=Slime())


path = Controller(Floor, 6, 1)
path[0, 0] = Snail()
assert str(path.step(4)) == "~ ~ ~ . . ."

# %% [markdown]
# **3. Perfect drivers.** Use `with_params` to make cars that never dawdle, and scatter
# 10 on a ring road of 100 cells. After 100 generations, all should be at speed 5.

# %% tags=["solution"]
road = Controller(Floor, 100, 1, boundary="torus", seed=1)
road.scatter(Car.with_params(dawdling=0), 10).step(100)
assert [cell.speed for cell in road if isinstance(cell, Car)] == [5] * 10
