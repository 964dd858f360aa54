"""FastController and FastWaTor: the controller's interface, on arrays."""

from collections.abc import Mapping
from typing import Any, Self, TypeVar, Unpack

from automata import guards
from automata.core.agent_cell import AgentCell
from automata.core.cell import Cell
from automata.core.controller import Controller, Options
from automata.core.grid import Grid
from automata.errors import BadValueError, MissingToolError, whole_number
from automata.filling.placing import corner
from automata.models.wator import WaTor
from automata.spelling import methods_name_their_arguments

C = TypeVar("C", bound=Cell, covariant=True)


@methods_name_their_arguments
class FastController(Controller[C]):
    """A `Controller` for big boards: the same class, run on arrays.

    It finds out once what `next_state` does, and then works without it. A rule with
    few situations becomes a table. For any other, it records the arithmetic. So the
    rule may use its state and its neighbours', `x`, `y`, `generation` and `chance`. One
    that depends on anything else is refused, with the reason.

    One long call of `step` is quicker than many short ones. It is faster still with
    the ``fast`` extra, and then uses up to `threads` threads. The orders "shuffled"
    and "scan" need that extra.

    >>> FastController(LifeCell, 1000, 800).place("r-pentomino").step(500).population
    174
    """

    def __init__(
        self,
        cell_type: type[C] | str,
        width: int,
        height: int,
        *,
        threads: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        # The rule strings import some models, and those import this class.
        from automata.models.notation.strings import as_rule

        super().__init__(as_rule(cell_type), width, height, **options)
        _set_threads(self._grid, threads)

    def _grid_type(self, cell_type: type[Cell]) -> type[Grid[Any]]:
        from automata.fast import array_looks  # noqa: F401 (It registers functions.)
        from automata.fast.array_grid import ArrayGrid
        from automata.fast.number_grid import NumberGrid

        if issubclass(cell_type, AgentCell):
            raise BadValueError(
                f"FastController cannot run {cell_type.__name__}: agents move, and a table "
                "cannot say that. Use Controller instead, or FastWaTor for fish and sharks."
            )
        return NumberGrid if getattr(cell_type, "states", None) is None else ArrayGrid

    def place(self, what: Any, at: tuple[int, int] | None = None) -> Self:
        """As `Controller.place`. An array of numbers is copied in one go."""
        import numpy as np

        from automata.fast.rule_grid import RuleGrid

        grid = guards.between_steps(self._grid)
        numbers = np.asarray(what) if hasattr(what, "__array__") else np.empty(0)
        is_a_table = numbers.ndim == 2 and numbers.size > 0
        if not (is_a_table and isinstance(grid, RuleGrid) and grid.can_take(numbers)):
            return super().place(what, at)
        left, top = corner(grid.geometry, numbers.shape[1], numbers.shape[0], at)
        rows = (top + np.arange(numbers.shape[0])) % self.height
        columns = (left + np.arange(numbers.shape[1])) % self.width
        grid.take(numbers, rows, columns)
        return self


class FastWaTor(WaTor):
    """A `WaTor` for big oceans, compiled and on several threads. It needs ``fast``.

    Fish and sharks may have any parameters, symbols and colours, but a species that
    overrides a method is refused. A seed gives the same run with any number of
    `threads`, though not the same run as `WaTor` gives.
    """

    def __init__(
        self,
        width: int,
        height: int,
        population: Mapping[Any, int] | None = None,
        *,
        threads: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(width, height, population, **options)
        _set_threads(self._grid, threads)

    def _grid_type(self, cell_type: type[Cell]) -> type[Grid[Any]]:
        from automata.fast.tools import why_no_numba

        if reason := why_no_numba():
            raise MissingToolError(
                "FastWaTor needs Numba. Install it with 'pip install -U numba', or use "
                f"WaTor. ({reason})"
            )
        from automata.fast.ocean_grid import OceanGrid

        return OceanGrid


def _set_threads(grid: Grid[Cell], threads: int | None) -> None:
    if threads is not None:
        grid.threads = whole_number(threads, "The number of threads", least=1)
