# %% [markdown]
# # Crowds and stages
#
# People meet in a room, and wolves and sheep share a field. Many of the best-known agent
# models need several agents at one position. Many also need a turn in parts, so that
# everyone looks before anyone moves. In this tutorial you will build a market, and use it
# to learn both. At the end, the whole market will hear the same news.
#
# You need [Things that move](things_that_move.ipynb), and `others=` and
# `after_generation` from [Sheep, wolves and grass](sheep_wolves_grass.ipynb).
#
# ## Room for more than one
#
# A controller's `capacity` says how many agents a position holds. It has been 1 until
# now. With `None`, there is no limit. `add` puts one agent on the board.

# %%
from attrs import frozen

from automata import AgentCell, Controller, Move, Stay, TickResult


class Floor(AgentCell):
    pass


@frozen
class Person(AgentCell):
    coins: int = 1


hall: Controller[AgentCell] = Controller(Floor, 4, 2, capacity=None)
hall.add(Person(coins=5), at=(1, 0))
hall.add(Person(coins=2), at=(1, 0))
hall.add(Person(), at=(3, 1))
print(hall)

# %% [markdown]
# `P*2` means two people. So what is `hall[1, 0]`? It cannot be both of them. On a board
# with crowds, the background stays at every position, under the agents, and that is what
# you get. Ask it who is `here`.

# %%
print(hall[1, 0])
print(hall[1, 0].here())

# %% [markdown]
# An agent can ask too. Its answer leaves out the agent itself.

# %%
rich = hall[1, 0].here(Person)[0]
print(rich.here(Person))

# %% [markdown]
# ## A market
#
# Our traders wander. A trader's `neighbours` are the backgrounds around it, and a `Move`
# to one of them joins whoever is there. It destroys nobody. If the trader finds company,
# and has a coin, it gives that coin to one of them.


# %% alt="A small board of discs. Some have two or three dots, for the traders there."
@frozen
class Trader(AgentCell):
    coins: int = 1

    def tick(self) -> TickResult:
        to = self.rng.choice(self.neighbours)
        company = to.here(Trader)
        if self.coins == 0 or len(company) == 0:
            return Move(to, self)
        other = self.rng.choice(company)
        gift = {other: other.replace(coins=other.coins + 1)}
        return Move(to, self.replace(coins=self.coins - 1), others=gift)


market: Controller[AgentCell] = Controller(Floor, 10, 10, capacity=None, seed=1)
market.scatter(Trader, 100).step(100)

# %% [markdown]
# A picture has a dot for each agent of a crowd, up to five. This is *Boltzmann's wealth
# model*. Everyone began with one coin, and follows the same rule. Are they still equal?
# A `Counter` counts how often each value occurs.

# %%
from collections import Counter

fortunes = Counter(trader.coins for trader in market.agents(Trader))
for coins in sorted(fortunes):
    print(f"{coins} coins: {'#' * fortunes[coins]}")

# %% [markdown]
# About half have nothing, and a few have many coins. Chance alone has done that.
#
# ## Births, and taking someone away
#
# A tick result can list some agents that are `born`, at the position where the turn ends.
# And `None` in `others` takes an agent away. Here, an amoeba eats a crumb at its own
# position if there is one, and then it divides.


# %%
class Crumb(AgentCell):
    pass


class Amoeba(AgentCell):
    def tick(self) -> TickResult:
        crumbs = self.here(Crumb)
        if len(crumbs) == 0:
            return Stay(self)
        return Stay(self, others={crumbs[0]: None}, born=[Amoeba()])


dish: Controller[AgentCell] = Controller(Floor, 1, 1, capacity=None)
dish.scatter(Amoeba, 1).scatter(Crumb, 9)
for _ in range(5):
    print(dish)
    dish.step()

# %% [markdown]
# The amoebas double until the food runs out. A newborn waits until the next generation
# for its first turn.
#
# ## When the order of turns matters
#
# Suppose that the people at a position agree to share: each is to end up with the mean
# of what they all had. Here is a first try. The three people have 9 coins in all.


# %%
@frozen
class Sharer(AgentCell):
    coins: float = 0.0

    def fair_share(self) -> float:
        everyone = [self, *self.here(Sharer)]
        return sum(person.coins for person in everyone) / len(everyone)

    def tick(self) -> TickResult:
        return Stay(self.replace(coins=self.fair_share()))


def after_sharing(kind: type[Sharer], seed: int) -> list[float]:
    """Return what three people have after one generation."""
    table: Controller[AgentCell] = Controller(Floor, 1, 1, capacity=3, seed=seed)
    table.add(kind(coins=9.0)).add(kind()).add(kind())
    return [round(person.coins, 2) for person in table.step().agents(kind)]


for seed in range(3):
    print(after_sharing(Sharer, seed))

# %% [markdown]
# They should have 3 each. But agents take turns one by one, so the second to go works out
# its mean after the first has already changed. Coins appear and vanish, and the answer
# depends on the shuffle.
#
# ## Stages
#
# The cure is to split the turn in two. First everyone works out their share, and only
# notes it. Then everyone takes it. A class lists the names of such methods as its
# `stages`, and each returns a tick result. A generation runs the first stage for every
# agent, and then the second. It no longer runs `tick`.


# %%
@frozen
class PatientSharer(Sharer):
    stages = ("work_out", "take")

    share: float = 0.0

    def work_out(self) -> TickResult:
        return Stay(self.replace(share=self.fair_share()))

    def take(self) -> TickResult:
        return Stay(self.replace(coins=self.share))


for seed in range(3):
    print(after_sharing(PatientSharer, seed))

# %% [markdown]
# The first stage reads `coins` and changes `share`. The second reads `share` and changes
# `coins`. No stage changes what the others are reading in it, so the shuffle cannot matter.
#
# `explain` lists a crowd, and then goes through the stages of the agent that came last.

# %%
from automata import explain

pair: Controller[AgentCell] = Controller(Floor, 1, 1, capacity=2)
pair.add(PatientSharer(coins=4.0)).add(PatientSharer())
print(explain(pair, 0, 0))

# %% [markdown]
# State cells can have stages too. There, each method returns a state, as `next_state`
# does. [Two herds](../how-to/recipes.md#two-herds-east-and-then-south) is an example.
#
# ## News that everyone hears
#
# Some things belong to the whole model, and not to any one agent: a price, the weather,
# or the news. Keep those in an attribute of your own controller. A rule can read them
# through `self.controller`.
#
# In this town, the news is the size of the greatest fortune. When it is 3 or more, the
# traders take offence, and give only to those who are poorer than themselves.


# %%
class WaryTrader(Trader):
    def tick(self) -> TickResult:
        result = super().tick()
        if self.controller.greatest >= 3 and isinstance(result, Move):
            for other in result.others or {}:
                if other.coins >= self.coins:
                    return Move(result.to, self)
        return result


class Town(Controller[AgentCell]):
    def __init__(self, kind: type[Trader]) -> None:
        super().__init__(Floor, 10, 10, capacity=None, seed=1)
        self.greatest = 1
        self.scatter(kind, 100)

    def after_generation(self) -> None:
        self.greatest = max(trader.coins for trader in self.agents(Trader))


# %% alt="Two ragged lines. The carefree one is near 6, and the wary one stays near 3."
from automata import plot

news = {"greatest": lambda town: town.greatest}
carefree = Town(Trader).run(150, measure=news)
wary = Town(WaryTrader).run(150, measure=news)
ax = plot({"carefree": carefree["greatest"], "wary": wary["greatest"]})

# %% [markdown]
# The rule only reads the news. It is `after_generation` that changes it, so every trader
# hears the same thing in one generation.
#
# The controller can change agents there too. `update` takes the same sort of dictionary
# as `others=`. Here we use it between steps, to hand out a coin to everyone who has none.

# %%
poor = [trader for trader in market.agents(Trader) if trader.coins == 0]
market.update({trader: trader.replace(coins=1) for trader in poor})
print("The poorest now has", min(trader.coins for trader in market.agents(Trader)))

# %% [markdown]
# ## Exercises
#
# ### 1. The biggest crowd
#
# Finish the function `biggest_crowd`, which returns the greatest number of agents at any
# one position of a board. If the board has no agents, that is 0.

# %% [markdown] tags=["starter"]
# ```python
# def biggest_crowd(game: Controller[AgentCell]) -> int:
#     return game.population  # This counts the agents on the whole board.
#
#
# print(biggest_crowd(market))
# ```

# %% [markdown] tags=["hint"]
# `game.cells` has the background of each position. Ask each who is `here`.


# %% tags=["solution"]
def biggest_crowd(game: Controller[AgentCell]) -> int:
    return max(len(cell.here()) for cell in game.cells)


print(biggest_crowd(market))

# %% tags=["check"]
for picture, size in [("P*2 . P*3", 3), ("P P .", 1), ("C+P*3 P*2 .", 4), (". . .", 0)]:
    sample: Controller[AgentCell] = Controller(Floor, 3, 1, capacity=None)
    sample.scatter(Person, 0).scatter(Crumb, 0).place(picture)
    claim = (
        f"The check made the board '{picture}', where a dot is empty, P is a Person and "
        f"C is a Crumb. The biggest crowd there has {size} agents"
    )
    try:
        found: object = biggest_crowd(sample)
    except Exception as error:
        error.add_note(f"{claim}.")
        raise
    assert found == size, f"{claim}, but you return {found!r}."

# %% [markdown]
# ### 2. A grazer
#
# Write the `tick` of a `Goat`. It steps to the right, and eats one `Crumb` there if there
# is any. If it has eaten, a new `Goat` is born there. At the edge, it stays as it is.

# %% [markdown] tags=["starter"]
# ```python
# class Goat(AgentCell):
#     def tick(self) -> TickResult:
#         ahead = self.neighbour(1, 0)
#         if ahead is None:
#             return Stay(self)
#         return Move(ahead, self)  # It should eat and breed too.
# ```

# %% [markdown] tags=["hint"]
# `ahead.here(Crumb)` lists the crumbs where it is going. Look at how `Amoeba` uses
# `others=` and `born=`. A `Move` takes those too.


# %% tags=["solution"]
class Goat(AgentCell):
    def tick(self) -> TickResult:
        ahead = self.neighbour(1, 0)
        if ahead is None:
            return Stay(self)
        crumbs = ahead.here(Crumb)
        if len(crumbs) == 0:
            return Move(ahead, self)
        return Move(ahead, self, others={crumbs[0]: None}, born=[Goat()])


# %% tags=["check"]
from automata import assert_becomes

lane: Controller[AgentCell] = Controller(Floor, 3, 1, capacity=None)
lane.scatter(Goat.with_params(symbol="G"), 0).scatter(Crumb, 0).scatter(Person, 0)
for before, after, rule in [
    ("G . G", ". G G", "With no crumb ahead, it only steps. At the edge, it stays."),
    ("G C*2 .", ". C+G*2 .", "It eats one crumb where it arrives, and a goat is born."),
    ("C+G . C+G", "C G C+G", "It does not eat a crumb at the place where it starts."),
    (". G G", ". . G*2", "It can share a position with another goat."),
    ("G P .", ". G+P .", "It eats only crumbs, and P is a Person."),
]:
    try:
        assert_becomes(lane, before, after)
    except Exception as error:
        error.add_note(
            f"The check made the row '{before}', where G is your goat and C is a crumb. "
            f"{rule}"
        )
        raise

# %% [markdown]
# ### 3. One step at a time
#
# A `Gossip` learns a secret if anyone at a neighbouring position knows it. The secret
# should travel exactly one position in each generation. With the `tick` below, it can
# travel much further, if the turns happen to come in the right order. Give the class
# stages that put this right.

# %% [markdown] tags=["starter"]
# ```python
# @frozen
# class Gossip(AgentCell):
#     knows: bool = False
#
#     def tick(self) -> TickResult:
#         hears = any(other.knows for other in self.neighbours_of(Gossip))
#         return Stay(self.replace(knows=self.knows or hears))
# ```

# %% [markdown] tags=["hint"]
# Add a second field, such as `has_heard`. One stage listens, and sets only that. The next
# copies it into `knows`. Remember the line that lists the stages by name.


# %% tags=["solution"]
@frozen
class Gossip(AgentCell):
    stages = ("listen", "learn")

    knows: bool = False
    has_heard: bool = False

    def listen(self) -> TickResult:
        hears = any(other.knows for other in self.neighbours_of(Gossip))
        return Stay(self.replace(has_heard=hears))

    def learn(self) -> TickResult:
        return Stay(self.replace(knows=self.knows or self.has_heard))


# %% tags=["check"]
assert len(getattr(Gossip, "stages", ())) >= 2, (
    "Gossip needs two stages or more. List their names in stages, as PatientSharer does."
)
for seed in range(10):
    street: Controller[AgentCell] = Controller(Floor, 9, 1, seed=seed)
    street.add(Gossip(knows=True), at=(4, 0)).scatter(Gossip, 8)
    for generation in range(1, 4):
        street.step()
        knowing = sorted(gossip.x for gossip in street.agents(Gossip) if gossip.knows)
        reached = list(range(4 - generation, 5 + generation))
        assert 4 in knowing, "A gossip that knows the secret should never forget it."
        assert knowing == reached, (
            "The check made a row of 9 gossips, and told the one in column 4. In "
            f"generation {generation}, the columns that know should be {reached}, but "
            f"they are {knowing}. All should listen to their neighbours in one stage, "
            "and knows should change only in a later one."
        )

# %% [markdown]
# ## Where next
#
# The gallery has [three models with crowds](../gallery.md#crowds), and
# [Crowds and stages](../crowds.md) gives the exact rules.
#
# Every board so far has been a rectangle.
# [Networks and other spaces](spaces.ipynb) shows that it need not be.
