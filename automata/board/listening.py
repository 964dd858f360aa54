"""Collecting the clues of a real step, and hearing each random number that is drawn."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from automata.core.agent_cell import AgentCell
from automata.core.cell import Cell
from automata.core.clues import CHANCE
from automata.core.grid import Grid
from automata.mistakes.whose_code import may_hold_rules, module_of

#: Every draw goes through one of these methods. Arrays draw from a twin, and then set ours.
_DRAWS = ("random", "getrandbits", "gauss", "setstate")


@contextmanager
def collecting_clues(grid: Grid[Cell]) -> Iterator[set[str]]:
    """Give the set that will hold the clues of the steps in a ``with`` block."""
    generators = grid.rng, grid.spare_rng
    try:
        grid.clues = set()
        for rng in generators:  # An attribute of an object hides its class's method.
            vars(rng).update({name: heard(grid, getattr(rng, name)) for name in _DRAWS})
        yield grid.clues
    finally:
        grid.clues = None
        for rng in generators:
            for name in _DRAWS:
                vars(rng).pop(name, None)


def heard(grid: Grid[Cell], draw: Callable[..., Any]) -> Callable[..., Any]:
    """Return a function that draws as `draw` does, and leaves a clue if that may matter."""

    def draw_and_note(*arguments: object, **options: object) -> Any:
        is_news = grid.clues is not None and CHANCE not in grid.clues
        if is_news and _may_matter(grid, sys._getframe(1)):  # noqa: SLF001
            grid.note(CHANCE)
        return draw(*arguments, **options)

    return draw_and_note


def _may_matter(grid: Grid[Cell], caller: FrameType) -> bool:
    """Say whether another number could have given the caller another answer."""
    while caller.f_back and module_of(caller) in (
        "random",
        "automata.fast.formulas.dice",
    ):
        caller = caller.f_back
    if caller.f_code is Cell.chance.__code__:
        return bool(0 < caller.f_locals["p"] < 1)
    if caller.f_code is AgentCell.pick.__code__:
        kind = caller.f_locals["kind"]
        return any(n and issubclass(cls, kind) for cls, n in grid.counts().items())
    # A grid that draws for itself, as it does to shuffle, leaves a clue if that matters.
    return may_hold_rules(module_of(caller)) or not grid.stepping
