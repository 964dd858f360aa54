"""The boards whose saved files are kept, and what is seen when one is opened."""

from automata import (
    Controller,
    Elementary,
    FastController,
    Life,
    Pattern,
    WaTor,
    load,
)
from automata.models.forest_fire import Forest
from automata.models.gallery import GALLERY

ALL_FORMATS, MANY_STATES = ("rle", "cells", "csv"), ("rle", "csv")


def life(rule="B3/S23", **options):
    return Life(9, 6, rule, seed=7, **options).randomise(0.4).step(2)


def brain():
    return FastController("/2/3", 9, 6, seed=7).randomise(0.4).step()


#: A function that makes each board, and the formats in which it is saved.
BOARDS = {
    "life": (life, ALL_FORMATS),
    "highlife-torus": (lambda: life("B36/S23", boundary="torus"), ALL_FORMATS),
    "hexagons-mirror": (lambda: life("B2/S34H", boundary="mirror"), ALL_FORMATS),
    "empty": (lambda: Life(4, 3), ALL_FORMATS),
    "elementary": (lambda: Elementary(30, 15).place("O").step(4), ALL_FORMATS),
    "gun": (lambda: Pattern.named("gosper-glider-gun"), ALL_FORMATS),
    "brain": (brain, MANY_STATES),
    "wireworld": (lambda: GALLERY["wireworld"].build().step(5), MANY_STATES),
    "forest": (lambda: Controller(Forest, 9, 6, seed=7).randomise(), MANY_STATES),
    "ocean": (lambda: WaTor(9, 6, seed=7).step(), MANY_STATES),
}

#: These files name a class that is not a rule string, so they are placed on a board.
BLANK_BOARDS = {
    "forest": lambda: Controller(Forest, 9, 6),
    "ocean": lambda: WaTor(9, 6, {}),
}


def opened(path):
    """Return what a file gives as a pattern, and as a board that goes on."""
    pattern = Pattern.load(path)
    seen = {
        "rows": str(pattern).splitlines(),
        "about": [pattern.rule, pattern.name, pattern.generation, *pattern.origin],
    }
    if path.stem in BLANK_BOARDS:
        seen["placed"] = str(BLANK_BOARDS[path.stem]().place(pattern)).splitlines()
    elif path.suffix != ".csv" or "cells" in BOARDS[path.stem][1]:
        game = load(path).step(3)
        seen["loaded"] = repr(game).splitlines()[0]
        seen["later"] = game.to_pattern().to_rle().splitlines()[-1]
    return seen
