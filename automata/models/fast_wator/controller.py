"""FastWaTor: a WaTor that keeps its ocean in arrays."""

from collections.abc import Mapping
from typing import Any, Unpack

from automata.controller import Options
from automata.core.cell import Cell
from automata.core.grid import Grid
from automata.errors import MissingToolError
from automata.fast.controller import set_threads
from automata.models.wator import WaTor


class FastWaTor(WaTor):
    """A `WaTor` for big oceans, compiled and on several threads. It needs ``fast``.

    Fish and sharks may have any parameters, symbols and colours, but a species that
    overrides a method is refused. A seed gives the same run with any number of
    `threads`, though not the same run as `WaTor` gives.
    """

    def __init__(
        self,
        width: int | None = None,
        height: int | None = None,
        population: Mapping[Any, int] | None = None,
        *,
        threads: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(width, height, population, **options)
        set_threads(self._grid, threads)

    def _grid_type(self, cell_type: type[Cell]) -> type[Grid[Any]]:
        from automata.fast.tools import why_no_numba

        if reason := why_no_numba():
            raise MissingToolError(
                "FastWaTor needs Numba. Install it with 'pip install -U numba', or use "
                f"WaTor. ({reason})"
            )
        from automata.models.fast_wator.grid import OceanGrid

        return OceanGrid
