"""What the grids of a FastController share: a rule as an engine, and cells on demand."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

from automata import guards
from automata.core.boundary import boundary_name
from automata.core.cell import Cell
from automata.core.controller import Controller
from automata.core.geometry import Geometry
from automata.core.grid import Order
from automata.core.state_cell import StateCell
from automata.core.state_grid import StateGrid
from automata.errors import BadValueError
from automata.fast.banded import SMALL_CELLS, BandedGrid
from automata.fast.lookup import LookupEngine
from automata.fast.packed import PackedEngine
from automata.fast.recorded.codings import Coding
from automata.fast.recorded.colouring import Colouring
from automata.fast.recorded.engine import RecordedEngine
from automata.fast.tools import Array
from automata.fields import link, rebuild, values_of
from automata.guards.geometry import MAX_CELLS
from automata.lab.probe import refusing
from automata.lab.settling import READS_GENERATION, USES_CHANCE, Verdict, judge
from automata.lab.situation import Refusal
from automata.lab.watch import Watch
from automata.legends.states import StateLegend, legend_of
from automata.records.description import on_another_grid

Engine = PackedEngine | LookupEngine | RecordedEngine


class RuleGrid(BandedGrid[StateCell[Any]]):
    """Runs what a class would do, which was all found out in advance."""

    legend: StateLegend
    engine: Engine
    storage_kind = "states"
    #: The record of the `colour` property, once the board has been drawn.
    colouring: Colouring | None = None

    def __init__(
        self, cell_type: type[Any], geometry: Geometry, order: Order, seed: int
    ) -> None:
        super().__init__(cell_type, geometry, order, seed)
        self._check_limit(PackedEngine.MAX_CELLS)
        self._compile(cell_type)

    def advance(self, max_generations: int) -> int:
        if isinstance(self.engine, RecordedEngine):
            self.engine.step(self)
            return 1
        self.engine.data, generations = self.engine.later(
            max_generations, self.rng, self.pool
        )
        return generations

    def checkpoint(self) -> Callable[[], None]:
        """An engine makes a new array for each generation, so keep the old one."""
        return partial(setattr, self.engine, "data", self.engine.data)

    def checkpoint_rng(self) -> Callable[[], None]:
        """That would be a fifth of a small board's step, so do it only if it is needed."""
        return super().checkpoint_rng() if self.engine.uses_chance else lambda: None

    def running(self) -> AbstractContextManager[object]:
        if self.geometry.area > SMALL_CELLS:
            return super().running()
        self.catch_up()
        return nullcontext()

    def catch_up(self) -> None:
        """Make the engine again if someone has assigned to a parameter or a global."""
        if self._watch.has_changed():
            self._compile(self.cell_type)

    def set_params(self, kind: type[Cell], values: Mapping[str, object]) -> None:
        self.adopt(guards.as_new_rule(self, kind, values), self.legend)

    def adopt(self, cell_type: type[Any], legend: StateLegend) -> None:
        if cell_type is not self.cell_type:
            self._compile(cell_type)

    def _compile(self, cell_type: type[Any]) -> None:
        """Find out what the class does, and move the cells to a new engine."""
        with refusing(
            f"FastController cannot run {cell_type.__name__}", "Use Controller instead."
        ):
            legend = legend_of(cell_type)
            self._check_is_only_states(cell_type)
            engine, watch = self._engine_for(cell_type, legend)
        if hasattr(self, "engine"):
            self._copy_cells_to(engine)
        self.cell_type, self.legend, self.engine = cell_type, legend, engine
        self._view_type, self._watch = _view_type(cell_type), watch

    def _check_is_only_states(self, cell_type: type[Any]) -> None:
        if boundary_name(self.geometry.boundary) is None:
            raise Refusal("it has a boundary of your own")
        if others := values_of(guards.make_cell(cell_type)).keys() - {"state"}:
            raise Refusal(
                f"each cell has a field, {min(others)}, and here there is only the state"
            )

    def _check_limit(self, limit: int) -> None:
        size = self.geometry
        if size.area > limit or max(size.width, size.height) > 2**24:
            raise BadValueError(
                f"A {size.width}x{size.height} board is past the limit for this rule on "
                f"a FastController: {limit:,} cells, and {2**24:,} on a side."
            )

    @abstractmethod
    def _engine_for(self, cell_type: type[Any], legend: Any) -> tuple[Engine, Watch]:
        """Return a new engine, and the watch that will say when it is out of date."""

    @abstractmethod
    def _copy_cells_to(self, engine: Any) -> None:
        """Give a new engine the cells that the present one has."""

    @abstractmethod
    def state_at(self, index: int) -> object:
        """Return the state of one cell."""

    @abstractmethod
    def in_parts(self) -> tuple[Coding, list[Array]]:
        """Return the board as [y, x] arrays of numbers, and what the numbers mean."""

    @abstractmethod
    def can_take(self, numbers: Array) -> bool:
        """Say whether an array from a user can be copied to the board as it is."""

    @abstractmethod
    def take(self, numbers: Array, rows: Array, columns: Array) -> None:
        """Copy such an array to those rows and columns."""

    def cell_at(self, index: int) -> StateCell[Any]:
        cell: StateCell[Any] = object.__new__(self._view_type)
        link(cell, self, index)
        return cell


def _view_type(cell_type: type[Any]) -> type[Any]:
    """Return a subclass whose cells hold nothing, and read the array when asked."""

    def state(self: Any) -> object:
        return self._grid.state_at(self._index)

    def place(self: object) -> object:
        return getattr(self, "_grid", None), getattr(self, "_index", None)

    body = {
        "state": property(state),
        "neighbours": Cell.neighbours,
        "__eq__": lambda self, other: (
            place(self) == place(other) or Cell.__eq__(self, other)
        ),
        "__hash__": lambda self: hash(place(self)),
        "__reduce__": lambda self: (rebuild, (cell_type, values_of(self))),
    }
    return type(cell_type.__name__, (cell_type,), body)


@judge.register
def _judge(grid: RuleGrid, game: Controller[Any], period: int) -> Verdict:
    """An engine knows what its rule depends on, so there is seldom need for a copy."""
    engine, by_watching = grid.engine, judge.dispatch(object)
    has_own_step = type(game).step is not Controller.step
    may_do_anything = has_own_step or guards.overrides_after_generation(game)
    if isinstance(engine, RecordedEngine):
        if engine.recording.uses("generation"):
            return Verdict(False, READS_GENERATION, is_certain=False)
        if engine.uses_chance and grid.geometry.area > MAX_CELLS:
            return Verdict(False, USES_CHANCE, is_certain=False)
        if engine.uses_chance:  # Only cell objects can be watched as they draw.
            twin = guards.with_grid(game, on_another_grid(grid, StateGrid))
            return by_watching(guards.grid_of(twin), twin, period)
    if may_do_anything:
        return by_watching(grid, game, period)
    if isinstance(engine, LookupEngine) and engine.meets_chance_within(period):
        return Verdict(False, USES_CHANCE)
    return Verdict(True)
