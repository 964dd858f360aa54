"""FastController: the controller's interface, on arrays."""

from typing import Any, Unpack

from automata.controller import Controller, Options
from automata.core.agent_cell import AgentCell
from automata.core.cell import Cell
from automata.core.grid import C, Grid
from automata.errors import BadValueError, whole_number
from automata.rules.notation.strings import as_rule


class FastController(Controller[C]):
    """A `Controller` for big boards: the same class, run on arrays.

    It finds out once what `next_state` does, and then works without it. A rule with
    few situations becomes a table. For any other, it records the arithmetic. So the
    rule may use its state and its neighbours', `x`, `y`, `generation` and `chance`. One
    that depends on anything else is refused, with the reason.

    Given agents and a `ground`, it keeps the agents as objects and runs the ground on arrays.

    One long call of `step` is quicker than many short ones. It is faster still with
    the ``fast`` extra, and then uses up to `threads` threads. The orders "shuffled",
    "random" and "scan" need that extra.

    >>> FastController(LifeCell, 1000, 800).place("r-pentomino").step(500).population
    174
    """

    def __init__(
        self,
        cell_type: type[C] | str,
        width: int | None = None,
        height: int | None = None,
        *,
        threads: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        rule = as_rule(cell_type)
        if issubclass(rule, AgentCell) and options.get("ground") is None:
            raise BadValueError(
                f"FastController cannot run {rule.__name__}: agents move, and a table cannot "
                "say that. Only their ground can be on arrays, and this board has none. "
                "Use Controller instead, or FastWaTor for fish and sharks."
            )
        super().__init__(rule, width, height, **options)
        set_threads(self._grid, threads)

    def _grid_type(self, cell_type: type[Cell]) -> type[Grid[Any]]:
        from automata.fast import placing, showing  # noqa: F401 (They register functions.)
        from automata.fast.ground import AgentsOverArrays
        from automata.fast.listed_grid import ListedGrid
        from automata.fast.number_grid import NumberGrid

        if issubclass(cell_type, AgentCell):
            return AgentsOverArrays
        return NumberGrid if getattr(cell_type, "states", None) is None else ListedGrid


def set_threads(grid: Any, threads: int | None) -> None:
    """Limit the threads that a grid on arrays may use, if a user has asked for that."""
    if threads is not None:
        grid.threads = whole_number(threads, "The number of threads", least=1)
