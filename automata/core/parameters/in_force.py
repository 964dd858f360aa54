"""Putting a board's values in force, for code that asks a class and not a cell.

``self.growth`` can ask the cell's own board. ``Forest.growth``, or a newborn that is on
no board yet, has to ask which board is running. A *context variable* says that. It is
like a global, but it is set only within one call, and no other thread sees it.
"""

from collections.abc import Callable
from contextvars import Context, copy_context
from functools import wraps
from typing import Any, TypeVar, cast

from automata.core.parameters.descriptor import RUNNING

F = TypeVar("F", bound=Callable[..., Any])


def context_for(grid: Any) -> Context:
    """Return a context, whose ``run(function)`` calls it with that grid running."""
    grid.parameters.catch_up()
    context = copy_context()
    context.run(RUNNING.set, grid)
    return context


def in_force(function: F) -> F:
    """Run a function with the values of its first argument: a grid, or what has one."""

    @wraps(function)
    def on_its_board(first: Any, /, *args: Any, **options: Any) -> Any:
        grid = getattr(first, "_grid", first)
        if not hasattr(grid, "parameters"):  # The function will say what is wrong.
            return function(first, *args, **options)
        return context_for(grid).run(function, first, *args, **options)

    return cast("F", on_its_board)
