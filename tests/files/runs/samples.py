"""A run of each sort. Their files in version_1/ are kept for ever, and never edited.

``python -m tests.files.runs.samples`` writes the file of any sample that has none.
A sample must run alike everywhere, so none uses math.sin or the like, or sum() of floats.
"""

from pathlib import Path

from automata import (
    Controller,
    Elementary,
    FastController,
    FastWaTor,
    Fish,
    Life,
    Shark,
    WaTor,
    save,
    von_neumann,
)
from automata.models.ant_on_ground import Ant
from automata.models.forest_fire import Forest
from automata.models.gallery import GALLERY
from tests.files.runs import learners

FOLDER = Path(__file__).parent / "version_1"


def small(name, width=12, height=9):
    model = GALLERY[name]
    return model.scene(width, height, *model.kinds, seed=7).step(3)


def ocean(controller, width=9, height=6):
    kinds = {Fish.with_params(breed_age=3): width * height // 3, Shark: width}
    game = controller(width, height, kinds, seed=7)
    return game.set_params(Shark, birth_energy=4.5).step(2)


def reserve():
    options = {"boundary": learners.Twisted(2), "order": (learners.Frog, learners.Hare)}
    game = learners.Reserve(5, seed=7, neighbourhood=von_neumann(), **options)
    game.ground[2, 1].depth = 2.0
    return game.scatter(learners.Frog, 3).set_params(rain=0.5).step(3)


def boxes(width, height, values):
    game = Controller(learners.Empty, width, height, seed=7)
    for cell in game.cells:
        index = cell.y * width + cell.x
        game[cell.x, cell.y] = learners.Box(holds=values[index % len(values)])
    return game


SAMPLES = {
    "life": lambda: Life(9, 6, seed=7).randomise().step(2),
    "rule-string": lambda: Life(9, 6, "B2/S34H", seed=7, boundary="mirror").randomise(),
    "elementary": lambda: Elementary(30, 15, seed=7).place("O").step(4),
    "enum-states": lambda: Controller(
        learners.Signal, 9, 6, seed=7, order="scan"
    ).step(),
    "record-states": lambda: small("gray-scott", 9, 7),
    "ocean": lambda: ocean(WaTor),
    "ground": lambda: small("sugarscape"),
    "tuple-fields": lambda: small("ant-on-ground").scatter(Ant, 4).step(3),
    "own-controller": reserve,
    "every-value": lambda: boxes(len(learners.VALUES), 1, learners.VALUES),
    "arrays": lambda: (
        FastController(Forest, 9, 6, seed=7, threads=1).randomise().step()
    ),
    "ocean-on-arrays": lambda: ocean(FastWaTor),
    "packed-states": lambda: FastController("/2/3", 101, 100, seed=7).place("glider"),
    "packed-floats": lambda: boxes(101, 100, [0.5, -0.0, 1e300]),
    "packed-mixture": lambda: boxes(101, 100, [1, 1.0, True, "a", None]),
}

if __name__ == "__main__":
    for name, make in SAMPLES.items():
        if not (FOLDER / f"{name}.json").exists():
            save(make(), FOLDER / f"{name}.json")
