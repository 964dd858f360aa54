# %% [markdown]
# # Sheep, wolves and grass
#
# A sheep eats the grass that it stands on, and later the grass grows back. So one
# position holds two things, and each has its own rule. You will build a meadow with
# both, add wolves, and let the sheep share their food.
#
# On the way, you will compare the two ways to build a class from other classes. You
# already know inheritance: a sheep *is an* animal. The other way is composition: a
# sheep *has* some ground under it.
#
# You need [Write your own rule](own_rule.ipynb), [Beyond Life](beyond_life.ipynb) and
# [Things that move](things_that_move.ipynb). They teach the classes, fields, `super()`
# and tick results that we use here. In Python, you need `if`, `for`, lists,
# dictionaries and `None`.
#
# ## Grass
#
# Grass stays in its place and changes its state, so it is a `StateCell`. Green grass
# stays green. In each generation, a bare patch has a 4% chance of turning green.
#
# This class knows nothing about sheep, and it runs without them. Here is a bare field
# after 15 generations. Each `w` is a patch of green grass.

# %%
from automata import Controller, StateCell


class Grass(StateCell[str]):
    states = ("bare", "green")
    symbols = ".w"
    colours = ("#e3d5b8", "#6fae5a")
    growth = 0.04

    def next_state(self) -> str:
        if self.state == "green":
            return "green"
        if self.chance(self.growth):
            return "green"
        return "bare"


print(Controller(Grass, 12, 3, seed=1).step(15))

# %% [markdown]
# ## A lamb on top
#
# The *ground* is a layer of state cells that lies under the agents. If we give `Grass`
# to a controller as its `ground`, then there is a grass cell under every position.
#
# An agent may look at the ground, but it may not assign to it. To change the ground, it
# adds `ground=` to its tick result. That gives the new state of the ground **where the
# agent ends its turn**.
#
# This lamb walks to the right. If it steps onto green grass, it eats the grass, and
# counts the meal in its field `meals`. An agent is immutable, so it counts by making a
# changed copy of itself with `replace`.

# %%
from attrs import frozen

from automata import AgentCell, Die, Move, Stay, TickResult


class Empty(AgentCell):
    """The background kind. It adds nothing to what it inherits."""


@frozen
class Lamb(AgentCell):
    meals: int = 0

    def tick(self) -> TickResult:
        ahead = self.neighbour(1, 0)
        if not isinstance(ahead, Empty):
            return Stay(self)
        if ahead.ground.state == "green":
            fed = self.replace(meals=self.meals + 1)
            return Move(ahead, fed, ground="bare")
        return Move(ahead, self)


# %% [markdown]
# Let us try it on a strip of six cells. We set `growth` to 0, so that only the lamb
# changes the grass. `strip.ground` is a controller for the lower layer, so we can place
# a picture on it. `strip.agents(Lamb)` is a list of the lambs.

# %%
strip = Controller(Empty, 6, 1, ground=Grass.with_params(growth=0))
strip.ground.place(". w w . w w")
strip[0, 0] = Lamb()

print(strip)
for _ in range(3):
    strip.step()
    lamb = strip.agents(Lamb)[0]
    print(strip, "   meals:", lamb.meals)

# %% [markdown]
# The ground shows wherever no agent stands. You can fill, count and print
# `strip.ground`, but you cannot step it alone. In each generation of `strip`, first the
# agents take their turns, and then all the ground steps at once.
#
# `explain` tells you what an agent will do next, and that includes what it will do to
# the ground.

# %%
from automata import explain

print(explain(strip, 3, 0))

# %% [markdown]
# ## "Has a": composition
#
# **Composition** means that one object holds another object, and uses it to do part of
# its work. You can say it with the words "has a". Our lamb *has a* patch of grass under
# it, which is in its attribute `ground`. The lamb and the grass are two objects, of two
# separate classes.

# %%
print("The lamb is an agent:", isinstance(lamb, AgentCell))
print("The lamb is grass:", isinstance(lamb, Grass))
print("The lamb has grass under it:", isinstance(lamb.ground, Grass))

# %% [markdown]
# Imagine that we had no ground, and used only inheritance. We would need one kind for
# grass and another for bare earth. A sheep would have to remember what it was standing
# on, so we would need a `SheepOnGrass` and a `SheepOnEarth`. Wolves would need two more
# kinds. We would have to write the rule for growing in several of these classes.
#
# The trouble is that a sheep is not a sort of grass. With composition, each class has
# one job, and you can change how the grass grows without touching the sheep.
#
# ## "Is a": inheritance
#
# Inheritance is the right choice when you can say "is a". A sheep *is an* animal, and
# so is a wolf. Every animal does the same things on its turn:
#
# 1. If it has no energy left, it dies.
# 2. It chooses a cell to move to, at random. If there is none, it stays.
# 3. It uses 1 energy, and it gains energy from any food in that cell.
# 4. It may have a baby, which it leaves behind with half of its energy.
#
# We write this once, in the parent class `Animal`. But sheep and wolves differ in where
# they go and in what they eat. So `tick` asks three small methods about those things,
# and a subclass can override each of them.


# %%
@frozen
class Animal(AgentCell):
    fertility = 0.0  # The chance of a baby on each move.

    energy: int = 10

    def choices(self) -> list[AgentCell]:
        """Return the cells that this animal is willing to move to."""
        return self.neighbours_of(Empty)

    def food(self, to: AgentCell) -> int:
        """Return the energy that it gains by moving to that cell."""
        return 0

    def new_ground(self) -> str | None:
        """Return the state that it gives to the ground there, or None for no change."""
        return None

    def tick(self) -> TickResult:
        if self.energy <= 0:
            return Die()

        choices = self.choices()
        if len(choices) == 0:
            return Stay(self.replace(energy=self.energy - 1))
        to = self.rng.choice(choices)

        energy = self.energy - 1 + self.food(to)

        baby = None
        if self.chance(self.fertility):
            baby = self.replace(energy=energy // 2)  # // divides and rounds down.
            energy -= baby.energy

        moved = self.replace(energy=energy)
        return Move(to, moved, leave=baby, ground=self.new_ground())


# %% [markdown]
# `self.rng` holds the board's random numbers, and `self.rng.choice` picks one item from
# a list. In the last line, `leave=` names the agent that is left in the old position.
# If `baby` is still `None`, the background is left there as usual.
#
# A `Sheep` inherits `tick` and `choices`, and overrides the other two methods. It gains
# 5 energy from green grass, and it leaves the ground bare.


# %% alt="White discs, the sheep, scattered over a meadow of green and bare squares."
class Sheep(Animal):
    colour = "white"
    fertility = 0.1

    def food(self, to: AgentCell) -> int:
        if to.ground.state == "green":
            return 5
        return 0

    def new_ground(self) -> str | None:
        return "bare"


meadow = Controller(Empty, 45, 30, ground=Grass, boundary="torus", seed=1)
meadow.ground.randomise({"green": 0.5})  # About half of the ground starts green.
meadow.scatter(Sheep, 100)

# %% [markdown]
# In the picture, each agent is a disc on top of its ground.
#
# `run` steps the meadow, and returns the counts of both layers in every generation.
# `plot` draws those counts as a chart. (We keep the chart under the name `ax`, which is
# short for "axes".)

# %% alt="A chart: the sheep rise as the grass falls, then both stay between 200 and 350."
from automata import plot

history = meadow.run(150)
ax = plot(history)

# %% [markdown]
# At first there is plenty of grass, and the flock grows until it is too large. Then many
# sheep starve. In the end, the sheep eat the grass about as fast as it grows back.
#
# ## Wolves
#
# A `Wolf` overrides `choices`, because it goes for a sheep if there is one beside it.
# If there is none, `super().choices()` gives the answer of the parent class, which is
# the empty cells.
#
# A `Move` destroys the agent that it lands on, and that is how the sheep is eaten. A
# wolf does not override `new_ground`, so it does no harm to the grass. This run is a
# long one, and it takes a few seconds.


# %% alt="A chart with a few wolves. Grass and sheep swing: one is high when the other is low."
class Wolf(Animal):
    colour = "#3b2f2f"
    fertility = 0.05

    def choices(self) -> list[AgentCell]:
        sheep: list[AgentCell] = self.neighbours_of(Sheep)
        if len(sheep) > 0:
            return sheep
        return super().choices()

    def food(self, to: AgentCell) -> int:
        if isinstance(to, Sheep):
            return 5
        return 0


meadow.scatter(Wolf, 15)
history = meadow.run(300)
ax = plot(history)

# %% [markdown]
# Sheep and wolves run the very same `tick`. When it calls `self.food(to)`, a sheep
# answers with its own method and a wolf answers with its own. This is *polymorphism*:
# the same call does different things, depending on the class of the object.
#
# The numbers rise and fall. But for most of the time there are fewer sheep than before,
# and so there is more grass. The wolves never touch the grass, and yet they keep the
# meadow greener.

# %% alt="White sheep and dark wolves on a meadow with wide patches of green."
meadow

# %% [markdown]
# ## Changing a neighbour
#
# Suppose that a sheep wants to give some energy to a hungry neighbour. The neighbour is
# immutable too, so the sheep cannot assign to its `energy`. It makes a changed copy of
# the neighbour, and asks for the change with `others=` in its tick result.
#
# `others` is a dictionary. Each key is an agent on the board, and its value is the
# agent that should replace it. So `others={other: richer}` means "put `richer` in the
# place of `other`".


# %%
class KindSheep(Sheep):
    def tick(self) -> TickResult:
        for other in self.neighbours_of(Sheep):
            if self.energy >= other.energy + 2:
                poorer = self.replace(energy=self.energy - 1)
                richer = other.replace(energy=other.energy + 1)
                return Stay(poorer, others={other: richer})
        return Stay(self)


pen = Controller(Empty, 2, 1, seed=1)
pen[0, 0] = KindSheep(energy=9)
pen[1, 0] = KindSheep(energy=3)
for _ in range(4):
    flock = pen.agents(Sheep)
    print("Energy:", flock[0].energy, "and", flock[1].energy)
    pen.step()

# %% [markdown]
# The total is always 12. All the parts of a tick result happen together, so no energy
# is lost on its way from one sheep to the other.
#
# Each of these sheep has been replaced by a copy three times. How can we tell that it
# is still the same sheep? Each agent on a board has a number, its `unique_id`, which
# stays with it when it moves or changes. These are still the first two agents that were
# put in the pen.

# %%
for sheep in pen.agents(Sheep):
    print("Sheep", sheep.unique_id, "has energy", sheep.energy)

# %% [markdown]
# An agent can also use `others` to give birth beside itself, by replacing an empty
# neighbour. The baby gets a number that no agent has had, and its first turn is in the
# next generation. An agent that was only changed keeps its turn, if that turn is still
# to come.
#
# ## Something for the whole meadow
#
# Some events, such as the weather, do not belong to one sheep or to one patch of grass.
# They belong to the controller. `Controller` is a class, so we can write a subclass of
# it, and override its method `after_generation`. That method is called at the end of
# every generation, and it may change the board.
#
# In this class, `self` is the controller. `Controller[AgentCell]` means a controller
# whose cells are agents. A frost kills all the grass whenever the generation can be
# divided by 40 with no remainder.


# %% alt="A chart in which the grass drops to zero every 40 generations, and then the sheep fall."
class Frosty(Controller[AgentCell]):
    def after_generation(self) -> None:
        if self.generation % 40 == 0:
            self.ground.clear()


hill = Frosty(Empty, 45, 30, ground=Grass, boundary="torus", seed=1)
hill.ground.randomise({"green": 0.5})
hill.scatter(Sheep, 100)
history = hill.run(160)
ax = plot(history)

# %% [markdown]
# After each frost, many sheep starve before the grass grows back.
#
# `Frosty` *is a* controller, which is inheritance. It *has* agents and ground, which is
# composition. Most programs need both.
#
# ## Exercises
#
# ### 1. A mower
#
# A `Mower` drives to the right, and dies when it leaves the board. It should cut the
# grass that it drives onto, so that the ground there becomes `"bare"`. This one forgets
# to cut. Mend it.

# %% [markdown] tags=["starter"]
# ```python
# class Mower(AgentCell):
#     def tick(self) -> TickResult:
#         ahead = self.neighbour(1, 0)
#         if ahead is None:
#             return Die()
#         return Move(ahead, self)
#
#
# garden = Controller(Empty, 5, 1, ground=Grass.with_params(growth=0))
# garden.ground.place(". w w w w")
# garden[0, 0] = Mower()
# for _ in range(4):
#     print(garden)
#     garden.step()
# ```

# %% [markdown] tags=["hint"]
# The mower may not assign to the ground. Look at how the `Lamb` asks for a change in
# its `Move`.


# %% tags=["solution"]
class Mower(AgentCell):
    def tick(self) -> TickResult:
        ahead = self.neighbour(1, 0)
        if ahead is None:
            return Die()
        return Move(ahead, self, ground="bare")


garden = Controller(Empty, 5, 1, ground=Grass.with_params(growth=0))
garden.ground.place(". w w w w")
garden[0, 0] = Mower()
for _ in range(4):
    print(garden)
    garden.step()

# %% tags=["check"]
from automata import Controller, assert_becomes

lawn = Controller(Empty, 5, 2, ground=Grass.with_params(growth=0), seed=0)
lawn.scatter(Mower.with_params(symbol="M"), 0)  # The pictures can then use M.
try:
    assert_becomes(lawn, "M w w w w \n w w w w w", ". . . M w \n w w w w w", steps=3)
    assert_becomes(lawn, "w w w w w \n M w . w w", "w w w w w \n . . . . .", steps=5)
except Exception as error:
    error.add_note(
        "The check made a lawn, where M is your mower, w is green and a dot is bare. A "
        "mower should drive on in every turn, and leave bare each cell that it enters."
    )
    raise

# %% [markdown]
# ### 2. Grass in the shade
#
# The ground can look up, too. A cell of ground has an attribute `occupant`, which is
# the agent that stands on it. If only the background is there, it is `None`.
#
# Finish `Shaded`, a subclass of `Grass`. While an agent stands on it, its state does
# not change. At all other times it behaves as ordinary `Grass` does. When it is right,
# the code prints `w . w`, because the grass under the rock is still bare.

# %% [markdown] tags=["starter"]
# ```python
# class Shaded(Grass):
#     def next_state(self) -> str:
#         # Deal with the shade here.
#         return super().next_state()
#
#
# class Rock(AgentCell):
#     """A rock never moves."""
#
#
# corner = Controller(Empty, 3, 1, ground=Shaded.with_params(growth=1))
# corner[1, 0] = Rock()
# corner.step()
# print(corner.ground)
# ```

# %% [markdown] tags=["hint"]
# Test whether `self.occupant is not None`. To keep the state that it has, a cell
# returns `self.state`.


# %% tags=["solution"]
class Shaded(Grass):
    def next_state(self) -> str:
        if self.occupant is not None:
            return self.state
        return super().next_state()


class Rock(AgentCell):
    """A rock never moves."""


corner = Controller(Empty, 3, 1, ground=Shaded.with_params(growth=1))
corner[1, 0] = Rock()
corner.step()
print(corner.ground)

# %% tags=["check"]
from automata import AgentCell, Controller


class Post(AgentCell):
    """Something that casts shade."""


assert issubclass(Shaded, Grass), "Shaded should be a subclass of Grass."
for growth, is_shaded, was, should_be in [
    (1, True, "bare", "bare"),
    (1, False, "bare", "green"),
    (0, True, "green", "green"),
    (0, False, "green", "green"),
    (0, False, "bare", "bare"),
]:
    yard = Controller(Empty, 3, 2, ground=Shaded.with_params(growth=growth), seed=0)
    yard.ground[2, 1] = was
    yard[(2, 1) if is_shaded else (1, 0)] = Post()
    became = yard.step().ground[2, 1].state
    assert became == should_be, (
        f"The check made a yard with a growth of {growth}, and a new kind of agent. "
        f"There, a {was} cell with {'an agent' if is_shaded else 'nobody'} on it should "
        f"be {should_be} after one step, but yours is {became}."
    )

# %% [markdown]
# ### 3. Is a, or has a?
#
# Each key of the dictionary `links` names two things from this tutorial. Is the link
# between them `"inheritance"` or `"composition"`? Put one of those two words in place
# of each `"?"`.

# %% [markdown] tags=["starter"]
# ```python
# links = {
#     "Wolf and Animal": "?",
#     "Sheep and Grass": "?",
#     "Shaded and Grass": "?",
#     "Shaded and its occupant": "?",
#     "Frosty and Sheep": "?",
#     "Frosty and Controller": "?",
# }
# ```

# %% [markdown] tags=["hint"]
# Put "is a" between the two things, and then try "has a". Which sentence is true? With
# inheritance, the second name is in the brackets of the first one's `class` line.

# %% tags=["solution"]
links = {
    "Wolf and Animal": "inheritance",  # A wolf is an animal.
    "Sheep and Grass": "composition",  # A sheep has grass under it.
    "Shaded and Grass": "inheritance",  # Shaded grass is grass.
    "Shaded and its occupant": "composition",  # A cell of ground has an occupant.
    "Frosty and Sheep": "composition",  # The controller has sheep on its board.
    "Frosty and Controller": "inheritance",  # A Frosty is a controller.
}

# %% tags=["check"]
for pair, link in {
    "Wolf and Animal": "inheritance",
    "Sheep and Grass": "composition",
    "Shaded and Grass": "inheritance",
    "Shaded and its occupant": "composition",
    "Frosty and Sheep": "composition",
    "Frosty and Controller": "inheritance",
}.items():
    assert pair in links, f'links should have the key "{pair}", but it does not.'
    said = str(links[pair]).strip().lower()
    assert said in ("inheritance", "composition"), (
        f'For "{pair}", write "inheritance" or "composition". You have "{said}".'
    )
    assert said == link, (
        f'Think again about "{pair}". Is the first a sort of the second, or does it '
        "only hold one?"
    )

# %% [markdown]
# ### 4. A cold
#
# Finish the kind `Sick`. It stays where it is, and on its turn it changes every `Well`
# neighbour into a `Sick`. It does not change any other neighbour. When it is right, the
# row `W W S W W` becomes `W S S S W`.
#
# An agent that catches the cold is still the same agent, so look at the ids that the
# code prints. They should be the same in both lines.

# %% [markdown] tags=["starter"]
# ```python
# class Well(AgentCell):
#     """A well agent does nothing."""
#
#
# class Sick(AgentCell):
#     def tick(self) -> TickResult:
#         changes = {}
#         # Add each well neighbour to the dictionary.
#         return Stay(self, others=changes)
#
#
# ward = Controller(Empty, 5, 1).place([[Well, Well, Sick, Well, Well]])
# for _ in range(2):
#     print(ward, "   The first two ids:", ward[0, 0].unique_id, ward[1, 0].unique_id)
#     ward.step()
# ```

# %% [markdown] tags=["hint"]
# Loop over `self.neighbours_of(Well)`. Each of those neighbours is a key of the
# dictionary, and its value is a new `Sick()`.


# %% tags=["solution"]
class Well(AgentCell):
    """A well agent does nothing."""


class Sick(AgentCell):
    def tick(self) -> TickResult:
        changes = {}
        for neighbour in self.neighbours_of(Well):
            changes[neighbour] = Sick()
        return Stay(self, others=changes)


ward = Controller(Empty, 5, 1).place([[Well, Well, Sick, Well, Well]])
for _ in range(2):
    print(ward, "   The first two ids:", ward[0, 0].unique_id, ward[1, 0].unique_id)
    ward.step()

# %% tags=["check"]
from automata import AgentCell, Controller, assert_becomes


class Bed(AgentCell):
    """A neighbour that cannot catch a cold."""


room = Controller(Empty.with_params(symbol="."), 5, 3, seed=0).scatter(Bed, 0)
room.scatter(Well.with_params(symbol="W"), 0).scatter(Sick.with_params(symbol="S"), 0)
for before, after in [
    ("..... \n WWSWW \n .....", "..... \n WSSSW \n ....."),
    (".WWB. \n W.S.W \n ..WWW", ".SSB. \n W.S.W \n ..SSW"),
    ("S.W.. \n ..... \n ...WS", "S.W.. \n ..... \n ...SS"),
]:
    try:
        assert_becomes(room, before, after)
    except Exception as error:
        error.add_note(
            "The check made a room, where S is Sick, W is Well and any B is a bed. Of a "
            "sick agent's eight neighbours, all the Well ones and no others should change."
        )
        raise
    ids = [agent.unique_id for agent in room.place(before).agents()]
    ids_after = [agent.unique_id for agent in room.copy().step().agents()]
    assert ids_after == ids, (
        f"Every agent should keep its id, but the ids {ids} became {ids_after}."
    )

# %% [markdown]
# ### 5. A farmer
#
# Finish the controller `Farm`. At the end of each generation, if there are more than 50
# sheep, the farmer takes sheep away until there are exactly 50. It does not matter
# which sheep go. To take one away, put an `Empty()` in its position, which is
# `sheep.x, sheep.y`.
#
# Then compare your chart with the first chart of this tutorial, where the sheep had no
# farmer and no wolves. Which ends with more green grass? Set `greener` to `"farm"` or
# to `"meadow"`.

# %% [markdown] tags=["starter"]
# ```python
# class Farm(Controller[AgentCell]):
#     def after_generation(self) -> None:
#         flock = self.agents(Sheep)
#         # Take the extra sheep away here.
#
#
# farm = Farm(Empty, 45, 30, ground=Grass, boundary="torus", seed=1)
# farm.ground.randomise({"green": 0.5})
# farm.scatter(Sheep, 50)
# ax = plot(farm.run(100))
#
# greener = "?"
# ```

# %% [markdown] tags=["hint"]
# `flock[50:]` is a list of all the sheep after the first 50, and it is empty if there
# are no more than 50. Inside the method, `self` is the board, so you can write
# `self[x, y] = Empty()`.


# %% tags=["solution"]
class Farm(Controller[AgentCell]):
    def after_generation(self) -> None:
        flock = self.agents(Sheep)
        self.rng.shuffle(flock)  # Without this, the lowest rows would lose their sheep.
        for sheep in flock[50:]:
            self[sheep.x, sheep.y] = Empty()


farm = Farm(Empty, 45, 30, ground=Grass, boundary="torus", seed=1)
farm.ground.randomise({"green": 0.5})
farm.scatter(Sheep, 50)
ax = plot(farm.run(100))

greener = "farm"  # A small flock cannot eat the grass as fast as a large one.

# %% tags=["check"]
from automata import AgentCell


class Fence(AgentCell):
    """An agent that the farmer should leave alone."""


paddock = Farm(Empty, 17, 9, ground=Grass, seed=0)
for size in (70, 51, 50, 30, 0, 60):
    paddock.clear().scatter(Sheep.with_params(fertility=0), size).scatter(Fence, 20)
    kept = paddock.step().count(Sheep)
    assert paddock.count(Fence) == 20, (
        "The check made a Farm with sheep and fences. The farmer should take only sheep, "
        "but yours took fences too."
    )
    assert kept == min(size, 50), (
        f"The check made a new Farm with {size} sheep. It should have {min(size, 50)} at "
        f"the end of the generation, but yours has {kept}. Take every sheep beyond 50 "
        "off the board, which is self."
    )
choice = str(greener).strip().lower()
assert choice in ("farm", "meadow"), (
    'Your Farm is right. Now set greener to "farm" or "meadow", with the quotes.'
)
assert choice == "farm", (
    "Your Farm is right, but greener is not. Look at where the line for green grass "
    "ends in each chart, and read the numbers at the side."
)

# %% [markdown]
# ## Where next
#
# On every board so far, a position has held one agent. In
# [Crowds and stages](crowds_and_stages.ipynb), they can meet.
