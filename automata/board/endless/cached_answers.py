"""Forgetting what a cached_property has remembered, in a step that did not count."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, cast

from automata.core.agent_grid import AgentGrid
from automata.core.cell import Cell
from automata.core.fields import has_cached_property
from automata.core.grid import Grid
from automata.core.state_grid import StateGrid


def checkpoint_caches(grid: Grid[Any]) -> Callable[[], None]:
    """Return a function that makes each cell forget the answers that it caches from now on."""
    classes = [cls for cls in grid.parameters.classes if _may_cache(cast("type", cls))]
    if not (classes and isinstance(grid, StateGrid | AgentGrid)):
        return lambda: None
    cells = [cell for layer in grid.layers for cell in layer.cells_of(classes)]
    names = list(map(_names_in, cells))

    def forget() -> None:
        for cell, known in zip(cells, names, strict=True):
            for name in _names_in(cell) - known:
                object.__delattr__(cell, name)

    return forget


def _names_in(cell: object) -> set[str]:
    """Return what a cell holds. To try its slots with getattr would fill the caches."""
    names = set(getattr(cell, "__dict__", ()))
    for parent in type(cell).__mro__:
        for name in vars(parent).get("__slots__", ()):
            with suppress(AttributeError):
                object.__getattribute__(cell, name)
                names.add(name)
    return names


@lru_cache(maxsize=200)
def _may_cache(cls: type) -> bool:
    """attrs turns a cached_property into a slot, which it fills from __getattr__."""
    is_a_cell = issubclass(cls, Cell)
    return is_a_cell and (has_cached_property(cls) or hasattr(cls, "__getattr__"))
