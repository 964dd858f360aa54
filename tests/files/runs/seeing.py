"""All that can be seen of a run, taken from its cells and not from a snapshot."""

import hashlib
from random import Random

from automata import AgentCell, FastWaTor, load, save
from automata.core.fields import values_of


def exactly(value):
    """Return a value's type and text. A set is sorted, as its order varies by process."""
    is_set = isinstance(value, set | frozenset)
    return type(value), sorted(map(repr, value)) if is_set else repr(value)


def fields_of(cell):
    return {name: exactly(value) for name, value in sorted(values_of(cell).items())}


def seen(game):
    """Return texts, in which 1, 1.0 and True differ, as do 0.0 and -0.0."""
    grid = game._grid
    own = {
        name: value.getstate() if isinstance(value, Random) else value
        for name, value in vars(game).items()
        if name != "_grid"
    }
    view = {
        "about": [
            type(game),
            len(game.cells),
            game.generation,
            game.seed,
            game.census(),
        ],
        "shown": game,
        "classes": sorted(
            {repr(grid.parameters.all_values_for(cls)) for cls in set(map(type, game))}
        ),
        "cells": [(type(cell).__name__, fields_of(cell)) for cell in game],
        "positions": [game.cells[0].position, game.cells[-1].position],
        "chances": [game.rng.getstate(), grid.spare_rng.getstate()],
        "own": own,
    }
    if issubclass(game.cell_type, AgentCell) and not isinstance(game, FastWaTor):
        view["ids"] = [cell.unique_id for cell in game]
    if grid.ground is not None:
        view["ground"] = seen(game.ground)
    return {name: repr(part) for name, part in view.items()}


def digest(game):
    return hashlib.sha256(ascii(seen(game)).encode()).hexdigest()


def reloaded(game, classes=()):
    save(game, "run.json")
    return load("run.json", classes)


def assert_goes_on_alike(game, twin, generations=4):
    assert seen(twin) == seen(game)
    assert seen(twin.step(generations)) == seen(game.step(generations))
