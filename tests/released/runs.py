"""Seeded runs, each boiled down to a line that changes if anything in it does."""

from functools import partial
from hashlib import sha256

from automata import (
    AgentCell,
    Controller,
    FastController,
    FastWaTor,
    Fish,
    Life,
    Shark,
    WaTor,
    hexagonal,
    von_neumann,
)
from automata.models.gallery import GALLERY
from tests.released import learners
from tests.released.learners import Egg, Hawk, Jostler, Leaper, Rock

MODELS = (
    "wator dewdney orcas seasons elementary highlife seeds day-and-night brians-brain "
    "forest-fire sandpile langtons-ant ising schelling epidemic gray-scott wireworld"
)
ON_ARRAYS = (
    "elementary highlife seeds day-and-night brians-brain forest-fire sandpile ising "
    "epidemic wireworld"
)
ORDERS = ("shuffled", "scan", "naive-scan")
BOUNDARIES = ("fixed", "torus", "mirror")


def outcome(game):
    """Run a game on, and return its heading and a digest of all that can be seen."""
    history = game.run(6).to_dict()
    game.step(6)
    seen = history, str(game), [repr(cell) for cell in game.cells], game.rng.random()
    heading = repr(game).splitlines()[0]
    return f"{heading}; {sha256(repr(seen).encode()).hexdigest()[:16]}"


def gallery_model(name, **options):
    model = GALLERY[name]
    height = 1 if name == "elementary" else 11
    return model.scene(26, height, *model.kinds, seed=7, **options)


def on_arrays(rule, boundary):
    return FastController(rule, 70, 9, boundary=boundary, seed=7).randomise(0.4)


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


def object_runs():
    for name in MODELS.split():
        model = GALLERY[name]
        yield name, partial(model.build, seed=7)
        has_agents = issubclass(model.kinds[0], AgentCell)
        for order in (*ORDERS, model.kinds[::-1] if has_agents else "synchronous"):
            label = order if isinstance(order, str) else "kind by kind"
            yield f"{name}, {label}", partial(gallery_model, name, order=order)
        for boundary in BOUNDARIES:
            yield f"{name}, {boundary}", partial(gallery_model, name, boundary=boundary)
    for background in (learners.Floor, learners.Meadow):
        for order in (*ORDERS, (Hawk, Egg)):
            for boundary in BOUNDARIES:
                label = order if isinstance(order, str) else "kind by kind"
                yield (
                    f"{background.__name__}, {label}, {boundary}",
                    partial(yard, background, order, boundary),
                )
    slow_fish = Fish.with_params(breed_age=5)
    mixed = {slow_fish: 20, Fish: 20, learners.Named("Wanda"): 5, Shark: 9}
    yield "mixed ocean", partial(WaTor, 13, 9, mixed, order=(slow_fish,), seed=7)
    yield "narrow ocean", partial(WaTor, 1, 9, {Fish: 3, Shark: 1}, seed=7)
    yield "hexagonal ocean", partial(WaTor, 13, 9, neighbourhood=hexagonal(), seed=7)
    yield "ocean, interfered with", partial(interfered_with, WaTor)
    yield "fields and a cylinder", with_fields
    yield "counter", lambda: Controller(learners.Counter, 13, 9, seed=7).scatter(3, 20)


def array_runs():
    rules = {name: GALLERY[name].kinds[0] for name in ON_ARRAYS.split()}
    rules |= {text: text for text in ("B3/S23", "B2/S34H", "B2-a/S12", "345/2/4")}
    for name, rule in rules.items():
        # The sandpile's table takes seconds to make, so it gets one boundary.
        for boundary in ["torus"] if name == "sandpile" else BOUNDARIES:
            yield f"{name} on arrays, {boundary}", partial(on_arrays, rule, boundary)


def fast_ocean_runs():
    ocean = partial(FastWaTor, 30, 70, seed=7)
    yield "FastWaTor", ocean
    yield "FastWaTor, fixed", partial(ocean, boundary="fixed")
    yield "FastWaTor, von Neumann", partial(ocean, neighbourhood=von_neumann())
    yield "FastWaTor, threads", partial(FastWaTor, 220, 96, seed=7, threads=2)
    yield "FastWaTor, interfered with", partial(interfered_with, FastWaTor)


OBJECT_RUNS = dict(object_runs())
ARRAY_RUNS = dict(array_runs())
FAST_OCEAN_RUNS = dict(fast_ocean_runs())
