"""The same rules as a Mesa user would write them, for comparison."""

from mesa import Model
from mesa.discrete_space import CellAgent, FixedAgent, OrthogonalMooreGrid

from tests.benchmarks.timing import seconds


class LifeAgent(FixedAgent):
    def __init__(self, model, cell, alive):
        super().__init__(model)
        self.cell = cell
        self.alive = self.will_live = alive

    def decide(self):
        count = sum(other.alive for other in self.cell.neighborhood.agents)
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
