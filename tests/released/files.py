"""What is seen when one of the files that a release saved is opened."""

from automata import Controller, Pattern, WaTor, load
from automata.models.forest_fire import Forest
from tests.released.runs import without_amounts

#: A CSV file names no rule, so one with more than two states cannot be run as Life.
MANY_STATES = ("brain", "wireworld")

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
    elif path.suffix != ".csv" or path.stem not in MANY_STATES:
        game = load(path).step(3)
        seen["loaded"] = without_amounts(repr(game).splitlines()[0])
        seen["later"] = game.to_pattern().to_rle().splitlines()[-1]
    return seen
