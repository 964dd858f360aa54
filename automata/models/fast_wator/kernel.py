"""The rules of wator.py once more, for Numba: one stripe of ocean at a time."""

from typing import Any

import numpy as np

from automata.fast.compiling import compiled
from automata.fast.tools import Array

WATER, FISH, SHARK = range(3)
#: All that is known of one position, side by side in memory.
SQUARE = np.dtype([("energy", "f8"), ("age", "i4"), ("last_turn", "u4")])
#: The parameters of one kind.
SPECIES = np.dtype(
    [
        ("role", "i8"),
        ("breed_age", "f8"),
        ("birth_energy", "f8"),
        ("energy_per_fish", "f8"),
    ]
)


@compiled
def _below(count: int, random: Array) -> Any:
    """Return a random number below `count`, by Steele, Lea and Flood's SplitMix64."""
    random[0] += np.uint64(0x9E3779B97F4A7C15)
    mixed = (random[0] ^ random[0] >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((mixed >> np.uint64(32)) * np.uint64(count) >> np.uint64(32))


@compiled
def swim(
    kinds: Array,
    squares: Array,
    species: Array,
    offsets: Array,
    width: int,
    torus: bool,
    stripes: Array,
    turn: int,
) -> None:
    """Give a turn to each creature in some stripes: (first row, row after, seed)."""
    height = len(kinds) // width
    water = np.empty(len(offsets) + 1, np.int64)
    prey = np.empty(len(offsets) + 1, np.int64)
    random = np.empty(1, np.uint64)
    for stripe in range(len(stripes)):
        first, after, random[0] = stripes[stripe]
        queue = _shuffled(kinds, width, first, after, random)
        for number in range(len(queue)):
            x, y = queue[number, 0], queue[number, 1]
            here = y * width + x
            kind, me = kinds[here], squares[here]
            if kind == 0 or me["last_turn"] == turn:  # Gone, newborn, or just arrived.
                continue
            mine = species[kind]
            me["last_turn"], me["age"] = turn, me["age"] + 1
            if mine["role"] == SHARK:
                me["energy"] -= 1
                if me["energy"] <= 0:
                    kinds[here] = 0
                    continue
            waters = meals = 0
            for n in range(len(offsets)):
                i, j = x + offsets[n, 0], y + offsets[n, 1]
                if not (0 <= i < width and 0 <= j < height):
                    if not torus:
                        continue
                    i, j = i % width, j % height
                # Noting it in both lists, and keeping it in one, avoids a branch.
                water[waters] = prey[meals] = j * width + i
                role = species[kinds[j * width + i]]["role"]
                waters, meals = waters + (role == WATER), meals + (role == FISH)
            if meals and mine["role"] == SHARK:
                there = prey[_below(meals, random)]
                me["energy"] += mine["energy_per_fish"]
            elif waters:
                there = water[_below(waters, random)]
            else:
                continue
            kinds[there], squares[there] = kind, me
            if me["age"] >= mine["breed_age"]:
                squares[there]["age"] = me["age"] = 0
                me["energy"] = mine["birth_energy"]
            else:
                kinds[here] = 0


@compiled
def _shuffled(kinds: Array, width: int, first: int, after: int, random: Array) -> Array:
    """Return the (x, y) of every creature in some rows, in a random order."""
    queue, count = np.empty(((after - first) * width, 2), np.int32), 0
    for row in range(first, after):
        y = row % (len(kinds) // width)
        for x in range(width):
            if kinds[y * width + x]:
                swap = _below(count + 1, random)
                queue[count, 0], queue[count, 1] = queue[swap, 0], queue[swap, 1]
                queue[swap, 0], queue[swap, 1] = x, y
                count += 1
    return queue[:count]
