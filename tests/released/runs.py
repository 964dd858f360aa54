"""Seeded runs, each boiled down to a line that changes if anything in it does."""

import re
from functools import partial
from hashlib import sha256
from pathlib import Path

from automata import (
    Controller,
    FastController,
    FastWaTor,
    Fish,
    Life,
    Shark,
    WaTor,
    load,
)
from automata.models.gallery import GALLERY
from tests.released import learners
from tests.released.learners import Egg, Hawk, Jostler, Leaper, Rock


def without_amounts(text):
    """Leave out a heading's mean. A release may have printed the population there."""
    return re.sub(r" (population|mean) [-\d.]+", "", text)


def outcome(game):
    """Run a game on, and return its heading and a digest of all that can be seen."""
    columns = game.run(6).to_dict()  # The records were made without the means.
    history = {name: columns[name] for name in columns if not name.startswith("mean")}
    game.step(6)
    seen = history, str(game), [repr(cell) for cell in game.cells], game.rng.random()
    heading = without_amounts(repr(game).splitlines()[0])
    return f"{heading}; {sha256(repr(seen).encode()).hexdigest()[:16]}"


def model(name):
    return GALLERY[name].scene(26, 11, *GALLERY[name].kinds, seed=7)


def on_arrays(name, boundary):
    rule = GALLERY[name].kinds[0]
    game = FastController(rule, 70, 9, boundary=boundary, order="synchronous", seed=7)
    return game.randomise(0.4)


def yard(background, order, boundary):
    game = Controller(background, 13, 9, order=order, boundary=boundary, seed=7)
    game.randomise({Rock: 0.1, Egg(days=1): 0.05})
    return game.scatter(Jostler, 3).scatter(Hawk, 4).scatter(Leaper, 5)


def interfered_with(ocean_type):
    """Return an ocean to which everything has been done between its steps."""
    ocean = ocean_type(21, 34, seed=7).step(2)
    snapshot = ocean.snapshot()
    ocean.set_params(Fish, breed_age=4).step(2).restore(snapshot).step()
    ocean[3, 4] = Shark(energy=9)
    ocean.place("f S\nS f", at=(20, 33)).scatter(Fish(age=1), 5)
    ocean[3, 4].tick()
    return ocean.copy().set_params(Shark, birth_energy=5)


def with_fields():
    game = Life(13, 9, learners.Soil, boundary=learners.Cylinder(), seed=7)
    game[3, 4].damp = 0.9
    return game.randomise().step().copy()


def mixed_ocean():
    """Return an ocean with two sorts of Fish, which only a saved run can now hold."""
    return load(Path(__file__).parent / "b15a109" / "mixed-ocean.json", learners)


MODELS = "wator dewdney forest-fire ising schelling epidemic wolf-sheep ants wealth"

#: Between them, these runs take every way in which a seed is used.
OBJECT_RUNS = {name: partial(model, name) for name in MODELS.split()} | {
    "yard, kind by kind": partial(yard, learners.Floor, (Hawk, Egg), "torus"),
    "yard, naive scan": partial(yard, learners.Floor, "naive-scan", "fixed"),
    "meadow, scan": partial(yard, learners.Meadow, "scan", "mirror"),
    "mixed ocean": mixed_ocean,
    "ocean, interfered with": partial(interfered_with, WaTor),
    "fields and a cylinder": with_fields,
    "counter": lambda: Controller(learners.Counter, 13, 9, seed=7).scatter(3, 20),
}
ARRAY_RUNS = {
    "forest-fire on arrays": partial(on_arrays, "forest-fire", "fixed"),
    "sandpile on arrays": partial(on_arrays, "sandpile", "torus"),
    "ising on arrays": partial(on_arrays, "ising", "mirror"),
}
FAST_OCEAN_RUNS = {
    "FastWaTor, threads": partial(FastWaTor, 220, 96, seed=7, threads=2),
    "FastWaTor, interfered with": partial(interfered_with, FastWaTor),
}
