"""Well-known patterns of Conway's Life, by name."""

import re

from automata.errors import BadValueError, suggestion

#: name: (RLE, description). The tests check each description's claim.
NAMED = {
    "block": ("2o$2o!", "still life; the smallest and the commonest"),
    "beehive": ("b2o$o2bo$b2o!", "still life of six cells"),
    "loaf": ("b2o$o2bo$bobo$2bo!", "still life of seven cells"),
    "boat": ("2o$obo$bo!", "still life; the only one of five cells"),
    "ship": ("2o$obo$b2o!", "still life; a boat with one more cell"),
    "tub": ("bo$obo$bo!", "still life; four cells round a hole"),
    "pond": ("b2o$o2bo$o2bo$b2o!", "still life; a ring of eight cells"),
    "eater": ("2o$obo$2bo$2b2o!", "still life that can swallow a glider"),
    "blinker": ("3o!", "oscillator, period 2; the smallest"),
    "toad": ("b3o$3o!", "oscillator, period 2; two rows out of step"),
    "beacon": ("2o$2o$2b2o$2b2o!", "oscillator, period 2; two blocks that touch"),
    "clock": ("2bo$obo$bobo$bo!", "oscillator, period 2; it seems to turn"),
    "pulsar": (
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$"
        "2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
        "oscillator, period 3; large, yet common",
    ),
    "octagon": (
        "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
        "oscillator, period 5; a ring that breathes",
    ),
    "figure-eight": (
        "3o$3o$3o$3b3o$3b3o$3b3o!",
        "oscillator, period 8; found by Simon Norton",
    ),
    "galaxy": (
        "2ob6o$2ob6o$2o$2o5b2o$2o5b2o$2o5b2o$7b2o$6ob2o$6ob2o!",
        "oscillator, period 8; found by Jan Kok",
    ),
    "tumbler": (
        "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!",
        "oscillator, period 14; it turns upside down",
    ),
    "pentadecathlon": (
        "2bo4bo$2ob4ob2o$2bo4bo!",
        "oscillator, period 15; a row of ten cells becomes it",
    ),
    "queen-bee-shuttle": (
        "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!",
        "oscillator, period 30; it bounces between two blocks",
    ),
    "glider": ("bo$2bo$3o!", "spaceship, period 4; the smallest, moving diagonally"),
    "lwss": ("bo2bo$o$o3bo$4o!", "spaceship, period 4; the lightweight one"),
    "mwss": ("3bo$bo3bo$o$o4bo$5o!", "spaceship, period 4; the middleweight one"),
    "hwss": ("3b2o$bo4bo$o$o5bo$6o!", "spaceship, period 4; the heavyweight one"),
    "loafer": (
        "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
        "spaceship, period 7; it pushes a loaf; found by Josh Ball",
    ),
    "copperhead": (
        "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
        "spaceship, period 10; it moves one cell in that time",
    ),
    "r-pentomino": ("b2o$2o$bo!", "five cells that stay busy for 1,103 generations"),
    "acorn": ("bo$3bo$2o2b3o!", "seven cells that stay busy for 5,206 generations"),
    "diehard": ("6bo$2o$bo3b3o!", "dies out, but not until generation 130"),
    "b-heptomino": ("ob2o$3o$bo!", "seven cells that throw off two gliders"),
    "pi-heptomino": ("3o$obo$obo!", "becomes an oscillator, period 2, after a bloom"),
    "gosper-glider-gun": (
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
        "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
        "makes a glider every 30 generations; found by Bill Gosper",
    ),
}


def plain(name: str) -> str:
    """Return a name without the case and punctuation that do not matter."""
    return re.sub(r"[\s_'-]", "", name.lower())


_BY_PLAIN_NAME = {plain(name): name for name in NAMED} | {"koksgalaxy": "galaxy"}


def is_named(name: str) -> bool:
    return plain(name) in _BY_PLAIN_NAME


def proper_name(name: str) -> str:
    """Return the key of `NAMED` that `name` means."""
    if not is_named(name):
        hint = near_names(name, list(NAMED))
        raise BadValueError(f"No pattern is called {name[:60]!r}. {hint}")
    return _BY_PLAIN_NAME[plain(name)]


def near_names(name: str, known: list[str]) -> str:
    """Return a sentence with the known names that hold `name` or look like it."""
    holding = [each for each in known if len(name) > 2 and plain(name) in plain(each)]
    return suggestion(name.lower(), holding or known)
