"""Mistakes in making a controller, and in using one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from automata.errors import (
    BadTypeError,
    BadValueError,
    NoAttributeError,
    ReadOnlyError,
    brief,
    suggestion,
)
from automata.guards.cells import GuardedAgent, GuardedStateCell, as_cell_type
from automata.guards.ground import not_on_its_own
from automata.origins import is_ours, warn
from automata.spelling import American, without_american

if TYPE_CHECKING:
    from automata.core.grid import Grid, Order

G = TypeVar("G", bound="Grid[Any]")

_AGENT_ORDERS = ("shuffled", "scan", "naive-scan")
_STATE_ORDERS = ("synchronous", *_AGENT_ORDERS)

_FIXED = "rule boundary neighbourhood order seed generation width height"


class _NotMadeYet:
    """Stands in for a controller's grid, until Controller.__init__ makes the real one."""

    def __get__(self, game: object, cls: type) -> _NotMadeYet:
        if game is None:
            return self
        raise NoAttributeError(
            f"This {cls.__name__} has no board yet. {cls.__name__}.__init__ must first "
            "call super().__init__(...), with the arguments that its parent takes."
        )


class GuardedController:
    """Refuses an assignment such as ``game.rule = ...``, which would have no effect."""

    _grid: Grid[Any]

    __dir__ = without_american

    if not TYPE_CHECKING:  # Or a type checker would accept any name at all.
        _grid = _NotMadeYet()
        randomize, neighbor_counts = American(), American()

        def __setattr__(self, name: str, value: object) -> None:
            if name in _FIXED.split() and is_ours(type(self)):
                raise ReadOnlyError(
                    f"A controller's {name} cannot be assigned to. Make a new controller, "
                    "and place(game) on it to carry the cells over."
                )
            is_a_rule = isinstance(value, type) and issubclass(value, GuardedStateCell)
            if name == "ground" and is_a_rule and is_ours(type(self)):
                warn(
                    "Assigning to ground puts nothing under the agents. Give "
                    f"ground={value.__name__} when you make the controller."
                )
            super().__setattr__(name, value)


def grid_of(game: object, user: str = "This function") -> Grid[Any]:
    """Return a controller's grid. `user`, such as "explain()", is named if it is none."""
    if not isinstance(game, GuardedController):
        raise BadTypeError(
            f"{user} takes a controller, such as Life(40, 20), not {brief(game)}."
        )
    return game._grid


def with_grid(game: Any, grid: Grid[Any]) -> Any:
    """Return a controller of the same class and attributes, with another grid."""
    other = object.__new__(type(game))
    vars(other).update(vars(game), _grid=grid)
    return other


def between_steps(grid: G) -> G:
    """Return the grid, for something that a rule must not do in the middle of a step."""
    if grid.stepping:
        raise ReadOnlyError(
            f"A rule tried to change the {grid.cell_type.__name__} board in the "
            "middle of a step. Return what should happen, and the controller does it."
        )
    return grid


def ready_to_step(grid: G) -> G:
    """Return the grid, if it may begin a generation now."""
    if grid.above is not None:
        raise not_on_its_own(grid, "step")
    if grid.finishing:
        raise ReadOnlyError(
            "after_generation() tried to step its own board, which would call it again "
            "for ever. It is called once in each step, so leave the stepping to others."
        )
    return between_steps(grid)


def add_context_if_finishing(error: BaseException, grid: G, generation: int) -> None:
    """Add a note to an error that came from after_generation()."""
    if grid.finishing and isinstance(error, Exception):
        error.add_note(
            f"It happened in after_generation(). The board is back at generation {generation}."
        )


def as_order(order: Order, cell_type: type) -> Order:
    """Return the order that was asked for, if cells of that class can take it."""
    has_agents = issubclass(cell_type, GuardedAgent)
    if not (has_agents or issubclass(cell_type, GuardedStateCell)):
        raise BadTypeError(
            f"{cell_type.__name__} is a plain Cell, which has no rule. "
            "Subclass LifeCell, StateCell or AgentCell instead."
        )
    names = _AGENT_ORDERS if has_agents else _STATE_ORDERS
    if has_agents and isinstance(order, tuple | list):
        return tuple(map(as_cell_type, order))
    if order not in names:
        hint = suggestion(order if isinstance(order, str) else "", names)
        raise BadValueError(f"{cell_type.__name__} has no order {brief(order)}. {hint}")
    return order
