"""Telling a learner's own `ground` or `unique_id` from the framework's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from automata.errors import NoAttributeError
from automata.fields import grid_under
from automata.giving_way import GivesWay

if TYPE_CHECKING:
    from automata.core.cell import Cell


def has_its_own(cls: type, name: str) -> bool:
    """Say whether a class or one of its parents defines a name that would give way."""
    members = [vars(owner)[name] for owner in cls.__mro__ if name in vars(owner)]
    return not all(isinstance(member, GivesWay) for member in members)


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
