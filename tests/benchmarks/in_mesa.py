"""The same rules in Mesa, for comparison, each in the quickest of its ordinary styles."""

from mesa import Model
from mesa.agent import AgentSet
from mesa.discrete_space import CellAgent, FixedAgent, OrthogonalMooreGrid

from tests.benchmarks.timing import seconds


class LifeAgent(FixedAgent):
    def __init__(self, model, cell, alive):
        super().__init__(model)
        self.cell = cell
        self.alive = self.will_live = alive

    def decide(self):
        count = sum([other.alive for other in self.neighbours])
        self.will_live = count == 3 or (self.alive and count == 2)

    def commit(self):
        self.alive = self.will_live


class MesaLife(Model):
    def __init__(self, rows):
        super().__init__(rng=1)
        size = (len(rows[0]), len(rows))
        self.grid = OrthogonalMooreGrid(
            size, torus=True, capacity=1, random=self.random
        )
        for cell in self.grid.all_cells:
            x, y = cell.coordinate
            LifeAgent(self, cell, bool(rows[y][x]))
        for agent in self.agents:  # Mesa's own example asks its cell in every step.
            agent.neighbours = tuple(agent.cell.neighborhood.agents)

    def step(self):
        self.agents.do("decide")
        self.agents.do("commit")


class Swimmer(CellAgent):
    def __init__(self, model, cell):
        super().__init__(model)
        self.cell = cell
        self.age = 0

    def swim(self, target=None):
        self.age += 1
        if target is None:
            water = [cell for cell in self.cell.neighborhood if cell.is_empty]
            if not water:
                return
            target = self.random.choice(water)
        old, self.cell = self.cell, target
        if self.age >= self.breed_age:
            self.age = 0
            type(self)(self.model, old)


class MesaFish(Swimmer):
    breed_age = 2

    def step(self):
        if self.cell is not None:  # Or it has been eaten.
            self.swim()


class MesaShark(Swimmer):
    breed_age = 12
    energy = 3

    def step(self):
        self.energy -= 1
        if self.energy <= 0:
            self.remove()
        elif fish := [
            a for a in self.cell.neighborhood.agents if isinstance(a, MesaFish)
        ]:
            meal = self.random.choice(fish)
            target = meal.cell
            meal.remove()
            self.energy += 1
            self.swim(target)
        else:
            self.swim()


class MesaWaTor(Model):
    def __init__(self, side):
        super().__init__(rng=1)
        self.grid = OrthogonalMooreGrid(
            (side, side), torus=True, capacity=1, random=self.random
        )
        fish, sharks = side * side * 30 // 100, side * side * 5 // 100
        cells = self.random.sample(list(self.grid.all_cells), fish + sharks)
        for number, cell in enumerate(cells):
            (MesaFish if number < fish else MesaShark)(self, cell)

    def step(self):
        self.agents.shuffle_do("step")


class Animal(CellAgent):
    def __init__(self, model, cell, energy=10):
        super().__init__(model)
        self.cell = cell
        self.energy = energy

    def step(self):
        if self.cell is None:  # It has been eaten.
            return
        if self.energy <= 0:
            self.remove()
            return
        self.energy -= 1
        old = self.cell
        self.feed()
        if self.cell is not old and self.random.random() < self.fertility:
            share = self.energy // 2
            self.energy -= share
            type(self)(self.model, old, share)

    def wander(self):
        if room := self.model.room_round(self.cell):
            self.cell = self.random.choice(room)
        return bool(room)


class MesaSheep(Animal):
    fertility = 0.1

    def feed(self):
        if self.wander() and self.model.graze(self.cell):
            self.energy += 5


class MesaWolf(Animal):
    fertility = 0.05

    def feed(self):
        near = self.cell.neighborhood.agents
        if prey := [agent for agent in near if isinstance(agent, MesaSheep)]:
            meal = self.random.choice(prey)
            target = meal.cell
            meal.remove()
            self.cell = target
            self.energy += 5
        else:
            self.wander()


class Meadow(Model):
    def __init__(self, side):
        super().__init__(rng=1)
        self.grid = OrthogonalMooreGrid((side, side), torus=True, random=self.random)
        sheep, wolves = side * side // 12, side * side // 100
        cells = self.random.sample(list(self.grid.all_cells), sheep + wolves)
        for number, cell in enumerate(cells):
            (MesaSheep if number < sheep else MesaWolf)(self, cell)

    @property
    def animals(self):
        kinds = self.agents_by_type
        return AgentSet([*kinds[MesaSheep], *kinds[MesaWolf]], self.random)


class Patch(FixedAgent):
    def __init__(self, model, cell):
        super().__init__(model)
        self.cell = cell
        self.green = True

    def cut(self):
        """Wait as long as a chance of 0.04 in each tick would make it wait."""
        self.green = False
        self.model.schedule_event(
            self.regrow, after=int(self.model.rng.geometric(0.04))
        )

    def regrow(self):
        self.green = True


class MeadowOfPatches(Meadow):
    """As in Mesa's own example, each patch is an agent that schedules its regrowth."""

    def __init__(self, side):
        super().__init__(side)
        for patch in [Patch(self, cell) for cell in self.grid.all_cells]:
            if self.random.random() < 0.5:
                patch.cut()

    def room_round(self, cell):
        return [near for near in cell.neighborhood if len(near.agents) == 1]

    def graze(self, cell):
        patch = next(agent for agent in cell.agents if isinstance(agent, Patch))
        if was_green := patch.green:
            patch.cut()
        return was_green

    def step(self):
        self.animals.shuffle_do("step")


class MeadowOnAnArray(Meadow):
    """The grass is a property layer, which NumPy grows all at once."""

    def __init__(self, side):
        super().__init__(side)
        self.grass = self.grid.create_property_layer("green", False, bool)
        self.grow(0.5)

    def grow(self, chance):
        self.grass.data |= self.rng.random(self.grass.data.shape) < chance

    def room_round(self, cell):
        return [near for near in cell.neighborhood if near.is_empty]

    def graze(self, cell):
        was_green, cell.green = cell.green, False
        return was_green

    def step(self):
        self.agents.shuffle_do("step")
        self.grow(0.04)


def wator_rate(ticks):
    """Return Mesa's turns a second, and its mean number of creatures."""
    return turns_a_second(MesaWaTor(100), lambda model: len(model.agents), ticks)


def turns_a_second(ocean, population, ticks):
    turns = elapsed = 0
    for _ in range(ticks):
        turns += population(ocean)
        elapsed += seconds(ocean.step, 1)
    return turns / elapsed, turns / ticks


# The standard wolf-sheep, in which any number of animals share a cell.


class Roamer(CellAgent):
    def __init__(self, model, cell, energy):
        super().__init__(model)
        self.cell, self.energy = cell, energy

    def step(self):
        self.cell = self.cell.neighborhood.select_random_cell()
        self.energy -= 1
        self.eat()
        if self.energy < self.least:
            self.remove()
        elif self.random.random() < self.model.fertility[type(self)]:
            self.energy /= 2
            type(self)(self.model, self.cell, self.energy)


class Grazer(Roamer):
    meal, least = 5, 1

    def eat(self):
        if not self.model.days_to_grow[self.cell.coordinate]:
            self.model.days_to_grow[self.cell.coordinate] = self.model.regrowth
            self.energy += self.meal


class Hunter(Roamer):
    meal, least = 13, 0

    def eat(self):
        if prey := [agent for agent in self.cell.agents if type(agent) is Grazer]:
            self.random.choice(prey).remove()
            self.energy += self.meal


class Pasture(Model):
    def __init__(self, seed, side, counts, fertilities, regrowth):
        super().__init__(rng=seed)
        self.grid = OrthogonalMooreGrid((side, side), torus=False, random=self.random)
        self.fertility = dict(zip((Grazer, Hunter), fertilities, strict=True))
        self.regrowth, cells = regrowth, list(self.grid.all_cells)
        is_grown = self.rng.random((side, side)) < 0.5
        self.days_to_grow = self.rng.integers(1, regrowth + 1, (side, side)) * ~is_grown
        for kind, count in zip((Grazer, Hunter), counts, strict=True):
            for cell in self.random.choices(cells, k=count):
                kind(self, cell, self.random.randint(1, 2 * kind.meal))

    def step(self):
        for kind in (Grazer, Hunter):
            self.agents_by_type[kind].shuffle_do("step")
        self.days_to_grow -= self.days_to_grow > 0

    def populations(self):
        return [len(self.agents_by_type[kind]) for kind in (Grazer, Hunter)]


# The standard Schelling.


class Resident(CellAgent):
    def __init__(self, model, cell, group):
        super().__init__(model)
        self.cell, self.group, self.happy = cell, group, False

    def step(self):
        group, model = self.group, self.model
        near = self.cell.get_neighborhood(model.radius).agents
        self.happy = len([a for a in near if a.group == group]) >= model.needed
        if not self.happy:
            self.cell = model.grid.select_random_empty_cell()


class Town(Model):
    def __init__(self, seed, side, agents, radius, needed):
        super().__init__(rng=seed)
        self.radius, self.needed = radius, needed
        self.grid = OrthogonalMooreGrid((side, side), capacity=1, random=self.random)
        for number, cell in enumerate(self.random.sample(list(self.grid), agents)):
            Resident(self, cell, number % 2)

    def step(self):
        self.agents.shuffle_do("step")
