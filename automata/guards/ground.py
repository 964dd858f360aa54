"""Mistakes about the ground that lies under the agents."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING, Any

from automata.errors import (
    BadTypeError,
    BadValueError,
    NoAttributeError,
    ReadOnlyError,
    brief,
)
from automata.fields import grid_under
from automata.guards.cells import GuardedAgent, GuardedStateCell, as_cell_type
from automata.guards.functions import functions_of
from automata.guards.own_names import has_its_own
from automata.guards.reaching import check_parameters_reach
from automata.origins import warn

if TYPE_CHECKING:
    from automata.core.cell import Cell
    from automata.core.grid import Grid


def as_ground_type(ground: object, grid: Grid[Cell]) -> type[Any]:
    """Return what was given as ground=, if it can lie under that grid."""
    cls, above = as_cell_type(ground), grid.cell_type.__name__
    if not issubclass(grid.cell_type, GuardedAgent):
        raise BadTypeError(
            f"Only agents stand on ground, and {above} is a state cell. Give the "
            f"background kind of agent first, as in Controller(Empty, ..., ground={above})."
        )
    if not issubclass(cls, GuardedStateCell):
        raise BadTypeError(
            f"The ground is made of state cells, and {cls.__name__} is not one. Give a "
            "subclass of StateCell, and put agents on the board with scatter()."
        )
    if isinstance(grid.order, tuple) and any(
        issubclass(k, GuardedStateCell) for k in grid.order
    ):
        raise BadValueError(
            f"The order is for kinds of agent. Leave {cls.__name__} out of it: the ground "
            "always steps after them."
        )
    return cls


def no_room_for_ground(ground: type) -> BadValueError:
    """Return the error for ground under an ocean that is kept in arrays."""
    return BadValueError(
        f"FastWaTor cannot have {ground.__name__} or any other ground. Use WaTor instead."
    )


def no_ground(asker: str) -> NoAttributeError:
    """Return the error for asking about the ground of a board that has none."""
    return NoAttributeError(
        f"This {asker} has no ground. Give its controller a StateCell class for that, "
        "as in Controller(Empty, 40, 20, ground=Grass)."
    )


def no_ground_under(agent: Cell) -> NoAttributeError:
    """Return the error for ``agent.ground``, where there is none."""
    name = type(agent).__name__
    if grid_under(agent) is None:
        return NoAttributeError(
            f"This {name} is not on a board, so there is no ground under it. "
            "Take an agent from a controller, as in game[0, 0]."
        )
    return no_ground(f"{name}'s board")


def no_occupant(cell: Cell) -> NoAttributeError:
    """Return the error for ``cell.occupant``, on a state cell that is not ground."""
    name = type(cell).__name__
    return NoAttributeError(
        f"This {name} is not the ground of a board of agents, so it has no occupant. "
        f"Make it one, as in Controller(Empty, 40, 20, ground={name})."
    )


def not_on_its_own(ground: Grid[Cell], method: str) -> ReadOnlyError:
    """Return the error for stepping or restoring the ground without its agents."""
    return ReadOnlyError(
        f"The {ground.cell_type.__name__} is the ground of a board, and keeps time with "
        f"its agents. Write game.{method}(), not game.ground.{method}()."
    )


def as_ground_state(agent: Cell, given: object) -> object:
    """Return the state that a tick result has as its ground=, or say why it is none."""
    name, ground = type(agent).__name__, agent._grid.ground
    if ground is None:
        raise BadValueError(
            f"{name}.tick() returned ground={brief(given)}. {no_ground('board')}"
        )
    state = ground.legend.find(given)
    if state is None:
        raise BadValueError(
            f"{name}.tick() returned ground={brief(given)}, which is not a state of "
            f"{ground.legend.owner}. Give {ground.legend.allowed}."
        )
    return state


def check_not_ground(kind: type | tuple[type, ...]) -> None:
    """Refuse to look for the ground among the agents, where it could never be found."""
    for cls in kind if isinstance(kind, tuple) else [kind]:
        if isinstance(cls, type) and issubclass(cls, GuardedStateCell):
            raise BadTypeError(
                f"{cls.__name__} is ground, and not a kind of agent. Look under each "
                "agent, as in cell.ground.state, or ask game.ground."
            )


def check_fits_ground(kind: type, ground: type) -> None:
    """Look for slips in a kind of agent that has just come to a board with ground."""
    check_parameters_reach([ground], [kind], is_ground=True)
    if has_its_own(kind, "ground"):
        return
    for function in functions_of([kind]):
        if "tick" in function.code.co_names:
            continue  # It may be testing a tick result's ground.
        for step, after in pairwise(function.steps):
            if step[:2] == ("attribute", "ground") and after.does == "test":
                warn(
                    f"{kind.__name__} tests ground, which is a cell and so always true. "
                    f"Test ground.state. See {function.quote(step)}"
                )
