"""The same rules in Mesa, for comparison, each in the quickest of its ordinary styles."""

from mesa import Model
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
