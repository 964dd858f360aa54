# %% [markdown]
# # Sheep, wolves and grass
#
# A sheep eats the grass that it stands on, and the grass grows back when the sheep has
# gone. So one position has two things in it, and each has its own rule. You will build a
# meadow with both, add wolves, and let the sheep share their food.
#
# On the way you will use the two ways to build one class from others. **Inheritance**
# says that a sheep *is an* animal. **Composition** says that a sheep *has* some ground
# under it.
#
# You need "Write your own rule" and "Things that move".
#
# ## Grass
#
# Grass stays put and changes state, so it is a `StateCell`, like any other that you have
# written. It knows nothing about sheep, and it runs without them.

# %%
from automata import Controller, StateCell


class Grass(StateCell[str]):
    states = ("bare", "green")
    symbols = ".w"
    colours = ("#e3d5b8", "#6fae5a")
    growth = 0.04

    def next_state(self) -> str:
        return "green" if self.state == "green" or self.chance(self.growth) else "bare"


print(Controller(Grass, 12, 3, seed=1).step(15))

# %% [markdown]
# ## A sheep on top
#
# Give that class to a board of agents as its `ground`, and there is a grass cell under
# every position. An agent's `ground` is the one under it. The agent may look at that
# cell, but not assign to it. To change it, the agent adds `ground=` to its tick result.
# That is the new state of the ground **where the agent ends its turn**.

# %%
from attrs import frozen

from automata import AgentCell, Die, Move, Stay, TickResult


class Empty(AgentCell):
    pass


@frozen
class Lamb(AgentCell):
    meals: int = 0

    def tick(self) -> TickResult:
        ahead = self.neighbour(1, 0)
        if ahead is None:
            return Stay(self)
        if ahead.ground.state == "green":
            return Move(ahead, self.replace(meals=self.meals + 1), ground="bare")
        return Move(ahead, self)


strip = Controller(Empty, 6, 1, ground=Grass.with_params(growth=0))
strip.ground.place(". w w . w w")
strip[0, 0] = Lamb()
print(strip, "  ", *strip.agents())
for _ in range(3):
    print(strip.step(), "  ", *strip.agents())

# %% [markdown]
# The ground shows wherever no agent stands. `strip.ground` is a controller, so you can
# fill it, count it and print it. You cannot step it alone: in each generation the agents
# take their turns, and then all the ground steps at once. `strip.agents()` lists the
# agents, without the background.
#
# `explain` tells you what an agent will do to the ground.

# %%
from automata import explain

explain(strip, 3, 0)

# %% [markdown]
# ## Is a, or has a?
#
# We could have done without ground, by inheritance alone. We would need a kind for
# grass, another for bare earth, and a `SheepOnGrass` and a `SheepOnEarth` to remember
# what each sheep hides. Wolves would need two more. The rule for growing would be written
# in several of them, and a sheep that died would take its grass with it.
#
# The trouble is that a sheep is not a sort of grass. When you can say "has a", keep the
# two classes apart and let one object hold the other. That is composition. Each class has
# one job, and you can change the grass without touching the sheep.
#
# When you can say "is a", inherit. A sheep and a wolf are both animals: they spend
# energy, wander, breed and starve. So that goes in one parent class. It leaves two
# questions, `choices` and `meal`, that a subclass can override.


# %%
@frozen
class Animal(AgentCell):
    fertility = 0.0

    energy: int = 10

    def choices(self) -> list[AgentCell]:
        """Return the cells that it is willing to move to."""
        return list(self.neighbours_of(Empty))

    def meal(self, to: AgentCell) -> tuple[int, str | None]:
        """Return the energy that it gains there, and the ground's new state, if any."""
        return 0, None

    def tick(self) -> TickResult:
        if self.energy <= 0:
            return Die()
        if not (choices := self.choices()):
            return Stay(self.replace(energy=self.energy - 1))
        to = self.rng.choice(choices)
        gain, ground = self.meal(to)
        energy, young = self.energy - 1 + gain, None
        if self.chance(self.fertility):  # The young takes half of the energy.
            young = self.replace(energy=energy // 2)
            energy -= young.energy
        return Move(to, self.replace(energy=energy), leave=young, ground=ground)


class Sheep(Animal):
    colour = "white"
    fertility = 0.1

    def meal(self, to: AgentCell) -> tuple[int, str | None]:
        return (5, "bare") if to.ground.state == "green" else (0, None)


meadow = Controller(Empty, 45, 30, ground=Grass, boundary="torus", seed=1)
meadow.ground.randomise({"green": 0.5})
meadow.scatter(Sheep, 100)

# %% [markdown]
# In a picture, each agent is a disc on its ground. `ground=None` leaves the ground as it
# is. A run records the census of both layers.

# %%
from automata import plot

ax = plot(meadow.run(150))

# %% [markdown]
# The flock grows until it eats the grass as fast as the grass comes back.
#
# ## Wolves
#
# A wolf overrides `choices` too, since it goes for a sheep if there is one beside it. A
# `Move` destroys whoever is on its target, and that is how the sheep is eaten. The grass
# under the sheep is not harmed.


# %%
class Wolf(Animal):
    colour = "#3b2f2f"
    fertility = 0.05

    def choices(self) -> list[AgentCell]:
        return list(self.neighbours_of(Sheep)) or super().choices()

    def meal(self, to: AgentCell) -> tuple[int, str | None]:
        return (5 if isinstance(to, Sheep) else 0), None


ax = plot(meadow.scatter(Wolf, 15).run(300))
# %% [markdown]
# With wolves there are fewer sheep, and so there is more grass. The wolves never touch
# it, and yet they keep the meadow green.

# %%
meadow

# %% [markdown]
# ## Changing a neighbour
#
# A sheep cannot assign to its neighbour, any more than to itself. It asks for the change
# with `others=`, a dictionary from each cell on the board to what replaces it. All of a
# tick result happens together, so the energy that one sheep gives is never lost on its
# way to the other.


# %%
class KindSheep(Sheep):
    def tick(self) -> TickResult:
        for other in self.neighbours_of(Sheep):
            if other.energy < self.energy - 1:
                fed = other.replace(energy=other.energy + 1)
                return Stay(self.replace(energy=self.energy - 1), others={other: fed})
        return Stay(self)


pen = Controller(Empty, 2, 1, seed=1).place(
    [[KindSheep(energy=9), KindSheep(energy=3)]]
)
for _ in range(4):
    print({sheep.unique_id: sheep.energy for sheep in pen.agents(Sheep)})
    pen.step()

# %% [markdown]
# Each sheep is replaced by a copy again and again, but its `unique_id` stays with it. A
# newborn gets a number that nobody has had. To give birth beside itself, an agent names
# an empty neighbour among its `others`. The newborn waits until the next generation for a
# turn. An agent that was only changed keeps its turn, if that is still to come.
#
# ## Something for the whole meadow
#
# Some events belong to no sheep and to no patch of grass. Subclass the controller, and
# override `after_generation`. It is called at the end of every generation, and it may
# change the board. Here a frost kills all the grass in every fortieth generation.


# %%
class Frosty(Controller[AgentCell]):
    def after_generation(self) -> None:
        if self.generation % 40 == 0:
            self.ground.clear()


hill = Frosty(Empty, 45, 30, ground=Grass, boundary="torus", seed=1)
hill.ground.randomise({"green": 0.5})
ax = plot(hill.scatter(Sheep, 100).run(160))
# %% [markdown]
# `Frosty` *is a* controller, and it *has* agents and ground. Most programs need both.
#
# ## Exercises
#
# **1. A mower.** It drives to the right and cuts the grass that it drives onto. This one
# forgets to cut. In a picture, a symbol of the ground means that no agent stands there.
#
# ```{live}
# from automata import AgentCell, Controller, Die, Move, StateCell, assert_becomes
#
#
# class Lawn(StateCell[str]):
#     states = ("short", "long")
#     symbols = ".w"
#
#
# class Empty(AgentCell):
#     pass
#
#
# class Mower(AgentCell):
#     def tick(self):
#         ahead = self.neighbour(1, 0)
#         return Move(ahead, self) if ahead else Die()  # Mend this.
#
#
# garden = Controller(Empty, 5, 1, ground=Lawn).scatter(Mower, 0)  # So M is known.
# assert_becomes(garden, "M w w w w", ". . . M w", steps=3)
# print("Correct!")
# ```

# %% tags=["solution"]
from automata import assert_becomes


class Lawn(StateCell[str]):
    states = ("short", "long")
    symbols = ".w"


class Mower(AgentCell):
    def tick(self) -> TickResult:
        ahead = self.neighbour(1, 0)
        return Move(ahead, self, ground="short") if ahead else Die()


garden = Controller(Empty, 5, 1, ground=Lawn).scatter(Mower, 0)
assert_becomes(garden, "M w w w w", ". . . M w", steps=3)

# %% [markdown]
# **2. Grass in the shade.** The ground can look up, too: its `occupant` is the agent that
# stands on it, or `None`. Write a subclass of `Grass` that does not grow under anyone.
# Give it a `growth` of 1, and put one agent that stays put on a bare board of 3 by 1.
# After one step, two cells should be green. Which class *is a* `Grass`, and which object
# *has* an occupant?


# %% tags=["solution"]
class Shaded(Grass):  # It is a Grass, and each of its cells may have an occupant.
    growth = 1

    def next_state(self) -> str:
        return self.state if self.occupant else super().next_state()


class Rock(AgentCell):
    pass


corner = Controller(Empty, 3, 1, ground=Shaded).scatter(Rock, 1)
assert corner.step().ground.count("green") == 2

# %% [markdown]
# **3. A cold.** Write a kind `Sick` that stays put, and turns every `Well` neighbour into
# a `Sick`. In a row of five with the middle one sick, three should be sick after a step.
# Check that all five still have the ids that they began with.


# %% tags=["solution"]
class Well(AgentCell):
    pass


class Sick(AgentCell):
    def tick(self) -> TickResult:
        return Stay(self, others={cell: Sick() for cell in self.neighbours_of(Well)})


row = Controller(Empty, 5, 1).place([[Well, Well, Sick, Well, Well]])
ids = [agent.unique_id for agent in row.agents()]
assert row.step().count(Sick) == 3
assert [agent.unique_id for agent in row.agents()] == ids

# %% [markdown]
# **4. A farmer.** Write a controller that takes sheep away at the end of each generation,
# until there are at most 50. Run it for 100 generations, and compare its grass with the
# first plot's.


# %% tags=["solution"]
class Farm(Controller[AgentCell]):
    def after_generation(self) -> None:
        flock = self.agents(Sheep)
        for sheep in self.rng.sample(flock, max(len(flock) - 50, 0)):
            self[sheep.x, sheep.y] = Empty()


farm = Farm(Empty, 45, 30, ground=Grass, boundary="torus", seed=1)
farm.ground.randomise({"green": 0.5})
history = farm.scatter(Sheep, 50).run(100)
assert max(history["Sheep"]) == 50
assert history["green"][-1] > history["bare"][-1]
