"""What the grids of a FastController share: a rule as an engine, and cells on demand."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from typing import Any, Self

from attrs import evolve

from automata.core.boundary import boundary_name
from automata.core.catalogues.states import StateCatalogue, catalogue_of
from automata.core.cell_classes import make_cell
from automata.core.clues import CHANCE
from automata.core.fields import values_of
from automata.core.geometry import Geometry
from automata.core.orders import Order
from automata.core.parameters.of_a_board import Parameters
from automata.core.spaces.lattice import Lattice
from automata.core.stages import stages_of
from automata.core.state_cell import StateCell
from automata.errors import BadValueError
from automata.fast.array_grid import SMALL_CELLS, ArrayGrid
from automata.fast.cells_in_use import CellsInUse
from automata.fast.formulas.codings import Coding
from automata.fast.formulas.colouring import Colouring
from automata.fast.formulas.engine import FormulaEngine
from automata.fast.tables.lookup import LookupEngine
from automata.fast.tables.packed import PackedEngine
from automata.fast.tools import Array
from automata.rules.probing.probe import refusing
from automata.rules.probing.situation import Refusal
from automata.rules.watch import Watch

Engine = PackedEngine | LookupEngine | FormulaEngine
#: Some rows, and then some columns.
Window = tuple[slice, ...]


class RuleGrid(ArrayGrid[StateCell[Any]]):
    """Runs what a class would do, which was all found out in advance."""

    catalogue: StateCatalogue
    #: The engine of the latest stage, which holds the cells.
    engine: Engine
    #: The engine for each stage, and the watches that say when they are out of date.
    _engines: dict[str, Engine]
    _watches: Sequence[Watch]
    #: The `variant` that the engine was made for.
    rule: type[Any]
    #: The record of the `colour` property, once the board has been drawn.
    colouring: Colouring | None = None

    def __init__(
        self,
        cell_type: type[Any],
        parameters: Parameters,
        geometry: Geometry,
        order: Order | None,
        seed: int,
    ) -> None:
        super().__init__(cell_type, parameters, geometry, order, seed)
        geometry.rectangle("a FastController")
        self._check_limit(PackedEngine.MAX_CELLS)
        self.in_use = CellsInUse(self)
        self._compile(parameters)

    def advance(self, max_generations: int) -> int:
        if len(self._stages) == 1:
            return self._run_engine(max_generations)
        for stage in self._stages:
            self.run_stage(stage)
        return 1

    def run_stage(self, stage: str) -> None:
        engine: Any = self._engines[stage]
        if engine is not self.engine:
            engine.data = deepcopy(engine.data)  # An undo may need the old arrays.
            self._copy_cells_to(engine)
        self.engine, self.stage = engine, stage
        self._run_engine(1)

    def _run_engine(self, max_generations: int) -> int:
        engine, generations = self.engine, 1
        if isinstance(engine, FormulaEngine):
            self._calculate(self.rng.getrandbits(64) if engine.uses_chance else 0)
        else:
            is_asked = self.clues is not None and isinstance(engine, LookupEngine)
            if is_asked and engine.meets_chance():  # type: ignore[union-attr]
                self.note(CHANCE)
            engine.data, generations = engine.later(
                max_generations, self.rng, self.pool
            )
        self.in_use.catch_up()
        return generations

    def _calculate(self, seed: int) -> None:
        """Take one step with a formula, whose random numbers all come from `seed`."""
        assert isinstance(self.engine, FormulaEngine)
        self.engine.step(self, seed)

    def checkpoint(self) -> Callable[[], None]:
        """An engine makes a new array for each generation, so keep the old one."""
        engine: Any = self.engine
        data, others = engine.data, (self.stage, self._engines, self._watches)

        def undo() -> None:
            self.engine, engine.data = engine, data
            self.stage, self._engines, self._watches = others
            self.in_use.catch_up()

        return undo

    def checkpoint_rng(self) -> Callable[[], None]:
        """That would be a fifth of a small board's step, so do it only if it is needed."""
        return super().checkpoint_rng() if self._uses_chance else lambda: None

    def running(self) -> AbstractContextManager[object]:
        if self.geometry.area > SMALL_CELLS:
            return super().running()
        self.catch_up()
        return nullcontext()

    def catch_up(self) -> None:
        """Make the engine again if someone has assigned to a parameter or a global."""
        for watch in self._watches:
            if watch.has_changed():
                self._compile(self.parameters)
                return

    def adopt(self, parameters: Parameters) -> None:
        if parameters is not self.parameters:
            self._compile(parameters)

    @property
    def reach(self) -> int:
        return max(engine.reach for engine in self._engines.values())

    def reshaping(self, space: Lattice) -> Callable[[], None]:
        """Fill a new grid of that size, and then take over its engines."""
        old, geometry = self.geometry.lattice(), evolve(self.geometry, space=space)
        new = type(self)(
            self.cell_type, self.parameters, geometry, self.order, self.seed
        )
        new.copy_from(self, _shared_part(old, space), _shared_part(space, old))
        in_use = self.in_use.moved(old, space)
        names = "geometry", "engine", "stage", "_engines", "_watches"

        def reshape() -> None:
            vars(self).update({name: vars(new)[name] for name in names}, colouring=None)
            self.in_use.replace(in_use)

        return reshape

    def _compile(self, parameters: Parameters) -> None:
        """Find out what the class does with those values, and move to new engines."""
        rule = parameters.variant_of(self.cell_type)
        with refusing(
            f"FastController cannot run {rule.__name__}", "Use Controller instead."
        ):
            catalogue = parameters.run(catalogue_of, rule)
            parameters.run(self._check_is_only_states, rule)
            stages = parameters.run(stages_of, rule)
            made = {stage: self._engine_for(rule, catalogue, stage) for stage in stages}
        stage = self.stage if self.stage in made else stages[0]
        engine = made[stage][0]
        if hasattr(self, "engine"):
            self._copy_cells_to(engine)
        self.parameters, self.catalogue, self.engine = parameters, catalogue, engine
        self.rule, self.stage, self._stages = rule, stage, stages
        self._engines = {stage: engine for stage, (engine, _) in made.items()}
        self._watches = [watch for _, watch in made.values()]
        self._uses_chance = any(engine.uses_chance for engine, _ in made.values())
        self.in_use.catch_up()

    def _check_is_only_states(self, cell_type: type[Any]) -> None:
        if boundary_name(self.geometry.boundary) is None:
            raise Refusal("it has a boundary of your own")
        if others := values_of(make_cell(cell_type)).keys() - {"state"}:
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
    def _engine_for(
        self, cell_type: type[Any], catalogue: Any, stage: str
    ) -> tuple[Engine, Watch]:
        """Return a new engine for a stage, and the watch that will say when it is out of date."""

    @abstractmethod
    def _copy_cells_to(self, engine: Any) -> None:
        """Give a new engine the cells that the present one has."""

    @abstractmethod
    def copy_from(self, other: Self, source: Window, target: Window) -> None:
        """Copy the cells in some rows and columns of another grid to this one."""

    @abstractmethod
    def state_at(self, index: int) -> object:
        """Return the state of one cell."""

    @abstractmethod
    def in_parts(self) -> tuple[Coding, list[Array]]:
        """Return the board as [y, x] arrays of numbers, and what the numbers mean."""

    def cell_at(self, index: int) -> StateCell[Any]:
        return self.in_use.at(index)


def _shared_part(space: Lattice, other: Lattice) -> Window:
    """Return the rows and the columns of a space that another has too."""
    window = []
    for axis in (1, 0):
        first, start = space.origin[axis], other.origin[axis]
        low = max(first, start)
        high = min(first + space.sizes[axis], start + other.sizes[axis])
        window.append(slice(low - first, max(high, low) - first))
    return tuple(window)
