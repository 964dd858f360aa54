"""FastController: the controller's interface, on arrays."""

from typing import Any, Self, Unpack

from automata.board.filling.placing import room_for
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
        super().__init__(as_rule(cell_type), width, height, **options)
        set_threads(self._grid, threads)

    def _grid_type(self, cell_type: type[Cell]) -> type[Grid[Any]]:
        from automata.fast import showing  # noqa: F401 (It registers functions.)
        from automata.fast.listed_grid import ListedGrid
        from automata.fast.number_grid import NumberGrid

        if issubclass(cell_type, AgentCell):
            raise BadValueError(
                f"FastController cannot run {cell_type.__name__}: agents move, and a table "
                "cannot say that. Use Controller instead, or FastWaTor for fish and sharks."
            )
        return NumberGrid if getattr(cell_type, "states", None) is None else ListedGrid

    def place(self, what: Any, at: tuple[int, int] | None = None) -> Self:
        """As `Controller.place`. An array of numbers is copied in one go."""
        import numpy as np

        from automata.fast.rule_grid import RuleGrid

        grid = self._grid.between_steps()
        numbers = np.asarray(what) if hasattr(what, "__array__") else np.empty(0)
        is_a_table = numbers.ndim == 2 and numbers.size > 0
        if not (is_a_table and isinstance(grid, RuleGrid) and grid.can_take(numbers)):
            return super().place(what, at)
        height, width = numbers.shape
        with room_for(grid, width, height, at) as (left, top):
            rows = (top + np.arange(height, dtype=np.intp)) % self.height
            columns = (left + np.arange(width, dtype=np.intp)) % self.width
            grid.take(numbers, rows, columns)
        return self


def set_threads(grid: Any, threads: int | None) -> None:
    """Limit the threads that a grid on arrays may use, if a user has asked for that."""
    if threads is not None:
        grid.threads = whole_number(threads, "The number of threads", least=1)
