"""Telling a learner's own `unique_id` or `after_generation` from the framework's."""

from __future__ import annotations

import inspect
from typing import TYPE_CHECKING, Any

from automata.errors import NoAttributeError
from automata.fields import grid_under
from automata.giving_way import GivesWay
from automata.guards.functions import methods_of
from automata.hints import signature_of
from automata.origins import is_ours

if TYPE_CHECKING:
    from automata.core.cell import Cell


def has_its_own(cls: type, name: str) -> bool:
    """Say whether a class defines a name that would give way, or sets it in __init__."""
    return any(
        (name in vars(owner) and not isinstance(vars(owner)[name], GivesWay))
        or any(
            "init" in method.__name__ and name in method.__code__.co_names
            for method in methods_of(owner)
        )
        for owner in cls.__mro__
    )


def check_has_id(agent: Cell) -> None:
    """Refuse ``agent.unique_id`` where the board gives none."""
    grid: Any = grid_under(agent)
    if grid is None:
        reason = "it is not on a board yet. Take it from one, as in game[0, 0]"
    elif not hasattr(grid, "ids"):
        reason = "a FastWaTor keeps none. Use WaTor"
    elif rival := grid.legend.kind_with_own_ids:
        reason = (
            f"{rival} has its own, so this board gives none. Give this class one too, "
            f"or remove {rival}'s"
        )
    else:
        return
    raise NoAttributeError(f"This {type(agent).__name__} has no unique_id: {reason}.")


def overrides_after_generation(game: Any) -> bool:
    """Say whether a controller has an after_generation() that is waiting to be called.

    It has not if the name is a value, or a method that needs arguments. Nor has it if its
    class runs the generations and calls the method itself, or that would happen twice.
    """
    method = game.after_generation
    if not inspect.ismethod(method) or "after_generation" in vars(game):
        return False
    if method.__qualname__ == "Controller.after_generation" and is_ours(method):
        return False
    try:
        signature_of(method).bind()
    except (TypeError, ValueError):
        return False
    return not _calls_it_itself(type(game))


def _calls_it_itself(cls: type) -> bool:
    uses: dict[str, set[str]] = {}  # The names that each of the learner's methods uses.
    for owner in cls.__mro__:
        for method in () if is_ours(owner) else methods_of(owner):
            uses.setdefault(method.__name__, set()).update(method.__code__.co_names)
    uses.pop("after_generation", None)
    uses.pop("__init__", None)
    reached = [name for name in uses if {name, *uses[name]} & {"step", "run"}]
    for name in reached:  # The list grows as helpers are found.
        reached += uses.pop(name, ())
    return "after_generation" in reached
